//! What a program can demand of itself: `.assert`, `.error`, `.page` and `.cycles`.

use super::Assembler;
use crate::cycles::{self, Unbounded};
use crate::diagnostic::Problem;
use crate::output::Shown;
use crate::syntax::Slice;
use crate::texts::{Span, printable};

/// An open `.cycles` region.
struct Budget {
    span: Span,
    address: u32,
    most: Option<i64>,
    /// Where its bytes start in [`Checks::code`], and its lines in the source map.
    code: usize,
    placed: usize,
    /// A label stands before the region, so the region may be the body of a loop.
    repeats: bool,
}

#[derive(Default)]
pub(super) struct Checks {
    pages: Vec<(Span, u32)>,
    budgets: Vec<Budget>,
    /// What was emitted since the outermost `.cycles`, as the CPU will see it.
    code: Vec<u8>,
}

impl Checks {
    pub fn clear(&mut self) {
        self.code.clear();
    }

    #[inline]
    pub fn record(&mut self, bytes: &[u8]) {
        if !self.budgets.is_empty() {
            self.code.extend_from_slice(bytes);
        }
    }
}

impl Assembler<'_> {
    fn message(&self, items: Slice, index: usize) -> Option<String> {
        Some(printable(
            &self.tree.bytes[self.string_argument(items, index)?.range()],
        ))
    }

    pub(super) fn assert(&mut self, items: Slice) {
        let Some(claim) = self.argument(items, 0) else {
            return;
        };
        if let Ok(0) = self.evaluate(claim) {
            self.error(self.tree.span(claim), |this| {
                let message = this.message(items, 1).map(|text| format!(": {text}"));
                Problem::error(format!("assertion failed{}", message.unwrap_or_default()))
                    .help(this.operand_values(claim))
            });
        }
    }

    pub(super) fn user_error(&mut self, items: Slice) {
        self.error(self.span, |this| {
            Problem::error(this.message(items, 0).unwrap_or_default())
        });
    }

    pub(super) fn open_page(&mut self) {
        self.checks.pages.push((self.span, self.here));
    }

    pub(super) fn close_page(&mut self) {
        let Some((span, start)) = self.checks.pages.pop() else {
            return self.refuse("this `.endpage` has no `.page`");
        };
        let (end, boundary) = (self.here, (start | 0xff) + 1);
        if end < start {
            self.error(span, |_| {
                Problem::error("a `*=` goes back inside this `.page` region")
            });
        } else if end > boundary {
            self.error(span, |this| {
                let (size, last) = (end - start, end - 1);
                Problem::error(format!(
                    "${start:04x}-${last:04x} crosses the page boundary at ${boundary:04x}"
                ))
                .related(Some(this.span), "the region ends")
                .help(match size {
                    ..=256 => format!(
                        "move it back by {}, or on by {}",
                        end - boundary,
                        boundary - start
                    ),
                    _ => format!("its {size} bytes cannot fit in one page"),
                })
            });
        }
    }

    pub(super) fn open_budget(&mut self, items: Slice) {
        self.needs_placed = true;
        let most = self.argument(items, 0).and_then(|e| self.evaluate(e).ok());
        self.checks.budgets.push(Budget {
            span: self.span,
            address: self.here,
            most,
            code: self.checks.code.len(),
            placed: self.placed.len(),
            repeats: self
                .last_label
                .is_some_and(|(_, address)| address == self.here),
        });
    }

    pub(super) fn close_budget(&mut self) {
        let Some(budget) = self.checks.budgets.pop() else {
            return self.refuse("this `.endcycles` has no `.cycles`");
        };
        if self.symbols.pass() == 1 {
            return;
        }
        let code = &self.checks.code[budget.code..];
        self.steps += code.len();
        if budget.address + code.len() as u32 != self.here {
            return self.error(budget.span, |_| {
                Problem::error("the code of a `.cycles` region must be in one piece")
                    .advice("a `*=` or an `.align` inside it leaves a gap")
            });
        }
        match cycles::worst_case(code, budget.address as u16, budget.repeats) {
            Ok(worst) => {
                if self.options.listing {
                    self.listing.show(Shown::Cycles(worst));
                }
                if let Some(most) = budget.most.filter(|&most| i64::from(worst) > most) {
                    self.error(budget.span, |this| {
                        Problem::error(format!(
                            "this code takes up to {worst} cycles, over its budget of {most}"
                        ))
                        .related(Some(this.span), "the region ends")
                    });
                }
            }
            Err(reason) => self.error(budget.span, |this| this.unbounded(reason, budget.placed)),
        }
    }

    fn unbounded(&self, reason: Unbounded, first_placed: usize) -> Problem {
        let (address, what, help) = match reason {
            Unbounded::Loop(at) => (
                at,
                "a loop",
                "to budget one trip, put the loop's label before `.cycles`",
            ),
            Unbounded::Call(at) => (
                at,
                "a call",
                "end the region before the call, and budget the routine by itself",
            ),
            Unbounded::NotCode(at) => (
                at,
                "bytes that are no 6510 instruction",
                "end the region before them",
            ),
        };
        let line = self.placed[first_placed..]
            .iter()
            .rfind(|placed| placed.address <= address);
        Problem::error(format!(
            "cannot count the cycles of a region with {what}, at ${address:04x}"
        ))
        .related(
            line.map(|placed| self.statement_at(placed.source.position)),
            what,
        )
        .advice(help)
    }

    pub(super) fn close_checks(&mut self) {
        while let Some((span, _)) = self.checks.pages.pop() {
            self.error(span, |_| Problem::error("this `.page` has no `.endpage`"));
        }
        while let Some(budget) = self.checks.budgets.pop() {
            self.error(budget.span, |_| {
                Problem::error("this `.cycles` has no `.endcycles`")
            });
        }
    }
}
