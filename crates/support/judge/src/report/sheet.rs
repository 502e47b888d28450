//! The table that `grade` prints.

use crate::csv::{self, plain_name, plain_text};
use crate::report::single::Report;
use crate::text::{in_megabytes, in_seconds, listed, printable};
use itertools::Itertools;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    File,
    Student,
    Verdict,
    Seconds,
    Megabytes,
    RightUpTo,
    Why,
    Score,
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
        }
    }

    fn cell(self, name: &Path, report: &Report) -> Option<String> {
        let memory = report.usage.map(|usage| usage.memory).filter(|&bytes| bytes > 0);
        match self {
            Column::File | Column::Student => Some(listed([name])),
            Column::Verdict => Some(report.outcome.name().to_string()),
            Column::Seconds => report.usage.map(|usage| in_seconds(usage.time)),
            Column::Megabytes => memory.map(|bytes| in_megabytes(bytes).to_string()),
            Column::RightUpTo => report.right_up_to.map(|board| board.to_string()),
            Column::Why => Some(printable(&report.why)),
            Column::Score => report.points.map(|points| points.to_string()),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns
    Text,
    /// Comma-separated values
    Csv,
}

pub struct Sheet {
    columns: Vec<Column>,
    /// The first has the headings.
    rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn new(is_by_student: bool, has_score: bool) -> Sheet {
        use Column::*;
        let name = if is_by_student { Student } else { File };
        let mut columns = vec![name, Verdict, Seconds, Megabytes, RightUpTo];
        columns.extend(is_by_student.then_some(Why).into_iter().chain(has_score.then_some(Score)));
        Sheet { rows: vec![columns.iter().map(|it| it.heading().to_owned()).collect()], columns }
    }

    pub fn add(&mut self, name: &Path, report: &Report) {
        let cells = self.columns.iter().map(|it| it.cell(name, report).unwrap_or_default());
        self.rows.push(cells.collect());
    }

    pub fn text(&self, format: Format) -> String {
        match format {
            Format::Text => self.aligned(),
            Format::Csv => self.csv(),
        }
    }

    fn aligned(&self) -> String {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths = (0..self.rows[0].len()).map(width).collect_vec();
        let padded = |(column, cell): (usize, &String)| {
            let gap = " ".repeat(widths[column] - cell.width());
            if matches!(self.columns[column], Column::Seconds | Column::Megabytes | Column::Score) {
                gap + cell
            } else {
                cell.clone() + &gap
            }
        };
        let line = |row: &Vec<String>| row.iter().enumerate().map(padded).join("  ");
        self.rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    fn csv(&self) -> String {
        let plain = |(column, cell): (usize, &String)| {
            if column == 0 { plain_name(cell) } else { plain_text(cell) }
        };
        let text =
            csv::write(self.rows.iter().map(|row| row.iter().enumerate().map(plain).collect()));
        // Without this mark, Excel garbles all but English.
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }

    /// Whether a file with this first `line` is a sheet.
    pub fn begins(line: &str) -> bool {
        line.split([',', ' ']).filter(|it| !it.is_empty()).nth(1) == Some(Column::Verdict.heading())
    }
}
