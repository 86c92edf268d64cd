//! The benchmark's results as a table and as JSON.

use std::io;

use green64_c64::Model;
use serde_json::{Value, json};

use super::Row;
use crate::life::figures::{grouped, print_table, rate, rounded};

impl Row {
    fn cycles_a_cell(&self) -> f64 {
        self.report.cpu.mean() / self.config.field.size().area() as f64
    }

    fn within_budget(&self) -> bool {
        self.report.cpu.mean() <= self.workload.budget as f64
    }

    /// How many times as many cycles a peer takes.
    fn ratio(&self, peer_cycles: u64) -> f64 {
        peer_cycles as f64 / self.report.cpu.mean()
    }

    fn change(&self) -> String {
        let total = self.report.cpu.total;
        match self.baseline {
            None => "new".to_owned(),
            Some(recorded) if recorded == total => "same".to_owned(),
            Some(recorded) => format!("{:+.2}%", (total as f64 / recorded as f64 - 1.0) * 100.0),
        }
    }

    fn cells(&self, compared: bool) -> Vec<String> {
        let workload = &self.workload;
        let against = |name| match workload.peer {
            Some(peer) if peer.name == name => format!("{}x", rate(self.ratio(peer.cycles))),
            _ => "-".to_owned(),
        };
        let mut cells = vec![
            workload.engine.to_string(),
            workload.pattern.clone(),
            format!("{}-{}", workload.from, workload.to),
            workload.build().to_owned(),
            rounded(self.report.cpu.mean()),
            rate(self.cycles_a_cell()),
            rate(self.report.generations_a_second(Model::Pal)),
            grouped(workload.budget),
            against("Xlife-8"),
            against("List42"),
        ];
        cells.extend(compared.then(|| self.change()));
        cells.extend((!self.within_budget()).then(|| "OVER BUDGET".to_owned()));
        cells
    }
}

/// Prints the table, with a column for the change from the baseline if one was `compared`.
pub(crate) fn print(rows: &[Row], compared: bool) -> io::Result<()> {
    let mut heading = vec![
        "engine", "workload", "gens", "build", "cycles", "a cell", "gen/s", "budget", "Xlife-8",
        "List42",
    ];
    heading.extend(compared.then_some("baseline"));
    let mut table = vec![heading.iter().map(ToString::to_string).collect()];
    table.extend(rows.iter().map(|row| row.cells(compared)));
    print_table(&table, 4..heading.len())?;
    out!("\ncycles: mean CPU cycles a generation, drawing included. gen/s: on PAL.")?;
    out!("Xlife-8, List42: their cycles divided by ours. List42 does not draw.")
}

pub(crate) fn as_json(rows: &[Row], faults: &[String]) -> Value {
    let rows = rows.iter().map(|row| {
        let (workload, cpu) = (&row.workload, &row.report.cpu);
        let peer = workload.peer.map(
            |peer| json!({"name": peer.name, "cycles": peer.cycles, "ratio": row.ratio(peer.cycles)}),
        );
        json!({
            "engine": workload.engine.name(),
            "workload": workload.pattern,
            "from": workload.from,
            "to": workload.to,
            "build": workload.build(),
            "cpu_cycles": {"mean": cpu.mean(), "max": cpu.max, "total": cpu.total},
            "cycles_per_cell": row.cycles_a_cell(),
            "generations_per_second": row.report.generations_a_second(Model::Pal),
            "budget": workload.budget,
            "within_budget": row.within_budget(),
            "peer": peer,
            "baseline_total": row.baseline,
        })
    });
    json!({"ok": faults.is_empty(), "errors": faults, "rows": rows.collect::<Vec<_>>()})
}
