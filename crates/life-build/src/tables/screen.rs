//! Finding a cell: the address of each screen row, and each cell's bit.

use super::charset::cell_bit;
use super::source::Source;

const ROWS: u16 = 25;
const COLUMNS: u16 = 40;

pub(crate) fn source() -> Source {
    let offsets = || (0..ROWS).map(|row| (row * COLUMNS).to_le_bytes());
    let mut source = Source::new("Row addresses and cell bitmasks.");
    source.table(
        "row_address_lo",
        "Where each row starts in a screen or in colour RAM: low bytes.",
        offsets().map(|[low, _]| low),
    );
    source.table(
        "row_address_hi",
        "High bytes.",
        offsets().map(|[_, high]| high),
    );
    source.table(
        "cell_bitmask",
        "A cell's bit in its character, by 2 * (y AND 1) + (x AND 1).",
        (0..4).map(|index| cell_bit(index % 2, index / 2)),
    );
    source
}
