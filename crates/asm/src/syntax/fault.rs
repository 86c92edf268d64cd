//! Syntax errors. They are small and `Copy`, and are put into words only if their line is reached.

use super::lexical::{Input, alphanumerics};
use super::{Slice, Tree, hints};
use crate::diagnostic::Problem;
use crate::limits;
use crate::opcodes::Operation;
use crate::texts::{Span, printable};

/// What is left of the line and what was read. The error is boxed to keep success small and fast.
pub(super) type Parsed<'a, T> = Result<(Input<'a>, T), Box<Mistake>>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    /// What should have stood here.
    Expected(&'static str),
    /// A whole message, and help unless that is empty.
    Said(&'static str, &'static str),
    /// Something that TMPx lacks, under `strict`.
    NotInTmpx(&'static str),
    UnknownInstruction,
    UnknownDirective,
    UnknownToken,
    NoSuchMode(&'static Operation),
    TooDeep,
    LongName,
}

/// A syntax error as the parsers pass it up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mistake {
    /// Bytes from the mistake to the end of the line.
    pub rest: usize,
    pub length: usize,
    pub kind: Kind,
}

/// Gives up on the line, blaming `length` bytes at the start of `input`.
#[cold]
pub(super) fn fail<T>(input: Input<'_>, length: usize, kind: Kind) -> Result<T, Box<Mistake>> {
    Err(Box::new(Mistake {
        rest: input.len(),
        length: length.min(input.len()),
        kind,
    }))
}

/// Gives up on the line, because the next word or sign is not `what`.
#[cold]
pub(super) fn expected<T>(input: Input<'_>, what: &'static str) -> Result<T, Box<Mistake>> {
    let input = input.trim_ascii_start();
    let length = match input {
        [] | [b';', ..] => 0,
        [0x80..=0xff, ..] => input.iter().take_while(|byte| !byte.is_ascii()).count(),
        _ => alphanumerics(input).map_or(1, |(_, word)| word.len()),
    };
    fail(input, length, Kind::Expected(what))
}

/// A syntax error as the tree keeps it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub span: Span,
    /// The text to blame, in [`Tree::bytes`].
    pub(super) found: Slice,
    pub(super) kind: Kind,
}

impl Fault {
    /// The word that stands where a mnemonic should.
    pub fn unknown_instruction<'a>(&self, tree: &'a Tree) -> Option<&'a [u8]> {
        matches!(self.kind, Kind::UnknownInstruction).then(|| &tree.bytes[self.found.range()])
    }

    /// Whether it is another assembler's `.elif`.
    pub fn is_else_if(&self, tree: &Tree) -> bool {
        matches!(self.kind, Kind::UnknownDirective)
            && hints::is_else_if(&tree.bytes[self.found.range()])
    }

    pub fn describe(&self, tree: &Tree) -> Problem {
        let bytes = &tree.bytes[self.found.range()];
        let found = printable(bytes);
        match self.kind {
            Kind::Expected(what) if found.is_empty() => {
                Problem::error(format!("expected {what}, but the line ends"))
            }
            Kind::Expected(what) => Problem::error(format!("expected {what}, found `{found}`"))
                .help(hints::sign(what, &found)),
            Kind::Said(message, "") => Problem::error(message),
            Kind::Said(message, help) => Problem::error(message).advice(help),
            Kind::NotInTmpx(what) => Problem::not_in_tmpx(&what.replace("{}", &found)),
            Kind::UnknownInstruction => Problem::error(format!("unknown instruction `{found}`"))
                .help(hints::instruction(bytes)),
            Kind::UnknownDirective => {
                Problem::error(format!("unknown directive `{found}`")).help(hints::directive(bytes))
            }
            Kind::UnknownToken => {
                Problem::error(format!("unknown token `{found}`")).help(hints::token(&found))
            }
            Kind::NoSuchMode(operation) => Problem::error(if found.is_empty() {
                format!("`{}` needs an operand", operation.name)
            } else {
                format!("`{}` has no addressing mode for `{found}`", operation.name)
            })
            .help(format!(
                "`{}` takes {}",
                operation.name,
                operation.notations()
            )),
            Kind::TooDeep => {
                Problem::over_limit("brackets inside one another", limits::BRACKET_DEPTH)
            }
            Kind::LongName => Problem::over_limit("characters in a name", limits::NAME_LENGTH),
        }
        .at(self.span)
    }
}
