//! Encodes instructions.

use green64_isa::{Mode, OPCODES};

use super::context::Context;
use super::evaluate::{evaluate, low_word, oversized_byte, wraps_to_byte};
use crate::model::findings::{Error, Warning};
use crate::model::tree::{Atom, Expression, Form, Instruction, Part, Tree};

/// The size of an instruction, which is all that the first pass needs.
#[inline(always)]
pub(super) fn size(cx: &mut Context, tree: &Tree, form: Form, operand: Expression) -> u32 {
    match form {
        Form::Either => match evaluate(cx, tree, operand) {
            Ok(value) => 2 + u32::from(!(0..=0xff).contains(&value)),
            Err(_) => guessed_size(operand),
        },
        Form::Implied => 1,
        Form::Absolute => 3,
        Form::Immediate | Form::Branch | Form::ZeroPage => 2,
    }
}

/// The size of a [`Form::Either`] while the address is unknown.
fn guessed_size(address: Expression) -> u32 {
    2 + u32::from(address.part() == Part::Whole)
}

/// The bytes of an instruction, lowest first and with zeros above them, and their count.
#[inline(always)]
pub(super) fn encode(
    cx: &mut Context,
    tree: &Tree,
    instruction: Instruction,
    operand: Expression,
) -> (u32, u32) {
    let Instruction {
        form,
        opcode,
        long_opcode,
    } = instruction;
    let short = |value: i64| (u32::from(opcode) | u32::from(value as u8) << 8, 2);
    let long = |opcode: u8, value: i64| (u32::from(opcode) | u32::from(value as u16) << 8, 3);
    if form == Form::Implied {
        return (opcode.into(), 1);
    }
    let Ok(value) = evaluate(cx, tree, operand) else {
        refuse_forward_index(cx, instruction, operand);
        return match form {
            Form::Either if guessed_size(operand) == 3 => long(long_opcode, 0),
            Form::Absolute => long(opcode, 0),
            _ => short(0),
        };
    };
    match (form, value) {
        (Form::Branch, _) => short(branch_offset(cx, operand, value)),
        (Form::Absolute, _) => {
            if value & 0xff == 0xff {
                refuse_split_pointer(cx, tree, opcode, operand, value as u16);
            }
            long(opcode, low_word(cx, operand, value).into())
        }
        (Form::ZeroPage, 0xff) => {
            refuse_split_pointer(cx, tree, opcode, operand, 0xff);
            short(value)
        }
        // An immediate may also be a negative byte, or that as a 16-bit word.
        (_, 0..=0xff) | (Form::Immediate, -255..0 | 0xff01..=0xffff) => short(value),
        (Form::Either, _) => long(long_opcode, low_word(cx, operand, value).into()),
        (Form::Immediate, _) => short(oversized_byte(cx, tree, operand, value).into()),
        _ => {
            refuse_beyond_zero_page(cx, tree, operand, value);
            short(value)
        }
    }
}

#[inline(always)]
fn branch_offset(cx: &mut Context, operand: Expression, address: i64) -> i64 {
    let distance = address.wrapping_sub(i64::from(cx.line.here) + 2);
    let offset = i64::from(distance as i16);
    if !(-128..=127).contains(&offset) {
        let target = address as u16;
        cx.report(operand, Error::BranchTooFar { target, offset });
    } else if offset != distance && cx.strict {
        let error = Error::NotInTmpx("a branch that wraps past $ffff", "");
        cx.report(operand, error);
    }
    low_word(cx, operand, address);
    offset
}

#[cold]
fn refuse_beyond_zero_page(cx: &mut Context, tree: &Tree, operand: Expression, value: i64) {
    if !wraps_to_byte(cx, tree, operand, value) {
        let term = tree.lone_term(operand).filter(|t| t.atom == Atom::Name);
        cx.report(operand, Error::NotZeroPage(term.map(|t| t.name()), value));
    }
}

/// A pointer at the end of a page. `($ff),y` and a labelled `jmp ($ffff)` are how an operand is
/// written that the program fills in.
#[cold]
fn refuse_split_pointer(cx: &mut Context, tree: &Tree, opcode: u8, operand: Expression, at: u16) {
    let is_literal = tree
        .lone_term(operand)
        .is_some_and(|t| t.atom == Atom::Number);
    match OPCODES[usize::from(opcode)].mode {
        Mode::Indirect if is_literal && at == 0xffff && cx.label_here().is_some() => {}
        Mode::Indirect => cx.report(operand, Warning::SplitPointer(at)),
        Mode::IndirectY if !is_literal => cx.report(operand, Warning::SplitZeroPagePointer),
        _ => {}
    }
}

/// TMPx takes a name that is defined later for absolute, which `stx name,y` cannot be.
#[cold]
fn refuse_forward_index(cx: &mut Context, instruction: Instruction, operand: Expression) {
    let mode = OPCODES[usize::from(instruction.opcode)].mode;
    if cx.strict
        && instruction.form == Form::ZeroPage
        && matches!(mode, Mode::ZeroPageX | Mode::ZeroPageY)
        && operand.part() == Part::Whole
    {
        cx.phase_error(
            "a name that is defined later in this addressing mode",
            "define the name first",
        );
    }
}
