//! Comma-separated values, to and from a spreadsheet.

use csv_core::{ReadFieldResult, ReaderBuilder, WriterBuilder};
use itertools::Itertools;

/// The rows of `text`, without the spaces round a cell. A spreadsheet may have saved it with
/// semicolons or tabs: the separator is the one that gives most of the first rows the most cells.
pub fn read(text: &str) -> Vec<Vec<String>> {
    let width = |rows: &Vec<Vec<String>>| {
        rows.iter().take(9).map(Vec::len).filter(|&it| it > 1).sorted().rev().nth(1)
    };
    [b'\t', b';', b',']
        .map(|it| read_with(it, text))
        .into_iter()
        .max_by_key(width)
        .unwrap_or_default()
}

fn read_with(separator: u8, text: &str) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut room, mut length) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut room[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::Field { record_end } => {
                row.push(
                    String::from_utf8_lossy(&room[..std::mem::take(&mut length)]).trim().to_owned(),
                );
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    // Some spreadsheets split at semicolons. Naming one as the comment mark gets it quoted.
    let mut writer = WriterBuilder::new().comment(Some(b';')).build();
    let mut bytes = Vec::new();
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            let mut room = vec![0; 2 * cell.len() + 4];
            let (_, _, length) = writer.field(cell.as_bytes(), &mut room);
            let rest = &mut room[length..];
            let is_last = column + 1 == row.len();
            let (_, end) = if is_last { writer.terminator(rest) } else { writer.delimiter(rest) };
            bytes.extend(&room[..length + end]);
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Whether a spreadsheet may take `text` for a formula.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A name that is no formula. With `./` it is the same path.
pub fn plain_name(name: &str) -> String {
    format!("{}{name}", if is_formula(name) || name.starts_with(' ') { "./" } else { "" })
}

/// Text that is no formula, even if it is split at its semicolons.
pub fn plain_text(text: &str) -> String {
    text.split(';')
        .map(|part| format!("{}{part}", if is_formula(part) { "'" } else { "" }))
        .join(";")
}
