//! `green64 tables`, and that the committed `tables/` is its output.

use crate::common::{Folder, checkout};

#[test]
fn the_committed_tables_are_fresh() {
    let folder = Folder::new();
    folder
        .green64("tables --check --out")
        .arg(checkout("tables"))
        .assert()
        .success();
    folder.ok("tables");
    let committed = std::fs::read_dir(checkout("tables")).unwrap();
    assert_eq!(
        committed.count(),
        folder.list("tables").len(),
        "tables/ has a file too many"
    );
}
