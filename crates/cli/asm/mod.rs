//! `green64 asm`: assembles a source file, and writes the program and its reports.

mod disk;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use green64_asm::{
    Assembly, Define, Diagnostics, Encoding, Options, Style, assemble, limits, to_text,
};

use crate::files::{self, Outputs};
use disk::DiskSources;

/// Assemble Turbo Assembler source into a PRG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 asm demo.s
  green64 asm demo.s -o demo.prg -D ntsc -I lib --labels demo.vs --listing demo.lst
  green64 asm OLDDEMO.P00 --to-text -o demo.s")]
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

    /// How to read sources; tokenised and .P00 files are always known by their content
    #[arg(long, value_enum, ignore_case = true, default_value_t = SourceEncoding::Auto)]
    encoding: SourceEncoding,

    /// Assemble nothing, but convert SOURCE to text, on standard output unless -o is given
    #[arg(long, conflicts_with_all = ["defines", "folders", "labels", "listing", "map", "deps", "raw", "strict"])]
    to_text: bool,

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

#[derive(Clone, Copy, clap::ValueEnum)]
enum SourceEncoding {
    /// By content, and as text where that does not say
    Auto,
    /// ASCII, Latin-1, UTF-8 or UTF-16
    Text,
    /// Text exported on a C64
    Petscii,
}

impl From<SourceEncoding> for Encoding {
    fn from(choice: SourceEncoding) -> Encoding {
        match choice {
            SourceEncoding::Auto => Encoding::Auto,
            SourceEncoding::Text => Encoding::Text,
            SourceEncoding::Petscii => Encoding::Petscii,
        }
    }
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
    if args.to_text {
        convert(&args)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut options = Options::default();
    options.encoding = args.encoding.into();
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

fn convert(args: &Args) -> Result<()> {
    let bytes = files::read(&args.source, limits::SOURCE_BYTES)?;
    let text = to_text(&bytes, args.encoding.into())
        .with_context(|| format!("cannot read {}", args.source.display()))?;
    let Some(path) = &args.output else {
        return Ok(io::stdout().write_all(&text)?);
    };
    protect_sources(path, [&args.source])?;
    files::write(path, &text)
}

/// Refuses an output that would replace an input.
fn protect_sources(output: &Path, sources: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    if let Some(existing) = fs::canonicalize(output).ok().filter(|path| path.is_file())
        && sources
            .into_iter()
            .any(|source| fs::canonicalize(source).is_ok_and(|path| path == existing))
    {
        bail!(
            "{} is a source file; choose another name for the output",
            output.display()
        );
    }
    Ok(())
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
    let mut outputs = Outputs::default();
    let mut add = |path: &Path, bytes: &[u8]| {
        protect_sources(path, assembly.files())?;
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
