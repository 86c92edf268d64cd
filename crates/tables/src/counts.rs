//! The tables of the `counts` engine, after Strickland and Vass.
//!
//! A cell's byte is its neighbour count, plus [`ALIVE`], plus a flag that says whether it is
//! settled or about to change. A byte with no flag lies outside the field.

use green64_life::Rule;

use crate::charset::cell_bit;
use crate::source::Source;

const ALIVE: u8 = 0x10;
const SETTLED: u8 = 0x20;
const DYING: u8 = 0x40;
const NEWBORN: u8 = 0x80;
const MOST_NEIGHBOURS: u8 = 8;
/// A row has this many spare bytes at each end.
const MARGIN: u8 = 2;
const MOST_CELLS: u8 = 80;

/// The byte that a cell takes when it is found to change, or 0.
fn verdict(rule: Rule, cell: u8) -> u8 {
    let (alive, neighbours) = (cell & ALIVE != 0, cell & 0x0f);
    if cell & 0xe0 != SETTLED || neighbours > MOST_NEIGHBOURS {
        return 0;
    }
    match (alive, rule.next(alive, neighbours)) {
        (false, true) => NEWBORN | ALIVE | neighbours,
        (true, false) => DYING | neighbours,
        _ => 0,
    }
}

pub(crate) fn source(rule: Rule) -> Source {
    let mut source = Source::new(&format!("Tables of the counts engine for {rule}."));
    source.line("");
    source.comment("A cell's byte is its neighbour count and these flags.");
    for (name, value) in [
        ("ALIVE", ALIVE),
        ("SETTLED", SETTLED),
        ("DYING", DYING),
        ("NEWBORN", NEWBORN),
    ] {
        source.line(&format!("CELL_{name:<10} = ${value:02x}"));
    }
    source.comment("Spare bytes at each end of a row. A cell's place is its column + MARGIN.");
    source.line(&format!("MARGIN          = {MARGIN}"));

    source.directive(".align 256");
    let columns = || (0..MOST_CELLS + MARGIN).map(|place| place.saturating_sub(MARGIN));
    source.table(
        "character_of",
        "By place: the column of the cell's character.",
        columns().map(|x| x / 2),
    );
    for (y, name) in [(0, "top"), (1, "bottom")] {
        source.table(
            &format!("{name}_bit_of"),
            &format!("By place: the cell's bit in a character's {name} row."),
            columns().map(|x| cell_bit(x % 2, y)),
        );
    }
    source.directive(".align 256");
    source.table(
        "verdicts",
        "By a cell's byte: its byte after it is found to change, or 0.",
        (0..=NEWBORN | ALIVE | MOST_NEIGHBOURS).map(|cell| verdict(rule, cell)),
    );
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settled_cells_that_change_get_a_verdict() {
        let verdict = |cell| verdict(Rule::CONWAY, cell);
        assert_eq!(verdict(SETTLED | 3), NEWBORN | ALIVE | 3);
        assert_eq!(verdict(SETTLED | ALIVE), DYING);
        assert_eq!(verdict(SETTLED | ALIVE | 2), 0);
        assert_eq!(verdict(DYING | 3), 0);
        assert_eq!(verdict(3), 0);
    }
}
