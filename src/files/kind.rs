//! The kinds of output, and which existing file each may replace: its own earlier output.

use std::path::Path;

use green64_c64::{D64, DiskFile, PALETTE};
use green64_runner::{BEAM_PALETTE, TRACE_HEADING};

use super::has_extension;

/// What an output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    // These are known by how they begin.
    Labels,
    Listing,
    Map,
    MakeRule,
    Trace,
    Profile,
    Junit,
    Table,
    Png,
    Gif,
    BeamChart,
    /// A picture that a spec names, which any program may have made.
    SpecPicture,
    /// An image, which must keep the files of the one that it replaces.
    Disk,
    /// The image that was in the drive, from which a program may have scratched files.
    SameDisk,
    // These have no mark, so only the extension of another kind protects a file from them.
    Program,
    Source,
    Pattern,
    Data,
    /// A file in the folder that was the disk, which may be of any kind.
    Saved,
}

/// What the extensions of a user's own work stand for, and the kind of output that they suit.
const EXTENSIONS: [(&str, Option<Kind>, &[&str]); 5] = [
    (
        "a source file",
        Some(Kind::Source),
        &["s", "asm", "a65", "inc", "src", "tas"],
    ),
    ("a test spec", None, &["toml"]),
    (
        "a pattern",
        Some(Kind::Pattern),
        &["rle", "cells", "lif", "life"],
    ),
    ("a program", Some(Kind::Program), &["prg", "p00"]),
    ("a disk image", None, &["d64"]),
];

/// Where the palette is in the pictures that green64 writes.
const PNG_PALETTE: usize = 41;
const GIF_PALETTE: usize = 13;

impl Kind {
    /// Why this output must not replace the file at `path`, which begins with `old`. The reason
    /// follows the file's name in a sentence. `new` is the output, if it has been made.
    pub(super) fn objection(self, path: &Path, old: &[u8], new: Option<&[u8]>) -> Option<String> {
        let text = String::from_utf8_lossy(old);
        let first_line = text.lines().next().unwrap_or_default();
        let begins = |mark: &str| text.starts_with(mark);
        let is_png = old.starts_with(b"\x89PNG");
        let has_palette = |at, palette: &[[u8; 3]]| {
            old.get(at..)
                .is_some_and(|rest: &[u8]| rest.starts_with(palette.as_flattened()))
        };
        let (is_own, what) = match self {
            Self::Labels => {
                let is_break = begins("break ") && first_line.len() == "break c000".len();
                (begins("al C:") || is_break, "a label file")
            }
            Self::Listing => (begins("; cycles: 4+ is one more"), "a listing"),
            Self::Map => (begins("range        bytes"), "a memory map"),
            Self::MakeRule => (
                is_same_rule(&text, new.unwrap_or(old)),
                "a Make rule for this program",
            ),
            Self::Trace => (first_line == TRACE_HEADING, "a trace"),
            Self::Profile => (first_line == "== Totals", "a profile"),
            Self::Junit => {
                let mut tags = text.lines().take(2);
                (
                    tags.any(|tag| tag.starts_with("<testsuites name=\"green64\"")),
                    "a JUnit report",
                )
            }
            Self::Table => {
                let mut heading = text.lines().take_while(|line| line.starts_with(';'));
                (
                    heading.any(|line| line.starts_with("; Written by `green64 tables`")),
                    "a table",
                )
            }
            Self::Png => (is_png && has_palette(PNG_PALETTE, &PALETTE), "a PNG"),
            Self::BeamChart => (
                is_png && has_palette(PNG_PALETTE, &BEAM_PALETTE),
                "a beam chart",
            ),
            Self::Gif => (
                begins("GIF89a") && has_palette(GIF_PALETTE, &PALETTE),
                "a GIF",
            ),
            Self::SpecPicture => (is_png, "a picture"),
            Self::Disk | Self::SameDisk => {
                return loss_from_disk(old, new.filter(|_| self == Self::Disk));
            }
            Self::Program | Self::Source | Self::Pattern | Self::Data => {
                let is_other = |(_, kind, names): &&(_, _, &[&str])| {
                    *kind != Some(self) && names.iter().any(|name| has_extension(path, name))
                };
                let other = EXTENSIONS.iter().find(is_other).map(|(what, ..)| *what);
                let other = other.or(D64::has_size(old.len()).then_some("a disk image"))?;
                return Some(format!("is {other}, which this option never writes"));
            }
            Self::Saved => return None,
        };
        (!is_own).then(|| format!("is not {what} that green64 wrote"))
    }
}

/// Whether `old` has only rules without recipes, and starts with the target or the source of `new`.
/// How it begins is not enough, since a Makefile may begin with the very same line.
fn is_same_rule(old: &str, new: &[u8]) -> bool {
    let new = String::from_utf8_lossy(new);
    let mut first_words = old.split_whitespace().zip(new.split_whitespace()).take(2);
    let mut later_lines = old.lines().skip(1);
    old.lines()
        .take(1)
        .any(|rule| rule.contains(':') && !rule.contains(';'))
        && first_words.any(|(old, new)| old == new)
        && later_lines.all(|line| line.is_empty() || line.ends_with(':'))
}

/// What would be lost if the image `old` were laid out afresh, with the files of `new`.
fn loss_from_disk(old: &[u8], new: Option<&[u8]>) -> Option<String> {
    let Ok(old) = D64::parse(old) else {
        return Some("is not a disk image that green64 can read".to_owned());
    };
    if let Some(new) = new.and_then(|bytes| D64::parse(bytes).ok()) {
        let is_kept = |old: &DiskFile| {
            let pattern = titled_pattern(old);
            let mut files = new.disk.files().iter();
            files.any(|new| {
                new.name() == old.name() || pattern.is_some() && titled_pattern(new) == pattern
            })
        };
        if let Some(lost) = old.disk.files().iter().find(|file| !is_kept(file)) {
            return Some(format!(
                "holds the file \"{}\", which would vanish",
                lost.host_name()
            ));
        }
    }
    let more = old
        .left_out
        .first()
        .map_or(String::new(), |file| format!(" ({file})"));
    (!old.is_plain).then(|| format!("holds more than plain files{more}, which would be lost"))
}

/// The title, rule and cells of an RLE file, by which one that has only moved to another name or
/// another field is known.
fn titled_pattern(file: &DiskFile) -> Option<Vec<&str>> {
    let lines = str::from_utf8(file.data()).ok()?.lines();
    let kept = lines.filter(|line| !line.starts_with('#') || line.starts_with("#N "));
    let without_grid = Vec::from_iter(kept.filter_map(|line| line.split(':').next()));
    without_grid
        .first()?
        .starts_with("#N ")
        .then_some(without_grid)
}
