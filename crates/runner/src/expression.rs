//! The values that users write outside the source: `buffer+2`, `$d020`, `<table`.
//!
//! Stored test specs depend on this grammar, so it is its own and not the assembler's: an optional
//! `<` or `>` for the low or high byte of the whole, then a sum of products of names and numbers.

use std::ops::RangeInclusive;

use nom::bytes::complete::take_while1;
use nom::character::complete::{multispace0, one_of};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many0;
use nom::sequence::delimited;
use nom::{IResult, Parser};

/// The operators of each level of precedence, the loosest first.
pub(crate) type Levels = &'static [&'static str];
pub(crate) const PRECEDENCE: Levels = &["+-", "*"];
/// How the assembler reads an expression.
pub(crate) const LEFT_TO_RIGHT: Levels = &["+-*"];

/// Why a value or an address could not be worked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    #[error("cannot read `{0}`; write a label or a number, such as `buffer+2` or `$d020`")]
    Malformed(String),
    #[error("the program has no label `{name}`{hint}")]
    UnknownLabel { name: String, hint: String },
    #[error("`{0}` is not an address from $0000 to $ffff")]
    NotAnAddress(String),
    #[error("`{0}` runs backwards; write FIRST..LAST")]
    Backwards(String),
}

type Value = Result<i64, ExpressionError>;

pub(crate) fn address(text: &str, look_up: impl Fn(&str) -> Value) -> Result<u16, ExpressionError> {
    let value = evaluate(text, PRECEDENCE, look_up)?;
    u16::try_from(value).map_err(|_| ExpressionError::NotAnAddress(text.to_owned()))
}

/// `FIRST..LAST` or one value, where `end` works out each.
pub(crate) fn range<T: PartialOrd>(
    text: &str,
    end: impl Fn(&str) -> Result<T, ExpressionError>,
) -> Result<RangeInclusive<T>, ExpressionError> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    if first.trim().is_empty() || last.trim().is_empty() {
        return Err(ExpressionError::Malformed(text.to_owned()));
    }
    let range = end(first)?..=end(last.strip_prefix('=').unwrap_or(last))?;
    if range.is_empty() {
        return Err(ExpressionError::Backwards(text.to_owned()));
    }
    Ok(range)
}

enum Term<'t> {
    /// A name or a number.
    Word(&'t str),
    /// Terms that are added to, taken from or multiplied with a running total, which starts at 0.
    Chain(Vec<(char, Term<'t>)>),
}

fn chain<'t>(levels: Levels, text: &'t str) -> IResult<&'t str, Term<'t>> {
    let [operators, tighter @ ..] = levels else {
        let word = recognize((opt(one_of("$%")), take_while1(is_in_name)));
        return (delimited(multispace0, word, multispace0).map(Term::Word)).parse(text);
    };
    let term = |text| chain(tighter, text);
    let first = (opt(one_of("+-")).map(|sign| sign.unwrap_or('+')), term);
    let (rest, (first, others)) = (first, many0((one_of(*operators), term))).parse(text)?;
    let terms = [first].into_iter().chain(others).collect();
    Ok((rest, Term::Chain(terms)))
}

impl Term<'_> {
    fn value(&self, whole: &str, look_up: &impl Fn(&str) -> Value) -> Value {
        let malformed = || ExpressionError::Malformed(whole.to_owned());
        match self {
            Term::Word(name) if is_name(name) => look_up(name),
            Term::Word(number) => green64_asm::parse_number(number).ok_or_else(malformed),
            Term::Chain(terms) => terms.iter().try_fold(0, |total, (operator, term)| {
                let apply = match operator {
                    '+' => i64::checked_add,
                    '-' => i64::checked_sub,
                    _ => i64::checked_mul,
                };
                apply(total, term.value(whole, look_up)?).ok_or_else(malformed)
            }),
        }
    }
}

pub(crate) fn evaluate(text: &str, levels: Levels, look_up: impl Fn(&str) -> Value) -> Value {
    let byte = delimited(multispace0, opt(one_of("<>")), multispace0);
    let parsed = all_consuming((byte, |text| chain(levels, text))).parse(text);
    let (_, (byte, term)) = parsed.map_err(|_| ExpressionError::Malformed(text.to_owned()))?;
    let value = term.value(text, &look_up)?;
    Ok(match byte {
        Some('<') => value & 0xff,
        Some(_) => value >> 8 & 0xff,
        None => value,
    })
}

pub(crate) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_.:@".contains(c)
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_') && text.chars().all(is_in_name)
}

/// `; did you mean ...?` for the known name that is most like `name`, or nothing.
pub(crate) fn suggestion<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    let is_local = |known: &&&str| {
        known
            .rsplit('.')
            .next()
            .is_some_and(|last| last.eq_ignore_ascii_case(name))
    };
    let nearest =
        || green64_asm::nearest(name.as_bytes(), known.iter().map(|known| known.as_bytes()));
    let meant = known
        .iter()
        .find(is_local)
        .map(ToString::to_string)
        .or_else(nearest);
    meant.map_or_else(String::new, |meant| format!("; did you mean `{meant}`?"))
}
