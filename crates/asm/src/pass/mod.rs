//! Runs the parsed lines, pass after pass, until no name changes its value.
//!
//! A name that is not yet defined reads as it stood at the end of the pass before, or as unknown.
//! So a pass that changes nothing has read only final values: its bytes are the program, and its
//! findings are the real ones. Those of earlier passes are dropped.
//!
//! A pass has three parts: the `Sources` that it reads, a `Context` that says where it is and what
//! names mean there, and an `Emitter` that takes its bytes. `statement` hands each line to the
//! file for its subject, which gets only the parts that it needs.

mod checks;
mod context;
mod data;
mod emitter;
mod evaluate;
mod flow;
mod instruction;
mod loops;
mod macros;
mod memory;
mod pack;
mod skipped;
mod stack;
mod statement;
mod strict;

use context::{Context, Flow};
use emitter::Emitter;
use statement::Pass;

use crate::limits;
use crate::model::findings::{Error, Finding, Findings, Limit, Place};
use crate::model::record::{Image, Record};
use crate::model::symbols::Symbols;
use crate::model::tree::Slice;
use crate::options::Options;
use crate::sources::Sources;

/// How the last pass left things, whether or not it found errors.
pub(crate) struct Outcome {
    pub symbols: Symbols,
    pub findings: Findings,
    pub record: Record,
    pub image: Image,
}

/// Assembles the file `root`. With `traces`, it also records what an editor needs.
///
/// A conditional whose value is not yet known is skipped, since that ends a loop or a recursion.
/// TMPx enters it, and a program can depend on that, so entering is tried if skipping fails.
pub(crate) fn run(sources: &mut Sources, root: &str, options: &Options, traces: bool) -> Outcome {
    let root = sources.root(root);
    let root = root.map_err(|refusal| Box::new(Finding::new(Place::Nowhere, Error::from(refusal))));
    let mut steps = 0;
    let mut attempt = |enters_on_guess| {
        let mut cx = Context::new(options, sources.tree.names.len(), traces);
        (cx.steps, cx.guess.enters) = (steps, enters_on_guess);
        let out = Emitter::new(!options.skip_maps);
        let mut pass = Pass { sources, cx, out };
        let end = root
            .clone()
            .and_then(|root| settle(&mut pass, root, options));
        let Pass { mut cx, out, .. } = pass;
        let may_retry = end.is_ok() && cx.guess.was_made && !enters_on_guess;
        cx.findings.fatal = end.err();
        cx.findings.in_files.clone_from(&sources.findings);
        steps = cx.steps;
        let outcome = Outcome {
            symbols: cx.symbols,
            findings: cx.findings,
            record: cx.record,
            image: out.memory.into_image(),
        };
        (outcome, may_retry)
    };
    let (first, may_retry) = attempt(options.strict);
    let second = (may_retry && first.findings.is_failure()).then(|| attempt(true).0);
    second
        .filter(|second| !second.findings.is_failure())
        .unwrap_or(first)
}

fn settle(pass: &mut Pass, root: Slice, options: &Options) -> Flow {
    loop {
        let steps_before = pass.cx.steps;
        pass.run(root, &options.defines)?;
        let (number, steps) = (pass.cx.symbols.pass(), pass.cx.steps);
        let is_settled = number > 1 && pass.cx.symbols.settled() && pass.out.has_map_if_needed();
        if is_settled && pass.out.packs.settle(&mut pass.cx.steps) {
            return check_name_bytes(pass);
        }
        let after_next = pass.cx.steps + (steps - steps_before);
        if number == limits::PASSES || number > 2 && after_next > limits::STEPS {
            return Err(Finding::new(Place::Nowhere, Error::Unsettled).into());
        }
    }
}

/// A label file spells out the blocks and calls around each name, so that is what is limited.
fn check_name_bytes(pass: &Pass) -> Flow {
    let (symbols, names) = (&pass.cx.symbols, &pass.sources.tree.names);
    let bytes = symbols.iter().map(|entry| {
        let scopes = std::iter::successors(symbols.scope(entry.scope), |s| symbols.scope(s.parent));
        let path = scopes
            .take(limits::PATH_DEPTH)
            .filter_map(|scope| scope.name);
        path.chain([entry.name])
            .map(|name| names.bytes(name).len())
            .sum::<usize>()
    });
    match bytes.sum::<usize>() > limits::NAME_BYTES {
        true => Err(Finding::new(Place::Nowhere, Error::OverLimit(Limit::NameBytes)).into()),
        false => Ok(()),
    }
}
