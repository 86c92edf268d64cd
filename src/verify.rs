//! `green64 verify`: runs the C64 program and compares every generation with the model.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use green64_c64::{CiaModel, Model};
use green64_life_build::{Build, Config, Cycles, Fault, Plan, Report, Speed, verify_watching};
use serde_json::json;

use crate::files::{self, Force, Kind, Outputs};
use crate::life::figures::{grouped, rate, rounded};
use crate::life::options::LifeOptions;
use crate::life::slowdown;
use crate::load;
use crate::progress::Progress;
use crate::terminal;

/// Run the C64 program, and compare every generation on its screen with the model
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 verify --pattern acorn -g 500 --save acorn-500.rle
  green64 verify --bare --from 180 -g 300 --max-cycles 12000 --json
  green64 verify --prg out/life.prg")]
pub(crate) struct Args {
    /// Check this file, with its .vs labels beside it, in place of a new build
    #[arg(long, value_name = "FILE.prg", conflicts_with = "src")]
    prg: Option<PathBuf>,

    /// The last generation to check
    #[arg(short, long, value_name = "N", default_value_t = 120)]
    generations: u32,

    /// Measure from this generation
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u32,

    /// Fail if a measured generation takes more CPU cycles
    #[arg(long, value_name = "N")]
    max_cycles: Option<u64>,

    /// Write the last field that the C64 showed, or the plane's whole pattern. A failed run replaces no file
    #[arg(long, value_name = "FILE.rle")]
    save: Option<PathBuf>,

    /// Run on an NTSC machine, not a PAL one
    #[arg(long)]
    ntsc: bool,

    /// The CIAs: 6526, or the 8521 of later C64s
    #[arg(long, value_name = "CHIP", default_value = "6526")]
    cia: CiaModel,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    life: LifeOptions,
}

/// A verification that ran, whether or not it passed.
struct Verified {
    config: Config,
    plan: Plan,
    prg_bytes: usize,
    /// Nothing on the screen tells one engine from another, so that of a strange PRG is unknown.
    knows_engine: bool,
    report: Report,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let Args {
        from, generations, ..
    } = *args;
    if from > 0 && from >= generations {
        let message =
            format!("--from {from} leaves nothing to measure: --generations is {generations}");
        if args.json {
            terminal::print_json_error(&message);
        }
        crate::terminal::wrong_usage("verify", message);
    }
    let verified = verify(args).inspect_err(|error| {
        if args.json {
            terminal::print_json_error(&format!("{error:#}"));
        }
    })?;
    if args.json {
        out!("{:#}", as_json(&verified))?;
    }
    match verified.report.failure {
        Some(failure) => Err(failure.into()),
        None if args.json => Ok(()),
        None => Ok(print(&verified)?),
    }
}

fn verify(args: &Args) -> Result<Verified> {
    let plan = Plan {
        from: args.from,
        max_cycles: args.max_cycles,
        model: if args.ntsc { Model::Ntsc } else { Model::Pal },
        cia: args.cia,
        ..Plan::new(args.generations)
    };

    // `--save` may replace the pattern, to go on from it, but not the program or its labels.
    let inputs = args
        .prg
        .iter()
        .flat_map(|prg| [prg.clone(), files::labels_beside(prg)]);
    let outputs = Outputs::new(args.force, inputs);
    outputs.check(args.save.as_deref().zip(Some(Kind::Pattern)))?;
    let (config, _) = args.life.choose()?;
    let (build, knows_engine) = match &args.prg {
        Some(path) => from_file(path, &config, &args.life)?,
        None => (Build::new(&args.life.assemble(&config)?)?, true),
    };
    let mut progress = Progress::new();
    let mut report = verify_watching(&build, &config, &plan, |generation| {
        progress.update(|| format!("generation {generation} of {}", plan.generations));
    });
    progress.clear();
    if let Some(failure) = &mut report.failure
        && let Fault::TooSlow { .. } = failure.fault
    {
        let slow = failure.generation - 1..failure.generation;
        let cause = slowdown::explain(&build, &config, &plan, slow, &args.life.sources);
        failure.context = cause.unwrap_or_default();
    }

    if let Some(path) = &args.save
        && let Some(rle) = as_rle(&report, &config)
        && (report.failure.is_none() || !files::resolve(path)?.exists())
    {
        outputs.write(path, Kind::Pattern, rle.as_bytes())?;
    }
    Ok(Verified {
        config,
        plan,
        prg_bytes: build.prg().to_bytes().len(),
        knows_engine,
        report,
    })
}

/// The program in a file, and whether it is the very one that these options build.
fn from_file(path: &Path, config: &Config, life: &LifeOptions) -> Result<(Build, bool)> {
    let program = load::file(path, None, &[], &Default::default())?.program;
    ensure!(
        program.address_of("gen_done").is_some(),
        "{} has no label `gen_done`; --prg needs the labels that `green64 build` writes to {}",
        path.display(),
        files::labels_beside(path).display()
    );
    // The same bytes have the same source lines, for the report of a failure.
    let own = life
        .sources
        .assemble(config)
        .ok()
        .and_then(|own| Build::new(&own).ok());
    let own = own.filter(|own| own.prg() == program.prg());
    Ok(own.map_or((program.into(), false), |own| (own, true)))
}

/// The last field that the C64 showed or, on the plane, the whole pattern with no grid.
fn as_rle(report: &Report, config: &Config) -> Option<String> {
    let Some(universe) = &report.universe else {
        return Some(report.field.as_ref()?.to_rle(config.rule, config.edges()));
    };
    let rle = universe.cells.cropped().to_rle(config.rule, None);
    Some(match universe.escaped_gliders {
        0 => rle,
        1 => format!("#C 1 glider had left\n{rle}"),
        gliders => format!("#C {gliders} gliders had left\n{rle}"),
    })
}

fn escaped_gliders(report: &Report) -> u32 {
    let universe = report.universe.as_ref();
    universe.map_or(0, |universe| universe.escaped_gliders)
}

fn as_json(verified: &Verified) -> serde_json::Value {
    let Verified {
        config,
        plan,
        report,
        ..
    } = verified;
    let cycles =
        |cycles: &Cycles| json!({"mean": cycles.mean(), "max": cycles.max, "total": cycles.total});
    json!({
        "ok": report.failure.is_none(),
        "error": report.failure.as_ref().map(ToString::to_string),
        "engine": verified.knows_engine.then(|| config.engine.name()),
        "size": config.field.size().to_string(),
        "rule": config.rule.to_string(),
        "edges": config.edges().map_or("none".to_owned(), |edges| edges.to_string()),
        "bare": config.bare,
        "from": plan.from,
        "generations": report.generations,
        "population": report.population(),
        "escaped_gliders": escaped_gliders(report),
        "prg_bytes": verified.prg_bytes,
        "startup_cycles": report.startup_cycles,
        "cpu_cycles": cycles(&report.cpu),
        "elapsed_cycles": cycles(&report.elapsed),
        "generations_per_second": report.generations_a_second(plan.model),
        "checked": {
            "counts": report.checked.counts,
            "status_rows": report.checked.status_rows,
            "pace": report.checked.pace,
        },
    })
}

/// The options that the run bore out.
fn proven(verified: &Verified) -> String {
    let mut config = verified.config.clone();
    if verified.report.checked.pace.is_none() {
        config.speed = Speed::MAX;
    }
    if verified.knows_engine {
        config.to_string()
    } else {
        config.visible()
    }
}

fn print_checks(Verified { config, report, .. }: &Verified) -> io::Result<()> {
    let checked = report.checked;
    let times = |count: u32, otherwise: &str| match count {
        0 => format!("not checked: {otherwise}"),
        1 => "right, once".to_owned(),
        _ => format!("right, {} times", grouped(count.into())),
    };
    if config.bare {
        return Ok(());
    }
    out!(
        "counts          {}",
        times(checked.counts, "none was published")
    )?;
    out!(
        "status row      {}",
        times(checked.status_rows, "it showed no figures")
    )?;
    match checked.pace {
        Some(pace) => out!("pace            {} generations a second", rate(pace)),
        None if config.speed == Speed::MAX => Ok(()),
        None => out!("pace            not checked: the run is too short"),
    }
}

fn print(verified: &Verified) -> io::Result<()> {
    let Verified {
        config,
        plan,
        report,
        ..
    } = verified;
    let last = grouped(report.generations.into());
    out!(
        "ok: generations 0 to {last} match the model ({})",
        proven(verified)
    )?;
    print_checks(verified)?;
    out!(
        "population      {}",
        grouped(report.population().unwrap_or(0) as u64)
    )?;
    if let gliders @ 1.. = escaped_gliders(report) {
        out!(
            "escaped gliders {}, counted in the population",
            grouped(gliders.into())
        )?;
    }
    out!(
        "program         {} bytes",
        grouped(verified.prg_bytes as u64)
    )?;
    out!("start-up        {} cycles", grouped(report.startup_cycles))?;
    if report.cpu.generations == 0 {
        return Ok(());
    }
    let cycles = |cycles: &Cycles| {
        format!(
            "mean {}, max {}",
            rounded(cycles.mean()),
            grouped(cycles.max)
        )
    };
    let a_cell = rate(report.cpu.mean() / config.field.size().area() as f64);
    let a_cell = config.edges().map(|_| format!(" ({a_cell} a cell)"));
    let a_second = rate(report.generations_a_second(plan.model));
    let machine = if plan.model == Model::Pal {
        "PAL"
    } else {
        "NTSC"
    };
    out!(
        "measured        generations {} to {last}",
        grouped(plan.from.into())
    )?;
    out!(
        "CPU cycles      {}{}",
        cycles(&report.cpu),
        a_cell.unwrap_or_default()
    )?;
    out!(
        "elapsed cycles  {} ({a_second} generations a second on {machine})",
        cycles(&report.elapsed)
    )
}
