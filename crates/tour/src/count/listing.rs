//! The open tours of a square board, counted one by one with the judge's search.

use crate::ends::Ends;
use crate::solution::search::{Links, Search, bit, squares_where};
use itertools::Itertools;
use knight_cli::progress::Progress;
use knight_core::board::{MOVES, Square};
use knight_core::holes::Holes;

pub fn one_by_one(holes: &Holes, Ends { from, to, .. }: Ends) -> u64 {
    // A tour to a square is a tour from it, backwards.
    if let Some(start) = from.or(to) {
        return between(holes, start, |end| from.and(to).is_none_or(|to| to == end));
    }
    // Starts that are mirror images have equally many tours. And each tour is found from one end
    // only: the one whose images come first.
    let last = holes.board().rows - 1;
    let image = |Square { row, col }: Square, way: u8| {
        let [row, col] =
            [(row, 1), (col, 2)].map(|(at, bit)| if way & bit == 0 { at } else { last - at });
        if way & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) }
    };
    let ways = (0..8).filter(|&way| holes.squares().all(|at| holes.contains(image(at, way))));
    let ways = ways.collect_vec();
    let first = |at: Square| ways.iter().map(|&way| image(at, way)).fold(at, Square::min);
    let starts = holes.squares_left().map(first).sorted().dedup_with_count().collect_vec();
    let mut progress = Progress::new(starts.len() as u64);
    let from_images = |(images, start): (usize, Square)| {
        progress.advance(1);
        let to_later = between(holes, start, |end| first(end) > start);
        images as u64 * (2 * to_later + between(holes, start, |end| first(end) == start))
    };
    starts.into_iter().map(from_images).sum()
}

/// The number of tours from `start` to any square that `may_end` one.
fn between(holes: &Holes, start: Square, may_end: impl Fn(Square) -> bool) -> u64 {
    let (board, area) = (holes.board(), holes.area_left() as usize);
    let left =
        |keep: &dyn Fn(Square) -> bool| squares_where(board, |at| !holes.contains(at) && keep(at));
    let last_is_light = start.is_light() == (area % 2 == 1);
    let ends = left(&|at| at != start && at.is_light() == last_is_light && may_end(at));
    let moves =
        MOVES.map(|step| left(&|at| board.offset(at, step).is_some_and(|to| !holes.contains(to))));
    let (mut links, all) = (Links { moves, start: bit(start), ends }, left(&|_| true));
    let mut tours = 0;
    let stop = |path: &[Square]| {
        tours += u64::from(bit(path[area - 1]) & ends != 0);
        false
    };
    let has_room = 2 * left(&|at| at.is_light() == start.is_light()).count_ones() as usize >= area;
    if ends != 0 && has_room && links.tighten(all) {
        Search { all, inner: 0, area, path: vec![start], stop }.extend(
            &links,
            bit(start),
            all & !bit(start),
        );
    }
    tours
}
