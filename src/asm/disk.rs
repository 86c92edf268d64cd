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
    pub root: &'a Path,
    /// The root file's bytes, if they have been read already.
    pub root_bytes: Option<Vec<u8>>,
    /// Without this, the result is the same from any working folder.
    pub searches_working_folder: bool,
    folders: &'a [PathBuf],
    listings: Listings,
}

impl<'a> DiskSources<'a> {
    pub(crate) fn new(root: &'a Path, folders: &'a [PathBuf]) -> Self {
        Self {
            root,
            root_bytes: None,
            searches_working_folder: true,
            folders,
            listings: Listings::default(),
        }
    }

    fn find(&mut self, name: &str, from: &str) -> io::Result<PathBuf> {
        let beside = Path::new(from).parent();
        let working = Some(Path::new("")).filter(|_| self.searches_working_folder);
        let given = self.folders.iter().map(PathBuf::as_path);
        let mut folders = Vec::new();
        for folder in working
            .into_iter()
            .chain(beside)
            .chain(given)
            .chain(self.root.parent())
        {
            if !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        let exists = |path: &Path| path.is_file() && !files::is_standard_stream(path);
        self.listings.find(name, &folders, exists).ok_or_else(|| {
            let shown = folders.iter().map(|folder| match folder.to_string_lossy() {
                name if name.is_empty() => "the working folder".into(),
                name => name,
            });
            let message = format!(
                "cannot find `{name}` in {}",
                Vec::from_iter(shown).join(" or in ")
            );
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
        let bytes = self
            .root_bytes
            .take()
            .map_or_else(|| files::read(&path, limits::SOURCE_BYTES), Ok)
            .map_err(|error| io::Error::other(format!("{error:#}")))?;
        let name = if files::is_standard_stream(&path) {
            STDIN.into()
        } else {
            path.to_string_lossy()
        };
        Ok(SourceFile::new(name, bytes))
    }
}
