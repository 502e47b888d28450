//! The table that `grade` prints.

use super::outcome::Outcome;
use super::single::Report;
use crate::class::csv::{self, plain_name, plain_text};
use crate::text::{in_megabytes, in_seconds, printable};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// What is known of one hand-in.
pub struct Row {
    pub name: String,
    pub report: Report,
    pub is_late: bool,
    /// Its student's place in the gradebook.
    pub student: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    File,
    Student,
    Verdict,
    Seconds,
    Megabytes,
    RightUpTo,
    Why,
    Score,
    Late,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Column::File => "file",
            Column::Student => "student",
            Column::Verdict => "verdict",
            Column::Seconds => "seconds",
            Column::Megabytes => "MB",
            Column::RightUpTo => "right up to",
            Column::Why => "why",
            Column::Score => "score",
            Column::Late => "late",
        }
    }

    fn cell(self, Row { name, report, is_late, .. }: &Row) -> Option<String> {
        let memory = report.usage.map(|usage| usage.memory).filter(|&bytes| bytes > 0);
        match self {
            Column::File | Column::Student => Some(name.clone()),
            Column::Verdict => Some(report.outcome.name().to_string()),
            Column::Seconds => report.usage.map(|usage| in_seconds(usage.time)),
            Column::Megabytes => memory.map(|bytes| in_megabytes(bytes).to_string()),
            Column::RightUpTo => report.right_up_to.map(|board| board.to_string()),
            Column::Why => Some(printable(&report.why)),
            Column::Score => report.points.map(|points| points.to_string()),
            Column::Late => is_late.then(|| "late".to_string()),
        }
    }

    fn is_number(self) -> bool {
        matches!(self, Column::Seconds | Column::Megabytes | Column::Score)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns
    Text,
    /// Comma-separated values
    Csv,
}

pub fn sheet(columns: &[Column], rows: &[Row], format: Format) -> String {
    let mut lines = vec![columns.iter().map(|column| column.heading().to_owned()).collect_vec()];
    for row in rows {
        lines.push(columns.iter().map(|column| column.cell(row).unwrap_or_default()).collect());
    }
    match format {
        Format::Text => aligned(columns, &lines),
        Format::Csv => for_spreadsheet(&lines),
    }
}

fn aligned(columns: &[Column], lines: &[Vec<String>]) -> String {
    let width = |index: usize| lines.iter().map(|cells| cells[index].width()).max().unwrap_or(0);
    let widths = (0..columns.len()).map(width).collect_vec();
    let mut text = String::new();
    for cells in lines {
        let mut padded = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            let gap = " ".repeat(widths[index] - cell.width());
            padded.push(if columns[index].is_number() { gap + cell } else { cell.clone() + &gap });
        }
        text += padded.join("  ").trim_end();
        text.push('\n');
    }
    text
}

fn for_spreadsheet(lines: &[Vec<String>]) -> String {
    let plain = |cells: &Vec<String>| {
        [plain_name(&cells[0])]
            .into_iter()
            .chain(cells[1..].iter().map(|it| plain_text(it)))
            .collect()
    };
    let text = csv::write(lines.iter().map(plain));
    // Without this mark, Excel garbles all but English.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Whether a file with this first `line` is a sheet.
pub fn begins(line: &str) -> bool {
    line.split([',', ' ']).filter(|it| !it.is_empty()).nth(1) == Some(Column::Verdict.heading())
}

/// How many `rows` have each verdict. `Passed` is always there, so that a teacher sees if nobody did.
pub fn tally(rows: &[Row]) -> String {
    let mut parts = Vec::new();
    for outcome in Outcome::ALL {
        let count = rows.iter().filter(|row| row.report.outcome == outcome).count();
        if count > 0 || outcome == Outcome::Passed {
            parts.push(format!("{count} {}", outcome.name()));
        }
    }
    parts.join(", ")
}
