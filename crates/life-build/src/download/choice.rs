//! The fields that the title offers, and the way through it to each.

use green64_asm::{Assembly, SourceProvider};
use green64_c64::{Key, Machine, Prg, Stop};
use green64_life_model::{Edges, Field, Size, library};

use super::{Download, DownloadError};
use crate::{Build, Config, DEFAULT_SIZE, Engine, Speed, assemble_with};

pub(super) const FIELDS: usize = 3;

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

/// In the middle of the plane's window.
#[rustfmt::skip]
const RABBITS: [(i64, i64); 9] = [
    (157, 95), (161, 95), (162, 95), (163, 95),
    (157, 96), (158, 96), (159, 96), (162, 96),
    (158, 97),
];

/// Where every build is entered.
const ENTRY: u16 = 2061;
/// The most that may pass between `RUN` and a field's program.
const PATIENCE_CYCLES: u64 = 10_000_000;

/// A field that the title offers.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The key that starts it.
    pub key: Key,
    /// What the names of its patterns begin with, and that of its file on the disk ends with.
    pub name: &'static str,
    /// What it runs.
    pub config: Config,
    /// Its program.
    pub build: Build,
    /// Its cold parts, unpacked, each with the number that the program knows it by.
    pub(super) parts: Vec<(u8, Vec<u8>)>,
}

impl Choice {
    /// Assembles every choice from `sources`, which stand for `asm-src/`.
    pub fn all(sources: &mut dyn SourceProvider) -> Result<Vec<Self>, DownloadError> {
        let choice = |(number, ((key, name), config))| {
            let options = Download::field_options(number);
            let assembly = assemble_with(&config, sources, &options)?;
            Ok(Self {
                key,
                name,
                config,
                build: Build::new(&assembly)?,
                parts: cold_parts(&assembly),
            })
        };
        let keys = [
            (Key::Digit1, "80"),
            (Key::Digit2, "320"),
            (Key::Digit3, "plane"),
        ];
        (1..)
            .zip(keys.into_iter().zip(configs()))
            .map(choice)
            .collect()
    }

    /// Takes a machine that has just started the download through the title, to where this
    /// choice's program is entered. Every byte of it must be in place.
    pub fn enter(&self, machine: &mut Machine) -> Result<(), DownloadError> {
        machine.press(self.key);
        machine.step();
        let stop = machine.run(PATIENCE_CYCLES, &[ENTRY]);
        machine.release(self.key);
        let found = &machine.ram()[usize::from(Prg::BASIC_START)..];
        let wrong = self
            .build
            .prg()
            .content()
            .iter()
            .zip(found)
            .position(|(a, b)| a != b);
        let problem = match (stop, wrong) {
            (Stop::Breakpoint(_), None) => return Ok(()),
            (Stop::Breakpoint(_), Some(offset)) => format!("byte {offset} of its program is wrong"),
            (stop, _) => format!("the program {stop}"),
        };
        let key = self.key.name();
        Err(DownloadError::Title { key, problem })
    }
}

/// Each part that `shell/base/parts.s` lists, as the bytes of a PRG.
fn cold_parts(assembly: &Assembly) -> Vec<(u8, Vec<u8>)> {
    let mut memory = vec![0; 1 << 16];
    for line in assembly.source_map().iter().filter(|line| line.is_packed) {
        let bytes = memory[line.stored_at.into()..].iter_mut();
        bytes.zip(&line.bytes).for_each(|(to, &byte)| *to = byte);
    }
    let part = |path: &str| {
        let name = path.strip_prefix("part_")?.strip_suffix("_packed")?;
        let number = assembly.address(&format!("PART_{name}"))?;
        let address = assembly.address(&format!("part_{name}"))?;
        let length = assembly.address(&format!("PART_{name}_BYTES"))?;
        let bytes = memory[address.into()..].get(..length.into())?;
        Some((number as u8, [&address.to_le_bytes(), bytes].concat()))
    };
    let symbols = assembly.symbols();
    symbols.filter_map(|symbol| part(&symbol.path)).collect()
}

fn configs() -> [Config; FIELDS] {
    let gun = library::find("gun-eater").and_then(|gun| gun.pattern().place(DEFAULT_SIZE).ok());
    let gun = Config::new(Engine::Fast, gun.expect("the library has the gun"));
    let acorn = Field::from_fn(ACORN_FIELD, |x, y| ACORN.contains(&(x, y)));
    let mut acorn = Config::new(Engine::Hires, acorn);
    acorn.edges = Edges::Dead;
    let speed = Speed::paced(PACE).unwrap_or_default();
    [gun, acorn, Config::on_plane(&RABBITS.into_iter().collect())]
        .map(|config| Config { speed, ..config })
}
