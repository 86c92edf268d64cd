//! Interned names: each spelling is stored once, and compared as a number from then on.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::ops::Range;

use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;
use indexmap::map::raw_entry_v1::RawEntryMut;
use rustc_hash::FxBuildHasher;

use crate::texts::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(NonZeroU32);

impl Name {
    fn at(index: usize) -> Name {
        Name(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// Names are numbered from 0, without gaps.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The most that any operand does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    Unused,
    Mentioned,
    /// It starts the address of an instruction.
    Address,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    letters: Vec<u8>,
    /// Keys are ranges of `letters`, hashed by what they spell, so that no name is allocated alone.
    table: IndexMap<Range<u32>, Usage, FxBuildHasher>,
}

impl Names {
    pub fn intern(&mut self, spelling: &[u8]) -> Name {
        let hash = FxBuildHasher.hash_one(spelling);
        let same =
            |key: &Range<u32>| self.letters[key.start as usize..key.end as usize] == *spelling;
        match self.table.raw_entry_mut_v1().from_hash(hash, same) {
            RawEntryMut::Occupied(entry) => Name::at(entry.index()),
            RawEntryMut::Vacant(entry) => {
                let name = Name::at(entry.index());
                let start = self.letters.len() as u32;
                self.letters.extend_from_slice(spelling);
                entry.insert_hashed_nocheck(hash, start..self.letters.len() as u32, Usage::Unused);
                name
            }
        }
    }

    /// Interns a name that an operand uses.
    pub fn mention(&mut self, spelling: &[u8]) -> Name {
        let name = self.intern(spelling);
        self.note(name, Usage::Mentioned);
        name
    }

    pub fn note(&mut self, name: Name, usage: Usage) {
        let known = &mut self.table[name.index()];
        *known = usage.max(*known);
    }

    pub fn usage(&self, name: Name) -> Usage {
        self.table[name.index()]
    }

    pub fn is_mentioned(&self, name: Name) -> bool {
        self.usage(name) != Usage::Unused
    }

    pub fn bytes(&self, name: Name) -> &[u8] {
        self.table.get_index(name.index()).map_or(&[], |(key, _)| {
            &self.letters[key.start as usize..key.end as usize]
        })
    }

    pub fn text(&self, name: Name) -> String {
        printable(self.bytes(name))
    }
}

/// The candidate that `wanted` is most likely a misspelling of.
pub(crate) fn nearest<'a>(
    wanted: &[u8],
    candidates: impl IntoIterator<Item = &'a [u8]>,
) -> Option<String> {
    // Comparing long names in full would make a report slow, and their starts tell as much.
    let folded = |name: &[u8]| printable(&name[..name.len().min(32)]).to_ascii_lowercase();
    let letters = |name: &[u8]| {
        name.iter()
            .fold(0u64, |set, c| set | 1 << ((c | 0x20) % 64))
    };
    let most = match wanted.len() {
        0..=2 => 0,
        3..=5 => 1,
        _ => 2,
    };
    let (target, target_letters) = (folded(wanted), letters(wanted));
    candidates
        .into_iter()
        .filter(|name| name.len().abs_diff(wanted.len()) <= most && *name != wanted)
        .filter(|name| (letters(name) ^ target_letters).count_ones() as usize <= 2 * most)
        .take(5_000)
        .map(|name| (strsim::osa_distance(&target, &folded(name)), name))
        .filter(|&(distance, _)| distance <= most)
        .min_by_key(|&(distance, name)| (distance, letters(name) != target_letters))
        .map(|(_, name)| printable(name))
}
