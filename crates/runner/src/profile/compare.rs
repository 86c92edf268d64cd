//! Reads the text of a profile back, to say what is costliest in it or how it differs from another.
//!
//! A row is known by its words and its neighbours, never by its address or its line's number, so
//! code that only moved shows no change.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::fmt::Write;
use std::str::FromStr;

use super::listing::{SOURCELESS, TEXT_COLUMN};
use super::report::{LABELS, ROUTINES, TOTALS};

/// The error for text that `--profile` did not write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a profile that `green64 run --profile` wrote")]
pub struct NotAProfile;

#[derive(Clone, Debug)]
struct Row {
    /// Its file and line, or its address. A routine or a label has none.
    place: String,
    /// Its name, or its code without the comment.
    words: String,
    cycles: i64,
}

/// The CPU cycles of a profile: of each routine itself, from each label, and of each line.
#[derive(Clone, Debug, Default)]
pub struct Costs {
    total: i64,
    generations: Option<i64>,
    tables: [Vec<Row>; 3],
}

const TITLES: [&str; 3] = [ROUTINES, LABELS, "Lines"];
const LINES: usize = 2;

impl FromStr for Costs {
    type Err = NotAProfile;

    fn from_str(text: &str) -> Result<Self, NotAProfile> {
        let mut costs = Self::default();
        let text = String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]));
        // What the program printed may come first.
        let (_, text) = text
            .split_once(&format!("== {TOTALS}\n"))
            .ok_or(NotAProfile)?;
        let mut sections = text.split("\n== ");
        let totals = sections.next().unwrap_or_default();
        let total = |what: &str| {
            let mut rows = totals.lines().filter_map(|row| row.trim().split_once("  "));
            number(rows.find(|(_, name)| name.starts_with(what))?.0)
        };
        (costs.total, costs.generations) = (
            total("CPU cycles").ok_or(NotAProfile)?,
            total("generations"),
        );
        for section in sections {
            let mut rows = section.lines().filter(|row| !row.is_empty());
            if let (Some(title), Some(heading)) = (rows.next(), rows.next()) {
                costs.read_section(title, heading, rows);
            }
        }
        // Every cycle is in a line or in the entry to an interrupt, unless the file was cut.
        let in_lines: i64 = costs.tables[LINES]
            .iter()
            .fold(0, |sum, row| sum.saturating_add(row.cycles));
        let interrupts = total("interrupts").ok_or(NotAProfile)?;
        let is_whole = in_lines >= costs.total.saturating_sub(interrupts.saturating_mul(7));
        is_whole.then_some(costs).ok_or(NotAProfile)
    }
}

fn number(text: &str) -> Option<i64> {
    text.parse().ok().filter(|&number| number >= 0)
}

/// A row's columns, and what follows them. They are `width` wide, unless a number has overflowed.
fn split_row(row: &str, width: usize) -> Option<(Vec<&str>, &str)> {
    let end = width + row.get(width..)?.find("  ")?;
    Some((row[..end].split_whitespace().collect(), &row[end..]))
}

impl Costs {
    fn read_section<'t>(
        &mut self,
        title: &str,
        heading: &str,
        rows: impl Iterator<Item = &'t str>,
    ) {
        let (table, width) = match title {
            ROUTINES => (0, heading.len()),
            LABELS => (1, heading.len()),
            SOURCELESS => (LINES, heading.len()),
            _ if heading.ends_with("copies  line") => (LINES, TEXT_COLUMN),
            _ => return,
        };
        let column = heading
            .split_whitespace()
            .position(|name| matches!(name, "own" | "cycles"));
        self.tables[table].extend(rows.filter_map(|row| {
            let (columns, text) = split_row(row, width)?;
            let cycles = match columns[..] {
                [.., "macro", _] => return None,
                ["never", ..] => 0,
                _ => number(columns.get(column?)?)?,
            };
            let place = match title {
                ROUTINES | LABELS => String::new(),
                SOURCELESS => format!("${}  ", columns.last()?),
                file => format!("{file}:{}  ", columns.last()?),
            };
            let words = Vec::from_iter(without_comment(text).split_whitespace()).join(" ");
            Some(Row {
                place,
                words,
                cycles,
            })
        }));
    }

    /// The `most` costliest routines, labels and lines.
    pub fn costliest(&self, most: usize) -> String {
        let mut text = String::new();
        for (title, table) in TITLES.iter().zip(&self.tables) {
            let mut rows = Vec::from_iter(table.iter().filter(|row| row.cycles > 0));
            rows.sort_by_key(|row| Reverse(row.cycles));
            let _ = writeln!(text, "     cycles   share  {title}");
            for Row {
                place,
                words,
                cycles,
            } in rows.into_iter().take(most)
            {
                let percent = 100.0 * *cycles as f64 / self.total.max(1) as f64;
                let _ = writeln!(text, "{cycles:11} {percent:6.1}%  {place}{words}");
            }
        }
        text
    }

    /// The total, and the `most` routines, labels and lines that changed most since `old`. It is
    /// `None` if nothing did.
    pub fn changes_since(&self, old: &Self, most: usize) -> Option<String> {
        let row = |old: i64, new: i64, name: &str| {
            format!("{:+11} {old:11} {new:11}  {name}\n", new - old)
        };
        let heading = |title: &str| format!("     change      before       after  {title}\n");
        let mut text = String::new();
        for (table, title) in TITLES.iter().enumerate() {
            let mut changes = pair(&old.tables[table], &self.tables[table]);
            let cycles = |row: Option<&Row>| row.map_or(0, |row| row.cycles);
            changes.retain(|&(old, new)| cycles(old) != cycles(new));
            changes.sort_by_key(|&(old, new)| Reverse(cycles(old).abs_diff(cycles(new))));
            let more = changes.split_off(most.min(changes.len())).len();
            changes.sort_by_key(|&(old, new)| cycles(old) - cycles(new));
            text.extend((!changes.is_empty()).then(|| heading(title)));
            for (old, new) in changes {
                let Row { place, words, .. } = new.or(old)?;
                let remark = old.map_or("  (new)", |_| new.map_or("  (gone)", |_| ""));
                text += &row(cycles(old), cycles(new), &format!("{place}{words}{remark}"));
            }
            text.extend((more > 0).then(|| format!("{:37}and {more} more\n", "")));
        }
        if let (Some(old), Some(new)) = (old.generations, self.generations)
            && old != new
        {
            let _ = writeln!(text, "the profiles are of {old} generations and of {new}");
        }
        (!text.is_empty())
            .then(|| heading("Total") + &row(old.total, self.total, "CPU cycles") + &text)
    }
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let code = line.split(|letter| {
        is_quoted ^= letter == '"';
        letter == ';' && !is_quoted
    });
    code.take(1).next().unwrap_or_default()
}

/// The words without their hexadecimal numbers, which in a disassembly are addresses that move.
fn without_addresses(words: &str) -> String {
    let mut parts = words.split('$');
    let first = parts.next().into_iter();
    let others =
        parts.map(|part| part.trim_start_matches(|letter: char| letter.is_ascii_hexdigit()));
    first.chain(others).collect()
}

/// What two rows must share, besides their words without addresses, to count as one.
#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Addresses,
    Before,
    After,
    Cycles,
}

/// Pairs the old rows with the new, the surest first. A row that is left over has no partner.
fn pair<'r>(old: &'r [Row], new: &'r [Row]) -> Vec<(Option<&'r Row>, Option<&'r Row>)> {
    use Clue::*;
    const ROUNDS: [&[Clue]; 8] = [
        &[Before, After, Cycles],
        &[Addresses, Before, After],
        &[Addresses, Cycles],
        &[Cycles],
        &[Before],
        &[After],
        &[Addresses],
        &[],
    ];
    let tables = [old, new];
    let plain =
        tables.map(|rows| Vec::from_iter(rows.iter().map(|row| without_addresses(&row.words))));
    let [mut old_left, mut new_left] = tables.map(|rows| Vec::from_iter(0..rows.len()));
    let mut pairs = Vec::new();
    for clues in ROUNDS {
        let key = |side: usize, index: usize| {
            let (row, plain) = (&tables[side][index], &plain[side]);
            // Only lines have an order that means anything.
            let neighbour = |clue, at| {
                plain
                    .get(at)
                    .filter(|_| clues.contains(&clue) && !row.place.is_empty())
            };
            (
                if clues.contains(&Addresses) {
                    &row.words
                } else {
                    &plain[index]
                },
                [
                    neighbour(Before, index.wrapping_sub(1)),
                    neighbour(After, index + 1),
                ],
                clues.contains(&Cycles).then_some(row.cycles),
            )
        };
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for &index in &old_left {
            waiting.entry(key(0, index)).or_default().push_back(index);
        }
        new_left.retain(|&index| {
            let partner = waiting
                .get_mut(&key(1, index))
                .and_then(VecDeque::pop_front);
            pairs.extend(partner.map(|partner| (Some(&old[partner]), Some(&new[index]))));
            partner.is_none()
        });
        old_left = waiting.into_values().flatten().collect();
        old_left.sort_unstable();
    }
    pairs.extend(new_left.into_iter().map(|index| (None, Some(&new[index]))));
    pairs.extend(old_left.into_iter().map(|index| (Some(&old[index]), None)));
    pairs
}
