//! Runs the parsed lines, pass after pass, until no name changes its value.
//!
//! A name that is not yet defined reads as it stood at the end of the pass before, or as unknown.
//! So a pass that changes nothing has read only final values: its bytes are the program, and its
//! problems are the real ones. Those of earlier passes are dropped.

mod checks;
mod data;
mod evaluate;
mod explain;
mod files;
mod flow;
mod instruction;
mod macros;
mod memory;
mod report;
mod strict;
mod symbols;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub(crate) use symbols::{Kind, Symbols};

use crate::diagnostic::{Diagnostics, Problem};
use crate::names::Name;
use crate::output::{Assembly, Listing, Placed, Shown, Source};
use crate::syntax::{Directive, Expression, Line, Slice, Statement, Tree};
use crate::texts::{Span, Texts};
use crate::{Options, SourceProvider, limits};
use symbols::{Unknown, Value};

/// A problem after which the pass cannot go on.
type Fatal = Box<Problem>;
type Flow<T = ()> = Result<T, Fatal>;

pub(crate) struct Assembler<'a> {
    provider: &'a mut dyn SourceProvider,
    options: &'a Options,
    texts: Texts,
    files: files::Files,
    tree: Tree,
    /// Lines built from text arguments. A key is the position of the original, then the new text.
    pasted: IndexMap<Box<[u8]>, Line, FxBuildHasher>,
    symbols: Symbols,
    memory: memory::Memory,
    control: flow::Control,
    checks: checks::Checks,
    report: report::Report,
    phases: strict::Phases,
    listing: Listing,
    placed: Vec<Placed>,
    /// The line that is being assembled.
    span: Span,
    source: Source,
    /// The address at its start.
    here: u32,
    /// The last label, and its address.
    last_label: Option<(Name, u32)>,
    /// Whether the first pass goes into a conditional of unknown value.
    enters_on_guess: bool,
    /// Whether the last pass met one.
    has_guessed: bool,
    scratch: Vec<u8>,
    steps: usize,
}

impl<'a> Assembler<'a> {
    pub fn new(provider: &'a mut dyn SourceProvider, options: &'a Options) -> Self {
        Assembler {
            provider,
            options,
            texts: Texts::default(),
            files: Default::default(),
            tree: Tree {
                strict: options.strict,
                keep_comments: options.listing || options.strict,
                ..Tree::default()
            },
            pasted: IndexMap::default(),
            symbols: Symbols::default(),
            memory: memory::Memory::new(),
            control: Default::default(),
            checks: Default::default(),
            report: Default::default(),
            phases: Default::default(),
            listing: Listing::default(),
            placed: Vec::new(),
            span: Span::default(),
            source: Source::default(),
            here: 0,
            last_label: None,
            enters_on_guess: options.strict,
            has_guessed: false,
            scratch: Vec::new(),
            steps: 0,
        }
    }

    pub fn assemble(mut self, root: &str) -> Result<Assembly, Diagnostics> {
        let diagnostics = match self.load_root(root) {
            Ok(lines) => self.attempts(lines),
            Err(fatal) => self.conclude(Err(fatal)),
        }?;
        let (load_address, bytes, ranges) = self.memory.into_image();
        Ok(Assembly {
            load_address,
            bytes,
            ranges,
            warnings: diagnostics,
            files: self.files.into_names(),
            texts: self.texts,
            pasted: self.pasted.into_keys().collect(),
            names: self.tree.names,
            table: self.symbols,
            placed: self.placed,
            listing: self.options.listing.then_some(self.listing),
            symbols: Default::default(),
            source_map: Default::default(),
        })
    }

    /// Keeping out of a conditional whose value is not yet known is the safe guess, since it ends
    /// a loop or a recursion. TMPx goes in, which a program can depend on, so that is tried second.
    fn attempts(&mut self, root: Slice) -> Result<Diagnostics, Diagnostics> {
        let outcome = self.settle(root);
        let may_retry = outcome.is_ok() && self.has_guessed && !self.enters_on_guess;
        match self.conclude(outcome) {
            Err(first) if may_retry => {
                self.symbols = Symbols::default();
                self.enters_on_guess = true;
                self.attempts(root).map_err(|_| first)
            }
            result => result,
        }
    }

    fn settle(&mut self, root: Slice) -> Flow {
        self.symbols.reserve(self.tree.names.len());
        self.placed.reserve(self.tree.lines.len());
        loop {
            let steps_before = self.steps;
            self.begin_pass(root);
            self.run()?;
            self.end_pass();
            let pass = self.symbols.pass();
            if pass > 1 && self.symbols.settled() {
                return Ok(());
            }
            let after_next = self.steps + (self.steps - steps_before);
            if pass == limits::PASSES || pass > 2 && after_next > limits::STEPS {
                return Err(self.unsettled().into());
            }
        }
    }

    fn begin_pass(&mut self, root: Slice) {
        self.symbols.begin_pass();
        self.memory.clear();
        self.control.restart(root);
        self.checks.clear();
        self.report.clear();
        self.phases.rewind();
        self.listing.clear();
        self.placed.clear();
        self.last_label = None;
        self.has_guessed = false;
        // A second definition is refused, so the last one given is tried first.
        for define in self.options.defines.iter().rev() {
            let name = self.tree.names.intern(define.name.as_bytes());
            let _ = self
                .symbols
                .define(name, Kind::Constant, Ok(define.value), None);
        }
    }

    fn end_pass(&mut self) {
        self.close_blocks();
        self.close_checks();
    }

    fn run(&mut self) -> Flow {
        let mut lines = 0;
        while let Some(index) = self.next_line() {
            let line = self.tree.lines[index];
            self.span = line.span;
            self.source = Source::at(line.span.start);
            self.here = self.memory.address();
            lines += 1;
            self.check_limits(lines)?;
            if self.options.listing {
                self.list(line.span.start);
            }
            if self.options.strict {
                self.refuse_stray_text_arguments(&line);
            }
            if !line.takes_text || !self.control.in_macro() {
                self.execute(&line)?;
            } else if let Some(line) = self.paste(&line)? {
                self.execute_other(line)?;
            }
        }
        Ok(())
    }

    fn check_limits(&mut self, lines: usize) -> Flow {
        self.steps += 1;
        let (what, limit) = if lines > limits::LINES {
            ("lines, with macros and loops expanded", limits::LINES)
        } else if self.steps > limits::STEPS {
            ("steps of work", limits::STEPS)
        } else if self.symbols.len() > limits::SYMBOLS {
            ("names", limits::SYMBOLS)
        } else if self.memory.emitted() > limits::EMITTED_BYTES {
            ("bytes emitted", limits::EMITTED_BYTES)
        } else {
            return Ok(());
        };
        let problem = Problem::over_limit(what, limit);
        Err(self.fatal(problem.advice("look for a `.goto` loop or a macro that never ends")))
    }

    #[inline(never)]
    fn list(&mut self, position: u32) {
        self.steps += self.texts.line_at(position).bytes.len() / 4;
        self.listing.add(position, self.control.macro_depth());
    }

    #[inline(always)]
    fn execute(&mut self, line: &Line) -> Flow {
        match line.statement {
            Statement::Empty => {
                if self.label(line) {
                    self.note_lone_word(line);
                }
            }
            Statement::Assign(expression) => {
                let value = self.evaluate(expression);
                self.define(line, Kind::Constant, value);
            }
            Statement::Origin(address) => {
                self.set_origin(address);
                self.label(line);
            }
            Statement::Instruction(instruction) => {
                self.label(line);
                self.instruction(instruction);
            }
            Statement::Directive(directive, items) => self.directive(line, directive, items)?,
            Statement::Call(name, arguments) => {
                self.label(line);
                self.call(line, name, arguments)?;
            }
            Statement::CallOrAlias(name, index) => {
                let is_alias = self.find_macro(name).is_none();
                self.execute_other(self.tree.readings[index as usize][usize::from(is_alias)])?;
            }
            Statement::Invalid(directive, fault) => {
                self.report_fault(fault);
                self.recover(line, directive)?;
            }
        }
        Ok(())
    }

    /// [`execute`](Self::execute), kept out of the main loop, for a line that stands in for another.
    #[inline(never)]
    fn execute_other(&mut self, line: Line) -> Flow {
        self.execute(&line)
    }

    #[inline(never)]
    fn directive(&mut self, line: &Line, directive: Directive, items: Slice) -> Flow {
        use Directive::*;
        if !matches!(directive, Var | Lbl | Macro | Segment | If(_)) {
            self.label(line);
        }
        match directive {
            Byte => self.bytes(items),
            Word => self.words(items, 0),
            Rta => self.words(items, 1),
            Text | Null | Shift | Screen => self.text(directive, items),
            Repeat => self.repeat(items),
            Fill => self.fill(items),
            Align => self.align(items),
            Binary => self.binary(items)?,
            Eor => self.set_eor(items),
            Offs => self.set_offset(items),
            Block => self.open_block(),
            Bend => self.close_block(),
            Var => {
                let value = self
                    .argument(items, 0)
                    .map_or(Err(Unknown(None)), |e| self.evaluate(e));
                self.define(line, Kind::Variable, value);
            }
            Lbl => self.mark(line),
            Goto => self.goto(items),
            If(condition) => self.conditional(line, condition, items),
            Else => self.skip_branch(false),
            EndIf => {}
            Macro => self.define_macro(line, Kind::Macro),
            Segment => self.define_macro(line, Kind::Segment),
            EndMacro => self.end_macro(),
            Include => self.include(items)?,
            End => self.end_file(),
            ListingOff | ListingOn => self.listing.set_on(directive == ListingOn),
            HideMacros | ShowMacros => self.listing.set_expansions(directive == ShowMacros),
            Assert => self.assert(items),
            Error => self.user_error(items),
            Page => self.open_page(),
            EndPage => self.close_page(),
            Cycles => self.open_budget(items),
            EndCycles => self.close_budget(),
        }
        Ok(())
    }

    /// Does what can be done for a line that did not parse, so that one mistake is one error.
    fn recover(&mut self, line: &Line, directive: Option<Directive>) -> Flow {
        use Directive::*;
        match directive {
            Some(
                directive @ (Var | Lbl | Macro | Segment | EndMacro | Block | Bend | If(_) | Else
                | End | Page | EndPage | Cycles | EndCycles),
            ) => self.directive(line, directive, Slice::default())?,
            _ => {
                if let Some(name) = line.label {
                    let span = Some(self.label_span(line, name));
                    let _ = self
                        .symbols
                        .define(name, Kind::Constant, Err(Unknown(None)), span);
                }
            }
        }
        Ok(())
    }

    /// A directive's argument, if it was given and is a value.
    fn argument(&self, items: Slice, index: usize) -> Option<Expression> {
        self.tree.items[items.range()].get(index)?.value
    }

    /// A directive's argument, if it was given and is a string.
    fn string_argument(&self, items: Slice, index: usize) -> Option<Slice> {
        self.tree.items[items.range()].get(index)?.text
    }

    /// Gives the line's label, if it has one, the current address.
    #[inline]
    fn label(&mut self, line: &Line) -> bool {
        let Some(name) = line.label else {
            return false;
        };
        self.last_label = Some((name, self.here));
        self.define(line, Kind::Label, Ok(self.here.into()));
        true
    }

    fn define(&mut self, line: &Line, kind: Kind, value: Value) {
        let Some(name) = line.label else { return };
        let span = self.label_span(line, name);
        if let Err(first) = self.symbols.define(name, kind, value, Some(span)) {
            self.report_duplicate(span, first);
        }
        if let (true, Ok(value)) = (self.options.listing, value) {
            match kind {
                Kind::Label => self.listing.show(Shown::Address(value as u16)),
                Kind::Constant | Kind::Variable => self.listing.show(Shown::Value(value)),
                _ => {}
            }
        }
    }

    fn label_span(&self, line: &Line, name: Name) -> Span {
        let Span { start, end } = line.span;
        let end = match self.source.pasted {
            Some(_) => end,
            None => start + self.tree.names.bytes(name).len() as u32,
        };
        Span { start, end }
    }
}
