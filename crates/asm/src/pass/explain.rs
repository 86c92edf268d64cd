//! Puts problems with names into words: undefined, defined twice, circular or unsettled.

use super::Assembler;
use super::evaluate::describe;
use super::report::Missing;
use super::symbols::{Entry, Kind, SymbolId, Unknown};
use crate::diagnostic::Problem;
use crate::names::{Name, nearest};
use crate::opcodes::Operation;
use crate::syntax::{Atom, Expression, Line};
use crate::texts::Span;

impl Assembler<'_> {
    pub(super) fn report_fault(&mut self, index: u32) {
        let fault = self.tree.faults[index as usize];
        self.error(fault.span, |this| {
            let problem = fault.describe(&this.tree);
            let is_macro = |word: &[u8]| {
                let mut macros = this.symbols.iter().filter(|entry| entry.kind.is_macro());
                macros.find(|entry| this.tree.names.bytes(entry.name) == word)
            };
            match fault.unknown_instruction(&this.tree).and_then(is_macro) {
                Some(entry) => problem.help(this.how_to_call(entry.name)),
                None => problem,
            }
        });
    }

    pub(super) fn report_undefined(&mut self, name: Name, span: Span) {
        self.not_found(span, Missing::Value(name), |this| {
            Problem::error(format!("`{}` is not defined", this.tree.names.text(name)))
        });
    }

    pub(super) fn report_unknown_macro(&mut self, line: &Line, name: Name) {
        self.not_found(line.span, Missing::Macro(name), |this| {
            let names = &this.tree.names;
            // `lad #count` reads as a label and a call.
            let mnemonics = Operation::all().map(|operation| operation.name.as_bytes());
            let meant = line
                .label
                .and_then(|label| Some((label, nearest(names.bytes(label), mnemonics)?)));
            Problem::error(format!("there is no macro `{}`", names.text(name))).help(meant.map(
                |(label, near)| {
                    format!(
                        "`{}` is read as a label; did you mean `{near}`?",
                        names.text(label)
                    )
                },
            ))
        });
    }

    pub(super) fn explain_missing(&self, problem: Problem, missing: Missing) -> Problem {
        let (name, wanted): (_, fn(Kind) -> bool) = match missing {
            Missing::Value(name) => (name, Kind::is_number),
            Missing::Macro(name) => (name, Kind::is_macro),
        };
        if problem.help.is_some() {
            return problem;
        }
        if let Some(entry) = self.symbols.iter().find(|entry| entry.name == name) {
            let is_local = self.symbols.scope(entry.scope).is_some();
            return problem
                .related(entry.span(), "defined")
                .advice(match entry.kind {
                    kind if wanted(kind) && is_local => {
                        "a name in a block or a macro cannot be seen from outside it"
                    }
                    kind if wanted(kind) => "a macro must be defined above its call",
                    Kind::Macro | Kind::Segment => "that is a macro, which has no value",
                    Kind::Mark => "that is a `.lbl`, which only `.goto` can use",
                    _ => "that is a value, not a macro",
                });
        }
        let names = &self.tree.names;
        let candidates = self.symbols.iter().filter(|entry| wanted(entry.kind));
        let near = nearest(
            names.bytes(name),
            candidates.map(|entry| names.bytes(entry.name)),
        );
        let near = near.map(|near| format!("did you mean `{near}`?"));
        problem.help(match missing {
            Missing::Value(_) => near.or_else(|| no_name_meant(&names.text(name))),
            Missing::Macro(_) => near,
        })
    }

    pub(super) fn report_duplicate(&mut self, span: Span, first: SymbolId) {
        self.error(span, |this| {
            let first = &this.symbols[first];
            let problem = Problem::error(format!("`{}` is defined twice", this.name_of(first)));
            match first.span() {
                None => problem.advice(
                    "it is also defined from outside the source; put `.ifndef` round a default",
                ),
                Some(earlier) if earlier == span => problem.advice(
                    "this line is assembled more than once; \
                     `.block` and `.bend` round it make the name local",
                ),
                earlier => {
                    let is_call = first.kind.is_macro() && span == this.span;
                    let help = is_call.then(|| this.how_to_call(first.name));
                    problem.related(earlier, "first defined").help(help)
                }
            }
        });
    }

    pub(super) fn how_to_call(&self, name: Name) -> String {
        format!("a macro is called as `#{}`", self.tree.names.text(name))
    }

    /// The values of the names in an expression, for a message.
    pub(super) fn operand_values(&self, expression: Expression) -> Option<String> {
        let values = self.tree.terms[expression.terms.range()]
            .iter()
            .filter_map(|term| match term.atom {
                Atom::Here => Some(format!("`*` is ${:04x}", self.here)),
                Atom::Name(name) => {
                    let entry =
                        &self.symbols[self.symbols.find(name, &mut 0, |e| e.kind.is_number())?];
                    Some(format!(
                        "`{}` is {}",
                        self.name_of(entry),
                        describe(entry.value.ok()?)
                    ))
                }
                _ => None,
            });
        Some(values.take(8).collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty())
    }

    /// Why a name has no value although nothing else is wrong.
    pub(super) fn circular_definition(&self) -> Option<Problem> {
        let (span, first) = self.report.unknown?;
        let mut chain = indexmap::IndexSet::from([first]);
        let mut last = first;
        while let Err(Unknown(Some(next))) = self.symbols[last].value {
            last = next;
            if !chain.insert(next) {
                break;
            }
        }
        let circle: Vec<&Entry> = chain
            .iter()
            .skip_while(|&&id| id != last)
            .map(|&id| &self.symbols[id])
            .collect();
        let mut names: Vec<String> = circle
            .iter()
            .take(8)
            .map(|entry| self.name_of(entry))
            .collect();
        names.extend((circle.len() > names.len()).then(|| "...".to_owned()));
        let start = &self.symbols[last];
        let name = self.name_of(start);
        let problem = Problem::error(format!(
            "`{name}` is defined by itself: {} -> {name}",
            names.join(" -> ")
        ));
        let problem = problem.at(start.span().unwrap_or(span));
        Some(
            circle
                .iter()
                .skip(1)
                .take(7)
                .fold(problem, |problem, entry| {
                    problem.related(entry.span(), "through the name")
                }),
        )
    }

    pub(super) fn unsettled(&self) -> Problem {
        let entry = self.symbols.changed().map(|id| &self.symbols[id]);
        let subject = entry.map_or("the program".to_owned(), |e| {
            format!("`{}`", self.name_of(e))
        });
        Problem {
            span: entry.and_then(Entry::span),
            ..Problem::error(format!(
                "{subject} has not settled after {} passes",
                self.symbols.pass()
            ))
        }
        .advice(
            "a size or a condition depends on an address that it moves; \
             `!` fixes an operand at two bytes",
        )
    }
}

/// Help for an undefined name that may be meant as something else.
fn no_name_meant(name: &str) -> Option<String> {
    if name.eq_ignore_ascii_case("a") {
        return Some("only `asl`, `lsr`, `rol` and `ror` take `a` for the accumulator".to_owned());
    }
    let is_hex = matches!(name.len(), 2 | 4) && name.chars().all(|c| c.is_ascii_hexdigit());
    is_hex.then(|| format!("did you mean `${name}`?"))
}
