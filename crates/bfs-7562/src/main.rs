//! The `bfs-7562` binary.

fn main() -> std::process::ExitCode {
    bfs_7562::main()
}
