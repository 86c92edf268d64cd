//! Going back to an earlier line: `.for` and `.rept` to `.next`, and `.lbl` with `.goto`.

use super::context::Context;
use super::evaluate::{argument, count, evaluate};
use super::skipped::Skipped;
use super::stack::{Ends, Loop};
use crate::limits;
use crate::model::findings::{Error, Place};
use crate::model::names::Name;
use crate::model::symbols::{Definition, Kind, ScopeId, SymbolId};
use crate::model::tree::{Directive, List, Tree};

// Where the parts of a `.for` are in its list. A value follows each name.
const FIRST: usize = 0;
const TEST: usize = 2;
const STEP: usize = 3;

/// Opens a loop at the current line.
pub(super) fn open(cx: &mut Context, ends: Ends, variable: Option<SymbolId>) {
    cx.stack.loops.push(Loop {
        position: cx.line.position,
        body: cx.stack.mark(),
        scope: cx.symbols.current,
        trip: 1,
        variable,
        ends,
    });
}

pub(super) fn open_rept(cx: &mut Context, tree: &Tree, list: List) {
    let most = limits::LINES as i64;
    match count(cx, tree, tree.value(list, 0), "the count", 0..=most) {
        Some(trips @ 1..) => open(cx, Ends::AfterTrip(trips as i64), None),
        _ => skip(cx, tree),
    }
}

pub(super) fn open_for(cx: &mut Context, tree: &Tree, list: List) {
    let variable = assign(cx, tree, list, FIRST, cx.symbols.current);
    match test_holds(cx, tree, list) {
        true => open(cx, Ends::ByTest(list), variable),
        false => skip(cx, tree),
    }
}

/// A test whose value is not yet known ends the loop, which is the safe guess.
fn test_holds(cx: &mut Context, tree: &Tree, list: List) -> bool {
    tree.value(list, TEST).is_none() || argument(cx, tree, list, TEST).is_some_and(|v| v != 0)
}

/// Sets a variable of a `.for`. Unlike one of `.var`, it belongs to the scope of the loop.
fn assign(
    cx: &mut Context,
    tree: &Tree,
    list: List,
    index: usize,
    scope: ScopeId,
) -> Option<SymbolId> {
    let term = tree.name(list, index)?;
    let definition = Definition {
        name: term.name(),
        kind: Kind::Variable,
        value: evaluate(cx, tree, tree.value(list, index + 1)?),
        position: term.position,
    };
    // `.var` may take over a constant, but a loop that did so is probably a mistake.
    let symbols = &cx.symbols;
    let constant = symbols.find(term.name(), &mut cx.steps, |entry| {
        entry.kind == Kind::Constant && entry.scope == scope && symbols.is_defined_now(entry)
    });
    if let Some(constant) = constant {
        cx.redefined(definition, constant);
    }
    cx.assign(scope, definition)
}

/// Goes on at the `.next` of a loop that makes no trip.
fn skip(cx: &mut Context, tree: &Tree) {
    open(cx, Ends::AfterTrip(0), None);
    let (mut depth, mut skipped) = (0usize, Skipped::default());
    for line in &tree.lines[cx.stack.frame.lines.range()] {
        cx.steps += 1;
        match line.directive() {
            Some(Directive::For | Directive::Rept) => depth += 1,
            Some(Directive::Next) if depth == 0 => return,
            Some(Directive::Next) => depth -= 1,
            _ => {}
        }
        skipped.skip_line(cx, line);
    }
}

pub(super) fn next(cx: &mut Context, tree: &Tree) {
    let Some(mut open) = cx.stack.pop_loop(0) else {
        return cx.report_line(Error::Unpaired(".next", ".for` or `.rept"));
    };
    let repeats = match open.ends {
        Ends::AfterTrip(last) => i64::from(open.trip) < last,
        Ends::ByTest(list) => {
            let stepped = assign(cx, tree, list, STEP, open.scope);
            open.variable = open.variable.or(stepped);
            test_holds(cx, tree, list)
        }
    };
    if repeats {
        open.trip += 1;
        cx.stack.frame.lines.start = open.body.next;
        cx.stack.loops.push(open);
    }
}

/// `name .lbl`
pub(super) fn mark(cx: &mut Context, name: Name) {
    let mark = cx.stack.mark();
    // An outer loop, or a second call of a segment, meets the same `.lbl` again.
    let again = find_mark(cx, name).filter(|&(id, index)| {
        cx.symbols[id].scope == cx.symbols.current && cx.stack.marks[index].next == mark.next
    });
    match again {
        Some((_, index)) => cx.stack.marks[index] = mark,
        None => {
            cx.define(name, Kind::Mark, Ok(cx.stack.marks.len() as i64));
            cx.stack.marks.push(mark);
        }
    }
}

/// The symbol of a `.lbl` above, and its index among the marks.
fn find_mark(cx: &mut Context, name: Name) -> Option<(SymbolId, usize)> {
    let symbols = &cx.symbols;
    let id = symbols.find(name, &mut cx.steps, |entry| {
        entry.kind == Kind::Mark && symbols.is_defined_now(entry)
    })?;
    Some((id, symbols[id].value.ok()? as usize))
}

pub(super) fn goto(cx: &mut Context, tree: &Tree, list: List) {
    let Some(term) = tree.name(list, 0) else {
        return;
    };
    let name = term.name();
    match find_mark(cx, name).map(|(id, index)| (id, cx.stack.marks[index])) {
        Some((id, mark)) if mark.frame == cx.stack.frame.serial => {
            cx.used(&term, id);
            while cx.stack.pop_loop(mark.next).is_some() {}
            cx.stack.frame.lines.start = mark.next;
            cx.symbols.current = cx.symbols[id].scope;
        }
        found => {
            let is_elsewhere = found.is_some();
            let error = Error::NoMark { name, is_elsewhere };
            cx.report(Place::Span(term.span()), error);
        }
    }
}
