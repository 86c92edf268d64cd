//! Parses expressions. There is no precedence, so an expression is a flat list of terms.

use super::fault::{Kind, Parsed, expected, fail};
use super::lexical::{Input, added_operator, after, alphanumerics, part, turbo_operator};
use super::line::Parser;
use super::{Atom, Expression, Operator, Part, Slice, Term};
use crate::limits;

impl Parser<'_> {
    #[inline]
    pub fn expression<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Expression> {
        let input = after('!', input).unwrap_or(input).trim_ascii_start();
        let (input, part) = part(input).unwrap_or((input, Part::Whole));
        let start = self.tree.terms.len();
        let (rest, ()) = self.terms(input, 0)?;
        let terms = Slice::new(start, self.tree.terms.len());
        Ok((rest, Expression { terms, part }))
    }

    /// An expression of one operand, which was read from between `input` and `rest`.
    pub fn single(&mut self, atom: Atom, input: Input<'_>, rest: Input<'_>) -> Expression {
        let start = self.tree.terms.len();
        let term = Term::new(Operator::Add, false, atom, self.span(input, rest));
        self.tree.terms.push(term);
        Expression {
            terms: Slice::new(start, start + 1),
            part: Part::Whole,
        }
    }

    fn terms<'a>(&mut self, mut input: Input<'a>, depth: usize) -> Parsed<'a, ()> {
        let mut joined_by = Operator::Add;
        loop {
            let (rest, ()) = self.term(input.trim_ascii_start(), joined_by, depth)?;
            let sign = rest.trim_ascii_start();
            if let [] | [b';' | b',' | b')', ..] = sign {
                return Ok((rest, ()));
            }
            (input, joined_by) = if let Some(found) = turbo_operator(sign) {
                found
            } else if let Some((next, operator)) = added_operator(sign) {
                self.extension(sign, sign.len() - next.len(), "the operator `{}`")?;
                (next, operator)
            } else {
                return Ok((rest, ()));
            };
            if self.tight && sign.len() < rest.len() {
                self.extension(sign, 1, "a space before an operator in a list")?;
            }
        }
    }

    fn term<'a>(&mut self, start: Input<'a>, operator: Operator, depth: usize) -> Parsed<'a, ()> {
        let (mut input, mut negated) = (start, false);
        while let [b'-', rest @ ..] = input {
            self.extension(input, 1, "unary minus")?;
            (input, negated) = (rest.trim_ascii_start(), !negated);
        }
        if input.starts_with(b"(") {
            // A bracket's own term stands before those inside it.
            let index = self.tree.terms.len();
            self.single(Atom::Here, input, input);
            let (rest, atom) = self.group(input, depth)?;
            self.tree.terms[index] = Term::new(operator, negated, atom, self.span(start, rest));
            return Ok((rest, ()));
        }
        let (rest, atom) = self.atom(input)?;
        let term = Term::new(operator, negated, atom, self.span(start, rest));
        self.tree.terms.push(term);
        Ok((rest, ()))
    }

    #[inline(never)]
    fn group<'a>(&mut self, input: Input<'a>, depth: usize) -> Parsed<'a, Atom> {
        if depth == limits::BRACKET_DEPTH {
            return fail(input, 1, Kind::TooDeep);
        }
        let (rest, ()) = self.terms(&input[1..], depth + 1)?;
        match after(')', rest) {
            Some(rest) => Ok((rest, Atom::Group(self.tree.terms.len() as u32))),
            None => expected(rest, "`)`"),
        }
    }

    fn atom<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Atom> {
        let constant = |(rest, number)| (rest, Atom::Number(number));
        match input {
            [b'0'..=b'9', ..] => number(input, 0, 10).map(constant),
            [b'$', ..] => number(input, 1, 16).map(constant),
            [b'%', ..] => number(input, 1, 2).map(constant),
            [b'"' | b'\'', ..] => self
                .character(input)
                .map(|(rest, byte)| constant((rest, byte.into()))),
            [b'*', rest @ ..] => Ok((rest, Atom::Here)),
            [b'\\', ..] => match number(input, 1, 10)? {
                (_, 0) => fail(input, 2, Kind::Said("arguments are counted from `\\1`", "")),
                (rest, number) => Ok((rest, Atom::Argument(number - 1))),
            },
            _ => {
                let (rest, name) = Self::name(input, "a value")?;
                Ok((rest, Atom::Name(self.tree.names.mention(name))))
            }
        }
    }
}

/// A number whose digits start after `prefix` bytes.
#[inline]
fn number(input: Input<'_>, prefix: usize, radix: u32) -> Parsed<'_, u32> {
    let what = match radix {
        2 => "binary digits",
        10 => "decimal digits",
        _ => "hex digits",
    };
    let start = &input[prefix..];
    let Some((rest, digits)) = alphanumerics(start) else {
        return expected(start, what);
    };
    let mut number = 0u32;
    for &digit in digits {
        let Some(digit) = char::from(digit).to_digit(radix) else {
            return match digits {
                [b'0', b'x' | b'X', ..] => fail(
                    start,
                    digits.len(),
                    Kind::Said("`0x` does not start a number", "hex is written `$d020`"),
                ),
                _ => expected(start, what),
            };
        };
        let Some(next) = number.checked_mul(radix).and_then(|n| n.checked_add(digit)) else {
            return fail(
                input,
                prefix + digits.len(),
                Kind::Said("this number needs more than 32 bits", ""),
            );
        };
        number = next;
    }
    Ok((rest, number))
}
