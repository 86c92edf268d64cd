//! The fast tables.

use crate::source::Source;

pub(crate) fn source() -> Source {
    Source::new("The fast tables.")
}
