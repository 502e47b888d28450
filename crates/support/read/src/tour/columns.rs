//! A grid whose holes are blanks, empty cells or other marks. It is read by its columns.

use crate::lexer::{Kind, Lexer};
use crate::record::{Lexeme, Record};
use crate::walk::{HOLE, Walk};
use itertools::Itertools;
use knight_core::board::Board;

const MARKS: [char; 7] = ['#', '-', '.', '_', '*', 'X', 'x'];

/// The rows of numbers and marks in `text` as one grid, if their cells line up.
pub fn read(text: &[u8]) -> Option<Walk> {
    let (mut lexer, mut record) = (Lexer::new(text), Record::default());
    // A column may be told by delimiters, by right or left edges, or by counting.
    let (mut codes, mut lines, mut ways) = (Vec::new(), Vec::new(), [const { Vec::new() }; 4]);
    while record.read(&mut lexer, &[Kind::LineEnd], text.len()).ok()? {
        let code = |token: &Lexeme| match token.kind {
            Kind::Number(number) => Some(u32::try_from(number).unwrap_or(HOLE)),
            _ => record.text[token.span.clone()].trim_matches(MARKS).is_empty().then_some(HOLE),
        };
        let row: Option<Vec<u32>> = record.tokens.iter().map(code).collect();
        let Some(row) = row.filter(|row| row.iter().any(|&code| code != HOLE)) else { continue };
        let (mut field, mut end) = (0, 0);
        for (index, Lexeme { span, .. }) in record.tokens.iter().enumerate() {
            field += record.text[end..span.start].matches([',', ';', '\t', '|', '&']).count();
            end = span.end;
            ways.iter_mut().zip([field, end, span.start, index]).for_each(|(way, at)| way.push(at));
            lines.push(record.line() as usize);
        }
        codes.extend(row);
    }
    let rows = ranks(&lines)?;
    let walks = ways.iter().filter_map(|way| ranks(way)).filter_map(|cols| {
        let (height, width) = (rows.last()? + 1, cols.iter().max()? + 1);
        let indices = rows.iter().zip(cols).map(|(row, col)| row * width + col);
        if height * width > 3 * codes.len() || !indices.clone().is_sorted_by(|a, b| a < b) {
            return None;
        }
        let mut numbers = vec![HOLE; height * width];
        indices.zip(&codes).for_each(|(index, &code)| numbers[index] = code);
        Walk::of_grid(Board { rows: height as u32, cols: width as u32 }, numbers, true).ok()
    });
    walks.max_by_key(Walk::merit)
}

/// `places` counted from the first, in units of the least gap, if they all keep to that.
fn ranks(places: &[usize]) -> Option<Vec<usize>> {
    let first = places.iter().min()?;
    let step = places.iter().sorted().dedup().tuple_windows().map(|(a, b)| b - a).min()?;
    places.iter().map(|at| ((at - first) % step == 0).then_some((at - first) / step)).collect()
}
