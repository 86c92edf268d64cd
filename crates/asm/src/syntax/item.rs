//! Parses the items of lists, which may be strings, values or either.

use super::cursor::{Cursor, Input, Parsed, after, at_end};
use super::expression::{self, expression};
use super::string::{character, petscii_byte, quoted, string};
use crate::model::fault::Mistake;
use crate::model::tree::{Atom, Expression, Item, Slice, Tree};

pub(super) type ItemParser = fn(&mut Cursor<'_>, &mut Tree) -> Parsed<Item>;

/// Adds one item to the tree.
pub(super) fn one(cursor: &mut Cursor<'_>, tree: &mut Tree, parse: ItemParser) -> Parsed<()> {
    cursor.skip_space();
    let item = parse(cursor, tree)?;
    tree.items.push(item);
    Ok(())
}

/// Adds an item after each comma that follows, up to `most`.
pub(super) fn more(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    most: usize,
    parse: ItemParser,
) -> Parsed<()> {
    for _ in 0..most {
        if !cursor.eat(b',') {
            break;
        }
        one(cursor, tree, parse)?;
    }
    Ok(())
}

pub(super) fn of_value(value: Expression) -> Item {
    Item {
        value: Some(value),
        text: None,
    }
}

/// The tree's bytes from `start` on.
fn of_text(tree: &Tree, start: usize) -> Item {
    Item {
        value: None,
        text: Some(Slice::new(start, tree.bytes.len())),
    }
}

/// Whether a string comes next that is a whole item, and so not the start of an expression.
fn is_lone_string(input: Input<'_>) -> bool {
    quoted(input).is_some_and(|(_, rest)| ends_item(rest))
}

fn ends_item(rest: Input<'_>) -> bool {
    at_end(rest) || after(b',', rest).is_some()
}

pub(super) fn value(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    expression(cursor, tree).map(of_value)
}

pub(super) fn name(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    expression::name(cursor, tree, "a name").map(of_value)
}

/// A file name or a message, as it is written.
pub(super) fn plain_string(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    let start = tree.bytes.len();
    tree.bytes.extend_from_slice(string(cursor)?);
    Ok(of_text(tree, start))
}

/// A value in a list that may also hold strings. A string of several characters is no value, so
/// here it lacks a comma after it.
fn value_among_strings(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    let start = cursor.rest;
    if start.starts_with(b"\"") {
        let is_character = character(cursor).is_ok();
        cursor.rest = start;
        if string(cursor)?.len() >= 2 && !is_character {
            return cursor.expected("`,` or the end of the statement");
        }
        cursor.rest = start;
    }
    value(cursor, tree)
}

/// A part of a message: a string as it is written, or a value.
pub(super) fn piece(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    match is_lone_string(cursor.rest) {
        true => plain_string(cursor, tree),
        false => value_among_strings(cursor, tree),
    }
}

/// An item of `.text` and its like: PETSCII, or a value.
pub(super) fn text(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    let (start, first) = (cursor.rest, tree.bytes.len());
    if is_lone_string(start) {
        cursor.advance(1);
        if cursor.rest.starts_with(b"\"") {
            let mistake =
                Mistake::Message("this string is empty", "it needs at least one character");
            return cursor.fail(start, 2, mistake);
        }
        while !cursor.rest.starts_with(b"\"") {
            tree.bytes.push(petscii_byte(cursor)?);
        }
        cursor.advance(1);
        return Ok(of_text(tree, first));
    }
    if start.starts_with(b"'") {
        let byte = character(cursor)?;
        if ends_item(cursor.rest) {
            tree.bytes.push(byte);
            return Ok(of_text(tree, first));
        }
        cursor.rest = start;
    }
    let item = value_among_strings(cursor, tree)?;
    let length = cursor.length_since(start);
    cursor.extension(start, length, "a value in place of a string")?;
    Ok(item)
}

pub(super) fn macro_argument(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Item> {
    let start = cursor.rest;
    if !is_lone_string(start) {
        return value(cursor, tree);
    }
    let (byte, character_end) = (character(cursor).ok(), cursor.position());
    cursor.rest = start;
    let item = plain_string(cursor, tree)?;
    let span = cursor.since(start);
    let byte = byte.filter(|_| character_end == span.end);
    let atom = match start[1].is_ascii() {
        true => Atom::Number,
        false => Atom::HostByte,
    };
    let value = byte.map(|byte| expression::single(tree, atom, byte.into(), span));
    Ok(Item { value, ..item })
}
