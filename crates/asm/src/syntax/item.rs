//! The items of lists, which may be strings, values or either.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{not, peek, recognize};
use nom::multi::{fold_many_m_n, many1_count};
use nom::sequence::{delimited, preceded, terminated};

use super::expression::{self, expression};
use super::grammar::Grammar;
use super::string::{character, petscii_byte, string};
use super::token::{Input, Parsed, Rule, act, end, quoted, sees, sign, spaced};
use crate::model::fault::Mistake;
use crate::model::tree::{Expression, Item, Slice};

const EMPTY: Mistake = Mistake::Message("this string is empty", "it needs at least one character");

pub(super) type ItemRule = for<'a> fn(&Grammar, Input<'a>) -> Parsed<'a, Item>;

/// Adds one item to the tree.
pub(super) fn one<'a>(g: &Grammar, item: ItemRule) -> impl Rule<'a, ()> {
    act(spaced(move |input| item(g, input)), |item| {
        g.tree().items.push(item)
    })
}

/// Adds an item after each comma that follows, up to `most`.
pub(super) fn more<'a>(g: &Grammar, most: usize, item: ItemRule) -> impl Rule<'a, ()> {
    fold_many_m_n(
        0,
        most,
        preceded(sign(','), one(g, item)),
        || (),
        |(), ()| (),
    )
}

pub(super) fn of_value(value: Expression) -> Item {
    Item {
        value: Some(value),
        text: None,
    }
}

/// An item of the bytes that a rule adds to the tree.
fn of_bytes<'a, T>(g: &Grammar, mut rule: impl Rule<'a, T>) -> impl Rule<'a, Item> {
    move |input| {
        let first = g.tree().bytes.len();
        let (rest, _) = rule.parse(input)?;
        let text = Some(Slice::new(first, g.tree().bytes.len()));
        Ok((rest, Item { value: None, text }))
    }
}

fn end_of_item(input: Input) -> Parsed {
    peek(alt((end, recognize(sign(','))))).parse(input)
}

/// A string comes next that is a whole item, and so not the start of an expression.
fn lone_string(input: Input) -> Parsed {
    peek(terminated(quoted, end_of_item)).parse(input)
}

pub(super) fn value<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    expression(g).map(of_value).parse(input)
}

pub(super) fn name<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    expression::name(g, "a name")
        .map(Expression::of_term)
        .map(of_value)
        .parse(input)
}

/// A file name or a message, as it is written.
pub(super) fn plain_string<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    of_bytes(
        g,
        act(string(g), |text| g.tree().bytes.extend_from_slice(text)),
    )
    .parse(input)
}

/// A value in a list that may also hold strings. A string of several characters is no value, so
/// here it lacks a comma after it.
fn value_among_strings<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    if input.starts_with(b"\"") && !sees(character(g), input) {
        let (rest, text) = string(g).parse(input)?;
        if text.len() >= 2 {
            return Err(g.expected(rest, "`,` or the end of the statement"));
        }
    }
    value(g, input)
}

/// A part of a message: a string as it is written, or a value.
pub(super) fn piece<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    let text = preceded(lone_string, |input| plain_string(g, input));
    alt((text, |input| value_among_strings(g, input))).parse(input)
}

/// An item of `.text` and its like: PETSCII, or a value.
pub(super) fn text<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    let add = |byte| g.tree().bytes.push(byte);
    let inside = many1_count(act(preceded(not(char('"')), petscii_byte(g)), add));
    let string = alt((
        g.refuse(EMPTY, tag("\"\"")),
        delimited(char('"'), inside, char('"')),
    ));
    let single = delimited(peek(char('\'')), character(g), end_of_item);
    alt((
        of_bytes(g, preceded(lone_string, string)),
        of_bytes(g, act(single, |(_, byte)| add(byte))),
        g.extension("a value in place of a string", |input| {
            value_among_strings(g, input)
        }),
    ))
    .parse(input)
}

/// A value or a string. A string of one character is both.
pub(super) fn macro_argument<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Item> {
    if !sees(lone_string, input) {
        return value(g, input);
    }
    let (rest, item) = plain_string(g, input)?;
    let found = character(g)
        .parse(input)
        .ok()
        .filter(|(after, _)| after.len() == rest.len());
    let term = found.map(|(_, (atom, byte))| g.add_term(atom, byte.into(), input, rest));
    Ok((
        rest,
        Item {
            value: term.map(Expression::of_term),
            ..item
        },
    ))
}
