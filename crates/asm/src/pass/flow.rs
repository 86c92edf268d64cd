//! Which line comes next: includes, conditionals, loops and blocks.
//!
//! Open files and macro calls are frames on a stack of our own, so nesting never recurses.

use std::num::NonZeroU32;

use super::macros::Argument;
use super::symbols::{GLOBAL, Kind, ScopeId};
use super::{Assembler, Flow};
use crate::diagnostic::Problem;
use crate::limits;
use crate::names::Name;
use crate::syntax::{Atom, Condition, Directive, Line, Slice, Statement};
use crate::texts::Span;

/// A file or a macro body that is being read.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// The lines that are left.
    pub lines: Slice,
    /// The `.include` or the call.
    pub entered_at: Span,
    pub call: Option<Call>,
    /// Tells this frame from every other of the pass.
    serial: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub name: Name,
    /// In [`Control::arguments`].
    pub arguments: Slice,
    /// The scope that a `.macro` opened. A `.segment` opens none.
    pub scope: Option<ScopeId>,
}

/// Where a `.lbl` stands.
struct Mark {
    next: u32,
    frame: u32,
}

#[derive(Default)]
pub(super) struct Control {
    pub frame: Frame,
    /// The frames that wait for it, outermost first.
    pub outer: Vec<Frame>,
    pub arguments: Vec<Argument>,
    /// The position of the call that the current expansion began with.
    pub outermost_call: Option<NonZeroU32>,
    marks: Vec<Mark>,
    macro_depth: usize,
    frames_made: u32,
}

impl Control {
    pub fn restart(&mut self, lines: Slice) {
        self.frame = Frame {
            lines,
            ..Frame::default()
        };
        self.arguments.clear();
        self.marks.clear();
        self.frames_made = 0;
    }

    pub fn in_macro(&self) -> bool {
        self.frame.call.is_some()
    }

    pub fn macro_depth(&self) -> usize {
        self.macro_depth
    }

    pub fn enter(&mut self, lines: Slice, entered_at: Span, call: Option<Call>) {
        self.frames_made += 1;
        if call.is_some() {
            self.macro_depth += 1;
            self.outermost_call = self.outermost_call.or(NonZeroU32::new(entered_at.start));
        }
        self.outer.push(self.frame);
        self.frame = Frame {
            lines,
            entered_at,
            call,
            serial: self.frames_made,
        };
    }
}

impl Assembler<'_> {
    #[inline]
    pub(super) fn next_line(&mut self) -> Option<usize> {
        loop {
            let lines = &mut self.control.frame.lines;
            if lines.start < lines.end {
                lines.start += 1;
                return Some(lines.start as usize - 1);
            }
            self.leave()?;
        }
    }

    /// Goes back to the frame outside, if there is one.
    pub(super) fn leave(&mut self) -> Option<()> {
        if let Some(call) = self.control.frame.call {
            if let Some(scope) = call.scope {
                self.close_blocks_inside(scope);
                self.symbols.current = self.symbols.scope(scope).map_or(GLOBAL, |s| s.parent);
            }
            self.control
                .arguments
                .truncate(call.arguments.start as usize);
            self.control.macro_depth -= 1;
            if self.control.macro_depth == 0 {
                self.control.outermost_call = None;
            }
        }
        self.control.frame = self.control.outer.pop()?;
        Some(())
    }

    pub(super) fn include(&mut self, items: Slice) -> Flow {
        if self.control.outer.len() - self.control.macro_depth >= limits::INCLUDE_DEPTH {
            let problem = Problem::over_limit("includes inside one another", limits::INCLUDE_DEPTH);
            return Err(self.fatal(problem.advice("look for a file that includes itself")));
        }
        if let Some(lines) = self.load_source(items)? {
            self.control.enter(lines, self.span, None);
        }
        Ok(())
    }

    pub(super) fn end_file(&mut self) {
        while self.control.in_macro() {
            self.leave();
        }
        self.control.frame.lines.start = self.control.frame.lines.end;
    }

    fn name_argument(&self, items: Slice) -> Option<(Name, Span)> {
        let expression = self.argument(items, 0)?;
        match self.tree.lone_atom(expression)? {
            Atom::Name(name) => Some((name, self.tree.span(expression))),
            _ => None,
        }
    }

    pub(super) fn conditional(&mut self, line: &Line, condition: Condition, items: Slice) {
        match self.holds(condition, items) {
            Some(true) => self.label(line),
            Some(false) => self.skip_branch(true),
            None if self.enters_on_guess && self.symbols.pass() == 1 => self.label(line),
            None => {
                self.has_guessed = true;
                self.skip_branch(false);
            }
        }
    }

    fn holds(&mut self, condition: Condition, items: Slice) -> Option<bool> {
        if let Condition::Defined | Condition::Undefined = condition {
            let (name, _) = self.name_argument(items)?;
            let symbols = &self.symbols;
            let defined = symbols
                .find(name, &mut self.steps, |e| symbols.is_defined_now(e))
                .is_some();
            if !defined && self.options.strict {
                self.note_late_definition(name);
            }
            return Some(defined == (condition == Condition::Defined));
        }
        let value = self.evaluate(self.argument(items, 0)?).ok()?;
        Some(match condition {
            Condition::Zero => value == 0,
            Condition::Plus => value & 0x8000 == 0,
            Condition::Minus => value & 0x8000 != 0,
            _ => value != 0,
        })
    }

    /// Skips to the `.endif` of the current conditional, or with `to_else` past its `.else`.
    pub(super) fn skip_branch(&mut self, to_else: bool) {
        let mut depth = 0usize;
        for index in self.control.frame.lines.range() {
            let line = self.tree.lines[index];
            self.steps += 1;
            match (line.directive(), depth) {
                (Some(Directive::If(_)), _) => depth += 1,
                (Some(Directive::EndIf), 0) => return,
                (Some(Directive::EndIf), _) => depth -= 1,
                (Some(Directive::EndMacro), _) if self.control.in_macro() => return,
                (Some(Directive::Else), 0) if to_else => {
                    self.control.frame.lines.start += 1;
                    return self.enter_else(&line);
                }
                _ => {}
            }
            if self.options.strict {
                self.read_skipped(&line);
            } else if let (Statement::Invalid(_, fault), 0) = (line.statement, depth) {
                self.suspect_skipped(fault);
            }
            self.control.frame.lines.start += 1;
        }
    }

    fn enter_else(&mut self, line: &Line) {
        self.source.pasted = None;
        if self.options.listing {
            self.list(line.span.start);
        }
        if let Statement::Invalid(_, fault) = line.statement {
            self.report_fault(fault);
        }
        self.label(line);
    }

    pub(super) fn mark(&mut self, line: &Line) {
        let Some(name) = line.label else { return };
        let mark = Mark {
            next: self.control.frame.lines.start,
            frame: self.control.frame.serial,
        };
        // An outer loop, or a second call of a segment, meets the same `.lbl` again.
        let again = self.find_mark(name).filter(|&(index, scope)| {
            scope == self.symbols.current && self.control.marks[index].next == mark.next
        });
        match again {
            Some((index, _)) => self.control.marks[index] = mark,
            None => {
                self.define(line, Kind::Mark, Ok(self.control.marks.len() as i64));
                self.control.marks.push(mark);
            }
        }
    }

    fn find_mark(&mut self, name: Name) -> Option<(usize, ScopeId)> {
        let symbols = &self.symbols;
        let id = symbols.find(name, &mut self.steps, |e| {
            e.kind == Kind::Mark && symbols.is_defined_now(e)
        })?;
        Some((symbols[id].value.ok()? as usize, symbols[id].scope))
    }

    pub(super) fn goto(&mut self, items: Slice) {
        let Some((name, span)) = self.name_argument(items) else {
            return;
        };
        let complaint = match self.find_mark(name) {
            Some((index, scope))
                if self.control.marks[index].frame == self.control.frame.serial =>
            {
                self.control.frame.lines.start = self.control.marks[index].next;
                self.symbols.current = scope;
                return;
            }
            Some(_) => "is a `.lbl` of another macro or file",
            None => "is not a `.lbl` above this line",
        };
        self.error(span, |this| {
            Problem::error(format!("`{}` {complaint}", this.tree.names.text(name)))
                .advice("`.goto` goes back to a `name .lbl` in the same macro or file")
        });
    }

    /// A block is named after the label on its line, or on a line of its own just before.
    pub(super) fn open_block(&mut self) {
        let label = self
            .last_label
            .take()
            .filter(|&(_, address)| address == self.here);
        self.symbols
            .open(label.map(|(name, _)| name), false, self.span);
    }

    pub(super) fn close_block(&mut self) {
        self.last_label = None;
        match self.symbols.scope(self.symbols.current) {
            Some(scope) if !scope.is_macro => self.symbols.current = scope.parent,
            _ => self.refuse("this `.bend` has no `.block`"),
        }
    }

    pub(super) fn close_blocks(&mut self) {
        self.close_blocks_inside(GLOBAL);
    }

    fn close_blocks_inside(&mut self, outer: ScopeId) {
        while self.symbols.current != outer
            && let Some(scope) = self.symbols.scope(self.symbols.current)
        {
            self.error(scope.opened_at, |_| {
                Problem::error("this `.block` has no `.bend`")
            });
            self.symbols.current = scope.parent;
        }
    }
}
