//! The grammar of an expression, and its operators.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while1};
use nom::character::complete::{char, multispace0, one_of};
use nom::combinator::{all_consuming, fail, opt, recognize};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::is_in_name;

/// How deep brackets and signs may nest.
const DEEPEST: u8 = 32;
/// The rank of `|`. A `<` or `>` in front takes a byte of all that binds at least as tightly.
const BITS: u8 = 4;
const TIGHTEST: u8 = u8::MAX;

/// An operator between two values. It has no result if that overflows, or is a division by zero.
#[derive(Debug)]
pub(super) struct Operator {
    pub sign: &'static str,
    /// A higher one binds more tightly.
    rank: u8,
    pub apply: fn(i64, i64) -> Option<i64>,
}

const fn operator(sign: &'static str, rank: u8, apply: fn(i64, i64) -> Option<i64>) -> Operator {
    Operator { sign, rank, apply }
}

/// A sign comes before any other that it begins with.
static OPERATORS: [Operator; 20] = [
    operator("*", 9, i64::checked_mul),
    operator("/", 9, i64::checked_div),
    operator("%", 9, i64::checked_rem),
    operator("+", 8, i64::checked_add),
    operator("-", 8, i64::checked_sub),
    operator("<<", 7, |a, b| {
        a.checked_mul(2i64.checked_pow(b.try_into().ok()?)?)
    }),
    operator(">>", 7, |a, b| a.checked_shr(b.try_into().ok()?)),
    operator("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    operator("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    operator("&", 6, |a, b| Some(a & b)),
    operator("^", 5, |a, b| Some(a ^ b)),
    operator("|", BITS, |a, b| Some(a | b)),
    operator("==", 3, |a, b| Some((a == b).into())),
    operator("=", 3, |a, b| Some((a == b).into())),
    operator("!=", 3, |a, b| Some((a != b).into())),
    operator("<>", 3, |a, b| Some((a != b).into())),
    operator("<=", 3, |a, b| Some((a <= b).into())),
    operator(">=", 3, |a, b| Some((a >= b).into())),
    operator("<", 3, |a, b| Some((a < b).into())),
    operator(">", 3, |a, b| Some((a > b).into())),
];

/// An expression whose names and numbers are each a `Word`.
#[derive(Clone, Debug)]
pub(super) enum Term<Word> {
    Word(Word),
    /// After one of `+-~!<>`.
    Signed(char, Box<Self>),
    Peek(Box<Self>),
    /// A value, and what is then done to it, from left to right.
    Chain(Box<Self>, Vec<(&'static Operator, Self)>),
}

/// In which order the operators of an expression are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Usual,
    /// As the assembler does.
    LeftToRight,
}

type Parsed<'t> = IResult<&'t str, Term<&'t str>, ()>;

pub(super) fn parse(text: &str, order: Order) -> Option<Term<&str>> {
    let whole = all_consuming(|text| chain(text, order, 0, 0)).parse(text);
    whole.ok().map(|(_, term)| term)
}

/// Values with operators of at least `rank` between them.
fn chain(text: &str, order: Order, rank: u8, depth: u8) -> Parsed<'_> {
    let (mut text, first) = value(text, order, depth)?;
    let mut others = Vec::new();
    while let Some(next) = OPERATORS.iter().find(|next| text.starts_with(next.sign))
        && next.rank >= rank
    {
        let tighter = match order {
            Order::Usual => next.rank + 1,
            Order::LeftToRight => TIGHTEST,
        };
        let (rest, term) = chain(&text[next.sign.len()..], order, tighter, depth)?;
        others.push((next, term));
        text = rest;
    }
    match others.is_empty() {
        true => Ok((text, first)),
        false => Ok((text, Term::Chain(first.into(), others))),
    }
}

fn value(text: &str, order: Order, depth: u8) -> Parsed<'_> {
    if depth > DEEPEST {
        return fail().parse(text);
    }
    let inner = |rank| move |text| chain(text, order, rank, depth + 1);
    let brackets = || delimited(char('('), inner(0), char(')'));
    let signed = |(sign, term)| Term::Signed(sign, Box::new(term));
    let value = alt((
        preceded((tag_no_case("peek"), multispace0), brackets()).map(|at| Term::Peek(at.into())),
        recognize((opt(one_of("$%")), take_while1(is_in_name))).map(Term::Word),
        brackets(),
        (one_of("+-~!"), inner(TIGHTEST)).map(signed),
        (one_of("<>"), inner(BITS)).map(signed),
    ));
    delimited(multispace0, value, multispace0).parse(text)
}
