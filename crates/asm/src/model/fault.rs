//! Syntax errors. They are small and `Copy`, and become messages only if their line is reached.

use super::texts::Span;
use crate::opcodes::Operation;

/// What is expected where a statement starts.
pub(crate) const STATEMENT: &str = "a label, an instruction or a directive";
/// What is expected after the variable of a `.for`.
pub(crate) const ASSIGNMENT: &str = "`=`, as in `.for i=0, i<8, i=i+1`";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    /// The text to blame.
    pub span: Span,
    pub mistake: Mistake,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mistake {
    /// What should have stood here.
    Expected(&'static str),
    /// A whole message, and help unless that is empty.
    Message(&'static str, &'static str),
    /// Something that TMPx lacks, under `strict`. A `{}` stands for the text that is blamed.
    NotInTmpx(&'static str),
    UnknownInstruction,
    UnknownDirective,
    DottedLabel,
    /// With whether a colon and more follow it.
    MnemonicAsName(bool),
    UnknownToken,
    UnknownFunction,
    /// The wrong number of arguments, with how the function is called.
    Arguments(&'static str),
    NoSuchMode(&'static Operation),
    TooDeep,
    LongName,
}
