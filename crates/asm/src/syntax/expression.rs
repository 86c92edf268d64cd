//! Parses expressions. There is no precedence, so an expression is a flat row of terms.

use super::cursor::{
    Cursor, Input, Parsed, after, alphanumerics, at_end, digit, is_word_byte, skip_space, word,
};
use super::string;
use crate::arithmetic::{Function, Operator};
use crate::limits;
use crate::model::fault::Mistake;
use crate::model::texts::Span;
use crate::model::tree::{Atom, Expression, Next, Part, Shape, Term, Tree};

#[inline(always)]
pub(super) fn expression(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<Expression> {
    let mut part = Part::Whole;
    if matches!(cursor.skip_space(), b'!' | b'<' | b'>') {
        cursor.eat(b'!');
        if cursor.eat(b'<') {
            part = Part::Low;
        } else if cursor.eat(b'>') {
            part = Part::High;
        }
    }
    let first = tree.terms.len();
    let shape = match common(cursor, tree) {
        Some(shape) => shape,
        None => any_row(cursor, tree, 0)?,
    };
    Ok(Expression::new(first, part, shape))
}

/// The fast path: reads a number, a name, or a name with an offset. Otherwise it consumes nothing.
#[inline(always)]
fn common(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Option<Shape> {
    let is_last = |rest| matches!(skip_space(rest), [b'\n' | b',' | b';' | b')', ..]);
    let span = |start, rest| Span {
        start: cursor.position_of(start),
        end: cursor.position_of(rest),
    };
    let start = cursor.rest;
    let Some((word, rest)) = word(start) else {
        let (number, rest) = plain_number(start).filter(|&(_, rest)| is_last(rest))?;
        single(tree, Atom::Number, number, span(start, rest));
        cursor.rest = rest;
        return Some(Shape::Number);
    };
    let (next, offset, end) = match rest {
        [sign @ (b'+' | b'-'), digits @ ..] => {
            let (number, end) = plain_number(digits)?;
            let operator = match sign {
                b'+' => Operator::Add,
                _ => Operator::Subtract,
            };
            let offset = Term::new(Atom::Number, number, span(digits, end));
            (Next::Operator(operator), Some(offset), end)
        }
        _ => (Next::End, None, rest),
    };
    if !is_last(end) || word.len() > limits::NAME_LENGTH {
        return None;
    }
    let name = tree.names.mention(word).index() as u32;
    let name = Term::new(Atom::Name, name, span(start, rest));
    tree.terms.push(Term { next, ..name });
    cursor.rest = end;
    Some(offset.map_or(Shape::Name, |offset| {
        tree.terms.push(offset);
        Shape::NameAndOffset
    }))
}

#[inline(never)]
fn any_row(cursor: &mut Cursor<'_>, tree: &mut Tree, depth: usize) -> Parsed<Shape> {
    Ok(match row(cursor, tree, depth)?.is_mixed {
        true => Shape::Mixed,
        false => Shape::Other,
    })
}

/// An expression of one operand.
#[inline(always)]
pub(super) fn single(tree: &mut Tree, atom: Atom, number: u32, span: Span) -> Expression {
    tree.terms.push(Term::new(atom, number, span));
    Expression::new(tree.terms.len() - 1, Part::Whole, Shape::Other)
}

/// A name that must come next, as an expression.
pub(super) fn name(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    what: &'static str,
) -> Parsed<Expression> {
    let start = skip_space(cursor.rest);
    cursor.rest = start;
    let name = tree.names.mention(cursor.name(what)?).index();
    Ok(single(tree, Atom::Name, name as u32, cursor.since(start)))
}

/// Parses the right side of `name += value` into the expression `name+(value)`.
pub(super) fn update(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    name: Expression,
    operator: Operator,
) -> Parsed<Expression> {
    let (first, start) = (tree.terms.len(), skip_space(cursor.rest));
    tree.terms.push(Term {
        next: Next::Operator(operator),
        ..tree.terms[name.first()]
    });
    let position = cursor.position_of(start);
    single(tree, Atom::Group, position, Span::new(position, 0));
    let shape = any_row(cursor, tree, 1)?;
    tree.terms[first + 1].number += cursor.length_since(start) as u32;
    Ok(Expression::new(first, Part::Whole, shape))
}

struct Row {
    /// The first term of its last operand.
    last: usize,
    /// See [`Shape::Mixed`].
    is_mixed: bool,
}

/// Operands with operators between them, inside `depth` brackets.
fn row(cursor: &mut Cursor<'_>, tree: &mut Tree, depth: usize) -> Parsed<Row> {
    let (mut loosest, mut is_mixed) = (u8::MAX, false);
    loop {
        let last = tree.terms.len();
        is_mixed |= operand(cursor, tree, depth)?;
        let Some(operator) = operator(cursor)? else {
            return Ok(Row { last, is_mixed });
        };
        tree.terms[last].next = Next::Operator(operator);
        is_mixed |= operator.rank() > loosest;
        loosest = loosest.min(operator.rank());
    }
}

fn operator(cursor: &mut Cursor<'_>) -> Parsed<Option<Operator>> {
    let (before, sign) = (cursor.rest, skip_space(cursor.rest));
    let (operator, length) = match sign {
        [] | [b'\n' | b',', ..] => return Ok(None),
        [b'+', ..] => (Operator::Add, 1),
        [b'-', ..] => (Operator::Subtract, 1),
        [b'*', ..] => (Operator::Multiply, 1),
        [b'/', ..] => (Operator::Divide, 1),
        [b'&', ..] => (Operator::And, 1),
        [b'.', ..] => (Operator::Or, 1),
        [b':', ..] => (Operator::Xor, 1),
        _ => {
            let Some((operator, length)) = added_operator(sign) else {
                return Ok(None);
            };
            cursor.extension(sign, length, "the operator `{}`")?;
            (operator, length)
        }
    };
    if cursor.no_spaces && sign.len() < before.len() {
        cursor.extension(sign, 1, "a space before an operator in a list")?;
    }
    cursor.rest = &sign[length..];
    Ok(Some(operator))
}

/// An operator that is an extension, and its length.
fn added_operator(sign: Input<'_>) -> Option<(Operator, usize)> {
    Some(match sign {
        [b'<', b'<', ..] => (Operator::ShiftLeft, 2),
        [b'>', b'>', ..] => (Operator::ShiftRight, 2),
        [b'=', b'=', ..] => (Operator::Equal, 2),
        [b'!', b'=', ..] => (Operator::NotEqual, 2),
        [b'<', b'=', ..] => (Operator::LessOrEqual, 2),
        [b'>', b'=', ..] => (Operator::GreaterOrEqual, 2),
        [b'<', ..] => (Operator::Less, 1),
        [b'>', ..] => (Operator::Greater, 1),
        [b'%', ..] => (Operator::Remainder, 1),
        _ => return None,
    })
}

/// Adds the terms of one operand, and says whether a row inside it is mixed.
fn operand(cursor: &mut Cursor<'_>, tree: &mut Tree, depth: usize) -> Parsed<bool> {
    cursor.skip_space();
    let start = cursor.rest;
    let (atom, number) = match start {
        _ if anonymous(start) > 0 => {
            let count = anonymous(start);
            cursor.extension(start, count, "anonymous labels")?;
            cursor.advance(count);
            match start[0] {
                b'-' => (Atom::Back, count as u32),
                _ => (Atom::Forward, count as u32),
            }
        }
        [b'-', ..] => return negated(cursor, tree, depth),
        [b'(', ..] => return brackets(cursor, tree, Atom::Group, start, depth),
        [b'0'..=b'9', ..] => (Atom::Number, number(cursor, 0, 10)?),
        [b'$', ..] => (Atom::Number, number(cursor, 1, 16)?),
        [b'%', ..] => (Atom::Number, number(cursor, 1, 2)?),
        [b'"' | b'\'', 0x80..=0xff, ..] => (Atom::HostByte, string::character(cursor)?.into()),
        [b'"' | b'\'', ..] => (Atom::Number, string::character(cursor)?.into()),
        [b'*', ..] => {
            cursor.advance(1);
            (Atom::Here, 0)
        }
        [b'\\', ..] => match number(cursor, 1, 10)?.checked_sub(1) {
            Some(index) => (Atom::Argument, index),
            None => {
                let mistake = Mistake::Message("arguments are counted from `\\1`", "");
                return cursor.fail(start, 2, mistake);
            }
        },
        _ => {
            let word = cursor.name("a value")?;
            if cursor.rest.starts_with(b"(") {
                return function(cursor, tree, word, start, depth);
            }
            if cursor.rest.starts_with(b"::") {
                cursor.rest = start;
                return path(cursor, tree).map(|()| false);
            }
            (Atom::Name, tree.names.mention(word).index() as u32)
        }
    };
    single(tree, atom, number, cursor.since(start));
    Ok(false)
}

/// The length of the anonymous label that `input` starts with, or 0. Nothing but the end of an
/// expression may follow one, since `-+1` and `--1` have other readings.
pub(super) fn anonymous(input: Input<'_>) -> usize {
    let [sign @ (b'+' | b'-'), ..] = input else {
        return 0;
    };
    let count = input.iter().take_while(|&byte| byte == sign).count();
    let rest = skip_space(&input[count..]);
    match at_end(rest) || matches!(rest, [b',' | b')', ..]) {
        true => count,
        false => 0,
    }
}

fn negated(cursor: &mut Cursor<'_>, tree: &mut Tree, depth: usize) -> Parsed<bool> {
    cursor.extension(cursor.rest, 1, "unary minus")?;
    let mut negated = false;
    while let Some(rest) = after(b'-', cursor.rest) {
        (cursor.rest, negated) = (rest, !negated);
    }
    let first = tree.terms.len();
    let is_mixed = operand(cursor, tree, depth)?;
    tree.terms[first].negated = negated;
    Ok(is_mixed)
}

/// `block::name`, with as many blocks as there are.
fn path(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<()> {
    loop {
        let last = name(cursor, tree, "a name")?.first();
        if !cursor.rest.starts_with(b"::") {
            return Ok(());
        }
        cursor.extension(cursor.rest, 2, "`{}`")?;
        cursor.advance(2);
        tree.terms[last].atom = Atom::Block;
    }
}

fn function(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    word: &[u8],
    start: Input<'_>,
    depth: usize,
) -> Parsed<bool> {
    let is_named = |function: &Function| word.eq_ignore_ascii_case(function.name().as_bytes());
    let Some(function) = Function::ALL.into_iter().find(is_named) else {
        return cursor.fail(start, word.len(), Mistake::UnknownFunction);
    };
    cursor.extension(start, word.len(), "the function `{}`")?;
    brackets(cursor, tree, Atom::Function(function), start, depth)
}

/// A group, or a function that begins at `start`. The cursor is at the `(`.
fn brackets(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    atom: Atom,
    start: Input<'_>,
    depth: usize,
) -> Parsed<bool> {
    if depth >= limits::BRACKET_DEPTH {
        return cursor.fail(cursor.rest, 1, Mistake::TooDeep);
    }
    let own = single(tree, atom, cursor.position(), cursor.since(start)).first();
    cursor.advance(1);
    let (mut count, mut is_mixed) = (0, false);
    loop {
        let row = row(cursor, tree, depth + 1)?;
        count += 1;
        is_mixed |= row.is_mixed;
        if atom == Atom::Group || !cursor.eat(b',') {
            break;
        }
        tree.terms[row.last].next = Next::Comma;
    }
    if !cursor.eat(b')') {
        return cursor.expected("`)`");
    }
    tree.terms[own].number = cursor.position();
    match atom {
        Atom::Function(function) if !function.takes(count) => {
            let mistake = Mistake::Arguments(function.usage());
            cursor.fail(start, cursor.length_since(start), mistake)
        }
        _ => Ok(is_mixed),
    }
}

/// The number that `input` starts with in that radix, and what follows. The error is `true` if
/// the number needs more than 32 bits, and `false` if it is malformed.
#[inline(always)]
fn digits(input: Input<'_>, radix: u8) -> Result<(u32, Input<'_>), bool> {
    let (mut rest, mut number) = (input, 0u64);
    while let [byte, more @ ..] = rest
        && digit(*byte) < radix
    {
        number = number * u64::from(radix) + u64::from(digit(*byte));
        if number > u32::MAX.into() {
            return Err(true);
        }
        rest = more;
    }
    match rest.len() == input.len() || rest.first().is_some_and(|&next| is_word_byte(next)) {
        true => Err(false),
        false => Ok((number as u32, rest)),
    }
}

/// A decimal or hex number, and what follows.
#[inline(always)]
fn plain_number(input: Input<'_>) -> Option<(u32, Input<'_>)> {
    match input {
        [b'$', hex @ ..] => digits(hex, 16).ok(),
        _ => digits(input, 10).ok(),
    }
}

/// A number whose digits start after `prefix` bytes.
fn number(cursor: &mut Cursor<'_>, prefix: usize, radix: u8) -> Parsed<u32> {
    let start = cursor.rest;
    cursor.advance(prefix);
    let is_wide = match digits(cursor.rest, radix) {
        Ok((number, rest)) => {
            cursor.rest = rest;
            return Ok(number);
        }
        Err(is_wide) => is_wide,
    };
    let digits = alphanumerics(cursor.rest);
    if is_wide {
        let mistake = Mistake::Message("this number needs more than 32 bits", "");
        return cursor.fail(start, prefix + digits.len(), mistake);
    }
    if let [b'0', b'x' | b'X', ..] = digits {
        let mistake = Mistake::Message("`0x` does not start a number", "hex is written `$d020`");
        return cursor.fail(cursor.rest, digits.len(), mistake);
    }
    cursor.expected(match radix {
        2 => "binary digits",
        10 => "decimal digits",
        _ => "hex digits",
    })
}
