//! An instruction's operand, and the opcodes that its shape allows.

use green64_isa::Mode;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, recognize, verify};
use nom::sequence::preceded;

use super::directive::is_directive;
use super::expression::expression;
use super::grammar::Grammar;
use super::token::{
    Input, Parsed, Rule, anonymous, end, mnemonic, sees, sign, space, spaced, word,
};
use crate::model::fault::Mistake;
use crate::model::names::Usage;
use crate::model::tree::{Atom, Expression, Form, Instruction, Statement};

const LEADING_BRACKET: Mistake = Mistake::Message(
    "an operand that starts with `(` is indirect: `(zp,x)`, `(zp),y` or `jmp (abs)`",
    "to start with a bracketed value, put `0+` before it",
);

/// An operand's value, its one-byte mode and its two-byte mode.
type Operand = (Expression, Option<Mode>, Option<Mode>);

pub(super) fn instruction<'a>(g: &Grammar, input: Input<'a>) -> Parsed<'a, Statement> {
    let (after, operation) = mnemonic(input)?;
    if operation.is_alias {
        g.not_in_tmpx(input, after, "the mnemonic `{}`")?;
    }
    let (start, _) = space(after)?;
    let statement = |form, opcode, long_opcode, operand| {
        Statement::Instruction(
            Instruction {
                form,
                opcode,
                long_opcode,
            },
            operand,
        )
    };
    let implied = |opcode| statement(Form::Implied, opcode, 0, Expression::default());
    let accumulator = operation.opcode(Mode::Accumulator);
    match (start, accumulator) {
        ([] | [b';', ..], _) => {
            let opcode = accumulator.or(operation.opcode(Mode::Implied));
            let opcode =
                opcode.ok_or_else(|| g.fail(start, start, Mistake::NoSuchMode(operation)))?;
            return Ok((start, implied(opcode)));
        }
        ([b'a' | b'A', rest @ ..], Some(opcode)) if sees(end, rest) => {
            return Ok((rest, implied(opcode)));
        }
        ([b'=' | b':' | b'.' | b'*', ..], _)
            if g.label.get().is_none() && sees(definition, after) =>
        {
            let has_more = sees((char(':'), not(end)), after);
            return Err(g.fail(input, after, Mistake::MnemonicAsName(has_more)));
        }
        _ => {}
    }
    let (rest, (operand, short, long)) = match start.first() {
        Some(b'#') => preceded(char('#'), expression(g))
            .map(|value| (value, Some(Mode::Immediate), None))
            .parse(start),
        Some(b'(') => alt((indirect(g), direct(g))).parse(start),
        _ => direct(g).parse(start),
    }?;
    if operation.name == "nop" {
        g.not_in_tmpx(start, rest, "`nop` with an operand")?;
    }
    let (term, is_immediate) = (
        g.tree().terms[operand.first()],
        short == Some(Mode::Immediate),
    );
    if term.atom == Atom::Name && !is_immediate {
        g.tree().names.note(term.name(), Usage::Address);
    }
    let opcode = |mode: Option<Mode>| operation.opcode(mode?);
    let (form, opcode, long_opcode) = match (opcode(short), opcode(long)) {
        (Some(opcode), _) if is_immediate => (Form::Immediate, opcode, 0),
        (Some(short), Some(long)) => (Form::Either, short, long),
        (Some(opcode), None) => (Form::ZeroPage, opcode, 0),
        (None, Some(opcode)) => (Form::Absolute, opcode, 0),
        (None, None) => match (operation.opcode(Mode::Relative), long) {
            (Some(opcode), Some(Mode::Absolute)) => (Form::Branch, opcode, 0),
            (_, Some(Mode::Indirect)) if operation.opcode(Mode::Implied).is_none() => {
                return Err(g.fail(start, rest, LEADING_BRACKET));
            }
            _ => return Err(g.fail(start, rest, Mistake::NoSuchMode(operation))),
        },
    };
    Ok((rest, statement(form, opcode, long_opcode, operand)))
}

/// `address`, `address,x` or `address,y`. A `!` before it rules out the zero page.
fn direct<'a>(g: &Grammar) -> impl Rule<'a, Operand> {
    move |start: Input<'a>| {
        let (rest, (address, index)) = (expression(g), index(g)).parse(start)?;
        let (short, long) = match index {
            None => (Mode::ZeroPage, Mode::Absolute),
            Some(b'x') => (Mode::ZeroPageX, Mode::AbsoluteX),
            Some(_) => (Mode::ZeroPageY, Mode::AbsoluteY),
        };
        Ok((
            rest,
            (
                address,
                (!start.starts_with(b"!")).then_some(short),
                Some(long),
            ),
        ))
    }
}

/// `(address,x)`, `(address),y` or `(address)`. In `(+)+1` the brackets only set the label apart.
fn indirect<'a>(g: &Grammar) -> impl Rule<'a, Operand> {
    move |start| {
        let opening = (
            char('('),
            not((spaced(anonymous), sign(')'), spaced(one_of("+-")))),
        );
        let (rest, (_, address, inner, _, outer)) = (
            opening,
            expression(g),
            index(g),
            g.expect("`)`", sign(')')),
            index(g),
        )
            .parse(start)?;
        match (inner, outer) {
            (Some(b'x'), None) => Ok((rest, (address, Some(Mode::IndirectX), None))),
            (None, Some(b'y')) => Ok((rest, (address, Some(Mode::IndirectY), None))),
            (None, None) if sees(end, rest) => Ok((rest, (address, None, Some(Mode::Indirect)))),
            _ => Err(g.fail(start, rest, LEADING_BRACKET)),
        }
    }
}

/// `,x` or `,y` as a lower-case letter, if a comma comes next.
fn index<'a>(g: &Grammar) -> impl Rule<'a, Option<u8>> {
    let register = word.map_opt(|word| match word {
        [letter @ (b'x' | b'X' | b'y' | b'Y')] => Some(letter.to_ascii_lowercase()),
        _ => None,
    });
    opt(preceded(
        sign(','),
        g.expect("`x` or `y`", spaced(register)),
    ))
}

/// What shows that the mnemonic before it was meant as a label.
fn definition(input: Input) -> Parsed {
    let directive = verify(recognize((char('.'), word)), is_directive);
    alt((tag(":"), spaced(alt((tag("="), tag("*="), directive))))).parse(input)
}
