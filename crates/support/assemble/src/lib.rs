//! One source file for a judge, made at build time from the files that the binary runs.
//!
//! It holds the items that `main` reaches, by name. What it cannot handle is a build error. With
//! `pub` gone, rustc reports anything that was kept in vain.

mod source;

use itertools::Itertools;
use quote::ToTokens;
use source::{Part, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs, io};
use syn::{Item, UseTree};

/// What every submission ends with. It calls the solution's `run`.
const MAIN: &str = include_str!("entry.rs");
/// What the core's types derive, at most. The last two are only for a `HashSet`.
const DERIVED: [&str; 5] = ["Clone", "Copy", "PartialEq", "Eq", "Hash"];

/// Writes `$OUT_DIR/NAME.rs` from these `modules` of `src/solution`. For a build script.
pub fn write(name: &str, modules: &[&str]) -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/solution");
    let read = |module: &&str| fs::read_to_string(format!("src/solution/{module}.rs"));
    let source = assemble(&modules.iter().map(read).collect::<io::Result<Vec<_>>>()?);
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join(format!("{name}.rs")), source.map_err(io::Error::other)?)
}

fn assemble(solution: &[String]) -> syn::Result<String> {
    let derived = if solution.concat().contains("HashSet") { &DERIVED } else { &DERIVED[..3] };
    let helpers = knight_core::SOURCES.into_iter().chain([MAIN]).map(|text| (text, true));
    let (mut ideas, mut imports, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (text, is_helper) in solution.iter().map(|text| (text.as_str(), false)).chain(helpers) {
        let (file, derived) = (syn::parse_file(text)?, is_helper.then_some(derived));
        let source = Source { text, derived };
        if !is_helper && !file.attrs.is_empty() {
            ideas.push(
                file.attrs
                    .iter()
                    .map(|line| source.first_line(line).replace("//!", "//"))
                    .join("\n"),
            );
        }
        let first = parts.len();
        for item in &file.items {
            parts.extend(source.parts(item)?);
        }
        for item in &file.items {
            let Item::Use(import) = item else { continue };
            for (module, name) in paths(&import.tree, "") {
                // Only the names that items have themselves can be followed.
                if name.contains([' ', '*']) {
                    return Err(source.refusal(import));
                }
                // A trait may be imported only for its methods, and then is never named.
                let is_named = parts[first..].iter().any(|part| part.mentions.contains(&name));
                imports.extend(module.starts_with("std").then_some((module, name, is_named)));
            }
        }
    }

    let mut used = BTreeSet::from(["main".to_string()]);
    let mut kept = vec![false; parts.len()];
    while let Some(index) = (0..parts.len()).find(|&i| !kept[i] && used.contains(&parts[i].name)) {
        kept[index] = true;
        used.extend(parts[index].mentions.iter().cloned());
    }
    let parts = parts.iter().zip(kept).filter(|&(_, is_kept)| is_kept).map(|(part, _)| part);
    let parts = parts.collect_vec();
    if let Some(twin) = parts.iter().duplicates_by(|part| (&part.block, &part.name)).next() {
        let message = format!("a submission cannot hold two items named {}", twin.name);
        return Err(syn::Error::new(proc_macro2::Span::call_site(), message));
    }
    let imports =
        imports.into_iter().filter(|(_, name, is_named)| !is_named || used.contains(name));
    let imports = merge(imports.map(|(module, name, _)| (module, name)).collect());
    Ok([ideas.join("\n//\n"), imports].into_iter().chain(join_blocks(parts)).join("\n\n") + "\n")
}

/// The parts in order, with all of a type's methods in the place of its first.
fn join_blocks(parts: Vec<&Part>) -> Vec<String> {
    let firsts = parts.iter().unique_by(|part| part.block.as_ref().unwrap_or(&part.name));
    let text = |first: &&Part| match &first.block {
        Some(block) => {
            let methods = parts.iter().filter(|part| part.block == first.block);
            format!("{block}\n{}\n}}", methods.map(|method| &method.text).join("\n\n"))
        }
        None => first.text.clone(),
    };
    firsts.map(text).collect()
}

/// One `use` for each module.
fn merge(imports: BTreeSet<(String, String)>) -> String {
    let mut modules = BTreeMap::<String, Vec<&str>>::new();
    for (module, name) in &imports {
        let (module, name) = if module == "std" {
            (format!("std::{name}"), "self")
        } else {
            (module.clone(), name.as_str())
        };
        modules.entry(module).or_default().push(name);
    }
    let line = |(module, names): (String, Vec<&str>)| match names[..] {
        ["self"] => format!("use {module};"),
        [name] => format!("use {module}::{name};"),
        _ => format!("use {module}::{{{}}};", names.join(", ")),
    };
    modules.into_iter().map(line).join("\n")
}

/// Each name that `tree` imports, with its module.
fn paths(tree: &UseTree, module: &str) -> Vec<(String, String)> {
    match tree {
        UseTree::Path(path) => {
            paths(&path.tree, format!("{module}::{}", path.ident).trim_start_matches(':'))
        }
        UseTree::Group(group) => group.items.iter().flat_map(|tree| paths(tree, module)).collect(),
        UseTree::Name(name) if name.ident == "self" => module
            .rsplit_once("::")
            .map(|(parent, name)| (parent.into(), name.into()))
            .into_iter()
            .collect(),
        name => vec![(module.to_string(), name.to_token_stream().to_string())],
    }
}

#[cfg(test)]
mod tests;
