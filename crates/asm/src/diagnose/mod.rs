//! Turns the findings of the last pass into messages.
//!
//! This runs once, when every name is known, so a message can say what was probably meant.

mod diagnostic;
mod errors;
mod faults;
mod hints;
mod lone_words;
mod names;
mod order;
mod problem;
mod render;
mod subject;
mod warnings;

pub use diagnostic::{Diagnostic, Diagnostics, Printed, Severity, Style};

use problem::{Problem, number};
use subject::Subject;

use crate::model::findings::{Error, Finding, Issue, Link};
use crate::model::texts::printable;
use crate::pass::Outcome;
use crate::sources::Sources;

/// Bytes that are shown of a line that text arguments built.
const PASTED_SHOWN: usize = 160;

pub(crate) fn diagnose(sources: &Sources, outcome: &Outcome) -> Diagnostics {
    let (tree, findings) = (&sources.tree, &outcome.findings);
    let subject = &Subject {
        tree,
        symbols: &outcome.symbols,
        placed: &outcome.record.placed,
    };
    let is_incomplete = findings.incomplete || findings.fatal.is_some();
    let all = findings.in_files.iter().chain(&findings.list);
    let mut judged: Vec<_> = all
        .filter(|finding| !(is_incomplete && is_missing_name(finding)))
        .chain(findings.fatal.as_deref())
        .map(|finding| {
            let is_refused = matches!(&finding.issue, Issue::Warning(it) if it.is_refused());
            (describe(subject, finding), is_refused)
        })
        .collect();
    if !findings.is_failure() {
        judged.extend(lone_words::describe(subject, &findings.lone_words));
    }
    let has_no_error = judged
        .iter()
        .all(|(problem, _)| problem.severity == Severity::Warning);
    let mut problems = Vec::new();
    for (mut problem, is_refused) in judged {
        if is_refused && !sources.is_lenient_at(problem.span.map(|span| span.start)) {
            problem.severity = Severity::Error;
            problem
                .notes
                .push("`--lenient` makes this a warning, for an old source".to_owned());
        }
        problems.push(problem);
    }
    if has_no_error {
        let circular = |(place, first)| names::circular(subject, place, first);
        let phase = || findings.phase.as_ref().map(|f| describe(subject, f));
        problems.extend(findings.unknown.map(circular).or_else(phase));
    }
    if findings.has_more_errors() {
        problems.push(Problem::error("there are more errors than are shown"));
    }
    let printed = findings.printed.iter().map(|(position, pieces)| Printed {
        location: tree.texts.locate(*position),
        text: subject.message(pieces),
    });
    let list = problems.into_iter().map(|p| p.resolve(&tree.texts));
    Diagnostics {
        list: list.collect(),
        printed: printed.collect(),
    }
}

/// Whether a definition in source that was not read could remove this error.
fn is_missing_name(finding: &Finding) -> bool {
    use Error::*;
    matches!(
        finding.issue,
        Issue::Error(
            Undefined(_)
                | NoMacro { .. }
                | NoAnonymous(..)
                | SkippedAnonymous(_)
                | NotInBlock { .. }
        )
    )
}

fn describe(subject: &Subject, finding: &Finding) -> Problem {
    let span = subject.span(finding.place);
    let mut problem = match &finding.issue {
        Issue::Error(error) => errors::describe(subject, error, span),
        Issue::Warning(warning) => warnings::describe(subject, warning),
    };
    problem.span = problem.span.or(span);
    let texts = &subject.tree.texts;
    if let Some(line) = span.and_then(|span| texts.pasted_line(span.start)) {
        let line = printable(&line[..line.len().min(PASTED_SHOWN)]);
        let note = format!("with its text arguments, the line is `{line}`");
        problem.notes.push(note);
    }
    for &(position, link) in &finding.trail {
        let remark = match link {
            Link::Call(name) => format!("in the call of `{}`", subject.name(name)),
            Link::Include => "in the file included".to_owned(),
            Link::Loop(trip, None) => format!("in trip {trip} of the loop"),
            Link::Loop(_, Some((name, value))) => {
                format!("while `{}` is {}", subject.name(name), number(value))
            }
        };
        let link = (texts.written(texts.statement_at(position)), remark);
        if !problem.related.contains(&link) {
            problem.related.push(link);
        }
    }
    if finding.hidden > 0 {
        let count = finding.hidden;
        let note = format!("{count} more calls and includes lie between these");
        problem.notes.push(note);
    }
    problem
}
