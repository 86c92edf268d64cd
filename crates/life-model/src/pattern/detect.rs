//! Recognises a file's format by its content.

use super::data::Format;
use super::error::{ParseError, ParseErrorKind};
use super::rle;
use super::text::{self, Line, after};

/// How other kinds of file begin.
const OTHER_FORMATS: &[(&str, &str)] = &[
    ("[M2]", "a Golly macrocell file"),
    ("#MCell", "an MCell file"),
    ("<!DOCTYPE", "a web page"),
    ("<html", "a web page"),
    ("{\\rtf", "a rich text file"),
    ("PK\x03\x04", "a zip archive"),
    ("\x1f\u{fffd}", "a gzip archive"),
];

/// No program breaks RLE into lines shorter than this.
const FULL_LINE: usize = 32;

/// The format, and the number of the first line below any title.
pub(super) fn format(text: &str) -> Result<(Format, usize), ParseError> {
    let lines = text::lines(text).filter(|line| !line.text.is_empty());
    let first = lines.clone().next().ok_or(ParseErrorKind::Empty)?;
    for (start, format) in OTHER_FORMATS {
        if after(first.text, start).is_some() {
            return Err(ParseErrorKind::OtherFormat(format).into());
        }
    }
    let body = lines.clone().filter(|line| !line.is_comment());
    let mut above_cells = body
        .clone()
        .take_while(|line| !rle::is_header(line.text) && !ends_runs(line.text));
    if let Some(code) = above_cells.find(|line| is_code(line.text)) {
        return Err(code.error(code.text, ParseErrorKind::Script));
    }
    let mut above_end = body.clone().take_while(|line| !ends_runs(line.text));
    let header = above_end.find(|line| rle::is_header(line.text));
    if let Some(header) = header {
        let rows = body.clone().skip_while(|line| line.number <= header.number);
        let is_drawn = rows.clone().nth(1).is_some() && rows.clone().all(|row| is_row(row.text));
        return Ok(match is_drawn {
            true => (Format::Plaintext, header.number + 1),
            false => (Format::Rle, header.number),
        });
    }
    if text.contains('\0') {
        let what = "a binary file, or UTF-16 without a byte-order mark";
        return Err(ParseErrorKind::OtherFormat(what).into());
    }
    if let Some(declared) = lines.clone().find_map(declared_format) {
        return Ok(declared);
    }

    let is_dotted = |line: Line| is_row(line.text) && line.text.contains('.');
    let ends_in_row = body.clone().last().is_some_and(|line| is_row(line.text));
    let is_drawn = ends_in_row && body.clone().any(is_dotted);
    let is_caption = |text: &str| is_drawn && !is_row(text) && !text.contains(['.', '*', 'O', '$']);
    let body = body.skip_while(|line| is_title(line.text) || is_caption(line.text));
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
    // RLE is broken into lines only where a row ends or a line is full.
    let next = body
        .clone()
        .nth(1)
        .filter(|next| !next.text.starts_with('$'));
    let is_loose = first.text.len() < FULL_LINE && !first.text.contains(['$', '!']);
    if format == Format::Rle && is_loose && next.is_some() {
        return Err(first.error(first.text, ParseErrorKind::Ambiguous));
    }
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

/// Whether a line is all cells, drawn one by one.
fn is_row(text: &str) -> bool {
    text.chars()
        .all(|c| ".*OoXx".contains(c) || c.is_whitespace())
}

/// Whether a line is the last of an RLE pattern, so that a header below it is another's.
fn ends_runs(text: &str) -> bool {
    let is_rle = |c: char| "bo$ ".contains(c) || c.is_ascii_digit();
    text.split_once('!')
        .is_some_and(|(runs, _)| runs.contains(['o', '$']) && runs.chars().all(is_rle))
}

/// Whether a line is part of a program: it calls a function, or opens a string of several lines.
/// The cells in a script's strings are only parts, which it places and runs under its own rule.
fn is_code(text: &str) -> bool {
    let is_call = |(at, _)| {
        let (name, arguments) = (&text[..at], &text[at + 1..]);
        name.ends_with(char::is_alphanumeric) && arguments.starts_with(['"', '\'', '[', ')', '`'])
    };
    let quotes = ["[[", "\"\"\"", "'''", "`", "\"", "\\"];
    let opens_string = quotes.iter().any(|quote| {
        let before = text.strip_suffix(quote).unwrap_or_default();
        let before = before.trim_end_matches(['"', '\'', 'r']).trim_end();
        before.ends_with(['=', '('])
    });
    opens_string || text.match_indices('(').any(is_call)
}

/// Whether a line is words, a name such as `P30`, or an underline. A row of cells with one wrong
/// character in it is none of those, so that it is reported instead of skipped.
fn is_title(text: &str) -> bool {
    let is_wordy = |c: char| c.is_alphabetic() && !"boxBOX".contains(c);
    let mut wordy = text.chars().filter(|&c| is_wordy(c));
    let first = wordy.next();
    let is_words = !text.starts_with(['.', '*']) && wordy.any(|c| Some(c) != first);
    let is_name = text.starts_with(is_wordy) && text.ends_with(|c: char| c.is_ascii_digit());
    let is_word = rle::is_capitalised(text) && !is_row(text) && !text.contains(['.', '*']);
    let is_underline = text.chars().all(|c| "-=~_".contains(c));
    !text.contains('$') && !ends_runs(text) && (is_words || is_word || is_name || is_underline)
}
