//! Describes one build as a patch on another. `asm-src/download/patch.s` has the format, and
//! applies it.
//!
//! The source maps say which lines the builds share, and so where to copy from and how addresses
//! move. They only guide the search: whatever does not come out right is stored as new bytes.

use std::collections::{BTreeMap, HashMap};

use green64_asm::{Assembly, Location, MapEntry};

const DO_NEW: u8 = 0x00;
const DO_COPY: u8 = 0x40;
const DO_CODE: u8 = 0x80;
const DO_SEEK: u8 = 0xc0;
const MAX_COUNT: usize = 63;
const SEEK_BIAS: isize = 0x2000;
/// One index register reaches every range.
const MAX_RANGES: usize = 255;

/// Roughly what a byte of the script and a new byte take once packed, in bits.
const SCRIPT_BITS: usize = 8;
const NEW_BITS: usize = 7;

pub(super) struct Patch {
    pub script: Vec<u8>,
    pub new_bytes: Vec<u8>,
    /// Four tables: the low and high bytes of each range's start, and of its shift.
    pub ranges: Vec<u8>,
}

impl Patch {
    pub(crate) fn between(old: &Assembly, new: &Assembly) -> Self {
        let shared = shared_lines(old, new);
        let mut origins = vec![None; new.bytes().len()];
        for (from, to) in &shared {
            for index in 0..from.size.min(to.size) {
                origins[offset(new, to) + index] = Some(offset(old, from) + index);
            }
        }
        let search = Search {
            old: old.bytes(),
            new: new.bytes(),
            ranges: ranges(old, new, &shared),
            origins,
        };
        search.patch()
    }
}

fn offset(assembly: &Assembly, line: &MapEntry) -> usize {
    usize::from(line.stored_at - assembly.load_address())
}

/// The lines that both builds assembled: the first time of each with the first, and so on.
fn shared_lines<'a>(old: &'a Assembly, new: &'a Assembly) -> Vec<(&'a MapEntry, &'a MapEntry)> {
    let place = |location: &'a Location| (&*location.file, location.line);
    let key = |line: &'a MapEntry| (place(&line.location), line.called_from.as_ref().map(place));
    let mut unused: HashMap<_, Vec<&MapEntry>> = HashMap::new();
    for line in old.source_map().iter().rev() {
        unused.entry(key(line)).or_default().push(line);
    }
    let pair = |line| Some((unused.get_mut(&key(line))?.pop()?, line));
    new.source_map().iter().filter_map(pair).collect()
}

/// The start and the shift of each range of addresses, the highest first.
fn ranges(old: &Assembly, new: &Assembly, shared: &[(&MapEntry, &MapEntry)]) -> Vec<(u16, u16)> {
    let operand = |assembly: &Assembly, line: &MapEntry| match assembly.bytes()
        [offset(assembly, line)..][..line.size]
    {
        [_, low, high] if line.is_instruction => Some(u16::from_le_bytes([low, high])),
        _ => None,
    };
    let mut uses: BTreeMap<u16, BTreeMap<u16, usize>> = BTreeMap::new();
    for (from, to) in shared {
        if let Some((from, to)) = operand(old, from).zip(operand(new, to)) {
            let shifts = uses.entry(from).or_default();
            *shifts.entry(to.wrapping_sub(from)).or_default() += 1;
        }
    }
    // Each address takes its commonest shift. A range for a single use costs more than it saves.
    let commonest = |(address, shifts): (u16, BTreeMap<u16, usize>)| {
        let (shift, count) = shifts.into_iter().max_by_key(|&(_, count)| count)?;
        Some((address, shift, count))
    };
    let addresses: Vec<_> = uses.into_iter().filter_map(commonest).collect();
    let runs = addresses.chunk_by(|a, b| a.1 == b.1);
    let worthwhile = runs.filter(|run| run.len() > 1 || run[0].2 > 1);
    let starts = worthwhile.map(|run| (run[0].0, run[0].1));
    let mut ranges: Vec<_> = [(0, 0)].into_iter().chain(starts).collect();
    ranges.dedup_by_key(|&mut (_, shift)| shift);
    ranges.truncate(MAX_RANGES);
    ranges.reverse();
    ranges
}

/// The length that `patch.s` takes an instruction to have. It is wrong for `brk` and `rti`.
fn instruction_length(opcode: u8) -> usize {
    match (opcode, opcode & 0b1_1101, opcode & 0b0_1101) {
        (0x20, _, _) | (_, 0b1_1001, _) | (_, _, 0b0_1100..) => 3,
        (0x60, _, _) | (_, _, 0b0_1000) => 1,
        _ => 2,
    }
}

struct Search<'a> {
    old: &'a [u8],
    new: &'a [u8],
    ranges: Vec<(u16, u16)>,
    /// For each new byte, where the same line put its byte in the old build.
    origins: Vec<Option<usize>>,
}

/// A byte of the script, and how many bytes it makes.
#[derive(Clone, Copy)]
struct Step {
    action: u8,
    length: usize,
}

impl Step {
    fn new(action: u8, count: usize, length: usize) -> Self {
        let action = action + count as u8;
        Self { action, length }
    }

    fn is_new(self) -> bool {
        self.action < DO_COPY
    }
}

impl Search<'_> {
    /// The cheapest script, but for its seeks, found from the end backwards.
    fn patch(&self) -> Patch {
        let mut best = vec![(0, Step::new(DO_NEW, 0, 0)); self.new.len() + 1];
        for at in (0..self.new.len()).rev() {
            let priced = |step: Step| {
                let new_bits = usize::from(step.is_new()) * step.length * NEW_BITS;
                (SCRIPT_BITS + new_bits + best[at + step.length].0, step)
            };
            let cheapest = self.steps(at).map(priced).min_by_key(|&(bits, _)| bits);
            best[at] = cheapest.expect("a new byte is always possible");
        }

        let (mut script, mut new_bytes) = (Vec::new(), Vec::new());
        let (mut at, mut in_old) = (0, 0);
        while at < self.new.len() {
            let step = best[at].1;
            match self.origins[at].filter(|_| !step.is_new()) {
                Some(origin) => {
                    seek(&mut script, origin as isize - in_old as isize);
                    in_old = origin;
                }
                None => new_bytes.extend(&self.new[at..][..step.length]),
            }
            script.push(step.action);
            at += step.length;
            in_old += step.length;
        }
        script.push(0);

        let bytes = |&(start, shift): &(u16, u16)| [start.to_le_bytes(), shift.to_le_bytes()];
        let table = |n: usize| self.ranges.iter().map(move |r| bytes(r).as_flattened()[n]);
        Patch {
            script,
            new_bytes,
            ranges: (0..4).flat_map(table).collect(),
        }
    }

    /// Every step that makes the right bytes from `at` on.
    fn steps(&self, at: usize) -> impl Iterator<Item = Step> {
        let new = &self.new[at..];
        let old = self.origins[at].map_or(&[][..], |origin| &self.old[origin..]);
        let equal = old.iter().zip(new).take_while(|(a, b)| a == b);
        let bytes = |action, most: usize| {
            let counts = (1..=most.min(MAX_COUNT)).rev();
            counts.map(move |count| Step::new(action, count, count))
        };
        let code = (1..=MAX_COUNT).scan(0, move |length, count| {
            *length += self.moved_instruction(&old[*length..], &new[*length..])?;
            Some(Step::new(DO_CODE, count, *length))
        });
        bytes(DO_NEW, new.len())
            .chain(bytes(DO_COPY, equal.take(MAX_COUNT).count()))
            .chain(code)
    }

    /// The length of the instruction that opens `old`, if moving it gives the one that opens `new`.
    fn moved_instruction(&self, old: &[u8], new: &[u8]) -> Option<usize> {
        let length = instruction_length(*old.first()?);
        let is_same = match (old.get(..length)?, new.get(..length)?) {
            (&[opcode, low, high], new) => {
                let address = u16::from_le_bytes([low, high]);
                let range = self.ranges.partition_point(|&(start, _)| start > address);
                let [low, high] = address.wrapping_add(self.ranges[range].1).to_le_bytes();
                new == [opcode, low, high]
            }
            (old, new) => old == new,
        };
        is_same.then_some(length)
    }
}

fn seek(script: &mut Vec<u8>, mut distance: isize) {
    while distance != 0 {
        let part = distance.clamp(-SEEK_BIAS, SEEK_BIAS - 1);
        let [high, low] = ((part + SEEK_BIAS) as u16).to_be_bytes();
        script.extend([DO_SEEK + high, low]);
        distance -= part;
    }
}
