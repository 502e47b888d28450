//! Running someone's program once, in bounded time and memory, and leaving nothing behind.

use super::trial::{Ending, Run};
use knight_core::quoting::quote;
use process_wrap::std::{StdChildWrapper, StdCommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// An output of more bytes than this counts as endless. No right answer comes near it.
const LONGEST_OUTPUT: usize = 1 << 20;
/// How long to wait for a pipe that something outside the program's process group holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end [`run`] with an error. The child is in its own group, and would not get it.
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn run(command: &[OsString], input: &str, time_limit: Duration) -> io::Result<Run> {
    let mut child = spawn(command).map_err(|error| cannot_start(command[0].as_ref(), &error))?;
    let piped = "the streams are piped";
    let (mut stdin, input) = (child.stdin().take().expect(piped), input.to_owned());
    // A program may exit without reading its input, so a failure to write is no fault.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = Capture::start(child.stdout().take().expect(piped));
    let errors = Capture::start(child.stderr().take().expect(piped));

    let status = wait_for(time_limit, || match child.try_wait() {
        _ if IS_INTERRUPTED.load(Ordering::Relaxed) => Some(Err(io::ErrorKind::Interrupted.into())),
        Ok(None) if !output.is_full() => None,
        status => Some(status),
    });
    // This also ends what the program has started. It fails if nothing is left.
    let _ = child.kill();
    wait_for(PIPE_GRACE, || (output.is_closed() && errors.is_closed()).then_some(()));
    let ending = match status.transpose()?.flatten() {
        _ if output.is_full() => Ending::Flooded,
        None => Ending::OutOfTime,
        Some(status) if status.success() => Ending::Finished,
        Some(status) => Ending::Crashed(status.to_string().replace(':', "")),
    };
    Ok(Run { ending, output: output.take(), errors: errors.take() })
}

fn spawn(command: &[OsString]) -> io::Result<Box<dyn StdChildWrapper>> {
    let mut wrapped = StdCommandWrap::with_new(&command[0], |program| {
        program.args(&command[1..]);
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

/// Asks for a `result`, ever less often, until there is one or the `limit` has passed.
fn wait_for<T>(limit: Duration, mut result: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let (waited, result) = (start.elapsed(), result());
        if result.is_some() || waited >= limit {
            return result;
        }
        thread::sleep((waited / 50).min(Duration::from_millis(10)) + Duration::from_micros(50));
    }
}

fn cannot_start(program: &Path, error: &io::Error) -> io::Error {
    let name = program.to_string_lossy();
    let hint = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.contains(' ') && !program.exists() => "; do not put the whole command in quotes",
        Some("py") => "; this is a source file, so put python3 before it",
        Some("js") => "; this is a source file, so put node before it",
        Some("java") => "; this is a source file, so put java before it",
        Some("sh" | "rb" | "pl") => "; this is a source file, so put its interpreter before it",
        Some("c" | "cc" | "cpp" | "cxx" | "cs" | "go" | "kt" | "rs" | "swift") => {
            "; this is a source file, so compile it and give the program"
        }
        _ if error.kind() == io::ErrorKind::NotFound
            && program.is_file()
            && program.iter().count() == 1 =>
        {
            "; for a file in this folder, put ./ before its name"
        }
        _ => "",
    };
    io::Error::other(format!("cannot start {}: {error}{hint}", quote(&name)))
}

/// A stream that is read in the background. A long one loses its middle.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut stream: impl Read + Send + 'static) -> Capture {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                let mut kept = shared.lock().expect(UNPOISONED);
                if kept.len() >= 2 * LONGEST_OUTPUT {
                    kept.drain(LONGEST_OUTPUT / 2..LONGEST_OUTPUT);
                }
                kept.extend_from_slice(&chunk[..count]);
            }
        });
        Capture { kept, reader }
    }

    fn is_full(&self) -> bool {
        self.kept.lock().expect(UNPOISONED).len() > LONGEST_OUTPUT
    }

    fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    fn take(self) -> Vec<u8> {
        std::mem::take(&mut self.kept.lock().expect(UNPOISONED))
    }
}

const UNPOISONED: &str = "nothing panics under the lock";
