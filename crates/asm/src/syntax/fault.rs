//! Syntax errors. They are small and `Copy`, and are put into words only if their line is reached.

use super::lexical::{Input, alphanumerics};
use super::{Slice, Tree, directive};
use crate::diagnostic::Problem;
use crate::names::nearest;
use crate::opcodes::Operation;
use crate::texts::{Span, printable};
use crate::{limits, petscii};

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

    pub fn describe(&self, tree: &Tree) -> Problem {
        let bytes = &tree.bytes[self.found.range()];
        let found = printable(bytes);
        let suggest = |near: Option<String>| near.map(|near| format!("did you mean `{near}`?"));
        match self.kind {
            Kind::Expected(what) if found.is_empty() => {
                Problem::error(format!("expected {what}, but the line ends"))
            }
            Kind::Expected(what) => Problem::error(format!("expected {what}, found `{found}`"))
                .help(foreign_sign(&found).map(str::to_owned)),
            Kind::Said(message, "") => Problem::error(message),
            Kind::Said(message, help) => Problem::error(message).advice(help),
            Kind::NotInTmpx(what) => Problem::not_in_tmpx(&what.replace("{}", &found)),
            Kind::UnknownInstruction => Problem::error(format!("unknown instruction `{found}`"))
                .help(suggest(nearest(bytes, Operation::all().map(|o| o.name.as_bytes())))),
            Kind::UnknownDirective => {
                let help = directive::foreign(bytes).map(str::to_owned);
                let near = nearest(bytes, directive::names().map(str::as_bytes));
                Problem::error(format!("unknown directive `{found}`")).help(help.or(suggest(near)))
            }
            Kind::UnknownToken => {
                let name = found.trim_matches(['{', '}']).as_bytes();
                let near = nearest(name, petscii::token_names().map(str::as_bytes));
                let help = suggest(near.map(|near| format!("{{{near}}}")));
                let general = "write a name such as `{clr}`, two hex digits (`{$0d}`) or three decimal ones (`{013}`)";
                Problem::error(format!("unknown token `{found}`")).advice(help.as_deref().unwrap_or(general))
            }
            Kind::NoSuchMode(operation) => Problem::error(if found.is_empty() {
                format!("`{}` needs an operand", operation.name)
            } else {
                format!("`{}` has no addressing mode for `{found}`", operation.name)
            })
            .help(format!("`{}` takes {}", operation.name, operation.notations())),
            Kind::TooDeep => Problem::over_limit("brackets inside one another", limits::BRACKET_DEPTH),
            Kind::LongName => Problem::over_limit("characters in a name", limits::NAME_LENGTH),
        }
        .at(self.span)
    }
}

/// Help for a sign that other assemblers use.
fn foreign_sign(sign: &str) -> Option<&'static str> {
    Some(match sign {
        "|" => "OR is written `.`",
        "^" => "exclusive OR is written `:`",
        "~" => "to invert a byte, write `value:$ff`",
        "=" => "to compare, write `==`",
        "[" => "brackets are round",
        ":" => "a line holds one statement",
        "<" | ">" | "!" => {
            "`<`, `>` and `!` stand at the very start, and apply to the whole expression"
        }
        "@" => "`@1` to `@9` stand for the text arguments of a macro",
        "+" | "-" => "there are no anonymous labels; `.block` makes names local",
        _ => return None,
    })
}
