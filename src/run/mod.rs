//! `green64 run`: runs a program on the headless C64, and records what was asked for.

mod drive;
mod folder;
mod recorder;
mod records;
mod schedule;
mod wanted;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use green64_asm::{Define, Options};
use green64_c64::{CiaModel, Doubt, Machine, Model, Stop};
use green64_runner::{Program, Script, Session, describe_registers};

use crate::files::{self, Force, Outputs};
use crate::life::options::LifeOptions;
use crate::load::{self, Loaded, roms::RomArgs};
use crate::terminal::BAD;
use crate::terminal::wrong_usage;
use drive::Drive;

use recorder::Recorder;
use schedule::Schedule;

const MAX_SCRIPT_BYTES: usize = 1 << 20;

/// Run a PRG, a D64, a cartridge, a source file or the Life program on a headless, cycle-exact C64
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 run demo.s --until done --profile demo.txt
  green64 run demo.s --until done --compare demo.txt --beam worst.png
  green64 run demo.s --until 'plot if x==3' --print 'row..row+39'
  green64 run game.prg --keys 'wait:50 space joy.right:100' --cycles 5M --gif game.gif
  green64 run --pattern acorn --from 100 --generations 200 --profile -")]
pub(crate) struct Args {
    /// A PRG, a P00, a D64 (or D64:NAME), a CRT or a source file, or - for standard input [default: the Life program]
    file: Option<PathBuf>,

    /// Define a constant for the source; its value is 1 unless one is given
    #[arg(
        short = 'D',
        long = "define",
        value_name = "NAME[=VALUE]",
        requires = "file"
    )]
    defines: Vec<Define>,

    /// Also look in this folder for .include and .binary files
    #[arg(short = 'I', long = "include", value_name = "DIR", requires = "file")]
    folders: Vec<PathBuf>,

    /// Assemble the source as `green64 asm --lenient` does
    #[arg(long, requires = "file")]
    lenient: bool,

    /// Read a PRG's labels from this VICE, ACME, 64tass or KickAssembler file [default: FILE with
    /// the extension .vs]
    #[arg(long, value_name = "FILE", requires = "file")]
    labels: Option<PathBuf>,

    /// Start here [default: where the SYS line says, or else the load address]
    #[arg(long, value_name = "LABEL|$ADDR")]
    start: Option<String>,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    stops: schedule::Args,

    #[command(flatten)]
    records: Box<wanted::Args>,

    #[command(flatten)]
    machine: Box<MachineArgs>,

    #[command(flatten)]
    life: Box<LifeOptions>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The machine")]
struct MachineArgs {
    /// Emulate an NTSC machine instead of a PAL one
    #[arg(long)]
    ntsc: bool,

    /// The CIAs: 6526, or the 8521 of later C64s
    #[arg(long, value_name = "CHIP", default_value = "6526")]
    cia: CiaModel,

    /// Press keys and move joysticks: a script such as 'wait:50 space "text" joy.up:20', or a
    /// file that holds one
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    keys: Option<String>,

    #[command(flatten)]
    drive: drive::Args,

    #[command(flatten)]
    roms: RomArgs,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    if args.file.is_some() && args.life.any_given() {
        wrong_usage("run", "give either a file or the Life options, not both");
    }
    let script = read_script(args.machine.keys.as_deref().unwrap_or(""))?;
    let loaded = load(&args)?;
    let program = &loaded.program;
    let drive = Drive::new(&args.machine.drive, loaded.image.as_ref())?;
    let mut machine = start(&args, &loaded, &drive)?;
    let mut schedule = Schedule::new(&args, program, script, &machine)?;
    let mut inputs = loaded.inputs.clone();
    inputs.extend(args.machine.roms.paths());
    inputs.extend(args.machine.keys.as_ref().map(PathBuf::from));
    inputs.extend(args.records.compare.clone());
    let old_profile = args.records.read_old_profile()?;
    args.records.check_prints(program)?;
    let disk_outputs = drive.outputs(args.force, &inputs)?;
    inputs.extend(drive.image_path().map(PathBuf::from));
    let mut outputs = Outputs::new(args.force, &inputs);
    args.records.check_names(&outputs)?;
    let mut recorder = Recorder::new(&args.records, program, schedule.limit(), &mut outputs)?;

    machine.set_recording_screens(!args.records.watch.is_empty());
    let mut session = Session::new(machine);
    let stop = schedule.run(&mut session, &mut recorder);
    recorder.end_lines();
    let stop = stop?;
    let failed = report(&session, stop, &schedule, program);

    // A failed run's records are written too, since they show what went wrong. The disk comes
    // first, so that what the program saved does not depend on them.
    let saved = drive.save(session.machine(), failed, disk_outputs);
    records::write(
        &args.records,
        &session,
        stop,
        recorder,
        &loaded,
        old_profile,
        outputs,
    )?;
    saved.map(|()| match stop {
        Stop::Exit(status @ 1..) => ExitCode::from(status),
        _ => ExitCode::from(u8::from(failed)),
    })
}

fn load(args: &Args) -> Result<Loaded> {
    let Some(file) = &args.file else {
        return load::life(&args.life);
    };
    let assembler = Options {
        defines: args.defines.clone(),
        lenient: args.lenient,
        ..Options::default()
    };
    let options = load::Options {
        assembler,
        ..Default::default()
    };
    load::file(file, args.labels.as_deref(), &args.folders, &options)
}

/// Tries the text as a script before as a path, so that a file called `space` cannot change a run.
fn read_script(text: &str) -> Result<Script> {
    match text.parse() {
        Err(_) if Path::new(text).is_file() => {
            let content = files::read_text(Path::new(text), MAX_SCRIPT_BYTES)?;
            content
                .parse()
                .with_context(|| format!("cannot play {text}"))
        }
        Err(error) if Path::new(text).extension().is_some() && !text.contains(' ') => {
            Err(error).with_context(|| format!("--keys {text} is neither a file nor a script"))
        }
        script => Ok(script?),
    }
}

fn start(args: &Args, loaded: &Loaded, drive: &Drive) -> Result<Machine> {
    let MachineArgs {
        ntsc, cia, roms, ..
    } = &*args.machine;
    let mut machine = roms.switch_on(if *ntsc { Model::Ntsc } else { Model::Pal })?;
    machine.set_cia(*cia);
    drive.connect(&mut machine);
    let program = &loaded.program;
    let address = args.start.as_deref().map(|text| program.address(text));
    program
        .start(&mut machine, address.transpose().context("--start")?)
        .with_context(|| format!("cannot start {}", loaded.name))?;
    Ok(machine)
}

/// Prints how the run ended, and returns whether it failed.
fn report(session: &Session, stop: Stop, schedule: &Schedule, program: &Program) -> bool {
    let machine = session.machine();
    let what = match stop {
        Stop::Breakpoint(address) => format!("reached {}", schedule.name_of_end(address, program)),
        _ => stop.to_string(),
    };
    let (elapsed, cpu) = (machine.elapsed_cycles(), machine.cpu_cycles());
    let summary = format!("{what} after {elapsed} cycles ({cpu} CPU cycles)");
    let missed = schedule.missed(stop);
    let has_failed = stop.is_crash() || missed.is_some();
    // The inquest has its own account of a broken return.
    let is_told = has_failed && matches!(machine.doubt(), Some((_, Doubt::BrokenReturn)));
    if let Some(doubt) = (!is_told)
        .then(|| session.describe_doubt(program))
        .flatten()
    {
        note!("{BAD}error{BAD:#}: {doubt}");
    }
    match missed {
        Some(goal) => note!("{BAD}error{BAD:#}: {goal}: the program {summary}"),
        None if has_failed => note!("{BAD}error{BAD:#}: the program {summary}"),
        None => note!("{summary}"),
    }
    if has_failed {
        note!("{}", session.inquest(program, &[]));
    } else {
        note!("{}", describe_registers(machine.registers()));
    }
    if stop == Stop::Limit && schedule.has_default_limit() {
        note!("note: that is the default limit; --cycles sets another");
    }
    if let presses @ 1.. = schedule.presses_left(session) {
        note!("note: the keys were cut short, with {presses} still to press");
    }
    match (machine.missing_file(), machine.disk()) {
        (Some(name), Some(_)) => {
            note!("note: the program asked for \"{name}\", and did not find it")
        }
        (Some(name), None) => {
            note!("note: the program asked for \"{name}\", and there is no --disk")
        }
        (None, _) => {}
    }
    has_failed || machine.doubt().is_some()
}
