//! A picture to draw a chart on, with the stand-in character ROM's letters.

use green64_c64::{Machine, Model};

/// The pixels from one letter to the next, and a letter's height.
pub(super) const LETTER_WIDTH: usize = 6;
pub(super) const LETTER_HEIGHT: usize = 8;

const PORT: u16 = 1;
const SHOW_CHARACTERS: u8 = 0x33;
const LOWER_CASE_CHARACTERS: u16 = 0xd800;

/// Pixels that are indices into a palette. Whatever is drawn outside it is dropped.
pub(super) struct Canvas {
    pub width: usize,
    pub pixels: Vec<u8>,
    font: Machine,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let mut font = Machine::new(Model::Pal);
        font.poke(PORT, SHOW_CHARACTERS);
        let pixels = vec![0; width * height];
        Self {
            width,
            pixels,
            font,
        }
    }

    pub(super) fn fill(
        &mut self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
        colour: u8,
    ) {
        let columns = x.min(self.width)..(x + width).min(self.width);
        for row in self.pixels.chunks_mut(self.width).skip(y).take(height) {
            row[columns.clone()].fill(colour);
        }
    }

    /// The outline of a rectangle, in dots that are `step` apart.
    pub(super) fn outline(
        &mut self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
        step: usize,
        colour: u8,
    ) {
        let across = (x..=x + width)
            .step_by(step)
            .flat_map(|x| [(x, y), (x, y + height)]);
        let down = (y..=y + height)
            .step_by(step)
            .flat_map(|y| [(x, y), (x + width, y)]);
        for dot in across.chain(down) {
            self.fill(dot, (1, 1), colour);
        }
    }

    /// Writes a line of text, with each pixel of a letter `scale` times as large.
    pub(super) fn write(&mut self, (x, y): (usize, usize), scale: usize, colour: u8, text: &str) {
        for (index, letter) in text.chars().enumerate() {
            let glyph = LOWER_CASE_CHARACTERS + 8 * u16::from(screen_code(letter));
            for row in 0..LETTER_HEIGHT {
                let bits = self.font.peek(glyph + row as u16);
                for column in (0..LETTER_WIDTH - 1).filter(|column| bits << column & 0x40 != 0) {
                    let dot = (x + scale * (index * LETTER_WIDTH + column), y + scale * row);
                    self.fill(dot, (scale, scale), colour);
                }
            }
        }
    }
}

fn screen_code(letter: char) -> u8 {
    match letter {
        ' '..='?' | 'A'..='Z' => letter as u8,
        'a'..='z' | '@' => letter as u8 & 0x1f,
        '_' => 100,
        _ => b'?',
    }
}
