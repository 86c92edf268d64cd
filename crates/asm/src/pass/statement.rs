//! Carries out one line: defines its label, and hands its statement to the file for its subject.

use super::symbols::{Kind, Unknown, Value};
use super::{Assembler, Flow};
use crate::names::Name;
use crate::output::Shown;
use crate::syntax::{Directive, Expression, Line, Slice, Statement};
use crate::texts::Span;

impl Assembler<'_> {
    #[inline(always)]
    pub(super) fn execute(&mut self, line: &Line) -> Flow {
        match line.statement {
            Statement::Empty => {
                if let Some(name) = line.label {
                    self.note_lone_word(line, name);
                    self.label(line);
                }
            }
            Statement::Assign(expression) => {
                let value = self.evaluate(expression);
                self.define(line, Kind::Constant, value);
            }
            Statement::Origin(address) => {
                self.set_origin(address);
                self.label(line);
            }
            Statement::Instruction(instruction) => {
                self.label(line);
                self.instruction(instruction);
            }
            Statement::Directive(directive, items) => self.directive(line, directive, items)?,
            Statement::Call(name, arguments) => {
                self.label(line);
                self.call(line, name, arguments)?;
            }
            Statement::CallOrAlias(name, index) => {
                let is_alias = self.find_macro(name).is_none();
                self.execute_other(self.tree.readings[index as usize][usize::from(is_alias)])?;
            }
            Statement::Invalid(directive, fault) => {
                self.report_fault(fault);
                self.recover(line, directive)?;
            }
        }
        Ok(())
    }

    /// [`execute`](Self::execute), kept out of the main loop, for a line that stands in for another.
    #[inline(never)]
    pub(super) fn execute_other(&mut self, line: Line) -> Flow {
        self.execute(&line)
    }

    #[inline(never)]
    fn directive(&mut self, line: &Line, directive: Directive, items: Slice) -> Flow {
        use Directive::*;
        if !matches!(directive, Var | Lbl | Macro | Segment | If(_)) {
            self.label(line);
        }
        match directive {
            Byte => self.bytes(directive, items),
            Word => self.words(items, 0),
            Rta => self.words(items, 1),
            Text | Null | Shift | Screen => {
                self.suspect_utf8();
                self.bytes(directive, items);
            }
            Repeat => self.repeat(items),
            Fill => self.fill(items),
            Align => self.align(items),
            Binary => self.binary(items)?,
            Eor => self.set_eor(items),
            Offs => self.set_offset(items),
            Block => self.open_block(),
            Bend => self.close_block(),
            Var => {
                let value = self
                    .argument(items, 0)
                    .map_or(Err(Unknown(None)), |e| self.evaluate(e));
                self.define(line, Kind::Variable, value);
            }
            Lbl => self.mark(line),
            Goto => self.goto(items),
            If(condition) => self.conditional(line, condition, items),
            Else => self.skip_branch(false),
            EndIf => {}
            Macro => self.define_macro(line, Kind::Macro),
            Segment => self.define_macro(line, Kind::Segment),
            EndMacro => self.end_macro(),
            Include => self.include(items)?,
            End => self.end_file(),
            ListingOff | ListingOn => self.listing.set_on(directive == ListingOn),
            HideMacros | ShowMacros => self.listing.set_expansions(directive == ShowMacros),
            Assert => self.assert(items),
            Error => self.user_error(items),
            Page => self.open_page(),
            EndPage => self.close_page(),
            Cycles => self.open_budget(items),
            EndCycles => self.close_budget(),
        }
        Ok(())
    }

    /// Does what can be done for a line that did not parse, so that one mistake is one error.
    fn recover(&mut self, line: &Line, directive: Option<Directive>) -> Flow {
        use Directive::*;
        match directive {
            Some(If(_)) => {
                // Going in could start a loop that only this test would end.
                self.report.incomplete = true;
                self.skip_branch(false);
            }
            Some(
                directive @ (Var | Lbl | Macro | Segment | EndMacro | Block | Bend | Else | End
                | Page | EndPage | Cycles | EndCycles),
            ) => self.directive(line, directive, Slice::default())?,
            _ => {
                if let Some(name) = line.label {
                    let span = Some(self.label_span(line, name));
                    let _ = self
                        .symbols
                        .define(name, Kind::Constant, Err(Unknown(None)), span);
                }
            }
        }
        Ok(())
    }

    /// A directive's argument, if it was given and is a value.
    pub(super) fn argument(&self, items: Slice, index: usize) -> Option<Expression> {
        self.tree.items[items.range()].get(index)?.value
    }

    /// A directive's argument, if it was given and is a string.
    pub(super) fn string_argument(&self, items: Slice, index: usize) -> Option<Slice> {
        self.tree.items[items.range()].get(index)?.text
    }

    /// Gives the line's label, if it has one, the current address.
    #[inline]
    pub(super) fn label(&mut self, line: &Line) {
        let Some(name) = line.label else { return };
        self.last_label = Some((name, self.here));
        self.define(line, Kind::Label, Ok(self.here.into()));
    }

    pub(super) fn define(&mut self, line: &Line, kind: Kind, value: Value) {
        let Some(name) = line.label else { return };
        let span = self.label_span(line, name);
        if let Err(first) = self.symbols.define(name, kind, value, Some(span)) {
            self.report_duplicate(span, first);
        }
        if let (true, Ok(value)) = (self.options.listing, value) {
            match kind {
                Kind::Label => self.listing.show(Shown::Address(value as u16)),
                Kind::Constant | Kind::Variable => self.listing.show(Shown::Value(value)),
                _ => {}
            }
        }
    }

    pub(super) fn label_span(&self, line: &Line, name: Name) -> Span {
        let Span { start, end } = line.span;
        let end = match self.source.pasted {
            Some(_) => end,
            None => start + self.tree.names.bytes(name).len() as u32,
        };
        Span { start, end }
    }
}
