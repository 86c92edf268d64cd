//! Puts a pattern on a field, where Golly would put it.

use std::ops::Range;

use super::data::Pattern;
use crate::{Field, Plane, Size};

/// Why a pattern cannot go on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    #[error("the pattern is {pattern} and does not fit a field of {field}")]
    TooLarge { pattern: Size, field: Size },
    #[error("`#CXRLE Pos={x},{y}` puts cells outside the {field} grid; remove it to centre them")]
    OutsideGrid { x: i32, y: i32, field: Size },
}

impl Pattern {
    /// The size of the smallest box around the live cells: the least field that holds them.
    pub fn extent(&self) -> Size {
        let (columns, rows) = self.live_box();
        let length = |span: Range<i64>| (span.end - span.start) as usize;
        Size::new(length(columns), length(rows))
    }

    /// A field with the pattern's box centred on it: the left edge is at W/2 - w/2, each rounded
    /// down, and the top likewise. Margins that do not fit are dropped.
    ///
    /// A file with a bounded grid and a `#CXRLE Pos` is placed there instead. On a field of
    /// another size it keeps that offset from the centre if it can.
    pub fn place(&self, size: Size) -> Result<Field, PlaceError> {
        if !size.holds(self.extent()) {
            return Err(PlaceError::TooLarge {
                pattern: self.extent(),
                field: size,
            });
        }
        let (left, top) = self.origin(size)?;
        let mut field = Field::new(size);
        for run in &self.runs {
            let y = top + i64::from(run.y);
            for x in run.left..run.right {
                field.set((left + i64::from(x)) as usize, y as usize, true);
            }
        }
        Ok(field)
    }

    /// The open plane with the pattern where [`place`](Self::place) would put it on a field of the
    /// size of `window`, whose corner is (0, 0). A pattern larger than that is centred on it.
    pub fn place_open(&self, window: Size) -> Result<Plane, PlaceError> {
        let (left, top) = self.origin(window)?;
        let cells = self.runs.iter().flat_map(|run| {
            (run.left..run.right).map(move |x| (left + i64::from(x), top + i64::from(run.y)))
        });
        Ok(cells.collect())
    }

    /// Where the pattern's (0, 0) goes on a field.
    fn origin(&self, field: Size) -> Result<(i64, i64), PlaceError> {
        let (columns, rows) = self.live_box();
        if let Some(((x, y), grid)) = self.position.zip(self.grid) {
            let from_centre = |offset: i32, live: &Range<i64>, side: usize| {
                let origin = side as i64 / 2 + i64::from(offset);
                let inside = origin + live.start >= 0 && origin + live.end <= side as i64;
                (inside || live.is_empty()).then_some(origin)
            };
            match from_centre(x, &columns, field.width).zip(from_centre(y, &rows, field.height)) {
                Some(origin) => return Ok(origin),
                None if grid.size == field => return Err(PlaceError::OutsideGrid { x, y, field }),
                None => {}
            }
        }
        let centred = |frame: Option<usize>, live: Range<i64>, side: usize| {
            let frame = frame.filter(|&length| length <= side);
            let span = frame.map_or(live, |length| 0..length as i64);
            side as i64 / 2 - (span.end - span.start) / 2 - span.start
        };
        Ok((
            centred(self.frame.map(|frame| frame.width), columns, field.width),
            centred(self.frame.map(|frame| frame.height), rows, field.height),
        ))
    }

    /// The columns and the rows that the live cells span.
    fn live_box(&self) -> (Range<i64>, Range<i64>) {
        let span = |start: Option<i32>, end: Option<i32>| {
            i64::from(start.unwrap_or(0))..i64::from(end.unwrap_or(0))
        };
        let left = self.runs.iter().map(|run| run.left).min();
        let right = self.runs.iter().map(|run| run.right).max();
        let top = self.runs.first().map(|run| run.y);
        let bottom = self.runs.last().map(|run| run.y + 1);
        (span(left, right), span(top, bottom))
    }
}
