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
        // Sources written on Windows have backslashes between folders, and any letter case.
        let spellings = [name.to_owned(), name.replace('\\', "/")];
        let folders = std::iter::once(Path::new("")).chain(others.iter().copied());
        let exact = folders
            .clone()
            .flat_map(|folder| spellings.iter().map(|name| folder.join(name)));
        exact
            .chain(folders.filter_map(|folder| in_any_case(folder, &spellings[1])))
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

/// The path below `folder` that differs from `name` only in letter case, if there is just one.
fn in_any_case(folder: &Path, name: &str) -> Option<PathBuf> {
    Path::new(name)
        .iter()
        .try_fold(folder.to_owned(), |path, part| {
            if path.join(part).exists() {
                return Some(path.join(part));
            }
            let entries = Path::new(".").join(&path).read_dir().ok()?;
            let names = entries.flatten().map(|entry| entry.file_name());
            let mut alike = names.filter(|name| name.eq_ignore_ascii_case(part));
            let found = alike.next()?;
            alike.next().is_none().then(|| path.join(found))
        })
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
