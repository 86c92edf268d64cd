//! Messages and checks: `.print`, `.assert`, `.error`, `.page`, `.cycles`.

use super::context::{Context, Flow};
use super::emitter::{Budget, Emitter, Regions};
use super::evaluate::{argument, evaluate};
use crate::model::findings::{Error, Limit, Piece, Place};
use crate::model::names::Name;
use crate::model::record::Shown;
use crate::model::tree::{Atom, Expression, Item, List, Slice, Tree};
use crate::{cycles, limits};

fn message(cx: &mut Context, tree: &Tree, items: &[Item]) -> Vec<Piece> {
    cx.steps += items.len();
    let piece = |item: &Item| match item.value {
        Some(value) => Piece::Value(evaluate(cx, tree, value).ok()),
        None => Piece::Text(item.text.unwrap_or_default()),
    };
    items.iter().map(piece).collect()
}

pub(super) fn print(cx: &mut Context, tree: &Tree, list: List) -> Flow {
    let pieces = message(cx, tree, tree.list(list));
    let size = |piece: &Piece| match piece {
        Piece::Text(text) => text.range().len().max(1),
        Piece::Value(_) => 8,
    };
    cx.findings.printed_bytes += 8 + pieces.iter().map(size).sum::<usize>();
    if cx.findings.printed_bytes > limits::PRINTED_BYTES {
        // What a runaway loop printed would only hide the error.
        cx.findings.printed.clear();
        return Err(cx.fatal(Error::OverLimit(Limit::PrintedBytes)));
    }
    cx.findings.printed.push((cx.line.position, pieces));
    Ok(())
}

pub(super) fn raise(cx: &mut Context, tree: &Tree, list: List) {
    let pieces = message(cx, tree, tree.list(list));
    cx.report_line(Error::Raised(pieces));
}

pub(super) fn assert(cx: &mut Context, tree: &Tree, list: List) {
    let Some(condition) = tree.value(list, 0) else {
        return;
    };
    let is_false = matches!(evaluate(cx, tree, condition), Ok(0));
    let pieces = message(cx, tree, &tree.list(list)[1..]);
    if is_false {
        let values = operand_values(cx, tree, condition);
        cx.report(condition, Error::Assertion(pieces, values));
    }
}

/// The values of the first few names in an expression, and of `*`.
fn operand_values(cx: &Context, tree: &Tree, expression: Expression) -> Vec<(Option<Name>, i64)> {
    let operands = tree.operands(expression.first());
    let mut is_in_block = false;
    let values = operands.flat_map(|at| tree.operand(at)).filter_map(|at| {
        let term = tree.terms[at];
        let was_in_block = std::mem::replace(&mut is_in_block, term.atom == Atom::Block);
        match term.atom {
            Atom::Here => Some((None, cx.line.here.into())),
            Atom::Name if !was_in_block => {
                let id = cx.symbols.find(term.name(), &mut 0, |e| e.kind.is_number());
                Some((Some(term.name()), cx.symbols[id?].value.ok()?))
            }
            _ => None,
        }
    });
    values.take(8).collect()
}

pub(super) fn open_page(cx: &Context, regions: &mut Regions) {
    regions.pages.push((cx.line.position, cx.line.here));
}

pub(super) fn close_page(cx: &mut Context, regions: &mut Regions) {
    let Some((position, start)) = regions.pages.pop() else {
        return cx.report_line(Error::Unpaired(".endpage", ".page"));
    };
    let (place, end, closed_at) = (Place::Statement(position), cx.line.here, cx.line.position);
    if end < start {
        cx.report(place, Error::PageGoesBack);
    } else if end > (start | 0xff) + 1 {
        let error = Error::PageCrossed {
            start,
            end,
            closed_at,
        };
        cx.report(place, error);
    }
}

/// `.cycles most`, or `.cycles least,most`.
pub(super) fn open_budget(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List) {
    out.needs_map = true;
    let first = argument(cx, tree, list, 0);
    let (mut least, mut most) = match tree.list(list).len() {
        2 => (first, argument(cx, tree, list, 1)),
        _ => (None, first),
    };
    if let Some((low, high)) = least.zip(most).filter(|(low, high)| low > high) {
        cx.report_line(Error::BudgetReversed(low, high));
        (least, most) = (None, None);
    }
    out.regions.budgets.push(Budget {
        position: cx.line.position,
        address: cx.line.here,
        least,
        most,
        code: out.regions.code.len(),
        placed: cx.record.placed.len(),
        repeats: cx.label_here().is_some(),
    });
}

pub(super) fn close_budget(cx: &mut Context, regions: &mut Regions) {
    let Some(budget) = regions.budgets.pop() else {
        return cx.report_line(Error::Unpaired(".endcycles", ".cycles"));
    };
    if cx.is_first_pass() {
        return;
    }
    let place = Place::Statement(budget.position);
    let code = &regions.code[budget.code..];
    if budget.address + code.len() as u32 != cx.line.here {
        return cx.report(place, Error::RegionHasGap);
    }
    match cycles::count(code, budget.address as u16, budget.repeats, &mut cx.steps) {
        Ok(taken) => {
            let least = budget.least.map(|_| *taken.start());
            cx.record.show(Shown::Cycles(least, *taken.end()));
            let allowed = budget.least.unwrap_or(0)..=budget.most.unwrap_or(i64::MAX);
            let is_allowed = |cycles: &u32| allowed.contains(&i64::from(*cycles));
            if !is_allowed(taken.start()) || !is_allowed(taken.end()) {
                let error = Error::Cycles {
                    taken,
                    allowed,
                    closed_at: cx.line.position,
                };
                cx.report(place, error);
            }
        }
        Err(reason) => {
            let lines = Slice::new(budget.placed, cx.record.placed.len());
            cx.report(place, Error::Uncountable(reason, lines));
        }
    }
}

/// Refuses the regions that are still open when the source ends.
pub(super) fn close_all(cx: &mut Context, regions: &mut Regions) {
    while let Some((position, _)) = regions.pages.pop() {
        let error = Error::Unpaired(".page", ".endpage");
        cx.report(Place::Statement(position), error);
    }
    while let Some(budget) = regions.budgets.pop() {
        let error = Error::Unpaired(".cycles", ".endcycles");
        cx.report(Place::Statement(budget.position), error);
    }
}
