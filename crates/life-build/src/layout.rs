//! Reads the field from the pixels of a picture, as a viewer would.
//!
//! The field's place is worked out here from its size, and not taken from the program, so that a
//! program which draws in the wrong place is caught. `asm-src/memory.s` states the same rule.

use std::ops::Range;

use green64_c64::Frame;
use green64_life_model::{Field, Size};

use crate::Config;

const BLACK: u8 = 0;
/// Pixels along one side of a character.
pub(crate) const CHARACTER: usize = 8;
pub(crate) const STATUS_ROW_TOP: usize = Frame::WINDOW_HEIGHT - CHARACTER;

/// Why a picture is not one of a field. Pixels count from the corner of the 320x200 window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("the cell at ({x}, {y}) is only partly drawn")]
    PartCell { x: usize, y: usize },
    #[error("something is drawn outside the field, at pixel ({x}, {y})")]
    Outside { x: usize, y: usize },
    #[error("the edge of the field is not visible: the screen around it is black")]
    NoEdge,
}

/// Where a field lies in the window.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    size: Size,
    cell_pixels: usize,
    /// The pixels of the field's characters. An odd size leaves half of the last ones unused.
    columns: Range<usize>,
    rows: Range<usize>,
    /// The rows of pixels above the status row, or all of them.
    picture_height: usize,
}

impl Layout {
    pub(crate) fn new(config: &Config) -> Self {
        let (size, cell_pixels) = (config.field.size(), config.engine.cell_pixels());
        let pixels = |cells: usize| (cells * cell_pixels).next_multiple_of(CHARACTER);
        let centred = |length: usize, room: usize| {
            let start = (room - length) / CHARACTER / 2 * CHARACTER;
            start..start + length
        };
        let height = pixels(size.height);
        let room = height.max(STATUS_ROW_TOP);
        Self {
            size,
            cell_pixels,
            columns: centred(pixels(size.width), Frame::WINDOW_WIDTH),
            rows: centred(height, room),
            picture_height: if config.bare {
                Frame::WINDOW_HEIGHT
            } else {
                room
            },
        }
    }

    /// Whether the status row has a place of its own, below the field.
    pub(crate) fn has_status_row(&self) -> bool {
        self.picture_height < Frame::WINDOW_HEIGHT
    }

    /// The top left pixel of a cell.
    pub(crate) fn pixel_of(&self, (x, y): (usize, usize)) -> (usize, usize) {
        let side = self.cell_pixels;
        (self.columns.start + x * side, self.rows.start + y * side)
    }

    /// The field in a window whose rows of pixels `row` gives.
    pub(crate) fn read<'a>(&self, row: impl Fn(usize) -> &'a [u8]) -> Result<Field, PictureError> {
        self.check_surround(&row)?;
        let side = self.cell_pixels;
        let mut field = Field::new(self.size);
        for y in 0..self.rows.len() / side {
            let top = self.rows.start + y * side;
            let first = &row(top)[self.columns.clone()];
            for (x, cell) in first.chunks_exact(side).enumerate() {
                if cell[0] == BLACK {
                    continue;
                }
                if x >= self.size.width || y >= self.size.height {
                    let x = self.columns.start + x * side;
                    return Err(PictureError::Outside { x, y: top });
                }
                field.set(x, y, true);
            }
            for line in top..top + side {
                let pixels = &row(line)[self.columns.clone()];
                // A row that repeats the first needs no second look.
                if side == 1 || line > top && pixels == first {
                    continue;
                }
                let mut cells = pixels.chunks_exact(side).enumerate();
                let torn = cells.position(|(x, cell)| {
                    let alive = field.get(x, y);
                    cell.iter().any(|&pixel| (pixel != BLACK) != alive)
                });
                if let Some(x) = torn {
                    return Err(PictureError::PartCell { x, y });
                }
            }
        }
        Ok(field)
    }

    /// All around the field must be one colour, which is not black.
    fn check_surround<'a>(&self, row: impl Fn(usize) -> &'a [u8]) -> Result<(), PictureError> {
        let mut plain = None;
        for y in 0..self.picture_height {
            let field = if self.rows.contains(&y) {
                self.columns.clone()
            } else {
                0..0
            };
            for span in [0..field.start, field.end..Frame::WINDOW_WIDTH] {
                let pixels = &row(y)[span.clone()];
                let Some(&first) = pixels.first() else {
                    continue;
                };
                let plain = plain.get_or_insert([first; Frame::WINDOW_WIDTH]);
                if *pixels != plain[span.clone()] {
                    let x = span.start + pixels.iter().take_while(|&&p| p == plain[0]).count();
                    return Err(PictureError::Outside { x, y });
                }
            }
        }
        match plain {
            Some([BLACK, ..]) => Err(PictureError::NoEdge),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Engine;

    const GREEN: u8 = 5;
    const GREY: u8 = 11;

    struct Window(Vec<[u8; 320]>);

    impl Window {
        /// An empty field of 3x3 cells, which takes the four characters from column 19, row 11.
        fn new(surround: u8) -> Self {
            Self(vec![[surround; 320]; 200]).paint(152, 88, 16, BLACK)
        }

        fn paint(mut self, x: usize, y: usize, side: usize, colour: u8) -> Self {
            for row in &mut self.0[y..y + side] {
                row[x..x + side].fill(colour);
            }
            self
        }

        fn read(&self, bare: bool) -> Result<Vec<(usize, usize)>, PictureError> {
            let mut config = Config::new(Engine::Counts, Field::new(Size::new(3, 3)));
            config.bare = bare;
            let field = Layout::new(&config).read(|y| &self.0[y])?;
            Ok(field.live_cells().collect())
        }
    }

    #[test]
    fn a_cell_of_any_colour_but_black_is_alive() {
        let window = Window::new(GREY)
            .paint(156, 88, 4, GREEN)
            .paint(160, 96, 4, GREY);
        assert_eq!(window.read(true), Ok(vec![(1, 0), (2, 2)]));
    }

    #[test]
    fn every_pixel_of_a_cell_counts() {
        for (x, y) in (156..160).flat_map(|x| (92..96).map(move |y| (x, y))) {
            let speck = Window::new(GREY).paint(x, y, 1, GREEN);
            let hole = Window::new(GREY)
                .paint(156, 92, 4, GREEN)
                .paint(x, y, 1, BLACK);
            for window in [speck, hole] {
                assert_eq!(
                    window.read(true),
                    Err(PictureError::PartCell { x: 1, y: 1 })
                );
            }
        }
    }

    #[test]
    fn nothing_may_show_outside_the_field() {
        for (x, y) in [(148, 88), (168, 100), (164, 88), (152, 100), (316, 188)] {
            let window = Window::new(GREY).paint(x, y, 4, GREEN);
            assert_eq!(window.read(false), Err(PictureError::Outside { x, y }));
        }
    }

    #[test]
    fn only_the_full_build_has_a_status_row() {
        let window = Window::new(GREY).paint(8, 192, 8, GREEN);
        assert_eq!(window.read(false), Ok(vec![]));
        assert_eq!(
            window.read(true),
            Err(PictureError::Outside { x: 8, y: 192 })
        );
    }

    #[test]
    fn the_edge_must_be_visible() {
        assert_eq!(Window::new(BLACK).read(true), Err(PictureError::NoEdge));
    }
}
