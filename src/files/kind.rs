//! What kind of file is at a path, so that no output replaces a user's own work.

use std::fmt;
use std::path::Path;

use green64_asm::{Encoding, to_text, without_pc64_header};
use green64_c64::{D64, Prg};
use green64_isa::OPCODES;
use green64_life_model::{Pattern, Rule};

/// A longer file is judged by its name alone.
const MAX_JUDGED_BYTES: usize = 16 << 20;
/// Enough lines to tell a source from a report that quotes one.
const JUDGED_LINES: usize = 200;
const RAM_BYTES: usize = 1 << 16;

/// What an output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Source,
    Spec,
    Pattern,
    Program,
    Disk,
    /// Anything that can be made again: labels, a listing, a profile, a picture or a dump.
    Report,
    /// A file that a C64 program saved, which may be of any kind.
    Saved,
}

const EXTENSIONS: [(Kind, &[&str]); 5] = [
    (Kind::Source, &["s", "asm", "a65", "inc", "src", "tas"]),
    (Kind::Spec, &["toml"]),
    (Kind::Pattern, &["rle", "cells", "lif", "life"]),
    (Kind::Program, &["prg", "p00"]),
    (Kind::Disk, &["d64"]),
];

impl Kind {
    /// The kind of the file at `path`, by its content or its name, if that is known and not `self`.
    /// A link may have another name than its target, so `path` must be resolved.
    pub(super) fn other_at(self, path: &Path) -> Option<Kind> {
        if self == Self::Saved {
            return None;
        }
        let is_other = |kind: &Kind| *kind != self;
        let bytes = super::read(path, MAX_JUDGED_BYTES).ok();
        let by_content = bytes.and_then(|bytes| of_content(&bytes, path.extension().is_some()));
        by_content.into_iter().chain(of_name(path)).find(is_other)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Source => "a source file",
            Self::Spec => "a test spec",
            Self::Pattern => "a pattern",
            Self::Program => "a program",
            Self::Disk => "a disk image",
            Self::Report => "a report",
            Self::Saved => "a saved file",
        })
    }
}

fn of_name(path: &Path) -> Option<Kind> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    let mut kinds = EXTENSIONS.into_iter();
    kinds.find_map(|(kind, names)| names.contains(&&*extension).then_some(kind))
}

fn of_content(bytes: &[u8], has_extension: bool) -> Option<Kind> {
    if bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"GIF8") {
        return None;
    } else if Prg::parse(without_pc64_header(bytes)).is_ok_and(|prg| prg.sys_address().is_some()) {
        return Some(Kind::Program);
    }
    let text = to_text(bytes, Encoding::Auto).or_else(|_| to_text(bytes, Encoding::Text));
    let text = text.ok().filter(|text| text.iter().all(|&c| c >= b'\t'));
    let Some(text) = text else {
        // UTF-16 without a byte-order mark cannot be assembled, but is still someone's source.
        // A program may have any name, and is shorter than a dump. A report that quotes a control
        // code is still UTF-8.
        let is_binary = !has_extension || bytes.contains(&0) || str::from_utf8(bytes).is_err();
        let is_wide = bytes.iter().filter(|&&byte| byte == 0).count() * 3 > bytes.len();
        let narrowed = || String::from_utf8_lossy(bytes).replace('\0', "");
        return match bytes.len() {
            _ if is_wide && is_source(&narrowed()) => Some(Kind::Source),
            length if D64::has_size(length) => Some(Kind::Disk),
            length => (length < RAM_BYTES && is_binary).then_some(Kind::Program),
        };
    };
    let decoded = String::from_utf8_lossy(&text);
    if is_spec(&decoded) {
        Some(Kind::Spec)
    } else if is_pattern(&text) {
        Some(Kind::Pattern)
    } else {
        is_source(&decoded).then_some(Kind::Source)
    }
}

/// Whether text is meant as a test spec, even one that is broken or misspelt.
pub(crate) fn is_spec(text: &str) -> bool {
    let text = text.to_lowercase().replace([' ', '\t', '"', '\''], "");
    let mut top_level = text.lines().take_while(|line| !line.starts_with('['));
    let opens_test = |line: &str| {
        let starts = ["[[test]]", "[[test.", "[[setup]]", "test=[{"];
        starts.iter().any(|start| line.starts_with(start))
    };
    let is_step = |line: &str| {
        let starts = ["expect.", "expect={", "[test.expect", "[tests.expect"];
        starts.iter().any(|start| line.starts_with(start))
    };
    top_level.any(|line| line.starts_with("source="))
        || text.lines().any(|line| opens_test(line) || is_step(line))
}

/// Many short words parse as a row of cells, so a pattern must have two rows or an end mark.
fn is_pattern(text: &[u8]) -> bool {
    let pattern = Pattern::parse_with_rule(text, Some(Rule::CONWAY));
    pattern.is_ok_and(|pattern| pattern.extent().height > 1 || text.contains(&b'!'))
}

/// Whether most lines are statements. In a listing or a profile, each starts with numbers.
fn is_source(text: &str) -> bool {
    let code = text.lines().filter_map(|line| line.split(';').next());
    let is_label = |code: &str| code.split_whitespace().nth(1).is_none() && !is_statement(code);
    let judged: Vec<&str> = code
        .filter(|code| !is_label(code))
        .take(JUDGED_LINES)
        .collect();
    2 * judged.iter().filter(|code| is_statement(code)).count() > judged.len()
}

fn is_statement(code: &str) -> bool {
    let is_name = |word: &str| {
        let word = word.strip_suffix(':').unwrap_or(word);
        word.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && word.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let is_operation = |word: &str| {
        let mut mnemonics = OPCODES.iter().map(|opcode| opcode.mnemonic.name());
        mnemonics.any(|name| name.eq_ignore_ascii_case(word))
            || word.starts_with(['=', '*'])
            || word.strip_prefix(['.', '#']).is_some_and(is_name)
    };
    let spaced = code.replace('=', " = ");
    let mut words = spaced.split_whitespace();
    let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    is_operation(first) || is_name(first) && is_operation(second)
}
