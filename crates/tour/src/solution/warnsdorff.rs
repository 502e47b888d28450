//! The search is backtracking in Warnsdorff's order: it first tries the square with the fewest
//! onward moves. It turns back as soon as a square is cut off, or two squares are dead ends.

use knight_core::board::{Board, Square};

/// The squares of a tour in order, from a `start` that has one.
pub fn find_tour(board: Board, start: Square) -> Vec<Square> {
    let exits = board.squares().map(|square| board.moves(square).count()).collect();
    let visited = vec![false; board.area() as usize];
    let mut search = Search { board, visited, exits, path: Vec::new() };
    search.visit(start);
    search.path
}

struct Search {
    board: Board,
    visited: Vec<bool>,
    /// How many unvisited squares are a move away from each square.
    exits: Vec<usize>,
    path: Vec<Square>,
}

impl Search {
    /// Moves to `square` and tries to finish the tour. If that fails, it takes the move back.
    fn visit(&mut self, square: Square) -> bool {
        let board = self.board;
        self.path.push(square);
        self.visited[board.index(square)] = true;
        if self.path.len() == self.visited.len() {
            return true;
        }
        // The knight's own square still counts as an exit here.
        if !self.is_hopeless() {
            let mut choices: Vec<Square> = board.moves(square).collect();
            choices.retain(|&next| !self.visited[board.index(next)]);
            // Of two equal choices, the one nearer the top goes first.
            choices.sort_by_key(|&next| (self.exits[board.index(next)], board.index(next)));
            choices.iter().for_each(|&next| self.exits[board.index(next)] -= 1);
            if choices.iter().any(|&next| self.visit(next)) {
                return true;
            }
            choices.iter().for_each(|&next| self.exits[board.index(next)] += 1);
        }
        self.visited[board.index(square)] = false;
        self.path.pop();
        false
    }

    /// A square needs a way in and a way out. Only the last square can do with one.
    fn is_hopeless(&self) -> bool {
        let unvisited = self.exits.iter().zip(&self.visited).filter(|&(_, &visited)| !visited);
        unvisited.map(|(&exits, _)| 2 - exits.min(2)).sum::<usize>() > 1
    }
}
