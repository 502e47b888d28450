//! Turns any set of cycles into one, or shows that it cannot be done.

use super::graph::{Graph, Link};
use super::matching::Matcher;
use super::pieces::Pieces;
use fastrand::Rng;
use knight_cli::progress::Progress;

/// How many visits to nodes a search may make, and how many it makes before it shows progress.
pub const MOST_WORK: u64 = 500_000_000;
const QUIET_WORK: u64 = MOST_WORK / 50;
/// How often all pieces are opened at once with no gain, before they are opened one by one.
const PATIENCE: u32 = 3;

struct Search<'a> {
    graph: &'a mut Graph,
    matcher: Matcher,
    pieces: Pieces,
    random: Rng,
    work: u64,
    budget: u64,
    progress: Option<Progress>,
}

/// What a search has shown.
pub enum Connection {
    /// The links in use are one tour.
    Made,
    Impossible,
    /// Neither, within the work or the branches that it had.
    Unknown,
}

/// The budget has run out.
struct OutOfWork;

/// Makes the links of `graph` one tour, if that can be done within a `budget` of work.
pub fn connect(graph: &mut Graph, budget: u64) -> Connection {
    graph.fill();
    let (matcher, pieces, random) = (Matcher::new(graph), Pieces::default(), Rng::with_seed(1));
    let mut search = Search { graph, matcher, pieces, random, work: 0, budget, progress: None };
    search.settle().unwrap_or(Connection::Unknown)
}

impl Search<'_> {
    /// A search that began badly can last for ever, so it starts again with more branches.
    fn settle(&mut self) -> Result<Connection, OutOfWork> {
        let mut branches = 8;
        while self.shake()? {
            match self.branch(branches)? {
                Connection::Unknown => branches *= 2,
                settled => return Ok(settled),
            }
        }
        Ok(Connection::Impossible)
    }

    /// Mends the links and joins the pieces. False if some node stays short.
    fn mend(&mut self) -> Result<bool, OutOfWork> {
        let before = self.work;
        let is_mended = self.matcher.repair(self.graph, &mut self.work);
        if is_mended {
            self.pieces.join(self.graph);
            self.work += self.graph.size() as u64;
        }
        if self.work > QUIET_WORK {
            self.progress
                .get_or_insert_with(|| Progress::new(self.budget))
                .advance(self.work - before);
        }
        if self.work <= self.budget { Ok(is_mended) } else { Err(OutOfWork) }
    }

    /// Forces a move out of every piece at once, while that helps. False if there is no tour.
    fn shake(&mut self) -> Result<bool, OutOfWork> {
        let (mut fewest, mut patience) = (usize::MAX, PATIENCE);
        while self.mend()? {
            patience = if self.pieces.count < fewest { PATIENCE } else { patience - 1 };
            fewest = fewest.min(self.pieces.count);
            let mut exits = self.pieces.exits(&mut self.random);
            exits.sort_by_key(|&(count, _)| count);
            if exits.len() < 4 || patience == 0 || exits[0].0 == 0 {
                return Ok(true);
            }
            exits.pop();
            exits.retain(|&(_, exit)| self.graph.is_spare(exit) && self.graph.fix(exit));
            self.matcher.repair(self.graph, &mut self.work);
            exits.iter().for_each(|&(_, exit)| self.graph.set_free(exit, true));
        }
        Ok(false)
    }

    /// A tour leaves the piece with the fewest exits, so it takes one of them or does without it.
    fn branch(&mut self, branches: u64) -> Result<Connection, OutOfWork> {
        let (mut trail, mut is_mended): (Vec<(Link, bool)>, _) = (Vec::new(), true);
        for _ in 0..branches {
            if is_mended && self.pieces.count == 1 {
                return Ok(Connection::Made);
            }
            let exits = if is_mended { self.pieces.exits(&mut self.random) } else { Vec::new() };
            match exits.into_iter().min_by_key(|&(count, _)| count) {
                Some((1.., exit)) => {
                    let is_taken = self.graph.fix(exit);
                    self.graph.set_free(exit, false);
                    trail.push((exit, is_taken));
                }
                _ => loop {
                    let Some((link, was_taken)) = trail.pop() else {
                        return Ok(Connection::Impossible);
                    };
                    if was_taken {
                        self.graph.ban(link);
                        trail.push((link, false));
                        break;
                    }
                    self.graph.set_free(link, true);
                },
            }
            is_mended = self.mend()?;
        }
        trail.iter().for_each(|&(link, _)| self.graph.set_free(link, true));
        Ok(Connection::Unknown)
    }
}
