//! The special judge. It shares no code with the search or the tiling, so each checks the other.

mod ruling;

pub use ruling::{Fault, Label, Ruling};

use crate::case::Case;
use crate::obstacle::Obstacle;
use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::limits::{self, LONGEST_SIDE, MOST_HELD};
use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use knight_read::numbering::Numbering;
use ruling::Slot;
use std::io::{self, Read};

/// Judges `output`. An error is the jury's: a bad `input`, a wrong `answer` or failed I/O.
pub fn check<R: Read>(input: R, output: impl Read, answer: Option<R>) -> io::Result<Ruling> {
    let mut input = Tokens::new(input);
    let (mut output, mut answer) = (Tokens::new(output), answer.map(Tokens::new));
    let cases = input.case_count().map_err(|error| at("INPUT", error))?;
    let (mut label, mut rejection) = (Label(None), None);
    // The jury's files are read to the end even after a fault, since their failure comes first.
    for number in 1..=cases {
        input.enter("case", number);
        let case = Case::read(&mut input, LONGEST_SIDE).map_err(|error| at("INPUT", error))?;
        label = Label(Some((number, case)));
        limits::check_area(case.board, MOST_HELD, "the checker").map_err(|e| at(label, e))?;
        if let Some(answer) = &mut answer {
            trust(label, check_case(answer, case)?)?;
        }
        if rejection.is_none() {
            rejection = check_case(&mut output, case)?.map(|fault| Ruling::Rejected(label, fault));
        }
    }
    if let Some(answer) = &mut answer {
        trust(label, check_end(answer)?)?;
    }
    if rejection.is_none() {
        rejection = check_end(&mut output)?.map(|fault| Ruling::Rejected(label, fault));
    }
    Ok(rejection.unwrap_or(Ruling::Right { cases }))
}

fn trust(label: Label, fault: Option<Fault>) -> io::Result<()> {
    fault
        .map_or(Ok(()), |fault| Err(io::Error::other(format!("ANSWER is wrong: {label}: {fault}"))))
}

fn check_case(
    tokens: &mut Tokens<impl Read>,
    Case { board, start }: Case,
) -> io::Result<Option<Fault>> {
    let area = board.area() as usize;
    // This grows with what has arrived, not with what the input promises.
    let mut numbers = Vec::new();
    let (first, fault) = match (tokens.number_between(0, 1)?, Obstacle::to_open_tour(board, start))
    {
        (Some(0), obstacle) => return Ok(obstacle.is_none().then_some(Fault::TourMissed)),
        (Some(_), Some(obstacle)) => return Ok(Some(Fault::NoSuchTour(obstacle))),
        (Some(_), None) => {
            read_grid(tokens, area, &mut numbers)?;
            if numbers.len() < area {
                (1, misread(tokens.last(), Slot::Grid(board, board.square(numbers.len()))))
            } else {
                let grid = Numbering::new(board, numbers, 1)?;
                let Some(fault) = first_fault(&grid, start) else { return Ok(None) };
                numbers = grid.into_numbers();
                (1, fault)
            }
        }
        (None, _) => {
            let fault = misread(tokens.last(), Slot::Claim);
            let Ok(first) = tokens.last().parse() else { return Ok(Some(fault)) };
            read_grid(tokens, area, &mut numbers)?;
            (first, fault)
        }
    };
    let is_left_out = begins_with_grid(board, first, numbers)?;
    Ok(Some(if is_left_out { Fault::OneLeftOut(fault.into()) } else { fault }))
}

/// Reads up to `area` numbers, and stops at a token that no square can have.
fn read_grid(
    tokens: &mut Tokens<impl Read>,
    area: usize,
    numbers: &mut Vec<u32>,
) -> io::Result<()> {
    while numbers.len() < area {
        let Some(number) = tokens.number_between(1, area as u32)? else { break };
        limits::push(numbers, number)?;
    }
    Ok(())
}

/// Whether an answer's `first` number, and those `after` it, are a tour with no `1` before it.
fn begins_with_grid(board: Board, first: u32, mut after: Vec<u32>) -> io::Result<bool> {
    let area = board.area() as usize;
    if after.len() + 1 < area {
        return Ok(false);
    }
    after.truncate(area - 1);
    limits::push(&mut after, first)?;
    after.rotate_right(1);
    Ok(Numbering::new(board, after, 1)?.is_tour())
}

fn first_fault(grid: &Numbering, start: Square) -> Option<Fault> {
    if let Some(number) = grid.first_repeat() {
        let (squares, missing) = (grid.squares_of(number).next_tuple()?, grid.gaps().next()?);
        return Some(Fault::Repeat { number, squares, missing });
    }
    let found = grid.squares_of(1).next()?;
    if found != start {
        return Some(Fault::WrongStart { found, start });
    }
    grid.bad_steps(1).kept.pop().map(|(from, to)| Fault::BadStep(from, to))
}

/// The fault of a `token` that does not fit its `slot`.
fn misread(token: &str, slot: Slot) -> Fault {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if token.is_empty() {
        Fault::CutShort(slot)
    } else if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Fault::OutOfRange(token.to_owned(), slot)
    } else {
        Fault::NotANumber(token.to_owned(), slot)
    }
}

fn check_end(tokens: &mut Tokens<impl Read>) -> io::Result<Option<Fault>> {
    let token = tokens.word()?;
    Ok((!token.is_empty()).then(|| Fault::LeftOver(token.to_owned())))
}
