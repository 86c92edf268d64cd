//! Finding the pattern that the user named: a file, standard input or a built-in one.

use std::path::Path;

use anyhow::{Context, Result, bail};
use green64_asm::without_pc64_header;
use green64_life_model::{MAX_FILE_BYTES, Pattern, Rule, library};

use crate::files;

/// The longest name that a pattern gives to a file.
const MAX_NAME: usize = 40;

pub(crate) struct Input {
    pub pattern: Pattern,
    /// What to call files that are made from it: lower-case letters, digits and hyphens.
    pub name: String,
    /// What to call it in a message.
    pub source: String,
    pub is_built_in: bool,
}

/// Reads a file, or standard input for `-`. Where there is no such file, it is a built-in name.
/// A `rule` replaces the file's, even one that could not be run.
pub(crate) fn read(argument: &Path, rule: Option<Rule>) -> Result<Input> {
    let is_stdin = files::is_standard_stream(argument);
    let is_file = is_stdin || argument.metadata().is_ok_and(|found| !found.is_dir());
    if !is_file && let Some(input) = built_in(&argument.to_string_lossy()) {
        return Ok(input);
    }
    if !is_file && matches!(argument.try_exists(), Ok(false)) {
        bail!(
            "there is no file {}, and no built-in pattern of that name; `green64 patterns` lists them",
            argument.display()
        );
    }
    let source = if is_stdin {
        "standard input".to_owned()
    } else {
        argument.display().to_string()
    };
    let bytes = files::read(argument, MAX_FILE_BYTES)?;
    let pattern = Pattern::parse_with_rule(without_pc64_header(&bytes), rule);
    let pattern = pattern.with_context(|| source.clone())?;
    if pattern.lacks_end() {
        note!("warning: {source} has no `!` after its cells, so its last row may be cut short");
    }
    if pattern.extent().area() == 0 {
        note!("note: {source} has no living cells");
    }
    let stem = argument.file_stem().unwrap_or_default().to_string_lossy();
    let name = file_name(&stem).or_else(|| file_name(pattern.name()?));
    let name = name.unwrap_or_else(|| "pattern".to_owned());
    Ok(Input {
        pattern,
        name,
        source,
        is_built_in: false,
    })
}

pub(crate) fn built_in(name: &str) -> Option<Input> {
    library::find(name).map(|entry| Input {
        pattern: entry.pattern(),
        name: entry.name().to_owned(),
        source: entry.name().to_owned(),
        is_built_in: true,
    })
}

/// The words of `text` with hyphens between them, so that no name can mean anything to a file
/// system or a disk drive. `None` if it has none.
fn file_name(text: &str) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut name = words.join("-").to_ascii_lowercase();
    name.truncate(MAX_NAME);
    (!name.is_empty()).then_some(name)
}
