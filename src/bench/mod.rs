//! `green64 bench`: measures the workloads, and compares them with a baseline.

mod baseline;
mod report;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use green64_asm::Style;
use green64_life_build::{Build, Config, Engine, Report, Workload, verify};
use green64_life_model::Pattern;
use rayon::prelude::*;

use crate::life::embedded;
use crate::life::options::{LifeOptions, engine_parser};
use crate::life::slowdown;
use crate::life::sources::Sources;

/// Measure the engines on the workloads, bare and full, verifying every run
///
/// Cycles are emulated, so they are exact and the same on every host.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 bench --check
  green64 bench --engine fast --bare --workload soup --src my-life")]
pub(crate) struct Args {
    /// Run only this engine's workloads
    #[arg(long, value_parser = engine_parser(), ignore_case = true)]
    engine: Option<Engine>,

    /// Run only the workloads whose name contains this
    #[arg(long, value_name = "NAME")]
    workload: Option<String>,

    /// Run only the bare builds
    #[arg(long, conflicts_with = "full")]
    bare: bool,

    /// Run only the full builds
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    sources: Sources,

    /// Fail if a workload takes more cycles than in the baseline
    #[arg(long)]
    check: bool,

    /// Write the cycles of the workloads that ran to the baseline
    #[arg(long, conflicts_with = "check")]
    update_baseline: bool,

    /// The baseline [default: tests/baseline.tsv if there is one, or else the built-in copy]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// A workload that ran and matched the model.
struct Row {
    workload: Workload,
    config: Config,
    build: Build,
    report: Report,
    /// Its total CPU cycles in the baseline.
    baseline: Option<u64>,
}

impl Row {
    /// Where its cycles went.
    fn explain(&self, sources: &Sources) -> Option<String> {
        let Workload { from, to, .. } = self.workload;
        slowdown::explain(
            &self.build,
            &self.config,
            &self.workload.plan(),
            from..to,
            sources,
        )
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let table = String::from_utf8_lossy(workload_file("budgets.tsv")?);
    let all = Workload::parse_all(&table).context("workloads/budgets.tsv")?;
    let chosen = args.choose(&all)?;
    args.sources
        .check_computed(&LifeOptions::default().choose()?.0)?;
    let file = baseline::File::new(args.baseline.as_deref());
    let compare = args.check || args.baseline.is_some() && !args.update_baseline;
    let baseline = match args.update_baseline {
        true => Some(file.read_for_update()?),
        false => compare.then(|| file.read()).transpose()?,
    };

    let (mut rows, mut faults) = (Vec::new(), Vec::new());
    let results = chosen.par_iter().with_max_len(1);
    let results: Vec<_> = results
        .map(|workload| measure(workload, &args.sources))
        .collect();
    for (workload, result) in chosen.iter().zip(results) {
        match result {
            Ok(mut row) => {
                row.baseline = baseline.as_ref().and_then(|found| found.get(workload));
                rows.push(row);
            }
            Err(error) => faults.push(format!("{workload}: {error:#}")),
        }
    }
    if args.check {
        faults.extend(baseline::check(&rows, &args.sources));
    }
    if let Some(baseline) = baseline
        .as_ref()
        .filter(|_| args.update_baseline && faults.is_empty())
    {
        file.update(baseline, &all, &rows)?;
    }

    if args.json {
        out!("{:#}", report::as_json(&rows, &faults))?;
    } else if !rows.is_empty() {
        report::print(&rows, baseline.is_some())?;
    }
    if !faults.is_empty() {
        bail!(
            "{} of {} workloads failed\n{}",
            faults.len(),
            chosen.len(),
            faults.join("\n")
        );
    }
    if args.check {
        note!("no workload takes more cycles than in {file}");
    }
    Ok(())
}

impl Args {
    fn choose<'a>(&self, all: &'a [Workload]) -> Result<Vec<&'a Workload>> {
        let name = self.workload.as_deref().unwrap_or("").to_lowercase();
        let name = name.trim_end_matches(".rle");
        let possible = all.iter().filter(|workload| {
            let left_out = if workload.bare { self.full } else { self.bare };
            !left_out && self.engine.is_none_or(|engine| engine == workload.engine)
        });
        let (chosen, others): (Vec<_>, Vec<_>) =
            possible.partition(|workload| workload.pattern.contains(name));
        if chosen.is_empty() {
            let mut names: Vec<&str> = others.iter().map(|other| &*other.pattern).collect();
            names.sort_unstable();
            names.dedup();
            bail!(
                "no workload's name contains `{name}`; choose from {}",
                names.join(", ")
            );
        }
        Ok(chosen)
    }
}

fn workload_file(name: &str) -> Result<&'static [u8]> {
    let file = embedded::WORKLOADS.get_file(name);
    Ok(file
        .with_context(|| format!("workloads/{name} is missing"))?
        .contents())
}

fn measure(workload: &Workload, sources: &Sources) -> Result<Row> {
    let pattern = Pattern::parse(workload_file(&format!("{}.rle", workload.pattern))?)?;
    let config = workload.config(&pattern)?;
    let assembly = sources.assemble(&config);
    let program = Build::new(&assembly.map_err(|errors| anyhow!(errors.render(Style::OneLine)))?)?;
    Ok(Row {
        workload: workload.clone(),
        report: verify(&program, &config, &workload.plan()).passed()?,
        config,
        build: program,
        baseline: None,
    })
}
