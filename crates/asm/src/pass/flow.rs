//! Conditionals, blocks, and the ends of files and macros.

use super::context::Context;
use super::evaluate::argument;
use super::skipped::Skipped;
use super::{macros, strict};
use crate::model::findings::{Error, Place, Warning};
use crate::model::names::Name;
use crate::model::symbols::{GLOBAL, Scope, ScopeId};
use crate::model::tree::{Condition, Directive, Line, List, Tree};
use crate::sources::Sources;
use crate::syntax::meant_as_else;

pub(super) fn conditional(
    cx: &mut Context,
    sources: &mut Sources,
    line: &Line,
    condition: Condition,
    list: List,
) {
    let holds = holds(cx, &sources.tree, condition, list);
    let enters = holds.unwrap_or(cx.guess.enters && cx.is_first_pass());
    // Turbo Assembler drops the label of a false `.if`, but 64tass keeps an anonymous one.
    if enters || line.label.is_some_and(Name::is_anonymous) {
        cx.label(line);
    }
    if !enters {
        cx.guess.was_made |= holds.is_none();
        skip_branch(cx, sources, holds.is_some());
    }
}

fn holds(cx: &mut Context, tree: &Tree, condition: Condition, list: List) -> Option<bool> {
    if let Condition::Defined | Condition::Undefined = condition {
        let (term, symbols) = (tree.name(list, 0)?, &cx.symbols);
        let found = symbols.find(term.name(), &mut cx.steps, |e| symbols.is_defined_now(e));
        match found {
            Some(id) => cx.used(&term, id),
            None if cx.strict => strict::note_late_definition(cx, tree, term.name()),
            None => {}
        }
        return Some(found.is_some() == (condition == Condition::Defined));
    }
    let value = argument(cx, tree, list, 0)?;
    Some(match condition {
        Condition::Zero => value == 0,
        Condition::Plus => value & 0x8000 == 0,
        Condition::Minus => value & 0x8000 != 0,
        _ => value != 0,
    })
}

/// Skips to the `.endif` of the current conditional, or with `to_else` past its `.else`.
pub(super) fn skip_branch(cx: &mut Context, sources: &mut Sources, to_else: bool) {
    let (mut depth, mut skipped) = (0usize, Skipped::default());
    for index in cx.stack.frame.lines.range() {
        let line = sources.tree.lines[index];
        cx.steps += 1;
        match (line.directive(), depth) {
            (Some(Directive::If(_)), _) => depth += 1,
            (Some(Directive::EndIf), 0) => return,
            (Some(Directive::EndIf), _) => depth -= 1,
            (Some(Directive::EndMacro), _) if cx.stack.in_macro() => return,
            (Some(Directive::Else), 0) if to_else => {
                cx.stack.frame.lines.start += 1;
                return enter_else(cx, &sources.tree, line);
            }
            _ => {}
        }
        if cx.strict {
            strict::read_skipped(cx, sources, line);
        } else if depth == 0
            && !cx.is_first_pass()
            && let Some(word) = meant_as_else(&sources.tree, line)
        {
            cx.report(Place::Span(word), Warning::NotElse);
        }
        skipped.skip_line(cx, &line);
    }
}

fn enter_else(cx: &mut Context, tree: &Tree, line: Line) {
    (cx.line.position, cx.line.written) = (line.position, line.position);
    cx.list(tree, line.position);
    if let Some(fault) = tree.fault(line) {
        cx.report(Place::Span(fault.span), Error::Syntax(fault));
    }
    cx.label(&line);
}

/// A block is named after the label on its line, or on a line of its own just before.
pub(super) fn open_block(cx: &mut Context) {
    let label = cx.label_here();
    let label = label.filter(|&id| !cx.symbols[id].name.is_anonymous());
    let scope = Scope {
        parent: cx.symbols.current,
        name: label.map(|id| cx.symbols[id].name),
        is_macro: false,
        opened_at: cx.line.position,
    };
    cx.symbols.open(scope, label);
    cx.last_label = None;
}

pub(super) fn close_block(cx: &mut Context) {
    cx.last_label = None;
    match cx.symbols.scope(cx.symbols.current) {
        Some(scope) if !scope.is_macro => cx.symbols.current = scope.parent,
        _ => cx.report_line(Error::Unpaired(".bend", ".block")),
    }
}

/// Refuses the blocks that are still open inside a scope.
pub(super) fn close_blocks_inside(cx: &mut Context, outer: ScopeId) {
    while cx.symbols.current != outer
        && let Some(scope) = cx.symbols.scope(cx.symbols.current)
    {
        let error = Error::Unpaired(".block", ".bend");
        cx.report(Place::Statement(scope.opened_at), error);
        cx.symbols.current = scope.parent;
    }
}

/// Ends the current file or macro, at the address `here`. `None` if that is the root file.
pub(super) fn leave(cx: &mut Context, here: u32) -> Option<()> {
    while let Some(open) = cx.stack.pop_loop(0) {
        cx.report(Place::Statement(open.position), Error::UnendedLoop);
    }
    if let Some(call) = cx.stack.frame.call {
        if let Some(scope) = call.scope {
            close_blocks_inside(cx, scope);
            cx.symbols.current = cx.symbols.scope(scope).map_or(GLOBAL, |s| s.parent);
        }
        macros::trace_end(cx, here);
    }
    cx.stack.leave()
}

/// `.end`, which also ends the macros and loops that are open in the file.
pub(super) fn end_file(cx: &mut Context) {
    loop {
        while cx.stack.pop_loop(0).is_some() {}
        if !cx.stack.in_macro() {
            break;
        }
        leave(cx, cx.line.here);
    }
    cx.stack.frame.lines.start = cx.stack.frame.lines.end;
}
