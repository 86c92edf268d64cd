//! The editor's unsaved text, laid over the host's files.
//!
//! A file is known by its canonical path. A buffer that has no file is known by its URI.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use lsp_types::Url;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use crate::host::Host;
use crate::settings::Settings;
use crate::text::Text;

/// What is escaped in a name that the editor has not spelt: all that a URI reserves.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// A file that is open in the editor.
pub(crate) struct Document {
    pub uri: Url,
    pub version: i32,
    pub text: Rc<Text>,
}

pub(crate) struct Files<'a> {
    pub host: &'a dyn Host,
    pub open: BTreeMap<PathBuf, Document>,
    pub settings: Settings,
    /// The workspace's folders.
    folders: Vec<PathBuf>,
    /// How the editor has spelt files and the folders above them. Editors differ in which
    /// characters they escape, and in whether they take two spellings for one file.
    spellings: BTreeMap<PathBuf, Url>,
}

impl<'a> Files<'a> {
    pub(crate) fn new(host: &'a dyn Host, settings: Settings) -> Self {
        Files {
            host,
            open: BTreeMap::new(),
            settings,
            folders: Vec::new(),
            spellings: BTreeMap::new(),
        }
    }

    pub(crate) fn add_folder(&mut self, uri: &Url) {
        let path = uri.to_file_path().ok();
        self.folders
            .extend(path.map(|path| self.host.canonical(&path)));
        self.note_spelling(uri);
    }

    pub(crate) fn note_spelling(&mut self, uri: &Url) {
        self.spellings.insert(self.id(uri), uri.clone());
        let above =
            |uri: &Url| Url::parse(uri.as_str().trim_end_matches('/').rsplit_once('/')?.0).ok();
        for folder in std::iter::successors(above(uri), above).take_while(|it| it.path().len() > 1)
        {
            self.spellings.entry(self.id(&folder)).or_insert(folder);
        }
    }

    pub(crate) fn folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(PathBuf::as_path)
    }

    /// The folder of the workspace that holds a file.
    pub(crate) fn folder_of(&self, id: &Path) -> Option<&Path> {
        self.folders().find(|folder| id.starts_with(folder))
    }

    /// The file or folder that a path in the settings means.
    pub(crate) fn resolve(&self, path: &Path) -> PathBuf {
        match self.folders.first() {
            Some(folder) => self.host.canonical(&folder.join(path)),
            None => self.host.canonical(path),
        }
    }

    /// The main files that the settings name.
    pub(crate) fn named(&self) -> Vec<PathBuf> {
        let paths = self.settings.main.iter();
        paths.map(|path| self.resolve(path)).collect()
    }

    pub(crate) fn id(&self, uri: &Url) -> PathBuf {
        // An open file keeps its id, whatever becomes of the links that led to it.
        if let Some((id, _)) = self.open.iter().find(|(_, open)| open.uri == *uri) {
            return id.clone();
        }
        match uri.to_file_path() {
            Ok(path) if uri.scheme() == "file" => self.host.canonical(&path),
            _ => uri.as_str().into(),
        }
    }

    /// A file's URI, of which as much is spelt as the editor has spelt it.
    pub(crate) fn uri(&self, id: &Path) -> Option<Url> {
        let mut starts = id.ancestors();
        let Some((start, spelt)) = starts.find_map(|start| self.spellings.get_key_value(start))
        else {
            return Url::from_file_path(id).ok();
        };
        let mut uri = spelt.as_str().trim_end_matches('/').to_owned();
        for name in id.strip_prefix(start).ok()? {
            uri += &format!("/{}", percent_encode(name.as_encoded_bytes(), ESCAPED));
        }
        Url::parse(&uri).ok()
    }

    /// A path for a message: from the workspace's folder, if it lies there.
    pub(crate) fn shown(&self, id: &Path) -> String {
        let inside = self.folder_of(id).and_then(|top| id.strip_prefix(top).ok());
        inside.unwrap_or(id).display().to_string()
    }

    pub(crate) fn text(&self, id: &Path) -> io::Result<Rc<Text>> {
        match self.open.get(id) {
            Some(document) => Ok(document.text.clone()),
            None => Ok(Rc::new(Text::saved(self.host.read(id)?))),
        }
    }
}
