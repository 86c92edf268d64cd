//! Defines and calls macros, and pastes their text arguments.

use super::context::{Context, Flow};
use super::evaluate::{evaluate, macro_argument};
use super::skipped::Skipped;
use super::stack::{Argument, Call};
use crate::limits;
use crate::model::findings::{Error, Limit, LoneWord, Place};
use crate::model::names::Name;
use crate::model::record::{EmissionKind, Emitted, Listing};
use crate::model::symbols::{Entry, Kind, Scope, SymbolId};
use crate::model::texts::{Span, text_arguments};
use crate::model::tree::{Directive, Line, List, Slice, Tree};
use crate::sources::Sources;

/// A macro's lines, kept as the value of its name.
fn pack(body: Slice) -> i64 {
    i64::from(body.start) << 32 | i64::from(body.end)
}

fn unpack(value: i64) -> Slice {
    Slice {
        start: (value >> 32) as u32,
        end: value as u32,
    }
}

pub(super) fn define(cx: &mut Context, tree: &Tree, name: Option<Name>, kind: Kind) {
    let (start, mut skipped) = (cx.stack.frame.lines.start, Skipped::default());
    for inner in &tree.lines[cx.stack.frame.lines.range()] {
        cx.steps += 1;
        skipped.skip_line(cx, inner);
        cx.list(tree, inner.position);
        match inner.directive() {
            Some(Directive::EndMacro) => {
                let end = cx.stack.frame.lines.start;
                if let Some(name) = name {
                    cx.define(name, kind, Ok(pack(Slice { start, end })));
                }
                return;
            }
            Some(Directive::Macro | Directive::Segment) => {
                let outer_at = cx.line.position;
                let error = Error::NestedMacro { outer_at };
                cx.report(Place::Statement(inner.position), error);
            }
            _ => {}
        }
    }
    cx.findings.incomplete = true;
    cx.report_line(Error::UnendedMacro);
}

/// `.endm`. A call ends by itself after its last line, so this only refuses one outside a macro.
pub(super) fn end(cx: &mut Context) {
    if !cx.stack.in_macro() {
        cx.report_line(Error::Unpaired(".endm", ".macro"));
    }
}

#[inline]
pub(super) fn find(cx: &mut Context, name: Name) -> Option<SymbolId> {
    let symbols = &cx.symbols;
    symbols.find(name, &mut cx.steps, |entry| {
        entry.kind.is_macro() && symbols.is_defined_now(entry)
    })
}

pub(super) fn call(cx: &mut Context, tree: &Tree, label: Option<Name>, list: List) -> Flow {
    let Some(term) = tree.name(list, 0) else {
        return Ok(());
    };
    let (name, items) = (term.name(), &tree.list(list)[1..]);
    let Some(id) = find(cx, name) else {
        cx.report_line(Error::NoMacro { name, label });
        return Ok(());
    };
    cx.used(&term, id);
    if cx.stack.macro_depth() == limits::MACRO_DEPTH {
        return Err(cx.fatal(Error::OverLimit(Limit::MacroDepth)));
    }
    let first = cx.stack.arguments.len();
    for item in items {
        let value = item.value.map(|value| evaluate(cx, tree, value));
        let text = item.text;
        let is_wide = matches!(value, Some(Ok(value)) if cx.is_wide(value));
        cx.stack.arguments.push(Argument {
            value,
            is_wide,
            text,
        });
    }
    cx.steps += 4 * items.len();
    if cx.stack.arguments.len() > limits::SYMBOLS {
        return Err(cx.fatal(Error::OverLimit(Limit::Arguments)));
    }
    let entry = cx.symbols[id];
    let scope = (entry.kind == Kind::Macro).then(|| {
        let scope = Scope {
            parent: cx.symbols.current,
            name: Some(name),
            is_macro: true,
            opened_at: cx.line.position,
        };
        let label = label.filter(|label| !label.is_anonymous());
        cx.symbols.open(scope, label.and(cx.label_here()));
        cx.symbols.current
    });
    let call = Call {
        name,
        arguments: Slice::new(first, cx.stack.arguments.len()),
        scope,
    };
    trace_start(cx);
    let body = unpack(entry.value.unwrap_or(0));
    cx.stack.enter(body, cx.line.position, Some(call));
    Ok(())
}

/// The first pass emits nothing, so its calls are not traced.
fn trace_start(cx: &mut Context) {
    if let Some(trace) = cx.record.trace.as_mut().filter(|_| cx.symbols.pass() > 1) {
        trace.open_calls.push(trace.emitted.len());
        trace.emitted.push(Emitted {
            position: cx.line.written,
            address: cx.line.here as u16,
            code: Slice::new(trace.code.len(), trace.code.len()),
            kind: EmissionKind::Call,
            is_code: false,
        });
    }
}

/// Notes for an editor that the current call ends at the address `here`.
pub(super) fn trace_end(cx: &mut Context, here: u32) {
    if let Some(trace) = &mut cx.record.trace
        && let Some(index) = trace.open_calls.pop()
    {
        // A call that emits nothing is dropped, so the next entry is the one that it starts with.
        let Some(starts_with_code) = trace.emitted.get(index + 1).map(|first| first.is_code) else {
            return trace.emitted.truncate(index);
        };
        let call = &mut trace.emitted[index];
        call.code.end = trace.code.len() as u32;
        let end = usize::from(call.address) + call.code.range().len();
        call.is_code = starts_with_code && end == here as usize;
    }
}

/// A label with nothing after it, which may have been meant as a call or an instruction.
#[inline]
pub(super) fn check_lone_word(cx: &mut Context, tree: &Tree, name: Name) {
    if cx.is_first_pass() {
        return;
    }
    // In the macro's own scope, the name is defined twice instead.
    let symbols = &cx.symbols;
    let is_outer_macro = |entry: &Entry| entry.kind.is_macro() && entry.scope != symbols.current;
    let hides_macro = symbols.find(name, &mut cx.steps, is_outer_macro).is_some();
    if hides_macro || !tree.names.is_mentioned(name) {
        let position = cx.line.position;
        cx.findings.lone_words.push(LoneWord {
            name,
            position,
            hides_macro,
        });
    }
}

/// The line with the `@n` of its `template` replaced, which becomes the current line. `None` if
/// an argument is lacking.
pub(super) fn paste(cx: &mut Context, sources: &mut Sources, template: Span) -> Flow<Option<Line>> {
    let Some(mut text) = build_line(cx, &sources.tree, template) else {
        return Ok(None);
    };
    let line = sources.pasted(template.start, &mut text);
    let line = line.map_err(|refusal| cx.fatal(refusal.into()))?;
    cx.line.position = line.position;
    if let Some(row) = cx.record.listing.as_mut().and_then(Listing::current) {
        cx.steps += text.len() / 4;
        row.position = line.position;
    }
    Ok(Some(line))
}

fn build_line(cx: &mut Context, tree: &Tree, span: Span) -> Option<Vec<u8>> {
    let template = tree.texts.slice(span);
    let (mut built, mut copied) = (Vec::with_capacity(template.len() + 32), 0);
    cx.steps += template.len() / 8;
    for (at, index) in text_arguments(template) {
        let place = Place::Span(Span::new(span.start + at as u32, 2));
        let Some(text) = macro_argument(cx, index, place)?.text else {
            cx.report(place, Error::ArgumentIsValue(index));
            return None;
        };
        built.extend_from_slice(&template[copied..at]);
        built.extend_from_slice(&tree.bytes[text.range()]);
        cx.steps += text.range().len() / 8;
        copied = at + 2;
        if built.len() > limits::SOURCE_BYTES {
            break;
        }
    }
    built.extend_from_slice(&template[copied..]);
    Some(built)
}
