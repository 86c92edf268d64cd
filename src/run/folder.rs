//! A folder as the disk in drive 8.
//!
//! The program never reaches the host's files. It works on a copy in memory of the folder's plain
//! files, and what it changed is written back afterwards, each under a name that is one component
//! of a path. Whatever was not copied, such as a symbolic link, is never replaced or removed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use green64_c64::{Disk, DiskFile, FileKind};

use crate::files::{self, Kind, Outputs};

const MAX_FILES: usize = 1000;

/// The ends of a host name that give a file's type: an extension, which stays in the C64's name,
/// and a suffix, which does not.
const KINDS: [(FileKind, &str, &str); 3] = [
    (FileKind::Prg, ".prg", ",p"),
    (FileKind::Seq, ".seq", ",s"),
    (FileKind::Usr, ".usr", ",u"),
];

pub(crate) struct Folder {
    path: PathBuf,
    disk: Disk,
    /// The host's path for each of the disk's files.
    origins: Vec<PathBuf>,
}

impl Folder {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let cannot_read = || format!("cannot read the disk folder {}", path.display());
        let entries = fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = entries.with_context(cannot_read)?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut folder = Self {
            path: path.to_owned(),
            disk: Disk::new("green64"),
            origins: Vec::new(),
        };
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            // This does not follow a link.
            let kind = entry.file_type().with_context(cannot_read)?;
            if name.starts_with('.') || kind.is_dir() {
                continue;
            } else if folder.origins.len() == MAX_FILES {
                bail!(
                    "{} has over {MAX_FILES} files, too many for a disk",
                    path.display()
                );
            } else if !kind.is_file() {
                note!("note: {name} is not on the disk: it is a link or a device");
            } else if let Err(error) = folder.add(&name, entry.path()) {
                note!("note: {name} is not on the disk: {error:#}");
            }
        }
        Ok(folder)
    }

    fn add(&mut self, name: &str, path: PathBuf) -> Result<()> {
        let data = files::read(&path, Disk::MAX_FILE_BYTES)?;
        let name = name.to_lowercase();
        let suffixed = |&(kind, _, suffix): &(_, _, &str)| Some((name.strip_suffix(suffix)?, kind));
        let (name, kind) = KINDS
            .iter()
            .find_map(suffixed)
            .unwrap_or((&name, kind_of(&name, &data)));
        self.disk.add_host_file(name, kind, &data)?;
        self.origins.push(path);
        Ok(())
    }

    /// The disk as it was before the run.
    pub(crate) fn disk(&self) -> Disk {
        self.disk.clone()
    }

    /// Says that a failed run's changes are not kept, if it made any.
    pub(crate) fn leave(&self, disk: &Disk) {
        if disk.files() != self.disk.files() {
            note!(
                "note: the run failed, so {} is as it was",
                self.path.display()
            );
        }
    }

    /// Adds the disk's new files to the folder. Only if it `may_change` are the old ones replaced,
    /// renamed or scratched too. If one file cannot be written the others still are, but nothing
    /// is removed, since that file may be the new name of another.
    pub(crate) fn write(&self, disk: &Disk, may_change: bool, mut outputs: Outputs) -> Result<()> {
        let before = self.disk.files().iter().zip(&self.origins);
        let mut changed: Vec<_> = before
            .filter(|(old, _)| !disk.files().contains(old))
            .collect();
        let mut written = Vec::new();
        for file in disk
            .files()
            .iter()
            .filter(|file| !self.disk.files().contains(file))
        {
            let old = changed.iter().find(|(old, _)| old.name() == file.name());
            let origin = old.filter(|(old, _)| old.kind() == file.kind());
            let path = origin.map_or_else(|| self.path.join(host_name(file)), |old| old.1.clone());
            // An old file's content under a new name was renamed, and is no gain.
            let is_gain = old.is_none() && changed.iter().all(|(old, _)| old.data() != file.data());
            if !file.is_closed() {
                note!(
                    "note: {} is not written: the program never closed it",
                    path.display()
                );
                changed.retain(|(old, _)| old.name() != file.name());
            } else if is_gain || may_change {
                written.push((path, file.data()));
            }
        }
        if !may_change {
            self.note_undone(disk, &changed);
            changed.clear();
        }

        let was_on_disk = |path| changed.iter().any(|(_, origin)| *origin == path);
        let mut staged = Ok(());
        for (path, data) in &written {
            staged = staged.and(match path.symlink_metadata() {
                Ok(_) if !was_on_disk(path) => Err(anyhow!(
                    "cannot write {}: something that was not on the disk has that name",
                    path.display()
                )),
                _ => outputs.add(path, Kind::Saved, data),
            });
        }
        changed.retain(|(_, origin)| written.iter().all(|(path, _)| path != *origin));
        let removed = changed
            .iter()
            .map(|(_, origin)| (origin.as_path(), Kind::Saved));
        let removable = outputs
            .check(removed)
            .context("cannot remove the program's scratched files");
        outputs.commit().and(staged).and(removable)?;
        for (_, path) in changed {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    fn note_undone(&self, disk: &Disk, changed: &[(&DiskFile, &PathBuf)]) {
        for (old, origin) in changed {
            let added = || {
                disk.files()
                    .iter()
                    .filter(|file| !self.disk.files().contains(file))
            };
            let done = if added().any(|file| file.name() == old.name()) {
                "replaced"
            } else if added().any(|file| file.data() == old.data()) {
                "renamed"
            } else {
                "scratched"
            };
            note!(
                "note: the program {done} {}, which is left as it was",
                origin.display()
            );
        }
        if !changed.is_empty() {
            note!(
                "note: a folder only gains files; `--save-disk {}` keeps every change",
                self.path.display()
            );
        }
    }
}

/// A host file's type: by its extension, or else SEQ for text and PRG for the rest.
fn kind_of(name: &str, data: &[u8]) -> FileKind {
    let is_text = |byte: &u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'~' | 0xc1..=0xda);
    let by_extension = KINDS.iter().find(|(_, end, _)| name.ends_with(end));
    match by_extension {
        Some(&(kind, ..)) => kind,
        None if data.iter().all(is_text) => FileKind::Seq,
        None => FileKind::Prg,
    }
}

/// A name under which a file will be read back with the same type.
fn host_name(file: &DiskFile) -> String {
    let name = file.host_name();
    match KINDS.iter().find(|(kind, ..)| *kind == file.kind()) {
        Some((kind, _, suffix)) if *kind != kind_of(&name, file.data()) => name + suffix,
        _ => name,
    }
}
