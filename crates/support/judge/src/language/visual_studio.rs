//! Hints for C and C++ that only Visual Studio builds.

use super::messages::error_lines;

pub const INT_MAIN: &str = "Write int main in place of void main, and end it with return 0";
/// Each name that only Visual Studio knows, and what to do about it.
const NAMES: [(&str, &str); 14] = [
    ("scanf_s", "Write scanf instead"),
    ("sscanf_s", "Write sscanf instead"),
    ("printf_s", "Write printf instead"),
    ("gets_s", "Write fgets instead"),
    ("strcpy_s", "Write strcpy instead"),
    ("fopen_s", "Read standard input instead"),
    ("freopen_s", "Read standard input instead"),
    ("__int64", "Write long long instead"),
    ("stdafx.h", "Include the standard headers instead, such as <stdio.h>"),
    ("pch.h", "Include the standard headers instead, such as <stdio.h>"),
    ("sdkddkver.h", "Include the standard headers instead, such as <stdio.h>"),
    ("tchar.h", "Remove it, and write main instead of _tmain"),
    ("conio.h", "Remove it, and write getchar from <stdio.h> instead of getch"),
    ("windows.h", "Remove it, and use only the standard library"),
];

/// What to write instead, if an error is about `void main` or about one of those names.
pub fn hint(messages: &str) -> Option<String> {
    if error_lines(messages).any(|line| line.contains("main") && line.contains("must return")) {
        return Some(INT_MAIN.into());
    }
    // A compiler may suggest such a name for a mistyped one.
    let errors = error_lines(messages).map(|it| it.split("did you mean").next().unwrap_or(it));
    let is_apart = |c: char| !c.is_alphanumeric() && !"_.".contains(c);
    errors.flat_map(|line| line.split(is_apart)).find_map(hint_for_word)
}

fn hint_for_word(word: &str) -> Option<String> {
    // On macOS, the linker puts `_` before a name.
    let is = |name: &str| word.eq_ignore_ascii_case(name) || word.strip_prefix('_') == Some(name);
    let (name, remedy) = NAMES.iter().find(|(name, _)| is(name))?;
    Some(format!("{name} is from Visual Studio, and a judge does not have it. {remedy}"))
}
