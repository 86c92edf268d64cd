//! The directives that emit data, and those that say where it goes.

use super::context::Context;
use super::emitter::Emitter;
use super::evaluate::{argument, count, data_byte, evaluate, layout_value, low_word};
use super::memory::{Memory, SIZE};
use crate::model::findings::{Error, Place, Warning};
use crate::model::record::{Reserved, Shown};
use crate::model::tree::{Atom, Directive, Expression, List, Tree};
use crate::petscii;

/// More than fits in memory, so that a longer run need not be built to be refused.
const TOO_MANY: usize = SIZE as usize + 1;

pub(super) fn words(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List, minus: i64) {
    out.data(cx, |cx, data| {
        for item in tree.list(list).iter().filter_map(|item| item.value) {
            let value = evaluate(cx, tree, item).unwrap_or(0);
            data.extend(low_word(cx, item, value.wrapping_sub(minus)).to_le_bytes());
        }
    });
}

/// `.byte`, and the directives that take strings.
pub(super) fn bytes(cx: &mut Context, out: &mut Emitter, tree: &Tree, kind: Directive, list: List) {
    if kind != Directive::Byte {
        refuse_host_bytes(cx, tree);
    }
    out.data(cx, |cx, data| {
        for item in tree.list(list) {
            data.extend(item.value.map(|value| data_byte(cx, tree, value)));
            let Some(text) = item.text else { continue };
            let text = &tree.bytes[text.range()];
            match kind {
                Directive::Screen => data.extend(text.iter().copied().map(petscii::to_screen_code)),
                _ => data.extend_from_slice(text),
            }
        }
        match (kind, data.last_mut()) {
            (Directive::Null, _) => data.push(0),
            (Directive::Shift, Some(last)) => *last |= 0x80,
            _ => {}
        }
    });
}

/// A string's bytes are copied, so a `£` from a modern editor would become two characters.
fn refuse_host_bytes(cx: &mut Context, tree: &Tree) {
    let text = tree.texts.slice(tree.texts.statement_at(cx.line.position));
    cx.steps += text.len() / 8;
    if !text.is_ascii() {
        let mut signs = str::from_utf8(text).unwrap_or_default().chars();
        cx.report_line(Warning::NotAscii(signs.find(|sign| !sign.is_ascii())));
    }
}

fn how_many(cx: &mut Context, tree: &Tree, list: List) -> usize {
    count(cx, tree, tree.value(list, 0), "the count", 0..=SIZE.into()).unwrap_or(0)
}

pub(super) fn repeat(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List) {
    let times = how_many(cx, tree, list);
    out.data(cx, |cx, data| {
        for item in tree.list(list).iter().skip(1).filter_map(|item| item.value) {
            match evaluate(cx, tree, item).unwrap_or(0) {
                byte @ -256..=255 => data.push(byte as u8),
                word => data.extend(low_word(cx, item, word).to_le_bytes()),
            }
        }
        if data.is_empty() {
            data.push(0);
        }
        let total = data.len().saturating_mul(times).min(TOO_MANY);
        while data.len() < total {
            data.extend_from_within(..);
        }
        data.truncate(total);
    });
}

pub(super) fn fill(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List) {
    let count = how_many(cx, tree, list);
    let byte = tree.value(list, 1).map_or(0, |e| data_byte(cx, tree, e));
    out.data(cx, |_, data| data.resize(count, byte));
}

/// Without a fill byte this leaves a gap, as `*=` does, so it can also lay out variables.
pub(super) fn align(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List) {
    let unit = tree.value(list, 0);
    let unit = count(cx, tree, unit, "the alignment", 1..=SIZE.into());
    let here = cx.line.here;
    let aligned = here.next_multiple_of(unit.unwrap_or(1) as u32);
    match tree.value(list, 1).map(|e| data_byte(cx, tree, e)) {
        Some(byte) => out.data(cx, |_, data| data.resize((aligned - here) as usize, byte)),
        None if aligned != here => out.memory.move_to(aligned.min(SIZE).max(here)),
        None => {}
    }
}

/// The part of a file that a directive asks for.
pub(super) struct FilePart {
    /// From the end, if it is negative.
    skip: i64,
    length: Option<usize>,
}

impl FilePart {
    /// `.binary` has no length: as in TMPx, its last number is the skip.
    pub(crate) fn of_binary(cx: &mut Context, tree: &Tree, list: List) -> FilePart {
        let numbers = 1..tree.list(list).len();
        let mut skip = 0;
        for index in numbers.clone() {
            skip = argument(cx, tree, list, index).unwrap_or(0);
        }
        if skip < 0 {
            cx.report_line(Error::NegativeSkip(skip));
        } else if numbers.len() > 1 {
            cx.report_line(Warning::BinaryHasNoLength(skip as usize));
        }
        let length = (skip < 0).then_some(0);
        FilePart { skip, length }
    }

    pub(crate) fn of_incbin(cx: &mut Context, tree: &Tree, list: List) -> FilePart {
        let skip = argument(cx, tree, list, 1).unwrap_or(0);
        let length = tree.value(list, 2).map(|length| {
            count(cx, tree, Some(length), "the length", 0..=SIZE.into()).unwrap_or(0)
        });
        FilePart { skip, length }
    }

    pub(crate) fn emit(self, cx: &mut Context, out: &mut Emitter, file: &[u8]) {
        let size = file.len();
        let skip = usize::try_from(self.skip.unsigned_abs()).unwrap_or(usize::MAX);
        if skip > size && self.length != Some(0) {
            cx.report_line(Warning::SkipPastTheEnd { skip, size });
        }
        let rest = match self.skip {
            ..0 => &file[size.saturating_sub(skip)..],
            _ => &file[size.min(skip)..],
        };
        let left = rest.len();
        if let Some(length) = self.length.filter(|&length| length > left) {
            cx.report_line(Warning::LengthPastTheEnd { length, left });
        }
        let taken = &rest[..left.min(self.length.unwrap_or(TOO_MANY))];
        out.data(cx, |_, data| data.extend_from_slice(taken));
    }
}

pub(super) fn set_origin(cx: &mut Context, memory: &mut Memory, tree: &Tree, to: Expression) {
    let Some(value) = layout_value(cx, tree, to) else {
        return;
    };
    match value {
        0..=0x1_0000 => memory.move_to(value as u32),
        -0xffff..0 => memory.move_to((value as u16).into()),
        _ => cx.report(to, Error::Origin(value)),
    }
    cx.record.show(Shown::Address(memory.address as u16));
}

/// Notes the space that a `*=` has just passed over, if that was `name *= *+n`. Under `.offs` or
/// in a packed block, such addresses belong to an overlay and say nothing of the PRG.
pub(super) fn note_reserved(cx: &mut Context, out: &Emitter, tree: &Tree, to: Expression) {
    let (start, end) = (cx.line.here, out.memory.address);
    let is_step = tree.terms[to.first()].atom == Atom::Here && start < end;
    if let Some(id) = cx.label_here()
        && is_step
        && out.memory.offset == 0
        && out.packs.open.is_none()
    {
        let (name, position) = (cx.symbols[id].name, cx.line.position);
        cx.steps += (end - start) as usize / 64;
        cx.record.reserved.push(Reserved {
            name,
            position,
            start,
            end,
        });
    }
}

/// Warns of output that runs in reserved space, once the pass has written it all.
pub(super) fn check_reserved(cx: &mut Context, memory: &Memory) {
    for space in cx.record.reserved.clone() {
        if let Some(address) = memory.first_in_place(space.start..space.end) {
            let warning = Warning::InReservedSpace(space.name, address);
            cx.report(Place::Statement(space.position), warning);
        }
    }
}

pub(super) fn set_offset(cx: &mut Context, memory: &mut Memory, tree: &Tree, list: List) {
    if let Some((item, offset)) = tree.value(list, 0).zip(argument(cx, tree, list, 0)) {
        memory.offset = low_word(cx, item, offset);
        memory.move_to(memory.address);
    }
}

pub(super) fn set_eor(cx: &mut Context, memory: &mut Memory, tree: &Tree, list: List) {
    memory.eor = tree.value(list, 0).map_or(0, |e| data_byte(cx, tree, e));
}
