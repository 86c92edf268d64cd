//! A profile as text: the totals, the costs by routine, frame, label and line, then the listing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use super::listing::{COST_HEADING, Listing};
use super::{Cost, Place, Profile};
use crate::Program;
use crate::origins::Origin;

/// Rows in the tables of the costliest lines and of page crossings.
const TOP_ROWS: usize = 20;
/// Code without source is in one piece, unless there are more bytes than this between two parts.
const LONGEST_GAP: u16 = 256;

pub(super) const TOTALS: &str = "Totals";
pub(super) const ROUTINES: &str = "Routines";
pub(super) const LABELS: &str = "From each label to the next";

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

    fn write_totals(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (total, interrupts) = (self.total, self.profile.interrupts.hits);
        writeln!(f, "== {TOTALS}\n")?;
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
        writeln!(f, "\n== {ROUTINES}\n")?;
        writeln!(
            f,
            "{shares}         own       total      calls   mean call  longest call  worst frame  in frame"
        )?;
        let mut routines = self.profile.calls.routines(self.profile.frames.number());
        routines.sort_by_cached_key(|_, routine| Reverse(routine.own));
        for (entry, routine) in routines {
            let name = entry.name(self.program);
            writeln!(
                f,
                "{} {:11} {:11} {:10} {:11.1} {:13} {:12} {:9}  {name}",
                self.share(routine.own),
                routine.own,
                routine.total,
                routine.calls,
                routine.total as f64 / routine.calls as f64,
                routine.longest_call,
                routine.worst_frame.0,
                routine.worst_frame.1,
            )?;
        }
        Ok(())
    }

    fn write_frames(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Profile {
            frames,
            handlers,
            calls,
            ..
        } = self.profile;
        if frames.whole == 0 {
            return Ok(());
        }
        let (length, worst) = (frames.model.cycles_per_frame(), frames.worst());
        writeln!(
            f,
            "\n== Frames\n\n{:12}  whole frames of {length} cycles",
            frames.whole
        )?;
        for (busy, which) in [
            (frames.busy / frames.whole, "on average".to_owned()),
            (worst.busy, format!("in the worst, frame {}", worst.number)),
        ] {
            let percent = 100.0 * busy as f64 / f64::from(length);
            writeln!(f, "{busy:12}  busy cycles {which} ({percent:.1}%)")?;
        }
        let handlers = handlers.at(frames.clock(), frames.model);
        if !handlers.is_empty() {
            writeln!(f, "\n== Raster handlers\n")?;
            writeln!(
                f,
                "     calls  missed frames  late calls  longest wait    lines"
            )?;
        }
        for (routine, handler) in handlers {
            let lines = match handler.lines {
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}-{last}"),
            };
            let name = calls.entry(routine).name(self.program);
            writeln!(
                f,
                "{:10} {:14} {:11} {:13} {lines:>8}  {}",
                handler.calls,
                handler.missed,
                handler.late,
                handler.longest_wait,
                name.trim_end_matches(" (interrupt)"),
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

    /// The cost of the code from each global label to the next. Copies count with their source.
    fn label_rows(&self) -> impl Iterator<Item = (Cost, String)> {
        let (program, source) = (self.program, self.program.source());
        let labels: BTreeMap<u16, &str> = program.global_labels().collect();
        let mut costs =
            BTreeMap::from([("(entering interrupts)".to_owned(), self.profile.interrupts)]);
        // The first and the latest address of a piece of code that has no source.
        let mut piece: Option<(u16, u16)> = None;
        for (Place { address, origin }, site) in self.profile.visited() {
            let name = match origin {
                Origin::Rom => Some("(ROM)".to_owned()),
                Origin::Line(line) => source.label_above(line).map(str::to_owned),
                _ if source.lines.is_empty() => labels
                    .range(..=address)
                    .next_back()
                    .map(|(_, &name)| name.to_owned()),
                _ => {
                    let near = piece.filter(|&(_, latest)| address - latest <= LONGEST_GAP);
                    let (first, _) =
                        *piece.insert((near.map_or(address, |(first, _)| first), address));
                    Some(format!("{}, without source", program.place(first)))
                }
            };
            *costs
                .entry(name.unwrap_or("(no label)".to_owned()))
                .or_default() += site.cost;
        }
        costs.into_iter().map(|(name, cost)| (cost, name))
    }

    fn crossing_rows(&self) -> impl Iterator<Item = (Cost, String)> {
        let sites = self.profile.visited();
        let crossing = sites
            .filter(|(place, site)| place.origin != Origin::Rom && site.cost.page_penalties > 0);
        crossing.map(|(Place { address, origin }, site)| {
            let line = origin
                .line()
                .map(|line| self.program.source().describe(line));
            let row = format!("{address:04x}  {}", line.unwrap_or_default());
            (site.cost, row.trim_end().to_owned())
        })
    }
}

impl fmt::Display for ProfileText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cycles = |cost: &Cost| cost.cycles;
        let penalties = |cost: &Cost| cost.page_penalties;
        let lines = self.listing.rows();
        self.write_totals(f)?;
        self.write_routines(f)?;
        self.write_frames(f)?;
        let (labels, crossings) = (self.label_rows(), self.crossing_rows());
        self.write_table(f, LABELS, (cycles, usize::MAX), labels)?;
        self.write_table(f, "Costliest lines", (cycles, TOP_ROWS), lines)?;
        self.write_table(f, "Page crossings", (penalties, TOP_ROWS), crossings)?;
        for file in self.listing.files.keys() {
            let text = self.texts.get(file).map(String::as_str);
            self.listing.write_file(f, file, text)?;
        }
        self.listing.write_sourceless(f)
    }
}
