//! The subcommands `route` and `map`.

use super::terrain::{Setting, Terrain};
use crate::distance::{descend, route};
use clap::Args;
use knight_cli::limits::{self, MOST_PRINTED};
use knight_cli::output::{Output, with_progress};
use knight_cli::picture::{Format, Motion};
use knight_cli::printer::{print, print_squares};
use knight_cli::process::ANSWERED;
use knight_core::board::{Board, Square};
use std::io;

#[derive(Args)]
struct Knight {
    /// The board, with sides from 1 to 10^9
    #[arg(value_name = "ROWSxCOLS")]
    board: String,
    /// The knight's square: algebraic (a1 is bottom left) or ROW,COL (0,0 is top left)
    from: String,
    #[command(flatten)]
    setting: Setting,
}

#[derive(Args)]
#[command(after_help = "Example: bfs-7562 route 8x8 a1 h8 --avoid b3")]
pub struct Route {
    #[command(flatten)]
    knight: Knight,
    /// The target. The exit status is 1 if there is no way to it
    to: String,
    /// Squares one a line, or a picture
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    motion: Motion,
}

#[derive(Args)]
#[command(after_help = "Example: bfs-7562 map 8x8 a1 --format svg > map.svg")]
pub struct Map {
    #[command(flatten)]
    knight: Knight,
    /// A grid with -1 where there is no way, or a heat map
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Route {
    pub fn run(&self, output: &mut Output) -> io::Result<u8> {
        let board = self.knight.board.parse()?;
        self.format.check(board)?;
        self.motion.check(matches!(self.format, Format::Svg))?;
        let terrain = Terrain::new(board, &self.knight.from, Some(&self.to), &self.knight.setting)?;
        let Terrain { from, origin: to, .. } = terrain;
        let Some(moves) = terrain.distance(from) else { return Ok(terrain.no_way()) };
        match route(board, from, to).filter(|_| terrain.holes.count() == 0) {
            Some(route) => self.write(&terrain, route, moves, output)?,
            None => {
                let is_at = |square: Square, moves: u32| terrain.distance(square) == Some(moves);
                self.write(&terrain, descend(board, from, moves, is_at), moves, output)?;
            }
        }
        Ok(ANSWERED)
    }

    fn write(
        &self,
        terrain: &Terrain,
        route: impl Iterator<Item = Square>,
        moves: u32,
        output: &mut Output,
    ) -> io::Result<()> {
        match self.format {
            Format::Text => with_progress(output, u64::from(moves) + 1, |output| {
                print_squares(output, terrain.board, terrain.notation, route)
            }),
            Format::Svg => {
                let (from, to) = (terrain.show(terrain.from), terrain.show(terrain.origin));
                let mut picture =
                    terrain.picture(&format!("A shortest route from {from} to {to}"))?;
                picture.motion(self.motion).path(&route.map(Some).collect::<Vec<_>>(), 0, false);
                picture.write(output)
            }
        }
    }
}

impl Map {
    pub fn run(&self, output: &mut Output) -> io::Result<u8> {
        let board = self.knight.board.parse()?;
        self.format.check(board)?;
        limits::check_area(board, MOST_PRINTED, "a map")?;
        let terrain = Terrain::new(board, &self.knight.from, None, &self.knight.setting)?;
        match self.format {
            Format::Text => {
                with_progress(output, board.area(), |output| print_map(&terrain, output))?
            }
            Format::Svg => {
                let title = format!("Moves from {} on {board}", terrain.show(terrain.from));
                let mut picture = terrain.picture(&title)?;
                picture.heat_map(terrain.from, terrain.distances());
                let open = terrain.holes.squares_left();
                picture.unreachable(open.filter(|&square| terrain.distance(square).is_none()));
                picture.write(output)?;
            }
        }
        Ok(ANSWERED)
    }
}

fn print_map(terrain: &Terrain, output: &mut Output) -> io::Result<()> {
    let (Board { rows, cols }, distance) = (terrain.board, terrain.distances());
    print(output, move |printer| {
        for row in 0..rows {
            for col in 0..cols - 1 {
                printer.number_or(distance(Square::new(row, col)), "-1", b' ')?;
            }
            printer.number_or(distance(Square::new(row, cols - 1)), "-1", b'\n')?;
        }
        Ok(())
    })
}
