//! One line: its label, and which kind of statement follows.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, peek, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::directive::directive;
use super::expression::{self, expression};
use super::grammar::Grammar;
use super::instruction::instruction;
use super::item;
use super::token::{
    Input, Parsed, Rule, act, end, is_space, mnemonic, reserved, sees, sign, space, spaced, word,
};
use crate::model::fault::{Mistake, STATEMENT};
use crate::model::names::Name;
use crate::model::tree::{Expression, Line, Readings, Statement, Tree};
use crate::opcodes::Operation;

/// Parses a line whose text ends at the position `ends_at`.
pub(super) fn parse(tree: &mut Tree, text: Input, ends_at: u32, strict: bool) -> Line {
    let (start, indent) = space(text).unwrap_or_default();
    let g = &Grammar::new(tree, ends_at, strict);
    let alias = verify(mnemonic, |operation: &Operation| operation.is_alias);
    match (alias, sign('#'), spaced(word)).parse(start) {
        Ok((_, (_, _, called))) => call_or_alias(g, start, called),
        Err(_) => whole(g, start, line(g, !indent.is_empty())),
    }
}

/// Reads all that is left of the line by a rule. A line with a fault is kept too.
fn whole<'a>(g: &Grammar, start: Input<'a>, rule: impl Rule<'a, Statement>) -> Line {
    let mut whole = terminated(
        g.expect(STATEMENT, rule),
        g.expect("the end of the statement", end),
    );
    let statement = match (whole.parse(start), g.fault.get()) {
        (Ok((_, statement)), _) => statement,
        (Err(_), Some(fault)) => g.tree().add_fault(g.directive.get(), fault),
        (Err(_), None) => unreachable!("`expect` gives each error a fault"),
    };
    Line {
        position: g.position(start),
        label: g.label.get(),
        statement,
    }
}

fn line<'a>(g: &Grammar, is_indented: bool) -> impl Rule<'a, Statement> {
    // Another spelling of a mnemonic is a label wherever Turbo Assembler would read it so.
    let is_instruction = peek(alt((
        reserved,
        terminated(mnemonic, alt((value((), sign('#')), not(after_label)))),
    )));
    let colon = spaced(g.extension("a colon after a label", char(':')));
    let labelled = alt((
        value(Statement::LoneWord, end),
        preceded(opt(colon), statement(g)),
    ));
    alt((
        preceded(is_instruction, |input| instruction(g, input)),
        preceded(label(g, is_indented), labelled),
        preceded(opt(anonymous_label(g)), statement(g)),
    ))
}

fn label<'a>(g: &Grammar, is_indented: bool) -> impl Rule<'a, ()> {
    move |start| {
        let (rest, name) = g.name(start)?;
        if !sees(after_label, rest) && is_misspelt_instruction(rest, is_indented) {
            return Err(g.fail(start, rest, Mistake::UnknownInstruction));
        }
        g.label.set(Some(g.tree().names.intern(name)));
        Ok((rest, ()))
    }
}

fn anonymous_label<'a>(g: &Grammar) -> impl Rule<'a, ()> {
    let name = alt((
        value(Name::BACK, char('-')),
        value(Name::FORWARD, char('+')),
    ));
    let alone = terminated(name, peek(alt((end, take_while1(is_space)))));
    act(g.extension("anonymous labels", alone), |name| {
        g.label.set(Some(name))
    })
}

fn statement<'a>(g: &Grammar) -> impl Rule<'a, Statement> {
    move |input| {
        let equals = verify(char('='), |_| g.label.get().is_some());
        let origin = (char('*'), g.expect("`=` after `*`", sign('=')));
        let any = alt((
            |input| instruction(g, input),
            preceded(equals, expression(g)).map(Statement::Assign),
            |input| directive(g, input),
            call(g),
            preceded(origin, expression(g)).map(Statement::Origin),
            value(Statement::Empty, end),
            g.refuse(Mistake::UnknownInstruction, |input| g.name(input)),
        ));
        spaced(g.expect(STATEMENT, any)).parse(input)
    }
}

/// `#name`, and any arguments.
fn call<'a>(g: &Grammar) -> impl Rule<'a, Statement> {
    move |input| {
        let (rest, name) =
            preceded(char('#'), expression::name(g, "the name of a macro")).parse(input)?;
        let first = g.tree().items.len();
        g.tree()
            .items
            .push(item::of_value(Expression::of_term(name)));
        g.no_spaces.set(true);
        let arguments = (
            item::one(g, item::macro_argument),
            item::more(g, usize::MAX, item::macro_argument),
        );
        let (rest, _) = opt((not(end), arguments)).parse(rest)?;
        Ok((rest, Statement::Call(g.tree().add_list(first))))
    }
}

/// `sbx #name`, which only the pass can tell from a labelled call.
#[cold]
fn call_or_alias(g: &Grammar, start: Input, called: &[u8]) -> Line {
    let alias = whole(g, start, |input| instruction(g, input));
    let call = whole(g, start, preceded(label(g, false), spaced(call(g))));
    let mut tree = g.tree();
    let called = tree.names.intern(called);
    tree.readings.push(Readings {
        called,
        call,
        alias,
    });
    let statement = Statement::CallOrAlias(tree.readings.len() as u32 - 1);
    Line { statement, ..alias }
}

/// What Turbo Assembler would take for the start of what comes after a label.
fn after_label(input: Input) -> Parsed {
    spaced(alt((
        recognize(one_of("=:.")),
        recognize(reserved),
        end,
        recognize((char('*'), sign('='))),
        recognize((char('#'), spaced(word))),
    )))
    .parse(input)
}

/// Whether the first of a line's words is to blame, when no statement that Turbo Assembler knows
/// follows it: `lad $10` and ` lad count`, but not `loop lad $10`.
fn is_misspelt_instruction(rest: Input, is_indented: bool) -> bool {
    let Ok((more, second)) = spaced(word).parse(rest) else {
        return !matches!(rest, [b'@' | 0x80..=0xff, ..]);
    };
    let has_operand = !sees(end, more) && !sees(spaced(one_of(",+-*/&.:")), more);
    Operation::find(second).is_none() && !has_operand && (is_indented || !sees(end, more))
}
