#![no_main]
libfuzzer_sys::fuzz_target!(|data: &[u8]| bfs_7562::fuzzing::readers(data));
