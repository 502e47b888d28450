#![no_main]
libfuzzer_sys::fuzz_target!(|data: &[u8]| validate_1331::fuzzing::layouts(data));
