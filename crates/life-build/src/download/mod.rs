//! The download: two builds in one packed file, behind a title that asks which to run.
//!
//! `asm-src/download/` is its source.

use green64_asm::{Diagnostics, Options, SourceProvider};
use green64_c64::{Key, Machine, Prg, PrgError, Stop};
use green64_life_model::{Edges, Field, Size, library};
use green64_pack::{PackError, pack};

use crate::build::WithGenerated;
use crate::{Build, Config, DEFAULT_SIZE, Engine, Speed, assemble};

/// Generations a second at the start, which the eye can follow.
const PACE: u8 = 25;

const ACORN_FIELD: Size = Size::new(320, 192);
/// From here no glider that the acorn sends to the dead edges disturbs its 5,206 generations.
const ACORN: [(usize, usize); 7] = [
    (183, 127),
    (181, 128),
    (183, 128),
    (182, 130),
    (183, 131),
    (183, 132),
    (183, 133),
];

/// Where every build is entered.
const ENTRY: u16 = 2061;
/// The most that may pass between `RUN` and a field's program.
const PATIENCE_CYCLES: u64 = 10_000_000;

/// Why the download cannot be made, or does not work.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    /// One of its programs, or its title, has errors.
    #[error("{0}")]
    Assembly(#[from] Diagnostics),
    #[error("one of its programs cannot be loaded: {0}")]
    Program(#[from] PrgError),
    /// Its source lacks a label.
    #[error("download/download.s has no label `{0}`")]
    NoLabel(&'static str),
    /// It is too large, even packed.
    #[error("the title and both fields do not fit in one file: {0}")]
    Pack(#[from] PackError),
    /// A key of the title did not lead to its program.
    #[error("on the way through the title with key {key}, {problem}")]
    Title {
        /// The key that chooses the program.
        key: &'static str,
        /// What went wrong.
        problem: String,
    },
}

/// A field that the title offers.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The key that starts it.
    pub key: Key,
    /// What it runs.
    pub config: Config,
    /// Its program.
    pub build: Build,
}

impl Choice {
    /// Assembles every choice from `sources`, which stand for `asm-src/`.
    pub fn all(sources: &mut dyn SourceProvider) -> Result<Vec<Self>, DownloadError> {
        let choice = |(key, config)| {
            let build = Build::new(&assemble(&config, sources)?)?;
            Ok(Self { key, config, build })
        };
        let keys = [Key::Digit1, Key::Digit2];
        keys.into_iter().zip(configs()).map(choice).collect()
    }

    /// The program as it lies in memory.
    fn bytes(&self) -> &[u8] {
        self.build.prg().content()
    }

    /// Takes a machine that has just started the download through the title, to where this
    /// choice's program is entered. Every byte of it must be in place.
    pub fn enter(&self, machine: &mut Machine) -> Result<(), DownloadError> {
        machine.press(self.key);
        machine.step();
        let stop = machine.run(PATIENCE_CYCLES, &[ENTRY]);
        machine.release(self.key);
        let found = &machine.ram()[usize::from(Prg::BASIC_START)..];
        let wrong = self.bytes().iter().zip(found).position(|(a, b)| a != b);
        let problem = match (stop, wrong) {
            (Stop::Breakpoint(_), None) => return Ok(()),
            (Stop::Breakpoint(_), Some(offset)) => format!("byte {offset} of its program is wrong"),
            (stop, _) => format!("the program {stop}"),
        };
        let key = self.key.name();
        Err(DownloadError::Title { key, problem })
    }
}

/// The packed file, and what each key of its title leads to.
#[derive(Clone, Debug)]
pub struct Download {
    /// What the title offers, in the order of its keys.
    pub choices: Vec<Choice>,
    /// The title and both fields.
    pub prg: Prg,
}

impl Download {
    /// Assembles both programs and the title from `sources`, which stand for `asm-src/`, and packs
    /// them. That takes a few seconds.
    pub fn new(sources: &mut dyn SourceProvider) -> Result<Self, DownloadError> {
        let choices = Choice::all(sources)?;
        let (generated, options) = Self::supplies(&choices);
        let mut sources = WithGenerated { generated, sources };
        let whole = green64_asm::assemble("download/download.s", &mut sources, &options)?;
        let unpacked = Prg::new(whole.load_address(), whole.bytes()).ok();
        let found = unpacked.zip(whole.address("title"));
        let (unpacked, title) = found.ok_or(DownloadError::NoLabel("title"))?;
        let prg = pack(&unpacked, Some(title))?;
        Ok(Self { choices, prg })
    }

    /// What `download/download.s` is given: the name and the bytes of each file in `build/`, and
    /// the options that hold its constants.
    pub fn supplies(choices: &[Choice]) -> (Vec<(String, Vec<u8>)>, Options) {
        let (mut files, mut options) = (Vec::new(), Options::default());
        for (number, choice) in (1..).zip(choices) {
            let bytes = choice.bytes();
            files.push((format!("build/field{number}.bin"), bytes.to_vec()));
            options = options.define(format!("FIELD_{number}_BYTES"), bytes.len() as i64);
        }
        (files, options)
    }
}

fn configs() -> [Config; 2] {
    let gun = library::find("gun-eater").and_then(|gun| gun.pattern().place(DEFAULT_SIZE).ok());
    let gun = Config::new(Engine::Fast, gun.expect("the library has the gun"));
    let acorn = Field::from_fn(ACORN_FIELD, |x, y| ACORN.contains(&(x, y)));
    let mut acorn = Config::new(Engine::Hires, acorn);
    acorn.edges = Edges::Dead;
    let speed = Speed::paced(PACE).unwrap_or_default();
    [gun, acorn].map(|config| Config { speed, ..config })
}
