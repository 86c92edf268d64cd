//! Writing files so that nothing of the user's is lost, even by a failure half way.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempPath;

use super::{Kind, cannot_write, is_standard_stream, resolve};

/// How much of an existing file is read to judge it: more than any disk image.
const JUDGED_BYTES: u64 = 1 << 20;

/// The option of every command that writes files.
#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct Force {
    /// Replace files that are not earlier outputs of the same option, but never an input
    #[arg(long)]
    force: bool,
}

/// Files that are written together: all of them at [`Outputs::commit`], or none.
///
/// Every command writes through this. It never replaces an input or a read-only file, and without
/// [`Force`] it replaces only what the output's [`Kind`] knows as its own. Until the commit, each
/// output is in a file with no name, so a command that is killed leaves nothing behind.
#[derive(Default)]
pub(crate) struct Outputs {
    force: Force,
    inputs: Vec<PathBuf>,
    /// Each output's content, and the file that it will be.
    pending: Vec<(File, PathBuf)>,
    /// The output that was named `-`.
    printed: Option<Vec<u8>>,
}

impl From<Force> for Outputs {
    fn from(force: Force) -> Self {
        Self {
            force,
            ..Self::default()
        }
    }
}

impl Outputs {
    /// Outputs that must not replace any of `inputs`.
    pub(crate) fn new(force: Force, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        Self {
            inputs: inputs.into_iter().flat_map(fs::canonicalize).collect(),
            ..force.into()
        }
    }

    /// Fails if these outputs would be refused whatever they held, so that no long run is wasted.
    pub(crate) fn check<'a>(
        &self,
        outputs: impl IntoIterator<Item = (&'a Path, Kind)>,
    ) -> Result<()> {
        let mut taken = Vec::new();
        for (path, kind) in outputs {
            if !is_standard_stream(path) && !is_device(path) {
                let target = self.guard(path, kind, None)?;
                ensure!(!taken.contains(&target), another_output(path));
                taken.push(target);
            }
        }
        Ok(())
    }

    /// Prepares one file. A device or a pipe is written at once, and `-` is standard output.
    pub(crate) fn add(&mut self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
        if is_standard_stream(path) {
            let earlier = self.printed.replace(bytes.to_vec());
            ensure!(
                earlier.is_none(),
                "only one output can go to standard output"
            );
            return Ok(());
        }
        let written = self.start(path, kind, Some(bytes))?.write_all(bytes);
        written.with_context(|| cannot_write(path))
    }

    /// Like [`Outputs::add`], for an output that is written piece by piece.
    pub(crate) fn open(&mut self, path: &Path, kind: Kind) -> Result<Box<dyn Write>> {
        if is_standard_stream(path) {
            return Ok(Box::new(io::stdout()));
        }
        Ok(Box::new(self.start(path, kind, None)?))
    }

    fn start(&mut self, path: &Path, kind: Kind, bytes: Option<&[u8]>) -> Result<File> {
        if is_device(path) {
            return File::create(path).with_context(|| cannot_write(path));
        }
        let target = self.guard(path, kind, bytes)?;
        let is_taken = self.pending.iter().any(|(_, other)| *other == target);
        ensure!(!is_taken, another_output(path));
        let folder = target.ancestors().skip(1).find(|folder| folder.exists());
        let file = tempfile::tempfile_in(folder.unwrap_or(&target));
        let file = file.with_context(|| cannot_write(path))?;
        self.pending.push((file.try_clone()?, target));
        Ok(file)
    }

    /// The file that `path` means, if `new` may be written to it.
    fn guard(&self, path: &Path, kind: Kind, new: Option<&[u8]>) -> Result<PathBuf> {
        let name = path.display();
        let target = resolve(path).with_context(|| cannot_write(path))?;
        if target.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("cannot write {name}: that names a folder, not a file");
        }
        let Ok(existing) = target.metadata() else {
            return Ok(target);
        };
        if self.inputs.contains(&target) {
            bail!("{name} is an input; choose another name for the output");
        } else if existing.permissions().readonly() {
            bail!("{name} is read-only; choose another name for the output");
        } else if self.force.force || existing.len() == 0 {
            return Ok(target);
        }
        let mut old = Vec::new();
        File::open(&target)
            .and_then(|file| file.take(JUDGED_BYTES).read_to_end(&mut old))
            .with_context(|| format!("cannot read {name} to see whether it may be replaced"))?;
        match kind.objection(&target, &old, new) {
            Some(objection) if new != Some(&old) => {
                bail!("{name} {objection}; choose another name, or replace it with --force")
            }
            _ => Ok(target),
        }
    }

    /// Moves every file into place, once all are whole beside their destinations.
    pub(crate) fn commit(self) -> Result<()> {
        let mut staged = Vec::new();
        for (content, target) in self.pending {
            let file = stage(content, &target).with_context(|| cannot_write(&target))?;
            staged.push((file, target));
        }
        for (file, target) in staged {
            let moved = file.persist(&target).map_err(|failure| failure.error);
            moved.with_context(|| cannot_write(&target))?;
        }
        if let Some(bytes) = self.printed {
            io::stdout().write_all(&bytes)?;
            io::stdout().flush()?;
        }
        Ok(())
    }

    /// Adds one more file, and commits.
    pub(crate) fn write(mut self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
        self.add(path, kind, bytes)?;
        self.commit()
    }
}

/// Copies `content` to a hidden file beside `target`, making the folder if need be.
fn stage(mut content: File, target: &Path) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    // `File::create_new` gives the usual permissions; tempfile's own are owner-only.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(existing) = target.metadata() {
        file.as_file().set_permissions(existing.permissions())?;
    }
    content.rewind()?;
    io::copy(&mut content, file.as_file_mut())?;
    Ok(file.into_temp_path())
}

fn another_output(path: &Path) -> String {
    format!("{} is another output; choose another name", path.display())
}

/// Whether a path is a device or a pipe, where writing replaces nothing.
pub(crate) fn is_device(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| !found.is_file() && !found.is_dir())
}
