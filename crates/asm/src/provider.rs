//! Where files come from.

use std::io;

use indexmap::IndexMap;

/// A file that a [`SourceProvider`] found.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl SourceFile {
    /// `name` identifies the file: messages show it, and it comes back as `from` when the file
    /// includes another.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        SourceFile {
            name: name.into(),
            bytes: bytes.into(),
        }
    }
}

/// Serves the root file and those that `.include` and `.binary` name.
pub trait SourceProvider {
    /// Finds `name`, as written in the file `from` (`None` for the root file).
    /// The error's text is shown to the user, so it should name the file and the cause.
    fn load(&mut self, name: &str, from: Option<&str>) -> io::Result<SourceFile>;
}

/// Files held in memory, with `/` between folders. A name is tried as it stands, and then in the
/// folder of the file that uses it.
#[derive(Clone, Debug, Default)]
pub struct MemorySources {
    files: IndexMap<String, Vec<u8>>,
}

impl MemorySources {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(name.into(), bytes.into());
    }

    /// [`insert`](Self::insert), for chaining.
    pub fn with(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.insert(name, bytes);
        self
    }
}

impl SourceProvider for MemorySources {
    fn load(&mut self, name: &str, from: Option<&str>) -> io::Result<SourceFile> {
        let beside = from
            .and_then(|from| from.rsplit_once('/'))
            .map(|(folder, _)| format!("{folder}/{name}"));
        std::iter::once(name)
            .chain(beside.as_deref())
            .find_map(|path| self.files.get_key_value(&without_dots(path)))
            .map(|(name, bytes)| SourceFile::new(name, bytes.as_slice()))
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, format!("cannot find {name}")))
    }
}

/// Resolves `.` and `..` in a path.
fn without_dots(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
