//! Disk images as input: D64s are read, and the other containers are refused by name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use green64_c64::{D64, DiskFile, FileKind, Prg};

use crate::files::{self, has_extension};

/// Well above any image, so that one of the wrong size gets its own message.
pub(crate) const MAX_BYTES: usize = 1 << 20;

/// Containers that an emulator would start and this one does not: the extension, the signature
/// if there is one, and a description.
const OTHERS: [(&str, Option<&[u8]>, &str); 6] = [
    ("t64", Some(b"C64 tape image"), "a tape image"),
    ("t64", Some(b"C64S tape"), "a tape image"),
    ("tap", Some(b"C64-TAPE-RAW"), "a tape image"),
    ("g64", Some(b"GCR-1541"), "a G64 disk image"),
    ("d71", None, "a 1571's disk image"),
    ("d81", None, "a 1581's disk image"),
];

pub(crate) fn is_named_d64(path: &Path) -> bool {
    has_extension(path, "d64")
}

/// What a file with this name and beginning is, if it is a container that cannot be used.
pub(crate) fn other_container(path: &Path, beginning: &[u8]) -> Option<&'static str> {
    let found = OTHERS.iter().find(|(extension, signature, _)| {
        has_extension(path, extension)
            || signature.is_some_and(|bytes| beginning.starts_with(bytes))
    });
    found.map(|&(.., what)| what)
}

/// Splits `game.d64:intro` into the image and the name of a program on it.
pub(crate) fn split_name(path: &Path) -> (PathBuf, Option<String>) {
    match path.to_str().and_then(|text| text.rsplit_once(':')) {
        Some((image, name)) if is_named_d64(image.as_ref()) && !path.exists() => {
            (image.into(), Some(name.to_owned()))
        }
        _ => (path.to_owned(), None),
    }
}

pub(crate) fn read(path: &Path) -> Result<D64> {
    parse(path, &files::read(path, MAX_BYTES)?)
}

/// Reads an image's bytes, and says which of its files are left out.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<D64> {
    let name = path.display();
    if let Some(what) = other_container(path, bytes) {
        bail!("{name} is {what}; the drive takes a D64 image");
    }
    let image = D64::parse(bytes).with_context(|| format!("cannot use {name} as a disk"))?;
    for file in &image.left_out {
        note!("note: left out of {name}: {file}");
    }
    Ok(image)
}

/// The program with this name, as `LOAD` takes it or as a folder would have it, or else the first.
pub(crate) fn program(image: &D64, name: Option<&str>) -> Result<Prg> {
    let wanted = name.unwrap_or("*");
    let is_named = |file: &&DiskFile| {
        let loads = file.kind() == FileKind::Prg && file.is_closed();
        loads && file.host_name().eq_ignore_ascii_case(wanted)
    };
    let by_host_name = || image.disk.files().iter().find(is_named);
    let found = image.disk.program(wanted).map_err(|reason| {
        anyhow!("its program is damaged ({reason}); `IMAGE.d64:NAME` runs another")
    })?;
    let Some(file) = found.or_else(by_host_name) else {
        let files = image.disk.files().iter().map(|file| file.host_name());
        let files = files.collect::<Vec<_>>().join(", ");
        match name {
            Some(name) => bail!("it has no PRG file called {name}; its files are: {files}"),
            None => bail!("it has no PRG file"),
        }
    };
    Prg::parse(file.data()).with_context(|| file.host_name())
}
