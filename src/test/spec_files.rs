//! The files beside a spec: its data, its pictures, and the pictures that a failure leaves.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use green64_runner::spec;

use crate::files::{self, Kind, Outputs};

/// Far more than the memory, a file on the disk or a screenshot can be.
const MAX_BYTES: usize = 16 << 20;

/// The files that any spec of this command has read or written.
#[derive(Default)]
pub(crate) struct FileCache {
    updates_pictures: bool,
    contents: RefCell<HashMap<PathBuf, Arc<[u8]>>>,
    /// The files that have been asked for more than once.
    shared: RefCell<HashSet<PathBuf>>,
    /// The pictures whose `contents` the running test has replaced.
    accepted: RefCell<Vec<PathBuf>>,
}

impl FileCache {
    pub(crate) fn new(updates_pictures: bool) -> Self {
        Self {
            updates_pictures,
            ..Self::default()
        }
    }

    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        self.contents.borrow().keys().cloned().collect()
    }

    /// Writes the pictures that a test has accepted, unless it has failed for another cause.
    pub(crate) fn end_test(&self, has_passed: bool) -> Result<()> {
        for path in self.accepted.take() {
            if has_passed {
                Outputs::default().write(
                    &path,
                    Kind::SpecPicture,
                    &self.contents.borrow()[&path],
                )?;
                note!("wrote {}", path.display());
            } else {
                self.contents.borrow_mut().remove(&path);
                note!("note: the test fails, so {} is as it was", path.display());
            }
        }
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<Arc<[u8]>> {
        if let Some(content) = self.contents.borrow().get(path) {
            self.shared.borrow_mut().insert(path.to_owned());
            return Ok(Arc::clone(content));
        }
        Ok(self.keep(path, &files::read(path, MAX_BYTES)?))
    }

    fn keep(&self, path: &Path, bytes: &[u8]) -> Arc<[u8]> {
        let content = Arc::from(bytes);
        let mut contents = self.contents.borrow_mut();
        contents.insert(path.to_owned(), Arc::clone(&content));
        content
    }

    /// Accepts the screen as the new picture, or else writes it beside that and returns advice for the user.
    fn wrong_picture(
        &self,
        path: &Path,
        got: &[u8],
        marked: Option<&[u8]>,
    ) -> Result<Option<String>> {
        // To replace a picture that an earlier check has relied on would only move the failure.
        let target = files::resolve(path).ok();
        let is_alias = |other: &PathBuf| other != path && files::resolve(other).ok() == target;
        let is_shared = self.shared.borrow().contains(path) || self.paths().iter().any(is_alias);
        if self.updates_pictures && !is_shared {
            self.keep(path, got);
            self.accepted.borrow_mut().push(path.to_owned());
            return Ok(None);
        }
        let mut outputs = Outputs::default();
        let got_path = path.with_extension("got.png");
        outputs.add(&got_path, Kind::SpecPicture, got)?;
        let mut advice = format!("the screen is in {}", got_path.display());
        if let Some(marked) = marked {
            let marked_path = path.with_extension("diff.png");
            outputs.add(&marked_path, Kind::SpecPicture, marked)?;
            advice += &format!(", and {} marks the difference", marked_path.display());
        }
        outputs.commit()?;
        Ok(Some(if self.updates_pictures {
            advice + "\nan earlier check has that picture too, so give this one another name"
        } else {
            advice + "\n`green64 test --update-pictures` accepts it"
        }))
    }
}

/// The files of the spec in one folder.
pub(crate) struct SpecFiles<'a> {
    pub folder: &'a Path,
    pub cache: &'a FileCache,
}

impl spec::Files for SpecFiles<'_> {
    fn read(&self, name: &str) -> Result<Arc<[u8]>, String> {
        let content = self.cache.read(&self.path(name));
        content.map_err(|error| format!("{error:#}"))
    }

    fn wrong_picture(&self, name: &str, got: &[u8], marked: Option<&[u8]>) -> Result<(), String> {
        let advice = self.cache.wrong_picture(&self.path(name), got, marked);
        advice
            .map_err(|error| format!("{error:#}"))?
            .map_or(Ok(()), Err)
    }
}

impl SpecFiles<'_> {
    fn path(&self, name: &str) -> PathBuf {
        // `-` is a file here, and not standard input.
        match self.folder.join(name) {
            path if files::is_standard_stream(&path) => Path::new(".").join(path),
            path => path,
        }
    }
}
