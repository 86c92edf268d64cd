//! File name patterns, and the directory as the BASIC program that `$` reads as.

use super::{Disk, DiskFile, FileKind};
use crate::petscii::{self, NAME_LENGTH};

const LOAD_ADDRESS: [u8; 2] = [0x01, 0x04];
/// The drive leaves it to BASIC to link the lines.
const DUMMY_LINK: [u8; 2] = [0x01, 0x01];
const REVERSE_ON: u8 = 0x12;

/// `?` stands for any character, and `*` for all the rest.
pub(super) fn matches(pattern: &[u8], name: &[u8]) -> bool {
    match (pattern, name) {
        ([b'*', ..], _) | ([], []) => true,
        ([wanted, pattern @ ..], [actual, name @ ..]) => {
            (wanted == actual || *wanted == b'?') && matches(pattern, name)
        }
        _ => false,
    }
}

impl Disk {
    /// The program that `LOAD"pattern",8` would find, or with `*` the first on the disk. An error
    /// names the file and says why it cannot be loaded.
    pub fn program(&self, pattern: &str) -> Result<Option<&DiskFile>, String> {
        let codes = pattern.chars().map(petscii::from_char);
        match codes
            .collect::<Option<Vec<u8>>>()
            .map(|codes| self.find(&codes, true))
        {
            Some(Ok(Some(file))) if !file.closed => {
                Err(format!("{}: it was never closed", file.host_name()))
            }
            found => found.unwrap_or(Ok(None)),
        }
    }

    /// The first file that matches. An error is the reason why that one was left out of an image.
    pub(super) fn find(
        &self,
        pattern: &[u8],
        only_programs: bool,
    ) -> Result<Option<&DiskFile>, String> {
        let position = |pattern: &[u8]| {
            let is_wanted = |file: &DiskFile| !only_programs || file.kind == FileKind::Prg;
            (self.files.iter()).position(|file| is_wanted(file) && matches(pattern, &file.name))
        };
        let mut extensions = [b".PRG", b".SEQ", b".USR"]
            .into_iter()
            .filter(|_| self.has_host_names);
        let extended = |extension: &[u8; 4]| {
            let name = [pattern, extension].concat();
            position(&name[..name.len().min(NAME_LENGTH)])
        };
        let found = position(pattern).or_else(|| extensions.find_map(extended));
        let mut earlier = self
            .left_out
            .iter()
            .filter(|file| found.is_none_or(|at| file.position <= at));
        match earlier
            .find(|file| (file.is_program || !only_programs) && matches(pattern, &file.name))
        {
            Some(file) => Err(file.reason.clone()),
            None => Ok(found.map(|index| &self.files[index])),
        }
    }
}

pub(super) fn kind_from_letter(letter: u8) -> Option<FileKind> {
    [FileKind::Seq, FileKind::Prg, FileKind::Usr]
        .into_iter()
        .find(|&kind| kind_name(kind)[0] == letter)
}

fn kind_name(kind: FileKind) -> &'static [u8; 3] {
    match kind {
        FileKind::Seq => b"SEQ",
        FileKind::Prg => b"PRG",
        FileKind::Usr => b"USR",
    }
}

fn spaced(text: &[u8], width: usize) -> Vec<u8> {
    text.iter()
        .copied()
        .chain(std::iter::repeat(b' '))
        .take(width)
        .collect()
}

fn entry(file: &DiskFile) -> (usize, Vec<u8>) {
    let blocks = if file.closed { file.blocks() } else { 0 };
    let indent = &b"   "[..4usize.saturating_sub(blocks.to_string().len())];
    let name = spaced(&[b"\"", &file.name[..], b"\""].concat(), NAME_LENGTH + 2);
    let mark = if file.closed { b" " } else { b"*" };
    let lock = if file.locked { b"<" } else { b" " };
    (
        blocks,
        spaced(
            &[indent, &name, mark, kind_name(file.kind), lock].concat(),
            27,
        ),
    )
}

/// The listing of the files that match `filter`: patterns between commas, then maybe `=` and a type.
pub(super) fn listing(disk: &Disk, filter: &[u8], blocks_free: usize) -> Vec<u8> {
    let mut parts = filter.split(|&code| code == b'=');
    let patterns = parts.next().unwrap_or_default();
    let kind = parts
        .next()
        .and_then(|letters| kind_from_letter(*letters.first()?));
    let is_listed = |file: &&DiskFile| {
        let named = patterns.is_empty()
            || patterns
                .split(|&code| code == b',')
                .any(|pattern| matches(pattern, &file.name));
        named && kind.is_none_or(|kind| kind == file.kind)
    };
    let header = [
        &[REVERSE_ON, b'"'][..],
        &spaced(&disk.name, NAME_LENGTH),
        b"\" ",
        &disk.id().map(|code| if code == 0xa0 { b' ' } else { code }),
    ]
    .concat();
    let lines = std::iter::once((0, header))
        .chain(disk.files.iter().filter(is_listed).map(entry))
        .chain([(blocks_free, spaced(b"BLOCKS FREE.", 25))]);
    let mut program = LOAD_ADDRESS.to_vec();
    for (number, text) in lines {
        program.extend([&DUMMY_LINK[..], &(number as u16).to_le_bytes(), &text, &[0]].concat());
    }
    program.extend([0, 0]);
    program
}
