/// Whether `c` separates words. Web pages and editors add spaces that nobody can see.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\x1a')
}
