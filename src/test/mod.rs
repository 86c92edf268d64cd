//! `green64 test`: runs the routine tests in TOML specs.

mod find;
mod spec_files;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail};
use green64_runner::spec::{MAX_SPEC_BYTES, Outcome, Spec, Suite, junit};

use crate::asm::NotAssembled;
use crate::files::{self, Force, Kind, Outputs};
use crate::load;
use crate::load::image;
use crate::load::roms::RomArgs;
use crate::terminal::BAD;
use spec_files::{FileCache, SpecFiles};

const GOOD: Style = AnsiColor::Green.on_default();

/// Run tests of 6502 routines, written in TOML
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  green64 test
  green64 test maths.toml --filter multiply --junit results.xml

A spec:
  source = "maths.s"

  [[test]]
  name = "six times seven"
  set = { a = 6, x = 7 }
  call = "multiply"
  expect = { max_cycles = 150, memory = { product = { word = 42 } } }"#)]
pub(crate) struct Args {
    /// Specs, or folders to search for them [default: tests/, or else the current folder]
    #[arg(value_name = "SPEC")]
    specs: Vec<PathBuf>,

    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Run only the tests with this text in their names
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// Accept each screen that `expect.picture` sees, and write it as that picture
    #[arg(long)]
    update_pictures: bool,

    /// Print only the failures and the totals
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    roms: RomArgs,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    // `--junit *.toml` takes the first spec as the output. If no spec is left, report that mistake.
    let found = find::specs(&args.specs);
    if found.is_err() {
        Outputs::default().check(args.junit.as_deref().zip(Some(Kind::Junit)))?;
    }
    let mut inputs = found?;
    let cache = FileCache::new(args.update_pictures);
    let mut suites = Vec::new();
    // If standard output is a closed pipe, the JUnit file is still written.
    let mut printed = Ok(());
    for path in inputs.clone() {
        let name = path.display().to_string();
        let outcomes = run_spec(&args, &path, &cache, &mut inputs, &mut |outcome| {
            if printed.is_ok() {
                printed = print(&name, outcome, args.quiet);
            }
        });
        let outcomes = outcomes.map_err(|error| {
            let message = format!("{name}: {error:#}");
            note!("{BAD}error{BAD:#}: {message}");
            match error.downcast_ref() {
                Some(NotAssembled { diagnostics, .. }) => format!("{message}\n{diagnostics}"),
                None => message,
            }
        });
        suites.push(Suite { name, outcomes });
    }
    if let Some(path) = &args.junit {
        inputs.extend(args.roms.paths().chain(cache.paths()));
        Outputs::new(args.force, &inputs).write(path, Kind::Junit, junit(&suites).as_bytes())?;
    }
    printed?;
    summarise(&suites, args.filter.as_deref())
}

/// Runs one spec's tests, and adds the files that it reads to `inputs`.
fn run_spec(
    args: &Args,
    path: &Path,
    cache: &FileCache,
    inputs: &mut Vec<PathBuf>,
    on_outcome: &mut dyn FnMut(&Outcome),
) -> Result<Vec<Outcome>> {
    let mut spec = Spec::parse(&files::read_text(path, MAX_SPEC_BYTES)?)?;
    if let Some(filter) = args.filter.as_deref().map(str::to_lowercase) {
        spec.tests
            .retain(|test| test.name.to_lowercase().contains(&filter));
    }
    if spec.tests.is_empty() {
        return Ok(Vec::new());
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = |name: &String| folder.join(name);
    let source = shortened(beside(&spec.source));
    let (file, _) = image::split_name(&source);
    file.metadata()
        .with_context(|| format!("cannot read {}", source.display()))?;
    let labels = spec.labels.as_ref().map(beside);
    let folders: Vec<PathBuf> = spec.include.iter().map(beside).collect();
    inputs.push(source.clone());
    let options = load::Options {
        assembler: spec.options,
        project_folders: project_folders(folder, &spec.source).collect(),
    };
    let loaded = load::file(&source, labels.as_deref(), &folders, &options)?;
    inputs.extend(loaded.inputs);

    let mut machine = args.roms.switch_on(spec.model)?;
    machine.set_cia(spec.cia);
    if let Some(path) = spec.disk.as_ref().map(beside) {
        machine.insert_disk(image::read(&path)?.disk);
        inputs.push(path);
    } else if let Some((_, image)) = &loaded.image {
        machine.insert_disk(image.disk.clone());
    }
    let mut outcomes = Vec::new();
    for test in &spec.tests {
        let outcome = test.run(&loaded.program, &machine, &SpecFiles { folder, cache });
        cache.end_test(outcome.failure.is_none())?;
        on_outcome(&outcome);
        outcomes.push(outcome);
    }
    Ok(outcomes)
}

/// The spec's folder and those above it, as far as the one that holds its source or `tests/`.
/// They take the place of the working folder, so that a spec means the same from anywhere.
fn project_folders(folder: &Path, source: &str) -> impl Iterator<Item = PathBuf> {
    let real = Path::new(".")
        .join(folder)
        .canonicalize()
        .unwrap_or_default();
    let tests = real.ancestors().position(|above| above.ends_with("tests"));
    let to_source = source.split('/').take_while(|part| *part == "..").count();
    let above = std::iter::successors(Some(folder.to_owned()), |below| Some(below.join("..")));
    above.take(1 + to_source.max(tests.map_or(0, |depth| depth + 1)))
}

/// Turns `tests/../src/main.s` into `src/main.s`, for the sake of messages.
fn shortened(path: PathBuf) -> PathBuf {
    let from_here = || {
        let folder = path.parent()?.canonicalize().ok()?;
        let inside = folder
            .strip_prefix(Path::new(".").canonicalize().ok()?)
            .ok()?;
        Some(inside.join(path.file_name()?))
    };
    from_here().unwrap_or(path)
}

fn print(spec: &str, outcome: &Outcome, quiet: bool) -> std::io::Result<()> {
    let name = outcome.name.replace(char::is_control, " ");
    let Some(failure) = &outcome.failure else {
        let cost = outcome.cost();
        return if quiet {
            Ok(())
        } else {
            out!("{GOOD}ok{GOOD:#}    {spec}: {name} ({cost})")
        };
    };
    out!("{BAD}FAIL{BAD:#}  {spec}: {name}")?;
    for fault in &failure.faults {
        let message = fault.message.replace('\n', "\n    ");
        out!("  {spec}:{}: {message}", fault.line)?;
    }
    for line in failure.context.lines() {
        out!("  {line}")?;
    }
    out!("")
}

fn summarise(suites: &[Suite], filter: Option<&str>) -> Result<ExitCode> {
    let outcomes = suites.iter().flat_map(|suite| &suite.outcomes).flatten();
    let (passed, failed): (Vec<_>, Vec<_>) =
        outcomes.partition(|outcome| outcome.failure.is_none());
    let (passed, failed) = (passed.len(), failed.len());
    let broken = suites
        .iter()
        .filter(|suite| suite.outcomes.is_err())
        .count();
    if let Some(filter) = filter.filter(|_| passed + failed + broken == 0) {
        bail!("no test has `{filter}` in its name");
    }
    match broken {
        0 => out!("{passed} passed, {failed} failed")?,
        _ => out!(
            "{passed} passed, {failed} failed; {broken} of {} specs could not be run",
            suites.len()
        )?,
    }
    Ok(if failed + broken == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
