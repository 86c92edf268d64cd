//! A picture from the VIC-II, and the text rows that it was made from.

use crate::{Model, petscii};

/// The sixteen colours as red, green and blue, in the Colodore palette.
pub const PALETTE: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00],
    [0xff, 0xff, 0xff],
    [0x81, 0x33, 0x38],
    [0x75, 0xce, 0xc8],
    [0x8e, 0x3c, 0x97],
    [0x56, 0xac, 0x4d],
    [0x2e, 0x2c, 0x9b],
    [0xed, 0xf1, 0x71],
    [0x8e, 0x50, 0x29],
    [0x55, 0x38, 0x00],
    [0xc4, 0x6c, 0x71],
    [0x4a, 0x4a, 0x4a],
    [0x7b, 0x7b, 0x7b],
    [0xa9, 0xff, 0x9f],
    [0x70, 0x6d, 0xeb],
    [0xb2, 0xb2, 0xb2],
];

pub(crate) const WIDTH: usize = 384;
const WINDOW_LEFT: usize = 32;
const WINDOW_FIRST_LINE: usize = 51;
/// Where the VIC-II sees the second half of the character ROM.
const LOWER_CASE_ROM: [u16; 2] = [0x1800, 0x9800];

/// One picture with its border, as indices into [`PALETTE`]: 384x272 on PAL, 384x247 on NTSC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(crate) pixels: Vec<u8>,
    pub(crate) rows: Vec<TextRow>,
    window_top: usize,
}

/// What the VIC-II fetched on one bad line: a row of 40 characters, or of a bitmap's colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextRow {
    /// The raster line of the fetch, which is the row's first.
    pub line: u16,
    /// Where the row's first screen byte is in memory, the VIC bank included.
    pub screen_address: u16,
    /// Where the charset was on that line, or the bitmap, the VIC bank included.
    pub charset_address: u16,
    /// Whether the VIC-II was in a bitmap mode.
    pub bitmap: bool,
    pub codes: [u8; 40],
    pub colors: [u8; 40],
}

impl TextRow {
    /// The 40 codes as text: in both cases if the ROM's lower-case charset is showing, and
    /// otherwise in capitals. Reverse video is ignored, and graphic characters are `▒`.
    pub fn text(&self) -> String {
        let lower_case = LOWER_CASE_ROM.contains(&self.charset_address);
        self.codes
            .iter()
            .map(|&code| petscii::shown_char(code, lower_case))
            .collect()
    }
}

impl Frame {
    /// The width of the display window inside the border.
    pub const WINDOW_WIDTH: usize = 320;
    /// The height of the display window inside the border.
    pub const WINDOW_HEIGHT: usize = 200;

    pub(crate) fn blank(model: Model) -> Frame {
        let (first_line, height) = model.visible_lines();
        Frame {
            pixels: vec![0; WIDTH * usize::from(height)],
            rows: Vec::with_capacity(25),
            window_top: WINDOW_FIRST_LINE - usize::from(first_line),
        }
    }

    pub fn width(&self) -> usize {
        WIDTH
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / WIDTH
    }

    /// All the pixels, row by row from the top.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// The 320 pixels of one row of the window.
    ///
    /// # Panics
    /// If `y` is not below [`Frame::WINDOW_HEIGHT`].
    #[inline]
    pub fn window_row(&self, y: usize) -> &[u8] {
        assert!(y < Frame::WINDOW_HEIGHT, "row {y} is outside the window");
        &self.pixels[(self.window_top + y) * WIDTH + WINDOW_LEFT..][..Frame::WINDOW_WIDTH]
    }

    /// The rows fetched, from the top: 25 on an ordinary screen, and none on a blanked one.
    pub fn text_rows(&self) -> &[TextRow] {
        &self.rows
    }

    /// The [`TextRow::text`] of every row, a line each, without trailing spaces.
    pub fn text(&self) -> String {
        self.rows
            .iter()
            .map(|row| row.text().trim_end().to_owned() + "\n")
            .collect()
    }
}
