//! Tables for the `fast` engine of release 0.1.0, so that sources exported from it still build.
//! Their names and contents must stay as they are. The current engine uses none of them.
//!
//! A *window* is 4x2 cells in a byte: columns 0 and 1 in the low nibble and columns 2 and 3 in
//! the high one, each nibble laid out like a character. A *centred* window reaches one cell to the
//! left and right of a character. It is stored mirrored: column 1 is the character's right side
//! and column 2 its left.
//!
//! Every 256-byte table that takes a window is a weighted sum of its cells, so eight weights
//! describe it.

use super::charset::cell_bit;
use super::source::Source;

/// Distinct pairs of overlapping three-cell sums in a row of four cells.
const CLASSES: u8 = 10;
/// Added to a cell's neighbour count when it is alive.
const ALIVE: u8 = 9;

/// The weight of each bit of a window, given by its cell's column and row.
fn weights(weight: impl Fn(u8, u8) -> u8) -> [u8; 8] {
    std::array::from_fn(|bit| {
        let bit = bit as u8;
        weight(bit / 4 * 2 + bit % 2, bit / 2 % 2)
    })
}

fn window_bit(column: u8, row: u8) -> u8 {
    cell_bit(column % 2, row) << (column / 2 * 4)
}

/// A row's class is the sum of columns 0-2 plus twice the sum of columns 1-3.
fn class_weight(column: u8) -> u8 {
    u8::from(column <= 2) + 2 * u8::from(column >= 1)
}

/// The two sums of a class. They differ by at most one, which makes them unique.
fn class_sums(class: u8) -> (u8, u8) {
    let high = (class + 1) / 3;
    (class - 2 * high, high)
}

/// The character's bit for a cell of a centred window.
fn centre_bit(column: u8, row: u8) -> u8 {
    match column {
        1 | 2 => cell_bit(2 - column, row),
        _ => 0,
    }
}

/// Where the cells of a character go in a window, given the column for each of its sides.
fn spread(character: u8, columns: [Option<u8>; 2]) -> u8 {
    let cells = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
    cells
        .filter(|&(x, y)| character & cell_bit(x, y) != 0)
        .filter_map(|(x, y)| Some(window_bit(columns[usize::from(x)]?, y)))
        .sum()
}

fn centred(character: u8) -> u8 {
    spread(character, [Some(2), Some(1)])
}

/// The rows that a toggle's change on one side can affect: bit 0 above, 1 its own, 2 below.
fn reach(toggle: u8, side: u8) -> u8 {
    let changed = |y| u8::from(toggle & cell_bit(side, y) != 0);
    (changed(0) * 0b011) | (changed(1) * 0b110)
}

fn weight_tables(source: &mut Source) {
    let class = |of_row| move |column, row| u8::from(row == of_row) * class_weight(column);
    source.line("");
    source.line("window_weights");
    for (name, comment, table) in [
        (
            "above",
            "10 * the class of the bottom row.",
            weights(class(1)).map(|weight| weight * CLASSES),
        ),
        ("below", "The class of the top row.", weights(class(0))),
        (
            "centre",
            "Columns 2 and 1 as a character.",
            weights(centre_bit),
        ),
        (
            "shifted",
            "Columns 0 and 1, moved to 2 and 3.",
            weights(|column, row| match column {
                0 | 1 => window_bit(column + 2, row),
                _ => 0,
            }),
        ),
        (
            "centre_dead",
            "Added to $0f: the dead cells of columns 2 and 1, as a character.",
            weights(centre_bit).map(u8::wrapping_neg),
        ),
        (
            "low_dead",
            "Added to $5a: the dead cells of the low nibble, placed as in a centred window.",
            weights(|column, row| match column {
                0 | 1 => centred(cell_bit(column, row)).wrapping_neg(),
                _ => 0,
            }),
        ),
        ("cells", "The living cells.", [1; 8]),
        ("cells_16", "16 * the living cells.", [16; 8]),
        (
            "low_cells",
            "Those of columns 0 and 1.",
            weights(|column, _| u8::from(column < 2)),
        ),
        (
            "centre_cells",
            "Those of columns 1 and 2.",
            weights(|column, row| u8::from(centre_bit(column, row) != 0)),
        ),
    ] {
        source.table(&format!("weights_{name}"), comment, table);
    }
    for (column, row) in [(1u8, 0), (1, 1), (2, 0), (2, 1)] {
        source.table(
            &format!("weights_cell_{column}_{row}"),
            &format!("Neighbours of column {column}, row {row}, and {ALIVE} more if it is alive."),
            weights(|x, y| match (x, y) == (column, row) {
                true => ALIVE,
                false => u8::from(x.abs_diff(column) <= 1),
            }),
        );
    }
}

pub(crate) fn source() -> Source {
    let mut source = Source::new(
        "Tables of the fast engine. They suit every rule: the C64 builds the look-up\n\
         pages from them and from the rule's two bit masks.",
    );
    source.line("");
    source.comment("No 16-byte table crosses a page, which would cost a cycle a look-up.");
    source.directive(".align 16");
    source.table(
        "own_share",
        "By a character or toggle: its bits in its own centred window.",
        (0..16).map(centred),
    );
    source.table(
        "right_share",
        "Its bits in the window to its right. Those in the one to its left are AND $05.",
        (0..16).map(|character| spread(character, [None, Some(3)])),
    );
    for (side, name) in [(0, "left"), (1, "right")] {
        source.table(
            &format!("{name}_reach"),
            &format!("The rows that its {name} side affects: bit 0 above, 1 its own, 2 below."),
            (0..16).map(|toggle| reach(toggle, side)),
        );
    }
    source.table(
        "class_sum_1",
        "By class: the living cells in columns 0-2 of such a row.",
        (0..CLASSES).map(|class| class_sums(class).0),
    );
    source.table(
        "class_sum_2",
        "Those in columns 1-3.",
        (0..CLASSES).map(|class| class_sums(class).1),
    );
    source.line("");
    source.comment("Tables by window, each as the weights of bits 0-7.");
    weight_tables(&mut source);
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rows_class_gives_back_its_two_sums() {
        for row in 0..16u8 {
            let class = (0..4).map(|x| (row >> x & 1) * class_weight(x)).sum();
            let sums = ((row & 7).count_ones() as u8, (row >> 1).count_ones() as u8);
            assert!(class < CLASSES);
            assert_eq!(class_sums(class), sums);
        }
    }

    #[test]
    fn a_change_reaches_the_rows_that_its_cell_touches() {
        assert_eq!(reach(0b0001, 0), 0b011);
        assert_eq!(reach(0b1000, 1), 0b110);
        assert_eq!(reach(0b0101, 0), 0b111);
        assert_eq!(reach(0b1010, 0), 0);
    }
}
