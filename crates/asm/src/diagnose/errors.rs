//! The message for each [`Error`].

use std::ops::RangeInclusive;

use super::problem::{Problem, number};
use super::subject::Subject;
use super::{faults, names};
use crate::arithmetic::Undefined;
use crate::cycles::Uncountable;
use crate::limits;
use crate::model::findings::{Error, Limit, Piece};
use crate::model::names::Name;
use crate::model::record::Placed;
use crate::model::texts::Span;

const REGION_ENDS: &str = "the region ends";

/// `span` is the text to blame.
pub(super) fn describe(subject: &Subject, error: &Error, span: Option<Span>) -> Problem {
    match *error {
        Error::Syntax(fault) => faults::describe(subject, fault),
        Error::Unreadable(ref reason) => Problem::error(reason),
        Error::OverLimit(limit) => over_limit(limit),
        Error::Unsettled => names::unsettled(subject),
        Error::NotInTmpx(what, "") => Problem::not_in_tmpx(what),
        Error::NotInTmpx(what, help) => Problem::not_in_tmpx(what).advice(help),
        Error::FileNotInTmpx(what, ref file) => {
            Problem::not_in_tmpx(&format!("{what}, as in {file}"))
        }
        Error::Unpaired(this, partner) => {
            Problem::error(format!("this `{this}` has no `{partner}`"))
        }
        Error::UnendedLoop => Problem::error("this loop has no `.next`").advice(
            "end it in the same file or macro; Turbo Assembler's own loops are `.lbl` and `.goto`",
        ),
        Error::UnendedMacro => Problem::error("this macro has no `.endm`"),
        Error::NestedMacro { outer_at } => {
            Problem::error("a macro cannot be defined inside another")
                .related(subject.statement(outer_at), "still without its `.endm`")
        }
        Error::Undefined(name) => names::undefined(subject, name),
        Error::NoMacro { name, label } => names::no_macro(subject, name, label),
        Error::NoAnonymous(sign, count) => names::no_anonymous(subject, sign, count),
        Error::SkippedAnonymous(ref label) => {
            Problem::error("this stands for a label that is not assembled")
                .related(subject.definition(label), "the label")
                .advice("as in 64tass, those in a false `.if` or a macro's definition count too")
        }
        Error::NoBlock(name) => Problem::error(format!("`{}` names no block", subject.name(name)))
            .advice("before `::` goes the label of a `.block`, or of a call of a `.macro`"),
        Error::NotInBlock { block, scope, name } => {
            names::not_in_block(subject, block, scope, name)
        }
        Error::DefinedTwice(ref first) => names::defined_twice(subject, first, span),
        Error::NoMark { name, is_elsewhere } => {
            let complaint = match is_elsewhere {
                true => "is a `.lbl` of another macro or file",
                false => "is not a `.lbl` above this line",
            };
            Problem::error(format!("`{}` {complaint}", subject.name(name)))
                .advice("`.goto` goes back to a `name .lbl` in the same macro or file")
        }
        Error::NoArgument(index, call) => no_argument(subject, index + 1, call),
        Error::ArgumentIsText(index) => {
            Problem::error(format!("argument {} is a string, not a value", index + 1))
                .help(format!("its text is written `@{}`", index + 1))
        }
        Error::ArgumentIsValue(index) => {
            let n = index + 1;
            Problem::error(format!("argument {n} is a value, not a string")).help(format!(
                "put it in double quotes in the call, or write `\\{n}` here"
            ))
        }
        Error::Arithmetic(reason) => arithmetic(reason),
        Error::NotAByte(value) => {
            Problem::error(format!("{} does not fit in a byte", number(value)))
                .advice("`<` before an expression takes its low byte, and `>` its high byte")
        }
        Error::NotZeroPage(name, value) => not_zero_page(subject, name, value),
        Error::OutOfRange(what, value, ref range) => {
            let (value, least, most) = (number(value), range.start(), range.end());
            Problem::error(format!(
                "{what} is {value}, but must be from {least} to {most}"
            ))
        }
        Error::Origin(value) => Problem::error(format!(
            "the address {} lies outside $0000 to $ffff",
            number(value)
        )),
        Error::NegativeSkip(skip) => Problem::error(format!("cannot skip {skip} bytes of a file")),
        Error::BranchTooFar { target, offset } => branch_too_far(target, offset),
        Error::PastTheEnd(last) => {
            Problem::error("the output passes $ffff").help(format!("this line ends at ${last:x}"))
        }
        Error::Assertion(ref pieces, ref values) => assertion(subject, pieces, values),
        Error::Raised(ref pieces) => Problem::error(subject.message(pieces)),
        Error::PageGoesBack => Problem::error("a `*=` goes back inside this `.page` region"),
        Error::PageCrossed {
            start,
            end,
            closed_at,
        } => page_crossed(start, end).related(subject.statement(closed_at), REGION_ENDS),
        Error::RegionHasGap => {
            Problem::error("the code of a `.cycles` region must be in one piece")
                .advice("a `*=` or an `.align` inside it leaves a gap")
        }
        Error::Uncountable(reason, lines) => {
            uncountable(subject, reason, &subject.placed[lines.range()])
        }
        Error::Cycles {
            ref taken,
            ref allowed,
            closed_at,
        } => cycles(taken, allowed).related(subject.statement(closed_at), REGION_ENDS),
        Error::BudgetReversed(least, most) => {
            Problem::error(format!("the minimum, {least}, is over the maximum, {most}"))
                .advice("write `.cycles least,most`")
        }
        Error::NestedPack { outer_at } => {
            Problem::error("a packed block cannot lie inside another")
                .related(subject.statement(outer_at), "still without its `.endpack`")
        }
        Error::EmptyPack => Problem::error("a packed block must hold at least one byte"),
        Error::BelowPack(start, lowest) => Problem::error(format!(
            "this block unpacks from ${start:04x} up, but has bytes at ${lowest:04x}"
        )),
    }
}

fn over_limit(limit: Limit) -> Problem {
    const ENDLESS: &str = "look for a `.for`, a `.goto` loop or a macro that never ends";
    let over = Problem::over_limit;
    match limit {
        Limit::SourceBytes => over("bytes of source", limits::SOURCE_BYTES),
        Limit::SourceLines => over("lines", limits::LINES),
        Limit::Lines => {
            over("lines, with macros and loops expanded", limits::LINES).advice(ENDLESS)
        }
        Limit::Steps => over("steps of work", limits::STEPS).advice(ENDLESS),
        Limit::Symbols => over("names", limits::SYMBOLS).advice(ENDLESS),
        Limit::NameBytes => over("bytes in names, with their paths", limits::NAME_BYTES),
        Limit::EmittedBytes => over("bytes emitted", limits::EMITTED_BYTES).advice(ENDLESS),
        Limit::PrintedBytes => over("bytes printed", limits::PRINTED_BYTES).advice(ENDLESS),
        Limit::Arguments => over("arguments in open macro calls", limits::SYMBOLS),
        Limit::IncludeDepth => over("includes inside one another", limits::INCLUDE_DEPTH)
            .advice("look for a file that includes itself"),
        Limit::MacroDepth => over("macro calls inside one another", limits::MACRO_DEPTH)
            .advice("a macro that calls itself needs an `.if` that stops it"),
    }
}

fn no_argument(subject: &Subject, n: usize, call: Option<(Name, usize)>) -> Problem {
    Problem::error(match call {
        Some((name, given)) => {
            let name = subject.name(name);
            format!("argument {n} is missing: the call of `{name}` gives {given}")
        }
        None => format!("`\\{n}` has a meaning only inside a macro"),
    })
}

fn arithmetic(reason: Undefined) -> Problem {
    match reason {
        Undefined::DivisionByZero => Problem::error("division by zero"),
        Undefined::Shift => Problem::error("a shift must be by 0 to 63 bits"),
        Undefined::Negative(function) => {
            Problem::error(format!("`{}` of a negative value", function.name()))
        }
        Undefined::Steps => Problem::error("a full turn must have at least 1 step"),
        Undefined::Scale => Problem::error("the scale needs more than 32 bits"),
    }
}

fn not_zero_page(subject: &Subject, name: Option<Name>, value: i64) -> Problem {
    let what = name.map_or("the address".to_owned(), |name| {
        format!("`{}`", subject.name(name))
    });
    let value = match value {
        ..0 => value.to_string(),
        _ => format!("${value:04x}"),
    };
    Problem::error(format!("{what} is {value}, but must be below $100"))
        .advice("this addressing mode works only on the zero page")
}

fn branch_too_far(target: u16, offset: i64) -> Problem {
    let excess = (offset - 127).max(-128 - offset);
    let bytes = if excess == 1 { "byte" } else { "bytes" };
    let (distance, way) = (offset.abs(), if offset < 0 { "back" } else { "ahead" });
    Problem::error(format!("the branch is out of range by {excess} {bytes}")).help(format!(
        "${target:04x} is {distance} bytes {way}, and a branch reaches 128 back or 127 ahead; \
         use the opposite branch over a `jmp`"
    ))
}

fn assertion(subject: &Subject, pieces: &[Piece], values: &[(Option<Name>, i64)]) -> Problem {
    let value = |&(name, value): &(Option<Name>, i64)| match name {
        Some(name) => format!("`{}` is {}", subject.name(name), number(value)),
        None => format!("`*` is ${value:04x}"),
    };
    let values: Vec<String> = values.iter().map(value).collect();
    Problem::error(match pieces {
        [] => "assertion failed".to_owned(),
        _ => format!("assertion failed: {}", subject.message(pieces)),
    })
    .help((!values.is_empty()).then(|| values.join(", ")))
}

fn page_crossed(start: u32, end: u32) -> Problem {
    let (size, last, boundary) = (end - start, end - 1, (start | 0xff) + 1);
    let (back, on) = (end - boundary, boundary - start);
    Problem::error(format!(
        "${start:04x}-${last:04x} crosses the page boundary at ${boundary:04x}"
    ))
    .help(match size {
        ..=256 => format!("move it back by {back}, or on by {on}"),
        _ => format!("its {size} bytes cannot fit in one page"),
    })
}

fn cycles(taken: &RangeInclusive<u32>, allowed: &RangeInclusive<i64>) -> Problem {
    let (quickest, slowest) = (taken.start(), taken.end());
    let (least, most) = (allowed.start(), allowed.end());
    Problem::error(if i64::from(*slowest) > *most {
        format!("this code takes up to {slowest} cycles, over its budget of {most}")
    } else if quickest == slowest {
        format!("this code takes {quickest} cycles, under its minimum of {least}")
    } else {
        format!("this code takes {quickest} to {slowest} cycles, under its minimum of {least}")
    })
}

fn uncountable(subject: &Subject, reason: Uncountable, lines: &[Placed]) -> Problem {
    let (address, what, help) = match reason {
        Uncountable::Loop(at) => (
            at,
            "a loop",
            "to count it, load its counter with a constant inside the region; \
             to budget one trip, put the loop's label before `.cycles`",
        ),
        Uncountable::TooLong => {
            let what = "instructions followed in a `.cycles` region";
            return Problem::over_limit(what, limits::COUNTED_INSTRUCTIONS);
        }
        Uncountable::Call(at) => (
            at,
            "a call",
            "end the region before the call, and budget the routine by itself",
        ),
        Uncountable::NotCode(at) => (
            at,
            "bytes that are no 6510 instruction",
            "end the region before them",
        ),
    };
    let line = lines.iter().rfind(|placed| placed.address <= address);
    Problem::error(format!(
        "cannot count the cycles of a region with {what}, at ${address:04x}"
    ))
    .related(line.and_then(|line| subject.statement(line.position)), what)
    .advice(help)
}
