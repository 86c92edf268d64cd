//! The files that travel inside the binary, so that it needs no checkout. `build.rs` has it
//! rebuilt when they change.

use include_dir::{Dir, File, include_dir};

/// The C64 program's sources.
pub(crate) static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/asm-src");

/// The benchmark's patterns, and `budgets.tsv`.
pub(crate) static WORKLOADS: Dir = include_dir!("$CARGO_MANIFEST_DIR/workloads");

/// The patterns on the download's disk, in a folder for each width of field.
pub(crate) static COLLECTION: Dir = include_dir!("$CARGO_MANIFEST_DIR/collection");

/// The cycles that the workloads took when this binary was built.
pub(crate) const BASELINE: &str = include_str!("../../tests/baseline.tsv");

/// Every file in a folder and below it.
pub(crate) fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder
        .files()
        .chain(folder.dirs().flat_map(files))
        .collect()
}
