//! The files, macro calls and loops that are open: an explicit stack, so nesting never recurses.

use std::num::NonZeroU32;

use crate::model::names::Name;
use crate::model::symbols::{ScopeId, SymbolId, Value};
use crate::model::tree::{List, Slice};

/// A file or a macro body that is being read.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// The lines that are left.
    pub lines: Slice,
    /// The position of the `.include` or the call.
    pub entered_at: u32,
    pub call: Option<Call>,
    /// Tells this frame from every other of the pass.
    pub serial: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub name: Name,
    /// In [`Stack::arguments`].
    pub arguments: Slice,
    /// The scope that a `.macro` opened. A `.segment` opens none.
    pub scope: Option<ScopeId>,
}

/// What a call passed: for `\1`, for `@1`, or for both.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub value: Option<Value>,
    pub is_wide: bool,
    pub text: Option<Slice>,
}

/// A line to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub next: u32,
    pub frame: u32,
}

/// A `.for` or a `.rept`.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub position: u32,
    pub body: Mark,
    pub scope: ScopeId,
    /// Counted from 1.
    pub trip: u32,
    pub variable: Option<SymbolId>,
    pub ends: Ends,
}

#[derive(Clone, Copy)]
pub(super) enum Ends {
    AfterTrip(i64),
    /// By the list of a `.for`.
    ByTest(List),
}

#[derive(Default)]
pub(super) struct Stack {
    pub frame: Frame,
    /// The frames around it, outermost first.
    pub outer: Vec<Frame>,
    pub arguments: Vec<Argument>,
    /// Outermost first.
    pub loops: Vec<Loop>,
    /// Where each `.lbl` stands.
    pub marks: Vec<Mark>,
    /// The position of the call that the current expansion began with.
    pub outermost_call: Option<NonZeroU32>,
    macro_depth: usize,
    frames_made: u32,
}

impl Stack {
    pub(crate) fn new(root: Slice) -> Stack {
        let mut stack = Stack::default();
        stack.frame.lines = root;
        stack
    }

    pub(crate) fn in_macro(&self) -> bool {
        self.frame.call.is_some()
    }

    pub(crate) fn macro_depth(&self) -> usize {
        self.macro_depth
    }

    pub(crate) fn include_depth(&self) -> usize {
        self.outer.len() - self.macro_depth
    }

    /// The arguments of the current macro.
    pub(crate) fn given(&self) -> &[Argument] {
        let call = self.frame.call;
        call.map_or(&[], |call| &self.arguments[call.arguments.range()])
    }

    /// The line after the current one.
    pub(crate) fn mark(&self) -> Mark {
        Mark {
            next: self.frame.lines.start,
            frame: self.frame.serial,
        }
    }

    /// Ends the innermost loop, if it is of this frame and its body starts after the line `after`.
    #[inline]
    pub(crate) fn pop_loop(&mut self, after: u32) -> Option<Loop> {
        let serial = self.frame.serial;
        self.loops
            .pop_if(|open| open.body.frame == serial && open.body.next > after)
    }

    pub(crate) fn enter(&mut self, lines: Slice, entered_at: u32, call: Option<Call>) {
        self.frames_made += 1;
        if call.is_some() {
            self.macro_depth += 1;
            self.outermost_call = self.outermost_call.or(NonZeroU32::new(entered_at));
        }
        self.outer.push(self.frame);
        self.frame = Frame {
            lines,
            entered_at,
            call,
            serial: self.frames_made,
        };
    }

    /// Goes back to the frame outside, if there is one.
    pub(crate) fn leave(&mut self) -> Option<()> {
        if let Some(call) = self.frame.call {
            self.arguments.truncate(call.arguments.start as usize);
            self.macro_depth -= 1;
            if self.macro_depth == 0 {
                self.outermost_call = None;
            }
        }
        self.frame = self.outer.pop()?;
        Some(())
    }
}
