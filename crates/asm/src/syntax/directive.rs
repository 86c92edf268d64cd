//! The table of directives, and the parsing of their arguments.

use super::cursor::{Cursor, Input, Parsed, is_reserved, skip_space, word};
use super::{expression, item};
use crate::arithmetic::Operator;
use crate::model::fault::{ASSIGNMENT, Mistake};
use crate::model::names::Name;
use crate::model::texts::code;
use crate::model::tree::{Condition, Directive, Item, List, Statement, Tree};

/// The arguments that a directive takes.
#[derive(Clone, Copy)]
enum Shape {
    Nothing,
    Name,
    Value,
    OneOrTwoValues,
    Values,
    /// Strings as PETSCII, and values.
    Texts,
    String,
    StringAndValues,
    StringAndTwoValues,
    /// Strings as they are written, and values.
    Message,
    ValueAndMessage,
    /// `i=0, i<8, i=i+1`
    Loop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Turbo,
    Extension,
}

const DIRECTIVES: &[(&str, Directive, Shape, Dialect)] = {
    use {Condition::*, Dialect::*, Directive::*, Shape::*};
    &[
        (".byte", Byte, Values, Turbo),
        (".word", Word, Values, Turbo),
        (".rta", Rta, Values, Turbo),
        (".text", Text, Texts, Turbo),
        (".null", Null, Texts, Turbo),
        (".shift", Shift, Texts, Turbo),
        (".screen", Screen, Texts, Turbo),
        (".repeat", Repeat, Values, Turbo),
        (".binary", Binary, StringAndValues, Turbo),
        (".eor", Eor, Value, Turbo),
        (".offs", Offs, Value, Turbo),
        (".block", Block, Nothing, Turbo),
        (".bend", Bend, Nothing, Turbo),
        (".var", Var, Value, Turbo),
        (".lbl", Lbl, Nothing, Turbo),
        (".goto", Goto, Name, Turbo),
        (".if", If(NotZero), Value, Turbo),
        (".ifne", If(NotZero), Value, Turbo),
        (".ifeq", If(Zero), Value, Turbo),
        (".ifpl", If(Plus), Value, Turbo),
        (".ifmi", If(Minus), Value, Turbo),
        (".ifdef", If(Defined), Name, Turbo),
        (".ifndef", If(Undefined), Name, Turbo),
        (".endif", EndIf, Nothing, Turbo),
        (".macro", Macro, Nothing, Turbo),
        (".segment", Segment, Nothing, Turbo),
        (".endm", EndMacro, Nothing, Turbo),
        (".include", Include, String, Turbo),
        (".end", End, Nothing, Turbo),
        (".proff", ListingOff, Nothing, Turbo),
        (".pron", ListingOn, Nothing, Turbo),
        (".hidemac", HideMacros, Nothing, Turbo),
        (".showmac", ShowMacros, Nothing, Turbo),
        (".else", Else, Nothing, Extension),
        (".fill", Fill, OneOrTwoValues, Extension),
        (".align", Align, OneOrTwoValues, Extension),
        (".assert", Assert, ValueAndMessage, Extension),
        (".error", Error, Message, Extension),
        (".print", Print, Message, Extension),
        (".page", Page, Nothing, Extension),
        (".endpage", EndPage, Nothing, Extension),
        (".cycles", Cycles, OneOrTwoValues, Extension),
        (".endcycles", EndCycles, Nothing, Extension),
        (".for", For, Loop, Extension),
        (".rept", Rept, Value, Extension),
        (".next", Next, Nothing, Extension),
        (".endfor", Next, Nothing, Extension),
        (".endrept", Next, Nothing, Extension),
        (".incbin", IncBin, StringAndTwoValues, Extension),
        (".pack", Pack, Value, Extension),
        (".endpack", EndPack, Nothing, Extension),
        (".break", Break, Nothing, Extension),
    ]
};

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    DIRECTIVES.iter().map(|&(name, ..)| name)
}

fn find(name: &[u8]) -> Option<(Directive, Shape, Dialect)> {
    let mut rows = DIRECTIVES.iter();
    let &(_, directive, shape, dialect) =
        rows.find(|row| row.0.as_bytes().eq_ignore_ascii_case(name))?;
    Some((directive, shape, dialect))
}

/// Whether this name, with its dot, is a directive.
pub(crate) fn is_directive(name: &[u8]) -> bool {
    find(name).is_some()
}

/// What is wrong with a name that is no directive, given what follows it.
fn unknown(name: &[u8], rest: Input<'_>) -> Mistake {
    let is = |other: &str| name.eq_ignore_ascii_case(other.as_bytes());
    if is(".bounce") {
        Mistake::Message(
            "`.bounce` is not supported",
            "write its table with `.byte`, or include it with `.binary`",
        )
    } else if rest.starts_with(b":")
        || word(skip_space(rest)).is_some_and(|(next, _)| is_reserved(next))
    {
        Mistake::DottedLabel
    } else {
        Mistake::UnknownDirective
    }
}

/// The cursor is at the dot. The directive is put in `found` even if its arguments are wrong.
pub(super) fn parse(
    cursor: &mut Cursor<'_>,
    tree: &mut Tree,
    label: Option<Name>,
    found: &mut Option<Directive>,
) -> Parsed<Statement> {
    use Directive::{Byte, Lbl, Macro, Segment, Var, Word};
    let start = cursor.rest;
    cursor.advance(1);
    let Some((name, rest)) = word(cursor.rest) else {
        return cursor.expected("the name of a directive, directly after the dot");
    };
    let name = &start[..=name.len()];
    let Some((directive, shape, dialect)) = find(name) else {
        return cursor.fail(start, name.len(), unknown(name, rest));
    };
    (cursor.rest, *found) = (rest, Some(directive));
    if dialect == Dialect::Extension {
        cursor.extension(start, name.len(), "`{}`")?;
    }
    if matches!(directive, Var | Lbl | Macro | Segment) && label.is_none_or(Name::is_anonymous) {
        let mistake = Mistake::Message(
            "this directive needs a name before it",
            "as in `name .macro` or `name .var 0`",
        );
        return cursor.fail(start, name.len(), mistake);
    }
    if matches!(directive, Macro | Segment) && !cursor.at_end() {
        let mistake = Mistake::Message(
            "a macro's arguments have no names",
            "leave them out; its lines use `\\1`, `\\2` and so on",
        );
        return cursor.fail(cursor.rest, code(cursor.rest).len(), mistake);
    }
    cursor.no_spaces = matches!(directive, Byte | Word);
    arguments(cursor, tree, shape).map(|list| Statement::Directive(directive, list))
}

fn arguments(cursor: &mut Cursor<'_>, tree: &mut Tree, shape: Shape) -> Parsed<List> {
    const ANY: usize = usize::MAX;
    let start = tree.items.len();
    // The first item, and how many of which kind may follow.
    let (first, most, others): (item::ItemParser, _, item::ItemParser) = match shape {
        Shape::Nothing => return Ok(List::EMPTY),
        Shape::Loop => return loop_header(cursor, tree).map(|()| tree.add_list(start)),
        Shape::Name => (item::name, 0, item::value),
        Shape::Value => (item::value, 0, item::value),
        Shape::OneOrTwoValues => (item::value, 1, item::value),
        Shape::Values => (item::value, ANY, item::value),
        Shape::Texts => (item::text, ANY, item::text),
        Shape::String => (item::plain_string, 0, item::value),
        Shape::StringAndValues => (item::plain_string, ANY, item::value),
        Shape::StringAndTwoValues => (item::plain_string, 2, item::value),
        Shape::Message => (item::piece, ANY, item::piece),
        Shape::ValueAndMessage => (item::value, ANY, item::piece),
    };
    item::one(cursor, tree, first)?;
    if let (Shape::Texts, b',') = (shape, cursor.skip_space()) {
        cursor.extension(cursor.rest, 1, "a list in place of one string")?;
    }
    item::more(cursor, tree, most, others)?;
    Ok(tree.add_list(start))
}

/// Any of the three parts may be left out.
fn loop_header(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<()> {
    let comma = |cursor: &mut Cursor<'_>| match cursor.eat(b',') {
        true => Ok(()),
        false => cursor.expected("`,`, as in `.for i=0, i<8, i=i+1`"),
    };
    assignment(cursor, tree)?;
    comma(cursor)?;
    match cursor.skip_space() {
        b',' => tree.items.push(Item::default()),
        _ => item::one(cursor, tree, item::value)?,
    }
    comma(cursor)?;
    assignment(cursor, tree)
}

/// Adds two items: a variable and its value.
fn assignment(cursor: &mut Cursor<'_>, tree: &mut Tree) -> Parsed<()> {
    if cursor.at_end() || cursor.skip_space() == b',' {
        tree.items.extend([Item::default(); 2]);
        return Ok(());
    }
    if word(cursor.rest).is_some_and(|(name, _)| is_reserved(name)) {
        return cursor.fail(cursor.rest, 3, Mistake::MnemonicAsName(false));
    }
    let name = expression::name(cursor, tree, "the name of a variable")?;
    let (operator, rest) = match skip_space(cursor.rest) {
        [b'=', rest @ ..] | [b':', b'=', rest @ ..] => (None, rest),
        [b'+', b'=', rest @ ..] => (Some(Operator::Add), rest),
        [b'-', b'=', rest @ ..] => (Some(Operator::Subtract), rest),
        [b'*', b'=', rest @ ..] => (Some(Operator::Multiply), rest),
        _ => return cursor.expected(ASSIGNMENT),
    };
    cursor.rest = rest;
    let value = match operator {
        Some(operator) => expression::update(cursor, tree, name, operator)?,
        None => expression::expression(cursor, tree)?,
    };
    tree.items.extend([name, value].map(item::of_value));
    Ok(())
}
