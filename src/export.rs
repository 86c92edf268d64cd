//! `green64 export-src`: writes out the sources of the C64 program, with the computed ones.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files::{Kind, Outputs, resolve};
use crate::life::embedded;
use crate::life::options::plain_generated;

/// Write out the C64 program's sources, to edit and build with --src
///
/// The tables and options of a plain build go with them, so `green64 asm life.s` works there too.
/// Nothing is overwritten: if a file is already there and differs, the command writes none.
#[derive(clap::Args)]
#[command(after_help = "Example:
  green64 export-src my-life
  green64 build --src my-life")]
pub(crate) struct Args {
    /// The folder to write
    #[arg(default_value = "asm-src", value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let generated = plain_generated()?;
    let generated = generated
        .iter()
        .map(|(name, text)| (Path::new(name), text.as_bytes()));
    let written = embedded::files(&embedded::SOURCES).into_iter();
    let written = written.map(|file| (file.path(), file.contents()));
    let sources: Vec<_> = generated
        .chain(written.map(|file| file as (&Path, &[u8])))
        .collect();
    let (mut missing, mut edited) = (Vec::new(), Vec::new());
    for &(name, contents) in &sources {
        let path = args.folder.join(name);
        match resolve(&path).and_then(fs::read) {
            Ok(found) if found == contents => {}
            Ok(_) => edited.push(path.display().to_string()),
            Err(error) if error.kind() == ErrorKind::NotFound => missing.push((path, contents)),
            Err(error) => {
                return Err(error).with_context(|| format!("cannot write {}", path.display()));
            }
        }
    }
    if !edited.is_empty() {
        bail!(
            "these files differ from the embedded sources, so nothing was written; \
             move them away or name another folder:\n  {}",
            edited.join("\n  ")
        );
    }
    let mut outputs = Outputs::default();
    for (path, contents) in &missing {
        outputs.add(path, Kind::Source, contents)?;
    }
    outputs.commit()?;
    let folder = args.folder.display();
    out!(
        "{folder} holds the {} source files ({} written)",
        sources.len(),
        missing.len()
    )?;
    out!(
        "Build from them with: green64 build --src {}",
        crate::life::figures::quoted(&args.folder)
    )?;
    let main = crate::life::figures::quoted(&args.folder.join("life.s"));
    out!("Or assemble them as they are: green64 asm {main}")?;
    Ok(())
}
