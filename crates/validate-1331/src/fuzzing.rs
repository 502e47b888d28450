//! What must hold for any input. `scripts/fuzz` drives this, and the tests replay samples.

use crate::explain::faults::Faults;
use crate::explain::report::Report;
use crate::{Board, is_closed_tour, solution};
use knight_core::words::Words;
use std::io;

/// `data` is refused in one line, or gets a verdict that the judge's own rule agrees with.
pub fn layouts(data: &[u8]) {
    let check = |error: io::Error| {
        let message = error.to_string();
        assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
    };
    let text = String::from_utf8_lossy(data);
    solution::run(&mut Words(&text), &mut io::sink()).unwrap_or_else(check);
    knight_read::tour::read_begun(data, Board { rows: 3, cols: 4 }).map(drop).unwrap_or_else(check);
    for (board, holes) in [(None, false), (None, true), (Some(Board { rows: 3, cols: 4 }), false)] {
        let explained = knight_read::tour::read(data, board, holes).and_then(|walk| {
            let faults = Faults::of(&walk, false)?;
            let path: Option<Vec<_>> = walk.squares().into_iter().collect();
            let is_tour = path.is_some_and(|path| is_closed_tour(walk.board, &path));
            assert_eq!(faults.is_empty() && walk.holes.count() == 0, is_tour);
            let report = Report { walk: &walk, faults: &faults };
            report.write(&mut io::sink()).and(report.draw(&mut io::sink()))
        });
        explained.unwrap_or_else(check);
    }
}
