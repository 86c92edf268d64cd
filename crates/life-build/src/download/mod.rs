//! The download: the fields behind a title that asks which to run, as a file, a disk and a cartridge.
//!
//! `asm-src/download/` is its source.

mod cartridge;
mod choice;
mod disk;

use green64_asm::{Assembly, Diagnostics, Options, SourceProvider};
use green64_c64::{
    Cartridge, CartridgeError, Disk, DiskError, Machine, Model, Prg, PrgError, StartError,
};
use green64_pack::{PackError, pack};

use crate::build::WithGenerated;
pub use choice::Choice;

/// Files, each as its name and its bytes.
type Files = Vec<(String, Vec<u8>)>;

/// A form of the download: its extension, a machine that has just started it, and its choices.
type Started<'a> = (&'static str, Machine, &'a [Choice]);

/// Why the download cannot be made, or does not work.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    /// One of its programs has errors.
    #[error("{0}")]
    Assembly(#[from] Diagnostics),
    /// One of its programs has no bytes.
    #[error("one of its programs cannot be loaded: {0}")]
    Program(#[from] PrgError),
    /// `RUN` would not start one of its files.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The single file's source does not say where it begins.
    #[error("download/file.s has no label `start`")]
    NoStart,
    /// The single file is too large, even packed.
    #[error("the title and two fields do not fit in one file: {0}")]
    Pack(#[from] PackError),
    /// Its files do not go on a disk.
    #[error(transparent)]
    Disk(#[from] DiskError),
    /// Its files do not go in a cartridge.
    #[error(transparent)]
    Cartridge(#[from] CartridgeError),
    /// This file does not go in one of the cartridge's banks.
    #[error("\"{0}\" does not fit in one bank of the cartridge")]
    Bank(String),
    /// A key of the title did not lead to its program.
    #[error("on the way through the title with key {key}, {problem}")]
    Title {
        /// The key that chooses the program.
        key: &'static str,
        /// What went wrong.
        problem: String,
    },
}

/// The download in each of its forms.
#[derive(Clone, Debug)]
pub struct Download {
    /// What the title offers, in the order of its keys.
    pub choices: Vec<Choice>,
    /// The title and the first two fields, packed.
    pub prg: Prg,
    /// The loader, the title, every field, and the patterns.
    disk: Disk,
    /// The same, in ROM.
    cartridge: Cartridge,
}

impl Download {
    /// The name of its files, of the disk, and of the first program there.
    pub const NAME: &str = "green64";
    /// How many of the choices the single file has.
    const FIELDS_IN_FILE: usize = 2;

    /// Assembles everything from `sources`, which stand for `asm-src/`. Each of the `patterns` is
    /// a name for the disk, and RLE.
    pub fn new(sources: &mut dyn SourceProvider, patterns: &Files) -> Result<Self, DownloadError> {
        let contents = Contents::new(sources)?;
        let generated = contents.supplies();
        let sources = &mut WithGenerated { generated, sources };

        let file = assemble("download/file.s", sources)?;
        let start = file.address("start").ok_or(DownloadError::NoStart)?;
        let loader = assemble("download/disk.s", sources)?;
        let disk = disk::lay_out(&loader.prg(), &contents, patterns)?;
        let code = assemble("download/cartridge.s", sources)?;
        let first = assemble("download/switch.s", sources)?.prg();
        Ok(Self {
            prg: pack(&Prg::parse(&file.prg())?, Some(start))?,
            cartridge: cartridge::lay_out(&code, &first, &contents, disk.files())?,
            disk,
            choices: contents.choices,
        })
    }

    /// The disk's image, laid out for its loader.
    pub fn d64(&self) -> Result<Vec<u8>, DiskError> {
        self.disk
            .to_d64_interleaved(disk::INTERLEAVE, disk::DIRECTORY_STRIDE)
    }

    /// The cartridge's image.
    pub fn crt(&self) -> Vec<u8> {
        self.cartridge.to_crt(Self::NAME)
    }

    /// What the program of the field with this key is assembled with.
    pub fn field_options(number: i64) -> Options {
        let options = Options::default().define("DOWNLOAD_FIELD", number);
        options.define("DOWNLOAD_FIELDS", choice::FIELDS as i64)
    }

    /// The files in `build/` that the sources in `download/` are given.
    pub fn supplies(sources: &mut dyn SourceProvider) -> Result<Files, DownloadError> {
        Ok(Contents::new(sources)?.supplies())
    }

    /// Each form, just started on a machine.
    pub fn started(&self, model: Model) -> Result<Vec<Started<'_>>, DownloadError> {
        let [mut from_file, mut from_disk, mut from_cartridge] = [model; 3].map(Machine::new);
        from_cartridge.start_cartridge(&self.cartridge, None)?;
        from_file.start(&self.prg, None)?;
        from_disk.insert_disk(self.disk.clone());
        from_disk.start(&Prg::parse(self.disk.files()[0].data())?, None)?;
        Ok(vec![
            ("prg", from_file, &self.choices[..Self::FIELDS_IN_FILE]),
            ("d64", from_disk, &self.choices),
            ("crt", from_cartridge, &self.choices),
        ])
    }
}

fn assemble(main: &str, sources: &mut dyn SourceProvider) -> Result<Assembly, Diagnostics> {
    green64_asm::assemble(main, sources, &Options::default())
}

/// What a loader loads.
struct Contents {
    title: Prg,
    choices: Vec<Choice>,
}

impl Contents {
    fn new(sources: &mut dyn SourceProvider) -> Result<Self, DownloadError> {
        Ok(Self {
            title: Prg::parse(&assemble("download/title.s", sources)?.prg())?,
            choices: Choice::all(sources)?,
        })
    }

    /// The title and then each field, with their names.
    fn programs(&self) -> impl Iterator<Item = (&str, &Prg)> {
        let fields = self.choices.iter();
        let fields = fields.map(|choice| (choice.name, choice.build.prg()));
        [("title", &self.title)].into_iter().chain(fields)
    }

    fn supplies(&self) -> Files {
        let programs = self.programs();
        let programs = programs.map(|(name, prg)| (format!("build/{name}.prg"), prg.to_bytes()));
        let tables = [
            ("disk", disk::table(self)),
            ("cartridge", cartridge::table(self)),
        ];
        let tables = tables.map(|(name, text)| (format!("build/{name}.s"), text.into()));
        programs.chain(tables).collect()
    }
}
