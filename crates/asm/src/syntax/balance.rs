//! Checks that the conditionals of a file, and of each macro in it, pair up.
//!
//! This is judged on the text, because a `.goto` may leave an `.if` without meeting its `.endif`.
//! Turbo Assembler says nothing of a missing or stray `.endif`, so `lenient` lets those pass.

use super::is_word_byte;
use crate::limits;
use crate::model::fault::{Fault, Mistake};
use crate::model::findings::{Finding, Place, Warning};
use crate::model::names::Usage;
use crate::model::texts::Span;
use crate::model::tree::{Directive, Line, Statement, Tree};
use crate::spelling::nearest;

/// How other assemblers end a conditional, without any dot.
const OTHER_ENDS: [&str; 6] = ["fi", "endc", "eif", "ifend", "endif", "end if"];

/// How they start another branch.
const OTHER_ELSES: [&str; 6] = ["else", "elif", "elsif", "elseif", "elifdef", "elifndef"];

/// An `.if` that has not yet met its `.endif`.
struct Open {
    /// Its index among the lines.
    line: usize,
    has_else: bool,
}

/// Checks the lines from `first` on.
pub(super) fn check(tree: &mut Tree, first: usize, warnings: &mut Vec<Finding>) {
    let mut open: Vec<Open> = Vec::new();
    // How many were open when the current macro began.
    let mut outside_macro = None;
    let mut end = tree.lines.len();
    for index in first..end {
        let line = tree.lines[index];
        let Some(directive) = line.directive() else {
            continue;
        };
        let floor = outside_macro.unwrap_or(0);
        match directive {
            Directive::If(_) => open.push(Open {
                line: index,
                has_else: false,
            }),
            Directive::EndIf if open.len() > floor => drop(open.pop()),
            Directive::EndIf if warnings.len() < limits::DIAGNOSTICS => {
                let stray = Warning::Unpaired(".endif", ".if");
                warnings.push(Finding::new(Place::Statement(line.position), stray));
            }
            Directive::Else => {
                let message = match open[floor..].last_mut() {
                    Some(Open { has_else: true, .. }) => "this is the second `.else` of its `.if`",
                    Some(Open { has_else, .. }) => {
                        *has_else = true;
                        continue;
                    }
                    None => "this `.else` has no `.if`",
                };
                let fault = Fault {
                    span: tree.texts.statement_at(line.position),
                    mistake: Mistake::Message(message, ""),
                };
                tree.lines[index].statement = tree.add_fault(None, fault);
            }
            Directive::Macro | Directive::Segment => outside_macro = Some(open.len()),
            Directive::EndMacro if outside_macro.take().is_some() => {
                unclosed(tree, &open.split_off(floor), index, warnings);
            }
            Directive::End if open.is_empty() && outside_macro.is_none() => {
                end = index;
                break;
            }
            _ => {}
        }
    }
    unclosed(tree, &open, end, warnings);
}

/// Warns of each conditional that is still `open` at the line `end`, at the word that was meant to
/// end it if there is one.
fn unclosed(tree: &Tree, open: &[Open], end: usize, warnings: &mut Vec<Finding>) {
    let ends = open.iter().skip(1).map(|next| next.line).chain([end]);
    let room = limits::DIAGNOSTICS.saturating_sub(warnings.len());
    for (open, end) in open.iter().zip(ends).take(room) {
        let position = tree.lines[open.line].position;
        let mut inside = tree.lines[open.line + 1..end].iter();
        warnings.push(match inside.find_map(|&line| meant_as_end(tree, line)) {
            Some(word) => Finding::new(Place::Span(word), Warning::NotEndIf(position)),
            None => Finding::new(
                Place::Statement(position),
                Warning::Unpaired(".if", ".endif"),
            ),
        });
    }
}

/// The statement of a line that looks like an `.endif`, but is none.
fn meant_as_end(tree: &Tree, line: Line) -> Option<Span> {
    let span = match tree.fault(line) {
        Some(Fault {
            span,
            mistake: Mistake::UnknownDirective,
        }) => span,
        None if !matches!(line.statement, Statement::LoneWord | Statement::Call(_)) => return None,
        _ => tree.texts.statement_at(line.position),
    };
    let text = tree.texts.slice(span);
    let word = match text {
        [b'.' | b'#' | b'!', word @ ..] => word,
        word => word,
    };
    let is_other = |end: &&str| word.eq_ignore_ascii_case(end.as_bytes());
    let is_misspelt = || text.starts_with(b".") && nearest(text, [&b".endif"[..]]).is_some();
    let is_end = OTHER_ENDS.iter().any(is_other) || is_misspelt();
    is_end.then_some(span)
}

/// The first word of a line that looks like an `.else` or an `.elif`, but is none. Skipped lines
/// may hold prose, so a bare `else` must stand alone, and be no label that is used.
pub(crate) fn meant_as_else(tree: &Tree, line: Line) -> Option<Span> {
    let start = match (tree.fault(line), line.statement) {
        (
            Some(Fault {
                span,
                mistake: Mistake::UnknownDirective,
            }),
            _,
        ) => span.start,
        (_, Statement::LoneWord) if tree.names.usage(line.label?) == Usage::Address => return None,
        (Some(_), _) | (_, Statement::LoneWord | Statement::Call(_)) => line.position,
        _ => return None,
    };
    let text = tree.texts.slice(tree.texts.statement_at(start));
    let sign = usize::from(matches!(text, [b'.' | b'#' | b'!', ..]));
    let length = text[sign..]
        .iter()
        .take_while(|&&byte| is_word_byte(byte))
        .count();
    let (whole, word) = (&text[..sign + length], &text[sign..sign + length]);
    let is = |other: &str| word.eq_ignore_ascii_case(other.as_bytes());
    let is_prose = sign == 0 && is("else") && whole != text;
    let is_misspelt = || nearest(whole, [&b".else"[..], b".elif"]).is_some();
    let is_else = OTHER_ELSES.into_iter().any(is) || text.starts_with(b".") && is_misspelt();
    (is_else && !is_prose).then(|| Span::new(start, whole.len()))
}
