//! Finds the specs that a command line means.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_runner::spec::MAX_SPEC_BYTES;
use walkdir::WalkDir;

use crate::files;

const WHAT_A_SPEC_IS: &str =
    "a spec is a .toml file with a `source` and a `[[test]]`: see `green64 test --help`";

/// The files that are named, and the specs in or below the folders that are named. With no names,
/// the specs below `tests/`, or failing that, those in the current folder.
pub(crate) fn specs(names: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for name in names {
        if !name.is_dir() {
            found.push(name.clone());
            continue;
        }
        let (specs, name) = (search(name, true)?, name.display());
        if specs.is_empty() {
            bail!("there are no test specs in {name}; {WHAT_A_SPEC_IS}");
        }
        found.extend(specs);
    }
    if found.is_empty() && Path::new("tests").is_dir() {
        found = search(Path::new("tests"), true)?;
    }
    if found.is_empty() {
        found = search(Path::new("."), false)?;
    }
    if found.is_empty() {
        bail!("there are no test specs under tests/ or in the current folder; {WHAT_A_SPEC_IS}");
    }
    Ok(found)
}

/// Follows links to folders, but searches no folder twice.
fn search(folder: &Path, descend: bool) -> Result<Vec<PathBuf>> {
    let cannot_read = || format!("cannot read {}", folder.display());
    let top = folder.canonicalize().with_context(cannot_read)?;
    let mut searched = HashSet::new();
    // A link to a parent would widen the search to the folders beside this one.
    let mut is_new = |real: PathBuf| !top.starts_with(&real) && searched.insert(real);
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    let mut found = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| {
        !is_hidden(entry.path())
            && (!entry.file_type().is_dir()
                || descend && entry.path().canonicalize().is_ok_and(&mut is_new))
    }) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) if error.loop_ancestor().is_some() => continue,
            // A broken link counts as a file.
            Err(error) => match error.path().filter(|path| !path.exists()) {
                Some(path) => path.to_owned(),
                None => return Err(error).with_context(cannot_read),
            },
        };
        if !is_hidden(&path) && is_spec(&path) {
            found.push(path.strip_prefix(".").unwrap_or(&path).to_owned());
        }
    }
    Ok(found)
}

/// Whether a file is meant as a spec, and is not another tool's TOML. A broken or unreadable spec
/// counts, so that it is reported instead of skipped.
fn is_spec(path: &Path) -> bool {
    let is_toml = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_broken_link = !path.exists();
    if !is_toml || !(path.is_file() || is_broken_link) || path.ends_with("Cargo.toml") {
        return false;
    }
    files::read_text(path, MAX_SPEC_BYTES).map_or(true, |text| reads_as_spec(&text))
}

/// Whether text is meant as a test spec, even one that is broken or misspelt.
fn reads_as_spec(text: &str) -> bool {
    let text = text.to_lowercase().replace([' ', '\t', '"', '\''], "");
    let mut top_level = text.lines().take_while(|line| !line.starts_with('['));
    let opens_test = |line: &str| {
        let starts = ["[[test]]", "[[test.", "[[setup]]", "test=[{"];
        starts.iter().any(|start| line.starts_with(start))
    };
    let is_step = |line: &str| {
        let starts = ["expect.", "expect={", "[test.expect", "[tests.expect"];
        starts.iter().any(|start| line.starts_with(start))
    };
    top_level.any(|line| line.starts_with("source="))
        || text.lines().any(|line| opens_test(line) || is_step(line))
}
