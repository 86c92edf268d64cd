//! Well-known patterns, by name. All are for B3/S23, and all fit a field of 80x48.
//!
//! Each is an RLE file in `library/`, whose first two lines are its title and its description.

use crate::Pattern;

/// One built-in pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    name: &'static str,
    aliases: &'static [&'static str],
    rle: &'static str,
}

macro_rules! entries {
    ($($name:literal $aliases:tt,)*) => {
        &[$(Entry {
            name: $name,
            aliases: &$aliases,
            rle: include_str!(concat!("../library/", $name, ".rle")),
        }),*]
    };
}

const ENTRIES: &[Entry] = entries![
    "glider" [],
    "lwss" ["spaceship"],
    "mwss" [],
    "hwss" [],
    "gosper-gun" ["gun", "gosper", "glider-gun"],
    "gun-eater" [],
    "eater" ["fishhook", "eater-1"],
    "r-pentomino" ["r", "f-pentomino"],
    "acorn" [],
    "diehard" [],
    "pi-heptomino" ["pi"],
    "pulsar" [],
    "pentadecathlon" [],
    "figure-eight" ["figure-8"],
    "queen-bee-shuttle" ["queen-bee"],
    "blinker" [],
    "toad" [],
    "beacon" [],
    "block" [],
    "beehive" [],
];

/// Every built-in pattern.
pub fn all() -> &'static [Entry] {
    ENTRIES
}

/// Looks a pattern up by its name, its title or an alias. Letter case, spaces, hyphens and
/// underscores make no difference.
pub fn find(name: &str) -> Option<&'static Entry> {
    let key = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let wanted = key(name);
    ENTRIES.iter().find(|entry| {
        let names = [entry.name, entry.title()];
        let mut names = names.iter().chain(entry.aliases);
        names.any(|name| key(name) == wanted)
    })
}

impl Entry {
    /// The name to type, such as `gosper-gun`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name to show, such as `Gosper glider gun`.
    pub fn title(&self) -> &'static str {
        self.comment("#N ")
    }

    /// One line on what the pattern does.
    pub fn description(&self) -> &'static str {
        self.comment("#C ")
    }

    /// The pattern. It names no grid, so it goes on a field of any size that holds it.
    pub fn pattern(&self) -> Pattern {
        Pattern::parse(self.rle.as_bytes()).expect("the tests parse every built-in pattern")
    }

    fn comment(&self, tag: &str) -> &'static str {
        let mut lines = self.rle.lines();
        lines.find_map(|line| line.strip_prefix(tag)).unwrap_or("")
    }
}
