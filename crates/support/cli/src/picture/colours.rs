//! The scale of colours that paths and heat maps use.

use colorous::Color;

/// How many colours it is divided into.
const SHADES: usize = 64;

/// The shade of `value` on a scale from 0 to `most`.
pub fn shade(value: usize, most: usize) -> usize {
    value * (SHADES - 1) / most.max(1)
}

/// Viridis, short of the pale yellow that would vanish on the board.
pub fn ramp(shade: usize) -> Color {
    colorous::VIRIDIS.eval_rational(shade, SHADES * 8 / 7)
}

pub fn hex(colour: Color) -> String {
    format!("#{colour:x}")
}
