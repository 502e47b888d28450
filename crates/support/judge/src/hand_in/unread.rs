//! The files that are not built. While one of them may hold the solution, no mark may fail it.

use super::item::{Item, folder_for, how_to_unpack};
use super::listing::Listing;
use crate::clues::is_program;
use crate::language::{Language, is_code};
use crate::source::{SourceFile, has_extension};
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::MB;
use itertools::Itertools;

/// A longer text is data.
const LONGEST_TEXT: u64 = MB;
const LONGEST_DOCUMENT: u64 = 64 * MB;
/// Notebooks, and the languages that are not built here.
const OTHER_CODE: [&str; 13] =
    ["ipynb", "cs", "dart", "hs", "kts", "lua", "pas", "php", "pl", "rb", "scala", "swift", "ts"];
/// These are zips, with their text in XML.
const DOCUMENTS: [&str; 3] = ["docx", "hwpx", "odt"];

/// Why the `listing` has no source file, and what to do.
pub fn no_source(Listing { files, left_out, .. }: &Listing) -> Stop {
    let names = files.iter().map(|item| &item.seen).chain(left_out).collect_vec();
    let cause =
        if names.is_empty() { "no files".into() } else { format!("only {}", listed(names)) };
    let advice = files.iter().find_map(remedy);
    Stop::unclear(cause, advice.unwrap_or(format!("ask for a source file ({})", Language::known())))
}

/// The first file that may hold other code than what was `read`.
pub fn hidden_code(listing: &Listing, read: &[SourceFile]) -> Result<(), Stop> {
    let unbuilt = listing.files.iter().filter(|it| !is_code(&it.name) && !listing.has_unpacked(it));
    for item in unbuilt.chain(listing.unsure.iter().filter(|it| is_code(&it.name))) {
        if may_hold_code(item, read)? {
            let cause =
                format!("{} may hold the solution, but was not judged", listed([&item.seen]));
            let advice =
                remedy(item).unwrap_or("put the solution's source files in its place".into());
            return Err(Stop::unclear(cause, advice + ", or take it out"));
        }
    }
    Ok(())
}

fn may_hold_code(item: &Item, read: &[SourceFile]) -> Result<bool, Stop> {
    if folder_for(&item.name).is_some() || has_extension(&item.name, &OTHER_CODE) {
        return Ok(true);
    }
    let text = if has_extension(&item.name, &DOCUMENTS) {
        let parts = item.unzip(LONGEST_DOCUMENT).unwrap_or_default();
        let part =
            parts.iter().filter(|it| has_extension(&it.name, &["xml"])).max_by_key(|it| it.size());
        let bytes = part.map(|it| it.read(LONGEST_DOCUMENT)).transpose()?.unwrap_or_default();
        without_tags(&String::from_utf8_lossy(&bytes))
    } else if item.size() <= LONGEST_TEXT {
        encoding_rs::UTF_8.decode(&item.read(LONGEST_TEXT)?).0.into_owned()
    } else {
        return Ok(false);
    };
    let text = if has_extension(&item.name, &["html", "htm"]) { without_tags(&text) } else { text };
    let is_known = |file: &SourceFile| {
        is_code(&file.name) && file.text().split_whitespace().eq(text.split_whitespace())
    };
    let is_named_as_code =
        is_code(&item.name.with_extension("")) && has_extension(&item.name, &["txt"]);
    Ok(!text.contains('\0')
        && (is_named_as_code || is_program(&text))
        && !read.iter().any(is_known))
}

/// The text of a page. A paragraph or a line break ends a line.
fn without_tags(page: &str) -> String {
    let parts = page.split('<').map(|part| part.split_once('>').unwrap_or(("", part)));
    let ends_line = |tag: &str| tag.ends_with('p') || tag.starts_with("br") || tag == "/div";
    parts.flat_map(|(tag, text)| [if ends_line(tag) { "\n" } else { "" }, text]).collect()
}

/// How to get source files out of an `item`, if it is of a kind that may have some.
fn remedy(Item { name, seen, .. }: &Item) -> Option<String> {
    let (shown, stem) = (listed([seen]), seen.with_extension(""));
    if folder_for(name).is_some() {
        Some(how_to_unpack(seen))
    } else if has_extension(name, &["ipynb"]) {
        Some(format!("export {shown} as a .py file"))
    } else if has_extension(name, &["txt"]) && is_code(&stem) {
        Some(format!("rename {shown} to {}", listed([stem])))
    } else if has_extension(name, &["txt", "html", "htm"]) || has_extension(name, &DOCUMENTS) {
        Some(format!(
            "if {shown} holds the program, save that under this name with its language's extension"
        ))
    } else {
        None
    }
}
