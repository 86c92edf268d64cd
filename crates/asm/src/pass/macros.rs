//! Defines and calls macros, and serves their arguments.

use std::num::NonZeroU32;

use super::flow::Call;
use super::symbols::{Kind, SymbolId, Unknown, Value};
use super::{Assembler, Flow};
use crate::diagnostic::Problem;
use crate::limits;
use crate::names::Name;
use crate::output::PASTED_PREFIX;
use crate::syntax::{Directive, Line, Slice, text_arguments};
use crate::texts::Span;

/// What a call passed: for `\1`, for `@1`, or for both.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    value: Option<Value>,
    text: Option<Slice>,
}

/// A macro's lines, kept as the value of its name.
fn pack(body: Slice) -> i64 {
    i64::from(body.start) << 32 | i64::from(body.end)
}

fn unpack(value: i64) -> Slice {
    Slice {
        start: (value >> 32) as u32,
        end: value as u32,
    }
}

impl Assembler<'_> {
    pub(super) fn define_macro(&mut self, line: &Line, kind: Kind) {
        let start = self.control.frame.lines.start;
        for index in self.control.frame.lines.range() {
            let inner = self.tree.lines[index];
            self.steps += 1;
            self.control.frame.lines.start += 1;
            if self.options.listing {
                self.list(inner.span.start);
            }
            match inner.directive() {
                Some(Directive::EndMacro) => {
                    let end = self.control.frame.lines.start;
                    return self.define(line, kind, Ok(pack(Slice { start, end })));
                }
                Some(Directive::Macro | Directive::Segment) => self.error(inner.span, |_| {
                    Problem::error("a macro cannot be defined inside another")
                        .related(Some(line.span), "still without its `.endm`")
                }),
                _ => {}
            }
        }
        self.report.incomplete = true;
        self.refuse("this macro has no `.endm`");
    }

    /// A body's last line is its `.endm`, so there is nothing to do but refuse any other.
    pub(super) fn end_macro(&mut self) {
        if !self.control.in_macro() {
            self.refuse("this `.endm` has no `.macro`");
        }
    }

    pub(super) fn find_macro(&mut self, name: Name) -> Option<SymbolId> {
        let symbols = &self.symbols;
        symbols.find(name, &mut self.steps, |e| {
            e.kind.is_macro() && symbols.is_defined_now(e)
        })
    }

    pub(super) fn call(&mut self, line: &Line, name: Name, items: Slice) -> Flow {
        let Some(entry) = self.find_macro(name).map(|id| self.symbols[id]) else {
            self.report_unknown_macro(line, name);
            return Ok(());
        };
        if self.control.macro_depth() == limits::MACRO_DEPTH {
            let problem =
                Problem::over_limit("macro calls inside one another", limits::MACRO_DEPTH);
            return Err(self
                .fatal(problem.advice("a macro that calls itself needs an `.if` that stops it")));
        }
        let first = self.control.arguments.len();
        for index in items.range() {
            let item = self.tree.items[index];
            let value = item.value.map(|expression| self.evaluate(expression));
            self.control.arguments.push(Argument {
                value,
                text: item.text,
            });
        }
        self.steps += 4 * items.range().len();
        if self.control.arguments.len() > limits::SYMBOLS {
            return Err(self.fatal(Problem::over_limit(
                "arguments in open macro calls",
                limits::SYMBOLS,
            )));
        }
        let scope = (entry.kind == Kind::Macro).then(|| {
            self.symbols.open(Some(name), true, self.span);
            self.symbols.current
        });
        let arguments = Slice::new(first, self.control.arguments.len());
        let call = Call {
            name,
            arguments,
            scope,
        };
        self.control
            .enter(unpack(entry.value.unwrap_or(0)), self.span, Some(call));
        Ok(())
    }

    fn passed(&mut self, index: usize, span: Span) -> Option<Argument> {
        let call = self.control.frame.call;
        let given = call.map(|call| &self.control.arguments[call.arguments.range()]);
        let found = given.and_then(|given| given.get(index)).copied();
        if found.is_none() {
            self.error(span, |this| {
                Problem::error(match call {
                    Some(call) => format!(
                        "argument {} is missing: the call of `{}` gives {}",
                        index + 1,
                        this.tree.names.text(call.name),
                        call.arguments.range().len(),
                    ),
                    None => format!("`\\{}` has a meaning only inside a macro", index + 1),
                })
            });
        }
        found
    }

    pub(super) fn value_argument(&mut self, index: usize, span: Span) -> Value {
        let argument = self.passed(index, span).ok_or(Unknown(None))?;
        argument.value.unwrap_or_else(|| {
            self.error(span, |_| {
                let number = index + 1;
                Problem::error(format!("argument {number} is a string, not a value"))
                    .help(format!("its text is written `@{number}`"))
            });
            Err(Unknown(None))
        })
    }

    fn text_argument(&mut self, index: usize, span: Span) -> Option<Slice> {
        let text = self.passed(index, span)?.text;
        if text.is_none() {
            self.error(span, |_| {
                let number = index + 1;
                Problem::error(format!("argument {number} is a value, not a string")).help(format!(
                    "put it in double quotes in the call, or write `\\{number}` here"
                ))
            });
        }
        text
    }

    /// The line with its `@n` replaced. Each different result is parsed only once.
    pub(super) fn paste(&mut self, line: &Line) -> Flow<Option<Line>> {
        let mut key = std::mem::take(&mut self.scratch);
        key.clear();
        key.extend(line.span.start.to_le_bytes());
        let result = match self.build_line(line.span, &mut key) {
            true => Some(self.parse_pasted(line.span, &key)?),
            false => None,
        };
        self.scratch = key;
        Ok(result)
    }

    /// Appends the new text to `built`. False if an argument is lacking.
    fn build_line(&mut self, span: Span, built: &mut Vec<u8>) -> bool {
        let template = self.texts.slice(span);
        let given = self
            .control
            .frame
            .call
            .map_or(0..0, |call| call.arguments.range());
        let (mut copied, mut lacking) = (0, None);
        for (at, index) in text_arguments(template) {
            let Some(text) = self.control.arguments[given.clone()]
                .get(index)
                .and_then(|a| a.text)
            else {
                lacking = Some((span.start + at as u32, index));
                break;
            };
            built.extend_from_slice(&template[copied..at]);
            built.extend_from_slice(&self.tree.bytes[text.range()]);
            copied = at + 2;
            if built.len() > limits::SOURCE_BYTES {
                break;
            }
        }
        built.extend_from_slice(&template[copied..]);
        self.steps += (template.len() + built.len()) / 8;
        if let Some((start, index)) = lacking {
            self.text_argument(
                index,
                Span {
                    start,
                    end: start + 2,
                },
            );
        }
        lacking.is_none()
    }

    /// The current line's text, if text arguments built it.
    pub(super) fn pasted_text(&self) -> Option<&[u8]> {
        let (key, _) = self
            .pasted
            .get_index(self.source.pasted?.get() as usize - 1)?;
        Some(&key[PASTED_PREFIX..])
    }

    fn parse_pasted(&mut self, span: Span, key: &[u8]) -> Flow<Line> {
        let index = match self.pasted.get_index_of(key) {
            Some(index) => index,
            None => {
                self.files
                    .grow(key.len())
                    .map_err(|problem| self.fatal(*problem))?;
                let line = self.tree.add_pasted(&key[PASTED_PREFIX..], span);
                self.pasted.insert_full(key.into(), line).0
            }
        };
        self.source.pasted = NonZeroU32::new(index as u32 + 1);
        if self.options.listing {
            self.steps += key.len() / 4;
            self.listing.show_pasted(self.source);
        }
        Ok(self.pasted[index])
    }
}
