//! The decoded source files, and positions in them.
//!
//! All files share one range of offsets, so a [`Span`] needs no file number. Line numbers are
//! worked out only when something is shown.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// A stretch of one source line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

/// A place in the source. It displays as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// The line that holds a position.
pub(crate) struct TextLine<'a> {
    pub file: &'a Arc<str>,
    pub number: usize,
    pub bytes: &'a [u8],
    /// Of the position, within `bytes`.
    pub offset: usize,
}

impl TextLine<'_> {
    pub fn location(&self) -> Location {
        Location {
            file: self.file.clone(),
            line: self.number,
            column: printable(&self.bytes[..self.offset]).chars().count() + 1,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Texts(Vec<Text>);

impl Texts {
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> &Text {
        let after = |text: &Text| text.base + text.bytes.len() as u32 + 1;
        self.0.push(Text {
            name: name.into(),
            base: self.0.last().map_or(0, after),
            bytes,
            line_ends: OnceLock::new(),
        });
        &self.0[self.0.len() - 1]
    }

    pub fn file_at(&self, position: u32) -> &Text {
        &self.0[self.0.partition_point(|text| text.base <= position) - 1]
    }

    pub fn slice(&self, span: Span) -> &[u8] {
        let text = self.file_at(span.start);
        &text.bytes[(span.start - text.base) as usize..(span.end - text.base) as usize]
    }

    pub fn starts_line(&self, position: u32) -> bool {
        let text = self.file_at(position);
        matches!(
            text.bytes[..(position - text.base) as usize],
            [] | [.., b'\n']
        )
    }

    pub fn line_at(&self, position: u32) -> TextLine<'_> {
        let text = self.file_at(position);
        let ends = text.line_ends.get_or_init(|| {
            let ends = memchr::memchr_iter(b'\n', &text.bytes).chain([text.bytes.len()]);
            ends.map(|end| end as u32).collect()
        });
        let offset = position - text.base;
        let index = ends.partition_point(|&end| end < offset);
        let start = index.checked_sub(1).map_or(0, |before| ends[before] + 1);
        TextLine {
            file: &text.name,
            number: index + 1,
            bytes: &text.bytes[start as usize..ends[index] as usize],
            offset: (offset - start) as usize,
        }
    }
}

/// Source bytes as text that is safe to show: UTF-8 where they are that, else Latin-1, and `?` for
/// control codes.
pub(crate) fn printable(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .flat_map(|chunk| {
            let latin1 = chunk.invalid().iter().map(|&byte| char::from(byte));
            chunk.valid().chars().chain(latin1)
        })
        .map(|c| if c.is_control() && c != '\t' { '?' } else { c })
        .collect()
}
