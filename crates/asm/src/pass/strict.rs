//! Strict mode's view of passes. TMPx makes exactly two, and so refuses programs whose layout
//! depends on a name that is defined later. The parser refuses the extensions.

use green64_isa::{Mode, OPCODES};

use super::Assembler;
use super::symbols::Unknown;
use crate::diagnostic::Problem;
use crate::names::Name;
use crate::syntax::{Directive, Expression, Line, Part, Statement};

#[derive(Default)]
pub(super) struct Phases {
    /// The position and size of each line that the first pass emitted.
    sizes: Vec<(u32, usize)>,
    /// How many of them this pass has matched.
    matched: usize,
    refused: bool,
}

impl Phases {
    pub fn rewind(&mut self) {
        self.matched = 0;
    }
}

impl Assembler<'_> {
    /// Reports once what only an early pass can see.
    fn refuse_phase(&mut self, what: &str, help: &str) {
        if !std::mem::replace(&mut self.phases.refused, true) {
            let problem = self.fatal(Problem::not_in_tmpx(what).advice(help));
            self.report.phase = Some(*problem);
        }
    }

    pub(super) fn compare_with_first_pass(&mut self, size: usize) {
        let line = (self.span.start, size);
        if self.symbols.pass() == 1 {
            return self.phases.sizes.push(line);
        }
        match self.phases.sizes.get(self.phases.matched) {
            Some(&first) if first == line => self.phases.matched += 1,
            Some(&(position, _)) if position == line.0 => self.refuse_phase(
                "a line whose size depends on a name that is defined later",
                "define the name first, or force the absolute form with `!`",
            ),
            _ => self.refuse_phase(
                "code that depends on a condition with a name that is defined later",
                "define the name before the `.if`",
            ),
        }
    }

    /// A value that decides addresses, which TMPx must know in its first pass.
    pub(super) fn evaluate_layout(&mut self, expression: Expression) -> Option<i64> {
        let value = self.evaluate(expression).ok();
        if value.is_none() && self.options.strict {
            self.refuse_phase(
                "an address or a count that is not yet known",
                "define its names first",
            );
        }
        value
    }

    pub(super) fn refuse_chained_byte(&mut self, unknown: Unknown) {
        if self.options.strict && self.symbols.pass() == 2 && unknown.0.is_some() {
            self.refuse_phase(
                "a byte that is defined later through a still later name",
                "define the names first",
            );
        }
    }

    /// TMPx's second pass finds a name defined even above its definition, and so takes the other
    /// branch of an `.ifdef`. That is a phase error if the conditional holds any output.
    pub(super) fn note_late_definition(&mut self, name: Name) {
        if self.symbols.find(name, &mut self.steps, |_| true).is_none() {
            return;
        }
        let mut depth = 0usize;
        for line in &self.tree.lines[self.control.frame.lines.range()] {
            self.steps += 1;
            use Directive::*;
            match (line.statement, line.directive()) {
                (_, Some(If(_))) => depth += 1,
                (_, Some(EndIf)) if depth == 0 => return,
                (_, Some(EndIf)) => depth -= 1,
                (Statement::Instruction(_), _)
                | (_, Some(Byte | Word | Rta | Text | Null | Shift | Screen | Repeat | Binary)) => {
                    return self.refuse_phase(
                        "output under a test for a name that is defined later",
                        "its second pass takes the name for defined",
                    );
                }
                _ => {}
            }
        }
    }

    /// TMPx takes a name that is defined later for absolute, which `stx name,y` cannot be.
    pub(super) fn refuse_forward_index(&mut self, opcode: u8, address: Expression) {
        let is_indexed = matches!(
            OPCODES[usize::from(opcode)].mode,
            Mode::ZeroPageX | Mode::ZeroPageY
        );
        if self.options.strict && is_indexed && address.part == Part::Whole {
            self.refuse_phase(
                "a name that is defined later in this addressing mode",
                "define the name first",
            );
        }
    }

    /// TMPx looks for `@1` in strings outside macros too, and in the comments inside them.
    pub(super) fn refuse_stray_text_arguments(&mut self, line: &Line) {
        let Some(call) = self.control.frame.call else {
            if line.takes_text {
                self.error(line.span, |_| {
                    Problem::not_in_tmpx("`@` and a digit outside a macro")
                });
            }
            return;
        };
        let source = self.texts.line_at(line.span.end);
        let comment = &source.bytes[source.offset..];
        self.steps += comment.len() / 8;
        let is_missing = |pair: &[u8]| match pair {
            [b'@', digit @ b'1'..=b'9'] => usize::from(digit - b'0') > call.arguments.range().len(),
            _ => false,
        };
        if comment.windows(2).any(is_missing) {
            self.error(line.span, |_| {
                Problem::not_in_tmpx("a comment with the `@` of a missing argument")
            });
        }
    }

    /// TMPx parses the lines of a false `.if`, and opens their files.
    pub(super) fn read_skipped(&mut self, line: &Line) {
        match line.statement {
            _ if line.takes_text => {}
            Statement::Invalid(_, fault) => self.report_fault(fault),
            Statement::Directive(Directive::Include, items) => {
                self.span = line.span;
                if let Err(problem) = self.load_source(items) {
                    self.error(line.span, |_| *problem);
                }
            }
            _ => {}
        }
    }
}
