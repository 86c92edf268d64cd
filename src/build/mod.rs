//! `green64 build`: assembles the C64 program, verifies it, and only then writes its files.

mod disk;
mod download;
mod preview;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use green64_c64::Model;
use green64_life_build::{Build, Plan, Report, Speed, verify};
use green64_pack::pack;

use crate::files::{self, Force, Kind, Outputs};
use crate::life::figures::{grouped, quoted, rate, rounded};
use crate::life::options::LifeOptions;

/// The name of the plain build, which is committed.
const PLAIN_NAME: &str = "life";

/// An output's path, kind and content.
type File = (PathBuf, Kind, Vec<u8>);

/// Build the Life program for the C64, verify it, and write it with its VICE labels
///
/// With no options it also writes the download: the disk out/green64.d64 and the cartridge
/// out/green64.crt, with every field and a collection of patterns, and out/green64.prg, with two
/// fields.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 build
  green64 build --pattern acorn --size 320x192 --edges dead -o acorn.prg
  green64 build --pack -o packed.prg
  green64 build --speed 10 --d64 life.d64 --add pulsar diehard
  green64 build --speed 25 --preview life.gif")]
pub(crate) struct Args {
    /// The program [default: out/life.prg; with --pack or any Life option, out/PATTERN.prg]
    #[arg(short, long, value_name = "FILE.prg")]
    output: Option<PathBuf>,

    /// Pack the program, so that it loads sooner and unpacks itself
    #[arg(long)]
    pack: bool,

    /// Also write the download, as a build with no options does; for use with --src
    #[arg(long)]
    download: bool,

    /// Also write a disk image, with the program first
    #[arg(long, value_name = "FILE.d64")]
    d64: Option<PathBuf>,

    /// Put these patterns on the disk after the program, as RLE files that it can load
    #[arg(long, value_name = "FILE|NAME", num_args = 1.., requires = "d64")]
    add: Vec<PathBuf>,

    /// Also write a picture of the pattern running, or an animation
    #[arg(long, value_name = "FILE.png|FILE.gif", value_parser = preview::path)]
    preview: Option<PathBuf>,

    /// The generation that the picture shows, or at which the animation starts again
    #[arg(long, value_name = "N", default_value_t = 120, requires = "preview")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=10_000))]
    preview_generations: u32,

    /// Also write a listing with addresses, bytes and cycles
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,

    /// Also write a map of used and free memory
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// Write the program without verifying it
    #[arg(long)]
    no_verify: bool,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    life: LifeOptions,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (config, input) = args.life.choose()?;
    let options = green64_asm::Options {
        listing: args.listing.is_some(),
        ..Default::default()
    };
    let assembly = args.life.assemble_with(&config, options)?;
    let mut program = Build::new(&assembly)?;
    if args.pack {
        let packed = pack(program.prg(), None).context("cannot pack the program")?;
        program = program.packed_as(packed);
    }
    let path = args
        .output
        .clone()
        .unwrap_or_else(|| args.default_path(&input.name));

    let mut files = vec![(path.clone(), Kind::Program, program.prg().to_bytes())];
    // A device, such as /dev/null, has no place beside it.
    if !files::is_device(&path) {
        files.push((
            path.with_extension("vs"),
            Kind::Labels,
            assembly.vice_labels().into(),
        ));
    }
    if let Some((path, listing)) = args.listing.clone().zip(assembly.listing()) {
        files.push((path, Kind::Listing, listing.into()));
    }
    if let Some(path) = &args.map {
        files.push((path.clone(), Kind::Map, assembly.memory_map().into()));
    }
    if let Some(d64) = &args.d64 {
        files.push((
            d64.clone(),
            Kind::Disk,
            disk::image(&program.prg().to_bytes(), &config, &args.add)?,
        ));
    }
    let run = || verify(&program, &config, &plan()).passed();
    let report = (!args.no_verify).then(run).transpose();
    let report = report.context("the program failed its verification, so nothing was written")?;
    if let Some(path) = &args.preview {
        let picture = preview::render(path, &program, &config, args.preview_generations);
        files.push((
            path.clone(),
            if files::has_extension(path, "png") {
                Kind::Png
            } else {
                Kind::Gif
            },
            picture.context("cannot make the preview")?,
        ));
    }
    let download = args
        .wants_download()
        .then(|| download::make(&args.life.sources));
    let download = download.transpose()?;
    if let Some(download) = &download {
        if !args.no_verify {
            download::check(download)?;
        }
        files.extend(download::files(download)?);
    }

    let patterns = args
        .add
        .iter()
        .map(PathBuf::as_path)
        .chain(args.life.pattern());
    let mut outputs = Outputs::new(
        args.force,
        patterns.chain(assembly.files().iter().map(Path::new)),
    );
    for (path, kind, bytes) in &files {
        ensure!(
            !files::is_standard_stream(path) || matches!(kind, Kind::Listing | Kind::Map),
            "only a listing or a map can be printed; name a file for the rest"
        );
        outputs.add(path, *kind, bytes)?;
    }
    outputs.commit()?;

    out!("built     {}: {config}", input.source)?;
    out!("from      {}", args.life.sources)?;
    if let Some(free) = assembly.address("BYTES_FREE") {
        out!("free      {} bytes for more code", grouped(free.into()))?;
    }
    print_verification(report.as_ref(), config.speed)?;
    for (key, choice) in (1..).zip(download.iter().flat_map(|made| &made.choices)) {
        let verified = if args.no_verify { "" } else { ", verified" };
        out!("download  key {key}: {}{verified}", choice.config)?;
    }
    for (path, _, bytes) in &files {
        out!(
            "wrote     {} ({} bytes)",
            path.display(),
            grouped(bytes.len() as u64)
        )?;
    }
    let disk = files.iter().find(|(_, kind, _)| *kind == Kind::Disk);
    let to_run = disk.map_or(&path, |(path, _, _)| path);
    Ok(out!("run it    x64sc -autostart {}", quoted(to_run))?)
}

/// One period of the default pattern, and then as long as it takes to see the counts.
fn plan() -> Plan {
    Plan {
        awaits_counts: true,
        ..Plan::new(30)
    }
}

impl Args {
    fn wants_download(&self) -> bool {
        let files = [
            &self.output,
            &self.d64,
            &self.preview,
            &self.listing,
            &self.map,
        ];
        let names_a_file = files.iter().any(|file| file.is_some());
        self.download || !(names_a_file || self.pack || self.no_verify || self.life.any_given())
    }

    fn default_path(&self, pattern: &str) -> PathBuf {
        let name = match pattern {
            _ if !self.life.any_given() && !self.pack => PLAIN_NAME,
            PLAIN_NAME => "life-pattern",
            download::NAME => "green64-pattern",
            _ => pattern,
        };
        Path::new("out").join(name).with_extension("prg")
    }
}

fn print_verification(report: Option<&Report>, speed: Speed) -> io::Result<()> {
    let Some(report) = report else {
        return out!("verified  no (--no-verify)");
    };
    let waiting = if speed == Speed::MAX {
        ""
    } else {
        " with waiting"
    };
    out!(
        "verified  {} generations: {} CPU cycles a generation{waiting}, {} a second on PAL",
        report.generations,
        rounded(report.cpu.mean()),
        rate(report.generations_a_second(Model::Pal))
    )
}
