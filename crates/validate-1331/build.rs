//! Assembles the submission.

fn main() -> std::io::Result<()> {
    knight_assemble::write("submission", &["mod"])
}
