//! Draws the cells in which the C64's field differs from the model's.

use std::fmt;
use std::ops::Range;

use green64_life_model::{Field, Size};

/// The most cells that a drawing shows.
const VIEW: Size = Size::new(72, 24);
/// Cells of context around the differences.
const MARGIN: usize = 3;

/// Two fields that should be the same. It displays as a drawing of where they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub shown: Field,
    pub expected: Field,
}

impl Mismatch {
    pub(crate) fn differences(&self) -> Vec<(usize, usize)> {
        let differs = |x, y| self.shown.get(x, y) != self.expected.get(x, y);
        Field::from_fn(self.expected.size(), differs)
            .live_cells()
            .collect()
    }

    fn symbol(&self, x: usize, y: usize) -> char {
        match (self.shown.get(x, y), self.expected.get(x, y)) {
            (false, false) => '.',
            (true, true) => 'O',
            (true, false) => '+',
            (false, true) => '-',
        }
    }
}

/// Up to `most` cells of a side: as much of `places` and their margin as fits, and always `first`.
fn view(
    places: impl Iterator<Item = usize>,
    first: usize,
    side: usize,
    most: usize,
) -> Range<usize> {
    let (low, high) = places.fold((first, first), |(low, high), at| {
        (low.min(at), high.max(at))
    });
    let start = low
        .max((first + 2 * MARGIN + 1).saturating_sub(most))
        .saturating_sub(MARGIN);
    start..(high + MARGIN + 1).min(side).min(start + most)
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.differences();
        let Some(&(x, y)) = cells.first() else {
            return write!(f, "no cell differs from the model");
        };
        match cells.len() {
            1 => writeln!(f, "1 cell differs from the model, at ({x}, {y})")?,
            n => writeln!(
                f,
                "{n} cells differ from the model, the first at ({x}, {y})"
            )?,
        }
        let size = self.expected.size();
        let columns = view(cells.iter().map(|cell| cell.0), x, size.width, VIEW.width);
        let rows = view(cells.iter().map(|cell| cell.1), y, size.height, VIEW.height);
        writeln!(
            f,
            "\n      columns {} to {}",
            columns.start,
            columns.end - 1
        )?;
        for y in rows {
            let row: String = columns.clone().map(|x| self.symbol(x, y)).collect();
            writeln!(f, "{y:5} {row}")?;
        }
        write!(
            f,
            "\n      + alive only on the C64   - alive only in the model   O alive in both"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(shown: &[(usize, usize)], expected: &[(usize, usize)]) -> String {
        let field =
            |cells: &[_]| Field::from_fn(Size::new(320, 200), |x, y| cells.contains(&(x, y)));
        let (shown, expected) = (field(shown), field(expected));
        Mismatch { shown, expected }.to_string()
    }

    #[test]
    fn the_drawing_marks_extra_and_missing_cells() {
        let text = drawing(&[(10, 0), (11, 0)], &[(11, 0), (12, 1)]);
        let expected = "2 cells differ from the model, the first at (10, 0)\n
      columns 7 to 15
    0 ...+O....
    1 .....-...
    2 .........";
        assert!(text.starts_with(expected), "{text}");
    }

    #[test]
    fn scattered_differences_give_a_small_drawing_that_shows_the_first() {
        let text = drawing(&[(319, 50)], &[(0, 199)]);
        assert!(text.contains(".+\n"), "{text}");
        assert!(text.lines().count() < 32 && text.lines().all(|line| line.len() <= 80));
    }
}
