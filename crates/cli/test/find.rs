//! Finds the specs that a command line means.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_runner::spec::MAX_SPEC_BYTES;

use crate::run::load;

const WHAT_A_SPEC_IS: &str =
    "a spec is a .toml file with a `source` and a `[[test]]`: see `green64 test --help`";

/// The files that are named, and the specs in or below the folders that are named. With no names,
/// the specs below `tests/`, or failing that, those in the current folder.
pub fn specs(names: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for name in names {
        let before = found.len();
        if name.is_dir() {
            search(name, true, &mut found)?;
        } else {
            found.push(name.clone());
        }
        if found.len() == before {
            bail!(
                "there are no test specs in {}; {WHAT_A_SPEC_IS}",
                name.display()
            );
        }
    }
    if found.is_empty() && Path::new("tests").is_dir() {
        search(Path::new("tests"), true, &mut found)?;
    }
    if found.is_empty() {
        search(Path::new("."), false, &mut found)?;
    }
    if found.is_empty() {
        bail!("there are no test specs under tests/ or in the current folder; {WHAT_A_SPEC_IS}");
    }
    Ok(found)
}

/// Links to folders are not followed, so the search ends.
fn search(folder: &Path, descend: bool, found: &mut Vec<PathBuf>) -> Result<()> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if descend && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, descend, found)?;
        } else if is_spec(&path) {
            found.push(path.strip_prefix(".").unwrap_or(&path).to_owned());
        }
    }
    Ok(())
}

/// Whether a file is meant as a spec, and is not another tool's TOML. A broken or unreadable spec
/// counts, so that it is reported instead of skipped.
fn is_spec(path: &Path) -> bool {
    let is_toml = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    if !is_toml || !path.is_file() || path.ends_with("Cargo.toml") {
        return false;
    }
    let Ok(text) = load::text(path, MAX_SPEC_BYTES) else {
        return true;
    };
    let text = text.to_lowercase().replace([' ', '\t'], "");
    let mut top_level = text.lines().take_while(|line| !line.starts_with('['));
    top_level.any(|line| line.starts_with("source="))
        || text.lines().any(|line| line.starts_with("[[test]]"))
}
