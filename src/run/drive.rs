//! What is in drive 8: a folder, a D64 image or nothing, and what becomes of it after the run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_c64::{D64, Disk, DiskFault, Machine};

use super::folder::Folder;
use super::image;
use crate::files::{self, Kind, Outputs};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Put this D64 image, or this folder's files, in drive 8 [default: the image being run]
    #[arg(long, value_name = "D64|DIR")]
    disk: Option<PathBuf>,

    /// Write the disk as the run leaves it to this D64 image; no image changes otherwise
    #[arg(long, value_name = "D64")]
    save_disk: Option<PathBuf>,

    /// Make the drive fail: no-drive, no-disk, write-protected, full[:BYTES] or read-error[:BYTES]
    #[arg(long, value_name = "ERROR")]
    drive_error: Option<DiskFault>,
}

enum Medium {
    Folder(Folder),
    Image(PathBuf, D64),
    None,
}

pub(crate) struct Drive<'a> {
    args: &'a Args,
    medium: Medium,
}

impl<'a> Drive<'a> {
    /// `started_from` is the image that the program comes from, if it does.
    pub(crate) fn new(args: &'a Args, started_from: Option<&(PathBuf, D64)>) -> Result<Self> {
        let medium = match (&args.disk, started_from) {
            (Some(path), _) if path.is_file() || image::is_named_d64(path) && !path.is_dir() => {
                Medium::Image(path.clone(), image::read(path)?)
            }
            (Some(path), _) => Medium::Folder(Folder::read(path)?),
            (None, Some((path, image))) => Medium::Image(path.clone(), image.clone()),
            (None, None) => Medium::None,
        };
        Ok(Self { args, medium })
    }

    /// The image in the drive, if it is one.
    pub(crate) fn image_path(&self) -> Option<&Path> {
        match &self.medium {
            Medium::Image(path, _) => Some(path),
            _ => None,
        }
    }

    /// Refuses, before the run, a `--save-disk` that would lose something. Of the `inputs` it may
    /// replace only the image in the drive.
    pub(crate) fn check_name(&self, inputs: &[PathBuf]) -> Result<()> {
        let Some(output) = self.args.save_disk.as_deref() else {
            return Ok(());
        };
        let target = files::resolve(output).ok().filter(|path| path.is_file());
        let old = target
            .as_ref()
            .map(|path| files::read(path, image::MAX_BYTES));
        let old = old.and_then(|bytes| D64::parse(&bytes.ok()?).ok());
        let inputs = match &self.medium {
            _ if output == Path::new("-") => bail!("a disk cannot be printed; name a file for it"),
            _ if old.is_some_and(|image| !image.is_plain) => bail!(
                "{} holds more than plain files, which --save-disk would lose; choose another name",
                output.display()
            ),
            Medium::Image(path, _) if path.canonicalize().ok() == target => &[],
            _ => inputs,
        };
        Outputs::sparing(inputs).check([output], Kind::Disk)
    }

    pub(crate) fn connect(&self, machine: &mut Machine) {
        machine.insert_disk(match &self.medium {
            Medium::Folder(folder) => folder.disk(),
            Medium::Image(_, image) => image.disk.clone(),
            Medium::None if self.args.drive_error.is_some() => Disk::default(),
            Medium::None if self.args.save_disk.is_some() => Disk::default(),
            Medium::None => return,
        });
        machine.set_disk_fault(self.args.drive_error);
    }

    /// Writes the program's changes to the folder, and to the `--save-disk` image.
    pub(crate) fn save(&self, machine: &Machine) -> Result<()> {
        let Some(disk) = machine.disk() else {
            return Ok(());
        };
        let saved = self.args.save_disk.as_ref().map(|path| {
            let bytes = disk.to_d64();
            let bytes = bytes.with_context(|| files::cannot_write(path))?;
            files::write(path, Kind::Disk, &bytes)
        });
        match &self.medium {
            Medium::Folder(folder) => folder.write(disk)?,
            Medium::Image(path, image) if saved.is_none() && image.disk != *disk => note!(
                "note: the program changed the disk, but {} is as it was; --save-disk keeps changes",
                path.display()
            ),
            _ => {}
        }
        saved.unwrap_or(Ok(()))
    }
}
