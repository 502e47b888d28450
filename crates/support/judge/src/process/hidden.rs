//! The commands that the judge gives to its own binary.

use std::process::ExitCode;

/// Runs the command in the arguments, if it is one of these. Each binary's `main` calls this first.
#[cfg(unix)]
pub fn run() -> Option<ExitCode> {
    use super::platform::launcher::{LAUNCH, launch};
    use super::sandbox::{ESCAPE, HELD, escape, system};

    let mut words = std::env::args_os().skip(1);
    let command = words.next()?;
    let arguments = Vec::from_iter(words);
    let result: Result<(), Box<dyn std::error::Error>> = match command.to_str()? {
        LAUNCH => launch(&arguments).map_err(Box::from),
        #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
        system::CONFINE => system::confine(&arguments),
        ESCAPE => {
            print!("{}", escape::breach(arguments.first()?.as_ref()).unwrap_or(HELD));
            Ok(())
        }
        _ => return None,
    };
    if let Err(error) = result {
        eprintln!("{}{error}", system::FAILURE);
        return Some(ExitCode::FAILURE);
    }
    Some(ExitCode::SUCCESS)
}

/// Windows has none of them.
#[cfg(windows)]
pub fn run() -> Option<ExitCode> {
    None
}
