//! `generate`: prints one legal input.

use crate::problem::Problem;
use fastrand::Rng;
use knight_cli::output::Output;
use knight_cli::process::ANSWERED;
use std::io::{self, Write};

/// The arguments of the `generate` subcommand.
#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Arguments {
    /// Prints one of the inputs that `stress` tries with this seed.
    pub fn run<P: Problem>(&self, output: &mut Output) -> io::Result<u8> {
        let random = &mut Rng::with_seed(self.seed);
        let inputs = P::inputs(random);
        let cases = &inputs[random.u32(..inputs.len() as u32) as usize];
        output.write_all(P::write(cases).as_bytes()).map(|()| ANSWERED)
    }
}
