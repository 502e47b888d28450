mod avoid;
mod distance;
mod mistakes;
