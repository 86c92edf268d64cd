//! Writes what `green64 asm` makes: the program, its reports, or a source as text.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use green64_asm::{Assembly, limits, to_text};
use green64_pack::{PackError, pack};
use green64_runner::Program;

use super::args::Args;
use super::make;
use crate::files::{self, Kind, Outputs};

/// Converts the source to text.
pub(crate) fn text(args: &Args) -> Result<()> {
    let bytes = files::read(&args.source, limits::SOURCE_BYTES)?;
    let text = to_text(&bytes, args.encoding.into())
        .with_context(|| format!("cannot read {}", args.source.display()))?;
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    Outputs::new(args.force, [&args.source]).write(path, Kind::Source, &text)
}

/// Writes the program and the reports: all of them, or none.
pub(crate) fn outputs(args: &Args, assembly: &Assembly) -> Result<()> {
    let stem = match files::is_standard_stream(&args.source) {
        true => Path::new("out"),
        false => &args.source,
    };
    let default = stem.with_extension(if args.raw { "bin" } else { "prg" });
    let output = args.output.clone().unwrap_or(default);
    let program = if args.raw {
        assembly.bytes().to_vec()
    } else if args.pack && !assembly.bytes().is_empty() {
        packed(args, assembly)?
    } else {
        assembly.prg()
    };
    let mut outputs = Outputs::new(args.force, assembly.files());
    let reports: [(_, _, &dyn Fn() -> Result<String>); 4] = [
        (&args.labels, Kind::Labels, &|| Ok(assembly.vice_labels())),
        (&args.listing, Kind::Listing, &|| {
            Ok(assembly.listing().unwrap_or_default())
        }),
        (&args.map, Kind::Map, &|| Ok(assembly.memory_map())),
        (&args.deps, Kind::MakeRule, &|| {
            make::rule(&output, assembly.files())
        }),
    ];
    for (path, kind, report) in reports {
        if let Some(path) = path {
            outputs.add(path, kind, report()?.as_bytes())?;
        }
    }
    let (name, size) = (output.display(), program.len());
    if assembly.bytes().is_empty() {
        note!("warning: the source emits no bytes, so {name} is not written");
    } else {
        outputs.add(&output, Kind::Program, &program)?;
    }
    outputs.commit()?;
    if !args.quiet && !assembly.bytes().is_empty() {
        let first = usize::from(assembly.load_address());
        let last = first + assembly.bytes().len() - 1;
        let packed_from = format!(", packed from {}", assembly.prg().len());
        let packed_from = if args.pack { &packed_from } else { "" };
        note!("{name}: ${first:04x}-${last:04x}, {size} bytes{packed_from}");
    }
    Ok(())
}

/// The program as a file that unpacks itself.
fn packed(args: &Args, assembly: &Assembly) -> Result<Vec<u8>> {
    let program = Program::from_assembly(assembly)?;
    let start = args.start.as_ref().map(|start| program.address(start));
    let start = start.transpose().context("--start")?;
    let (first, last) = (program.prg().load_address(), program.prg().last_address());
    if let Some(start) = start.filter(|start| !(first..=last).contains(start)) {
        note!("warning: --start ${start:04x} is outside the program, ${first:04x}-${last:04x}");
    }
    let packed = pack(program.prg(), start);
    let packed = packed.map_err(|error| match error {
        PackError::NoEntry => anyhow!("{error} with --start"),
        _ => error.into(),
    });
    let context = || format!("cannot pack {}", args.source.display());
    Ok(packed.with_context(context)?.to_bytes())
}
