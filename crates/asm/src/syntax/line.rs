//! One line: its label, and which kind of statement follows.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, peek, recognize, value};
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
    let call = || preceded(sign('#'), spaced(word));
    match mnemonic(start) {
        // Another spelling of a mnemonic is a label wherever Turbo Assembler would read it so.
        Ok((rest, operation)) if !operation.is_alias || !sees(after_label, rest) => {
            whole(g, start, |input| instruction(g, input))
        }
        Ok((rest, _)) if sees(call(), rest) => {
            call_or_alias(g, start, call().parse(rest).unwrap_or_default().1)
        }
        _ => whole(g, start, line(g, !indent.is_empty())),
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

/// A line that does not start with a mnemonic.
fn line<'a>(g: &Grammar, is_indented: bool) -> impl Rule<'a, Statement> {
    let colon = spaced(g.extension("a colon after a label", char(':')));
    let labelled = alt((
        value(Statement::LoneWord, end),
        preceded(opt(colon), statement(g)),
    ));
    alt((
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
        let (start, _) = space(input)?;
        let found = match start.first() {
            None | Some(b';') => Ok((start, Statement::Empty)),
            Some(b'=') if g.label.get().is_some() => preceded(char('='), expression(g))
                .map(Statement::Assign)
                .parse(start),
            Some(b'*') => {
                let equals = (char('*'), g.expect("`=` after `*`", sign('=')));
                preceded(equals, expression(g))
                    .map(Statement::Origin)
                    .parse(start)
            }
            Some(b'.') => directive(g, start),
            Some(b'#') => call(g).parse(start),
            _ => {
                let unknown = g.refuse(Mistake::UnknownInstruction, |input| g.name(input));
                alt((|input| instruction(g, input), unknown)).parse(start)
            }
        };
        g.required(STATEMENT, start, found)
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
        recognize(alt((char('='), char(':'), char('.')))),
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
