//! `green64 lsp`: hands the language server the standard streams, and a way to read files.

mod life;

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use green64_asm::{Define, limits};
use green64_lsp::{Finder, Host, Settings, Variant, serve};

use walkdir::WalkDir;

use crate::asm::Listings;
use crate::files;

/// Serve an editor with errors, names and cycles, by the Language Server Protocol
///
/// The editor starts this command, and speaks to it on standard input and output. Its settings
/// `main`, `defines`, `include`, `strict` and `lenient` add to these options. A relative path starts at the
/// folder of the editor's workspace. No file is written.
#[derive(clap::Args)]
#[command(after_help = "Examples, as the command in an editor's settings:
  green64 lsp
  green64 lsp --main src/main.s -D NTSC")]
pub(crate) struct Args {
    /// Assemble included files as part of this one [default: found in the workspace]
    #[arg(long, value_name = "FILE")]
    main: Vec<PathBuf>,

    /// Define a constant; its value is 1 unless one is given
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    defines: Vec<Define>,

    /// Also look in this folder for .include and .binary files
    #[arg(short = 'I', long, value_name = "DIR")]
    include: Vec<PathBuf>,

    /// Refuse whatever TMPx would not take
    #[arg(long)]
    strict: bool,

    /// Only warn of what cannot have been meant; for old sources
    #[arg(long)]
    lenient: bool,

    /// Has no effect; some editors always pass it
    #[arg(long)]
    stdio: bool,

    /// Has no effect, as the server ends with its input; some editors always pass it
    #[arg(long = "clientProcessId", value_name = "ID")]
    client_process: Option<String>,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let settings = Settings {
        main: args.main,
        defines: args.defines,
        include: args.include,
        strict: args.strict,
        lenient: args.lenient,
    };
    let output = &mut BufWriter::new(io::stdout().lock());
    let was_shut_down = serve(io::stdin(), output, &Disk::default(), settings)
        .context("cannot talk to the editor")?;
    Ok(ExitCode::from(u8::from(!was_shut_down)))
}

#[derive(Default)]
struct Disk {
    life: life::Builds,
}

impl Host for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Opening a pipe or a device could block for ever.
        if !path.is_file() {
            let message = format!("there is no file {}", path.display());
            return Err(io::Error::other(message));
        }
        let bytes = files::read(path, limits::SOURCE_BYTES);
        bytes.map_err(|error| io::Error::other(format!("{error:#}")))
    }

    fn walk(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool, most: usize) -> Vec<PathBuf> {
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1);
        let walk = walk
            .sort_by_key(|entry| entry.file_type().is_dir())
            .into_iter();
        let entries =
            walk.filter_entry(|entry| !entry.file_type().is_dir() || enters(entry.path()));
        entries
            .flatten()
            .take(most)
            .map(|entry| entry.into_path())
            .collect()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        // The file may not be saved yet, so resolve the longest start of its path that exists.
        let mut known = path.ancestors().filter_map(|start| {
            let mut whole = start.canonicalize().ok()?;
            whole.extend(path.strip_prefix(start).ok()?);
            Some(whole)
        });
        let absolute = || std::path::absolute(path).ok();
        known.next().or_else(absolute).unwrap_or(path.to_owned())
    }

    fn finder(&self) -> Box<dyn Finder> {
        Box::new(Listings::default())
    }

    fn variants(&self, main: &Path) -> Vec<Variant> {
        self.life.variants(main)
    }
}

impl Finder for Listings {
    fn find(
        &mut self,
        name: &str,
        folders: &[&Path],
        is_in_editor: &dyn Fn(&Path) -> bool,
    ) -> Option<PathBuf> {
        Listings::find(self, name, folders, |path| {
            path.is_file() || is_in_editor(path)
        })
    }
}
