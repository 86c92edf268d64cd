//! Commands and their output, as files. `CONTRIBUTING.md` says how to add one.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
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
    let pages: Vec<PathBuf> = docs
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain(["README.md".into()])
        .collect();
    pages
        .par_iter()
        .for_each(|page| run_page(page, scratch.path()));
}

/// Runs a page in parts, since a block that names a file must be saved before the commands after it.
fn run_page(page: &Path, scratch: &Path) {
    let copy = scratch.join(page.file_name().unwrap());
    let folder = copy.with_extension("in");
    copy_files(Path::new("examples"), &folder.join("examples"));
    copy_files(
        &Path::new("tests/cases/docs").join(page.file_stem().unwrap()),
        &folder,
    );
    let text = fs::read_to_string(page).unwrap();
    let names_file = |line: &str| line.starts_with("```") && line.contains(' ');
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let mut written = String::new();
    for part in lines.chunk_by(|_, next| !names_file(next)) {
        if names_file(part[0]) {
            save_block(part, &folder);
        }
        fs::write(&copy, part.concat()).unwrap();
        if part.contains(&"```console\n") {
            trycmd::TestCases::new().case(&copy);
        }
        written += &fs::read_to_string(&copy).unwrap();
    }
    if written != text {
        fs::write(page, written).unwrap();
    }
}

/// Saves the block that `lines` begin with in the file that it names. A `diff` edits that file.
fn save_block(lines: &[&str], folder: &Path) {
    let (language, name) = lines[0].trim_end().split_once(' ').unwrap();
    let path = folder.join(name);
    let block = lines[1..]
        .iter()
        .take_while(|line| !line.starts_with("```"));
    let text = if language == "```diff" {
        let [old, new] = ['-', '+'].map(|sign| {
            String::from_iter(
                block
                    .clone()
                    .filter_map(|line| line.strip_prefix([sign, ' '])),
            )
        });
        let text = format!("\n{}", fs::read_to_string(&path).unwrap());
        assert_eq!(
            text.matches(&format!("\n{old}")).count(),
            1,
            "{name} must hold this once:\n{old}"
        );
        text.replace(&format!("\n{old}"), &format!("\n{new}"))
            .split_off(1)
    } else {
        block.copied().collect()
    };
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn copy_files(from: &Path, to: &Path) {
    let entries = WalkDir::new(from).into_iter().flatten();
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let copy = to.join(file.path().strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), copy).unwrap();
    }
}
