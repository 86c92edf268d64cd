//! Evaluates expressions, and checks that values fit where they go.
//!
//! Values are signed and 64 bits wide, and are cut only when they are emitted.

use super::context::Context;
use super::stack::Argument;
use crate::arithmetic::{Function, Operator, Undefined, UsualOrder};
use crate::model::findings::{Error, Place, Warning};
use crate::model::names::Name;
use crate::model::symbols::{Entry, Kind, SymbolId, Unknown, Value};
use crate::model::tree::{Atom, Expression, List, Next, Part, Term, Tree};

pub(super) fn evaluate(cx: &mut Context, tree: &Tree, expression: Expression) -> Value {
    let (first, part) = (expression.first(), expression.part());
    cx.met_wide_number = false;
    let mut reader = Reader {
        compares: expression.is_mixed() && !cx.strict,
        cx,
        terms: &tree.terms,
        index: first,
    };
    let (value, _) = reader.row(part);
    reader.cx.steps += reader.index - first;
    Ok(part.of(value?))
}

/// An argument of a directive, if it is given and known.
pub(super) fn argument(cx: &mut Context, tree: &Tree, list: List, index: usize) -> Option<i64> {
    evaluate(cx, tree, tree.value(list, index)?).ok()
}

fn is_number(entry: &Entry) -> bool {
    entry.kind.is_number()
}

#[inline(always)]
fn value_of(cx: &mut Context, id: SymbolId, term: &Term, index: usize) -> Value {
    cx.used(term, id);
    cx.met_wide_number |= cx.symbols[id].is_wide;
    cx.symbols[id].value.map_err(|_| {
        let first = (Place::Operand(index), id);
        cx.findings.unknown.get_or_insert(first);
        Unknown(Some(id))
    })
}

/// Reports the error, except in the first pass, where the name may still be defined further down.
#[inline]
fn not_found(cx: &mut Context, index: usize, error: impl FnOnce() -> Error) -> Unknown {
    if !cx.is_first_pass() {
        cx.report(Place::Operand(index), error());
    }
    Unknown(None)
}

/// Reads terms in turn.
struct Reader<'a> {
    cx: &'a mut Context,
    terms: &'a [Term],
    index: usize,
    /// Each row is also evaluated in the usual order.
    compares: bool,
}

impl Reader<'_> {
    /// A row of operands, and what follows it. It goes on past an unknown operand, so that every
    /// undefined name is reported.
    #[inline(always)]
    fn row(&mut self, part: Part) -> (Value, Next) {
        let first = self.index;
        let total = self.operand();
        match self.terms[first].next {
            Next::Operator(_) => self.rest_of_row(first, total, part),
            next => (total, next),
        }
    }

    #[inline(always)]
    fn rest_of_row(&mut self, first: usize, mut total: Value, part: Part) -> (Value, Next) {
        let mut next = self.terms[first].next;
        let mut usual = self.compares.then(Box::<UsualOrder>::default);
        let mut last = total;
        while let Next::Operator(operator) = next {
            if let (Some(order), Ok(last)) = (&mut usual, last)
                && order.push(last, Some(operator)).is_err()
            {
                usual = None;
            }
            // `$10000-size` is a difference, which may wrap.
            self.cx.met_wide_number &=
                !matches!((total, operator), (Ok(0x1_0000), Operator::Subtract));
            let index = self.index;
            next = self.terms[index].next;
            last = self.operand();
            total = match (total, last) {
                (Ok(left), Ok(right)) => self.checked(operator.apply(left, right), index),
                (Err(unknown), _) | (_, Err(unknown)) => Err(unknown),
            };
        }
        if let (Some(mut order), Ok(last), Ok(value)) = (usual, last, total)
            && let Ok(usual) = order.push(last, None)
            && part.of(usual) != part.of(value)
        {
            let warning = Warning::Precedence {
                first,
                value,
                usual,
            };
            self.cx.report(Place::Operands(first), warning);
        }
        (total, next)
    }

    #[inline(always)]
    fn checked(&mut self, result: Result<i64, Undefined>, index: usize) -> Value {
        result.map_err(|reason| {
            let error = Error::Arithmetic(reason);
            self.cx.report(Place::Operand(index), error);
            Unknown(None)
        })
    }

    #[inline(always)]
    fn operand(&mut self) -> Value {
        let (index, term) = (self.index, &self.terms[self.index]);
        self.index += 1;
        let value = match term.atom {
            Atom::Number => {
                self.cx.met_wide_number |= term.number > 0xffff;
                term.number.into()
            }
            Atom::Name => match self
                .cx
                .symbols
                .find(term.name(), &mut self.cx.steps, is_number)
            {
                Some(id) => value_of(self.cx, id, term, index)?,
                None => Err(not_found(self.cx, index, || Error::Undefined(term.name())))?,
            },
            _ => self.other_operand(term, index)?,
        };
        Ok(match term.negated {
            true => value.wrapping_neg(),
            false => value,
        })
    }

    #[inline(never)]
    fn other_operand(&mut self, term: &Term, index: usize) -> Value {
        match term.atom {
            Atom::Group => self.row(Part::Whole).0,
            Atom::Function(function) => self.function(function, index),
            Atom::Argument => value_argument(self.cx, term.number as usize, index),
            Atom::Back => self.anonymous(Name::BACK, term, index),
            Atom::Forward => self.anonymous(Name::FORWARD, term, index),
            Atom::Block => self.path(index),
            Atom::HostByte => {
                self.cx
                    .report(Place::Operand(index), Warning::NotAscii(None));
                Ok(term.number.into())
            }
            _ => Ok(self.cx.line.here.into()),
        }
    }

    fn function(&mut self, function: Function, index: usize) -> Value {
        let (mut arguments, mut next) = (Vec::new(), Next::Comma);
        while next == Next::Comma {
            let value;
            (value, next) = self.row(Part::Whole);
            arguments.push(value);
        }
        let arguments: Vec<i64> = arguments.into_iter().collect::<Result<_, _>>()?;
        // A sine takes about as long as that many operands.
        self.cx.steps += 16;
        self.checked(function.apply(&arguments), index)
    }

    fn anonymous(&mut self, sign: Name, term: &Term, index: usize) -> Value {
        let (cx, count) = (&mut *self.cx, term.number);
        match cx.symbols.find_anonymous(sign, count, &mut cx.steps) {
            Some(id) if cx.symbols[id].kind == Kind::Skipped => {
                let label = cx.symbols[id];
                Err(not_found(cx, index, || Error::SkippedAnonymous(label)))
            }
            Some(id) => value_of(cx, id, term, index),
            None => Err(not_found(cx, index, || Error::NoAnonymous(sign, count))),
        }
    }

    /// `block::name`, from its first term.
    fn path(&mut self, first: usize) -> Value {
        let blocks = self.terms[first..].iter();
        let last = first + blocks.take_while(|term| term.atom == Atom::Block).count();
        self.index = last + 1;
        let (cx, outer) = (&mut *self.cx, self.terms[first].name());
        let found = cx.symbols.find(outer, &mut cx.steps, is_number);
        let mut id = found.ok_or_else(|| not_found(cx, first, || Error::Undefined(outer)))?;
        for index in first..last {
            let (block, name) = (self.terms[index].name(), self.terms[index + 1].name());
            cx.used(&self.terms[index], id);
            let scope = cx.symbols.block(id);
            let scope = scope.ok_or_else(|| not_found(cx, first, || Error::NoBlock(block)))?;
            let found = cx.symbols.local(scope, name);
            id = found
                .filter(|&id| is_number(&cx.symbols[id]))
                .ok_or_else(|| not_found(cx, first, || Error::NotInBlock { block, scope, name }))?;
        }
        value_of(cx, id, &self.terms[last], first)
    }
}

/// The argument of the current macro with this index from 0.
#[inline]
pub(super) fn macro_argument(cx: &mut Context, number: usize, place: Place) -> Option<Argument> {
    let given = cx.stack.given();
    let (found, count) = (given.get(number).copied(), given.len());
    if found.is_none() {
        let call = cx.stack.frame.call.map(|call| (call.name, count));
        cx.report(place, Error::NoArgument(number, call));
    }
    found
}

fn value_argument(cx: &mut Context, number: usize, index: usize) -> Value {
    let place = Place::Operand(index);
    let argument = macro_argument(cx, number, place).ok_or(Unknown(None))?;
    cx.met_wide_number |= argument.is_wide;
    argument.value.unwrap_or_else(|| {
        cx.report(place, Error::ArgumentIsText(number));
        Err(Unknown(None))
    })
}

/// The low 16 bits of the `value` that an expression has just given.
#[inline]
pub(super) fn low_word(cx: &mut Context, of: Expression, value: i64) -> u16 {
    if cx.is_wide(value) {
        cx.report(of, Warning::WideNumber(value));
    }
    value as u16
}

/// A value for one byte of data: -256 to 255.
pub(super) fn data_byte(cx: &mut Context, tree: &Tree, expression: Expression) -> u8 {
    match evaluate(cx, tree, expression) {
        Ok(value @ -256..=255) => value as u8,
        Ok(value) => oversized_byte(cx, tree, expression, value),
        Err(Unknown(Some(_))) if cx.strict && cx.symbols.pass() == 2 => {
            cx.phase_error(
                "a byte that is defined later through a still later name",
                "define the names first",
            );
            0
        }
        Err(_) => 0,
    }
}

#[cold]
pub(super) fn oversized_byte(cx: &mut Context, tree: &Tree, of: Expression, value: i64) -> u8 {
    if !wraps_to_byte(cx, tree, of, value) {
        cx.report(of, Error::NotAByte(value));
    }
    value as u8
}

/// Whether Turbo Macro Pro, whose sums wrap at 16 bits, would have had a byte here.
pub(super) fn wraps_to_byte(cx: &mut Context, tree: &Tree, of: Expression, value: i64) -> bool {
    let is_literal = tree.lone_term(of).is_some_and(|t| t.atom == Atom::Number);
    let wraps = value as u16 <= 0xff && !is_literal && !cx.strict;
    if wraps {
        low_word(cx, of, value);
    }
    wraps
}

/// A value that decides addresses, and so one that TMPx must know in its first pass.
pub(super) fn layout_value(cx: &mut Context, tree: &Tree, expression: Expression) -> Option<i64> {
    let value = evaluate(cx, tree, expression).ok();
    if value.is_none() && cx.strict {
        cx.phase_error(
            "an address or a count that is not yet known",
            "define its names first",
        );
    }
    value
}

/// An argument that must lie in a range. `None` if it is not given, is unknown or does not.
pub(super) fn count(
    cx: &mut Context,
    tree: &Tree,
    argument: Option<Expression>,
    what: &'static str,
    range: std::ops::RangeInclusive<i64>,
) -> Option<usize> {
    let value = layout_value(cx, tree, argument?)?;
    if range.contains(&value) {
        return Some(value as usize);
    }
    cx.report(argument?, Error::OutOfRange(what, value, range));
    None
}
