//! The subcommands `distance`, `route` and `map`.

use super::cases::write_distance;
use super::terrain::{self, Terrain};
use crate::distance::descend;
use clap::Args;
use knight_cli::limits::{self, MOST_PRINTED};
use knight_cli::output::{Output, with_progress};
use knight_cli::picture::Format;
use knight_cli::printer::{print, print_squares};
use knight_cli::process::{ANSWERED, NO, say};
use std::io;

#[derive(Args)]
#[command(after_help = "Example: bfs-7562 distance 8x8 a1 h8")]
pub struct Distance {
    #[command(flatten)]
    terrain: terrain::Arguments,
    /// The target. The exit status is 1 if there is no way to it
    to: String,
}

#[derive(Args)]
#[command(after_help = "Example: bfs-7562 route 8x8 a1 h8 --avoid b3")]
pub struct Route {
    #[command(flatten)]
    ends: Distance,
    /// Squares one a line, or a picture
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Args)]
#[command(after_help = "Example: bfs-7562 map 8x8 a1 --format svg > map.svg")]
pub struct Map {
    #[command(flatten)]
    terrain: terrain::Arguments,
    /// A grid with -1 where there is no way, or a heat map
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Distance {
    pub fn run(&self, output: &mut Output) -> io::Result<u8> {
        let terrain = Terrain::new(self.terrain.board.parse()?, &self.terrain, Some(&self.to))?;
        let Some(moves) = terrain.distance(terrain.from) else { return Ok(no_way(&terrain)) };
        write_distance(Some(moves), output)?;
        Ok(ANSWERED)
    }
}

impl Route {
    pub fn run(&self, output: &mut Output) -> io::Result<u8> {
        let board = self.ends.terrain.board.parse()?;
        self.format.check(board)?;
        let terrain = Terrain::new(board, &self.ends.terrain, Some(&self.ends.to))?;
        let Terrain { notation, from, origin: to, .. } = terrain;
        let route = descend(board, from, |square| terrain.distance(square));
        let Some((route, moves)) = route.zip(terrain.distance(from)) else {
            return Ok(no_way(&terrain));
        };
        match self.format {
            Format::Text => with_progress(output, u64::from(moves) + 1, |output| {
                print_squares(output, board, notation, route)
            })?,
            Format::Svg => {
                let (from, to) = (terrain.show(from), terrain.show(to));
                let mut picture =
                    terrain.picture(&format!("A shortest route from {from} to {to}"))?;
                picture.path(&route.map(Some).collect::<Vec<_>>(), 0, false);
                picture.write(output)?;
            }
        }
        Ok(ANSWERED)
    }
}

impl Map {
    pub fn run(&self, output: &mut Output) -> io::Result<u8> {
        let board = self.terrain.board.parse()?;
        self.format.check(board)?;
        limits::check_area(board, MOST_PRINTED, "a map")?;
        let terrain = Terrain::new(board, &self.terrain, None)?;
        match self.format {
            Format::Text => with_progress(output, board.area(), |output| {
                print(output, |printer| {
                    board.squares().try_for_each(|square| {
                        let separator = if square.col + 1 == board.cols { b'\n' } else { b' ' };
                        printer.number_or_minus_one(terrain.distance(square), separator)
                    })
                })
            })?,
            Format::Svg => {
                let title = format!("Moves from {} on {board}", terrain.show(terrain.from));
                let mut picture = terrain.picture(&title)?;
                picture.heat_map(terrain.from, |square| terrain.distance(square));
                picture.unreachable(board.squares().filter(|&square| {
                    terrain.distance(square).is_none() && !terrain.is_blocked(square)
                }));
                picture.write(output)?;
            }
        }
        Ok(ANSWERED)
    }
}

fn no_way(terrain: &Terrain) -> u8 {
    let (from, to) = (terrain.show(terrain.from), terrain.show(terrain.origin));
    say(format_args!("no way from {from} to {to} on the {} board", terrain.board));
    NO
}
