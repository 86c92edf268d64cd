//! Finding, reading and rewriting the baseline, and judging a row against it.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use green64_life_build::{Baseline, Workload};
use rayon::prelude::*;

use super::Row;
use crate::files::{self, Kind, Outputs};
use crate::life::embedded;
use crate::life::figures::grouped;
use crate::life::sources::Sources;

const DEFAULT_PATH: &str = "tests/baseline.tsv";
const MAX_BYTES: usize = 1 << 20;

/// Where the baseline is.
pub(crate) struct File<'a> {
    path: &'a Path,
    /// No file was named and the default is absent, so the binary's own copy is read.
    built_in: bool,
}

impl<'a> File<'a> {
    pub(crate) fn new(named: Option<&'a Path>) -> Self {
        let path = named.unwrap_or(Path::new(DEFAULT_PATH));
        Self {
            path,
            built_in: named.is_none() && !path.exists(),
        }
    }

    pub(crate) fn read(&self) -> Result<Baseline> {
        let parsed = if self.built_in {
            embedded::BASELINE.parse()
        } else {
            files::read_text(self.path, MAX_BYTES)?.parse()
        };
        parsed.with_context(|| format!("{self} is not a baseline that this green64 can read"))
    }

    /// A file that is not there yet is an empty baseline. One that is not a baseline is refused,
    /// and so never overwritten.
    pub(crate) fn read_for_update(&self) -> Result<Baseline> {
        let has_text = self.path.metadata().is_ok_and(|file| file.len() > 0);
        if self.built_in || has_text {
            self.read()
        } else {
            Ok(Baseline::default())
        }
    }

    /// Writes the rows' cycles, and the `old` figures of the workloads that did not run.
    pub(crate) fn update(&self, old: &Baseline, all: &[Workload], rows: &[Row]) -> Result<()> {
        let mut new = Baseline::default();
        for workload in all {
            let row = rows.iter().find(|row| row.workload == *workload);
            if let Some(cycles) = row.map(|row| row.report.cpu.total).or(old.get(workload)) {
                new.set(workload, cycles);
            }
        }
        Outputs::default().write(self.path, Kind::Data, new.to_string().as_bytes())?;
        note!("wrote {}", self.path.display());
        Ok(())
    }
}

impl fmt::Display for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.built_in {
            true => f.write_str("the built-in baseline"),
            false => self.path.display().fmt(f),
        }
    }
}

/// Why the rows fail `--check`. A baseline may be older than some workloads, so a row that it
/// lacks gets only a note, as long as there is another to compare.
pub(crate) fn check(rows: &[Row], sources: &Sources) -> Vec<String> {
    let (known, new): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.baseline.is_some());
    let lacking = new.iter().map(|Row { workload, .. }| {
        format!("{workload}: not in the baseline; add it with --update-baseline")
    });
    if known.is_empty() {
        return lacking.collect();
    }
    for line in lacking {
        note!("note: {line}");
    }
    let fault = |row| {
        let lines = [Some(increase(row)?), Row::explain(row, sources)];
        Some(Vec::from_iter(lines.into_iter().flatten()).join("; "))
    };
    known
        .into_par_iter()
        .with_max_len(1)
        .filter_map(fault)
        .collect()
}

fn increase(row: &Row) -> Option<String> {
    let (workload, total, recorded) = (&row.workload, row.report.cpu.total, row.baseline?);
    (total > recorded).then(|| {
        let [total, more, recorded] = [total, total - recorded, recorded].map(grouped);
        format!("{workload}: {total} CPU cycles in all, {more} more than the baseline's {recorded}")
    })
}
