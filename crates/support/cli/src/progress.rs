//! A progress bar on standard error, if that is a terminal.
//!
//! The usual crate for this links the maths library, which slows every start by a tenth.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 40;
const REDRAW: Duration = Duration::from_millis(100);

/// It is cleared when it is dropped.
pub struct Progress {
    steps: u64,
    done: u64,
    /// When it was started and last drawn, if it can be seen.
    times: Option<(Instant, Option<Instant>)>,
}

impl Progress {
    /// A bar for a job of so many `steps`.
    pub fn new(steps: u64) -> Progress {
        let times = io::stderr().is_terminal().then(|| (Instant::now(), None));
        Progress { steps: steps.max(1), done: 0, times }
    }

    /// A bar that is never drawn.
    pub fn hidden() -> Progress {
        Progress { steps: 1, done: 0, times: None }
    }

    /// Shows a short `message` in the bar's place.
    pub fn tell(&mut self, message: &str) {
        if self.times.is_some() {
            draw(message);
        }
    }

    /// Notes that so many more `steps` are done.
    pub fn advance(&mut self, steps: u64) {
        self.done = (self.done + steps).min(self.steps);
        let Some((started, drawn)) = &mut self.times else { return };
        if drawn.is_none_or(|drawn| drawn.elapsed() >= REDRAW) {
            *drawn = Some(Instant::now());
            let share = self.done as f64 / self.steps as f64;
            let left = (started.elapsed().as_secs_f64() * (1.0 - share) / share) as u64;
            let left = if self.done == 0 { String::new() } else { format!(", {left} s left") };
            let (bar, percent) =
                ("#".repeat((share * WIDTH as f64) as usize), (share * 100.0) as u8);
            draw(&format!("[{bar:WIDTH$}] {percent:3}%{left}"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.times.is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    // A bar that cannot be drawn is no reason to stop the job.
    let _ = io::stderr().write_all(format!("\r{line:70}\r").as_bytes());
}
