//! Strings and characters.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::character::complete::{char, one_of};
use nom::combinator::rest;
use nom::number::complete::u8 as any_byte;
use nom::sequence::delimited;

use super::grammar::Grammar;
use super::token::{Input, Rule, quoted};
use crate::model::fault::Mistake;
use crate::model::tree::Atom;
use crate::petscii;

const OPEN_STRING: Mistake = Mistake::Message("this string has no closing quote", "");
const OPEN_QUOTE: Mistake = Mistake::Message("this quote is never closed", "");
const OPEN_BRACE: Mistake =
    Mistake::Message("this `{` has no `}`", "the character itself is `{$7b}`");
const NOT_ONE: Mistake = Mistake::Message(
    "a value in quotes must be exactly one character",
    "a string goes in double quotes after `.text`",
);

/// A string that must come next, as it is written.
pub(super) fn string<'a>(g: &Grammar) -> impl Rule<'a, Input<'a>> {
    let unclosed = g.refuse(OPEN_STRING, (char('"'), rest));
    g.expect("a string in double quotes", alt((quoted, unclosed)))
}

/// One character or `{token}` of a string, as PETSCII.
pub(super) fn petscii_byte<'a>(g: &Grammar) -> impl Rule<'a, u8> {
    let token = || {
        delimited(
            char('{'),
            take_till(|byte| byte == b'}' || byte == b'"'),
            char('}'),
        )
    };
    alt((
        token().map_opt(petscii::token),
        g.refuse(Mistake::UnknownToken, token()),
        g.refuse(OPEN_BRACE, char('{')),
        g.expect("a character", any_byte.map(petscii::from_ascii)),
    ))
}

/// `"a"`, `"{clr}"` or `'a'`, and the atom that it makes.
pub(super) fn character<'a>(g: &Grammar) -> impl Rule<'a, (Atom, u8)> {
    move |start: Input<'a>| {
        let (inside, quote) =
            alt((char('"'), g.extension("single quotes", char('\'')))).parse(start)?;
        let atom = match inside {
            [0x80..=0xff, ..] => Atom::HostByte,
            _ => Atom::Number,
        };
        let several = (
            char(quote),
            take_till(|byte| byte == quote as u8),
            char(quote),
        );
        alt((
            delimited(char(quote), petscii_byte(g), char(quote)).map(|byte| (atom, byte)),
            g.refuse(NOT_ONE, several),
            g.refuse(OPEN_QUOTE, (one_of("\"'"), rest)),
        ))
        .parse(start)
    }
}
