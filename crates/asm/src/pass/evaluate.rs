//! Works out expressions, and checks that values fit where they go.
//!
//! Values are signed and 64 bits wide, and are cut only when they are emitted.

use super::Assembler;
use super::symbols::{Unknown, Value};
use crate::diagnostic::Problem;
use crate::names::Name;
use crate::syntax::{Atom, Expression, Operator, Part, Slice, Term};
use crate::texts::Span;

/// A number for a message: in decimal, and in hex too where that says more.
pub(super) fn describe(value: i64) -> String {
    match value {
        ..10 => value.to_string(),
        _ => format!("{value} (${value:02x})"),
    }
}

impl Assembler<'_> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, expression: Expression) -> Value {
        self.steps += expression.terms.range().len();
        // Most operands are one number or one name.
        let value = match self.tree.terms[expression.terms.range()] {
            [
                Term {
                    negated: false,
                    atom: Atom::Number(number),
                    ..
                },
            ] => number.into(),
            [
                term @ Term {
                    negated: false,
                    atom: Atom::Name(name),
                    ..
                },
            ] => self.read(name, term.span())?,
            _ => self.fold(expression.terms)?,
        };
        Ok(match expression.part {
            Part::Whole => value,
            Part::Low => value & 0xff,
            Part::High => value >> 8 & 0xff,
        })
    }

    /// Goes on past an unknown operand, so that every undefined name is reported.
    fn fold(&mut self, terms: Slice) -> Value {
        let (mut total, mut index) = (Ok(0), terms.start);
        while index < terms.end {
            let term = self.tree.terms[index as usize];
            index += 1;
            let operand = match term.atom {
                Atom::Number(number) => Ok(number.into()),
                Atom::Name(name) => self.read(name, term.span()),
                Atom::Here => Ok(self.here.into()),
                Atom::Argument(number) => self.value_argument(number as usize, term.span()),
                Atom::Group(end) => {
                    let start = std::mem::replace(&mut index, end);
                    self.fold(Slice { start, end })
                }
            };
            total = match (total, operand) {
                (Ok(left), Ok(right)) => {
                    let right = if term.negated {
                        right.wrapping_neg()
                    } else {
                        right
                    };
                    apply(term.operator, left, right).map_err(|message| {
                        self.error(term.span(), |_| Problem::error(message));
                        Unknown(None)
                    })
                }
                (Err(unknown), _) | (_, Err(unknown)) => Err(unknown),
            };
        }
        total
    }

    #[inline]
    fn read(&mut self, name: Name, span: Span) -> Value {
        let Some(id) = self
            .symbols
            .find(name, &mut self.steps, |entry| entry.kind.is_number())
        else {
            if self.symbols.pass() > 1 {
                self.report_undefined(name, span);
            }
            return Err(Unknown(None));
        };
        self.symbols[id].value.map_err(|_| {
            self.report.read_unknown(span, id);
            Unknown(Some(id))
        })
    }

    /// A value for one byte of data: -256 to 255.
    pub(super) fn data_byte(&mut self, expression: Expression) -> u8 {
        match self.evaluate(expression) {
            Ok(value @ -256..=255) => value as u8,
            Ok(value) => self.oversized_byte(expression, value),
            Err(unknown) => {
                self.refuse_chained_byte(unknown);
                0
            }
        }
    }

    /// A value for an immediate operand: -255 to 255, and the same negatives as 16-bit words.
    pub(super) fn immediate_byte(&mut self, expression: Expression) -> u8 {
        match self.evaluate(expression).unwrap_or(0) {
            value @ (-255..=255 | 0xff01..=0xffff) => value as u8,
            value => self.oversized_byte(expression, value),
        }
    }

    fn oversized_byte(&mut self, expression: Expression, value: i64) -> u8 {
        if !self.wraps_to_byte(expression, value) {
            self.error(self.tree.span(expression), |_| {
                Problem::error(format!("{} does not fit in a byte", describe(value)))
                    .advice("`<` before an expression takes its low byte, and `>` its high byte")
            });
        }
        value as u8
    }

    /// Whether Turbo Macro Pro, whose sums wrap at 16 bits, would have had a byte here.
    pub(super) fn wraps_to_byte(&self, expression: Expression, value: i64) -> bool {
        let is_literal = matches!(self.tree.lone_atom(expression), Some(Atom::Number(_)));
        value as u16 <= 0xff && !is_literal && !self.options.strict
    }

    /// A value that must lie between `least` and 65536. `None` if it is unknown or does not.
    pub(super) fn count(
        &mut self,
        expression: Expression,
        least: i64,
        what: &str,
    ) -> Option<usize> {
        let value = self.evaluate_layout(expression)?;
        if (least..=0x1_0000).contains(&value) {
            return Some(value as usize);
        }
        self.error(self.tree.span(expression), |_| {
            Problem::error(format!(
                "{what} is {}, but must be from {least} to 65536",
                describe(value)
            ))
        });
        None
    }
}

fn apply(operator: Operator, left: i64, right: i64) -> Result<i64, &'static str> {
    Ok(match operator {
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::Divide if right == 0 => return Err("division by zero"),
        Operator::Divide => left.wrapping_div(right),
        Operator::And => left & right,
        Operator::Or => left | right,
        Operator::Xor => left ^ right,
        Operator::ShiftLeft | Operator::ShiftRight if !(0..64).contains(&right) => {
            return Err("a shift must be by 0 to 63 bits");
        }
        Operator::ShiftLeft => left << right,
        Operator::ShiftRight => left >> right,
        Operator::Equal => (left == right).into(),
        Operator::NotEqual => (left != right).into(),
        Operator::Less => (left < right).into(),
        Operator::LessOrEqual => (left <= right).into(),
        Operator::Greater => (left > right).into(),
        Operator::GreaterOrEqual => (left >= right).into(),
    })
}
