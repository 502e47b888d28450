mod blocked;
mod distance;
mod mistakes;
