//! One pass: takes the lines in turn, defines each one's label, and hands its statement to the
//! file for its subject.

use super::context::{Context, Current, Flow};
use super::data::{self, FilePart};
use super::emitter::Emitter;
use super::evaluate::evaluate;
use super::stack::Ends;
use super::{checks, flow, instruction, loops, macros, pack, strict};
use crate::limits;
use crate::model::findings::{Error, Limit, Place};
use crate::model::record::Shown;
use crate::model::symbols::{Definition, GLOBAL, Kind, OUTSIDE, Unknown};
use crate::model::tree::{Directive, Line, List, Slice, Statement};
use crate::options::Define;
use crate::sources::{Refusal, Request, Sources};

pub(super) struct Pass<'a, 'p> {
    pub sources: &'a mut Sources<'p>,
    pub cx: Context,
    pub out: Emitter,
}

impl Pass<'_, '_> {
    pub(crate) fn run(&mut self, root: Slice, defines: &[Define]) -> Flow {
        self.cx.begin_pass(root);
        self.out.begin_pass(&self.cx);
        // A second definition is refused, so the last one given is tried first.
        for define in defines.iter().rev() {
            let definition = Definition {
                name: self.sources.tree.names.intern(define.name.as_bytes()),
                kind: Kind::Constant,
                value: Ok(define.value),
                position: OUTSIDE,
            };
            let id = self.cx.symbols.define(GLOBAL, definition).ok();
            self.cx.met_wide_number = true;
            self.cx.note_width(id, definition.value);
        }
        // Strict mode also judges the operands that are known in the first pass.
        match self.cx.is_first_pass() && !self.cx.strict {
            true => self.lines::<true>()?,
            false => self.lines::<false>()?,
        }
        flow::close_blocks_inside(&mut self.cx, GLOBAL);
        checks::close_all(&mut self.cx, &mut self.out.regions);
        pack::close_last(&mut self.cx, &mut self.out);
        data::check_reserved(&mut self.cx, &self.out.memory);
        Ok(())
    }

    /// With `SIZING`, instructions are measured but not encoded.
    fn lines<const SIZING: bool>(&mut self) -> Flow {
        let has_extras = self.cx.strict || self.cx.record.listing.is_some();
        let mut count = 0;
        loop {
            let lines = &mut self.cx.stack.frame.lines;
            if lines.start >= lines.end {
                match flow::leave(&mut self.cx, self.out.memory.address) {
                    Some(()) => continue,
                    None => return Ok(()),
                }
            }
            let line = self.sources.tree.lines[lines.start as usize];
            lines.start += 1;
            self.cx.line = Current {
                position: line.position,
                written: line.position,
                here: self.out.memory.address,
            };
            count += 1;
            self.check_limits(count)?;
            if has_extras {
                self.extras(&line);
            }
            self.execute::<SIZING>(&line)?;
        }
    }

    #[inline(always)]
    fn check_limits(&mut self, lines: usize) -> Flow {
        self.cx.steps += 1;
        let limit = if lines > limits::LINES {
            Limit::Lines
        } else if self.cx.steps > limits::STEPS {
            Limit::Steps
        } else if self.cx.symbols.len() > limits::SYMBOLS {
            Limit::Symbols
        } else if self.out.memory.emitted > limits::EMITTED_BYTES {
            Limit::EmittedBytes
        } else {
            return Ok(());
        };
        Err(self.cx.fatal(Error::OverLimit(limit)))
    }

    /// The work that the listing and strict mode add to every line.
    #[inline(never)]
    fn extras(&mut self, line: &Line) {
        self.cx.list(&self.sources.tree, line.position);
        if self.cx.strict {
            strict::refuse_stray_text_arguments(&mut self.cx, &self.sources.tree, line);
        }
    }

    #[inline(always)]
    fn execute<const SIZING: bool>(&mut self, line: &Line) -> Flow {
        let (cx, tree) = (&mut self.cx, &self.sources.tree);
        match line.statement {
            Statement::Instruction(instruction, operand) => {
                cx.label(line);
                if SIZING {
                    let size = instruction::size(cx, tree, instruction.form, operand);
                    self.out.skip(cx, size);
                } else {
                    let (word, size) = instruction::encode(cx, tree, instruction, operand);
                    self.out.instruction(cx, word, size);
                }
            }
            Statement::Assign(expression) => {
                let value = evaluate(cx, tree, expression);
                if let Some(name) = line.label {
                    let id = cx.define(name, Kind::Constant, value);
                    cx.note_width(id, value);
                }
                if let Ok(value) = value {
                    cx.record.show(Shown::Value(value));
                }
            }
            _ => return self.execute_other(line),
        }
        Ok(())
    }

    #[inline(never)]
    fn execute_other(&mut self, line: &Line) -> Flow {
        let (cx, tree) = (&mut self.cx, &self.sources.tree);
        match line.statement {
            Statement::Instruction(..) | Statement::Assign(_) => self.execute::<false>(line)?,
            Statement::Empty => cx.label(line),
            Statement::LoneWord => {
                if let Some(name) = line.label {
                    macros::check_lone_word(cx, tree, name);
                }
                cx.label(line);
            }
            Statement::Origin(address) => {
                data::set_origin(cx, &mut self.out.memory, tree, address);
                cx.label(line);
                data::note_reserved(cx, &self.out, tree, address);
            }
            Statement::Directive(directive, list) => self.directive(line, directive, list)?,
            Statement::Call(list) => {
                cx.label(line);
                macros::call(cx, tree, line.label, list)?;
            }
            Statement::CallOrAlias(index) => {
                let readings = tree.readings[index as usize];
                match macros::find(cx, readings.called) {
                    Some(_) => self.execute_other(&readings.call)?,
                    None => self.execute_other(&readings.alias)?,
                }
            }
            Statement::Template(_, index) if cx.stack.in_macro() => {
                let template = tree.templates[index as usize].1;
                if let Some(line) = macros::paste(cx, self.sources, template)? {
                    self.execute_other(&line)?;
                }
            }
            Statement::Template(..) => self.execute_other(&tree.as_written(*line))?,
            Statement::Invalid(directive, index) => {
                let fault = tree.faults[index as usize];
                cx.report(Place::Span(fault.span), Error::Syntax(fault));
                self.recover(line, directive)?;
            }
        }
        Ok(())
    }

    fn directive(&mut self, line: &Line, directive: Directive, list: List) -> Flow {
        use Directive::*;
        let (cx, out, tree) = (&mut self.cx, &mut self.out, &self.sources.tree);
        if !matches!(directive, Var | Lbl | Macro | Segment | If(_)) {
            cx.label(line);
        }
        match directive {
            Byte | Text | Null | Shift | Screen => data::bytes(cx, out, tree, directive, list),
            Word => data::words(cx, out, tree, list, 0),
            Rta => data::words(cx, out, tree, list, 1),
            Repeat => data::repeat(cx, out, tree, list),
            Fill => data::fill(cx, out, tree, list),
            Align => data::align(cx, out, tree, list),
            Binary | IncBin => self.binary(directive, list)?,
            Eor => data::set_eor(cx, &mut out.memory, tree, list),
            Offs => data::set_offset(cx, &mut out.memory, tree, list),
            Block => flow::open_block(cx),
            Bend => flow::close_block(cx),
            Var => {
                let value = tree.value(list, 0).map(|value| evaluate(cx, tree, value));
                if let Some(name) = line.label {
                    cx.set_variable(name, value.unwrap_or(Err(Unknown(None))));
                }
            }
            Lbl => line.label.iter().for_each(|&name| loops::mark(cx, name)),
            Goto => loops::goto(cx, tree, list),
            For => loops::open_for(cx, tree, list),
            Rept => loops::open_rept(cx, tree, list),
            Next => loops::next(cx, tree),
            If(condition) => flow::conditional(cx, self.sources, line, condition, list),
            Else => flow::skip_branch(cx, self.sources, false),
            EndIf => {}
            Macro => macros::define(cx, tree, line.label, Kind::Macro),
            Segment => macros::define(cx, tree, line.label, Kind::Segment),
            EndMacro => macros::end(cx),
            Include => self.include(list)?,
            End => flow::end_file(cx),
            ListingOff | ListingOn | HideMacros | ShowMacros => {
                if let Some(listing) = &mut cx.record.listing {
                    listing.apply(directive);
                }
            }
            Print => checks::print(cx, tree, list)?,
            Assert => checks::assert(cx, tree, list),
            Error => checks::raise(cx, tree, list),
            Page => checks::open_page(cx, &mut out.regions),
            EndPage => checks::close_page(cx, &mut out.regions),
            Cycles => checks::open_budget(cx, out, tree, list),
            EndCycles => checks::close_budget(cx, &mut out.regions),
            Pack => pack::open(cx, out, tree, list),
            EndPack => pack::close(cx, out),
            Break => _ = cx.record.breakpoints.insert(cx.line.here as u16),
        }
        Ok(())
    }

    /// Does what can be done for a line that did not parse, so that one mistake is one error.
    fn recover(&mut self, line: &Line, directive: Option<Directive>) -> Flow {
        use Directive::*;
        let cx = &mut self.cx;
        match directive {
            Some(If(_)) => {
                // Going in could start a loop that only this test would end.
                cx.findings.incomplete = true;
                flow::skip_branch(cx, self.sources, false);
            }
            Some(For | Rept) => {
                cx.findings.incomplete |= directive == Some(For);
                cx.label(line);
                loops::open(cx, Ends::AfterTrip(1), None);
            }
            Some(Next) => _ = cx.stack.pop_loop(0),
            Some(
                directive @ (Var | Lbl | Macro | Segment | EndMacro | Block | Bend | Else | End
                | Page | EndPage | Cycles | EndCycles | Pack | EndPack),
            ) => self.directive(line, directive, List::EMPTY)?,
            _ => {
                if let Some(name) = line.label {
                    let definition = cx.definition(name, Kind::Constant, Err(Unknown(None)));
                    let _ = cx.symbols.define(cx.symbols.current, definition);
                }
            }
        }
        Ok(())
    }

    fn include(&mut self, list: List) -> Flow {
        let cx = &mut self.cx;
        if cx.stack.include_depth() >= limits::INCLUDE_DEPTH {
            return Err(cx.fatal(Error::OverLimit(Limit::IncludeDepth)));
        }
        let request = Request::of(&self.sources.tree, list, cx.line.position);
        match self.sources.source(request, &mut cx.steps) {
            Ok(lines) => cx.stack.enter(lines, cx.line.position, None),
            Err(refusal) => {
                cx.findings.incomplete = true;
                refuse(cx, refusal)?;
            }
        }
        Ok(())
    }

    fn binary(&mut self, directive: Directive, list: List) -> Flow {
        let (cx, tree) = (&mut self.cx, &self.sources.tree);
        let part = match directive {
            Directive::Binary => FilePart::of_binary(cx, tree, list),
            _ => FilePart::of_incbin(cx, tree, list),
        };
        let request = Request::of(tree, list, cx.line.position);
        match self.sources.binary(request, &mut cx.steps) {
            Ok(file) => part.emit(cx, &mut self.out, file),
            Err(refusal) => refuse(cx, refusal)?,
        }
        Ok(())
    }
}

/// A pass goes on without a file that cannot be read, but not past a limit.
fn refuse(cx: &mut Context, refusal: Refusal) -> Flow {
    match refusal {
        Refusal::OverLimit(_) => return Err(cx.fatal(refusal.into())),
        Refusal::Unreadable(_) => cx.report_line(Error::from(refusal)),
    }
    Ok(())
}
