//! The memory map: which ranges are used or reserved, by what, and which are free.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::symbols::{Symbol, SymbolKind};
use crate::model::names::Names;
use crate::model::record::{Packing, Placed, Record};
use crate::model::texts::Texts;

const MEMORY: u32 = 0x1_0000;

struct Stretch {
    start: u32,
    end: u32,
    what: String,
}

pub(super) fn write<'a>(
    texts: &Texts,
    names: &Names,
    record: &Record,
    symbols: impl Iterator<Item = &'a Symbol>,
) -> String {
    let mut stretches = used(texts, record, symbols);
    let used = bytes_in(&mut stretches);
    stretches.extend(record.reserved.iter().map(|space| Stretch {
        start: space.start,
        end: space.end,
        what: format!(
            "reserved  {}  {}",
            line(texts, space.position),
            names.text(space.name)
        ),
    }));
    let taken = bytes_in(&mut stretches);

    let mut text = String::from("range        bytes  use\n");
    let mut row = |start: u32, end: u32, what: &str| {
        if start < end {
            let (last, size) = (end - 1, end - start);
            let _ = writeln!(text, "${start:04x}-${last:04x}  {size:5}  {what}");
        }
    };
    let mut covered = 0;
    for Stretch { start, end, what } in stretches {
        row(covered, start, "free");
        row(
            start,
            end,
            &(what + if start < covered { "  (overlaps)" } else { "" }),
        );
        covered = covered.max(end);
    }
    row(covered, MEMORY, "free");
    let reserved = match taken - used {
        0 => String::new(),
        bytes => format!("{bytes} reserved, "),
    };
    text + &format!("{used} bytes used, {reserved}{} free\n", MEMORY - taken)
}

fn line(texts: &Texts, position: u32) -> String {
    let line = texts.line_at(position);
    format!("{}:{}", line.file, line.number)
}

/// Sorts the stretches, and counts the bytes that lie in any.
fn bytes_in(stretches: &mut [Stretch]) -> u32 {
    stretches.sort_by_key(|stretch| stretch.start);
    let (mut count, mut covered) = (0, 0);
    for stretch in stretches {
        count += stretch.end.saturating_sub(stretch.start.max(covered));
        covered = covered.max(stretch.end);
    }
    count
}

/// Each run of lines that follow one another in the PRG. A packed block stands alone.
fn used<'a>(
    texts: &Texts,
    record: &Record,
    symbols: impl Iterator<Item = &'a Symbol>,
) -> Vec<Stretch> {
    let mut labels = BTreeMap::new();
    for symbol in symbols.filter(|s| s.kind == SymbolKind::Label && s.is_global()) {
        labels.entry(symbol.value).or_insert(&symbol.path);
    }
    let follows = |a: &Placed, b: &Placed| {
        a.packing == b.packing
            && u32::from(a.address) + a.size == b.address.into()
            && u32::from(a.stored) + a.size == b.stored.into()
    };
    let runs = record.placed.chunk_by(follows);
    let stretch = |lines: &[Placed]| {
        let (first, size) = (lines[0], lines.iter().map(|line| line.size).sum::<u32>());
        let (start, address) = (u32::from(first.stored), u32::from(first.address));
        let position = first.call.map_or(first.position, u32::from);
        let mut what = format!("used  {}", line(texts, position));
        if let Some(label) = labels.get(&address.into()) {
            let _ = write!(what, "  {label}");
        }
        if let Packing::Stream { first, last } = first.packing {
            let _ = write!(what, "  (unpacks to ${first:04x}-${last:04x})");
        } else if address != start {
            let last = address + size - 1;
            let _ = write!(what, "  (runs at ${address:04x}-${last:04x})");
        }
        let end = start + size;
        Stretch { start, end, what }
    };
    runs.filter(|lines| lines[0].packing != Packing::Inside)
        .map(stretch)
        .collect()
}
