//! Drawing a path move by move, in CSS. Without the animation, the finished picture is left.

use std::io;
use svg::Node;
use svg::node::element::Style;

const SECONDS_A_MOVE: f64 = 0.3;
const MOST_SECONDS: f64 = 30.0;

/// A line is drawn by sliding one dash along it. Anything else only appears.
const CSS: &str = "@media (prefers-reduced-motion: no-preference) {
.line { animation: line linear backwards; stroke-linejoin: round }
.stop { animation: stop 1ms backwards }
}
@keyframes line {
from { visibility: hidden; stroke-dasharray: 1 2; stroke-dashoffset: 1 }
to { stroke-dasharray: 1 2 }
}
@keyframes stop { from { visibility: hidden } }";

/// The `--animate` option.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Motion {
    /// With --format svg, draw the path move by move
    #[arg(long)]
    animate: bool,
}

impl Motion {
    /// Refuses to animate what is not a picture.
    pub fn check(self, is_picture: bool) -> io::Result<()> {
        match self.animate && !is_picture {
            true => Err(io::Error::other("--animate goes only with --format svg")),
            false => Ok(()),
        }
    }

    /// The clock for a path's squares from index `start` to `last`, if it is to be animated.
    pub(super) fn clock(self, start: usize, last: usize) -> Option<Clock> {
        let pace = SECONDS_A_MOVE.min(MOST_SECONDS / last.saturating_sub(start).max(1) as f64);
        self.animate.then_some(Clock { start, pace })
    }
}

#[derive(Clone, Copy)]
pub struct Clock {
    start: usize,
    /// Seconds a move.
    pace: f64,
}

impl Clock {
    pub fn style() -> Style {
        Style::new(CSS)
    }

    /// Makes `node` appear when the knight reaches the square at `index`.
    pub fn show_at<N: Node>(self, index: usize, mut node: N) -> N {
        node.assign("class", "stop");
        node.assign("style", self.delay(index));
        node
    }

    /// Makes the knight draw a `line` of so many `moves`, from the square at `index`.
    pub fn draw_from<N: Node>(self, index: usize, moves: usize, mut line: N) -> N {
        let seconds = moves as f64 * self.pace;
        line.assign("class", "line");
        line.assign("pathLength", 1);
        line.assign("style", format!("{};animation-duration:{seconds:.3}s", self.delay(index)));
        line
    }

    fn delay(self, index: usize) -> String {
        format!("animation-delay:{:.3}s", index.saturating_sub(self.start) as f64 * self.pace)
    }
}
