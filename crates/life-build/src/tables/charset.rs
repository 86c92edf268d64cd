//! The 16 glyphs that draw 2x2 cells.
//!
//! A character's bit 0 is its top left cell, bit 1 top right, bit 2 bottom left, bit 3 bottom right.

use super::source::Source;

/// The bit of the cell in column `x` and row `y` of a character.
pub(crate) const fn cell_bit(x: u8, y: u8) -> u8 {
    1 << (2 * y + x)
}

fn glyph(character: u8) -> [u8; 8] {
    let cell = |x, y| u8::from(character & cell_bit(x, y) != 0);
    let pixels = |y| cell(0, y) * 0xf0 + cell(1, y) * 0x0f;
    [0, 0, 0, 0, 1, 1, 1, 1].map(pixels)
}

pub(crate) fn source() -> Source {
    let mut source = Source::new("The 2x2 charset.");
    source.table(
        "cell_glyphs",
        "Eight bytes for each character 0-15. Its bit 0 is the top left cell,\n\
         bit 1 top right, bit 2 bottom left and bit 3 bottom right.",
        (0..16).flat_map(glyph),
    );
    source.table(
        "cell_count",
        "The living cells in each character.",
        (0..16u8).map(|character| character.count_ones() as u8),
    );
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_is_a_quarter_of_the_glyph() {
        assert_eq!(glyph(0b0001), [0xf0, 0xf0, 0xf0, 0xf0, 0, 0, 0, 0]);
        assert_eq!(glyph(0b1011), [0xff, 0xff, 0xff, 0xff, 15, 15, 15, 15]);
    }
}
