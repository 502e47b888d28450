//! One tour by the method that suits, or the message that there is none.

use super::begun::Begun;
use super::setup::Setup;
use super::view::Found;
use crate::cover::{self, Conditions, LastChance, MOST_WORK, Outcome};
use crate::ends::Ends;
use crate::gave_up::GaveUp;
use crate::given::{Clue, Clues, MOST_TRIES, Tours};
use crate::obstacle::Obstacle;
use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io;

/// The inner error is the message that there is no tour.
pub type Answer<T> = io::Result<Result<T, String>>;

pub fn one_tour(setup: &Setup) -> Answer<Found> {
    let Setup { holes, ends, notation, .. } = setup;
    let conditions =
        Conditions { holes, begun: ends.from.as_slice(), to: ends.to, closed: ends.closed };
    Ok(match &setup.begun {
        _ if setup.is_plain() => tiled(holes.board(), *ends, *notation),
        Begun::Nothing => covered(conditions, *notation)?.map(Found::Listed),
        Begun::Walk(begun) => {
            finished(Conditions { begun, ..conditions }, *notation)?.map(Found::Listed)
        }
        Begun::Numbers(_) => match all_tours(setup, "a grid with missing numbers")? {
            Ok(mut tours) => tours.next().transpose()?.map(Found::Listed).ok_or(none_found(setup)),
            Err(message) => Err(message),
        },
    })
}

/// The search for every tour, unless there is a plain reason that it would find none.
pub fn all_tours(setup: &Setup, doer: &str) -> Answer<Tours> {
    let Setup { ref holes, ends: Ends { closed, .. }, notation, .. } = *setup;
    let numbers = &setup.clues(doer)?;
    let clues = Clues { holes, numbers, closed };
    if let Some(clash) = clues.clash(|square| setup.show(square)) {
        return Ok(Err(format!("no {}: {clash}", setup.ends.subject(holes.board(), notation))));
    }
    let mut tours = Tours::of(clues, MOST_TRIES);
    if tours.has_one_at_hand() {
        return Ok(Ok(tours));
    }
    // The ends alone may leave no tour, which the other search shows sooner, and with a reason.
    let end = |wanted: u64| {
        numbers.iter().find(|&&(n, _): &&Clue| u64::from(n) == wanted).map(|clue| clue.1)
    };
    let (from, to) = (end(1), end(holes.area_left()));
    let tour = covered(Conditions { holes, begun: from.as_slice(), to, closed }, notation)?;
    Ok(tour.map(|_| tours))
}

pub fn none_found(Setup { holes, ends, notation, .. }: &Setup) -> String {
    let subject = ends.subject(holes.board(), *notation);
    format!("no {subject} has these numbers: a full search found none")
}

fn tiled(board: Board, mut ends: Ends, notation: Notation) -> Result<Found, String> {
    if ends.to.is_none() {
        ends.from.get_or_insert(Square::new(0, 0));
    }
    ends.tour(board).map(Found::Tiled).map_err(|obstacle| {
        let advice = advice(board, ends, notation).unwrap_or_default();
        format!("no {}: {obstacle}{advice}", ends.subject(board, notation))
    })
}

fn ends_of(Conditions { begun, to, closed, .. }: Conditions) -> Ends {
    Ends { from: begun.first().copied(), to, closed }
}

/// A full board has rules for its ends, which are quicker than a search and say more.
fn ruled_out(conditions: Conditions) -> Option<Obstacle> {
    (conditions.holes.count() == 0)
        .then(|| ends_of(conditions).tour(conditions.holes.board()).err())?
}

pub fn covered(conditions: Conditions, notation: Notation) -> Answer<Vec<Square>> {
    let (board, ends) = (conditions.holes.board(), ends_of(conditions));
    let reason = match ruled_out(conditions) {
        Some(obstacle) => obstacle.to_string(),
        None => match cover::solve(conditions, MOST_WORK) {
            Outcome::Tour(tour) => return Ok(Ok(tour)),
            Outcome::NoTour(reason) => reason.explain(|square| notation.show(board, square)),
            Outcome::GaveUp => return Err(GaveUp.into()),
        },
    };
    Ok(Err(format!("no {}: {reason}", ends.subject(board, notation))))
}

fn finished(conditions: Conditions, notation: Notation) -> Answer<Vec<Square>> {
    match ruled_out(conditions).is_none().then(|| cover::solve(conditions, MOST_WORK)) {
        Some(Outcome::Tour(tour)) => return Ok(Ok(tour)),
        Some(Outcome::GaveUp) => return Err(GaveUp.into()),
        Some(Outcome::NoTour(_)) | None => {}
    }
    // The walk is lost, even if a later search gives up.
    let chance = match covered(Conditions { begun: &conditions.begun[..1], ..conditions }, notation)
    {
        Ok(Ok(tour)) => cover::last_chance(conditions, tour, MOST_WORK),
        Ok(Err(message)) => return Ok(Err(format!("the start itself has {message}"))),
        Err(_) => LastChance::Among(1..=conditions.begun.len()),
    };
    Ok(Err(match chance {
        LastChance::At(number, better) => {
            let [from, to, better] =
                [conditions.begun[number - 2], conditions.begun[number - 1], better]
                    .map(|square| notation.show(conditions.holes.board(), square));
            format!("move {number} ({from} to {to}) lost the tour; {from} to {better} keeps it")
        }
        LastChance::Among(moves) => {
            let (first, last) = moves.into_inner();
            format!(
                "one of moves {first} to {last} lost the tour; the search gave up before it found which"
            )
        }
    }))
}

/// A change to the request that gives a tour, if there is one.
fn advice(board: Board, ends: Ends, notation: Notation) -> Option<String> {
    let better = ends.advice(board)?;
    let from = better.from.filter(|_| ends.to.is_none() || better.from != ends.from);
    let to = better.to.filter(|_| better.to != ends.to);
    let options = [("--from", from), ("--to", to)]
        .map(|(name, end)| Some(format!(" {name} {}", notation.show(board, end?))));
    let without = if better.closed == ends.closed { "" } else { " without --closed" };
    Some(format!("; try{}{without}", options.iter().flatten().join("")))
}
