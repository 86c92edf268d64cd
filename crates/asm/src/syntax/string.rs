//! Parses strings and characters, and the list items that may be either a string or a value.

use super::fault::{Kind, Parsed, expected, fail};
use super::lexical::{Input, after, at_end, quoted};
use super::line::Parser;
use super::{Atom, Item, Slice};
use crate::petscii;

/// A string that must come next.
fn string(input: Input<'_>) -> Parsed<'_, Input<'_>> {
    match (quoted(input), input) {
        (Some(found), _) => Ok(found),
        (None, [b'"', ..]) => fail(
            input,
            input.len(),
            Kind::Said("this string has no closing quote", ""),
        ),
        (None, _) => expected(input, "a string in double quotes"),
    }
}

/// A string that is a whole item of a list, and so not the start of an expression.
fn lone_string(input: Input<'_>) -> Option<(Input<'_>, Input<'_>)> {
    quoted(input).filter(|(rest, _)| ends_item(rest))
}

fn ends_item(rest: Input<'_>) -> bool {
    at_end(rest) || after(',', rest).is_some()
}

/// One character or `{token}` of a string, as PETSCII.
fn petscii_byte(input: Input<'_>) -> Parsed<'_, u8> {
    match input {
        [b'{', inside @ ..] => match memchr::memchr2(b'}', b'"', inside) {
            Some(length) if inside[length] == b'}' => match petscii::token(&inside[..length]) {
                Some(byte) => Ok((&inside[length + 1..], byte)),
                None => fail(input, length + 2, Kind::UnknownToken),
            },
            _ => fail(
                input,
                1,
                Kind::Said("this `{` has no `}`", "the character itself is `{$7b}`"),
            ),
        },
        [byte, rest @ ..] => Ok((rest, petscii::from_ascii(*byte))),
        [] => expected(input, "a character"),
    }
}

impl Parser<'_> {
    /// `"a"`, `"{clr}"` or `'a'`.
    pub fn character<'a>(&self, input: Input<'a>) -> Parsed<'a, u8> {
        let quote = input[0];
        if quote == b'\'' {
            self.extension(input, 1, "single quotes")?;
        }
        match petscii_byte(&input[1..])? {
            ([close, rest @ ..], byte) if *close == quote => Ok((rest, byte)),
            _ => match memchr::memchr(quote, &input[1..]) {
                Some(length) => fail(
                    input,
                    length + 2,
                    Kind::Said(
                        "a value in quotes must be exactly one character",
                        "a string goes in double quotes after `.text`",
                    ),
                ),
                None => fail(
                    input,
                    input.len(),
                    Kind::Said("this quote is never closed", ""),
                ),
            },
        }
    }

    pub fn value_item<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Item> {
        let (rest, value) = self.expression(input)?;
        let (value, text) = (Some(value), None);
        Ok((rest, Item { value, text }))
    }

    /// A file name or a message, as it is written.
    pub fn plain_string<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Item> {
        let (rest, text) = string(input)?;
        let (value, text) = (None, Some(self.store(text)));
        Ok((rest, Item { value, text }))
    }

    /// An item of `.text` and its like: PETSCII, or a value.
    pub fn text_item<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Item> {
        let start = self.tree.bytes.len();
        let rest = if let Some((rest, text)) = lone_string(input) {
            if text.is_empty() {
                return fail(
                    input,
                    2,
                    Kind::Said("this string is empty", "it needs at least one character"),
                );
            }
            let mut inside = &input[1..];
            while inside.len() > rest.len() + 1 {
                let (next, byte) = petscii_byte(inside)?;
                self.tree.bytes.push(byte);
                inside = next;
            }
            rest
        } else if let [b'\'', ..] = input
            && let (rest, byte) = self.character(input)?
            && ends_item(rest)
        {
            self.tree.bytes.push(byte);
            rest
        } else {
            if let [b'"', ..] = input
                && let (rest, [_, _, ..]) = string(input)?
                && self.character(input).is_err()
            {
                return expected(rest, "`,` or the end of the statement");
            }
            let (rest, item) = self.value_item(input)?;
            self.extension(
                input,
                input.len() - rest.len(),
                "a value in place of a string",
            )?;
            return Ok((rest, item));
        };
        let (value, text) = (None, Some(Slice::new(start, self.tree.bytes.len())));
        Ok((rest, Item { value, text }))
    }

    pub fn macro_argument<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Item> {
        let Some((rest, text)) = lone_string(input) else {
            return self.value_item(input);
        };
        let character = self
            .character(input)
            .ok()
            .filter(|(end, _)| end.len() == rest.len());
        let value = character.map(|(_, byte)| self.single(Atom::Number(byte.into()), input, rest));
        let text = Some(self.store(text));
        Ok((rest, Item { value, text }))
    }
}
