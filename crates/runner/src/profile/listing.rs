//! The source, line by line, with what each line cost.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use green64_asm::{Location, MapEntry};
use green64_isa::Instruction;
use indexmap::IndexMap;

use super::{Cost, Place, Profile, Site};
use crate::Program;
use crate::origins::Origin;

/// The names of the columns that a [`Cost`] displays as.
pub(super) const COST_HEADING: &str = "      hits      cycles     page      vic";
/// The width of the columns before the text of a line.
pub(super) const TEXT_COLUMN: usize = 59;
pub(super) const SOURCELESS: &str = "Code without source";

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let show = |count: u64, zero: &str| match count {
            0 => zero.to_owned(),
            _ => count.to_string(),
        };
        let hits = show(self.hits, "never");
        let [cycles, page, vic] =
            [self.cycles, self.page_penalties, self.stalled].map(|count| show(count, ""));
        write!(f, "{hits:>10} {cycles:>11} {page:>8} {vic:>8}")
    }
}

/// The instructions that one line of source became: several, in a macro, a loop or copies.
pub(super) struct Line<'p> {
    /// The first, and its index among the lines of the source.
    first: &'p MapEntry,
    pub index: usize,
    pub cost: Cost,
    copies: usize,
    /// The line calls a macro, whose own lines show the same costs again.
    pub is_call: bool,
}

/// A profile's costs, summed by line of source.
pub(super) struct Listing<'p> {
    program: &'p Program,
    /// By file, then by line number.
    pub files: IndexMap<&'p str, BTreeMap<usize, Line<'p>>>,
    /// What ran without a line of source: ROM, generated code, or a bare PRG.
    pub sourceless: Vec<(Place, Site)>,
}

impl<'p> Listing<'p> {
    pub(crate) fn new(profile: &Profile, program: &'p Program) -> Self {
        let (files, sourceless) = Default::default();
        let mut listing = Self {
            program,
            files,
            sourceless,
        };
        let lines = &program.source().lines;
        // The cost of each line, and at how many addresses it ran.
        let mut costs = vec![(Cost::default(), 0); lines.len()];
        for (place, site) in profile.visited() {
            match place.origin {
                Origin::Line(index) => {
                    costs[index].0 += site.cost;
                    costs[index].1 += 1;
                }
                _ => listing.sourceless.push((place, *site)),
            }
        }
        for (index, (entry, (cost, places))) in lines.iter().zip(costs).enumerate() {
            if entry.is_instruction || places > 0 {
                if let Some(call) = &entry.called_from {
                    listing.add(call, index, (cost, 1), true);
                }
                listing.add(&entry.location, index, (cost, places.max(1)), false);
            }
        }
        listing
    }

    fn add(
        &mut self,
        place: &'p Location,
        index: usize,
        (cost, copies): (Cost, usize),
        is_call: bool,
    ) {
        let file = self.files.entry(&place.file).or_default();
        let line = file.entry(place.line).or_insert(Line {
            first: &self.program.source().lines[index],
            index,
            cost: Cost::default(),
            copies: 0,
            is_call,
        });
        line.cost += cost;
        line.copies += copies;
    }

    /// The lines that are instructions themselves.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &Line<'p>> {
        let lines = self.files.values().flat_map(BTreeMap::values);
        lines.filter(|line| !line.is_call)
    }

    /// Writes one file: all of it if its text is known, and else its instructions and labels.
    pub(crate) fn write_file(
        &self,
        f: &mut Formatter<'_>,
        file: &str,
        text: Option<&str>,
    ) -> fmt::Result {
        writeln!(f, "\n== {file}\n\n{COST_HEADING}  addr copies  line")?;
        let lines = &self.files[file];
        let mut row = |number: &dyn fmt::Display, line: Option<&Line>, text: &str| {
            let figures = line.map_or(String::new(), |line| {
                let copies = match line.copies {
                    _ if line.is_call => "macro".to_owned(),
                    1 => String::new(),
                    copies => format!("x{copies}"),
                };
                format!("{}  {:04x} {copies:>6}", line.cost, line.first.address)
            });
            let row = format!("{figures:53} {number:>5}  {text}");
            writeln!(f, "{}", row.trim_end())
        };
        if let Some(text) = text {
            let mut numbered = text.lines().zip(1..);
            return numbered.try_for_each(|(text, number)| row(&number, lines.get(&number), text));
        }
        for (number, line) in lines.iter().filter(|(_, line)| !line.is_call) {
            let first_word = line.first.text.split([' ', '\t', ':']).next();
            if let Some(label) = self.program.source().label(line.index)
                && label.rsplit('.').next() != first_word
            {
                row(&"", None, label)?;
            }
            row(number, Some(line), &line.first.text)?;
        }
        Ok(())
    }

    pub(crate) fn write_sourceless(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.sourceless.is_empty() {
            writeln!(f, "\n== {SOURCELESS}\n\n{COST_HEADING}  addr")?;
        }
        for &(Place { address, origin }, site) in &self.sourceless {
            let label = match origin {
                Origin::Rom => "(ROM)",
                _ => self.program.label(address).unwrap_or(""),
            };
            let instruction = Instruction::decode(address, site.bytes);
            writeln!(f, "{}  {address:04x}  {label:16} {instruction}", site.cost)?;
        }
        Ok(())
    }

    /// Every line with its cost. Code without source is by address, or by the line that made it.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (Cost, String)> {
        let source = self.program.source();
        let mut groups: IndexMap<_, (Cost, usize, Place, Site)> = IndexMap::new();
        for &(place, site) in &self.sourceless {
            let address = (!matches!(place.origin, Origin::MadeBy(_))).then_some(place.address);
            let group = groups.entry((place.origin, address));
            let (cost, count, ..) = group.or_insert((Cost::default(), 0, place, site));
            *cost += site.cost;
            *count += 1;
        }
        let sourceless =
            groups
                .into_values()
                .map(|(cost, count, Place { address, origin }, site)| {
                    let code = Instruction::decode(address, site.bytes);
                    let more = if count > 1 {
                        format!(" and {} more", count - 1)
                    } else {
                        String::new()
                    };
                    let place = self.program.place(address);
                    (
                        cost,
                        match origin {
                            Origin::Rom => format!("${address:04X} in ROM  {code}"),
                            Origin::MadeBy(line) => format!(
                                "{place}  {code}{more}  (made by {})",
                                source.describe(line)
                            ),
                            _ => format!("{place}  {code}"),
                        },
                    )
                });
        self.lines()
            .map(|line| (line.cost, source.describe(line.index)))
            .chain(sourceless)
    }
}
