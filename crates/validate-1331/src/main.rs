//! The `validate-1331` binary.

fn main() -> std::process::ExitCode {
    validate_1331::main()
}
