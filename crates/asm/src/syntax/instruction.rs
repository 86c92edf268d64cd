//! Parses an instruction's operand, and picks the opcodes that its shape allows.

use green64_isa::Mode;

use super::fault::{Kind, Parsed, expected, fail};
use super::lexical::{Input, after, at_end, word};
use super::line::Parser;
use super::{Atom, Expression, Instruction, Statement, directive};
use crate::names::Usage;
use crate::opcodes::Operation;

const LEADING_BRACKET: Kind = Kind::Said(
    "an operand that starts with `(` is indirect: `(zp,x)`, `(zp),y` or `jmp (abs)`",
    "to start with a bracketed value, put `0+` before it",
);

/// An operand, with its one-byte mode and its two-byte mode.
type Operand = (Expression, Option<Mode>, Option<Mode>);

impl Parser<'_> {
    /// `input` starts with the mnemonic.
    pub fn instruction<'a>(
        &mut self,
        operation: &'static Operation,
        input: Input<'a>,
    ) -> Parsed<'a, Statement> {
        let length = operation.name.len();
        let (rest, operand) = (&input[length..], input[length..].trim_ascii_start());
        let implied =
            |rest, opcode| Ok((rest, Statement::Instruction(Instruction::Implied(opcode))));
        if operation.is_alias {
            self.extension(input, length, "the mnemonic `{}`")?;
        }
        if let Some(opcode) = operation.opcode(Mode::Accumulator) {
            match operand {
                [b'a' | b'A', rest @ ..] if at_end(rest) => return implied(rest, opcode),
                _ if at_end(operand) => return implied(rest, opcode),
                _ => {}
            }
        }
        match (operation.opcode(Mode::Implied), operand) {
            (Some(opcode), [] | [b';', ..]) => return implied(rest, opcode),
            (None, [] | [b';', ..]) => return fail(operand, 0, Kind::NoSuchMode(operation)),
            (_, [b'=' | b':' | b'.' | b'*', ..]) if self.label.is_none() && is_definition(rest) => {
                let help = match rest {
                    [b':', more @ ..] if !at_end(more) => {
                        "if it is meant as an instruction: a line holds one statement"
                    }
                    _ => "",
                };
                let kind = Kind::Said("a mnemonic cannot be used as a name", help);
                return fail(input, length, kind);
            }
            _ => {}
        }
        let (rest, (value, short, long)) = self.operand(operand)?;
        let length = operand.len() - rest.len();
        if operation.name == "nop" {
            self.extension(operand, length, "`nop` with an operand")?;
        }
        if let Atom::Name(name) = self.tree.terms[value.terms.start as usize].atom
            && short != Some(Mode::Immediate)
        {
            self.tree.names.note(name, Usage::Address);
        }
        let opcode = |mode: Option<Mode>| operation.opcode(mode?);
        let branch = operation
            .opcode(Mode::Relative)
            .filter(|_| long == Some(Mode::Absolute));
        let instruction = match (opcode(short), opcode(long), branch) {
            (Some(opcode), ..) if short == Some(Mode::Immediate) => {
                Instruction::Immediate(opcode, value)
            }
            (Some(short), Some(long), _) => Instruction::Either(short, long, value),
            (Some(opcode), None, _) => Instruction::ZeroPage(opcode, value),
            (None, Some(opcode), _) => Instruction::Absolute(opcode, value),
            (None, None, Some(opcode)) => Instruction::Branch(opcode, value),
            _ if long == Some(Mode::Indirect) && opcode(Some(Mode::Implied)).is_none() => {
                return fail(operand, length, LEADING_BRACKET);
            }
            _ => return fail(operand, length, Kind::NoSuchMode(operation)),
        };
        Ok((rest, Statement::Instruction(instruction)))
    }

    fn operand<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Operand> {
        match input {
            [b'#', rest @ ..] => {
                let (rest, value) = self.expression(rest)?;
                Ok((rest, (value, Some(Mode::Immediate), None)))
            }
            [b'(', inside @ ..] => {
                let (rest, value) = self.expression(inside)?;
                let (rest, inner) = index(rest)?;
                let Some(rest) = after(')', rest) else {
                    return expected(rest, "`)`");
                };
                match (inner, index(rest)?) {
                    (Some('x'), (rest, None)) => Ok((rest, (value, Some(Mode::IndirectX), None))),
                    (None, (rest, Some('y'))) => Ok((rest, (value, Some(Mode::IndirectY), None))),
                    (None, (rest, None)) if at_end(rest) => {
                        Ok((rest, (value, None, Some(Mode::Indirect))))
                    }
                    (_, (rest, _)) => fail(input, input.len() - rest.len(), LEADING_BRACKET),
                }
            }
            _ => {
                let (rest, value) = self.expression(input)?;
                let (rest, register) = index(rest)?;
                let (short, long) = match register {
                    None => (Mode::ZeroPage, Mode::Absolute),
                    Some('x') => (Mode::ZeroPageX, Mode::AbsoluteX),
                    Some(_) => (Mode::ZeroPageY, Mode::AbsoluteY),
                };
                let short = (!input.starts_with(b"!")).then_some(short);
                Ok((rest, (value, short, Some(long))))
            }
        }
    }
}

/// Whether what follows a mnemonic shows that it was meant as a label.
fn is_definition(rest: Input<'_>) -> bool {
    match rest.trim_ascii_start() {
        [b'=', ..] | [b'*', b'=', ..] => true,
        dotted @ [b'.', name @ ..] => {
            word(name).is_some_and(|(_, name)| directive::exists(&dotted[..=name.len()]))
        }
        _ => rest.starts_with(b":"),
    }
}

/// `,x` or `,y`, if a comma comes next.
#[inline]
fn index(input: Input<'_>) -> Parsed<'_, Option<char>> {
    let Some(register) = after(',', input) else {
        return Ok((input, None));
    };
    match word(register.trim_ascii_start()) {
        Some((rest, b"x" | b"X")) => Ok((rest, Some('x'))),
        Some((rest, b"y" | b"Y")) => Ok((rest, Some('y'))),
        _ => expected(register, "`x` or `y`"),
    }
}
