//! The table of directives, and the parsing of their arguments.

use super::fault::{Kind, Parsed, expected, fail};
use super::lexical::{Input, after, at_end, word};
use super::line::{Parser, is_reserved};
use super::{Atom, Item, Slice, Statement, code_length, hints};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Directive {
    Align,
    Assert,
    Bend,
    Binary,
    Block,
    Byte,
    Cycles,
    Else,
    End,
    EndCycles,
    EndIf,
    EndMacro,
    EndPage,
    Eor,
    Error,
    Fill,
    Goto,
    HideMacros,
    If(Condition),
    Include,
    Lbl,
    ListingOff,
    ListingOn,
    Macro,
    Null,
    Offs,
    Page,
    Repeat,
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

/// The arguments that a directive takes.
#[derive(Clone, Copy)]
enum Shape {
    Nothing,
    Name,
    Value,
    OneOrTwoValues,
    Values,
    /// Strings and values, mixed.
    Texts,
    String,
    StringAndValues,
    ValueAndString,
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
        (".assert", Assert, ValueAndString, Extension),
        (".error", Error, String, Extension),
        (".page", Page, Nothing, Extension),
        (".endpage", EndPage, Nothing, Extension),
        (".cycles", Cycles, Value, Extension),
        (".endcycles", EndCycles, Nothing, Extension),
    ]
};

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    DIRECTIVES.iter().map(|&(name, ..)| name)
}

fn find(name: &[u8]) -> Option<(Directive, Shape, Dialect)> {
    let mut rows = DIRECTIVES.iter();
    let &(_, directive, shape, dialect) =
        rows.find(|row| row.0.as_bytes().eq_ignore_ascii_case(name))?;
    Some((directive, shape, dialect))
}

/// Whether this name, with its dot, is a directive.
pub(super) fn exists(name: &[u8]) -> bool {
    find(name).is_some()
}

/// What is wrong with a name that is no directive, given what follows it.
fn unknown(name: &[u8], rest: Input<'_>) -> Kind {
    if name.eq_ignore_ascii_case(b".bounce") {
        Kind::Said(
            "`.bounce` is not supported",
            "write its table with `.byte`, or include it with `.binary`",
        )
    } else if rest.starts_with(b":")
        || word(rest.trim_ascii_start()).is_some_and(|(_, next)| is_reserved(next))
    {
        Kind::Said("a label cannot start with a dot", hints::LOCAL_NAMES)
    } else {
        Kind::UnknownDirective
    }
}

type ItemParser<'t, 'a> = fn(&mut Parser<'t>, Input<'a>) -> Parsed<'a, Item>;

impl<'t> Parser<'t> {
    /// `input` starts with the dot.
    pub fn directive<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Statement> {
        let Some((rest, _)) = word(&input[1..]) else {
            return expected(
                &input[1..],
                "the name of a directive, directly after the dot",
            );
        };
        let name = &input[..input.len() - rest.len()];
        let Some((directive, shape, dialect)) = find(name) else {
            return fail(input, name.len(), unknown(name, rest));
        };
        self.directive = Some(directive);
        if dialect == Dialect::Extension {
            self.extension(input, name.len(), "`{}`")?;
        }
        let defines = matches!(
            directive,
            Directive::Var | Directive::Lbl | Directive::Macro | Directive::Segment
        );
        if defines && self.label.is_none() {
            return fail(
                input,
                name.len(),
                Kind::Said(
                    "this directive needs a name before it",
                    "as in `name .macro` or `name .var 0`",
                ),
            );
        }
        if matches!(directive, Directive::Macro | Directive::Segment) && !at_end(rest) {
            let kind = Kind::Said(
                "a macro's arguments have no names",
                "leave them out; its lines use `\\1`, `\\2` and so on",
            );
            let names = rest[..code_length(rest)].trim_ascii();
            return fail(rest.trim_ascii_start(), names.len(), kind);
        }
        self.tight = matches!(directive, Directive::Byte | Directive::Word);
        let start = self.tree.items.len();
        let (rest, ()) = self.arguments(rest, shape)?;
        let items = Slice::new(start, self.tree.items.len());
        Ok((rest, Statement::Directive(directive, items)))
    }

    fn arguments<'a>(&mut self, input: Input<'a>, shape: Shape) -> Parsed<'a, ()> {
        let (rest, ()) = match shape {
            Shape::Nothing => return Ok((input, ())),
            Shape::Name => self.item(input, Self::name_item),
            Shape::Texts => self.item(input, Self::text_item),
            Shape::String | Shape::StringAndValues => self.item(input, Self::plain_string),
            _ => self.item(input, Self::value_item),
        }?;
        match (shape, after(',', rest)) {
            (Shape::Values | Shape::StringAndValues, Some(more)) => {
                self.list(more, Self::value_item)
            }
            (Shape::OneOrTwoValues, Some(more)) => self.item(more, Self::value_item),
            (Shape::ValueAndString, Some(more)) => self.item(more, Self::plain_string),
            (Shape::Texts, Some(more)) => {
                self.extension(rest.trim_ascii_start(), 1, "a list in place of one string")?;
                self.list(more, Self::text_item)
            }
            _ => Ok((rest, ())),
        }
    }

    fn name_item<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Item> {
        let (rest, name) = Self::name(input, "a name")?;
        let atom = Atom::Name(self.tree.names.mention(name));
        let (value, text) = (Some(self.single(atom, input, rest)), None);
        Ok((rest, Item { value, text }))
    }

    fn item<'a>(&mut self, input: Input<'a>, parse: ItemParser<'t, 'a>) -> Parsed<'a, ()> {
        let (rest, item) = parse(self, input.trim_ascii_start())?;
        self.tree.items.push(item);
        Ok((rest, ()))
    }

    /// One or more items with commas between them, added to the tree.
    pub fn list<'a>(&mut self, mut input: Input<'a>, parse: ItemParser<'t, 'a>) -> Parsed<'a, ()> {
        loop {
            let (rest, ()) = self.item(input, parse)?;
            match after(',', rest) {
                Some(more) => input = more,
                None => return Ok((rest, ())),
            }
        }
    }
}
