//! A folder as the disk in drive 8.
//!
//! The program never reaches the host's files. It works on a copy in memory of the folder's plain
//! files, and what it changed is written back afterwards, each under a name that is one component
//! of a path. Nothing that was not copied, a symbolic link above all, is replaced or removed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_c64::{Disk, DiskFile, FileKind, Machine, Model, Registers};

use crate::files::{self, Outputs};

/// The size of an empty 1541 disk's 664 blocks.
const MAX_FILE_BYTES: usize = 664 * 254;
const MAX_FILES: usize = 1000;

/// The ends of a host name that give a file's type: an extension, which stays in the C64's name,
/// and a suffix, which does not.
const KINDS: [(FileKind, &str, &str); 3] = [
    (FileKind::Prg, ".prg", ",p"),
    (FileKind::Seq, ".seq", ",s"),
    (FileKind::Usr, ".usr", ",u"),
];

/// No host file on the disk has this name, since hidden files are left out.
const PLACEHOLDER: &str = ".NEW";

pub struct Folder {
    path: PathBuf,
    disk: Disk,
    /// The host's path for each of the disk's files.
    origins: Vec<PathBuf>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Self> {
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
        let data = files::read(&path, MAX_FILE_BYTES)?;
        let name = name.to_lowercase();
        let suffixed = |&(kind, _, suffix): &(_, _, &str)| Some((name.strip_suffix(suffix)?, kind));
        let (name, kind) = KINDS
            .iter()
            .find_map(suffixed)
            .unwrap_or((&name, kind_of(&name, &data)));
        if let Some(petscii) = unescaped(name) {
            let mut disk = self.disk.clone();
            disk.add(PLACEHOLDER, kind, &data)?;
            self.disk = with_placeholder_renamed(disk, &petscii)?;
        } else {
            self.disk.add(name, kind, &data)?;
        }
        self.origins.push(path);
        Ok(())
    }

    /// The disk as it was before the run.
    pub fn disk(&self) -> Disk {
        self.disk.clone()
    }

    /// Makes the folder match the disk. A file that cannot be written does not hold the others
    /// back, but then nothing is removed, since it may have been renamed to that file.
    pub fn write(&self, disk: &Disk) -> Result<()> {
        let before = || self.disk.files().iter().zip(&self.origins);
        let mut outputs = Outputs::default();
        let mut kept = Vec::new();
        let mut failure = None;
        for file in disk.files() {
            let old = before().find(|(old, _)| old.name() == file.name());
            let path = match old {
                Some((old, origin)) if old.kind() == file.kind() => origin.clone(),
                _ => self.path.join(host_name(file)),
            };
            if !file.is_closed() {
                note!(
                    "note: {} is not written: the program never closed it",
                    path.display()
                );
                kept.extend(old.map(|(_, origin)| origin.clone()));
                continue;
            }
            if old.is_none_or(|(old, _)| old != file) {
                let is_own = old.is_some_and(|(_, origin)| *origin == path);
                let staged = check_replaceable(&path, is_own);
                failure = failure.or(staged.and_then(|()| outputs.add(&path, file.data())).err());
            }
            kept.push(path);
        }
        outputs.commit()?;
        if let Some(error) = failure {
            return Err(error);
        }
        for path in self.origins.iter().filter(|origin| !kept.contains(origin)) {
            check_replaceable(path, true)?;
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }
}

/// The PETSCII of a name in which [`DiskFile::host_name`] wrote some codes as `%XX`.
fn unescaped(name: &str) -> Option<Vec<u8>> {
    let (first, escaped) = name.split_once('%')?;
    let mut petscii = first.to_ascii_uppercase().into_bytes();
    for part in escaped.split('%') {
        let (digits, plain) = part.split_at_checked(2)?;
        petscii.push(u8::from_str_radix(digits, 16).ok()?);
        petscii.extend(plain.to_ascii_uppercase().bytes());
    }
    Some(petscii)
}

/// Has a drive rename a file, since a drive takes any name and [`Disk::add`] only tidy ones.
fn with_placeholder_renamed(disk: Disk, name: &[u8]) -> Result<Disk> {
    const SETLFS: u16 = 0xffba;
    const SETNAM: u16 = 0xffbd;
    const OPEN: u16 = 0xffc0;
    const COMMAND_PAGE: u8 = 0xc0;

    let command = [b"R:", name, b"=", PLACEHOLDER.as_bytes()].concat();
    let mut machine = Machine::new(Model::Pal);
    machine.insert_disk(disk);
    machine.write_ram(u16::from(COMMAND_PAGE) << 8, &command);
    let length = u8::try_from(command.len()).unwrap_or(0);
    for (routine, [a, x, y]) in [
        (SETLFS, [1, 8, 15]),
        (SETNAM, [length, 0, COMMAND_PAGE]),
        (OPEN, [0; 3]),
    ] {
        machine.set_registers(Registers {
            a,
            x,
            y,
            ..machine.registers()
        });
        machine.call(routine, 1000);
    }
    let renamed = machine
        .disk()
        .filter(|disk| disk.file(PLACEHOLDER).is_none());
    renamed.cloned().context("the drive refuses that name")
}

/// A host file's type: by its extension, or else SEQ for text and PRG for the rest.
fn kind_of(name: &str, data: &[u8]) -> FileKind {
    let is_text = |byte: &u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'~' | 0xc1..=0xda);
    match KINDS
        .iter()
        .find(|(_, extension, _)| name.ends_with(extension))
    {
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

/// Allows a path that is free, or that `is_own` and still a plain, writable file.
fn check_replaceable(path: &Path, is_own: bool) -> Result<()> {
    let name = path.display();
    match fs::symlink_metadata(path) {
        Ok(found) if !is_own || !found.is_file() => {
            bail!("cannot write {name}: something that was not on the disk has that name")
        }
        Ok(found) if found.permissions().readonly() => {
            bail!("cannot change {name}: it is read-only")
        }
        _ => Ok(()),
    }
}
