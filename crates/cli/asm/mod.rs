//! `green64 asm`: assembles a source file, and writes the program and its reports.

mod disk;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use green64_asm::{Assembly, Define, Diagnostics, Options, Style, assemble};

use crate::files::Outputs;
use disk::DiskSources;

/// Assemble Turbo Assembler source into a PRG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 asm demo.s
  green64 asm demo.s -o demo.prg -D ntsc -I lib --labels demo.vs --listing demo.lst")]
pub struct Args {
    /// The source file, or - for standard input
    source: PathBuf,

    /// Where to write the program [default: SOURCE with the extension .prg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Define a constant; its value is 1 unless one is given
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    defines: Vec<Define>,

    /// Also look in this folder for .include and .binary files
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// Write labels for VICE's monitor
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,

    /// Write a listing with addresses, bytes and cycles
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,

    /// Write a map of used and free memory
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// Write a Make rule that names every file read
    #[arg(long, value_name = "FILE")]
    deps: Option<PathBuf>,

    /// Leave out the two bytes of the load address
    #[arg(long)]
    raw: bool,

    /// Refuse whatever TMPx would not take
    #[arg(long)]
    strict: bool,

    /// Print each error and warning as one file:line:column line, for editors
    #[arg(long)]
    one_line: bool,

    /// Print only errors and warnings
    #[arg(short, long)]
    quiet: bool,
}

/// Assembles a file from disk, looking for includes in `folders` too, and prints its errors and
/// warnings. The error that it returns only says that the file did not assemble.
pub fn assemble_file(path: &Path, folders: &[PathBuf], options: &Options) -> Result<Assembly> {
    assemble_and_report(path, folders, options, Style::Coloured)
        .ok_or_else(|| anyhow!("cannot assemble {}", path.display()))
}

fn assemble_and_report(
    root: &Path,
    folders: &[PathBuf],
    options: &Options,
    style: Style,
) -> Option<Assembly> {
    let result = assemble(
        &root.to_string_lossy(),
        &mut DiskSources { root, folders },
        options,
    );
    let diagnostics: &Diagnostics = result.as_ref().map_or_else(|all| all, Assembly::warnings);
    if !diagnostics.is_empty() {
        note!("{}", diagnostics.render(style));
    }
    result.ok()
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut options = Options::default();
    options.defines.clone_from(&args.defines);
    options.strict = args.strict;
    options.listing = args.listing.is_some();
    let assembly = if args.one_line {
        match assemble_and_report(&args.source, &args.folders, &options, Style::OneLine) {
            Some(assembly) => assembly,
            None => return Ok(ExitCode::FAILURE),
        }
    } else {
        assemble_file(&args.source, &args.folders, &options)?
    };
    write_outputs(&args, &assembly)?;
    Ok(ExitCode::SUCCESS)
}

fn write_outputs(args: &Args, assembly: &Assembly) -> Result<()> {
    let output = args.output.clone().unwrap_or_else(|| {
        let stem = if args.source == Path::new("-") {
            Path::new("out")
        } else {
            &args.source
        };
        stem.with_extension(if args.raw { "bin" } else { "prg" })
    });
    let program = if args.raw {
        assembly.bytes().to_vec()
    } else {
        assembly.prg()
    };
    let inputs: Vec<_> = assembly
        .files()
        .iter()
        .filter_map(|name| fs::canonicalize(name).ok())
        .collect();
    let mut outputs = Outputs::default();
    let mut add = |path: &Path, bytes: &[u8]| {
        if fs::canonicalize(path).is_ok_and(|path| path.is_file() && inputs.contains(&path)) {
            bail!(
                "{} is a source of this program; choose another name for the output",
                path.display()
            );
        }
        outputs.add(path, bytes)
    };
    let reports: [(_, &dyn Fn() -> String); 4] = [
        (&args.labels, &|| assembly.vice_labels()),
        (&args.listing, &|| assembly.listing().unwrap_or_default()),
        (&args.map, &|| assembly.memory_map()),
        (&args.deps, &|| make_rule(&output, assembly.files())),
    ];
    for (path, report) in reports {
        if let Some(path) = path {
            add(path, report().as_bytes())?;
        }
    }
    if assembly.bytes().is_empty() {
        note!(
            "warning: the source emits no bytes, so {} is not written",
            output.display()
        );
        return outputs.commit();
    }
    add(&output, &program)?;
    outputs.commit()?;
    if !args.quiet {
        let first = usize::from(assembly.load_address());
        let last = first + assembly.bytes().len() - 1;
        note!(
            "{}: ${first:04x}-${last:04x}, {} bytes",
            output.display(),
            program.len()
        );
    }
    Ok(())
}

/// The rule for `target`, and an empty one for each included file, so that Make goes on when such
/// a file is removed.
fn make_rule(target: &Path, sources: &[String]) -> String {
    let escape = |name: &str| {
        name.replace('$', "$$")
            .replace(' ', "\\ ")
            .replace('#', "\\#")
    };
    let on_disk = sources.iter().filter(|name| *name != disk::STDIN);
    let needs: String = on_disk.map(|name| format!(" {}", escape(name))).collect();
    let empty_rules: String = sources
        .iter()
        .skip(1)
        .map(|name| format!("\n{}:\n", escape(name)))
        .collect();
    format!(
        "{}:{needs}\n{empty_rules}",
        escape(&target.to_string_lossy())
    )
}
