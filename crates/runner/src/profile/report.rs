//! A profile as text: the totals, the costs by routine, label and line, then the listing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use super::calls::Entry;
use super::listing::{COST_HEADING, Listing};
use super::{Cost, Place, Profile};
use crate::Program;
use crate::trace::source_line;

/// Rows in the tables of the costliest lines and of page crossings.
const TOP_ROWS: usize = 20;

/// A profile with a program's names. Display it to get the text.
pub struct ProfileText<'a> {
    profile: &'a Profile,
    program: &'a Program,
    listing: Listing<'a>,
    total: Cost,
    texts: BTreeMap<&'a str, String>,
    unit: Option<(&'a str, u64)>,
}

impl<'a> ProfileText<'a> {
    /// A report whose listing has only the lines that are instructions.
    pub fn new(profile: &'a Profile, program: &'a Program) -> Self {
        let mut total = profile.interrupts;
        profile.visited().for_each(|(_, site)| total += site.cost);
        Self {
            profile,
            program,
            listing: Listing::new(profile, program),
            total,
            texts: BTreeMap::new(),
            unit: None,
        }
    }

    /// Lists in full, with comments and data, each file whose text `read` can supply.
    #[must_use]
    pub fn with_sources(mut self, mut read: impl FnMut(&str) -> Option<String>) -> Self {
        let files = self.listing.files.keys();
        self.texts = files
            .filter_map(|&file| Some((file, read(file)?)))
            .collect();
        self
    }

    /// Also gives cycles for each of `count` rounds of the program, such as 50 of `"frame"`.
    #[must_use]
    pub fn per(mut self, unit: &'a str, count: u64) -> Self {
        self.unit = (count > 0).then_some((unit, count));
        self
    }

    fn share_heading(&self) -> String {
        let each = self
            .unit
            .map(|(unit, _)| format!(" {:>11}", format!("/{unit}")));
        format!(" share{}", each.unwrap_or_default())
    }

    /// Cycles as a part of the whole, and for each round.
    fn share(&self, cycles: u64) -> String {
        let percent = 100.0 * cycles as f64 / self.total.cycles.max(1) as f64;
        let each = |(_, count)| format!(" {:11.1}", cycles as f64 / count as f64);
        format!("{percent:5.1}%{}", self.unit.map(each).unwrap_or_default())
    }

    fn name(&self, place: Place) -> String {
        if place.in_rom {
            format!("${:04x} (ROM)", place.address)
        } else {
            self.program.name(place.address)
        }
    }

    fn write_totals(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (total, interrupts) = (self.total, self.profile.interrupts.hits);
        writeln!(f, "== Totals\n")?;
        for (what, count) in [
            ("CPU cycles", total.cycles),
            ("page-crossing penalties among them", total.page_penalties),
            ("cycles lost to the VIC-II", total.stalled),
            ("elapsed cycles", total.cycles + total.stalled),
            ("instructions", total.hits - interrupts),
            ("interrupts", interrupts),
        ] {
            write!(f, "{count:12}  {what}")?;
            if let Some((unit, rounds)) = self.unit {
                write!(f, " ({:.1} a {unit})", count as f64 / rounds as f64)?;
            }
            writeln!(f)?;
        }
        if let Some((unit, count)) = self.unit {
            writeln!(f, "{count:12}  {unit}s")?;
        }
        let lines = || self.listing.lines();
        let never = lines().filter(|line| line.cost.hits == 0).count();
        match lines().count() {
            0 => Ok(()),
            all => writeln!(f, "{never:12}  of {all} lines of code never ran"),
        }
    }

    fn write_routines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shares = self.share_heading();
        writeln!(f, "\n== Routines\n")?;
        writeln!(
            f,
            "{shares}         own       total      calls   mean call  longest call"
        )?;
        let mut routines = self.profile.calls.routines();
        routines.sort_by_cached_key(|_, routine| Reverse(routine.own));
        for (entry, routine) in routines {
            let name = match entry {
                Entry::TopLevel => "(top level)".to_owned(),
                Entry::Call(place) => self.name(place),
                Entry::Interrupt(place) => self.name(place) + " (interrupt)",
            };
            writeln!(
                f,
                "{} {:11} {:11} {:10} {:11.1} {:13}  {name}",
                self.share(routine.own),
                routine.own,
                routine.total,
                routine.calls,
                routine.total as f64 / routine.calls as f64,
                routine.longest_call,
            )?;
        }
        Ok(())
    }

    /// Writes up to `most` rows under a title, the greatest `key` first.
    fn write_table(
        &self,
        f: &mut Formatter<'_>,
        title: &str,
        (key, most): (fn(&Cost) -> u64, usize),
        rows: impl Iterator<Item = (Cost, String)>,
    ) -> fmt::Result {
        let mut rows: Vec<_> = rows.filter(|(cost, _)| key(cost) > 0).collect();
        rows.sort_by_key(|(cost, _)| Reverse(key(cost)));
        if !rows.is_empty() {
            writeln!(f, "\n== {title}\n\n{} {COST_HEADING}", self.share_heading())?;
        }
        for (cost, name) in rows.iter().take(most) {
            writeln!(f, "{} {cost}  {name}", self.share(key(cost)))?;
        }
        Ok(())
    }

    /// The cost of the code from each global label to the next.
    fn label_rows(&self) -> impl Iterator<Item = (Cost, String)> {
        let labels: BTreeMap<u16, &str> = self.program.global_labels().collect();
        let mut costs = BTreeMap::from([("(entering interrupts)", self.profile.interrupts)]);
        for (place, site) in self.profile.visited() {
            let name = match labels.range(..=place.address).next_back() {
                _ if place.in_rom => "(ROM)",
                Some((_, name)) => name,
                None => "(no label)",
            };
            *costs.entry(name).or_default() += site.cost;
        }
        costs
            .into_iter()
            .map(|(name, cost)| (cost, name.to_owned()))
    }

    fn crossing_rows(&self) -> impl Iterator<Item = (Cost, String)> {
        let sites = self.profile.visited();
        let crossing = sites.filter(|(place, site)| !place.in_rom && site.cost.page_penalties > 0);
        crossing.map(|(Place { address, .. }, site)| {
            let index = self.program.instruction_index(address, site.bytes[0]);
            let line = index.map(|index| source_line(&self.program.instructions()[index]));
            let row = format!("{address:04x}  {}", line.unwrap_or_default());
            (site.cost, row.trim_end().to_owned())
        })
    }
}

impl fmt::Display for ProfileText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cycles = |cost: &Cost| cost.cycles;
        let penalties = |cost: &Cost| cost.page_penalties;
        let lines = self
            .listing
            .lines()
            .map(|line| (line.cost, source_line(line.first)));
        self.write_totals(f)?;
        self.write_routines(f)?;
        let (labels, crossings) = (self.label_rows(), self.crossing_rows());
        let by_label = "From each label to the next";
        self.write_table(f, by_label, (cycles, usize::MAX), labels)?;
        self.write_table(f, "Costliest lines", (cycles, TOP_ROWS), lines)?;
        self.write_table(f, "Page crossings", (penalties, TOP_ROWS), crossings)?;
        for file in self.listing.files.keys() {
            let text = self.texts.get(file).map(String::as_str);
            self.listing.write_file(f, file, text)?;
        }
        self.listing.write_sourceless(f)
    }
}
