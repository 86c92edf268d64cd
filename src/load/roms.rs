//! The options that put the user's own ROM images in the machine.

use std::path::PathBuf;

use anyhow::Result;
use green64_c64::{Machine, Model, Roms};

use crate::files;
use crate::load::MAX_BINARY_BYTES;

/// The user's ROM images: all three, or none.
#[derive(clap::Args)]
pub(crate) struct RomArgs {
    /// Use this KERNAL ROM image instead of the stand-ins
    #[arg(long, value_name = "FILE", requires_all = ["basic", "chargen"])]
    kernal: Option<PathBuf>,

    /// The BASIC ROM image that goes with --kernal
    #[arg(long, value_name = "FILE", requires = "kernal")]
    basic: Option<PathBuf>,

    /// The character ROM image that goes with --kernal
    #[arg(long, value_name = "FILE", requires = "kernal")]
    chargen: Option<PathBuf>,
}

impl RomArgs {
    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [&self.kernal, &self.basic, &self.chargen]
            .into_iter()
            .flatten()
            .cloned()
    }

    /// A machine that is ready for a program.
    pub(crate) fn switch_on(&self, model: Model) -> Result<Machine> {
        let (Some(kernal), Some(basic), Some(chargen)) = (&self.kernal, &self.basic, &self.chargen)
        else {
            return Ok(Machine::new(model));
        };
        let read = |path| files::read(path, MAX_BINARY_BYTES);
        let roms = Roms::new(&read(kernal)?, &read(basic)?, &read(chargen)?)?;
        Ok(Machine::with_roms(model, &roms)?)
    }
}
