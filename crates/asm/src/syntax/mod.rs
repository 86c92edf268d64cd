//! The parsed form of the source.
//!
//! Every line is parsed once, into flat arrays of `Copy` values that the passes index. A line that
//! does not parse is kept as [`Statement::Invalid`], since a false `.if` may hold anything.

mod balance;
mod directive;
mod expression;
mod fault;
mod hints;
mod instruction;
mod lexical;
mod line;
mod paste;
mod string;

use std::ops::Range;

pub(crate) use directive::{Condition, Directive};
pub(crate) use fault::Fault;
pub(crate) use line::is_name;
pub(crate) use paste::{code_length, text_arguments};

use crate::diagnostic::Problem;
use crate::limits;
use crate::names::{Name, Names};
use crate::texts::{Span, Text};

/// A run of elements in one of the [`Tree`]'s arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slice {
    pub start: u32,
    pub end: u32,
}

impl Slice {
    pub fn new(start: usize, end: usize) -> Slice {
        Slice {
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    /// From the first word to the end of the last operand.
    pub span: Span,
    pub label: Option<Name>,
    pub statement: Statement,
    /// It holds an `@1`, so in a macro it must be built and parsed anew.
    pub takes_text: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement {
    Empty,
    /// `name = value`
    Assign(Expression),
    /// `*= address`
    Origin(Expression),
    Instruction(Instruction),
    /// With its arguments in [`Tree::items`].
    Directive(Directive, Slice),
    /// With its arguments in [`Tree::items`].
    Call(Name, Slice),
    /// `sbx #name` is a labelled call if `name` is a macro, and else an instruction. The two
    /// readings are at this index in [`Tree::readings`].
    CallOrAlias(Name, u32),
    /// With an index in [`Tree::faults`], and the directive if the line got that far.
    Invalid(Option<Directive>, u32),
}

impl Line {
    /// The line's directive, even if its arguments are wrong.
    pub fn directive(&self) -> Option<Directive> {
        match self.statement {
            Statement::Directive(directive, _) => Some(directive),
            Statement::Invalid(directive, _) => directive,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Instruction {
    Implied(u8),
    Immediate(u8, Expression),
    Branch(u8, Expression),
    ZeroPage(u8, Expression),
    Absolute(u8, Expression),
    /// The zero-page opcode and the absolute one: the value decides.
    Either(u8, u8, Expression),
}

/// Operands to be combined from left to right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expression {
    /// In [`Tree::terms`].
    pub terms: Slice,
    pub part: Part,
}

/// What a leading `<` or `>` selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    Low,
    High,
}

/// An operand, and the operator that joins it to the value so far. That value starts as 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub operator: Operator,
    pub negated: bool,
    pub atom: Atom,
    start: u32,
    length: u16,
}

impl Term {
    fn new(operator: Operator, negated: bool, atom: Atom, span: Span) -> Term {
        Term {
            operator,
            negated,
            atom,
            start: span.start,
            length: (span.end - span.start).try_into().unwrap_or(u16::MAX),
        }
    }

    pub fn span(&self) -> Span {
        Span {
            start: self.start,
            end: self.start + u32::from(self.length),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Atom {
    Number(u32),
    Name(Name),
    /// `*`
    Here,
    /// `\1`, counted from 0.
    Argument(u32),
    /// A bracket, which holds the terms that follow up to this index.
    Group(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// An argument of a directive or a macro call. `"a"` in a call is both a value and a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub value: Option<Expression>,
    /// In [`Tree::bytes`]: PETSCII for data, and as written for everything else.
    pub text: Option<Slice>,
}

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub lines: Vec<Line>,
    pub terms: Vec<Term>,
    pub items: Vec<Item>,
    pub bytes: Vec<u8>,
    pub readings: Vec<[Line; 2]>,
    pub faults: Vec<Fault>,
    pub names: Names,
    /// Extensions are faults.
    pub strict: bool,
    /// Lines without a statement are kept, for the listing or for strict mode to read.
    pub keep_comments: bool,
}

impl Tree {
    /// Parses a file, and gives its place in `lines`. Past the limit on lines, the rest is left.
    pub fn add_file(&mut self, text: &Text, problems: &mut Vec<Problem>) -> Slice {
        let first = self.lines.len();
        let unended = text.bytes.last().is_some_and(|&last| last != b'\n');
        let ends =
            memchr::memchr_iter(b'\n', &text.bytes).chain(unended.then_some(text.bytes.len()));
        let has_at_sign = memchr::memchr(b'@', &text.bytes).is_some();
        // A guess that saves copying. Room that is never written costs nothing.
        self.lines.reserve(text.bytes.len() / 10);
        self.terms.reserve(text.bytes.len() / 10);
        let mut start = 0;
        for end in ends {
            let source = &text.bytes[start..end];
            start = end + 1;
            if !self.keep_comments && lexical::at_end(source) {
                continue;
            }
            if self.lines.len() > limits::LINES {
                break;
            }
            let mut line = line::parse(self, source, text.base + end as u32, None);
            line.takes_text = has_at_sign && text_arguments(source).next().is_some();
            self.lines.push(line);
        }
        balance::check(self, first, problems);
        Slice::new(first, self.lines.len())
    }

    /// Parses a line that text arguments built. All its parts point at the line it was built from.
    pub fn add_pasted(&mut self, source: &[u8], origin: Span) -> Line {
        line::parse(self, source, 0, Some(origin))
    }

    pub fn span(&self, expression: Expression) -> Span {
        let terms = self.terms[expression.terms.range()].iter();
        let join = |a: Span, b: Span| Span {
            start: a.start,
            end: a.end.max(b.end),
        };
        terms.map(Term::span).reduce(join).unwrap_or_default()
    }

    /// The expression's operand, if it has only one.
    pub fn lone_atom(&self, expression: Expression) -> Option<Atom> {
        match &self.terms[expression.terms.range()] {
            [term] if expression.part == Part::Whole && !term.negated => Some(term.atom),
            _ => None,
        }
    }
}
