//! The special judge. It shares no code with the search or the tiling, so each checks the other.

mod numbering;

use crate::judge::read_case;
use crate::obstacle::Obstacle;
use knight_core::board::{Board, Square};
use knight_core::limits::{self, LONGEST_SIDE, MOST_HELD};
use knight_core::process::at;
use knight_core::tokens::{Tokens, describe};
use numbering::Numbering;
use std::fmt;
use std::io::{self, Read};

/// What the checker makes of an output.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Right { cases: u64 },
    Wrong(String),
    Unreadable(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Right { cases: 1 } => write!(f, "ok, 1 case"),
            Verdict::Right { cases } => write!(f, "ok, {cases} cases"),
            Verdict::Wrong(fault) | Verdict::Unreadable(fault) => f.write_str(fault),
        }
    }
}

/// Judges `output`. An error is the jury's: a bad `input`, a wrong `answer` or failed I/O.
pub fn check<R: Read>(input: R, output: impl Read, answer: Option<R>) -> io::Result<Verdict> {
    let mut input = Tokens::new(input);
    let (mut output, mut answer) = (Tokens::new(output), answer.map(Tokens::new));
    let cases = input.case_count().map_err(|error| at("INPUT", error))?;
    let mut rejection = None;
    let mut label = "no cases".to_string();
    // The jury's files are read to the end even after a fault, since their failure comes first.
    for case in 1..=cases {
        input.enter("case", case);
        let (board, start) = read_case(&mut input, 1..=LONGEST_SIDE).map_err(|e| at("INPUT", e))?;
        let (Board { rows, cols }, Square { row, col }) = (board, start);
        label = format!("case {case} ({rows} {cols} {} {})", row + 1, col + 1);
        limits::check_area(board, MOST_HELD, "the checker").map_err(|error| at(&label, error))?;
        if let Some(answer) = &mut answer {
            trust(judged(&label, check_case(answer, board, start))?)?;
        }
        if rejection.is_none() {
            rejection = judged(&label, check_case(&mut output, board, start))?;
        }
    }
    if let Some(answer) = &mut answer {
        trust(judged(&label, check_end(answer))?)?;
    }
    if rejection.is_none() {
        rejection = judged(&label, check_end(&mut output))?;
    }
    Ok(rejection.unwrap_or(Verdict::Right { cases }))
}

/// Why the reading of one case stopped.
enum Fault {
    Wrong(String),
    Unreadable(String),
    Io(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Io(error)
    }
}

fn judged(label: &str, result: Result<(), Fault>) -> io::Result<Option<Verdict>> {
    match result {
        Ok(()) => Ok(None),
        Err(Fault::Wrong(fault)) => Ok(Some(Verdict::Wrong(format!("{label}: {fault}")))),
        Err(Fault::Unreadable(fault)) => Ok(Some(Verdict::Unreadable(format!("{label}: {fault}")))),
        Err(Fault::Io(error)) => Err(error),
    }
}

fn trust(rejection: Option<Verdict>) -> io::Result<()> {
    rejection.map_or(Ok(()), |fault| Err(io::Error::other(format!("ANSWER is wrong: {fault}"))))
}

fn check_case(tokens: &mut Tokens<impl Read>, board: Board, start: Square) -> Result<(), Fault> {
    let claim = tokens.number_between(0, 1)?.ok_or_else(|| misread(tokens.last(), "0 or 1", ""))?;
    let fault = match (claim, Obstacle::to_open_tour(board, start)) {
        (0, Some(_)) => None,
        (0, None) => Some("the output says 0, but a tour exists".to_string()),
        (_, Some(obstacle)) => Some(format!("the output says 1, but no tour exists: {obstacle}")),
        (_, None) => read_numbering(tokens, board)?.first_fault(start)?,
    };
    fault.map_or(Ok(()), |fault| Err(Fault::Wrong(fault)))
}

fn read_numbering(tokens: &mut Tokens<impl Read>, board: Board) -> Result<Numbering, Fault> {
    let area = board.area() as u32;
    // This grows with what has arrived, not with what the input promises.
    let mut numbers = Vec::new();
    for _ in 0..area {
        let number = tokens.number_between(1, area)?.ok_or_else(|| {
            let place = format!(" at {}", numbering::show(board.square(numbers.len())));
            misread(tokens.last(), &format!("1 to {area}"), &place)
        })?;
        limits::push(&mut numbers, number)?;
    }
    Ok(Numbering { board, numbers })
}

/// The fault of a `token` that is not in `range`.
fn misread(token: &str, range: &str, place: &str) -> Fault {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if token.is_empty() {
        Fault::Unreadable(format!("the output is cut short{place}, where {range} should be"))
    } else if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Fault::Wrong(format!("{token}{place} is out of range ({range})"))
    } else {
        Fault::Unreadable(format!("found {}{place}, expected {range}", describe(token)))
    }
}

fn check_end(tokens: &mut Tokens<impl Read>) -> Result<(), Fault> {
    match tokens.word()? {
        "" => Ok(()),
        token => Err(Fault::Unreadable(format!("{} is left over at the end", describe(token)))),
    }
}
