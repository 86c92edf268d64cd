//! Recognises a file's format by its content.

use super::text::{self, Line, after};
use super::{Format, ParseError, ParseErrorKind, rle};

/// How other kinds of file begin.
const OTHER_FORMATS: &[(&str, &str)] = &[
    ("[M2]", "a Golly macrocell file"),
    ("#MCell", "an MCell file"),
    ("<!DOCTYPE", "a web page"),
    ("<html", "a web page"),
    ("{\\rtf", "a rich text file"),
    ("PK\x03\x04", "a zip archive"),
    ("\x1f\u{8b}", "a gzip archive"),
];

/// The format, and the number of the line at which any title has ended.
pub fn format(text: &str) -> Result<(Format, usize), ParseError> {
    let lines = text::lines(text).filter(|line| !line.text.is_empty());
    let first = lines.clone().next().ok_or(ParseErrorKind::Empty)?;
    for (start, format) in OTHER_FORMATS {
        if after(first.text, start).is_some() {
            return Err(ParseErrorKind::OtherFormat(format).into());
        }
    }
    if let Some(header) = lines.clone().find(|line| rle::is_header(line.text)) {
        return Ok((Format::Rle, header.number));
    }
    if text.contains('\0') {
        return Err(ParseErrorKind::OtherFormat("a binary file").into());
    }
    if let Some(declared) = lines.clone().find_map(declared_format) {
        return Ok(declared);
    }

    let body = lines.clone().filter(|line| !line.is_comment());
    let body = body.skip_while(|line| is_title(line.text));
    let first = body.clone().next().ok_or(ParseErrorKind::NoPattern)?;
    let in_first = |wanted: fn(char) -> bool| first.text.contains(wanted);
    let format = if body.clone().any(|line| line.text.contains('$')) {
        Format::Rle
    } else if in_first(|c| c.is_ascii_digit()) && !in_first(char::is_alphabetic) {
        Format::Life106
    } else if in_first(|c| matches!(c, '1'..='9' | 'b' | 'B' | '!')) {
        Format::Rle
    } else if lines.clone().any(|line| after(line.text, "#P ").is_some()) {
        Format::Life105
    } else {
        Format::Plaintext
    };
    Ok((format, first.number))
}

fn declared_format(line: Line) -> Option<(Format, usize)> {
    let version = after(after(line.text, "#")?, "Life")?;
    match version.get(..4)? {
        "1.05" => Some((Format::Life105, line.number)),
        "1.06" => Some((Format::Life106, line.number)),
        _ => None,
    }
}

/// Whether a line is words. A row of cells with one wrong character in it is not, so that it is
/// reported instead of skipped.
fn is_title(text: &str) -> bool {
    let is_wordy = |c: &char| c.is_alphabetic() && !"boxBOX".contains(*c);
    let mut wordy = text.chars().filter(is_wordy);
    let first = wordy.next();
    !text.contains('$') && !text.starts_with(['.', '*']) && wordy.any(|c| Some(c) != first)
}
