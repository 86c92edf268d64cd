//! `green64 asm`: assembles a source file, and writes the program and its reports.

mod args;
mod disk;
mod make;
mod write;

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use green64_asm::{Assembly, Diagnostics, Options, Style, assemble};

pub(crate) use args::Args;
pub(crate) use disk::{DiskSources, Listings};

/// A source file with errors, which have been printed.
#[derive(Debug)]
pub(crate) struct NotAssembled {
    path: PathBuf,
    pub diagnostics: Diagnostics,
}

impl fmt::Display for NotAssembled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot assemble {}", self.path.display())
    }
}

impl std::error::Error for NotAssembled {}

/// Assembles a file from disk, and prints its diagnostics.
pub(crate) fn assemble_sources(
    mut sources: DiskSources,
    options: &Options,
    style: Style,
) -> Result<Assembly, NotAssembled> {
    let root = sources.root;
    let result = assemble(&root.to_string_lossy(), &mut sources, options);
    print_diagnostics(&result, style);
    result.map_err(|diagnostics| NotAssembled {
        path: root.to_owned(),
        diagnostics,
    })
}

/// Prints what the `.print`s of an assembly said, and its errors and warnings.
pub(crate) fn print_diagnostics(result: &Result<Assembly, Diagnostics>, style: Style) {
    let diagnostics = result.as_ref().map_or_else(|all| all, Assembly::warnings);
    for line in diagnostics.printed() {
        note!("{line}");
    }
    if !diagnostics.is_empty() {
        note!("{}", diagnostics.render(style));
    }
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    if args.to_text {
        write::text(&args)?;
        return Ok(ExitCode::SUCCESS);
    }
    let options = Options {
        encoding: args.encoding.into(),
        defines: args.defines.clone(),
        strict: args.strict,
        lenient: args.lenient,
        listing: args.listing.is_some(),
        skip_maps: args.map.is_none(),
    };
    let style = if args.one_line {
        Style::OneLine
    } else {
        Style::Coloured
    };
    let sources = DiskSources::new(&args.source, &args.folders);
    let assembly = match assemble_sources(sources, &options, style) {
        // An editor wants nothing but the diagnostics.
        Err(_) if args.one_line => return Ok(ExitCode::FAILURE),
        result => result?,
    };
    ensure!(
        !assembly.bytes().is_empty() || assembly.is_lenient(),
        "{} emits no bytes, so there is no program; --lenient still writes the reports",
        args.source.display()
    );
    write::outputs(&args, &assembly)?;
    Ok(ExitCode::SUCCESS)
}
