//! Assembles the submissions.

fn main() -> std::io::Result<()> {
    knight_assemble::write("first", &["mod", "search", "starts"])?;
    knight_assemble::write("warnsdorff", &["mod", "warnsdorff", "starts"])
}
