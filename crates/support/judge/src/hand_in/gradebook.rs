//! Canvas's gradebook or Moodle's grading worksheet, and the file of new marks that goes back.
//!
//! Both systems take a blank cell as an order to wipe what is there. So the upload has only the
//! columns that the importer needs, and only the rows with a new mark.

use super::export::{Export, Label};
use super::item::Item;
use crate::csv::{self, plain_text};
use crate::text::{listed, printable};
use crate::usage::MB;
use itertools::Itertools;
use knight_cli::error::at;
use std::io;
use std::path::Path;

type Row = Vec<String>;

pub struct Gradebook {
    pub export: Export,
    pub students: Vec<Student>,
    headings: Row,
    /// The columns of the upload, and the one with the marks.
    kept: Vec<usize>,
    column: usize,
}

pub struct Student {
    pub name: String,
    id: String,
    points: f64,
    pub has_mark: bool,
    cells: Row,
}

impl Gradebook {
    /// The user may have named the `column` of the marks.
    pub fn read(path: &Path, column: Option<&str>) -> io::Result<Gradebook> {
        let bytes = Item::of_path(path).read(64 * MB)?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let book = match is_garbled {
            true => {
                Err("this is not UTF-8 text; save it as CSV UTF-8, or download it again".into())
            }
            false => Gradebook::parse(&text, column),
        };
        book.map_err(|cause| at(listed([path]), io::Error::other(printable(&cause))))
    }

    pub fn parse(text: &str, column: Option<&str>) -> Result<Gradebook, String> {
        let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
        let mut rows = csv::read(text)
            .into_iter()
            .filter(|row| filled(row) > 0)
            .skip_while(|row| filled(row) < 3);
        let (headings, mut rows) = (rows.next().ok_or(UNKNOWN)?, rows.collect_vec());
        rows.iter_mut().for_each(|row| row.resize(row.len().max(headings.len()), String::new()));
        if let Some(row) =
            rows.iter().find(|row| row[headings.len()..].iter().any(|it| !it.is_empty()))
        {
            return Err(format!("the row of {:?} has more cells than there are headings", row[0]));
        }
        let book = match ["ID", "Section"].map(|name| headings.iter().position(|it| it == name)) {
            [Some(id @ 1..=2), Some(section)] => canvas(headings, rows, id, section, column),
            _ => moodle(headings, rows, column),
        }?;
        let twice = book.students.iter().duplicates_by(|it| &it.id).next();
        twice.map_or(Ok(()), |it| Err(format!("two rows have the id {}", it.id))).map(|()| book)
    }

    /// The index of the student whom a `label` names. A team's id may be some student's too, so the
    /// names must not clearly differ. Names that are not ASCII have too many spellings to tell.
    pub fn find(&self, Label { id, name, .. }: &Label) -> Option<usize> {
        let is_team = self.export == Export::Moodle
            && self.students.iter().any(|it| it.cells[..self.column].iter().skip(2).contains(name));
        let index = self.students.iter().position(|it| it.id == *id && !is_team)?;
        let own = self.students[index].cells[..2].join(" ").to_lowercase();
        let mut words =
            own.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).peekable();
        let is_alike =
            words.peek().is_none() || words.any(|word| name.to_lowercase().contains(word));
        (is_alike || !own.is_ascii() && !name.is_ascii()).then_some(index)
    }

    /// The file to upload, for these students' indices and their scores out of 100.
    pub fn upload(&self, scores: &[(usize, u32)]) -> String {
        let kept = |row: &Row| self.kept.iter().map(|&index| row[index].clone()).collect_vec();
        let row = |&(index, score): &(usize, u32)| {
            let Student { cells, points, .. } = &self.students[index];
            // Moodle must get its dash for "never" back.
            let mut cells = cells
                .iter()
                .map(|it| if it == "-" { it.clone() } else { plain_text(it) })
                .collect_vec();
            cells[self.column] =
                ((points * f64::from(score)).round() / 100.0).min(*points).to_string();
            kept(&cells)
        };
        csv::write([kept(&self.headings)].into_iter().chain(scores.iter().sorted().map(row)))
    }
}

const UNKNOWN: &str = "this is neither Canvas's gradebook nor Moodle's grading worksheet, as CSV";

fn canvas(
    headings: Row,
    rows: Vec<Row>,
    id: usize,
    section: usize,
    wanted: Option<&str>,
) -> Result<Gradebook, String> {
    // An assignment's heading is `Title (123)`.
    let title = |index: usize| {
        let (title, number) = headings[index].strip_suffix(')')?.rsplit_once(" (")?;
        number.parse::<u64>().is_ok().then_some(title)
    };
    let choices =
        (section + 1..headings.len()).filter(|&index| title(index).is_some()).collect_vec();
    let is_wanted = |index: usize| {
        wanted.is_none_or(|it| {
            is_same(it, &headings[index]) || title(index).is_some_and(|title| is_same(it, title))
        })
    };
    let column = choose(&headings, &choices, is_wanted)?;
    let points = rows.iter().find(|row| row[0].contains("Points Possible"));
    let points = points_in(points.map_or("", |row| &row[column]), &headings[column])?;
    let student =
        |cells: Row| Student::of(cells[..id].join(", "), &cells[id].clone(), points, cells, column);
    let students = rows.into_iter().filter(|row| !row[id].is_empty()).map(student).try_collect()?;
    let kept = (0..=section).chain([column]).collect();
    Ok(Gradebook { export: Export::Canvas, students, headings, kept, column })
}

/// The headings are in the teacher's language. The first column has cells such as `Participant 12`.
fn moodle(headings: Row, mut rows: Vec<Row>, wanted: Option<&str>) -> Result<Gradebook, String> {
    let id = |row: &Row| {
        row[0].rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default().to_owned()
    };
    rows.retain(|row| !id(row).is_empty() && id(row) != row[0]);
    if rows.is_empty() {
        return Err(UNKNOWN.into());
    }
    let choices = (1..headings.len() - 1).collect_vec();
    let column =
        choose(&headings, &choices, |index| is_same(wanted.unwrap_or("Grade"), &headings[index]))?;
    // "Last modified (grade)" names the grade. It is also the second column of times and dashes.
    let names_it = |&index: &usize| {
        headings[index].contains(['(', '（'])
            && headings[index].to_lowercase().contains(&headings[column].to_lowercase())
    };
    let has_times = |&index: &usize| {
        rows.iter().all(|row| row[index].ends_with('-') || row[index].contains(':'))
    };
    let later = column + 2..headings.len();
    let modified = later.clone().rfind(names_it).or_else(|| later.filter(has_times).nth(1));
    let student = |cells: Row| {
        let points = points_in(&cells[column + 1], &headings[column])?;
        Student::of(format!("{} ({})", cells[1], cells[0]), &id(&cells), points, cells, column)
    };
    let students = rows.into_iter().map(student).try_collect()?;
    let modified = modified.ok_or("found no column for when the grade was last modified")?;
    let kept = [0, 1, column, column + 1, modified].into_iter().unique().collect();
    Ok(Gradebook { export: Export::Moodle, students, headings, kept, column })
}

impl Student {
    fn of(
        name: String,
        id: &str,
        points: f64,
        cells: Row,
        column: usize,
    ) -> Result<Student, String> {
        let id: u64 =
            id.parse().map_err(|_| format!("the id of {name:?} is {id:?}, and no whole number"))?;
        let has_mark = !["", "-"].contains(&&*cells[column]);
        Ok(Student { name, id: id.to_string(), points, has_mark, cells })
    }
}

fn is_same(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.to_lowercase()
}

/// The only one of the `choices` that is wanted.
fn choose(
    headings: &Row,
    choices: &[usize],
    is_wanted: impl Fn(usize) -> bool,
) -> Result<usize, String> {
    choices.iter().copied().filter(|&index| is_wanted(index)).exactly_one().map_err(|_| {
        let names = choices.iter().map(|&index| format!("\"{}\"", headings[index])).join(", ");
        format!("name the column for the marks with --column; the choices are: {names}")
    })
}

/// The full marks in a `cell`, with a decimal point or comma. `1,000` could be meant in two ways.
fn points_in(cell: &str, heading: &str) -> Result<f64, String> {
    let (whole, part) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let points = format!("{}.{part}", whole.replace(['.', ',', ' ', '\u{a0}'], "")).parse().ok();
    let points = points.filter(|&it: &f64| it > 0.0 && it.is_finite() && part.len() != 3);
    points
        .ok_or(format!("\"{heading}\" has no clear number of points: its full marks are {cell:?}"))
}
