//! Commands and their output, as files. `CONTRIBUTING.md` says how to add one.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn cases() {
    trycmd::TestCases::new().case("tests/cases/**/*.trycmd");
}

/// Runs the `console` blocks of each page, in a folder that holds a copy of `examples/` and of
/// `tests/cases/docs/PAGE/`.
#[test]
fn docs() {
    let scratch = tempfile::tempdir().unwrap();
    let docs = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages: Vec<_> = docs
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain(["README.md".into()])
        .map(|page| (scratch.path().join(page.file_name().unwrap()), page))
        .collect();
    let cases = trycmd::TestCases::new();
    for (copy, page) in &pages {
        let folder = copy.with_extension("in");
        copy_files(Path::new("examples"), &folder.join("examples"));
        copy_files(
            &Path::new("tests/cases/docs").join(page.file_stem().unwrap()),
            &folder,
        );
        fs::copy(page, copy).unwrap();
        cases.case(copy);
    }
    cases.run();
    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        for (copy, page) in &pages {
            fs::copy(copy, page).unwrap();
        }
    }
}

fn copy_files(from: &Path, to: &Path) {
    let entries = WalkDir::new(from).into_iter().flatten();
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let copy = to.join(file.path().strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), copy).unwrap();
    }
}
