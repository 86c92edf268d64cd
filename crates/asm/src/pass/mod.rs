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
mod statement;
mod strict;
mod suspect;
mod symbols;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub(crate) use symbols::{Kind, Symbols};

use crate::diagnostic::{Diagnostics, Problem};
use crate::names::Name;
use crate::output::{Assembly, Listing, Placed, Source};
use crate::syntax::{Line, Slice, Tree};
use crate::texts::{Span, Texts};
use crate::{Options, SourceProvider, limits};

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
    /// Whether this pass fills `placed`, and whether the next must: a diagnostic may need it.
    is_placing: bool,
    needs_placed: bool,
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
            is_placing: false,
            needs_placed: !options.skip_maps,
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
        loop {
            let steps_before = self.steps;
            self.begin_pass(root);
            self.run()?;
            self.end_pass();
            let pass = self.symbols.pass();
            if pass > 1 && self.symbols.settled() && self.is_placing == self.needs_placed {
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
        self.is_placing = self.needs_placed;
        if self.is_placing {
            self.placed.reserve(self.tree.lines.len());
        }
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
}
