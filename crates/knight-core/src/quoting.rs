//! A user's text in a message: in quotes, cut short, with control characters escaped.

/// Quotes any text.
pub fn quote(text: &str) -> String {
    if is_binary(text) { describe(text) } else { format!("{:?}", shorten(text, 40)) }
}

/// Quotes a token, with the likely cause if it looks like a whole file's fault.
pub fn describe(token: &str) -> String {
    if token.is_empty() {
        "the end of the input".to_string()
    } else if is_binary(token) {
        let start: String = token.chars().take(8).collect();
        format!("{start:?} (binary data, or text that is not UTF-8)")
    } else if token.contains([',', ';', '"']) {
        format!("{token:?} (commas, semicolons and quotes are not separators)")
    } else {
        format!("{token:?}")
    }
}

/// Cuts `text` after `longest` characters, and marks the cut.
pub fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

fn is_binary(text: &str) -> bool {
    text.contains(['\0', char::REPLACEMENT_CHARACTER])
}
