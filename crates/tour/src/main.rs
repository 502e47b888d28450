//! The `tour` binary.

fn main() -> std::process::ExitCode {
    tour::main()
}
