//! Parsing the command line, and saying in one line what is wrong with it.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Parser};
use itertools::Itertools;
use knight_core::quoting::shorten;

pub fn parse<P: Parser>() -> Result<P, clap::Error> {
    P::try_parse().or_else(|misuse| {
        if !is_negative_number(&misuse) {
            return Err(misuse);
        }
        // Allowing this at once would take a mistyped option for a square.
        let signed = |arg: Arg| {
            if arg.get_action().takes_values() { arg.allow_hyphen_values(true) } else { arg }
        };
        let command = P::command().mut_subcommands(|command| command.mut_args(signed));
        P::from_arg_matches(&command.try_get_matches()?)
    })
}

/// Whether the unknown option is really a value such as `-1,1`.
fn is_negative_number(misuse: &clap::Error) -> bool {
    let option = misuse.get(ContextKind::InvalidArg).map(ToString::to_string);
    misuse.kind() == ErrorKind::UnknownArgument
        && option.is_some_and(|option| option.parse::<i8>().is_ok())
}

/// clap's complaint without the usage block. It echoes arguments, so it is made safe too.
pub fn one_line(mut misuse: clap::Error) -> String {
    // These tips say how to pass an option as a file name, which nobody wants.
    misuse.remove(ContextKind::Suggested);
    let usage = misuse.remove(ContextKind::Usage).map(|usage| usage.to_string());
    let stray = misuse.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let lacks_dashes = !stray.starts_with('-') && usage.is_some_and(|usage| usage.contains("-- <"));
    let text = match (misuse.kind(), misuse.get(ContextKind::InvalidSubcommand)) {
        // A mistyped command passes for FILE, and clap then calls the next word a subcommand.
        (ErrorKind::ArgumentConflict, Some(word)) => {
            format!("unexpected argument '{word}': give one FILE, or begin with a command")
        }
        (ErrorKind::UnknownArgument, _) if lacks_dashes => {
            format!("unexpected argument '{stray}': put -- before your command")
        }
        _ => misuse.to_string().replace("\n\n  tip:", ";").replace("\n  tip:", ";"),
    };
    let complaint = text
        .trim_start_matches("error: ")
        .lines()
        .take_while(|line| !line.starts_with("For more"))
        .flat_map(str::split_whitespace)
        .map(|word| shorten(word, 40).escape_debug().to_string().replace("\\'", "'"))
        .join(" ");
    format!("{} (see --help)", shorten(&complaint, 300))
}
