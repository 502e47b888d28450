//! A verdict and its reasons, in words or as a picture.

use super::faults::{Faults, Unfinished};
use itertools::Itertools;
use knight_cli::limits::{MOST_COVERED, MOST_DRAWN};
use knight_cli::picture::Picture;
use knight_core::board::Square;
use knight_core::notation::Notation::Algebraic;
use knight_read::numbering::{Tally, Visit};
use knight_read::walk::{LEAST_MARK, Source, Walk};
use std::collections::HashSet;
use std::io::{self, Write};

/// How many faults of one kind are spelled out.
const MOST_LISTED: usize = 10;
/// The longest side of a board that is printed with its faults.
const LONGEST_PRINTED: u32 = 20;

pub struct Report<'a> {
    pub walk: &'a Walk,
    pub faults: &'a Faults,
}

impl Report<'_> {
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let Report { walk, faults } = self;
        writeln!(output, "{}\nBoard: {}", self.verdict(), walk.board)?;
        if walk.holes.count() > 0 {
            writeln!(output, "Holes: {}", walk.holes.count())?;
        }
        if let Some(start) = walk.square(walk.first) {
            writeln!(output, "Start: {}", self.square_on_board(start))?;
        }
        if faults.is_empty() {
            writeln!(output, "Tour: {}", if walk.closes() { "closed" } else { "open" })?;
        }
        if let Some(Unfinished { visited, knight, moves, .. }) = &faults.unfinished {
            writeln!(output, "Visited: {visited} of {} squares, by legal moves", walk.area())?;
            let moves = match moves.iter().map(|&square| self.square(square)).join(", ") {
                none if none.is_empty() => "is stuck".to_string(),
                moves => format!("can move to {moves}"),
            };
            writeln!(output, "Knight: stands on {}, and {moves}", self.square(*knight))?;
        }
        for line in self.fault_lines() {
            writeln!(output, "{line}")?;
        }
        if let Some(rest) = faults.unfinished.as_ref().filter(|_| walk.board.area() <= MOST_COVERED)
        {
            let closed = if rest.must_close { " --closed" } else { "" };
            let command = format!("tour solve {}{closed} --finish FILE", walk.board);
            writeln!(
                output,
                "Hint: `{command}` finishes it, or names the move that lost the tour"
            )?;
        }
        for note in &walk.notes {
            writeln!(output, "Note: {note}")?;
        }
        if !faults.is_empty() && self.is_small() {
            self.write_grid(output)?;
        }
        Ok(())
    }

    pub fn draw(&self, output: &mut impl Write) -> io::Result<()> {
        let Report { walk, faults } = self;
        let kind = match (walk.covers_board, walk.closes()) {
            (true, true) => "a closed tour",
            (true, false) => "an open tour",
            _ if faults.unfinished.is_some() => "an unfinished tour",
            (false, _) => "not a tour",
        };
        let title = format!("{}: {kind} of {}", self.verdict(), walk.board);
        let mut picture = Picture::new(walk.board, Algebraic, &title)?;
        if u64::from(walk.last() - walk.first) >= MOST_DRAWN {
            return Err(io::Error::other(format!("a picture takes at most {MOST_DRAWN} moves")));
        }
        let closing = faults.unfinished.is_none() && walk.closes() || faults.closing.is_some();
        let mut path = walk.squares();
        path.truncate(faults.unfinished.as_ref().map_or(path.len(), |walk| walk.visited));
        picture.blocked(walk.holes.squares());
        picture.path(&path, walk.first as usize, closing);
        picture.notes(&walk.notes);
        picture.faults(faults.squares());
        picture.write(output)
    }

    fn verdict(&self) -> &'static str {
        if self.faults.is_empty() { "Valid" } else { "Invalid" }
    }

    fn is_small(&self) -> bool {
        self.walk.board.rows.max(self.walk.board.cols) <= LONGEST_PRINTED
    }

    fn fault_lines(&self) -> Vec<String> {
        let Report { walk, faults } = self;
        let last = walk.last();
        let mut lines = Vec::new();
        lines.extend(one_a_line("Bad step", &faults.bad_steps, |&step| self.step(step)));
        lines.extend(one_a_line("Repeat", &faults.revisits, |&(number, square)| {
            let earlier = (walk.first..)
                .find(|&earlier| walk.square(earlier) == Some(square))
                .unwrap_or(number);
            format!(
                "{} is visited at move {earlier} and again at move {number}",
                self.square(square)
            )
        }));
        let mut repeats = faults.repeated_numbers.kept.clone();
        repeats.sort_by_key(|&(number, _)| number);
        let repeats = Tally { kept: repeats, count: faults.repeated_numbers.count };
        lines.extend(on_one_line("Repeated numbers", &repeats, |&visit| self.visit(visit)));
        let label = format!("Never visited (numbered outside {} to {last})", walk.first);
        lines.extend(on_one_line(&label, &faults.stray_numbers, |&visit| self.visit(visit)));
        lines.extend(on_one_line("Missing numbers", &faults.missing_numbers, u32::to_string));
        lines
            .extend(on_one_line("Never visited", &faults.unvisited, |&square| self.square(square)));
        lines.extend(faults.closing.map(|step| {
            let hint = match walk.source {
                Source::List { returns: true, .. } => "drop the repeated start and use --open",
                _ => "use --open",
            };
            format!("Not closed: {} ({hint} if the tour need not close)", self.step(step))
        }));
        lines
    }

    fn step(&self, (from, to): (Visit, Visit)) -> String {
        format!("{} to {} is not a knight's move", self.visit(from), self.visit(to))
    }

    fn visit(&self, (number, square): Visit) -> String {
        format!("{number} at {}", self.square(square))
    }

    /// A square's name, and how a list of pairs writes it.
    fn square(&self, square: Square) -> String {
        let name = self.square_on_board(square);
        match self.walk.source {
            Source::List { notation, .. } if notation != Algebraic => {
                format!("{name} ({})", notation.show(self.walk.board, square))
            }
            _ => name,
        }
    }

    /// A square's name, and in a grid too large to print, where to find it in the file.
    fn square_on_board(&self, square: Square) -> String {
        let name = Algebraic.show(self.walk.board, square);
        match self.walk.source {
            Source::Grid(_) if !self.is_small() => {
                format!("{name} (row {}, column {})", square.row + 1, square.col + 1)
            }
            _ => name,
        }
    }

    /// Prints the board with a `*` after each square at fault, and `.` where none was visited.
    fn write_grid(&self, output: &mut impl Write) -> io::Result<()> {
        let Report { walk, faults } = self;
        let board = walk.board;
        let mut cells = vec![".".to_string(); board.area() as usize];
        match &walk.source {
            Source::Grid(grid) => {
                let numbered =
                    cells.iter_mut().zip(grid.numbers()).filter(|(_, n)| **n < LEAST_MARK);
                numbered.for_each(|(cell, number)| *cell = number.to_string());
            }
            Source::List { path, .. } => {
                let visits = (walk.first..).zip(path).unique_by(|&(_, index)| index);
                visits.for_each(|(number, &index)| cells[index as usize] = number.to_string());
            }
        }
        walk.holes.squares().for_each(|hole| cells[board.index(hole)] = "#".to_string());
        let marked: HashSet<Square> = faults.squares().chain(faults.step_ends()).collect();
        let width = 1 + cells.iter().map(String::len).max().unwrap_or(0);
        writeln!(output)?;
        for row in 0..board.rows {
            let line = (0..board.cols).map(|col| Square { row, col }).map(|square| {
                let mark = if marked.contains(&square) { '*' } else { ' ' };
                format!("{:>width$}{mark}", cells[board.index(square)])
            });
            let line = line.format("").to_string();
            writeln!(output, "{:>2} |{}", Algebraic.row_label(board, row), line.trim_end())?;
        }
        let files = (0..board.cols).map(|col| format!("{:>width$}", Algebraic.col_label(col)));
        writeln!(output, "    {}", files.format(" "))
    }
}

fn one_a_line<T>(label: &str, faults: &Tally<T>, show: impl Fn(&T) -> String) -> Vec<String> {
    listed(faults, show).map(|text| format!("{label}: {text}")).collect()
}

fn on_one_line<T>(label: &str, faults: &Tally<T>, show: impl Fn(&T) -> String) -> Option<String> {
    (faults.count > 0).then(|| format!("{label}: {}", listed(faults, show).format(", ")))
}

fn listed<T>(faults: &Tally<T>, show: impl Fn(&T) -> String) -> impl Iterator<Item = String> {
    let rest =
        (faults.count > MOST_LISTED).then(|| format!("and {} more", faults.count - MOST_LISTED));
    faults.kept.iter().take(MOST_LISTED).map(show).chain(rest)
}
