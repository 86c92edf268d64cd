//! Reads Life 1.06: one `x y` for each live cell.

use super::comment;
use super::data::Pattern;
use super::error::ParseError;
use super::text::{Line, pair};

pub(crate) fn read<'a>(
    pattern: &mut Pattern,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<(), ParseError> {
    for line in lines.filter(|line| !line.text.is_empty()) {
        if line.is_comment() {
            comment::read(pattern, line)?;
        } else {
            pair(line.text)
                .and_then(|(x, y)| pattern.add_cells(x.into(), y.into(), 1))
                .map_err(|kind| line.error(line.text, kind))?;
        }
    }
    Ok(())
}
