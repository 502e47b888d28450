//! One source file for a judge, made at build time from the files that the binary runs.
//!
//! It holds the items that `main` reaches, by name. So no two files of a submission may use one
//! name for different things. With `pub` gone, rustc reports anything that was kept in vain.

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs, io};
use syn::spanned::Spanned;
use syn::{Attribute, Fields, ImplItem, Item, UseTree};

/// What every submission ends with. It calls the solution's `run`.
const MAIN: &str = include_str!("entry.rs");
/// What a submission's types derive, at most. The last two are only for a `HashSet`.
const DERIVED: [&str; 5] = ["Clone", "Copy", "PartialEq", "Eq", "Hash"];

/// A type, a constant, a function or a method.
struct Part {
    /// How it is mentioned: `Board` or `solve`, and `.area` for a method.
    name: String,
    /// For a method, the first line of its `impl` block.
    block: Option<String>,
    text: String,
    mentions: BTreeSet<String>,
}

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
        let (file, source) =
            (syn::parse_file(text)?, Source { lines: text.lines().collect(), is_helper, derived });
        if !is_helper && !file.attrs.is_empty() {
            ideas.push(
                file.attrs
                    .iter()
                    .map(|line| source.first_line(line).replace("//!", "//"))
                    .join("\n"),
            );
        }
        let first = parts.len();
        parts.extend(file.items.iter().flat_map(|item| source.parts(item)));
        for item in &file.items {
            let Item::Use(import) = item else { continue };
            for (module, name) in paths(&import.tree, "") {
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
    let imports =
        imports.into_iter().filter(|(_, name, is_named)| !is_named || used.contains(name));
    let imports = merge(imports.map(|(module, name, _)| (module, name)).collect());
    Ok([ideas.join("\n//\n"), imports].into_iter().chain(join_blocks(parts.collect())).join("\n\n")
        + "\n")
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

/// The names in `tokens`. A method that is called, or named by its type, gets a dot.
fn mentions(tokens: TokenStream) -> BTreeSet<String> {
    let tokens = tokens.into_iter().collect_vec();
    let is = |index: usize, mark: char| matches!(tokens.get(index), Some(TokenTree::Punct(found)) if found.as_char() == mark);
    let names = tokens.iter().enumerate().flat_map(|(index, token)| match token {
        TokenTree::Group(group) => mentions(group.stream()),
        TokenTree::Ident(name) => {
            let is_called = matches!(tokens.get(index + 1), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
            let after = |marks: usize, mark: char| {
                (1..=marks).all(|back| is(index.wrapping_sub(back), mark))
            };
            let is_method = after(2, ':') || after(1, '.') && !after(2, '.') && is_called;
            BTreeSet::from([format!("{}{name}", if is_method { "." } else { "" })])
        }
        _ => BTreeSet::new(),
    });
    names.collect()
}

/// A file's lines. Parts are cut from them, which keeps their layout and their comments.
struct Source<'a> {
    lines: Vec<&'a str>,
    is_helper: bool,
    derived: &'a [&'a str],
}

impl Source<'_> {
    fn parts(&self, item: &Item) -> Vec<Part> {
        let (name, attributes, fields) = match item {
            Item::Const(item) => (&item.ident, &item.attrs, &Fields::Unit),
            Item::Fn(item) => (&item.sig.ident, &item.attrs, &Fields::Unit),
            Item::Struct(item) => (&item.ident, &item.attrs, &item.fields),
            Item::Impl(block) => {
                let method = |method: &ImplItem| {
                    let ImplItem::Fn(method) = method else { return None };
                    let part = self.part(
                        format!(".{}", method.sig.ident),
                        method,
                        &method.attrs,
                        &Fields::Unit,
                    );
                    Some(Part {
                        block: Some(self.first_line(&block.impl_token).to_string()),
                        ..part
                    })
                };
                return block.items.iter().filter_map(method).collect();
            }
            _ => return Vec::new(),
        };
        vec![self.part(name.to_string(), item, attributes, fields)]
    }

    fn first_line(&self, node: &impl Spanned) -> &str {
        self.lines[node.span().start().line - 1]
    }

    /// An item without what only a library needs: `pub`, most attributes, and the details of docs.
    fn part(
        &self,
        name: String,
        item: &impl ToTokens,
        attributes: &[Attribute],
        fields: &Fields,
    ) -> Part {
        let is_doc = |attribute: &&Attribute| attribute.path().is_ident("doc");
        let summary = attributes.iter().filter(is_doc).map(|doc| self.first_line(doc));
        let mut lines =
            summary.take_while(|line| line.trim() != "///").map(String::from).collect_vec();
        for derive in attributes.iter().filter(|attribute| attribute.path().is_ident("derive")) {
            let traits = mentions(derive.to_token_stream());
            lines.push(format!(
                "#[derive({})]",
                self.derived.iter().filter(|&&name| traits.contains(name)).join(", ")
            ));
        }
        let field_docs = fields.iter().filter(|_| self.is_helper).flat_map(|field| &field.attrs);
        let left_out = attributes
            .iter()
            .chain(field_docs)
            .map(|attribute| attribute.span().start().line)
            .collect_vec();
        let numbers = (item.span().start().line..=item.span().end().line)
            .filter(|number| !left_out.contains(number));
        lines.extend(numbers.map(|number| self.lines[number - 1].replace("pub ", "")));
        Part {
            name,
            block: None,
            text: lines.join("\n"),
            mentions: mentions(item.to_token_stream()),
        }
    }
}
