//! Where the C64 program's sources come from: the binary itself, or the folder given with `--src`.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use green64_asm::{Assembly, Diagnostics, MemorySources, SourceFile, SourceProvider, limits};
use green64_life_build::{Config, assemble};

use super::embedded;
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

    /// Where someone might edit a computed file: in these sources, or where `green64 tables` writes.
    pub(crate) fn places_of(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        let in_copy = self.src.as_ref().map(|folder| folder.join(name));
        let is_table = name.starts_with("tables/");
        in_copy.into_iter().chain(is_table.then(|| name.into()))
    }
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
