//! One file, cut into parts. They are cut from its text, which keeps their layout and comments.

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Attribute, Error, Fields, ImplItem, Item, Result};

/// A type, a constant, a function or a method.
pub struct Part {
    /// How it is mentioned: `Board` or `solve`, and `.area` for a method.
    pub name: String,
    /// For a method, the first line of its `impl` block.
    pub block: Option<String>,
    pub text: String,
    pub mentions: BTreeSet<String>,
}

pub struct Source<'a> {
    pub text: &'a str,
    /// For a file of the core, the traits that a submission needs its types to derive.
    pub derived: Option<&'a [&'a str]>,
}

impl Source<'_> {
    /// The parts of `item`. One of a kind that cannot be told by its name is an error.
    pub fn parts(&self, item: &Item) -> Result<Vec<Part>> {
        let (name, attributes, fields) = match item {
            Item::Const(item) => (&item.ident, &item.attrs, &Fields::Unit),
            Item::Enum(item) => (&item.ident, &item.attrs, &Fields::Unit),
            Item::Fn(item) => (&item.sig.ident, &item.attrs, &Fields::Unit),
            Item::Struct(item) => (&item.ident, &item.attrs, &item.fields),
            Item::Impl(block) if block.trait_.is_none() && block.attrs.is_empty() => {
                let first_line = self.first_line(&block.impl_token);
                return block.items.iter().map(|item| self.method(item, first_line)).collect();
            }
            Item::Use(_) => return Ok(Vec::new()),
            Item::Mod(module) if module.content.is_none() => return Ok(Vec::new()),
            _ => return Err(self.refusal(item)),
        };
        Ok(vec![self.part(name.to_string(), item, attributes, fields)?])
    }

    pub fn first_line(&self, node: &impl Spanned) -> &str {
        self.text.lines().nth(node.span().start().line - 1).unwrap_or_default()
    }

    pub fn refusal(&self, node: &impl Spanned) -> Error {
        let (line, text) = (node.span().start().line, self.first_line(node).trim());
        Error::new(node.span(), format!("a submission cannot hold line {line}: {text}"))
    }

    fn method(&self, item: &ImplItem, block: &str) -> Result<Part> {
        let ImplItem::Fn(method) = item else { return Err(self.refusal(item)) };
        let part =
            self.part(format!(".{}", method.sig.ident), method, &method.attrs, &Fields::Unit);
        Ok(Part { block: Some(block.to_owned()), ..part? })
    }

    /// An item without what only a library needs: `pub`, `#[inline]`, and the details of docs.
    fn part(
        &self,
        name: String,
        item: &impl ToTokens,
        attributes: &[Attribute],
        fields: &Fields,
    ) -> Result<Part> {
        let (mut lines, mut is_summary) = (Vec::new(), true);
        for attribute in attributes {
            let (line, is) = (self.first_line(attribute), |name| attribute.path().is_ident(name));
            is_summary &= line.trim() != "///";
            match self.derived {
                _ if line.trim() != &self.text[attribute.span().byte_range()] => {
                    return Err(self.refusal(attribute));
                }
                _ if is("doc") => lines.extend(is_summary.then(|| line.to_owned())),
                _ if is("inline") => {}
                Some(derived) if is("derive") => {
                    let traits = mentions(attribute.to_token_stream());
                    let mut kept = derived.iter().filter(|&&name| traits.contains(name));
                    lines.push(format!("#[derive({})]", kept.join(", ")));
                }
                None if is("derive") => lines.push(line.to_owned()),
                _ => return Err(self.refusal(attribute)),
            }
        }
        let field_docs = fields.iter().filter(|_| self.derived.is_some()).flat_map(|f| &f.attrs);
        let left_out = attributes.iter().chain(field_docs).map(|it| it.span().start().line);
        let left_out = left_out.collect_vec();
        let mut text = self.text.to_owned();
        for public in visibilities(item.to_token_stream()).into_iter().rev() {
            text.replace_range(public, "");
        }
        let numbers = item.span().start().line..=item.span().end().line;
        let kept = (1..).zip(text.lines());
        let kept = kept.filter(|(n, _)| numbers.contains(n) && !left_out.contains(n));
        lines.extend(kept.map(|(_, line)| line.to_owned()));
        let mentions = mentions(item.to_token_stream());
        Ok(Part { name, block: None, text: lines.join("\n"), mentions })
    }
}

/// Where `tokens` have `pub` or `pub(crate)`, with the space after it, in order.
fn visibilities(tokens: TokenStream) -> Vec<Range<usize>> {
    let tokens = tokens.into_iter().collect_vec();
    let ranges = tokens.iter().enumerate().flat_map(|(index, token)| match token {
        TokenTree::Group(group) => visibilities(group.stream()),
        TokenTree::Ident(word) if word == "pub" => {
            let Range { start, end } = word.span().byte_range();
            let scope = tokens.get(index + 1).map(|next| next.span().byte_range());
            let end = scope.filter(|scope| scope.start == end).map_or(end, |scope| scope.end);
            Vec::from_iter(Some(start..end + 1))
        }
        _ => Vec::new(),
    });
    ranges.collect()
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
