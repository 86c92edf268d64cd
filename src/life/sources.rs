//! Where the C64 program's sources come from: the binary itself, or the folder given with `--src`.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use green64_asm::{Assembly, Diagnostics, MemorySources, SourceFile, SourceProvider, limits};
use green64_life_build::{Config, assemble, generated};

use super::embedded;
use super::options::plain_generated;
use crate::files;

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Sources {
    /// Build from an edited copy of asm-src/ (see `green64 export-src`), not the embedded one
    #[arg(long, value_name = "DIR")]
    src: Option<PathBuf>,
}

impl Sources {
    pub(crate) fn assemble(&self, config: &Config) -> Result<Assembly, Diagnostics> {
        assemble(config, &mut *self.provider())
    }

    pub(crate) fn provider(&self) -> Box<dyn SourceProvider + '_> {
        if let Some(folder) = &self.src {
            return Box::new(Folder(folder));
        }
        let mut sources = MemorySources::new();
        for file in embedded::files(&embedded::SOURCES) {
            sources.insert(
                file.path().to_string_lossy().replace('\\', "/"),
                file.contents(),
            );
        }
        Box::new(sources)
    }

    /// Fails if these sources have a copy of a computed file that is neither this build's nor a
    /// plain build's, since the edit would have no effect. A checkout has its tables beside them.
    pub(crate) fn check_computed(&self, config: &Config) -> Result<()> {
        if self.src.is_none() && !Path::new("tables").is_dir() {
            return Ok(());
        }
        let plain = plain_generated()?;
        for ((name, text), (_, plain)) in generated(config).iter().zip(&plain) {
            let is_edited = |path: &Path| {
                let copy = files::read_text(path, limits::SOURCE_BYTES);
                copy.is_ok_and(|copy| ![text, plain].iter().any(|text| code(text) == code(&copy)))
            };
            let checkout = self
                .src
                .iter()
                .filter(|folder| folder.ends_with("asm-src"))
                .map(|folder| folder.with_file_name(name));
            let mut places = self
                .src
                .iter()
                .map(|folder| folder.join(name))
                .chain(checkout);
            if let Some(path) = places
                .find(|path| path.is_file())
                .filter(|path| is_edited(path))
            {
                bail!(
                    "{} differs from the file that green64 computes, which --src would use instead. \
                     If you edited it, give the Life options for that, or build with `green64 asm life.s`. \
                     If an older green64 wrote it, delete it, or run `green64 export-src` again",
                    path.display()
                );
            } else if name.starts_with("tables/") && is_edited(Path::new(name)) {
                note!("warning: {name} is no part of this build, which computes its own tables");
            }
        }
        Ok(())
    }
}

/// The words of a source, without its comments.
fn code(text: &str) -> Vec<&str> {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with(';'));
    lines.flat_map(str::split_whitespace).collect()
}

impl fmt::Display for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.src {
            Some(folder) => folder.display().fmt(f),
            None => f.write_str("the embedded asm-src/"),
        }
    }
}

/// Finds a file as it would be found among the embedded ones: from the top of the folder, and then
/// beside the file that names it. The working folder plays no part.
struct Folder<'a>(&'a Path);

impl SourceProvider for Folder<'_> {
    fn load(&mut self, name: &str, from: Option<&str>) -> io::Result<SourceFile> {
        let beside = from.and_then(|from| Path::new(from).parent());
        let mut places = std::iter::once(self.0)
            .chain(beside)
            .map(|folder| folder.join(name));
        let path = places.find(|path| path.is_file()).ok_or_else(|| {
            let folder = self.0.display();
            let advice = "`green64 export-src` writes a full copy of the sources";
            io::Error::other(format!("cannot find {name} in {folder}; {advice}"))
        })?;
        let bytes = files::read(&path, limits::SOURCE_BYTES)
            .map_err(|error| io::Error::other(format!("{error:#}")))?;
        Ok(SourceFile::new(path.to_string_lossy(), bytes))
    }
}
