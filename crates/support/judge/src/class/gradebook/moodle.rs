//! Moodle's grading worksheet.
//!
//! Its headings are in the teacher's language. A column is found by its English heading if that is
//! there, and otherwise by what it holds.

use super::book::{
    Column, Gradebook, Hold, Mark, Student, checked_id, choose_column, full_marks_in, number_in,
    other_order,
};
use crate::class::csv::{Row, Table};
use crate::class::export::Export;
use itertools::Itertools;
use std::ops::Range;

const NOT_ENGLISH: &str = "this worksheet is not in English, so late work and locked grades are \
    not named; to see them, download it with Moodle set to English";

/// Where the columns are.
struct Layout {
    /// Blind marking has none.
    name: Option<usize>,
    /// The columns that may be the status.
    statuses: Range<usize>,
    grade: usize,
    maximum: usize,
    can_change: Option<usize>,
    modified: usize,
}

/// A table is Moodle's if it has the heading `Identifier`, or a column with cells such as
/// `Participant 12`.
pub fn fits(table: &Table) -> bool {
    identifiers(table).is_some()
}

fn identifiers(table: &Table) -> Option<usize> {
    let has_ids = |&index: &usize| table.rows.iter().any(|row| id_in(&row[index]).is_some());
    position(table, "Identifier").or_else(|| (0..table.headings.len()).find(has_ids))
}

/// The number after the word for "participant".
fn id_in(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word = word.starts_with(char::is_alphabetic);
    (is_word && word != cell).then(|| &cell[word.len()..])
}

fn position(table: &Table, heading: &str) -> Option<usize> {
    table.headings.iter().position(|it| it.eq_ignore_ascii_case(heading))
}

pub fn read(mut table: Table, wanted: Option<&str>) -> Result<Gradebook, String> {
    if identifiers(&table) != Some(0) {
        return Err(other_order(Export::Moodle, "the Identifier, such as Participant 12"));
    }
    table.rows.retain(|row| id_in(&row[0]).is_some());
    let english_grade = position(&table, "Identifier").and(position(&table, "Grade"));
    let layout = match english_grade {
        Some(grade) => english_layout(&table, grade, wanted)?,
        None => other_layout(&table, wanted)?,
    };
    let students = table.rows.iter().map(|row| student(row, &layout, &table.headings));
    let kept =
        [Some(0), layout.name, Some(layout.grade), Some(layout.maximum), Some(layout.modified)];
    let column = |index: usize| Column {
        heading: table.headings[index].clone(),
        index: (index != layout.grade).then_some(index),
    };
    Ok(Gradebook {
        export: Export::Moodle,
        students: students.try_collect()?,
        columns: kept.into_iter().flatten().map(column).collect(),
        note: english_grade.is_none().then_some(NOT_ENGLISH),
    })
}

fn english_layout(table: &Table, grade: usize, wanted: Option<&str>) -> Result<Layout, String> {
    let needed = |heading: &str| {
        let missing = format!("the column \"{heading}\" is missing; download this file again");
        position(table, heading).ok_or(missing)
    };
    // Moodle takes marks from no other column.
    choose_column(&table.headings, &[grade], wanted.unwrap_or_default(), |it| vec![it])?;
    Ok(Layout {
        name: position(table, "Full name"),
        statuses: position(table, "Status").map_or(0..0, |index| index..index + 1),
        grade,
        maximum: needed("Maximum grade")?,
        can_change: position(table, "Grade can be changed"),
        modified: needed("Last modified (grade)")?,
    })
}

/// The user names the grade. The maximum is the only later column with one number in every row.
/// The time of the last grade is the second later column of times and dashes.
fn other_layout(table: &Table, wanted: Option<&str>) -> Result<Layout, String> {
    let Table { headings, rows, .. } = table;
    let choices = (1..headings.len() - 1).collect_vec();
    let grade = choose_column(headings, &choices, wanted.unwrap_or_default(), |it| vec![it])?;
    let later = grade + 1..headings.len();

    let is_constant = |&index: &usize| {
        matches!(rows.iter().map(|row| number_in(&row[index])).all_equal_value(), Ok(Some(_)))
    };
    let constant = later.clone().filter(is_constant).collect_vec();
    let [maximum] = constant[..] else {
        return Err(format!(
            "cannot tell which column has the maximum grade: after \"{}\", {} columns have the \
             same number in every row; download this file again, and add no column",
            headings[grade],
            constant.len()
        ));
    };
    let has_times = |&index: &usize| rows.iter().all(|row| is_time(&row[index]));
    let modified = later.filter(has_times).nth(1);
    let modified = modified.ok_or("found no column for when the grade was last modified")?;
    // A name is followed at least by the status.
    let name = (grade > 2).then_some(1);
    let statuses = name.map_or(1, |name| name + 1)..grade;
    Ok(Layout { name, statuses, grade, maximum, can_change: None, modified })
}

/// Moodle writes a dash for "never".
fn is_time(cell: &str) -> bool {
    cell.ends_with('-') || cell.contains(':')
}

fn student(cells: &Row, layout: &Layout, headings: &Row) -> Result<Student, String> {
    let name = &cells[layout.name.unwrap_or(0)];
    let statuses = &cells[layout.statuses.clone()];
    let is_locked = layout.can_change.is_some_and(|index| cells[index] == "No");
    let hold = match statuses.iter().find(|status| is_draft(status)) {
        Some(status) => Some(Hold::Draft(status.clone())),
        None => is_locked.then_some(Hold::Locked),
    };
    let place = format!("under \"{}\"", headings[layout.maximum]);
    Ok(Student {
        name: name.clone(),
        id: checked_id(id_in(&cells[0]).unwrap_or_default(), name)?,
        known_as: format!("{} {name}", cells[0]),
        full_marks: full_marks_in(&cells[layout.maximum], &place)?,
        mark: Mark::in_cell(&cells[layout.grade]),
        is_late: statuses.iter().flat_map(|it| it.split(" - ")).any(|it| it.ends_with(" late")),
        hold,
        cells: cells.clone(),
    })
}

/// `Draft (not submitted)` is the one status that ends in a bracket, also in other languages.
/// More may follow after a dash.
fn is_draft(status: &str) -> bool {
    status.split(" - ").next().is_some_and(|first| first.trim_end().ends_with([')', '）']))
}
