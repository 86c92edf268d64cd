//! The decoded source files, and positions in them.
//!
//! All files share one range of offsets, so a position needs no file number. A *pasted* line is one
//! that was built by replacing a macro's `@1` with text; those lie above all files. Line numbers
//! are worked out only when something is shown.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The position of the first line that text arguments built.
const PASTED: u32 = 1 << 30;

/// A stretch of one source line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(crate) fn new(start: u32, length: usize) -> Span {
        let end = start + length as u32;
        Span { start, end }
    }
}

/// A place in the source. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The name that the provider gave the file.
    pub file: Arc<str>,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// One file, with `\n` ending its lines.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub name: Arc<str>,
    pub base: u32,
    pub bytes: Vec<u8>,
    line_ends: OnceLock<Vec<u32>>,
}

impl Text {
    fn line_ends(&self) -> &[u32] {
        self.line_ends.get_or_init(|| {
            let ends = memchr::memchr_iter(b'\n', &self.bytes).chain([self.bytes.len()]);
            ends.map(|end| end as u32).collect()
        })
    }

    /// The offsets of the line with this index.
    fn line(&self, index: usize) -> Option<Range<usize>> {
        let ends = self.line_ends();
        let end = *ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| ends[before] + 1);
        Some(start as usize..end as usize)
    }

    /// The position of a line and a column, both from 1. A column past the line is its end.
    pub(crate) fn position(&self, line: usize, column: usize) -> Option<u32> {
        let line = self.line(line.checked_sub(1)?)?;
        let widths = self.bytes[line.clone()].utf8_chunks().flat_map(|chunk| {
            let invalid = Some(chunk.invalid().len()).filter(|&length| length > 0);
            chunk.valid().chars().map(char::len_utf8).chain(invalid)
        });
        let offset: usize = widths.take(column.saturating_sub(1)).sum();
        Some(self.base + (line.start + offset) as u32)
    }
}

/// The line that holds a position.
pub(crate) struct TextLine<'a> {
    pub file: &'a Arc<str>,
    pub number: usize,
    pub bytes: &'a [u8],
    /// Of the position, within `bytes`.
    pub offset: usize,
}

impl TextLine<'_> {
    pub(crate) fn location(&self) -> Location {
        let before = String::from_utf8_lossy(&self.bytes[..self.offset]);
        Location {
            file: self.file.clone(),
            line: self.number,
            column: before.chars().count() + 1,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    files: Vec<Text>,
    /// The lines that text arguments built, each with a `\n`.
    pasted: Vec<u8>,
    /// For each of those, its position and that of the statement it was built from.
    origins: Vec<(u32, u32)>,
}

/// Whether a position is in a line that text arguments built.
pub(crate) fn is_pasted(position: u32) -> bool {
    position >= PASTED
}

impl Texts {
    /// The position at which the next file will start.
    pub(crate) fn next_base(&self) -> u32 {
        let after = |text: &Text| text.base + text.bytes.len() as u32 + 1;
        self.files.last().map_or(0, after)
    }

    pub(crate) fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push(Text {
            name: name.into(),
            base: self.next_base(),
            bytes,
            line_ends: OnceLock::new(),
        });
    }

    /// Keeps a line that was built from the statement at `origin`, and gives its position.
    pub(crate) fn add_pasted(&mut self, line: &[u8], origin: u32) -> u32 {
        let position = PASTED + self.pasted.len() as u32;
        self.pasted.extend_from_slice(line);
        self.pasted.push(b'\n');
        self.origins.push((position, origin));
        position
    }

    fn paste_at(&self, position: u32) -> Option<(u32, u32)> {
        is_pasted(position)
            .then(|| self.origins[self.origins.partition_point(|o| o.0 <= position) - 1])
    }

    /// The whole of the line that holds a position, if text arguments built it.
    pub(crate) fn pasted_line(&self, position: u32) -> Option<&[u8]> {
        Some(self.rest_of_line(self.paste_at(position)?.0))
    }

    /// The position itself or, in a line that was built, that of the statement in the file.
    pub(crate) fn origin(&self, position: u32) -> u32 {
        self.paste_at(position).map_or(position, |paste| paste.1)
    }

    /// The span itself or, in a line that was built, the whole statement in the file.
    pub(crate) fn written(&self, span: Span) -> Span {
        self.paste_at(span.start)
            .map_or(span, |(_, origin)| self.statement_at(origin))
    }

    pub(crate) fn file(&self, name: &str) -> Option<&Text> {
        self.files.iter().find(|text| *text.name == *name)
    }

    pub(crate) fn file_at(&self, position: u32) -> &Text {
        let position = self.origin(position);
        &self.files[self.files.partition_point(|text| text.base <= position) - 1]
    }

    /// What comes before a position in its text, and what comes from it on.
    pub(crate) fn around(&self, position: u32) -> (&[u8], &[u8]) {
        if is_pasted(position) {
            return self.pasted.split_at((position - PASTED) as usize);
        }
        let text = self.file_at(position);
        text.bytes.split_at((position - text.base) as usize)
    }

    pub(crate) fn slice(&self, span: Span) -> &[u8] {
        &self.around(span.start).1[..(span.end - span.start) as usize]
    }

    pub(crate) fn rest_of_line(&self, position: u32) -> &[u8] {
        first_line(self.around(position).1)
    }

    /// From a position to the last character before the comment.
    pub(crate) fn statement_at(&self, position: u32) -> Span {
        Span::new(position, code(self.around(position).1).len())
    }

    pub(crate) fn starts_line(&self, position: u32) -> bool {
        matches!(self.around(position).0, [] | [.., b'\n'])
    }

    pub(crate) fn is_first_word(&self, position: u32) -> bool {
        let mut before = self.around(position).0.iter().rev();
        let last = before.find(|&&byte| byte == b'\n' || !byte.is_ascii_whitespace());
        last.is_none_or(|&byte| byte == b'\n')
    }

    /// Whether a word is only the start of a name that a text argument completes.
    pub(crate) fn is_cut_by_paste(&self, word: Span) -> bool {
        self.around(word.end).1.starts_with(b"@")
    }

    /// The line of a file that holds a position, or that its line was built from.
    pub(crate) fn line_at(&self, position: u32) -> TextLine<'_> {
        let text = self.file_at(position);
        let offset = self.origin(position) - text.base;
        let index = text.line_ends().partition_point(|&end| end < offset);
        let line = text.line(index).unwrap_or_default();
        TextLine {
            file: &text.name,
            number: index + 1,
            offset: offset as usize - line.start,
            bytes: &text.bytes[line],
        }
    }

    pub(crate) fn locate(&self, position: u32) -> Location {
        self.line_at(position).location()
    }

    pub(crate) fn range(&self, span: Span) -> Range<Location> {
        let span = self.written(span);
        self.locate(span.start)..self.locate(span.end)
    }
}

/// The bytes up to the first `\n`.
pub(crate) fn first_line(bytes: &[u8]) -> &[u8] {
    &bytes[..memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())]
}

/// The first line without its comment, or the space before that.
pub(crate) fn code(bytes: &[u8]) -> &[u8] {
    let mut rest = bytes;
    loop {
        rest = match rest {
            [] | [b';' | b'\n', ..] => return bytes[..bytes.len() - rest.len()].trim_ascii_end(),
            [b'"', b'"', b'"', rest @ ..] => rest,
            [b'\'', inside, b'\'', rest @ ..] if *inside != b'\n' => rest,
            [b'"', inside @ ..] => match memchr::memchr2(b'"', b'\n', inside) {
                Some(end) => &inside[end + usize::from(inside[end] == b'"')..],
                None => &[],
            },
            [_, rest @ ..] => rest,
        };
    }
}

/// The offset of each `@n` in a statement, and its argument's index from 0.
pub(crate) fn text_arguments(code: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    memchr::memchr_iter(b'@', code).filter_map(|at| match code.get(at + 1) {
        Some(digit @ b'1'..=b'9') => Some((at, usize::from(digit - b'1'))),
        _ => None,
    })
}

/// Source bytes as text that is safe to show, with `?` for control codes.
pub(crate) fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\t', "?")
}
