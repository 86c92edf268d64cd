//! Warnings about lines that Turbo Assembler takes, but that seldom do what their author meant.

use green64_isa::Mode;

use super::Assembler;
use crate::diagnostic::Problem;
use crate::limits;
use crate::names::{Name, nearest};
use crate::opcodes::Operation;
use crate::syntax::{Expression, Line};

impl Assembler<'_> {
    /// An operand over `$ffff`. A sum may be meant to wrap, but `$d0200` is a slip of the finger.
    #[cold]
    pub(super) fn suspect_wide_address(&mut self, address: Expression, value: i64) {
        if self.tree.lone_atom(address).is_some() {
            self.warn(self.tree.span(address), |_| {
                let kept = value as u16;
                Problem::warning(format!(
                    "${value:x} is over $ffff, and is cut to ${kept:04x}"
                ))
                .advice("if that is meant, add `&$ffff`")
            });
        }
    }

    pub(super) fn suspect_split_pointer(&mut self, address: Expression, pointer: u16) {
        self.warn(self.tree.span(address), |_| {
            Problem::warning(format!(
                "`jmp (${pointer:04x})` takes its high byte from ${:04x}, not ${:04x}",
                pointer & 0xff00,
                pointer.wrapping_add(1),
            ))
            .advice("the 6502 does not carry into the next page here; move the pointer")
        });
    }

    /// A line of a false conditional that does not parse. If it is an `.elif`, a branch is lost.
    pub(super) fn suspect_skipped(&mut self, fault: u32) {
        let fault = self.tree.faults[fault as usize];
        if fault.is_else_if(&self.tree) {
            self.warn(fault.span, |this| {
                Problem::warning("this is no directive, so it is skipped with the lines round it")
                    .help(fault.describe(&this.tree).help)
            });
        }
    }

    /// A string's bytes are copied, so a `£` from a modern editor would become two characters.
    pub(super) fn suspect_utf8(&mut self) {
        let text = self
            .pasted_text()
            .unwrap_or_else(|| self.texts.slice(self.span));
        let steps = text.len() / 8;
        let wide = str::from_utf8(text)
            .ok()
            .and_then(|text| text.chars().find(|c| !c.is_ascii()));
        self.steps += steps;
        if let Some(sign) = wide {
            self.warn(self.span, |_| {
                let (shown, size) = (sign.escape_debug(), sign.len_utf8());
                Problem::warning(format!("`{shown}` is emitted as its {size} bytes of UTF-8"))
                    .advice(
                        "for a character of the C64, write a token such as `{pound}` or `{$5c}`",
                    )
            });
        }
    }

    /// A `.binary` that skips all of its file, or that has more `numbers` than the skip.
    pub(super) fn suspect_binary(&mut self, numbers: usize, skip: usize, size: usize) {
        if numbers > 1 {
            self.warn(self.span, |_| {
                Problem::warning(format!("this skips {skip} bytes, and takes all the rest"))
                    .advice("`.binary` has no length: its last number is the skip")
            });
        } else if skip > size {
            self.warn(self.span, |_| {
                Problem::warning(format!(
                    "this skips {skip} bytes, but the file has only {size}"
                ))
            });
        }
    }

    /// A label with nothing after it, not even a colon.
    pub(super) fn note_lone_word(&mut self, line: &Line, name: Name) {
        if self.source.pasted.is_some() || line.span != self.label_span(line, name) {
            return;
        }
        // In the macro's own scope, the name is defined twice instead.
        let hidden = self
            .find_macro(name)
            .filter(|&id| self.symbols[id].scope != self.symbols.current);
        if hidden.is_some() && !self.texts.starts_line(line.span.start) {
            self.warn(line.span, |this| {
                let word = this.tree.names.text(name);
                Problem::warning(format!("`{word}` became a label, and calls no macro"))
                    .help(this.how_to_call(name))
            });
        } else if !self.tree.names.is_mentioned(name) {
            self.report.lone_words.push((name, line.span));
        }
    }

    /// A word alone on a line is a label, so a misspelt `rts` would vanish without a sound. One in
    /// the first column is taken for an entry point, unless it looks like an instruction.
    pub(super) fn lone_word_warnings(&self) -> Vec<Problem> {
        let names = &self.tree.names;
        let words: indexmap::IndexSet<_> = self.report.lone_words.iter().copied().collect();
        let unused = words
            .into_iter()
            .filter(|&(name, _)| !names.is_mentioned(name));
        let warnings = unused.filter_map(|(name, span)| {
            let help = instruction_meant(names.bytes(name));
            let is_indented = !self.texts.starts_line(span.start);
            (is_indented || help.is_some()).then(|| {
                let message = format!(
                    "`{}` is no instruction, so it became a label that nothing uses",
                    names.text(name)
                );
                let general =
                    "if it is meant as a label, start it in the first column or end it with `:`";
                Problem::warning(message)
                    .at(span)
                    .advice(help.as_deref().unwrap_or(general))
            })
        });
        warnings.take(limits::DIAGNOSTICS).collect()
    }
}

/// Help for a lone word that looks like an instruction.
fn instruction_meant(word: &[u8]) -> Option<String> {
    let (start, rest) = word.split_at_checked(3)?;
    if let Some(operation) = Operation::find(start).filter(|operation| !operation.is_alias) {
        let is_number = rest.iter().all(u8::is_ascii_digit);
        return is_number.then(|| format!("a space is needed after `{}`", operation.name));
    }
    if !rest.is_empty() {
        return None;
    }
    if [b"jam", b"kil", b"hlt"]
        .iter()
        .any(|name| word.eq_ignore_ascii_case(*name))
    {
        return Some("to halt the CPU, write `.byte $02`".to_owned());
    }
    let implied = Operation::all().filter(|operation| operation.opcode(Mode::Implied).is_some());
    let near = nearest(word, implied.map(|operation| operation.name.as_bytes()))?;
    Some(format!("did you mean `{near}`?"))
}
