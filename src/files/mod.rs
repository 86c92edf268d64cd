//! Reading input within a size limit, and writing output so that a failure loses nothing.

mod kind;
mod outputs;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_asm::without_pc64_header;
use green64_life_model::decode_text;

pub(crate) use kind::Kind;
pub(crate) use outputs::{Force, Outputs, is_device};

/// Reads a file, or standard input for `-`. Stops at `limit` bytes, however long the input is.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = limit as u64 + 1;
    if is_standard_stream(path) {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| {
            bytes.reserve(file.metadata()?.len().min(most) as usize);
            file.take(most).read_to_end(&mut bytes)
        })
    }
    .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > limit {
        bail!("{} is over the limit of {limit} bytes", path.display());
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 that has a byte-order mark. Every line end becomes `\n`.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    let text = decode_text(without_pc64_header(&read(path, limit)?));
    if text.contains('\0') {
        bail!(
            "{} is not a text file, or is UTF-16 without a byte-order mark",
            path.display()
        );
    }
    Ok(text)
}

/// A program's default label file: `life.vs`, or `LIFE.VS` if only that exists.
pub(crate) fn labels_beside(program: &Path) -> PathBuf {
    let [lower, upper] = ["vs", "VS"].map(|end| program.with_extension(end));
    if upper.is_file() && !lower.is_file() {
        upper
    } else {
        lower
    }
}

/// The context for an error in writing a file.
pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The file that a path means once its folders are made: `new/../a.s` is `a.s`, and a symbolic
/// link is its target, even if that does not exist yet.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: u8 = 8;
    resolve_within(path, MAX_LINKS)
}

fn resolve_within(path: &Path, links: u8) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            Component::Normal(name) => {
                let next = resolved.join(name);
                resolved = match (next.canonicalize(), next.read_link()) {
                    (Ok(real), _) => real,
                    (Err(_), Ok(_)) if links == 0 => {
                        return Err(io::Error::other("its links form a loop"));
                    }
                    (Err(_), Ok(target)) => resolve_within(&resolved.join(target), links - 1)?,
                    (Err(_), Err(_)) => next,
                };
            }
            // Alone, a Windows drive such as `W:` would resolve to a folder, whose root is another's.
            _ => resolved.push(part),
        }
    }
    Ok(resolved)
}

/// Whether a path is `-`, which stands for standard input or output.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether a path ends in this extension, in either case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    (path.extension()).is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
