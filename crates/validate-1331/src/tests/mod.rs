mod mistakes;
mod report;

use crate::explain::faults::Faults;
use crate::explain::report::Report;
use knight_read::tour;

/// What `explain` prints, or its complaint.
fn explain(text: &str, board: Option<&str>, may_be_open: bool) -> Result<String, String> {
    let walk = tour::read(text.as_bytes(), board.map(|board| board.parse().unwrap()), false);
    let walk = walk.map_err(|error| error.to_string())?;
    let mut output = Vec::new();
    Report { walk: &walk, faults: &Faults::of(&walk, may_be_open).unwrap() }
        .write(&mut output)
        .unwrap();
    Ok(String::from_utf8(output).unwrap())
}

fn fixture(name: &str) -> String {
    let path = format!("{}/../../fixtures/validate-1331/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}
