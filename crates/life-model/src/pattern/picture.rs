//! Reads the formats that draw their cells: plaintext and Life 1.05.

use super::comment;
use super::data::{Format, Pattern};
use super::error::{ParseError, ParseErrorKind};
use super::text::{Line, after, pair};
use crate::Size;

pub(super) fn read<'a>(
    pattern: &mut Pattern,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    format: Format,
) -> Result<(), ParseError> {
    let plaintext = format == Format::Plaintext;
    // A picture without a single dot must be using spaces for its dead cells.
    let mut rows = lines.clone().filter(|line| !line.is_comment());
    let spaces_are_cells = plaintext && !rows.any(|line| line.text.contains('.'));

    let (mut left, mut y) = (0, 0);
    let mut drawn = Size::new(0, 0);
    for line in lines {
        if let Some(corner) = block_corner(line.text).filter(|_| !plaintext) {
            let corner = corner.map_err(|kind| line.error(line.text, kind))?;
            (left, y) = (corner.0.into(), corner.1.into());
        } else if line.is_comment() {
            comment::read(pattern, line)?;
        } else if !line.text.is_empty() {
            let width = read_row(pattern, line, (left, y), spaces_are_cells)?;
            y += 1;
            drawn = Size::new(drawn.width.max(width), y as usize);
        } else if plaintext {
            y += 1;
        }
    }
    pattern.frame = (plaintext && !spaces_are_cells).then_some(drawn);
    Ok(())
}

/// The position on a `#P` line. `None` for any other line, `#Pattern` included.
fn block_corner(text: &str) -> Option<Result<(i32, i32), ParseErrorKind>> {
    match after(text, "#P")? {
        "" => Some(Ok((0, 0))),
        _ if text[2..].starts_with(char::is_alphabetic) => None,
        position => Some(pair(position)),
    }
}

/// Adds one row of cells, and gives its width.
fn read_row(
    pattern: &mut Pattern,
    line: Line,
    (left, y): (i64, i64),
    spaces_are_cells: bool,
) -> Result<usize, ParseError> {
    let mut width = 0;
    for (found, here) in line.characters() {
        match found {
            'O' | 'o' | '*' | 'X' | 'x' => pattern
                .add_cells(left + width as i64, y, 1)
                .map_err(|kind| line.error(here, kind))?,
            '.' => {}
            _ if found.is_whitespace() && spaces_are_cells => {}
            _ if found.is_whitespace() => continue,
            _ => {
                let expected = "`.` for a dead cell, or `O` or `*` for a live one";
                return Err(line.error(here, ParseErrorKind::Unexpected { found, expected }));
            }
        }
        width += 1;
    }
    Ok(width)
}
