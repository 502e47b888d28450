//! Assembles the submission.

fn main() -> std::io::Result<()> {
    knight_cli::assemble::write("submission", &["mod"])
}
