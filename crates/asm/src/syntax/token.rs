//! The words and signs that lines are made of. These rules keep no state and report no fault.

use nom::branch::alt;
use nom::bytes::complete::{take, take_till, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{eof, not, peek, recognize, verify};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::opcodes::Operation;

/// What is left of a line.
pub(super) type Input<'a> = &'a [u8];

/// An `Error` means that the rule does not apply. A `Failure` means that the line is wrong, and
/// the `Grammar` holds why.
pub(super) type Parsed<'a, T = Input<'a>> = IResult<Input<'a>, T, ()>;

pub(super) trait Rule<'a, T>: Parser<Input<'a>, Output = T, Error = ()> {}

impl<'a, T, P: Parser<Input<'a>, Output = T, Error = ()>> Rule<'a, T> for P {}

/// Whether a rule applies at the start of `input`.
#[inline(always)]
pub(super) fn sees<'a, T>(mut rule: impl Rule<'a, T>, input: Input<'a>) -> bool {
    rule.parse(input).is_ok()
}

/// `map`, for a function with an effect: nom skips that of a `map` whose result is not used.
pub(super) fn act<'a, T, U>(
    mut rule: impl Rule<'a, T>,
    effect: impl Fn(T) -> U,
) -> impl Rule<'a, U> {
    move |input| rule.parse(input).map(|(rest, found)| (rest, effect(found)))
}

pub(crate) fn is_word_byte(byte: u8) -> bool {
    const IS_WORD_BYTE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    IS_WORD_BYTE[usize::from(byte)]
}

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\x0c')
}

#[inline(always)]
pub(super) fn space(input: Input) -> Parsed {
    take_while(is_space)(input)
}

pub(super) fn spaced<'a, T>(rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    preceded(space, rule)
}

/// One character, after any space.
pub(super) fn sign<'a>(wanted: char) -> impl Rule<'a, char> {
    spaced(char(wanted))
}

/// Only space and a comment are left.
#[inline(always)]
pub(super) fn end(input: Input) -> Parsed {
    spaced(alt((eof, peek(recognize(char(';')))))).parse(input)
}

/// Letters, digits and `_`, of which the first is no digit.
#[inline(always)]
pub(super) fn word(input: Input) -> Parsed {
    verify(take_while1(is_word_byte), |word: Input| {
        !word[0].is_ascii_digit()
    })
    .parse(input)
}

#[inline(always)]
pub(super) fn mnemonic(input: Input<'_>) -> Parsed<'_, &'static Operation> {
    let (rest, letters) = terminated(take(3usize), not(take_while1(is_word_byte))).parse(input)?;
    Ok((rest, Operation::find(letters).ok_or(nom::Err::Error(()))?))
}

/// A mnemonic of Turbo Assembler's, which cannot be a name.
pub(super) fn reserved(input: Input<'_>) -> Parsed<'_, &'static Operation> {
    verify(mnemonic, |operation: &Operation| !operation.is_alias).parse(input)
}

/// What stands between double quotes.
pub(super) fn quoted(input: Input) -> Parsed {
    delimited(char('"'), take_till(|byte| byte == b'"'), char('"')).parse(input)
}

/// A row of `+` or of `-` that stands for an anonymous label. Only the end of an expression may
/// follow, since `-+1` and `--1` have other readings.
pub(super) fn anonymous(input: Input) -> Parsed {
    let row = |sign| take_while1(move |byte| byte == sign);
    let ending = alt((end, recognize(sign(',')), recognize(sign(')'))));
    terminated(alt((row(b'+'), row(b'-'))), peek(ending)).parse(input)
}

/// Whether a source could define this name.
pub(crate) fn is_name(text: &[u8]) -> bool {
    sees((not(reserved), word, eof), text)
}
