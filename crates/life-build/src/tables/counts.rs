//! The tables of the `counts` engine, after Strickland and Vass.
//!
//! A cell's byte is its neighbour count and flags. A byte with no flag lies outside the field.

use green64_life_model::Rule;

use super::charset::cell_bit;
use super::source::Source;

const INSIDE: u8 = 0x20;
/// Takes the place of [`INSIDE`] from when a change is found until it is applied.
const FOUND: u8 = 0x40;
/// The sign bit, so that loading the byte tells a birth from a death.
const ALIVE: u8 = 0x80;
const MOST_NEIGHBOURS: u8 = 8;
/// A row has this many spare bytes at each end.
const MARGIN: u8 = 2;
const MOST_CELLS: u8 = 80;

/// Whether a cell can change twice running while its neighbours stay as they are. If not, a cell
/// that has just changed needs neither a check of its own nor the [`FOUND`] flag.
fn is_restless(rule: Rule) -> bool {
    rule.birth_mask() & !rule.survival_mask() != 0
}

/// The byte that a cell takes when it is found to change, or 0.
fn verdict(rule: Rule, cell: u8) -> u8 {
    let (alive, neighbours) = (cell & ALIVE != 0, cell & !(ALIVE | INSIDE));
    if cell & INSIDE == 0 || neighbours > MOST_NEIGHBOURS || rule.next(alive, neighbours) == alive {
        0
    } else if is_restless(rule) {
        cell ^ (ALIVE | INSIDE | FOUND)
    } else {
        cell ^ ALIVE
    }
}

pub(crate) fn source(rule: Rule) -> Source {
    let mut source = Source::new(&format!("Tables of the counts engine for {rule}."));
    source.line("");
    source.comment("A cell's byte is its neighbour count and these flags.");
    for (name, value) in [("INSIDE", INSIDE), ("FOUND", FOUND), ("ALIVE", ALIVE)] {
        source.line(&format!("CELL_{name:<10} = ${value:02x}"));
    }
    source.comment("1 if a cell can change twice running while its neighbours do not.");
    let restless = u8::from(is_restless(rule));
    source.line(&format!("RESTLESS        = {restless}"));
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
        (0..=ALIVE | FOUND | MOST_NEIGHBOURS).map(|cell| verdict(rule, cell)),
    );
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cells_that_change_get_a_verdict() {
        let verdict = |cell| verdict(Rule::CONWAY, cell);
        assert_eq!(verdict(INSIDE | 3), INSIDE | ALIVE | 3);
        assert_eq!(verdict(INSIDE | ALIVE), INSIDE);
        assert_eq!(verdict(INSIDE | ALIVE | 2), 0);
        assert_eq!(verdict(3), 0);
    }

    #[test]
    fn no_cell_is_found_twice() {
        for rule in ["B3/S23", "B2/S", "B36/S23", "B3678/S34678"] {
            let rule: Rule = rule.parse().unwrap();
            assert!((0..=255).all(|cell| verdict(rule, verdict(rule, cell)) == 0));
        }
    }
}
