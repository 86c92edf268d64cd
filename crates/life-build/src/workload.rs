//! The benchmark's workloads: what to run, its budget, and what other programs take for it.

use std::fmt;
use std::str::FromStr;

use green64_life_model::Pattern;

use crate::{Config, Engine, Plan, Request, RequestError};

const COLUMNS: &str = "engine\tpattern\tfrom\tto\tbudget\tfull_budget\txlife8\tlist42";

/// A fault in a table of workloads or in a baseline.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}")]
pub struct TableError {
    /// The line, counted from 1.
    pub line: usize,
    pub expected: String,
}

/// Another 6502 Life, measured on the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub name: &'static str,
    /// Its mean CPU cycles a generation.
    pub cycles: u64,
}

/// One measurement: an engine, bare or in the full program, on a span of a pattern's life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workload {
    pub engine: Engine,
    /// The name of the pattern's file, without `.rle`.
    pub pattern: String,
    /// The generation at which measuring starts.
    pub from: u32,
    /// The generation at which it ends.
    pub to: u32,
    pub bare: bool,
    /// The most that the mean CPU cycles a generation may be.
    pub budget: u64,
    /// The peer that does comparable work: List42, which only computes, for a bare build, and
    /// Xlife-8, which also draws, counts and reads keys, for a full one.
    pub peer: Option<Peer>,
}

impl Workload {
    /// Reads `budgets.tsv`. Each of its rows gives a bare workload and then a full one.
    pub fn parse_all(table: &str) -> Result<Vec<Self>, TableError> {
        let mut workloads = Vec::new();
        for (line, text) in (1..).zip(table.lines()) {
            let fault = || TableError {
                line,
                expected: format!("the columns {}", COLUMNS.replace('\t', ", ")),
            };
            match line {
                1 if text == COLUMNS => {}
                1 => return Err(fault()),
                _ => workloads.extend(Self::parse_row(text).ok_or_else(fault)?),
            }
        }
        Ok(workloads)
    }

    fn parse_row(row: &str) -> Option<[Self; 2]> {
        let cells: Vec<&str> = row.split('\t').collect();
        let [engine, file, from, to, bare, full, xlife8, list42] = cells[..] else {
            return None;
        };
        let cycles = |text| u32::from_str(text).ok().map(u64::from);
        let peer = |name, cycles| match cycles {
            "-" => Some(None),
            _ => u64::from_str(cycles)
                .ok()
                .map(|cycles| Some(Peer { name, cycles })),
        };
        let workload = Self {
            engine: Engine::from_name(engine)?,
            pattern: file.strip_suffix(".rle")?.to_owned(),
            from: from.parse().ok()?,
            to: to.parse().ok()?,
            bare: true,
            budget: cycles(bare)?,
            peer: peer("List42", list42)?,
        };
        let in_full = Self {
            bare: false,
            budget: cycles(full)?,
            peer: peer("Xlife-8", xlife8)?,
            ..workload.clone()
        };
        (workload.from < workload.to).then_some([workload, in_full])
    }

    /// The build to measure, given the contents of the pattern's file.
    pub fn config(&self, pattern: &Pattern) -> Result<Config, RequestError> {
        let request = Request {
            engine: Some(self.engine),
            ..Request::default()
        };
        Ok(Config {
            bare: self.bare,
            ..request.resolve(pattern)?
        })
    }

    /// The generations to run and to measure.
    pub fn plan(&self) -> Plan {
        Plan {
            from: self.from,
            ..Plan::new(self.to)
        }
    }

    /// `bare` or `full`.
    pub fn build(&self) -> &'static str {
        if self.bare { "bare" } else { "full" }
    }
}

/// Reads as `fast gun-80x48 0-120 bare`.
impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (engine, pattern, build) = (self.engine, &self.pattern, self.build());
        write!(f, "{engine} {pattern} {}-{} {build}", self.from, self.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_gives_a_bare_and_a_full_workload_each_with_its_peer() {
        let table = format!("{COLUMNS}\nfast\tgun.rle\t0\t120\t8000\t9000\t33100\t-\n");
        let [bare, full] = &Workload::parse_all(&table).unwrap()[..] else {
            panic!("expected two workloads");
        };
        assert_eq!(bare.to_string(), "fast gun 0-120 bare");
        assert_eq!((bare.budget, bare.peer), (8_000, None));
        let peer = full.peer.unwrap();
        assert_eq!(
            (full.budget, peer.name, peer.cycles),
            (9_000, "Xlife-8", 33_100)
        );
    }

    #[test]
    fn a_bad_row_is_refused_with_its_line() {
        for row in [
            "fast\tgun.rle\t9\t9\t1\t1\t-\t-",
            "slow\tgun.rle\t0\t9\t1\t1\t-\t-",
            "fast\tgun.rle\t0\t9\t1\t-\t-",
            "fast",
        ] {
            let error = Workload::parse_all(&format!("{COLUMNS}\n{row}")).unwrap_err();
            assert_eq!(error.line, 2);
        }
    }
}
