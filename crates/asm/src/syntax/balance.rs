//! Checks that the conditionals of a file, and of each macro in it, pair up.
//!
//! This is judged on the text, because a `.goto` may leave an `.if` without meeting its `.endif`.
//! Turbo Assembler says nothing of a missing or stray `.endif`, so those only warn.

use super::fault::Kind;
use super::{Directive, Fault, Slice, Statement, Tree};
use crate::diagnostic::Problem;
use crate::limits;
use crate::texts::Span;

struct Open {
    span: Span,
    has_else: bool,
}

/// Checks the lines from `first` on.
pub(super) fn check(tree: &mut Tree, first: usize, warnings: &mut Vec<Problem>) {
    let mut warn = |message, span| {
        if warnings.len() < limits::DIAGNOSTICS {
            warnings.push(Problem::warning(message).at(span));
        }
    };
    const UNCLOSED: &str = "this `.if` has no `.endif`";
    let mut open: Vec<Open> = Vec::new();
    // How many were open when the current macro began.
    let mut outside_macro = None;
    for line in &mut tree.lines[first..] {
        let (span, floor) = (line.span, outside_macro.unwrap_or(0));
        match line.directive() {
            Some(Directive::If(_)) => open.push(Open {
                span,
                has_else: false,
            }),
            Some(Directive::EndIf) if open.len() > floor => drop(open.pop()),
            Some(Directive::EndIf) => warn("this `.endif` has no `.if`", span),
            Some(Directive::Else) => {
                let message = match open[floor..].last_mut() {
                    Some(Open { has_else: true, .. }) => "this is the second `.else` of its `.if`",
                    Some(Open { has_else, .. }) => {
                        *has_else = true;
                        continue;
                    }
                    None => "this `.else` has no `.if`",
                };
                line.statement = Statement::Invalid(None, tree.faults.len() as u32);
                tree.faults.push(Fault {
                    span,
                    found: Slice::default(),
                    kind: Kind::Said(message, ""),
                });
            }
            Some(Directive::Macro | Directive::Segment) => outside_macro = Some(open.len()),
            Some(Directive::EndMacro) if outside_macro.take().is_some() => {
                open.drain(floor..)
                    .for_each(|unclosed| warn(UNCLOSED, unclosed.span));
            }
            Some(Directive::End) if open.is_empty() && outside_macro.is_none() => break,
            _ => {}
        }
    }
    open.iter()
        .for_each(|unclosed| warn(UNCLOSED, unclosed.span));
}
