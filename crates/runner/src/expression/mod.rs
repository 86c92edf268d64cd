//! The values that users write outside the source: `buffer+2`, `<table`, `peek(lives) == 0`.
//!
//! Stored test specs depend on this language, so it is its own and not the assembler's.

mod grammar;

use std::ops::RangeInclusive;

use green64_c64::Machine;

use crate::registers::{REGISTERS, Register};
pub(crate) use grammar::Order;
use grammar::Term;

/// Why a value or an address could not be worked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    #[error("cannot read `{0}`; write a label or a number, such as `buffer+2` or `$d020`")]
    Malformed(String),
    #[error("the program has no label `{name}`{hint}")]
    UnknownLabel { name: String, hint: String },
    #[error("`{0}` is not an address from $0000 to $ffff")]
    NotAnAddress(String),
    #[error("`{0}` runs backwards; write FIRST..LAST")]
    Backwards(String),
    #[error("`{0}` divides by zero")]
    DividesByZero(String),
    #[error("`{0}` cannot have a `peek`, since it is needed before the program runs")]
    EarlyPeek(String),
    #[error("cannot stop at `{0}`: {1}")]
    NoLine(String, String),
}

type Result<T> = std::result::Result<T, ExpressionError>;

/// Gives the value of a name.
pub(crate) type Names<'a> = &'a dyn Fn(&str) -> Result<i64>;

#[derive(Clone, Copy, Debug)]
enum Word {
    Number(i64),
    Register(Register),
}

/// An expression whose names are all known. Its value may still depend on a machine.
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    text: String,
    term: Term<Word>,
}

impl Expression {
    pub(crate) fn new(text: &str, order: Order, names: Names) -> Result<Self> {
        Self::read(text, order, &|name| names(name).map(Word::Number))
    }

    /// One in which the registers and flags have names too, which hide those of the program.
    pub(crate) fn condition(text: &str, names: Names) -> Result<Self> {
        Self::read(text, Order::Usual, &|name| {
            let mut registers = REGISTERS.into_iter();
            match registers.find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                Some((_, register)) => Ok(Word::Register(register)),
                None => names(name).map(Word::Number),
            }
        })
    }

    fn read(text: &str, order: Order, name: &dyn Fn(&str) -> Result<Word>) -> Result<Self> {
        let malformed = || ExpressionError::Malformed(text.to_owned());
        let term = grammar::parse(text, order).ok_or_else(malformed)?;
        let term = resolve(term, &|word| match is_name(word) {
            true => name(word),
            false => (green64_asm::parse_number(word).map(Word::Number)).ok_or_else(malformed),
        })?;
        let text = text.to_owned();
        Ok(Self { text, term })
    }

    pub(crate) fn value(&self, machine: Option<&Machine>) -> Result<i64> {
        self.value_of(&self.term, machine)
    }

    pub(crate) fn address(&self, machine: Option<&Machine>) -> Result<u16> {
        let address = u16::try_from(self.value(machine)?);
        address.map_err(|_| ExpressionError::NotAnAddress(self.text.clone()))
    }

    pub(crate) fn is_true(&self, machine: &Machine) -> Result<bool> {
        Ok(self.value(Some(machine))? != 0)
    }

    fn value_of(&self, term: &Term<Word>, machine: Option<&Machine>) -> Result<i64> {
        let text = || self.text.clone();
        let running = || machine.ok_or_else(|| ExpressionError::EarlyPeek(text()));
        let value = |term| self.value_of(term, machine);
        Ok(match term {
            Term::Word(Word::Number(number)) => *number,
            Term::Word(Word::Register(register)) => register.get(running()?.registers()).into(),
            Term::Signed('-', term) => value(term)?.saturating_neg(),
            Term::Signed('~', term) => !value(term)?,
            Term::Signed('!', term) => (value(term)? == 0).into(),
            Term::Signed('<', term) => value(term)? & 0xff,
            Term::Signed('>', term) => value(term)? >> 8 & 0xff,
            Term::Signed(_, term) => value(term)?,
            Term::Peek(address) => match u16::try_from(value(address)?) {
                Ok(address) => running()?.stored(address).into(),
                Err(_) => return Err(ExpressionError::NotAnAddress(text())),
            },
            Term::Chain(first, others) => {
                let mut left = value(first)?;
                for (operator, term) in others {
                    let right = match (operator.sign, left != 0) {
                        ("&&", false) | ("||", true) => left,
                        _ => value(term)?,
                    };
                    left = (operator.apply)(left, right).ok_or_else(|| match right {
                        0 => ExpressionError::DividesByZero(text()),
                        _ => ExpressionError::Malformed(text()),
                    })?;
                }
                left
            }
        })
    }
}

fn resolve(term: Term<&str>, word: &dyn Fn(&str) -> Result<Word>) -> Result<Term<Word>> {
    Ok(match term {
        Term::Word(text) => Term::Word(word(text)?),
        Term::Signed(sign, term) => Term::Signed(sign, resolve(*term, word)?.into()),
        Term::Peek(address) => Term::Peek(resolve(*address, word)?.into()),
        Term::Chain(first, others) => {
            let others = others.into_iter();
            let others = others.map(|(operator, term)| Ok((operator, resolve(term, word)?)));
            Term::Chain(
                resolve(*first, word)?.into(),
                others.collect::<Result<_>>()?,
            )
        }
    })
}

/// `FIRST..LAST` or one value, where `end` works out each.
pub(crate) fn range<T: PartialOrd>(
    text: &str,
    end: impl Fn(&str) -> Result<T>,
) -> Result<RangeInclusive<T>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    if first.trim().is_empty() || last.trim().is_empty() {
        return Err(ExpressionError::Malformed(text.to_owned()));
    }
    let ends = [first, last.strip_prefix('=').unwrap_or(last)].map(end);
    let range = match ends {
        [Ok(first), Ok(last)] => first..=last,
        // A wrong name at one end is told before a `peek` at the other.
        [Ok(_) | Err(ExpressionError::EarlyPeek(_)), Err(error)] | [Err(error), _] => {
            return Err(error);
        }
    };
    if range.is_empty() {
        return Err(ExpressionError::Backwards(text.to_owned()));
    }
    Ok(range)
}

pub(crate) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_.:@".contains(c)
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_') && text.chars().all(is_in_name)
}

/// `; did you mean ...?` for the known name that is most like `name`, or nothing.
pub(crate) fn suggestion<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    let is_local = |known: &&&str| {
        known
            .rsplit('.')
            .next()
            .is_some_and(|last| last.eq_ignore_ascii_case(name))
    };
    let nearest =
        || green64_asm::nearest(name.as_bytes(), known.iter().map(|known| known.as_bytes()));
    let meant = known
        .iter()
        .find(is_local)
        .map(ToString::to_string)
        .or_else(nearest);
    meant.map_or_else(String::new, |meant| format!("; did you mean `{meant}`?"))
}
