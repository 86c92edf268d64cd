//! Assembling the C64 program, and what the verifier needs of the result: its bytes and labels.

use std::io;
use std::sync::Arc;

use green64_asm::{Assembly, Diagnostics, Options, SourceFile, SourceProvider};
use green64_c64::Prg;
use green64_isa::{OPCODES, Status};

use crate::{Config, Fault};

/// Assembles `life.s` from `sources`, which stand for `asm-src/`. The files in `build/` and
/// `tables/` are computed from `config`, and are never asked of `sources`.
pub fn assemble(
    config: &Config,
    sources: &mut dyn SourceProvider,
) -> Result<Assembly, Diagnostics> {
    assemble_with(config, sources, Options::default())
}

/// [`assemble`], with more asked of the assembler, such as a listing.
pub fn assemble_with(
    config: &Config,
    sources: &mut dyn SourceProvider,
    options: Options,
) -> Result<Assembly, Diagnostics> {
    let generated = generated(config).into_iter();
    let generated = generated.map(|(name, text)| (name, text.into())).collect();
    let mut sources = WithGenerated { generated, sources };
    green64_asm::assemble("life.s", &mut sources, &options)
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

/// A build of the Life program: its PRG file, with its labels and, if it was assembled here, its
/// source lines.
#[derive(Clone, Debug)]
pub struct Build {
    prg: Vec<u8>,
    /// As the runner holds any program, unless the file is no PRG.
    program: Option<Arc<green64_runner::Program>>,
    /// The address and opcode of an unstable instruction in its source, if that is known.
    unstable: Option<(u16, u8)>,
}

/// The first name of [`Build`].
pub type Program = Build;

impl Build {
    /// A build from the contents of a PRG and of its label file.
    pub fn from_files(prg: Vec<u8>, labels: &str) -> Self {
        let parsed = Prg::parse(&prg).ok();
        let program = parsed.map(|parsed| {
            green64_runner::Program::from_prg(parsed, green64_runner::read_labels(labels))
        });
        Self::new(prg, program)
    }

    fn new(prg: Vec<u8>, program: Option<green64_runner::Program>) -> Self {
        Self {
            prg,
            program: program.map(Arc::new),
            unstable: None,
        }
    }

    /// The same program in a file that unpacks to it.
    #[must_use]
    pub fn packed_as(self, prg: Vec<u8>) -> Self {
        Self { prg, ..self }
    }

    /// The bytes of the PRG file.
    pub fn prg(&self) -> &[u8] {
        &self.prg
    }

    /// The address of a label. One inside a block is named `block.label`.
    pub fn address(&self, label: &str) -> Option<u16> {
        self.program()?.address_of(label)
    }

    pub(crate) fn program(&self) -> Option<&green64_runner::Program> {
        self.program.as_deref()
    }

    /// An address with the label at it or just before it.
    pub(crate) fn place(&self, address: u16) -> String {
        let place = self.program().map(|program| program.place(address));
        place.unwrap_or_default()
    }

    /// Fails if the source has an unstable instruction, whether or not it ever runs.
    pub(crate) fn check_source(&self) -> Result<(), Fault> {
        self.unstable.map_or(Ok(()), |(address, opcode)| {
            Err(self.unstable_fault(address, opcode))
        })
    }

    pub(crate) fn unstable_fault(&self, address: u16, opcode: u8) -> Fault {
        let mnemonic = OPCODES[usize::from(opcode)].mnemonic.name();
        Fault::Unstable {
            opcode,
            mnemonic,
            place: self.place(address),
        }
    }
}

pub(crate) fn is_unstable(opcode: u8) -> bool {
    OPCODES[usize::from(opcode)].status == Status::Unstable
}

impl From<&Assembly> for Build {
    fn from(assembly: &Assembly) -> Self {
        let instructions = assembly
            .source_map()
            .iter()
            .filter(|line| line.is_instruction);
        let mut opcodes = instructions.filter_map(|line| {
            let offset = line.stored_at.wrapping_sub(assembly.load_address());
            Some((line.address, *assembly.bytes().get(usize::from(offset))?))
        });
        Self {
            unstable: opcodes.find(|&(_, opcode)| is_unstable(opcode)),
            ..Self::new(
                assembly.prg(),
                green64_runner::Program::from_assembly(assembly).ok(),
            )
        }
    }
}
