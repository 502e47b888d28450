#![no_main]
libfuzzer_sys::fuzz_target!(|data: &[u8]| knight_core::fuzzing::notation(data));
