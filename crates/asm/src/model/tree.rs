//! The parsed form of the source: flat arrays of small `Copy` values, which the passes index.
//!
//! A line that does not parse is kept as [`Statement::Invalid`], since a false `.if` may hold
//! anything. Page faults take most of the time, so lines and terms are kept small, and
//! the extent of a statement is read from its text when a message needs it.

use std::ops::Range;

use super::fault::Fault;
use super::names::{Name, Names};
use super::texts::{Span, Texts};
use crate::arithmetic::{Function, Operator};

/// A run of elements in an array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slice {
    pub start: u32,
    pub end: u32,
}

impl Slice {
    pub(crate) fn new(start: usize, end: usize) -> Slice {
        Slice {
            start: start as u32,
            end: end as u32,
        }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    /// Of its first word.
    pub position: u32,
    pub label: Option<Name>,
    pub statement: Statement,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement {
    Empty,
    /// A label with nothing after it, not even a colon.
    LoneWord,
    /// `name = value`
    Assign(Expression),
    /// `*= address`
    Origin(Expression),
    /// The operand means nothing in [`Form::Implied`].
    Instruction(Instruction, Expression),
    Directive(Directive, List),
    /// The macro's name, and then its arguments.
    Call(List),
    /// `sbx #name` is a labelled call if `name` is a macro, and else an instruction. With an index
    /// in [`Tree::readings`].
    CallOrAlias(u32),
    /// It holds an `@1`, so in a macro it must be built and parsed anew. With the directive that
    /// it seems to have, and an index in [`Tree::templates`].
    Template(Option<Directive>, u32),
    /// With the directive if the line got that far, and an index in [`Tree::faults`].
    Invalid(Option<Directive>, u32),
}

impl Line {
    /// The line's directive, even if its arguments are wrong.
    pub(crate) fn directive(&self) -> Option<Directive> {
        match self.statement {
            Statement::Directive(directive, _) => Some(directive),
            Statement::Template(directive, _) | Statement::Invalid(directive, _) => directive,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Directive {
    Align,
    Assert,
    Bend,
    Binary,
    Block,
    Break,
    Byte,
    Cycles,
    Else,
    End,
    EndCycles,
    EndIf,
    EndMacro,
    EndPack,
    EndPage,
    Eor,
    Error,
    Fill,
    /// Its list is a name and its first value, the test, and a name and its next value.
    For,
    Goto,
    HideMacros,
    If(Condition),
    IncBin,
    Include,
    Lbl,
    ListingOff,
    ListingOn,
    Macro,
    Next,
    Null,
    Offs,
    Pack,
    Page,
    Print,
    Repeat,
    Rept,
    Rta,
    Screen,
    Segment,
    Shift,
    ShowMacros,
    Text,
    Var,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    NotZero,
    Zero,
    Plus,
    Minus,
    Defined,
    Undefined,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instruction {
    pub form: Form,
    pub opcode: u8,
    /// The opcode of [`Form::Either`] for an address past the zero page.
    pub long_opcode: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Implied,
    Immediate,
    Branch,
    ZeroPage,
    Absolute,
    /// Zero page or absolute: the value decides.
    Either,
}

/// The index of its first term, whether it is mixed, and its [`Part`], packed into one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Expression(u32);

impl Expression {
    pub(crate) fn new(first: usize, part: Part, is_mixed: bool) -> Expression {
        Expression((first as u32) << 3 | u32::from(is_mixed) << 2 | part as u32)
    }

    pub(crate) fn of_term(term: usize) -> Expression {
        Expression::new(term, Part::Whole, false)
    }

    /// In [`Tree::terms`].
    pub(crate) fn first(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// An operator follows one of lower rank, so the usual precedence might give another value.
    pub(crate) fn is_mixed(self) -> bool {
        self.0 & 4 != 0
    }

    pub(crate) fn part(self) -> Part {
        match self.0 & 3 {
            0 => Part::Whole,
            1 => Part::Low,
            _ => Part::High,
        }
    }
}

/// What a leading `<` or `>` selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    Low,
    High,
}

impl Part {
    pub(crate) fn of(self, value: i64) -> i64 {
        match self {
            Part::Whole => value,
            Part::Low => value & 0xff,
            Part::High => value >> 8 & 0xff,
        }
    }
}

/// An operand, and what follows it. The terms inside an operand come directly after its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub atom: Atom,
    /// Its meaning depends on the atom.
    pub number: u32,
    pub negated: bool,
    pub next: Next,
    pub position: u32,
    /// Of its text, unless it has brackets.
    pub length: u8,
}

impl Term {
    pub(crate) fn new(atom: Atom, number: u32, span: Span) -> Term {
        Term {
            atom,
            number,
            negated: false,
            next: Next::End,
            position: span.start,
            length: (span.end - span.start).min(u8::MAX.into()) as u8,
        }
    }

    /// That of an [`Atom::Name`] or an [`Atom::Block`].
    pub(crate) fn name(&self) -> Name {
        Name::at(self.number as usize)
    }

    pub(crate) fn span(&self) -> Span {
        let start = self.position;
        match self.atom {
            Atom::Group | Atom::Function(_) => Span::new(start, (self.number - start) as usize),
            _ => Span::new(start, self.length.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Number,
    /// A character in quotes that is a byte outside ASCII.
    HostByte,
    Name,
    /// The `block::` before a name, or before another block.
    Block,
    /// A row of `-`. The number is their count.
    Back,
    /// A row of `+`. The number is their count.
    Forward,
    /// `*`
    Here,
    /// `\1`. The number counts from 0.
    Argument,
    /// A bracket. The number is the position after it.
    Group,
    /// The number is the position after its brackets.
    Function(Function),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Operator(Operator),
    /// Another argument of a function.
    Comma,
    End,
}

/// The arguments of a directive or a call: an index in [`Tree::lists`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct List(u32);

impl List {
    pub(crate) const EMPTY: List = List(u32::MAX);
}

/// An argument of a directive or a macro call. `"a"` in a call is both a value and a text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Item {
    pub value: Option<Expression>,
    /// In [`Tree::bytes`]: PETSCII for data, and as written for everything else.
    pub text: Option<Slice>,
}

/// The two ways to read a [`Statement::CallOrAlias`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Readings {
    pub called: Name,
    pub call: Line,
    pub alias: Line,
}

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub texts: Texts,
    pub names: Names,
    pub lines: Vec<Line>,
    pub terms: Vec<Term>,
    pub items: Vec<Item>,
    pub lists: Vec<Slice>,
    pub bytes: Vec<u8>,
    pub readings: Vec<Readings>,
    /// How each template reads as it stands, and its text.
    pub templates: Vec<(Statement, Span)>,
    pub faults: Vec<Fault>,
}

impl Tree {
    /// Makes a list of the items from `first` on.
    pub(crate) fn add_list(&mut self, first: usize) -> List {
        self.lists.push(Slice::new(first, self.items.len()));
        List(self.lists.len() as u32 - 1)
    }

    pub(crate) fn add_fault(&mut self, directive: Option<Directive>, fault: Fault) -> Statement {
        self.faults.push(fault);
        Statement::Invalid(directive, self.faults.len() as u32 - 1)
    }

    pub(crate) fn list(&self, list: List) -> &[Item] {
        let items = self.lists.get(list.0 as usize);
        items.map_or(&[], |items| &self.items[items.range()])
    }

    /// An argument, if it was given and is a value.
    pub(crate) fn value(&self, list: List, index: usize) -> Option<Expression> {
        self.list(list).get(index)?.value
    }

    /// An argument that the parser took as one name.
    pub(crate) fn name(&self, list: List, index: usize) -> Option<Term> {
        Some(self.terms[self.value(list, index)?.first()])
    }

    /// The line with no text arguments pasted in.
    pub(crate) fn as_written(&self, line: Line) -> Line {
        let statement = match line.statement {
            Statement::Template(_, index) => self.templates[index as usize].0,
            statement => statement,
        };
        Line { statement, ..line }
    }

    /// Why the line does not parse as it is written.
    pub(crate) fn fault(&self, line: Line) -> Option<Fault> {
        match self.as_written(line).statement {
            Statement::Invalid(_, index) => Some(self.faults[index as usize]),
            _ => None,
        }
    }

    /// The expression's operand, if that is all of it and has no brackets.
    pub(crate) fn lone_term(&self, expression: Expression) -> Option<Term> {
        let term = self.terms[expression.first()];
        let is_plain = !term.negated && !matches!(term.atom, Atom::Group | Atom::Function(_));
        (is_plain && term.next == Next::End && expression.part() == Part::Whole).then_some(term)
    }

    /// The terms of the operand at `first`: its own, and those inside it.
    pub(crate) fn operand(&self, first: usize) -> Range<usize> {
        let term = self.terms[first];
        let rest = self.terms[first..].iter();
        let count = match term.atom {
            Atom::Block => rest.take_while(|term| term.atom == Atom::Block).count() + 1,
            Atom::Group | Atom::Function(_) => {
                let mut end = first + 1;
                loop {
                    let next = self.terms[end].next;
                    end = self.operand(end).end;
                    if next == Next::End {
                        break end - first;
                    }
                }
            }
            _ => 1,
        };
        first..first + count
    }

    /// The first term of each of the operands that operators join, from the one at `first`.
    pub(crate) fn operands(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&index| {
            matches!(self.terms[index].next, Next::Operator(_)).then(|| self.operand(index).end)
        })
    }

    /// The text of the operand at `first`, with its minus sign.
    pub(crate) fn operand_span(&self, first: usize) -> Span {
        let term = self.terms[first];
        let mut span = term.span();
        if term.atom == Atom::Block {
            span.end = self.terms[self.operand(first).end - 1].span().end;
        }
        if term.negated {
            let before = self.texts.around(span.start).0;
            span.start -= (before.len() - before.trim_ascii_end().len()) as u32 + 1;
        }
        span
    }

    /// The text of the [`operands`](Self::operands) from `first`.
    pub(crate) fn operands_span(&self, first: usize) -> Span {
        let last = self.operands(first).last().unwrap_or(first);
        Span {
            start: self.operand_span(first).start,
            end: self.operand_span(last).end,
        }
    }
}

#[test]
fn lines_and_terms_stay_small() {
    assert_eq!((size_of::<Line>(), size_of::<Term>()), (16, 12));
}
