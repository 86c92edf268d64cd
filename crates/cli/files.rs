//! Reading input within a size limit, and writing output so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// Reads a file, or standard input for `-`. Stops at `limit` bytes, however long the input is.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = limit as u64 + 1;
    if path == Path::new("-") {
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

/// Whether writing `output` would replace one of the `inputs`, under whatever name.
pub fn replaces(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> bool {
    let existing = fs::canonicalize(output).ok().filter(|path| path.is_file());
    let mut inputs = inputs.into_iter().flat_map(fs::canonicalize);
    existing.is_some_and(|existing| inputs.any(|input| input == existing))
}

/// Files that are written together. Each is written in full beside its destination, and none
/// replaces an earlier file until [`Outputs::commit`].
#[derive(Default)]
pub struct Outputs {
    staged: Vec<(NamedTempFile, PathBuf)>,
}

impl Outputs {
    /// Prepares one file, making its folder if need be. A device or pipe is written at once.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.stage(path, bytes)
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn stage(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("that names a folder, not a file");
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return Ok(fs::write(path, bytes)?);
        }
        // Resolving the path replaces the target of a symbolic link, not the link.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().context("it names no file")?;
        fs::create_dir_all(folder)?;
        if self.staged.iter().any(|(_, other)| *other == path) {
            bail!("two outputs have that name");
        }
        // `File::create_new` gives the usual permissions; tempfile's own are owner-only.
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.write_all(bytes)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        self.staged.push((file, path));
        Ok(())
    }

    /// Moves every prepared file into place.
    pub fn commit(self) -> Result<()> {
        for (file, path) in self.staged {
            file.persist(&path)
                .map_err(|failure| failure.error)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// Writes one file, whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut outputs = Outputs::default();
    outputs.add(path, bytes)?;
    outputs.commit()
}
