//! The rule as the `hires` engine needs it, which works on the eight cells of a byte at once.
//!
//! The engine adds up each cell's 3x3 block in bit planes. The rule is a polynomial over GF(2) in
//! the bits of that total and the cell itself.

use green64_life_model::Rule;

use super::source::Source;

/// The even totals of a 3x3 block. The polynomial has a term for each.
const EVEN_TOTALS: [u8; 5] = [0, 2, 4, 6, 8];

/// The next state of a cell whose block, itself included, holds `total` living cells.
fn lives(rule: Rule, alive: bool, total: u8) -> bool {
    // Alive with a total of 0, and dead with 9, cannot occur. Treating each as the other state
    // removes a product from the polynomial.
    let alive = (alive && total > 0) || total == 9;
    rule.next(alive, total - u8::from(alive))
}

/// The factor of the product of the total's bits that make up `even`. Its bits 0 to 3 are the
/// coefficients of 1, "odd", "alive" and "odd and alive".
fn term(rule: Rule, even: u8) -> u8 {
    let coefficient = |alive: bool, total: u8| {
        // The Möbius transform: the parity of the function over every subset of the variables.
        let subsets = (0..=total).filter(|part| part & total == *part);
        subsets.fold(false, |sum, part| {
            sum ^ lives(rule, false, part) ^ (alive && lives(rule, true, part))
        })
    };
    (0..4)
        .filter(|bit| coefficient(bit & 2 != 0, even | bit & 1))
        .map(|bit| 1 << bit)
        .sum()
}

pub(crate) fn source(rule: Rule) -> Source {
    let mut source = Source::new(&format!("The hires engine's terms for {rule}."));
    source.line("");
    source.comment(
        "The rule, from the total of a cell's 3x3 block: the exclusive-or of the terms\n\
         whose number has no bit that the total lacks. A term is the exclusive-or of\n\
         1 (bit 0), \"the total is odd\" (bit 1), the cell (bit 2) and both (bit 3).",
    );
    for even in EVEN_TOTALS {
        source.line(&format!("HIRES_TERM_{even}    = %{:04b}", term(rule, even)));
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    fn evaluate(rule: Rule, alive: bool, total: u8) -> bool {
        let odd = total & 1 != 0;
        let present = 1 | u8::from(odd) << 1 | u8::from(alive) << 2 | u8::from(odd && alive) << 3;
        let terms = EVEN_TOTALS.into_iter().filter(|even| even & total == *even);
        let ones: u32 = terms
            .map(|even| (term(rule, even) & present).count_ones())
            .sum();
        ones % 2 == 1
    }

    #[test]
    fn the_polynomial_is_the_rule() {
        let masks = (0..512).step_by(2).zip((0..512).rev().step_by(3).cycle());
        for (birth, survival) in masks {
            let rule = Rule::from_masks(birth, survival).unwrap();
            for (alive, neighbours) in (0..=8).flat_map(|n| [(false, n), (true, n)]) {
                assert_eq!(
                    evaluate(rule, alive, neighbours + u8::from(alive)),
                    rule.next(alive, neighbours),
                    "{rule}, alive: {alive}, {neighbours} neighbours"
                );
            }
        }
    }
}
