//! Pixels: the graphics modes and the border.
//!
//! A line is drawn only when a picture is wanted or a sprite on it might collide. Graphics and
//! colours follow the registers from one 8-pixel cell to the next; sprites are added at the end.

use std::ops::Range;

use super::{BORDER_COLOR, CONTROL_1, CONTROL_2, FIRST_COLUMN, POINTERS, Vic};
use crate::frame::{Frame, TextRow, WIDTH, WINDOW_LEFT};
use crate::memory::Memory;

const BACKGROUND: usize = 0x21;
const BITMAP: u8 = 0x20;
const EXTENDED: u8 = 0x40;
const X_SCROLL: u8 = 0x07;
const COLUMNS_40: u8 = 0x08;
const MULTICOLOR: u8 = 0x10;

const CELLS: usize = WIDTH / 8;
/// The cycle that draws a picture's leftmost cell.
const FIRST_CELL: u32 = FIRST_COLUMN - WINDOW_LEFT as u32 / 8;
/// Multiplying a colour by this gives eight pixels of it.
const EIGHT: u64 = 0x0101_0101_0101_0101;

/// For each byte of graphics, eight bytes that are $FF where it has a 1, leftmost lowest.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, pixel) = (index / 8, index % 8);
        if byte & (0x80 >> pixel) != 0 {
            table[byte] |= 0xff << (8 * pixel);
        }
        index += 1;
    }
    table
};

/// The line being drawn, and the pictures that lines go into.
#[derive(Clone)]
pub(super) struct Canvas {
    pub wanted: bool,
    pub finished: Option<Frame>,
    unfinished: Option<Frame>,
    /// Where this line belongs in a picture. Beyond the picture's height it is not shown.
    y: usize,
    pub pixels: [u8; WIDTH],
    /// Nonzero for the pixels that hide a sprite behind them and collide with it.
    foreground: [u8; WIDTH],
    border_colors: [u8; CELLS],
    /// The part of this line that the border leaves open.
    open: Range<usize>,
    border_on: bool,
    /// What the last bad line fetched, and the next entry of it to show.
    codes: [u8; 40],
    colors: [u8; 40],
    index: usize,
}

impl Canvas {
    pub fn new() -> Canvas {
        Canvas {
            wanted: false,
            finished: None,
            unfinished: None,
            y: 0,
            pixels: [0; WIDTH],
            foreground: [0; WIDTH],
            border_colors: [0; CELLS],
            open: 0..0,
            border_on: true,
            codes: [0; 40],
            colors: [0; 40],
            index: 0,
        }
    }

    pub fn set_wanted(&mut self, wanted: bool) {
        self.wanted = wanted;
        if !wanted {
            (self.finished, self.unfinished) = (None, None);
        }
    }

    pub fn is_foreground(&self, x: usize) -> bool {
        self.foreground[x] != 0
    }
}

/// Eight pixels of two colours, and which of them are foreground.
#[inline(always)]
fn hires(bits: u8, paper: u8, ink: u8) -> (u64, u64) {
    let mask = SPREAD[usize::from(bits)];
    (choose(mask, paper, ink), mask)
}

/// Four double pixels of four colours, and which of them are foreground.
#[inline(always)]
fn multicolor(bits: u8, colors: [u8; 4]) -> (u64, u64) {
    let [low, high] = [bits, bits >> 1].map(|bits| SPREAD[usize::from((bits & 0x55) * 3)]);
    let (back, fore) = (
        choose(low, colors[0], colors[1]),
        choose(low, colors[2], colors[3]),
    );
    ((back & !high) | (fore & high), high)
}

#[inline(always)]
fn choose(mask: u64, clear: u8, set: u8) -> u64 {
    let eight = |color: u8| u64::from(color & 0x0f) * EIGHT;
    (eight(clear) & !mask) | (eight(set) & mask)
}

#[inline(always)]
fn put(cell: (&mut [u8; 8], &mut [u8; 8]), (pixels, foreground): (u64, u64)) {
    (*cell.0, *cell.1) = (pixels.to_le_bytes(), foreground.to_le_bytes());
}

impl Vic {
    pub(super) fn start_picture_line(&mut self) {
        let canvas = &mut self.canvas;
        canvas.index = 0;
        canvas.open = if canvas.border_on {
            WIDTH..WIDTH
        } else {
            0..WIDTH
        };
        if canvas.wanted {
            let (top, lines) = (self.model.visible_lines().0, self.model.lines());
            canvas.y = usize::from((self.line + lines - top) % lines);
            if canvas.y == 0 {
                canvas.unfinished = Some(Frame::blank(self.model));
            }
        }
    }

    /// The side borders switch only when the beam meets the edge that is selected at that moment,
    /// which is how programs open them.
    #[inline]
    pub(super) fn run_borders(&mut self, cycles: &Range<u32>) {
        let wide = self.registers[CONTROL_2] & COLUMNS_40 != 0;
        let ((left_cycle, left), (right_cycle, right)) = if wide {
            ((16, WINDOW_LEFT), (56, WINDOW_LEFT + 320))
        } else {
            ((17, WINDOW_LEFT + 7), (55, WINDOW_LEFT + 311))
        };
        self.check_vertical_border();
        if cycles.contains(&0) || cycles.contains(&left_cycle) {
            self.vertical_border = self.vertical_border_next;
        }
        if cycles.contains(&left_cycle) && !self.vertical_border && self.canvas.border_on {
            self.canvas.border_on = false;
            self.canvas.open.start = left;
        }
        if cycles.contains(&right_cycle) && !self.canvas.border_on {
            self.canvas.border_on = true;
            self.canvas.open.end = right;
        }
    }

    /// Fetches and draws what belongs to some cycles of the line, which show these columns.
    pub(super) fn draw(&mut self, cycles: &Range<u32>, columns: Range<usize>, memory: &Memory) {
        if self.bad_line && self.displaying && !columns.is_empty() {
            self.fetch_row(columns.clone(), memory);
        }
        if self.canvas.unfinished.is_some() || self.sprites.shown != 0 {
            let cell = |cycle: u32| (cycle.saturating_sub(FIRST_CELL) as usize).min(CELLS);
            let cells = cell(cycles.start)..cell(cycles.end);
            self.canvas.border_colors[cells.clone()].fill(self.registers[BORDER_COLOR] & 0x0f);
            // A scrolled column spills into the next cell, which must not be painted over.
            let scroll = usize::from(self.registers[CONTROL_2] & X_SCROLL);
            let edge = |cell: usize| {
                if cell == 0 {
                    0
                } else {
                    (cell * 8 + scroll).min(WIDTH)
                }
            };
            let span = edge(cells.start)..edge(cells.end);
            let blank = self.blank_color();
            self.canvas.pixels[span.clone()].fill(blank);
            self.canvas.foreground[span].fill(0);
            if !self.vertical_border && !columns.is_empty() {
                self.draw_columns(columns.clone(), WINDOW_LEFT + scroll, memory);
            }
        }
        if self.displaying {
            self.canvas.index += columns.len();
        }
    }

    /// The colour where no graphics are being shifted out: that of a 0 bit in the last cell.
    fn blank_color(&self) -> u8 {
        let code = if self.displaying {
            self.canvas.codes[39]
        } else {
            0
        };
        let multi = self.registers[CONTROL_2] & MULTICOLOR != 0;
        0x0f & match (self.registers[CONTROL_1] & (BITMAP | EXTENDED), multi) {
            (0, _) | (BITMAP, true) => self.registers[BACKGROUND],
            (BITMAP, false) => code,
            (EXTENDED, false) => self.registers[BACKGROUND + usize::from(code >> 6)],
            _ => 0,
        }
    }

    fn screen_address(&self, counter: u16) -> u16 {
        self.bank | u16::from(self.registers[POINTERS] & 0xf0) << 6 | (counter & 0x3ff)
    }

    /// The address of the charset, or of the bitmap.
    fn graphics_address(&self) -> u16 {
        let bits = if self.registers[CONTROL_1] & BITMAP != 0 {
            0x08
        } else {
            0x0e
        };
        self.bank | u16::from(self.registers[POINTERS] & bits) << 10
    }

    /// Each column is fetched in the cycle before it is drawn. After a late start, the first three
    /// fetches find the CPU still on the bus, and read ones.
    fn fetch_row(&mut self, columns: Range<usize>, memory: &Memory) {
        for (step, column) in columns.enumerate() {
            let (index, counter) = (
                self.canvas.index + step,
                (self.counter + step as u16) & 0x3ff,
            );
            (self.canvas.codes[index], self.canvas.colors[index]) =
                match (FIRST_COLUMN - 1 + column as u32).checked_sub(self.bad_since) {
                    None => continue,
                    Some(..3) => (0xff, 0x0f),
                    Some(_) => (
                        memory.video_read(self.screen_address(counter)),
                        memory.colors[usize::from(counter)],
                    ),
                };
        }
        let row = TextRow {
            line: self.line,
            screen_address: self.screen_address(self.counter_base),
            charset_address: self.graphics_address(),
            bitmap: self.registers[CONTROL_1] & BITMAP != 0,
            codes: self.canvas.codes,
            colors: self.canvas.colors,
        };
        if let Some(frame) = &mut self.canvas.unfinished {
            frame.rows.pop_if(|last| last.line == row.line);
            frame.rows.push(row);
        }
    }

    fn draw_columns(&mut self, columns: Range<usize>, left: usize, memory: &Memory) {
        let bitmap = self.registers[CONTROL_1] & BITMAP != 0;
        let extended = self.registers[CONTROL_1] & EXTENDED != 0;
        let multi = self.registers[CONTROL_2] & MULTICOLOR != 0;
        let back: [u8; 4] = std::array::from_fn(|index| self.registers[BACKGROUND + index]);
        let base = self.graphics_address() | u16::from(self.row_line);
        // Extended colour mode holds two address lines low, in every mode that it is mixed with.
        let address_lines = if extended { !0x0600 } else { !0 };
        let canvas = &mut self.canvas;
        let span = left + columns.start * 8..left + columns.end * 8;
        let pixels = canvas.pixels[span.clone()].as_chunks_mut().0;
        let cells = pixels
            .iter_mut()
            .zip(canvas.foreground[span].as_chunks_mut().0);
        if self.displaying && !(bitmap || extended || multi) {
            // Plain text is what nearly every line is, so it has a loop without decisions.
            let row = canvas.codes[canvas.index..]
                .iter()
                .zip(&canvas.colors[canvas.index..]);
            let charset = memory.video_block(base);
            for (cell, (&code, &color)) in cells.zip(row) {
                let bits = charset[usize::from(code) << 3 | usize::from(base & 7)];
                put(cell, hires(bits, back[0], color));
            }
            return;
        }
        for (step, cell) in cells.enumerate() {
            let (code, color, address) = if self.displaying {
                let index = canvas.index + step;
                let number = if bitmap {
                    (self.counter + step as u16) & 0x3ff
                } else {
                    canvas.codes[index].into()
                };
                (
                    canvas.codes[index],
                    canvas.colors[index],
                    base | number << 3,
                )
            } else {
                (0, 0, self.bank | 0x3fff)
            };
            let bits = memory.video_read(address & address_lines);
            let (pixels, foreground) = match (bitmap, multi) {
                (false, false) if extended => hires(bits, back[usize::from(code >> 6)], color),
                (false, true) if color & 8 != 0 => {
                    multicolor(bits, [back[0], back[1], back[2], color & 7])
                }
                (false, _) => hires(bits, back[0], color),
                (true, false) => hires(bits, code, code >> 4),
                (true, true) => multicolor(bits, [back[0], code >> 4, code, color]),
            };
            let pixels = if extended && (bitmap || multi) {
                0
            } else {
                pixels
            };
            put(cell, (pixels, foreground));
        }
    }

    /// Adds sprites and border to the line, and puts it in the picture.
    #[inline]
    pub(super) fn finish_line(&mut self) {
        if self.sprites.shown != 0 {
            self.draw_sprites();
        }
        let canvas = &mut self.canvas;
        let Some(frame) = &mut canvas.unfinished else {
            return;
        };
        let row = &mut frame.pixels[canvas.y * WIDTH..][..WIDTH];
        for (cell, &color) in row.as_chunks_mut().0.iter_mut().zip(&canvas.border_colors) {
            *cell = (u64::from(color) * EIGHT).to_le_bytes();
        }
        row[canvas.open.clone()].copy_from_slice(&canvas.pixels[canvas.open.clone()]);
        if canvas.y + 1 == frame.height() {
            canvas.finished = canvas.unfinished.take();
        }
    }
}
