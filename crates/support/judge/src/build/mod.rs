//! Does it build here?

pub mod builder;
pub mod compile;
pub mod complaint;
pub mod toolchain;
