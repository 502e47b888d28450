//! The top of a class's folder or zip.

use super::export::{Export, MOODLE_MARK};
use super::item::{Item, is_zip};
use super::listing::{Content, Piece, is_hidden};
use crate::usage::MB;
use itertools::Itertools;
use knight_cli::error::path_error;
use std::path::{Path, PathBuf};
use std::{fs, io};

const LARGEST_ZIP: u64 = 2048 * MB;

/// In Moodle, a student's name may begin with a dot. macOS makes the names with `._`.
fn is_shown(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.contains(MOODLE_MARK) && !name.starts_with("._") || !is_hidden(path)
}

/// The files and folders at the top of a `class`, in name order, without the `others`.
pub fn pieces(class: &Path, others: &[&Path]) -> io::Result<Vec<Piece>> {
    let all = if is_zip(class) && !class.is_dir() { zipped(class)? } else { loose(class, others)? };
    Ok(all.into_iter().sorted_by(|a, b| a.name.cmp(&b.name)).collect())
}

fn loose(class: &Path, others: &[&Path]) -> io::Result<Vec<Piece>> {
    let others = others.iter().filter_map(|path| real(path)).collect_vec();
    let paths = inside(class).map_err(|error| path_error("read", class, &error))?;
    let paths = paths.into_iter().filter(|path| is_shown(path) && !is_among(path, &others));
    Ok(paths.map(|path| Piece::of_path(&path)).collect())
}

fn zipped(class: &Path) -> io::Result<Vec<Piece>> {
    let mut pieces = pieces_of(Item::of_path(class).unzip(LARGEST_ZIP)?);
    // A zip of the class's folder has that folder on top.
    if let [Piece { name, content: Content::Zipped(items), .. }] = &pieces[..] {
        if Export::Moodle.readings(&name.to_string_lossy()).is_empty() {
            pieces = pieces_of(items.clone());
        }
    }
    Ok(pieces)
}

/// The files and folders at the top of a zip, whose `items` are in name order.
fn pieces_of(items: Vec<Item>) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for Item { name, body, .. } in items {
        let mut parts = name.iter();
        let (top, rest) = (PathBuf::from(parts.next().unwrap_or_default()), parts.as_path());
        match pieces.last_mut() {
            _ if !is_shown(&top) => {}
            _ if rest.file_name().is_none() => pieces.push(Piece::new(top, Content::File(body))),
            Some(Piece { name, content: Content::Zipped(inside), .. }) if *name == top => {
                inside.push(Item::new(rest, body))
            }
            _ => pieces.push(Piece::new(top, Content::Zipped(vec![Item::new(rest, body)]))),
        }
    }
    pieces
}

fn inside(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.path()).collect()
}

/// The path without links, of something that may not be there yet.
fn real(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    fs::canonicalize(&path).ok().or_else(|| Some(real(path.parent()?)?.join(path.file_name()?)))
}

/// Whether `path` is one of the `others`, or a folder of only such things.
fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    let Some(path) = real(path) else { return false };
    let holds_no_more = || {
        inside(&path).is_ok_and(|all| all.iter().all(|it| is_hidden(it) || is_among(it, others)))
    };
    others.contains(&path) || others.iter().any(|it| it.starts_with(&path)) && holds_no_more()
}
