mod distance;
mod input;
mod mistakes;
