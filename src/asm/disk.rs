//! Serves the assembler from the file system.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use green64_asm::{SourceFile, SourceProvider, limits};

use crate::files;

/// The name that messages give to standard input.
pub(crate) const STDIN: &str = "<stdin>";

/// Looks for an included file in the working folder, then beside the file that names it, then in
/// each of `folders`, then beside the root file.
pub(crate) struct DiskSources<'a> {
    root: &'a Path,
    folders: &'a [PathBuf],
    listings: Listings,
}

impl<'a> DiskSources<'a> {
    pub(crate) fn new(root: &'a Path, folders: &'a [PathBuf]) -> Self {
        Self {
            root,
            folders,
            listings: Listings::default(),
        }
    }

    fn find(&mut self, name: &str, from: &str) -> io::Result<PathBuf> {
        let beside = Path::new(from).parent();
        let others: Vec<&Path> = beside
            .into_iter()
            .chain(self.folders.iter().map(PathBuf::as_path))
            .chain(self.root.parent().filter(|&top| Some(top) != beside))
            .filter(|folder| *folder != Path::new(""))
            .collect();
        let folders = [&[Path::new("")], &others[..]].concat();
        let exists = |path: &Path| path.is_file() && path != Path::new("-");
        self.listings.find(name, &folders, exists).ok_or_else(|| {
            let others = others.iter().map(|f| format!(" or in {}", f.display()));
            let others: String = others.collect();
            let message = format!("cannot find `{name}` in the working folder{others}");
            io::Error::new(io::ErrorKind::NotFound, message)
        })
    }
}

/// The entries of each folder that has been listed, by their names in lower case. `None` means
/// that several differ only in case.
#[derive(Default)]
pub(crate) struct Listings(HashMap<PathBuf, HashMap<OsString, Option<OsString>>>);

impl Listings {
    /// The file `name` in the first of `folders` where it `exists`.
    pub(crate) fn find(
        &mut self,
        name: &str,
        folders: &[&Path],
        exists: impl Fn(&Path) -> bool,
    ) -> Option<PathBuf> {
        // Sources written on Windows have backslashes between folders, and any letter case.
        let spellings = [name.to_owned(), name.replace('\\', "/")];
        let exact = folders
            .iter()
            .flat_map(|folder| spellings.iter().map(|name| folder.join(name)));
        let alike = folders
            .iter()
            .filter_map(|folder| self.in_any_case(folder, &spellings[1]));
        exact.chain(alike).find(|path| exists(path))
    }

    /// The path below `folder` that differs from `name` only in letter case, if there is just one.
    fn in_any_case(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut parts = Path::new(name).iter();
        parts.try_fold(folder.to_owned(), |path, part| {
            if path.join(part).exists() {
                return Some(path.join(part));
            }
            let entries = self.0.entry(path.clone()).or_insert_with(|| list(&path));
            Some(path.join(entries.get(&part.to_ascii_lowercase())?.as_ref()?))
        })
    }
}

fn list(folder: &Path) -> HashMap<OsString, Option<OsString>> {
    let mut names = HashMap::new();
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten();
    for name in entries.flatten().map(|entry| entry.file_name()) {
        let entry = names.entry(name.to_ascii_lowercase());
        entry.and_modify(|one| *one = None).or_insert(Some(name));
    }
    names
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
