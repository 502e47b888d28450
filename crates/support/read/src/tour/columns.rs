//! A grid whose holes are blanks, empty cells or other marks. It is read by its columns.

use crate::lexer::{Kind, Lexer};
use crate::record::{Lexeme, Record};
use crate::walk::{HOLE, Walk};
use itertools::{Itertools, iproduct};
use knight_core::board::Board;

const MARKS: [char; 7] = ['#', '-', '.', '_', '*', 'X', 'x'];

/// The rows of numbers and marks in `text` as one grid, if their cells line up.
pub fn read(text: &[u8]) -> Option<Walk> {
    let (mut lexer, mut record, mut has_words) = (Lexer::new(text), Record::default(), false);
    // A row is told by its line, or by counting. A column is told by delimiters, by its right or
    // left edge, or by counting.
    let (mut codes, mut ways, mut count) = (Vec::new(), [const { Vec::new() }; 6], 0);
    while record.read(&mut lexer, &[Kind::LineEnd], text.len()).ok()? {
        let code = |token: &Lexeme| match token.kind {
            Kind::Number(number) => Some(u32::try_from(number).unwrap_or(HOLE)),
            _ => record.text[token.span.clone()].trim_matches(MARKS).is_empty().then_some(HOLE),
        };
        let row: Option<Vec<u32>> = record.tokens.iter().map(code).collect();
        has_words |= row.is_none();
        let Some(row) = row.filter(|row| row.iter().any(|&code| code != HOLE)) else { continue };
        let (mut field, mut end) = (0, 0);
        for (index, Lexeme { span, .. }) in record.tokens.iter().enumerate() {
            field += record.text[end..span.start].matches([',', ';', '\t', '|', '&']).count();
            end = span.end;
            let places = [record.line() as usize, count, field, end, span.start, index];
            ways.iter_mut().zip(places).for_each(|(way, place)| way.push(place));
        }
        codes.extend(row);
        count += 1;
    }
    let ways = ways.map(|places| ranks(&places));
    let walks = iproduct!(ways[..2].iter().flatten(), ways[2..].iter().flatten());
    let walks = walks.filter_map(|(rows, cols)| {
        let (height, width) = (rows.last()? + 1, cols.iter().max()? + 1);
        let indices = rows.iter().zip(cols).map(|(row, col)| row * width + col);
        let fits = height * width <= 3 * codes.len() && indices.clone().is_sorted_by(|a, b| a < b);
        let mut numbers = fits.then(|| vec![HOLE; height * width])?;
        indices.zip(&codes).for_each(|(index, &code)| numbers[index] = code);
        Walk::of_grid(Board { rows: height as u32, cols: width as u32 }, numbers, true).ok()
    });
    // A line with words may be a damaged row, so it is left out only of a whole tour.
    walks.max_by_key(Walk::merit).filter(|walk| walk.is_tour || !has_words)
}

/// `places` counted from the first, in units of the least gap, if they all keep to that.
fn ranks(places: &[usize]) -> Option<Vec<usize>> {
    let first = places.iter().min()?;
    let step = places.iter().unique().sorted().tuple_windows().map(|(a, b)| b - a).min()?;
    places.iter().map(|at| ((at - first) % step == 0).then_some((at - first) / step)).collect()
}
