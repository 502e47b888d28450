//! Assembles the submissions.

fn main() -> std::io::Result<()> {
    knight_cli::assemble::write("first", &["mod", "search", "starts"])?;
    knight_cli::assemble::write("warnsdorff", &["mod", "warnsdorff", "starts"])
}
