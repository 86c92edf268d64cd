//! Collects the problems of a pass, and turns the last pass's into diagnostics.
//!
//! One place in the source is reported once, however often a loop or a macro repeats it. A message
//! is built only if it will be kept.

use rustc_hash::FxHashSet;

use super::symbols::{Entry, SymbolId};
use super::{Assembler, Fatal, Flow};
use crate::diagnostic::{Diagnostics, Problem, Severity};
use crate::limits;
use crate::names::Name;
use crate::syntax::code_length;
use crate::texts::{Span, printable};

/// Links of the macro and include chain that are shown at each of its ends.
const CHAIN_ENDS: usize = 3;

/// A name that was not found. What it might have meant is worked out when all names are known.
#[derive(Clone, Copy)]
pub(super) enum Missing {
    Value(Name),
    Macro(Name),
}

#[derive(Default)]
pub(super) struct Report {
    problems: Vec<(Problem, Option<Missing>)>,
    seen: FxHashSet<(Span, Severity)>,
    errors: usize,
    warnings: usize,
    /// Labels that stand alone on a line, and that nothing has mentioned yet.
    pub lone_words: Vec<(Name, Span)>,
    /// The first read of a symbol without a value.
    pub unknown: Option<(Span, SymbolId)>,
    /// Part of the source was not read, so that a name is not found means little.
    pub incomplete: bool,
    /// Found when a file was parsed, and kept from pass to pass.
    pub lasting: Vec<Problem>,
    /// Strict mode's objection to the passes.
    pub phase: Option<Problem>,
}

impl Report {
    pub fn clear(&mut self) {
        self.problems.clear();
        self.seen.clear();
        self.lone_words.clear();
        (self.errors, self.warnings, self.unknown, self.incomplete) = (0, 0, None, false);
    }

    pub fn read_unknown(&mut self, span: Span, id: SymbolId) {
        self.unknown.get_or_insert((span, id));
    }

    fn admit(&mut self, span: Span, severity: Severity) -> bool {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        let is_new = *count <= limits::DIAGNOSTICS && self.seen.insert((span, severity));
        *count += usize::from(is_new);
        is_new && *count <= limits::DIAGNOSTICS
    }
}

impl Assembler<'_> {
    #[cold]
    fn add(
        &mut self,
        span: Span,
        severity: Severity,
        missing: Option<Missing>,
        build: impl FnOnce(&Self) -> Problem,
    ) {
        if self.report.admit(span, severity) {
            self.steps += 1_000;
            let problem = self.with_chain(build(self).at(span));
            self.report.problems.push((problem, missing));
        }
    }

    pub(super) fn error(&mut self, span: Span, build: impl FnOnce(&Self) -> Problem) {
        self.add(span, Severity::Error, None, build);
    }

    pub(super) fn warn(&mut self, span: Span, build: impl FnOnce(&Self) -> Problem) {
        self.add(span, Severity::Warning, None, build);
    }

    pub(super) fn not_found(
        &mut self,
        span: Span,
        missing: Missing,
        build: impl FnOnce(&Self) -> Problem,
    ) {
        self.add(span, Severity::Error, Some(missing), build);
    }

    /// An error about the whole of the current line.
    pub(super) fn refuse(&mut self, message: &str) {
        self.error(self.span, |_| Problem::error(message));
    }

    pub(super) fn fatal(&self, problem: Problem) -> Fatal {
        self.with_chain(problem.at(self.span)).into()
    }

    /// Adds the calls and includes that led to the current line.
    fn with_chain(&self, mut problem: Problem) -> Problem {
        let is_here = problem.span.is_some_and(|span| span == self.span);
        if let Some(text) = self.pasted_text().filter(|_| is_here) {
            let text = printable(&text[..text.len().min(160)]);
            problem
                .notes
                .push(format!("with its text arguments, the line is `{text}`"));
        }
        let depth = self.control.outer.len();
        let frames = [&self.control.frame]
            .into_iter()
            .chain(self.control.outer.iter().rev())
            .take(depth);
        let hidden = CHAIN_ENDS..depth.saturating_sub(CHAIN_ENDS);
        for (_, frame) in frames
            .enumerate()
            .filter(|(index, _)| !hidden.contains(index))
        {
            let remark = match frame.call {
                Some(call) => format!("in the call of `{}`", self.tree.names.text(call.name)),
                None => "in the file included".to_owned(),
            };
            let link = (frame.entered_at, remark);
            if !problem.related.contains(&link) {
                problem.related.push(link);
            }
        }
        if !hidden.is_empty() {
            problem.notes.push(format!(
                "{} more calls and includes lie between these",
                hidden.len()
            ));
        }
        problem
    }

    /// The statement that starts at a position.
    pub(super) fn statement_at(&self, start: u32) -> Span {
        let line = self.texts.line_at(start);
        let rest = &line.bytes[line.offset..];
        let end = start + rest[..code_length(rest)].trim_ascii_end().len() as u32;
        Span { start, end }
    }

    pub(super) fn name_of(&self, entry: &Entry) -> String {
        self.tree.names.text(entry.name)
    }

    /// The warnings of a run that succeeded, or everything about one that did not.
    pub(super) fn conclude(&mut self, outcome: Flow) -> Result<Diagnostics, Diagnostics> {
        let incomplete = self.report.incomplete || outcome.is_err();
        let mut problems = self.report.lasting.clone();
        for (problem, missing) in std::mem::take(&mut self.report.problems) {
            match missing {
                Some(_) if incomplete => {}
                Some(missing) => problems.push(self.explain_missing(problem, missing)),
                None => problems.push(problem),
            }
        }
        problems.extend(outcome.err().map(|fatal| *fatal));
        let failed = |problems: &[Problem]| problems.iter().any(|p| p.severity == Severity::Error);
        if !failed(&problems) {
            problems.extend(self.circular_definition().or(self.report.phase.take()));
        }
        if self.report.errors > limits::DIAGNOSTICS {
            problems.push(Problem::error("there are more errors than are shown"));
        }
        if !failed(&problems) {
            problems.extend(self.lone_word_warnings());
        }
        let failed = failed(&problems);
        let diagnostics = Diagnostics(
            problems
                .into_iter()
                .map(|p| p.resolve(&self.texts))
                .collect(),
        );
        if failed {
            Err(diagnostics)
        } else {
            Ok(diagnostics)
        }
    }
}
