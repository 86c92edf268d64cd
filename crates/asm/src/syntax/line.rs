//! Parses one line: its label, and which kind of statement follows.

use super::fault::{Kind, Mistake, Parsed, expected, fail};
use super::lexical::{Input, after, at_end, word};
use super::{Directive, Fault, Line, Slice, Statement, Tree, code_length, hints};
use crate::limits;
use crate::names::Name;
use crate::opcodes::Operation;
use crate::texts::Span;

/// Whether a source could define this name.
pub(crate) fn is_name(text: &[u8]) -> bool {
    matches!(word(text), Some(([], _))) && !is_reserved(text)
}

pub(super) fn is_reserved(word: &[u8]) -> bool {
    Operation::find(word).is_some_and(|operation| !operation.is_alias)
}

/// The state of parsing one line.
pub(super) struct Parser<'t> {
    pub tree: &'t mut Tree,
    /// The position of the end of the line.
    end: u32,
    /// The span of everything in the line, if its text is in no file.
    origin: Option<Span>,
    pub label: Option<Name>,
    pub directive: Option<Directive>,
    /// TMPx allows no space before an operator here.
    pub tight: bool,
}

#[inline]
pub(super) fn parse(tree: &mut Tree, source: &[u8], end: u32, origin: Option<Span>) -> Line {
    let mut parser = Parser {
        tree,
        end,
        origin,
        label: None,
        directive: None,
        tight: false,
    };
    let input = source.trim_ascii_start();
    let result = parser.line(input, input.len() < source.len());
    parser.finish(input, result)
}

impl Parser<'_> {
    /// From the start of `input` to the start of `rest`.
    #[inline]
    pub fn span(&self, input: Input<'_>, rest: Input<'_>) -> Span {
        self.origin.unwrap_or_else(|| Span {
            start: self.end - input.len() as u32,
            end: self.end - rest.len() as u32,
        })
    }

    pub fn store(&mut self, bytes: &[u8]) -> Slice {
        let start = self.tree.bytes.len();
        self.tree.bytes.extend_from_slice(bytes);
        Slice::new(start, self.tree.bytes.len())
    }

    /// Fails in strict mode. A `{}` in `what` stands for the text that is blamed.
    pub fn extension(
        &self,
        input: Input<'_>,
        length: usize,
        what: &'static str,
    ) -> Result<(), Box<Mistake>> {
        if self.tree.strict {
            return fail(input, length, Kind::NotInTmpx(what));
        }
        Ok(())
    }

    /// A word that is short enough to be a name.
    #[inline]
    pub fn name<'a>(input: Input<'a>, what: &'static str) -> Parsed<'a, Input<'a>> {
        match word(input) {
            Some((_, name)) if name.len() > limits::NAME_LENGTH => {
                fail(input, name.len(), Kind::LongName)
            }
            Some(found) => Ok(found),
            None => expected(input, what),
        }
    }

    #[inline]
    fn finish(&mut self, input: Input<'_>, result: Parsed<'_, Statement>) -> Line {
        let (rest, statement) = result
            .and_then(|(rest, statement)| match at_end(rest) {
                true => Ok((rest, statement)),
                false => expected(rest, "the end of the statement"),
            })
            .unwrap_or_else(|mistake| self.invalid(input, &mistake));
        Line {
            span: self.span(input, rest),
            label: self.label,
            statement,
            takes_text: false,
        }
    }

    #[cold]
    fn invalid<'a>(&mut self, input: Input<'a>, mistake: &Mistake) -> (Input<'a>, Statement) {
        let blamed = &input[input.len() - mistake.rest..];
        let fault = Fault {
            span: self.span(blamed, &blamed[mistake.length..]),
            found: self.store(&blamed[..mistake.length.min(40)]),
            kind: mistake.kind,
        };
        let statement = Statement::Invalid(self.directive, self.tree.faults.len() as u32);
        self.tree.faults.push(fault);
        let code = input[..code_length(input)].trim_ascii_end();
        (&input[code.len()..], statement)
    }

    #[inline]
    fn line<'a>(&mut self, input: Input<'a>, indented: bool) -> Parsed<'a, Statement> {
        let Some((rest, first)) = word(input) else {
            return self.statement(input);
        };
        if let Some(operation) = Operation::find(first) {
            if !operation.is_alias {
                return self.instruction(operation, input);
            }
            let called = after('#', rest).and_then(|rest| word(rest.trim_ascii_start()));
            if let Some((_, called)) = called {
                return self.call_or_alias(operation, input, called);
            }
            if after('#', rest).is_some() || !follows_label(rest) {
                return self.instruction(operation, input);
            }
        }
        if first.len() > limits::NAME_LENGTH {
            return fail(input, first.len(), Kind::LongName);
        }
        if !follows_label(rest) && is_misspelt_instruction(rest, indented) {
            return fail(input, first.len(), Kind::UnknownInstruction);
        }
        self.label = Some(self.tree.names.intern(first));
        let rest = match after(':', rest) {
            Some(next) => {
                self.extension(rest.trim_ascii_start(), 1, "a colon after a label")?;
                next
            }
            None => rest,
        };
        match after('=', rest) {
            Some(rest) => {
                let (rest, value) = self.expression(rest)?;
                Ok((rest, Statement::Assign(value)))
            }
            None => self.statement(rest),
        }
    }

    fn statement<'a>(&mut self, start: Input<'a>) -> Parsed<'a, Statement> {
        let input = start.trim_ascii_start();
        match input {
            [] | [b';', ..] => Ok((start, Statement::Empty)),
            [b'.', ..] => self.directive(input),
            [b'#', rest @ ..] => self.call(rest),
            [b'*', rest @ ..] => {
                let Some(rest) = after('=', rest) else {
                    return expected(rest, "`=` after `*`");
                };
                let (rest, address) = self.expression(rest)?;
                Ok((rest, Statement::Origin(address)))
            }
            _ => {
                let (_, mnemonic) = Self::name(input, hints::STATEMENT)?;
                match Operation::find(mnemonic) {
                    Some(operation) => self.instruction(operation, input),
                    None => fail(input, mnemonic.len(), Kind::UnknownInstruction),
                }
            }
        }
    }

    /// What follows the `#` of a macro call.
    fn call<'a>(&mut self, input: Input<'a>) -> Parsed<'a, Statement> {
        let (rest, name) = Self::name(input.trim_ascii_start(), "the name of a macro")?;
        let name = self.tree.names.mention(name);
        let start = self.tree.items.len();
        self.tight = true;
        let (rest, ()) = match at_end(rest) {
            true => (rest, ()),
            false => self.list(rest, Self::macro_argument)?,
        };
        Ok((
            rest,
            Statement::Call(name, Slice::new(start, self.tree.items.len())),
        ))
    }

    fn call_or_alias<'a>(
        &mut self,
        operation: &'static Operation,
        input: Input<'a>,
        called: &[u8],
    ) -> Parsed<'a, Statement> {
        let (label, rest) = input.split_at(operation.name.len());
        let alias = self.instruction(operation, input);
        let alias = self.finish(input, alias);
        let call = self.statement(rest);
        let call = Line {
            label: Some(self.tree.names.intern(label)),
            ..self.finish(input, call)
        };
        self.tree.readings.push([call, alias]);
        let index = self.tree.readings.len() as u32 - 1;
        let statement = Statement::CallOrAlias(self.tree.names.intern(called), index);
        Ok((&input[code_length(input)..], statement))
    }
}

/// Whether Turbo Assembler would take this for what comes after a label.
fn follows_label(rest: Input<'_>) -> bool {
    match rest.trim_ascii_start() {
        [] | [b';' | b':' | b'=' | b'.', ..] => true,
        [b'*', rest @ ..] => after('=', rest).is_some(),
        [b'#', rest @ ..] => word(rest.trim_ascii_start()).is_some(),
        rest => word(rest).is_some_and(|(_, next)| is_reserved(next)),
    }
}

/// Whether the first of a line's words is to blame, when no statement that Turbo Assembler knows
/// follows it: `lad $10` and ` lad count`, but not `loop lad $10`.
fn is_misspelt_instruction(rest: Input<'_>, indented: bool) -> bool {
    let Some((more, second)) = word(rest.trim_ascii_start()) else {
        return !matches!(rest, [b'@' | 0x80..=0xff, ..]);
    };
    let has_operand = !at_end(more) && !b",+-*/&.:".contains(&more.trim_ascii_start()[0]);
    Operation::find(second).is_none() && !has_operand && (indented || !at_end(more))
}
