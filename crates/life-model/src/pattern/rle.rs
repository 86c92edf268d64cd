//! Reads RLE: comments, a header, then runs of cells up to `!`.

use std::collections::BTreeSet;

use super::comment::{self, Remark};
use super::data::{Letters, Pattern};
use super::error::{MAX_COORDINATE, ParseError, ParseErrorKind};
use super::text::{Line, after, pair, value};
use crate::Size;

/// A file without a header may use only this many letters for live cells, besides the customary
/// `o`, `x`, `y` and `z`. With more, it is taken for prose.
const MAX_ODD_LETTERS: usize = 2;

pub(crate) fn read<'a>(
    pattern: &mut Pattern,
    lines: impl Iterator<Item = Line<'a>>,
    remark: Option<Remark>,
) -> Result<(), ParseError> {
    let mut lines = lines.filter(|line| !line.text.is_empty()).peekable();
    let mut declared = None;
    let mut commented = false;
    // Below the header, `!` ends an empty pattern instead of starting a comment.
    while let Some(line) = lines.next_if(|line| {
        let comment = line.text.starts_with('#') || line.is_comment() && declared.is_none();
        comment || is_header(line.text)
    }) {
        if is_header(line.text) {
            read_header(pattern, line, declared.get_or_insert(Size::new(0, 0)))?;
        } else if let Some(settings) = after(line.text, "#CXRLE") {
            // Golly reads this line only above every other comment.
            if !commented {
                read_position(pattern, line, settings)?;
            }
        } else {
            comment::read(pattern, line)?;
            commented = true;
        }
    }

    if lines.peek().is_none() && declared.is_some_and(|size| size != Size::new(0, 0)) {
        return Err(ParseErrorKind::NoCells.into());
    }
    // The rule says what the letters mean.
    comment::read_remark(pattern, remark)?;
    let mut cells = Cells {
        has_header: declared.is_some(),
        ..Cells::default()
    };
    let mut is_closed = false;
    for line in lines {
        if line.text.starts_with('#') {
            comment::read(pattern, line)?;
        } else if cells.read_line(pattern, line)? {
            is_closed = true;
            break;
        }
    }
    if let Some(count) = cells.count.filter(|_| !is_closed) {
        return Err(count.error(ParseErrorKind::DanglingCount));
    }
    let rows = cells.y as usize + usize::from(cells.x > 0);
    pattern.lacks_end = !is_closed && rows > 0;
    if let Some(Size {
        height: declared, ..
    }) = declared.filter(|size| !is_closed && rows < size.height)
    {
        return Err(ParseErrorKind::CutShort { rows, declared }.into());
    }

    let right = pattern.runs.iter().map(|run| run.right).max();
    let bottom = pattern.runs.last().map(|run| run.y + 1);
    let used = Size::new(right.unwrap_or(0) as usize, bottom.unwrap_or(0) as usize);
    pattern.frame = declared.filter(|size| size.holds(used)).or(Some(used));
    Ok(())
}

fn is_odd_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && !"boxyzBOXYZ".contains(symbol)
}

/// Whether a line is words: a title below the header, or a signature below cells without a `!`.
fn is_prose(text: &str) -> bool {
    let cells = text.split('!').next().unwrap_or(text).trim_end();
    let is_one_word = text.chars().all(char::is_alphabetic);
    if is_capitalised(text) {
        return true;
    } else if cells.contains('$') || !cells.contains(' ') && !is_one_word {
        return false;
    }
    let odd_letters: BTreeSet<&str> = cells.matches(is_odd_letter).collect();
    odd_letters.len() > MAX_ODD_LETTERS
}

/// Whether a line starts like a word of a title. Cells are written in one letter case.
pub(crate) fn is_capitalised(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase)
        && !text.contains('$')
}

pub(crate) fn is_header(text: &str) -> bool {
    let mut keys = ["x", "y", "rule"].into_iter();
    keys.any(|key| value(text, key).is_some())
}

fn read_header(pattern: &mut Pattern, line: Line, declared: &mut Size) -> Result<(), ParseError> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let mut rest = line.text.trim_end_matches(is_separator);
    while !rest.is_empty() {
        let (side, number) = if let Some(rule) = value(rest, "rule") {
            return comment::read_rule(pattern, line, rule);
        } else if let Some(number) = value(rest, "x") {
            (&mut declared.width, number)
        } else if let Some(number) = value(rest, "y") {
            (&mut declared.height, number)
        } else {
            return Err(line.error(rest, ParseErrorKind::Header));
        };
        let tail = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        if tail.len() == number.len() {
            return Err(line.error(number, ParseErrorKind::Header));
        }
        // A size that does not parse is ignored, like any wrong size.
        *side = number[..number.len() - tail.len()].parse().unwrap_or(0);
        rest = tail.trim_start_matches(is_separator);
    }
    Ok(())
}

/// Takes `Pos=x,y` from the settings on a `#CXRLE` line.
fn read_position(pattern: &mut Pattern, line: Line, settings: &str) -> Result<(), ParseError> {
    let mut starts = settings.char_indices().map(|(at, _)| &settings[at..]);
    if let Some(rest) = starts.find_map(|start| value(start, "Pos")) {
        let numbers = rest.split(char::is_alphabetic).next().unwrap_or(rest);
        let position = pair(numbers).map_err(|kind| line.error(rest, kind))?;
        pattern.position = Some(position);
    }
    Ok(())
}

/// A run count, which may go on over a line end, and where it began.
#[derive(Clone, Copy)]
struct Count<'a> {
    value: i64,
    line: Line<'a>,
    start: &'a str,
}

impl Count<'_> {
    fn error(self, kind: ParseErrorKind) -> ParseError {
        self.line.error(self.start, kind)
    }
}

/// The state of reading the runs.
#[derive(Default)]
struct Cells<'a> {
    has_header: bool,
    x: i64,
    y: i64,
    count: Option<Count<'a>>,
    /// Each different character that has stood for a cell.
    symbols: String,
}

impl<'a> Cells<'a> {
    /// Reads one line, and says whether it ended the pattern.
    fn read_line(&mut self, pattern: &mut Pattern, line: Line<'a>) -> Result<bool, ParseError> {
        let is_history =
            pattern.letters == Letters::History && !line.text.contains(char::is_lowercase);
        if self.has_header && !is_history && is_prose(line.text) {
            return Err(line.error(line.text, ParseErrorKind::Prose));
        }
        for (found, start) in line.characters() {
            if let Some(digit) = found.to_digit(10) {
                let value = 0;
                let count = self.count.get_or_insert(Count { value, line, start });
                count.value = count.value * 10 + i64::from(digit);
                if count.value > MAX_COORDINATE.into() {
                    return Err(count.error(ParseErrorKind::RunTooLong));
                }
            } else if found == '!' {
                return Ok(true);
            } else if !found.is_whitespace() {
                self.run(pattern, found)
                    .map_err(|kind| line.error(start, kind))?;
            }
        }
        Ok(false)
    }

    /// Applies the pending count to a cell or a row end. As in Golly, a count of 0 is 1.
    fn run(&mut self, pattern: &mut Pattern, symbol: char) -> Result<(), ParseErrorKind> {
        let count = self.count.take().map_or(1, |count| count.value.max(1));
        if symbol == '$' {
            (self.x, self.y) = (0, self.y + count);
            return Ok(());
        }
        self.admit(symbol, pattern.letters)?;
        let is_mark = symbol == 'D' && pattern.letters == Letters::History;
        if !is_mark && !matches!(symbol, 'b' | 'B' | '.') {
            pattern.add_cells(self.x, self.y, count)?;
        }
        self.x += count;
        Ok(())
    }

    /// Checks that a character can stand for a cell, given the others that have.
    fn admit(&mut self, found: char, letters: Letters) -> Result<(), ParseErrorKind> {
        if self.symbols.contains(found) {
            return Ok(());
        }
        if !found.is_ascii_alphabetic() && !matches!(found, '.' | '*') {
            let expected = "a count, `b`, `o`, `$` or `!`";
            return Err(ParseErrorKind::Unexpected { found, expected });
        }
        self.symbols.push(found);
        let odd_letters = self.symbols.matches(is_odd_letter);
        let is_state = match letters {
            Letters::Alive => {
                self.symbols.contains(['.', 'A'])
                    && self.symbols.contains(['B', 'C', 'D', 'E', 'F'])
            }
            Letters::History if found == 'F' => return Err(ParseErrorKind::Wall),
            Letters::History => !"bo.ABCDE".contains(found),
            Letters::Unknown => !"bo.A".contains(found),
        };
        if is_state {
            Err(ParseErrorKind::MultiState)
        } else if !self.has_header
            && letters == Letters::Alive
            && odd_letters.count() > MAX_ODD_LETTERS
        {
            Err(ParseErrorKind::NoPattern)
        } else {
            Ok(())
        }
    }
}
