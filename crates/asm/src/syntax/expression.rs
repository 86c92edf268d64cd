//! Expressions. There is no precedence, so an expression is a flat row of terms.
//!
//! A rule for an operand adds its terms to the tree, and gives the index of the first.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while};
use nom::character::complete::char;
use nom::combinator::{cond, eof, not, opt, value};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::{preceded, terminated};

use super::grammar::Grammar;
use super::string::character;
use super::token::{Input, Parsed, Rule, act, anonymous, is_word_byte, sign, space, spaced};
use crate::arithmetic::{Function, Operator};
use crate::limits;
use crate::model::fault::Mistake;
use crate::model::tree::{Atom, Expression, Next, Part, Term};

const TOO_WIDE: Mistake = Mistake::Message("this number needs more than 32 bits", "");
const C_HEX: Mistake = Mistake::Message("`0x` does not start a number", "hex is written `$d020`");
const ARGUMENT_0: Mistake = Mistake::Message("arguments are counted from `\\1`", "");

/// An optional `!`, an optional `<` or `>`, and a row.
pub(super) fn expression<'a>(g: &Grammar) -> impl Rule<'a, Expression> {
    let forced = (space, opt((char('!'), space)));
    let part = opt(alt((
        value(Part::Low, char('<')),
        value(Part::High, char('>')),
    )));
    act((forced, part, row(g)), |(_, part, (first, _))| {
        Expression::new(first, part.unwrap_or(Part::Whole), g.is_mixed.take())
    })
}

/// Operands with operators between them. It gives the first operand and the last.
fn row<'a>(g: &Grammar) -> impl Rule<'a, (usize, usize)> {
    move |input| {
        let (input, first) = operand(g, input)?;
        let join = |(last, loosest): (usize, u8), (operator, next): (Operator, usize)| {
            g.tree().terms[last].next = Next::Operator(operator);
            g.is_mixed
                .update(|is_mixed| is_mixed || operator.rank() > loosest);
            (next, loosest.min(operator.rank()))
        };
        let more = (operator(g), |input| operand(g, input));
        let (rest, (last, _)) = fold_many0(more, || (first, u8::MAX), join).parse(input)?;
        Ok((rest, (first, last)))
    }
}

fn operator<'a>(g: &Grammar) -> impl Rule<'a, Operator> {
    use Operator::*;
    move |before: Input<'a>| {
        let turbo = alt((
            value(Add, char('+')),
            value(Subtract, char('-')),
            value(Multiply, char('*')),
            value(Divide, char('/')),
            value(And, char('&')),
            value(Or, char('.')),
            value(Xor, char(':')),
        ));
        let added = alt((
            value(Remainder, char('%')),
            value(ShiftLeft, tag("<<")),
            value(ShiftRight, tag(">>")),
            value(Equal, tag("==")),
            value(NotEqual, tag("!=")),
            value(LessOrEqual, tag("<=")),
            value(GreaterOrEqual, tag(">=")),
            value(Less, char('<')),
            value(Greater, char('>')),
        ));
        let (start, gap) = terminated(space, not(alt((eof, tag(","))))).parse(before)?;
        let found = alt((turbo, g.extension("the operator `{}`", added))).parse(start)?;
        if g.no_spaces.get() && !gap.is_empty() {
            g.not_in_tmpx(start, &start[1..], "a space before an operator in a list")?;
        }
        Ok(found)
    }
}

/// Its first character says which kind it is.
fn operand<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, usize> {
    let (start, _) = space(input)?;
    let number = |prefix, radix, what| {
        term(
            g,
            digits(g, prefix, radix, what).map(|number| (Atom::Number, number)),
        )
    };
    let found = match start.first() {
        Some(b'0'..=b'9') => number(0, 10, "decimal digits").parse(start),
        Some(b'$') => number(1, 16, "hex digits").parse(start),
        Some(b'%') => number(1, 2, "binary digits").parse(start),
        Some(b'"' | b'\'') => {
            term(g, character(g).map(|(atom, byte)| (atom, byte.into()))).parse(start)
        }
        Some(b'*') => term(g, value((Atom::Here, 0), char('*'))).parse(start),
        Some(b'\\') => term(g, argument(g)).parse(start),
        Some(b'+' | b'-') => alt((term(g, anonymous_label(g)), negation(g))).parse(start),
        Some(b'(') => brackets(g, Atom::Group, start).parse(start),
        _ => named(g).parse(start),
    };
    g.required("a value", start, found)
}

/// Adds the atom and the number that a rule gives, as a term.
fn term<'a>(g: &Grammar, mut rule: impl Rule<'a, (Atom, u32)>) -> impl Rule<'a, usize> {
    move |start| {
        let (rest, (atom, number)) = rule.parse(start)?;
        Ok((rest, g.add_term(atom, number, start, rest)))
    }
}

fn anonymous_label<'a>(g: &Grammar) -> impl Rule<'a, (Atom, u32)> {
    g.extension("anonymous labels", anonymous)
        .map(|row: Input| match row[0] {
            b'-' => (Atom::Back, row.len() as u32),
            _ => (Atom::Forward, row.len() as u32),
        })
}

/// `\1`, counted from 0.
fn argument<'a>(g: &Grammar) -> impl Rule<'a, (Atom, u32)> {
    let number = || digits(g, 1, 10, "decimal digits");
    let index = number().map_opt(|number| Some((Atom::Argument, number.checked_sub(1)?)));
    alt((index, g.refuse(ARGUMENT_0, number())))
}

/// A number whose digits start after `prefix` characters.
fn digits<'a>(g: &Grammar, prefix: usize, radix: u32, what: &'static str) -> impl Rule<'a, u32> {
    move |start: Input<'a>| {
        let (first, _) = take(prefix).parse(start)?;
        let (rest, text) = take_while(is_word_byte).parse(first)?;
        let number = text.iter().try_fold(0u64, |number, &byte| {
            let digit = char::from(byte).to_digit(radix)?;
            Some((number * u64::from(radix) + u64::from(digit)).min(1 << 32))
        });
        match (number.map(u32::try_from), text) {
            (None, [b'0', b'x' | b'X', ..]) => Err(g.fail(first, rest, C_HEX)),
            (None, _) | (_, []) => Err(g.expected(first, what)),
            (Some(Ok(number)), _) => Ok((rest, number)),
            (Some(Err(_)), _) => Err(g.fail(start, rest, TOO_WIDE)),
        }
    }
}

/// One `-` or several, and an operand.
fn negation<'a>(g: &Grammar) -> impl Rule<'a, usize> {
    let more_signs = preceded(
        g.extension("unary minus", char('-')),
        many0_count(sign('-')),
    );
    act(
        (more_signs, |input| operand(g, input)),
        |(more_signs, first)| {
            g.tree().terms[first].negated = more_signs % 2 == 0;
            first
        },
    )
}

/// A name that must come next, after any space.
pub(super) fn name<'a>(g: &Grammar, what: &'static str) -> impl Rule<'a, usize> {
    let name = g.expect(what, |input| g.name(input));
    spaced(term(
        g,
        act(name, |name| {
            (Atom::Name, g.tree().names.mention(name).index() as u32)
        }),
    ))
}

/// `function(...)`, `name`, or `block::name` with as many blocks as there are.
fn named<'a>(g: &Grammar) -> impl Rule<'a, usize> {
    move |start| {
        let (rest, word) = g.name(start)?;
        if rest.starts_with(b"(") {
            let is_named =
                |function: &Function| word.eq_ignore_ascii_case(function.name().as_bytes());
            let function = Function::ALL.into_iter().find(is_named);
            let function = function.ok_or_else(|| g.fail(start, rest, Mistake::UnknownFunction))?;
            g.not_in_tmpx(start, rest, "the function `{}`")?;
            return brackets(g, Atom::Function(function), start).parse(rest);
        }
        let number = g.tree().names.mention(word).index() as u32;
        let first = g.add_term(Atom::Name, number, start, rest);
        let member = preceded(g.extension("`{}`", tag("::")), name(g, "a name"));
        let descend = |(), member: usize| g.tree().terms[member - 1].atom = Atom::Block;
        let (rest, ()) = fold_many0(member, || (), descend).parse(rest)?;
        Ok((rest, first))
    }
}

/// The brackets of a group, or of a function that begins at `start`.
fn brackets<'a>(g: &Grammar, atom: Atom, start: Input<'a>) -> impl Rule<'a, usize> {
    move |input: Input<'a>| {
        let (inside, _) = char('(').parse(input)?;
        if g.depth.replace(g.depth.get() + 1) >= limits::BRACKET_DEPTH {
            return Err(g.fail(input, inside, Mistake::TooDeep));
        }
        let own = g.add_term(atom, g.position(input), start, input);
        let (rest, (_, last)) = row(g).parse(inside)?;
        let join = |(last, count): (usize, usize), (_, next)| {
            g.tree().terms[last].next = Next::Comma;
            (next, count + 1)
        };
        let more = cond(
            atom != Atom::Group,
            fold_many0(preceded(sign(','), row(g)), || (last, 1), join),
        );
        let (rest, more) = terminated(more, g.expect("`)`", sign(')'))).parse(rest)?;
        g.depth.update(|depth| depth - 1);
        g.tree().terms[own].number = g.position(rest);
        match (atom, more) {
            (Atom::Function(function), Some((_, count))) if !function.takes(count) => {
                Err(g.fail(start, rest, Mistake::Arguments(function.usage())))
            }
            _ => Ok((rest, own)),
        }
    }
}

/// The right side of `name += value`, as the expression `name+(value)`.
pub(super) fn update<'a>(
    g: &Grammar,
    name: usize,
    operator: Operator,
) -> impl Rule<'a, Expression> {
    spaced(move |start| {
        let (next, name) = (Next::Operator(operator), g.tree().terms[name]);
        g.tree().terms.push(Term { next, ..name });
        let group = g.add_term(Atom::Group, g.position(start), start, start);
        let (rest, _) = row(g).parse(start)?;
        g.tree().terms[group].number = g.position(rest);
        Ok((
            rest,
            Expression::new(group - 1, Part::Whole, g.is_mixed.take()),
        ))
    })
}
