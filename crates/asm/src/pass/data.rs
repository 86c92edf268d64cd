//! The directives that emit data.

use super::{Assembler, Flow};
use crate::petscii;
use crate::syntax::{Directive, Slice};

/// More than fits in memory, so that a longer run need not be built to be refused.
const TOO_MANY: usize = 0x1_0001;

impl Assembler<'_> {
    /// Emits what `build` puts in an empty buffer.
    fn emit_data(&mut self, build: impl FnOnce(&mut Self, &mut Vec<u8>)) {
        let mut data = std::mem::take(&mut self.scratch);
        data.clear();
        build(self, &mut data);
        self.emit(&data, false);
        self.scratch = data;
    }

    pub(super) fn words(&mut self, items: Slice, less: i64) {
        self.emit_data(|this, data| {
            for index in items.range() {
                let value = this.tree.items[index]
                    .value
                    .and_then(|e| this.evaluate(e).ok());
                data.extend((value.unwrap_or(0).wrapping_sub(less) as u16).to_le_bytes());
            }
        });
    }

    /// `.byte`, and the directives that take strings.
    pub(super) fn bytes(&mut self, directive: Directive, items: Slice) {
        self.emit_data(|this, data| {
            for index in items.range() {
                let item = this.tree.items[index];
                data.extend(item.value.map(|value| this.data_byte(value)));
                let text = &this.tree.bytes[item.text.unwrap_or_default().range()];
                match directive {
                    Directive::Screen => {
                        data.extend(text.iter().copied().map(petscii::to_screen_code))
                    }
                    _ => data.extend_from_slice(text),
                }
            }
            match (directive, data.last_mut()) {
                (Directive::Null, _) => data.push(0),
                (Directive::Shift, Some(last)) => *last |= 0x80,
                _ => {}
            }
        });
    }

    pub(super) fn repeat(&mut self, items: Slice) {
        let times = self
            .argument(items, 0)
            .and_then(|e| self.count(e, 0, "the count"));
        self.emit_data(|this, data| {
            for index in items.range().skip(1) {
                let value = this.tree.items[index]
                    .value
                    .and_then(|e| this.evaluate(e).ok());
                match value.unwrap_or(0) {
                    byte @ -256..=255 => data.push(byte as u8),
                    word => data.extend((word as u16).to_le_bytes()),
                }
            }
            if data.is_empty() {
                data.push(0);
            }
            let total = data.len().saturating_mul(times.unwrap_or(0)).min(TOO_MANY);
            while data.len() < total {
                data.extend_from_within(..);
            }
            data.truncate(total);
        });
    }

    pub(super) fn fill(&mut self, items: Slice) {
        let count = self
            .argument(items, 0)
            .and_then(|e| self.count(e, 0, "the count"));
        let byte = self.argument(items, 1).map_or(0, |e| self.data_byte(e));
        self.emit_data(|_, data| data.resize(count.unwrap_or(0), byte));
    }

    /// Without a fill byte this leaves a gap, as `*=` does, so it can also lay out variables.
    pub(super) fn align(&mut self, items: Slice) {
        let unit = self
            .argument(items, 0)
            .and_then(|e| self.count(e, 1, "the alignment"));
        let aligned = self.here.next_multiple_of(unit.unwrap_or(1) as u32);
        match self.argument(items, 1).map(|e| self.data_byte(e)) {
            Some(byte) => {
                self.emit_data(|this, data| data.resize((aligned - this.here) as usize, byte))
            }
            None if aligned != self.here => {
                self.memory.move_to(aligned.min(0x1_0000).max(self.here))
            }
            None => {}
        }
    }

    pub(super) fn binary(&mut self, items: Slice) -> Flow {
        let mut skip = 0;
        for index in 1..items.range().len() {
            let value = self
                .argument(items, index)
                .and_then(|e| self.evaluate(e).ok());
            skip = value.unwrap_or(0);
        }
        let Some(file) = self.load_binary(items)? else {
            return Ok(());
        };
        match usize::try_from(skip) {
            Ok(skip) => {
                self.suspect_binary(items.range().len() - 1, skip, self.files.binary(file).len());
                self.emit_data(|this, data| {
                    data.extend(this.files.binary(file).iter().skip(skip).take(TOO_MANY));
                });
            }
            Err(_) => self.refuse(&format!("cannot skip {skip} bytes of a file")),
        }
        Ok(())
    }
}
