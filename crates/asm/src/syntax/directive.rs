//! The table of directives, and the parsing of their arguments.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{opt, peek, recognize, value};

use super::expression::{self, expression};
use super::grammar::Grammar;
use super::item::{self, ItemRule};
use super::token::{Input, Parsed, Rule, act, end, reserved, sees, sign, space, spaced, word};
use crate::arithmetic::Operator;
use crate::model::fault::{ASSIGNMENT, Mistake};
use crate::model::names::Name;
use crate::model::texts::code;
use crate::model::tree::{Condition, Directive, Expression, Item, List, Statement};

const BOUNCE: Mistake = Mistake::Message(
    "`.bounce` is not supported",
    "write its table with `.byte`, or include it with `.binary`",
);
const NO_NAME: Mistake = Mistake::Message(
    "this directive needs a name before it",
    "as in `name .macro` or `name .var 0`",
);
const NAMED_ARGUMENTS: Mistake = Mistake::Message(
    "a macro's arguments have no names",
    "leave them out; its lines use `\\1`, `\\2` and so on",
);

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
fn unknown(name: &[u8], rest: Input) -> Mistake {
    if name.eq_ignore_ascii_case(b".bounce") {
        BOUNCE
    } else if rest.starts_with(b":") || sees(spaced(reserved), rest) {
        Mistake::DottedLabel
    } else {
        Mistake::UnknownDirective
    }
}

pub(super) fn directive<'a>(g: &Grammar, start: Input<'a>) -> Parsed<'a, Statement> {
    use Directive::{Byte, Lbl, Macro, Segment, Var, Word};
    let name = g.expect("the name of a directive, directly after the dot", word);
    let (rest, name) = recognize((char('.'), name)).parse(start)?;
    let (directive, shape, dialect) =
        find(name).ok_or_else(|| g.fail(start, rest, unknown(name, rest)))?;
    g.directive.set(Some(directive));
    if dialect == Dialect::Extension {
        g.not_in_tmpx(start, rest, "`{}`")?;
    }
    if matches!(directive, Var | Lbl | Macro | Segment)
        && g.label.get().is_none_or(Name::is_anonymous)
    {
        return Err(g.fail(start, rest, NO_NAME));
    }
    if matches!(directive, Macro | Segment) && !sees(end, rest) {
        let (names, _) = space(rest)?;
        return Err(g.fail(names, &names[code(names).len()..], NAMED_ARGUMENTS));
    }
    g.no_spaces.set(matches!(directive, Byte | Word));
    let (rest, list) = arguments(g, shape, rest)?;
    Ok((rest, Statement::Directive(directive, list)))
}

fn arguments<'a>(g: &Grammar, shape: Shape, input: Input<'a>) -> Parsed<'a, List> {
    const ANY: usize = usize::MAX;
    let start = g.tree().items.len();
    let list = |()| g.tree().add_list(start);
    // The first item, and how many of which kind may follow.
    let (first, most, others): (ItemRule, _, ItemRule) = match shape {
        Shape::Nothing => return Ok((input, List::EMPTY)),
        Shape::Loop => return act(loop_header(g), list).parse(input),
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
    let (rest, ()) = item::one(g, first).parse(input)?;
    if let Shape::Texts = shape {
        opt(spaced(
            g.extension("a list in place of one string", char(',')),
        ))
        .parse(rest)?;
    }
    act(item::more(g, most, others), list).parse(rest)
}

/// `i=0, i<8, i=i+1`. Any of the three parts may be left out.
fn loop_header<'a>(g: &Grammar) -> impl Rule<'a, ()> {
    let comma = || g.expect("`,`, as in `.for i=0, i<8, i=i+1`", sign(','));
    let test = alt((
        value(Item::default(), peek(sign(','))),
        expression(g).map(item::of_value),
    ));
    let parts = (assignment(g), comma(), test, comma(), assignment(g));
    act(parts, |(first, _, test, _, step)| {
        g.tree()
            .items
            .extend([first[0], first[1], test, step[0], step[1]]);
    })
}

/// A variable and its value.
fn assignment<'a>(g: &Grammar) -> impl Rule<'a, [Item; 2]> {
    let given = move |input| {
        let operator = alt((
            value(None, alt((tag("="), tag(":=")))),
            value(Some(Operator::Add), tag("+=")),
            value(Some(Operator::Subtract), tag("-=")),
            value(Some(Operator::Multiply), tag("*=")),
        ));
        let name = expression::name(g, "the name of a variable");
        let (rest, (name, operator)) =
            (name, g.expect(ASSIGNMENT, spaced(operator))).parse(input)?;
        let (rest, value) = match operator {
            Some(operator) => expression::update(g, name, operator).parse(rest)?,
            None => expression(g).parse(rest)?,
        };
        Ok((rest, [Expression::of_term(name), value].map(item::of_value)))
    };
    spaced(alt((
        value([Item::default(); 2], peek(alt((end, tag(","))))),
        g.refuse(Mistake::MnemonicAsName(false), reserved),
        given,
    )))
}
