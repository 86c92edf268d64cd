//! Serves the assembler from the file system.

use std::io;
use std::path::{Path, PathBuf};

use green64_asm::{SourceFile, SourceProvider, limits};

use crate::files;

/// The name that messages give to standard input.
pub const STDIN: &str = "<stdin>";

/// Looks for an included file in the working folder, then beside the file that names it, then in
/// each of `folders`.
pub struct DiskSources<'a> {
    pub root: &'a Path,
    pub folders: &'a [PathBuf],
}

impl DiskSources<'_> {
    fn find(&self, name: &str, from: &str) -> io::Result<PathBuf> {
        let beside = Path::new(from)
            .parent()
            .filter(|folder| *folder != Path::new(""));
        let others: Vec<&Path> = beside
            .into_iter()
            .chain(self.folders.iter().map(PathBuf::as_path))
            .collect();
        // Sources written on Windows have backslashes between folders.
        let spellings = [name.to_owned(), name.replace('\\', "/")];
        std::iter::once(Path::new(""))
            .chain(others.iter().copied())
            .flat_map(|folder| spellings.iter().map(|name| folder.join(name)))
            .find(|path| path.is_file() && path != Path::new("-"))
            .ok_or_else(|| {
                let others: String = others
                    .iter()
                    .map(|f| format!(" or in {}", f.display()))
                    .collect();
                let message = format!("cannot find `{name}` in the working folder{others}");
                io::Error::new(io::ErrorKind::NotFound, message)
            })
    }
}

impl SourceProvider for DiskSources<'_> {
    fn load(&mut self, name: &str, from: Option<&str>) -> io::Result<SourceFile> {
        let path = match from {
            None => self.root.to_owned(),
            Some(from) => self.find(name, from)?,
        };
        let bytes = files::read(&path, limits::SOURCE_BYTES)
            .map_err(|error| io::Error::other(format!("{error:#}")))?;
        let name = if path == Path::new("-") {
            STDIN.into()
        } else {
            path.to_string_lossy()
        };
        Ok(SourceFile::new(name, bytes))
    }
}
