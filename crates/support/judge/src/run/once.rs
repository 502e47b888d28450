//! Running a program once, in bounded time and memory, and leaving nothing behind.

use crate::run::disk::{self, MOST_WRITTEN};
use crate::run::job::Job;
use crate::run::platform::{self, Family, Group, unseen_queue};
use crate::stop::Stop;
use crate::usage::Usage;
use std::fmt::{self, Display};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// An output of more bytes than this counts as endless. No right answer comes near it.
pub const LONGEST_OUTPUT: usize = 1 << 20;
/// Of standard error, so many bytes are kept from the start, and as many from the end.
const ERRORS_KEPT: usize = 1 << 14;
/// How often a running program is measured.
const SAMPLE: Duration = Duration::from_millis(20);
/// How long to wait for a pipe that something outside the program's process group holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// What a run may use.
#[derive(Clone, Copy, Default)]
pub struct Bounds<'a> {
    pub limit: Usage,
    /// Whether it is stopped right at the time limit, and not later to show how slow it is.
    pub is_strict: bool,
    /// The folder of its own, if it has one. Then its files are capped.
    pub folder: Option<&'a Path>,
}

/// What a program did with one input.
#[derive(Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The start and the end of its standard error.
    pub errors: Vec<u8>,
    /// Its time and memory.
    pub usage: Usage,
    /// Whether it was seen to read standard input.
    pub has_read: bool,
    /// Why a failure would be the sandbox's fault.
    pub excuse: Option<String>,
    /// The folder that it ran in, until the run has been judged.
    pub folder: Option<TempDir>,
}

/// How a run ended.
#[derive(Debug, Default, PartialEq)]
pub enum Ending {
    /// With exit status 0.
    #[default]
    Finished,
    /// With another status, or a signal.
    Crashed(Exit),
    /// Past the time limit, but by so little that another run may pass.
    BarelyOutOfTime,
    /// Clearly past the time limit.
    OutOfTime,
    /// It was stopped after it had waited for so long.
    Stalled(Duration),
    /// Past the memory limit.
    OutOfMemory,
    /// It was stopped for printing far more than any answer needs.
    Flooded,
    /// It wrote far more to files than any solution needs.
    FloodedFiles,
}

/// How a program ended by itself, if not with success.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// With this exit status.
    Status(i32),
    /// By the signal with this number.
    Signal(i32),
}

impl Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            // Windows tells of a crash by a status such as 0xc0000005.
            Exit::Status(status @ ..0) => write!(out, "exit status {status:#x}"),
            Exit::Status(status) => write!(out, "exit status {status}"),
            Exit::Signal(number) => match signal_hook::low_level::signal_name(number) {
                Some(name) => write!(out, "signal {number} ({name})"),
                None => write!(out, "signal {number}"),
            },
        }
    }
}

/// Readies this process to run others. From now on, Ctrl-C ends a [`run`] with an error.
pub fn prepare() -> io::Result<()> {
    platform::prepare(&IS_INTERRUPTED)
}

/// Runs a `job` with a file of `input`.
pub fn run(job: &Job, input: &str, bounds: Bounds) -> Result<Run, Stop> {
    let Bounds { limit, folder, .. } = bounds;
    let stdin = platform::input_file(input).map_err(Stop::no_temporary)?;
    let mut group = Group::spawn(job, stdin.try_clone()?, folder.map(|_| MOST_WRITTEN + 1))?;
    let (child, piped) = (group.child(), "the streams are piped");
    let output = Capture::start(child.stdout.take().expect(piped), LONGEST_OUTPUT);
    let errors = Capture::start(child.stderr.take().expect(piped), ERRORS_KEPT);
    let is_flooded = || output.kept().len() > LONGEST_OUTPUT;
    let is_filled = || folder.is_some_and(|folder| disk::written(folder) > MOST_WRITTEN);

    let (sampled, stall) = watch(&mut group, bounds, || is_flooded() || is_filled());
    let ended = group.end();
    let (status, used) = if is_interrupted() { Err(Stop::Interrupted) } else { ended }?;
    let started = Instant::now();
    while !(output.is_closed() && errors.is_closed()) && started.elapsed() < PIPE_GRACE {
        pause(started.elapsed());
    }
    let usage = sampled.max(used);
    let ending = match stall {
        _ if is_flooded() => Ending::Flooded,
        _ if is_filled() || group.has_passed_cap(status) => Ending::FloodedFiles,
        _ if usage.memory > limit.memory => Ending::OutOfMemory,
        _ if usage.time > limit.time * 3 / 2 => Ending::OutOfTime,
        _ if usage.time > limit.time => Ending::BarelyOutOfTime,
        Some(clock) => Ending::Stalled(clock),
        None if status.success() => Ending::Finished,
        None => match platform::exceeded_limit(status) {
            Some(limit) => return Err(Stop::Machine(format!("this machine limits {limit}"))),
            None => Ending::Crashed(
                status.code().map_or_else(|| Exit::Signal(platform::signal(status)), Exit::Status),
            ),
        },
    };
    let (output, errors) = (output.take(), errors.take());
    Ok(Run {
        ending,
        output,
        errors,
        usage,
        has_read: platform::was_read(stdin)?,
        ..Run::default()
    })
}

/// Waits until the program ends or must be ended. Also returns its wait, if that is the reason.
fn watch(
    group: &mut Group,
    Bounds { limit, is_strict, .. }: Bounds,
    is_flooded: impl Fn() -> bool,
) -> (Usage, Option<Duration>) {
    let (mut family, mut usage) = (None, Usage::default());
    let (started, mut sampled, mut waited) = (Instant::now(), Instant::now(), Duration::ZERO);
    let [most_work, most_wait] = if is_strict { [1, 1] } else { [2, 3] }.map(|it| it * limit.time);
    let is_within = |usage: Usage| usage.time <= most_work && usage.memory <= limit.memory;
    while !group.has_ended() && is_within(usage) && !is_interrupted() {
        if waited > most_wait + unseen_queue(usage.time) {
            return (usage, Some(waited));
        }
        pause(started.elapsed());
        if sampled.elapsed() >= SAMPLE {
            // Time in which this process was stopped does not count.
            let time = std::mem::replace(&mut sampled, Instant::now()).elapsed().min(10 * SAMPLE);
            family = family.or_else(|| group.id().map(Family::of));
            let Some(family) = &mut family else { continue };
            let is_ready = family.is_ready();
            waited += if is_ready { Duration::ZERO } else { time };
            usage = usage.max(family.usage(!is_ready));
            if is_flooded() {
                break;
            }
        }
    }
    (usage, None)
}

/// Sleeps for a small part of the time that has been `waited`.
fn pause(waited: Duration) {
    thread::sleep((waited / 50).min(SAMPLE / 4) + Duration::from_micros(50));
}

fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// A stream that is read in the background. A long one loses its middle.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Keeps at least so many `bytes` of each end.
    fn start(mut stream: impl Read + Send + 'static, bytes: usize) -> Capture {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                let mut kept = shared.lock().expect(UNPOISONED);
                if kept.len() >= 3 * bytes {
                    kept.drain(bytes..2 * bytes);
                }
                kept.extend_from_slice(&chunk[..count]);
            }
        });
        Capture { kept, reader }
    }

    fn kept(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().expect(UNPOISONED)
    }

    fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.kept())
    }
}

const UNPOISONED: &str = "nothing panics under the lock";
