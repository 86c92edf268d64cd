//! The words and signs that lines are made of, read with nom.
//!
//! These only say whether a thing comes next. What is wrong if it does not is for their callers to
//! say, so a failed try costs nothing.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::{Operator, Part};

pub(super) type Input<'a> = &'a [u8];
/// What is left of the line, and what was read.
pub(super) type Found<'a, T> = Option<(Input<'a>, T)>;

#[inline(always)]
fn read<'a, T>(
    input: Input<'a>,
    mut parser: impl Parser<Input<'a>, Output = T, Error = ()>,
) -> Found<'a, T> {
    parser.parse(input).ok()
}

#[inline]
fn is_word_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

#[inline]
fn space(input: Input<'_>) -> IResult<Input<'_>, Input<'_>, ()> {
    take_while(|byte: u8| byte.is_ascii_whitespace())(input)
}

/// Letters, digits and `_`.
#[inline]
pub(super) fn alphanumerics(input: Input<'_>) -> Found<'_, Input<'_>> {
    read(input, take_while1(is_word_byte))
}

/// Letters, digits and `_`, not starting with a digit.
#[inline]
pub(super) fn word(input: Input<'_>) -> Found<'_, Input<'_>> {
    read(
        input,
        verify(take_while1(is_word_byte), |word: &[u8]| {
            !word[0].is_ascii_digit()
        }),
    )
}

/// What follows `wanted`, if that comes next after any space.
#[inline]
pub(super) fn after(wanted: char, input: Input<'_>) -> Option<Input<'_>> {
    Some(read(input, preceded(space, char(wanted)))?.0)
}

/// Whether only space and a comment are left.
#[inline]
pub(super) fn at_end(input: Input<'_>) -> bool {
    matches!(input.trim_ascii_start(), [] | [b';', ..])
}

/// What stands between double quotes.
pub(super) fn quoted(input: Input<'_>) -> Found<'_, Input<'_>> {
    read(
        input,
        delimited(char('"'), take_till(|byte| byte == b'"'), char('"')),
    )
}

/// `<` or `>`, at the start of an expression.
#[inline]
pub(super) fn part(input: Input<'_>) -> Found<'_, Part> {
    read(
        input,
        alt((value(Part::Low, char('<')), value(Part::High, char('>')))),
    )
}

#[inline]
pub(super) fn turbo_operator(input: Input<'_>) -> Found<'_, Operator> {
    let operators = (
        value(Operator::Add, char('+')),
        value(Operator::Subtract, char('-')),
        value(Operator::Multiply, char('*')),
        value(Operator::Divide, char('/')),
        value(Operator::And, char('&')),
        value(Operator::Or, char('.')),
        value(Operator::Xor, char(':')),
    );
    read(input, alt(operators))
}

/// The operators that are extensions.
pub(super) fn added_operator(input: Input<'_>) -> Found<'_, Operator> {
    let operators = (
        value(Operator::ShiftLeft, tag("<<")),
        value(Operator::ShiftRight, tag(">>")),
        value(Operator::Equal, tag("==")),
        value(Operator::NotEqual, tag("!=")),
        value(Operator::LessOrEqual, tag("<=")),
        value(Operator::GreaterOrEqual, tag(">=")),
        value(Operator::Less, char('<')),
        value(Operator::Greater, char('>')),
    );
    read(input, alt(operators))
}
