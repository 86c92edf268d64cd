//! What the server needs of the system that it runs on. Nothing here can write.

use std::io;
use std::path::{Path, PathBuf};

use green64_asm::Define;

/// The files, as they are saved.
pub trait Host {
    /// The text of an error is shown to the user, so it should name the file and the cause.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Up to `most` of the paths in a folder, and in those below it that it `enters`.
    fn walk(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool, most: usize) -> Vec<PathBuf>;

    /// The absolute path, with links resolved. The file need not exist.
    fn canonical(&self, path: &Path) -> PathBuf;

    /// A finder for one assembly, so that it may remember the folders that it has listed.
    fn finder(&self) -> Box<dyn Finder>;

    /// The ways in which a main file is built, the usual one first. An open file is assembled by
    /// the first that includes it. With none, the main file is assembled as it stands.
    fn variants(&self, _main: &Path) -> Vec<Variant> {
        Vec::new()
    }
}

/// Looks for the files that `.include` and `.binary` name.
pub trait Finder {
    /// The file `name` in the first of `folders` that has it, saved or only in the editor.
    fn find(
        &mut self,
        name: &str,
        folders: &[&Path],
        is_in_editor: &dyn Fn(&Path) -> bool,
    ) -> Option<PathBuf>;
}

/// What a build adds to a main file.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    /// Its name in messages, such as the command that builds it.
    pub name: String,
    /// The files that the build computes, by the names that the source gives them.
    pub supplied: Vec<(String, Vec<u8>)>,
    pub folders: Vec<PathBuf>,
    pub defines: Vec<Define>,
}
