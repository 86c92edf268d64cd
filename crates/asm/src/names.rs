//! Interned names: each spelling is stored once, and compared as a number from then on.

use std::hash::BuildHasher;
use std::num::NonZeroU32;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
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
    /// Every spelling, one after another, so that no name is allocated alone.
    letters: Vec<u8>,
    /// By name: where its spelling ends.
    ends: Vec<u32>,
    usages: Vec<Usage>,
    /// Each name with the hash of its spelling, which spares reading the letters to grow.
    table: HashTable<(u32, Name)>,
}

fn spelling_of<'a>(letters: &'a [u8], ends: &[u32], name: Name) -> &'a [u8] {
    let start = name.index().checked_sub(1).map_or(0, |before| ends[before]);
    &letters[start as usize..ends[name.index()] as usize]
}

impl Names {
    pub fn intern(&mut self, spelling: &[u8]) -> Name {
        let hash = FxBuildHasher.hash_one(spelling) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let same = |&(other, name): &(u32, Name)| {
            other == hash && spelling_of(&self.letters, &self.ends, name) == spelling
        };
        match self
            .table
            .entry(widen(hash), same, |&(hash, _)| widen(hash))
        {
            Entry::Occupied(entry) => entry.get().1,
            Entry::Vacant(entry) => {
                let name = Name::at(self.ends.len());
                entry.insert((hash, name));
                self.letters.extend_from_slice(spelling);
                self.ends.push(self.letters.len() as u32);
                self.usages.push(Usage::Unused);
                name
            }
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Interns a name that an operand uses.
    pub fn mention(&mut self, spelling: &[u8]) -> Name {
        let name = self.intern(spelling);
        self.note(name, Usage::Mentioned);
        name
    }

    pub fn note(&mut self, name: Name, usage: Usage) {
        let known = &mut self.usages[name.index()];
        *known = usage.max(*known);
    }

    pub fn usage(&self, name: Name) -> Usage {
        self.usages[name.index()]
    }

    pub fn is_mentioned(&self, name: Name) -> bool {
        self.usage(name) != Usage::Unused
    }

    pub fn bytes(&self, name: Name) -> &[u8] {
        spelling_of(&self.letters, &self.ends, name)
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
