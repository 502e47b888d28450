//! What must hold for any input. `scripts/fuzz` drives this, and the tests replay samples.

use crate::checker::{self, Ruling};
use crate::solution;
use knight_core::scanner::LONGEST_WORD;
use knight_core::words::{Words, is_blank};

/// Given an input and an output, separated by `=`, the checker comes to a verdict in one line. It
/// also accepts whatever the solution makes of that input.
pub fn checker(data: &[u8]) {
    let mut parts = data.splitn(2, |&byte| byte == b'=');
    let (input, output) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let message =
        checker::check(input, output, None).map_or_else(|e| e.to_string(), |v| v.to_string());
    assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");

    let (text, mut ours) = (String::from_utf8_lossy(input), Vec::new());
    // The solution's plain reader has no limit on a number's length, but the checker has one.
    if text.split(is_blank).any(|word| word.len() > LONGEST_WORD) {
        return;
    }
    if solution::run(&mut Words(&text), &mut ours).is_ok() {
        let verdict = checker::check(input, &ours[..], Some(&ours[..]));
        assert!(matches!(verdict, Ok(Ruling::Right { .. })), "{verdict:?}");
    }
}
