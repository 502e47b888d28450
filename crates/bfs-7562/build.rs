//! Assembles the submissions.

fn main() -> std::io::Result<()> {
    knight_cli::assemble::write("formula", &["mod", "formula"])?;
    knight_cli::assemble::write("bfs", &["mod", "search"])
}
