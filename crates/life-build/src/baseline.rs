//! The cycles that each workload took when they were last recorded.
//!
//! A baseline holds totals, not means, so that one cycle more in a whole run is an increase.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;

use crate::{TableError, Workload};

const VERSION: &str = "# green64 baseline, version 1";
const COLUMNS: &str = "engine\tworkload\tfrom\tto\tbuild\ttotal_cpu_cycles";

/// Total CPU cycles for each workload. It parses from, and displays as, a tab-separated file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// The columns that name a workload, and its cycles.
    rows: IndexMap<String, u64>,
}

fn key(workload: &Workload) -> String {
    let Workload {
        engine,
        pattern,
        from,
        to,
        ..
    } = workload;
    format!("{engine}\t{pattern}\t{from}\t{to}\t{}", workload.build())
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

impl Baseline {
    /// The cycles recorded for a workload.
    pub fn get(&self, workload: &Workload) -> Option<u64> {
        self.rows.get(&key(workload)).copied()
    }

    /// Records a workload's cycles, in place of any earlier figure.
    pub fn set(&mut self, workload: &Workload, cycles: u64) {
        self.rows.insert(key(workload), cycles);
    }
}

impl FromStr for Baseline {
    type Err = TableError;

    fn from_str(text: &str) -> Result<Self, TableError> {
        let fault = |line, expected: &str| TableError {
            line,
            expected: expected.to_owned(),
        };
        let text = text.to_lowercase();
        let mut lines = text.lines().map(words);
        for (line, heading) in [(1, words(VERSION)), (2, words(COLUMNS))] {
            if lines.next().as_ref() != Some(&heading) {
                return Err(fault(line, &format!("`{}`", heading.join(" "))));
            }
        }
        let mut rows = IndexMap::new();
        for (line, cells) in (3..).zip(lines).filter(|(_, cells)| !cells.is_empty()) {
            let [key @ .., cycles] =
                <[&str; 6]>::try_from(cells).map_err(|_| fault(line, "six columns"))?;
            let key = key.join("\t");
            if rows.contains_key(&key) {
                return Err(fault(
                    line,
                    "one row for each workload, but this is a second",
                ));
            }
            let cycles = cycles
                .parse()
                .map_err(|_| fault(line, "a whole number of cycles"))?;
            rows.insert(key, cycles);
        }
        Ok(Self { rows })
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{VERSION}\n{COLUMNS}")?;
        self.rows
            .iter()
            .try_for_each(|(key, cycles)| writeln!(f, "{key}\t{cycles}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROW: &str = "fast\tgun\t0\t120\tbare\t600000";

    #[test]
    fn a_baseline_reads_back_whatever_its_line_ends_spacing_and_case() {
        let text = format!("{VERSION}\n{COLUMNS}\n{ROW}\n");
        let windows = format!("{text}\n").replace('\n', "\r\n");
        let retyped = text.replace('\t', "  ").to_uppercase();
        for variant in [windows, retyped] {
            assert_eq!(Baseline::from_str(&variant).unwrap().to_string(), text);
        }
    }

    #[test]
    fn faults_are_refused_with_their_line() {
        let line = |text: String| Baseline::from_str(&text).unwrap_err().line;
        assert_eq!(line(String::new()), 1);
        assert_eq!(line(format!("{VERSION}0\n{COLUMNS}\n")), 1);
        assert_eq!(line(format!("{VERSION}\n{COLUMNS}\n{ROW}.5")), 3);
        assert_eq!(line(format!("{VERSION}\n{COLUMNS}\nfast\t12")), 3);
        assert_eq!(line(format!("{VERSION}\n{COLUMNS}\n{ROW}\n{ROW}")), 4);
    }
}
