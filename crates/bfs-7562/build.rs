//! Assembles the submissions.

fn main() -> std::io::Result<()> {
    knight_assemble::write("formula", &["mod", "formula"])?;
    knight_assemble::write("bfs", &["mod", "search"])
}
