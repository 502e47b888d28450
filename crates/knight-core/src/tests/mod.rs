mod board;
mod notation;
mod tokens;
