//! The tables of the `counts` engine.

use green64_life::Rule;

use crate::source::Source;

pub(crate) fn source(rule: Rule) -> Source {
    Source::new(&format!("Tables of the counts engine for {rule}."))
}
