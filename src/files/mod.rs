//! Reading input within a size limit, and writing output so that a failure loses nothing.

mod kind;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_asm::without_pc64_header;
use tempfile::NamedTempFile;

pub(crate) use kind::{Kind, is_spec};

/// Reads a file, or standard input for `-`. Stops at `limit` bytes, however long the input is.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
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

/// Reads UTF-8, or UTF-16 that has a byte-order mark. Every line end becomes `\n`.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read(path, limit)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(without_pc64_header(&bytes));
    if text.contains('\0') {
        bail!(
            "{} is not a text file, or is UTF-16 without a byte-order mark",
            path.display()
        );
    }
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end().strip_suffix('\x1a').unwrap_or(&text);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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

/// Files that are written together. Each is written in full beside its destination, and none
/// replaces an earlier file until [`Outputs::commit`].
///
/// Every command writes through this. It refuses to replace an input, a read-only file, or
/// a source, spec, pattern, program or disk image with a file of another kind.
#[derive(Default)]
pub(crate) struct Outputs {
    inputs: Vec<PathBuf>,
    staged: Vec<(NamedTempFile, PathBuf)>,
}

impl Outputs {
    /// Outputs that must not replace any of `inputs`.
    pub(crate) fn sparing(inputs: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        Self {
            inputs: inputs.into_iter().flat_map(fs::canonicalize).collect(),
            staged: Vec::new(),
        }
    }

    /// Fails if [`Outputs::add`] would refuse these names, so that no long run is wasted.
    pub(crate) fn check<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a Path>,
        kind: Kind,
    ) -> Result<()> {
        let mut taken = Vec::new();
        for path in paths.into_iter().filter(|path| !is_stream(path)) {
            let resolved = self.guard(path, kind)?;
            if taken.contains(&resolved) {
                bail!("{} is another output; choose another name", path.display());
            }
            taken.push(resolved);
        }
        Ok(())
    }

    /// Prepares one file, making its folder if need be. A device or pipe is written at once.
    pub(crate) fn add(&mut self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
        let target = self.guard(path, kind)?;
        self.stage(path, target, bytes)
            .with_context(|| cannot_write(path))
    }

    /// The file that `path` means, if it may be written.
    fn guard(&self, path: &Path, kind: Kind) -> Result<PathBuf> {
        let target = resolve(path).with_context(|| cannot_write(path))?;
        let Some(existing) = target.metadata().ok().filter(fs::Metadata::is_file) else {
            return Ok(target);
        };
        let is_input = self.inputs.contains(&target);
        // The message gives an input's kind even if the output is of the same kind.
        let judged = if is_input { Kind::Report } else { kind };
        let other = judged.other_at(&target).filter(|_| existing.len() > 0);
        let what = match (is_input, other) {
            (true, Some(other)) => format!("an input, and is {other}"),
            (true, None) => "an input".to_owned(),
            (false, Some(other)) => format!("{other}, which this option never writes"),
            (false, None) if existing.permissions().readonly() => "read-only".to_owned(),
            (false, None) => return Ok(target),
        };
        bail!(
            "{} is {what}; choose another name for the output",
            path.display()
        )
    }

    fn stage(&mut self, path: &Path, target: PathBuf, bytes: &[u8]) -> Result<()> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("that names a folder, not a file");
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return Ok(fs::write(target, bytes)?);
        }
        let folder = target.parent().context("it names no file")?;
        if self.staged.iter().any(|(_, other)| *other == target) {
            bail!("two outputs have that name");
        }
        // `File::create_new` gives the usual permissions; tempfile's own are owner-only.
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.write_all(bytes)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        self.staged.push((file, target));
        Ok(())
    }

    /// Moves every prepared file into place.
    pub(crate) fn commit(self) -> Result<()> {
        for (file, path) in self.staged {
            file.persist(&path)
                .map_err(|failure| failure.error)
                .with_context(|| cannot_write(&path))?;
        }
        Ok(())
    }
}

/// Writes one file, whole or not at all.
pub(crate) fn write(path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
    let mut outputs = Outputs::default();
    outputs.add(path, kind, bytes)?;
    outputs.commit()
}

/// The context for an error in writing a file.
pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The file that a path means once its folders are made: `new/../a.s` is `a.s`, and a symbolic
/// link is its target.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}

/// Whether a path is standard output, a device or a pipe, where writing replaces nothing.
fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || path.exists() && !path.is_file()
}
