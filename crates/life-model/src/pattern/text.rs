//! From a file's bytes to numbered lines, and the keys and numbers in them.

use std::num::{IntErrorKind, ParseIntError};

use super::error::{MAX_COORDINATE, ParseError, ParseErrorKind};

/// Decodes UTF-8, or UTF-16 that has a byte-order mark. Every line end becomes `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    // DOS ends a file with Ctrl-Z, and a file converted to CRLF twice has two CRs.
    let before_mark = text.trim_end().strip_suffix('\x1a');
    before_mark
        .unwrap_or(&text)
        .trim_end_matches(['\x1a', '\0'])
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}'], "\n")
}

/// One line of a file.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As written.
    pub whole: &'a str,
    /// Without the white space around it.
    pub text: &'a str,
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(whole, number)| Line {
        number,
        whole,
        text: whole.trim(),
    })
}

impl<'a> Line<'a> {
    pub(crate) fn is_comment(self) -> bool {
        self.text.starts_with(['#', '!'])
    }

    /// Each character, with the slice of the line that starts at it.
    pub(crate) fn characters(self) -> impl Iterator<Item = (char, &'a str)> {
        let characters = self.whole.char_indices();
        characters.map(move |(at, character)| (character, &self.whole[at..]))
    }

    /// An error at the start of `part`, which is a slice of this line.
    pub(crate) fn error(self, part: &str, kind: impl Into<ParseErrorKind>) -> ParseError {
        let offset = part.as_ptr().addr() - self.whole.as_ptr().addr();
        ParseError {
            kind: kind.into(),
            place: Some((self.number, self.whole[..offset].chars().count() + 1)),
        }
    }
}

/// What follows `prefix`, in any letter case, and the white space after it.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then(|| rest.trim_start())
}

/// What follows `key =`.
pub(crate) fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    after(after(text, key)?, "=")
}

/// The start of `text`, short and safe to show.
pub(crate) fn printable(text: &str) -> String {
    let spaced = text
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|c| !c.is_control()).take(80).collect()
}

/// Reads two signed numbers, separated by white space or a comma.
pub(crate) fn pair(text: &str) -> Result<(i32, i32), ParseErrorKind> {
    let fault = |error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => ParseErrorKind::TooFar,
        _ => ParseErrorKind::Coordinates,
    };
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .map(|word| coordinate(word.parse().map_err(fault)?));
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(x), Some(y), None) => Ok((x?, y?)),
        _ => Err(ParseErrorKind::Coordinates),
    }
}

pub(crate) fn coordinate(value: i64) -> Result<i32, ParseErrorKind> {
    i32::try_from(value)
        .ok()
        .filter(|value| (-MAX_COORDINATE..=MAX_COORDINATE).contains(value))
        .ok_or(ParseErrorKind::TooFar)
}
