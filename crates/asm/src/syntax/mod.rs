//! Parses text into the [`Tree`], each line once.
//!
//! Each file here uses only those before it: `cursor`, `string`, `expression`, `item`, `directive`,
//! `instruction`, `line`.

mod balance;
mod cursor;
mod directive;
mod expression;
mod instruction;
mod item;
mod line;
mod string;

pub(crate) use balance::meant_as_else;
pub(crate) use cursor::{is_name, is_word_byte};
pub(crate) use directive::{is_directive, names as directive_names};

use cursor::Cursor;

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
    let mut at_signs = memchr::memchr_iter(b'@', &text).map(|at| base + at as u32);
    let mut at_sign = at_signs.next().unwrap_or(u32::MAX);
    let mut cursor = Cursor::new(&text, base, settings.strict);
    while !cursor.rest.is_empty() && tree.lines.len() <= limits::LINES {
        let margin = cursor.position();
        if cursor.at_end() && !settings.keep_comments {
            cursor.next_line();
            continue;
        }
        let (start, is_indented) = (cursor.rest, cursor.position() > margin);
        let mut line = line::parse(&mut cursor, tree, is_indented);
        cursor.next_line();
        if at_sign < cursor.position() {
            line.statement = template(tree, line, code(start));
            let later = at_signs.find(|&at| at >= cursor.position());
            at_sign = later.unwrap_or(u32::MAX);
        }
        tree.lines.push(line);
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
    let mut cursor = Cursor::new(text, base, settings.strict);
    cursor.skip_space();
    let is_indented = cursor.position() > base;
    line::parse(&mut cursor, tree, is_indented)
}
