//! The Make rule that `--deps` writes.

use std::path::Path;

use anyhow::{Result, bail};

use super::disk::STDIN;

/// The rule for `target`, and an empty one for each included file, so that Make goes on when such
/// a file is removed.
pub(crate) fn rule(target: &Path, sources: &[String]) -> Result<String> {
    let mut text = as_target(&target.to_string_lossy())? + ":";
    for name in sources.iter().filter(|name| *name != STDIN) {
        text += &format!(" {}", escape(name)?);
    }
    text += "\n";
    for name in sources.iter().skip(1) {
        text += &format!("\n{}:\n", as_target(name)?);
    }
    Ok(text)
}

/// Only in a target does a `%` make a pattern, and only there does Make take a `\` off it.
fn as_target(name: &str) -> Result<String> {
    Ok(escape(name)?.replace('%', "\\%"))
}

fn escape(name: &str) -> Result<String> {
    let is_special = |c: &char| c.is_control() || matches!(c, ';' | '|' | '=');
    // At the end of a name, these would join lines, group targets, or name a member of an archive.
    let last = name.chars().next_back().filter(|&c| "\\&)".contains(c));
    if let Some(c) = name.chars().find(is_special).or(last) {
        bail!("--deps: Make cannot name the file {name:?}, because of its {c:?}; rename it");
    }
    let mut escaped = String::new();
    for c in name.chars() {
        match c {
            '$' => escaped.push('$'),
            // Make for Windows knows a drive's colon.
            ':' if cfg!(windows) => {}
            ' ' | '#' | ':' | '[' | '*' | '?' => escaped.push('\\'),
            _ => {}
        }
        escaped.push(c);
    }
    Ok(escaped)
}
