//! A solution of 7562 with the fault that its argument names. The tests of `stress` run it.

use bfs_7562::{Board, Square, distance};
use std::hint::black_box;
use std::io::{self, Write};
use std::process::{Command, exit};
use std::time::Duration;

fn main() -> io::Result<()> {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let start = |fault: &str| Command::new(std::env::current_exe()?).arg(fault).spawn();
    match fault.as_str() {
        "silent" => return Ok(()),
        "endless-lines" => repeat(io::stdout(), "y\n"),
        "endless-line" => repeat(io::stdout(), "y"),
        "endless-errors" => repeat(io::stderr(), "y\n"),
        "control-codes" => return io::stdout().write_all(b"\x1b[2J\xff"),
        "crash" => {
            eprint!("{}the \x1bend", "noise\n".repeat(100_000));
            exit(3)
        }
        "sleep" => std::thread::sleep(Duration::from_secs(100)),
        "spin" => (0..u64::MAX).for_each(|step| _ = black_box(step)),
        "runaway" => drop(black_box(Vec::from_iter((0..4000).map(|_| vec![1_u8; 1 << 20])))),
        "runaway-child" => drop(start("runaway")?.wait()),
        "heartbeat" => {
            let mut file = std::fs::File::create("heartbeat")?;
            for _ in 0..2000 {
                file.write_all(b".")?;
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        "waits-for-child" => drop(start("heartbeat")?.wait()),
        "leaves-child" => return start("sleep").map(|_| println!("no")),
        "opens-file" => drop(std::fs::File::open("input.txt").expect("no input.txt")),
        "names-file" => panic!("no input.txt, or out of memory"),
        "huge" => drop(black_box(Vec::<u8>::with_capacity(1 << 60))),
        "deep" => _ = black_box(recurse(400_000)),
        "sizes-input" => assert!(input_size()? > 0),
        "prompt" => print!("Enter the number of cases: "),
        _ => {}
    }
    let text = io::read_to_string(io::stdin())?;
    let numbers: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
    for (index, case) in numbers[1..].chunks(5).enumerate() {
        let (from, to) = (Square::new(case[1], case[2]), Square::new(case[3], case[4]));
        let moves = distance(Board { rows: case[0], cols: case[0] }, from, to).unwrap_or(0);
        match fault.as_str() {
            "labels" => println!("Case #{}: {moves}", index + 1),
            "debug" => println!("visited {} squares\n{moves}", case[0]),
            "indented" => println!(" {moves}"),
            "off-by-one" => println!("{}", moves + 1),
            _ => println!("{moves}"),
        }
    }
    Ok(())
}

fn repeat(mut stream: impl Write, text: &str) {
    while stream.write_all(text.repeat(1000).as_bytes()).is_ok() {}
}

fn recurse(depth: u32) -> u32 {
    let frame = black_box([depth; 32]);
    if depth == 0 { 0 } else { recurse(depth - 1).max(black_box(&frame)[0]) }
}

fn input_size() -> io::Result<u64> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(std::fs::File::from(copy).metadata()?.len())
}
