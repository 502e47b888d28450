//! The table that `grade` prints.

use crate::report::{Report, in_megabytes, in_seconds, visible};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::Path;

const HEADINGS: [&str; 5] = ["file", "verdict", "seconds", "MB", "right up to"];

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns
    #[default]
    Text,
    /// Comma-separated values
    Csv,
}

pub fn write(rows: &[(&Path, Report)], format: Format, output: &mut impl Write) -> io::Result<()> {
    let rows = rows.iter().map(|(path, report)| cells(path, report));
    let rows = [HEADINGS.map(String::from)].into_iter().chain(rows).collect_vec();
    match format {
        Format::Text => write_text(&rows, output),
        Format::Csv => write_csv(&rows, output),
    }
}

fn cells(path: &Path, Report { verdict, usage, right_up_to, .. }: &Report) -> [String; 5] {
    let memory = usage.map(|usage| usage.memory).filter(|&bytes| bytes > 0);
    [
        visible(&path.to_string_lossy()).replace('\t', "\\t"),
        verdict.to_string(),
        usage.map_or(String::new(), |usage| in_seconds(usage.time)),
        memory.map_or(String::new(), |bytes| in_megabytes(bytes).to_string()),
        right_up_to.map_or(String::new(), |board| board.to_string()),
    ]
}

fn write_text(rows: &[[String; 5]], output: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [a, b, c, d] = [0, 1, 2, 3].map(|column| width(column).unwrap_or(0));
    rows.iter().try_for_each(|[file, verdict, time, memory, board]| {
        let line = format!("{file:a$}  {verdict:b$}  {time:>c$}  {memory:>d$}  {board}");
        writeln!(output, "{}", line.trim_end())
    })
}

fn write_csv(rows: &[[String; 5]], output: &mut impl Write) -> io::Result<()> {
    // Without this mark, Excel garbles all but English names.
    if rows.iter().any(|[file, ..]| !file.is_ascii()) {
        write!(output, "\u{feff}")?;
    }
    rows.iter().try_for_each(|[file, rest @ ..]| {
        // A spreadsheet would take such a name for a formula. With `./` it is the same path.
        let dot = if file.starts_with(['=', '+', '-', '@', ' ']) { "./" } else { "" };
        let quote = if file.contains([',', ';', '"']) { "\"" } else { "" };
        writeln!(output, "{quote}{dot}{}{quote},{}", file.replace('"', "\"\""), rest.join(","))
    })
}
