//! Pattern files: reading every format, and placing the result on a field.

mod comment;
mod coordinates;
mod data;
mod detect;
mod error;
mod picture;
mod place;
mod rle;
mod text;
mod write;

pub use data::Pattern;
pub use error::{MAX_FILE_BYTES, ParseError};
pub use place::PlaceError;
pub use text::decode_text;

use crate::Rule;
use data::{Format, Letters};
use error::ParseErrorKind;

impl Pattern {
    /// Reads a pattern file, whose format is recognised by content.
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        Self::parse_with_rule(bytes, None)
    }

    /// Like [`parse`](Self::parse), but a `rule` that is given replaces the file's, which then
    /// need not be one that runs here. The cells must still have only two states.
    pub fn parse_with_rule(bytes: &[u8], rule: Option<Rule>) -> Result<Self, ParseError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ParseErrorKind::FileTooLong.into());
        }
        let text = decode_text(bytes);
        let (format, body_line) = detect::format(&text)?;
        let mut pattern = Self {
            name: None,
            rule: None,
            is_rule_replaced: rule.is_some(),
            letters: Letters::Alive,
            grid: None,
            position: None,
            frame: None,
            runs: Vec::new(),
            lacks_end: false,
        };
        let is_title = |line: &text::Line| line.number < body_line && !line.is_comment();
        let lines = text::lines(&text).filter(|line| !is_title(line));
        let above = text::lines(&text).take(body_line);
        for title in above.filter(is_title) {
            comment::read_title(&mut pattern, title)?;
        }
        let remark = comment::first_remark(&text, body_line);
        match format {
            Format::Rle => rle::read(&mut pattern, lines, remark)?,
            Format::Plaintext | Format::Life105 => picture::read(&mut pattern, lines, format)?,
            Format::Life106 => coordinates::read(&mut pattern, lines)?,
        }
        comment::read_remark(&mut pattern, remark)?;
        // In Life 1.05 a bare `#N` means the normal rule.
        let is_normal = format == Format::Life105
            && text::lines(&text).any(|line| line.text.eq_ignore_ascii_case("#N"));
        pattern.rule = rule.or(pattern.rule).or(is_normal.then_some(Rule::CONWAY));
        pattern.runs.sort_unstable();
        pattern.runs.dedup_by(|next, run| run.absorb(*next));
        Ok(pattern)
    }
}
