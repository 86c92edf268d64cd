//! What is in drive 8: a folder, a D64 image or nothing, and what becomes of it after the run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_c64::{D64, Disk, DiskFault, Machine};

use super::folder::Folder;
use crate::files::{self, Force, Kind, Outputs};
use crate::load::image;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Put this D64 image, or this folder's files, in drive 8 [default: the image being run]
    #[arg(long, value_name = "D64|DIR")]
    disk: Option<PathBuf>,

    /// Write the disk as the run leaves it to this D64 image, or to the folder that --disk names.
    /// Without it no image changes, and a folder only gains files
    #[arg(long, value_name = "D64|DIR")]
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

    /// Whether `--save-disk` names the very image or folder that is in the drive.
    fn saves_in_place(&self) -> bool {
        let in_drive = self.image_path().or(self.args.disk.as_deref());
        let both = in_drive.zip(self.args.save_disk.as_deref());
        both.is_some_and(|(one, other)| files::resolve(one).ok() == files::resolve(other).ok())
    }

    /// The outputs that [`Drive::save`] will write to. Refuses, before the run, a `--save-disk`
    /// that is sure to lose something. Of the `inputs` it may replace only the image in the drive.
    pub(crate) fn outputs(&self, force: Force, inputs: &[PathBuf]) -> Result<Outputs> {
        let outputs = Outputs::new(force, inputs);
        let Some(path) = self.args.save_disk.as_deref() else {
            return Ok(outputs);
        };
        let name = path.display();
        match &self.medium {
            _ if files::is_standard_stream(path) => {
                bail!("a disk cannot be printed; name a file for it")
            }
            Medium::Image(_, image) if self.saves_in_place() && !image.is_plain => bail!(
                "{name} holds more than plain files, which --save-disk would lose; choose another name"
            ),
            Medium::Image(..) if self.saves_in_place() => {
                Outputs::default().check([(path, Kind::SameDisk)])?;
                return Ok(Outputs::default());
            }
            Medium::Folder(_) if self.saves_in_place() => {}
            _ if path.is_dir() => {
                bail!("--save-disk takes a D64 image, or the folder that --disk names")
            }
            _ => outputs.check([(path, Kind::Disk)])?,
        }
        Ok(outputs)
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

    /// Writes the program's changes to the folder, and to the `--save-disk` image. A run that
    /// `failed` may have left them half made, so it writes only an image that is new.
    pub(crate) fn save(&self, machine: &Machine, failed: bool, mut outputs: Outputs) -> Result<()> {
        let Some(disk) = machine.disk() else {
            return Ok(());
        };
        let in_place = self.saves_in_place();
        let mut image = self.args.save_disk.as_deref().filter(|path| !path.is_dir());
        if let Some(path) = image.take_if(|path| failed && path.is_file()) {
            note!("note: the run failed, so {} is as it was", path.display());
        }
        if let Some(path) = image {
            let bytes = disk.to_d64().with_context(|| files::cannot_write(path))?;
            outputs.add(
                path,
                if in_place { Kind::SameDisk } else { Kind::Disk },
                &bytes,
            )?;
        }
        match &self.medium {
            Medium::Folder(folder) if failed => folder.leave(disk),
            Medium::Folder(folder) => return folder.write(disk, in_place, outputs),
            Medium::Image(path, image) if self.args.save_disk.is_none() && image.disk != *disk => {
                note!(
                    "note: the program changed the disk, but {} is as it was; --save-disk keeps changes",
                    path.display()
                )
            }
            _ => {}
        }
        outputs.commit()
    }
}
