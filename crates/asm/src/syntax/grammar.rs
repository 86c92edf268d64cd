//! What the rules share while they read one line: the tree that they add to, and the line's fault.

use std::cell::{Cell, RefCell, RefMut};

use nom::Parser;

use super::token::{Input, Parsed, Rule, is_word_byte, space, word};
use crate::limits;
use crate::model::fault::{Fault, Mistake};
use crate::model::names::Name;
use crate::model::texts::Span;
use crate::model::tree::{Atom, Directive, Term, Tree};

pub(super) struct Grammar<'t> {
    tree: RefCell<&'t mut Tree>,
    /// The position of the end of the line.
    end: u32,
    strict: bool,
    /// The line's label and directive, which are known even if the rest does not parse.
    pub label: Cell<Option<Name>>,
    pub directive: Cell<Option<Directive>>,
    /// Inside a list in which TMPx allows no space before an operator.
    pub no_spaces: Cell<bool>,
    /// How many brackets are open.
    pub depth: Cell<usize>,
    /// In the current expression, an operator follows one of lower rank.
    pub is_mixed: Cell<bool>,
    pub fault: Cell<Option<Fault>>,
}

impl<'t> Grammar<'t> {
    pub(super) fn new(tree: &'t mut Tree, end: u32, strict: bool) -> Self {
        Grammar {
            tree: RefCell::new(tree),
            end,
            strict,
            label: Cell::default(),
            directive: Cell::default(),
            no_spaces: Cell::default(),
            depth: Cell::default(),
            is_mixed: Cell::default(),
            fault: Cell::default(),
        }
    }

    pub(super) fn tree(&self) -> RefMut<'_, &'t mut Tree> {
        self.tree.borrow_mut()
    }

    pub(super) fn position(&self, input: Input) -> u32 {
        self.end - input.len() as u32
    }

    /// Adds a term for the text from `start` up to `rest`, and gives its index.
    #[inline(always)]
    pub(super) fn add_term(&self, atom: Atom, number: u32, start: Input, rest: Input) -> usize {
        let span = Span::new(self.position(start), start.len() - rest.len());
        let mut tree = self.tree();
        tree.terms.push(Term::new(atom, number, span));
        tree.terms.len() - 1
    }

    /// Gives up on the line, blaming the text from `start` up to `rest`.
    #[cold]
    pub(super) fn fail(&self, start: Input, rest: Input, mistake: Mistake) -> nom::Err<()> {
        let blamed = start[..start.len() - rest.len()].trim_ascii_end();
        let span = Span::new(self.position(start), blamed.len());
        self.fault.set(Some(Fault { span, mistake }));
        nom::Err::Failure(())
    }

    /// Gives up on the line, because the next word or character is not `what`.
    #[cold]
    pub(super) fn expected(&self, input: Input, what: &'static str) -> nom::Err<()> {
        let input = space(input).map_or(input, |(rest, _)| rest);
        let length = match input {
            [] | [b';', ..] => 0,
            [0x80..=0xff, ..] => input.iter().take_while(|byte| !byte.is_ascii()).count(),
            _ => input
                .iter()
                .take_while(|&&byte| is_word_byte(byte))
                .count()
                .max(1),
        };
        self.fail(input, &input[length..], Mistake::Expected(what))
    }

    /// A rule that must apply.
    pub(super) fn expect<'a, T>(
        &self,
        what: &'static str,
        mut rule: impl Rule<'a, T>,
    ) -> impl Rule<'a, T> {
        move |input| self.required(what, input, rule.parse(input))
    }

    /// The same, for the result of a rule at `input`.
    #[inline(always)]
    pub(super) fn required<'a, T>(
        &self,
        what: &'static str,
        input: Input,
        found: Parsed<'a, T>,
    ) -> Parsed<'a, T> {
        match found {
            Err(nom::Err::Error(())) => Err(self.expected(input, what)),
            found => found,
        }
    }

    /// A rule for text that is a mistake.
    pub(super) fn refuse<'a, T, U>(
        &self,
        mistake: Mistake,
        mut rule: impl Rule<'a, T>,
    ) -> impl Rule<'a, U> {
        move |input| Err(self.fail(input, rule.parse(input)?.0, mistake))
    }

    /// Gives up in strict mode. A `{}` in `what` stands for the text from `start` up to `rest`.
    #[inline(always)]
    pub(super) fn not_in_tmpx(
        &self,
        start: Input,
        rest: Input,
        what: &'static str,
    ) -> Result<(), nom::Err<()>> {
        match self.strict {
            true => Err(self.fail(start, rest, Mistake::NotInTmpx(what))),
            false => Ok(()),
        }
    }

    /// A rule for text that TMPx does not take.
    pub(super) fn extension<'a, T>(
        &self,
        what: &'static str,
        mut rule: impl Rule<'a, T>,
    ) -> impl Rule<'a, T> {
        move |start| {
            let (rest, found) = rule.parse(start)?;
            self.not_in_tmpx(start, rest, what).map(|()| (rest, found))
        }
    }

    /// A word that is short enough to be a name.
    #[inline(always)]
    pub(super) fn name<'a>(&self, start: Input<'a>) -> Parsed<'a> {
        let (rest, name) = word.parse(start)?;
        match name.len() > limits::NAME_LENGTH {
            true => Err(self.fail(start, rest, Mistake::LongName)),
            false => Ok((rest, name)),
        }
    }
}
