//! Assembling the C64 program, and what the verifier needs of the result: its bytes and labels.

use std::io;
use std::sync::Arc;

use green64_asm::{Assembly, Diagnostics, Options, SourceFile, SourceProvider};
use green64_c64::{Prg, PrgError};
use green64_isa::{OPCODES, Status};
use green64_runner::Program;

use crate::Config;

/// Assembles `life.s` from `sources`, which stand for `asm-src/`. The files in `build/` and
/// `tables/` are computed from `config`, and are never asked of `sources`.
pub fn assemble(
    config: &Config,
    sources: &mut dyn SourceProvider,
) -> Result<Assembly, Diagnostics> {
    assemble_with(config, sources, &Options::default())
}

/// [`assemble`], with more asked of the assembler, such as a listing.
pub fn assemble_with(
    config: &Config,
    sources: &mut dyn SourceProvider,
    options: &Options,
) -> Result<Assembly, Diagnostics> {
    let generated = generated(config).into_iter();
    let generated = generated.map(|(name, text)| (name, text.into())).collect();
    let mut sources = WithGenerated { generated, sources };
    green64_asm::assemble("life.s", &mut sources, options)
}

/// The name and the text of each file in `build/` and `tables/`.
pub fn generated(config: &Config) -> Vec<(String, String)> {
    let tables = crate::tables::generate(config.rule).into_iter();
    let tables = tables.map(|table| (format!("tables/{}", table.name), table.text));
    let options = config.sources().map(|(name, text)| (name.to_owned(), text));
    tables.chain(options).collect()
}

pub(crate) struct WithGenerated<'a> {
    /// Each file's name and content.
    pub generated: Vec<(String, Vec<u8>)>,
    pub sources: &'a mut dyn SourceProvider,
}

impl SourceProvider for WithGenerated<'_> {
    fn load(&mut self, name: &str, from: Option<&str>) -> io::Result<SourceFile> {
        match self.generated.iter().find(|file| file.0 == name) {
            Some((_, bytes)) => Ok(SourceFile::new(name, bytes.as_slice())),
            None => self.sources.load(name, from),
        }
    }
}

/// A build of the Life program.
#[derive(Clone, Debug)]
pub struct Build {
    program: Arc<Program>,
    /// The file that unpacks to the program, if it is stored packed.
    packed: Option<Prg>,
    /// The address and opcode of an unstable instruction in its source, whether or not it ever runs.
    pub(crate) unstable: Option<(u16, u8)>,
}

impl Build {
    /// A build with its labels and its source lines. It fails if the sources emit nothing.
    pub fn new(assembly: &Assembly) -> Result<Self, PrgError> {
        let instructions = assembly
            .source_map()
            .iter()
            .filter(|line| line.is_instruction);
        let mut opcodes =
            instructions.filter_map(|line| Some((line.address, *line.bytes.first()?)));
        Ok(Self {
            unstable: opcodes
                .find(|&(_, byte)| OPCODES[usize::from(byte)].status == Status::Unstable),
            ..Program::from_assembly(assembly)?.into()
        })
    }

    /// The same program in a file that unpacks to it.
    #[must_use]
    pub fn packed_as(self, prg: Prg) -> Self {
        let packed = Some(prg);
        Self { packed, ..self }
    }

    /// The file that is loaded.
    pub fn prg(&self) -> &Prg {
        self.packed.as_ref().unwrap_or(self.program.prg())
    }

    /// The address of a label. One inside a block is named `block.label`.
    pub fn address(&self, label: &str) -> Option<u16> {
        self.program.address_of(label)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }
}

impl From<Program> for Build {
    fn from(program: Program) -> Self {
        Self {
            program: Arc::new(program),
            packed: None,
            unstable: None,
        }
    }
}
