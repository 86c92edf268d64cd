//! What the commands that build Life share: its options, its sources and its patterns.

pub(crate) mod embedded;
pub(crate) mod figures;
pub(crate) mod input;
pub(crate) mod options;
pub(crate) mod slowdown;
pub(crate) mod sources;
