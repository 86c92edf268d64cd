//! The download: two builds in one packed file, behind a title that asks which to run.
//!
//! It unpacks to the first build as it runs, a patch that turns that into the second, and the
//! title. `asm-src/download/` is its source.

mod patch;

use green64_asm::{Assembly, Diagnostics, Options, SourceProvider};
use green64_c64::{Key, Machine, Prg, Stop};
use green64_life_model::{Edges, Field, Size, library};
use green64_pack::{PackError, pack};

use crate::build::WithGenerated;
use crate::{Build, Config, DEFAULT_SIZE, Engine, Fault, Speed, assemble};
use patch::Patch;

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

/// The most that may pass before the title shows, and between a key and its program.
const PATIENCE_CYCLES: u64 = 5_000_000;
/// How long a key is held: the title looks once a frame.
const KEY_CYCLES: u64 = 60_000;

/// Why the download cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    /// One of its programs, or its title, has errors.
    #[error("{0}")]
    Assembly(#[from] Diagnostics),
    /// Its source lacks a label.
    #[error("download/download.s has no label `{0}`")]
    NoLabel(&'static str),
    /// It cannot be packed.
    #[error(transparent)]
    Pack(#[from] PackError),
}

/// The packed file, and what each key of its title leads to.
#[derive(Clone, Debug)]
pub struct Download {
    choices: [(Config, Build); 2],
}

impl Download {
    /// Assembles both programs and the title from `sources`, which stand for `asm-src/`, and packs
    /// them. That takes a few seconds.
    pub fn new(sources: &mut dyn SourceProvider) -> Result<Self, DownloadError> {
        let [small, large] = configs();
        let (first, second) = (assemble(&small, sources)?, assemble(&large, sources)?);
        let whole = assemble_whole(&first, &second, sources)?;
        let address = |label| whole.address(label).ok_or(DownloadError::NoLabel(label));
        let (waits, done) = (address("title_interrupt")?, address("title_done")?);
        let unpacked = Prg::new(whole.load_address(), whole.bytes());
        let unpacked = unpacked.map_err(|_| DownloadError::NoLabel("title"))?;
        let packed = pack(&unpacked, Some(address("title")?))?.to_bytes();
        let choice = |assembly: &Assembly, key| {
            let program = assembly.bytes().to_vec();
            let title = Title {
                key,
                waits,
                done,
                program,
            };
            let mut build = Build::from(assembly).packed_as(packed.clone());
            build.title = Some(title);
            build
        };
        Ok(Self {
            choices: [
                (small, choice(&first, Key::Digit1)),
                (large, choice(&second, Key::Digit2)),
            ],
        })
    }

    /// What [`new`](Self::new) gives to `download/download.s`: the name and the bytes of each file
    /// in `build/`, and the options that hold its constants.
    pub fn supplies(sources: &mut dyn SourceProvider) -> Result<Supplies, Diagnostics> {
        let [first, second] = configs().map(|config| assemble(&config, sources));
        Ok(supplies(&first?, &second?))
    }

    /// The bytes of the PRG file.
    pub fn prg(&self) -> &[u8] {
        self.choices[0].1.prg()
    }

    /// What keys 1 and 2 start. Running one of these builds unpacks the file, waits for the title
    /// and presses that key, so [`verify`](crate::verify) checks the whole way.
    pub fn choices(&self) -> &[(Config, Build); 2] {
        &self.choices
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

/// The name and the bytes of each file that `download.s` is given, and its constants.
type Supplies = (Vec<(String, Vec<u8>)>, Options);

fn supplies(first: &Assembly, second: &Assembly) -> Supplies {
    let patch = Patch::between(first, second);
    let generated = [
        ("build/first.bin", first.bytes().to_vec()),
        ("build/new.bin", patch.new_bytes),
        ("build/script.bin", patch.script),
        ("build/ranges.bin", patch.ranges),
    ];
    let generated = generated.map(|(name, bytes)| (name.to_owned(), bytes));
    let options = Options::default().define("SECOND_BYTES", second.bytes().len() as i64);
    (generated.into(), options)
}

fn assemble_whole(
    first: &Assembly,
    second: &Assembly,
    sources: &mut dyn SourceProvider,
) -> Result<Assembly, Diagnostics> {
    let (generated, options) = supplies(first, second);
    let mut sources = WithGenerated { generated, sources };
    green64_asm::assemble("download/download.s", &mut sources, &options)
}

/// The way through the title to one of its programs.
#[derive(Clone, Debug)]
pub(crate) struct Title {
    key: Key,
    /// An address that the title passes in every frame, and its last instruction.
    waits: u16,
    done: u16,
    /// What must then be in memory.
    program: Vec<u8>,
}

impl Title {
    /// Takes a machine that has just started the download to the start of the program.
    pub(crate) fn pass(&self, machine: &mut Machine) -> Result<(), Fault> {
        let fault = |problem| Fault::Title {
            key: self.key.name(),
            problem,
        };
        let reach = |machine: &mut Machine, address| match machine.run(PATIENCE_CYCLES, &[address])
        {
            Stop::Breakpoint(_) => Ok(()),
            stop => Err(fault(format!("the program {stop}"))),
        };
        reach(machine, self.waits)?;
        machine.press(self.key);
        let stop = machine.run(KEY_CYCLES, &[self.done]);
        machine.release(self.key);
        if stop != Stop::Breakpoint(self.done) {
            reach(machine, self.done)?;
        }
        let found = &machine.ram()[usize::from(Prg::BASIC_START)..];
        match self.program.iter().zip(found).position(|(a, b)| a != b) {
            Some(offset) => Err(fault(format!("byte {offset} of its program is wrong"))),
            None => Ok(()),
        }
    }
}
