//! The tables of the `classic` engine, after GREEN LIFE.
//!
//! A cell has three neighbours in its own character and five outside. The count tables give the
//! outside neighbours in the high nibble, so that adding them to the character makes the index of
//! a toggle table.

use green64_life_model::Rule;

use super::charset::cell_bit;
use super::source::Source;

/// The neighbouring characters: a name, and the mask of the cells that touch this one.
const NEIGHBOURS: [(&str, u8); 8] = [
    ("left", 0x0a),
    ("right", 0x05),
    ("above", 0x0c),
    ("below", 0x03),
    ("above_left", 0x08),
    ("above_right", 0x04),
    ("below_left", 0x02),
    ("below_right", 0x01),
];
const CELLS: [&str; 4] = ["top_left", "top_right", "bottom_left", "bottom_right"];
const MOST_OUTSIDE: u8 = 5;

fn count(character: u8, mask: u8) -> u8 {
    ((character & mask).count_ones() as u8) << 4
}

fn toggle(rule: Rule, bit: u8, index: u8) -> u8 {
    let alive = index & bit != 0;
    let neighbours = (count(index, 0x0f & !bit) >> 4) + (index >> 4);
    bit * u8::from(rule.next(alive, neighbours) != alive)
}

pub(crate) fn source(rule: Rule) -> Source {
    let mut source = Source::new(&format!("Tables of the classic engine for {rule}."));
    source.line("");
    source.comment("No table crosses a page, which would cost a cycle a look-up.");
    source.directive(".align 256");
    for (cell, name) in (0..).zip(CELLS) {
        let bit = cell_bit(cell % 2, cell / 2);
        source.table(
            &format!("toggle_{name}"),
            &format!("By 16 * outside neighbours + character: ${bit:02x} if this cell changes."),
            (0..16 * (MOST_OUTSIDE + 1)).map(|index| toggle(rule, bit, index)),
        );
        // Two toggle tables and four count tables fill a page.
        for (side, mask) in NEIGHBOURS.iter().skip(2 * usize::from(cell)).take(2) {
            source.table(
                &format!("count_{side}"),
                &format!("By that character: 16 * the bits set in it AND ${mask:02x}."),
                (0..16).map(|character| count(character, *mask)),
            );
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use green64_life_model::{Edges, Field, Size};

    use super::*;

    /// Steps the middle of 4x4 cells as the engine does, from the nine characters that they touch.
    fn step_by_tables(rule: Rule, field: &Field) -> u8 {
        let character = |column: usize, row: usize| -> u8 {
            let cells = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
            cells
                .filter(|&(x, y)| field.get(2 * column + usize::from(x), 2 * row + usize::from(y)))
                .map(|(x, y)| cell_bit(x, y))
                .sum()
        };
        let (columns, rows) = ([0, 2, 1, 1, 0, 2, 0, 2], [1, 1, 0, 2, 0, 0, 2, 2]);
        let outside: [u8; 8] =
            std::array::from_fn(|n| count(character(columns[n], rows[n]), NEIGHBOURS[n].1));
        let middle = character(1, 1);
        (0..4).fold(middle, |next, cell| {
            let index = middle + outside[cell % 2] + outside[2 + cell / 2] + outside[4 + cell];
            next ^ toggle(rule, 1 << cell, index)
        })
    }

    #[test]
    fn toggles_agree_with_the_model_on_every_4x4_neighbourhood() {
        for rule in ["B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S02468"] {
            let rule: Rule = rule.parse().unwrap();
            for cells in 0..=u16::MAX {
                let mut field = Field::new(Size::new(6, 6));
                for n in 0..16 {
                    field.set(1 + n % 4, 1 + n / 4, cells >> n & 1 == 1);
                }
                let stepped = step_by_tables(rule, &field);
                field.step(rule, Edges::Dead);
                let expected = (0..4).map(|n| u8::from(field.get(2 + n % 2, 2 + n / 2)) << n);
                assert_eq!(stepped, expected.sum(), "{rule} {cells:#06x}");
            }
        }
    }
}
