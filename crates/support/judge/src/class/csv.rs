//! Comma-separated values, to and from a spreadsheet.

use csv::{ReaderBuilder, Trim, WriterBuilder};
use itertools::Itertools;
use std::cmp::Reverse;

/// A row with fewer filled cells, above the headings, is a title.
const FEWEST_HEADINGS: usize = 3;

pub type Row = Vec<String>;

/// The cells have no spaces round them.
pub struct Table {
    pub headings: Row,
    /// None is empty.
    pub rows: Vec<Row>,
    /// The line of the headings.
    line: u64,
}

/// A spreadsheet may have saved the `text` with semicolons or tabs. The separator is the one that
/// gives a row of headings soonest, and then the one that gives the most headings.
pub fn read(text: &str) -> Option<Table> {
    let tables = [b',', b';', b'\t'].into_iter().filter_map(|it| read_with(it, text));
    tables.min_by_key(|table| (table.line, Reverse(table.headings.len())))
}

fn read_with(separator: u8, text: &str) -> Option<Table> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let mut records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let filled = |record: &csv::StringRecord| record.iter().filter(|it| !it.is_empty()).count();
    let cells = |record: csv::StringRecord| record.iter().map(String::from).collect();
    let headings = records.find(|record| filled(record) >= FEWEST_HEADINGS)?;
    let line = headings.position()?.line();
    let rows = records.filter(|record| filled(record) > 0).map(cells).collect();
    Some(Table { headings: cells(headings), rows, line })
}

pub fn write(rows: impl IntoIterator<Item = Row>) -> String {
    // Some spreadsheets split at semicolons. Naming one as the comment mark gets it quoted.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("all rows have the same length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any write")).into_owned()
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
