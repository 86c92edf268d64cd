//! Parses text into the [`Tree`], each line once.
//!
//! The grammar is written with nom. Each file here uses only those before it: `token`, `grammar`,
//! `string`, `expression`, `item`, `directive`, `instruction`, `line`.

mod balance;
mod directive;
mod expression;
mod grammar;
mod instruction;
mod item;
mod line;
mod string;
mod token;

pub(crate) use balance::meant_as_else;
pub(crate) use directive::{is_directive, names as directive_names};
pub(crate) use token::{is_name, is_word_byte};

use crate::limits;
use crate::model::findings::Finding;
use crate::model::texts::{Span, code, text_arguments};
use crate::model::tree::{Line, Slice, Statement, Tree};

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// Extensions are faults.
    pub strict: bool,
    /// Lines without a statement are kept, for the listing or for strict mode to read.
    pub keep_comments: bool,
}

/// Parses a file, and gives its place in the tree's lines. It stops at the limit on lines.
pub(crate) fn add_file(
    tree: &mut Tree,
    name: &str,
    text: Vec<u8>,
    settings: Settings,
    findings: &mut Vec<Finding>,
) -> Slice {
    let first = tree.lines.len();
    let base = tree.texts.next_base();
    // Estimates that avoid reallocation. Memory that is never written costs nothing.
    tree.lines.reserve(text.len() / 8);
    tree.terms.reserve(text.len() / 8);
    tree.names.reserve((base as usize + text.len()) / 64);
    let has_at_sign = memchr::memchr(b'@', &text).is_some();
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', &text).chain([text.len()]) {
        if start == text.len() || tree.lines.len() > limits::LINES {
            break;
        }
        let source = &text[std::mem::replace(&mut start, end + 1)..end];
        if settings.keep_comments || token::end(source).is_err() {
            let mut line = line::parse(tree, source, base + end as u32, settings.strict);
            if has_at_sign && source.contains(&b'@') {
                line.statement = template(tree, line, code(source.trim_ascii_start()));
            }
            tree.lines.push(line);
        }
    }
    tree.texts.add(name, text);
    balance::check(tree, first, findings);
    Slice::new(first, tree.lines.len())
}

/// The line's statement, as a template if its `code` has an `@1`.
#[cold]
fn template(tree: &mut Tree, line: Line, code: &[u8]) -> Statement {
    if text_arguments(code).next().is_none() {
        return line.statement;
    }
    let text = Span::new(line.position, code.len());
    tree.templates.push((line.statement, text));
    Statement::Template(line.directive(), tree.templates.len() as u32 - 1)
}

/// Parses a line that text arguments built from the statement at `origin`.
pub(crate) fn add_pasted(tree: &mut Tree, text: &[u8], origin: u32, settings: Settings) -> Line {
    let base = tree.texts.add_pasted(text, origin);
    line::parse(tree, text, base + text.len() as u32, settings.strict)
}
