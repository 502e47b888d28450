//! From a puzzle to a graph, and from the graph to a tour.

use super::graph::Graph;
use super::puzzle::Puzzle;
use super::reason::Reason;
use super::search::{Connection, connect};
use itertools::Itertools;
use knight_core::board::Square;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Tour(Vec<Square>),
    NoTour(Reason),
    GaveUp,
}

/// Solves a `puzzle` within a `budget` of work.
pub fn solve(puzzle: Puzzle, budget: u64) -> Outcome {
    let ends = match puzzle.check_rest().and_then(|()| puzzle.ends_by_colour()) {
        Ok(ends) => ends,
        Err(reason) => return Outcome::NoTour(reason),
    };
    if let Ok(only) = puzzle.holes.squares_left().exactly_one() {
        return Outcome::Tour(vec![only]);
    }
    let (mut graph, is_cycle) = (Graph::new(puzzle.holes, ends), ends == [0, 0]);
    let given = puzzle.ends().filter(|_| !is_cycle).map(|end| graph.end(graph.node(end)));
    let begun = puzzle.begun.iter().map(|&square| graph.node(square)).tuple_windows();
    let is_possible = given.chain(begun).collect_vec().into_iter().all(|link| graph.fix(link));
    match if is_possible { connect(&mut graph, budget) } else { Connection::Impossible } {
        Connection::Made => Outcome::Tour(read_off(&graph, puzzle, is_cycle)),
        Connection::Impossible => Outcome::NoTour(Reason::Searched),
        Connection::Unknown => Outcome::GaveUp,
    }
}

/// The one piece of `graph`, from a given end if there is one.
fn read_off(graph: &Graph, puzzle: Puzzle, is_cycle: bool) -> Vec<Square> {
    let mut starts =
        puzzle.ends().chain(puzzle.holes.squares_left()).map(|square| graph.node(square));
    let start = starts.find(|&node| is_cycle || graph.is_end(node)).expect("a path has an end");
    let second =
        puzzle.begun.get(1).map(|&square| graph.node(square)).or(graph.mates(start).next());
    let steps = std::iter::successors(second.map(|second| (start, second)), |&(before, at)| {
        graph.mates(at).find(|&next| next != before && next != start).map(|next| (at, next))
    });
    let nodes = [start].into_iter().chain(steps.map(|(_, at)| at));
    let mut tour = nodes.map(|node| graph.square(node)).collect_vec();
    if puzzle.begun.is_empty() && puzzle.to.is_some() {
        tour.reverse();
    }
    tour
}
