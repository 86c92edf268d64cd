//! Reads what `run` and `test` need from files: a program, its labels, and the user's ROMs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use green64_asm::{DecodeError, Encoding, Options, limits, to_text};
use green64_c64::{Machine, Model, Prg, Roms};
use green64_runner::Program;
use include_dir::{Dir, include_dir};

use crate::asm::assemble_file;
use crate::files;
use crate::life::options::LifeOptions;

/// Well above any PRG or ROM, so that one of the wrong size gets its own message.
const MAX_BINARY_BYTES: usize = 1 << 20;
/// Containers that an emulator would start, and this one does not.
const IMAGES: [&str; 7] = ["d64", "d71", "d81", "g64", "t64", "tap", "crt"];

static LIFE_SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/asm-src");

/// A program, and where it came from.
pub struct Loaded {
    pub program: Program,
    /// What messages call it.
    pub name: String,
    /// The files that it was read from.
    pub inputs: Vec<PathBuf>,
    is_life: bool,
}

impl Loaded {
    /// The text of one of its source files, by the assembler's name for it.
    pub fn source_text(&self, file: &str) -> Option<String> {
        let bytes = match LIFE_SOURCES.get_file(file).filter(|_| self.is_life) {
            Some(file) => file.contents().to_vec(),
            None if Path::new(file).is_file() => {
                files::read(file.as_ref(), limits::SOURCE_BYTES).ok()?
            }
            None => return None,
        };
        decode(&bytes, Encoding::Auto).ok()
    }
}

/// Reads a text file, whatever its encoding and line ends.
pub fn text(path: &Path, limit: usize) -> Result<String> {
    let bytes = files::read(path, limit)?;
    decode(&bytes, Encoding::Text).map_err(|_| anyhow!("{} is not a text file", path.display()))
}

fn decode(bytes: &[u8], encoding: Encoding) -> Result<String, DecodeError> {
    Ok(String::from_utf8_lossy(&to_text(bytes, encoding)?).into_owned())
}

/// Builds the Life program.
pub fn life(options: &LifeOptions) -> Result<Loaded> {
    let (config, _) = options.choose()?;
    let assembly = options.assemble(&config)?;
    let sources = assembly.files().iter().map(Path::new);
    Ok(Loaded {
        program: Program::from_assembly(&assembly)?,
        name: "the Life program".to_owned(),
        inputs: sources
            .chain(options.pattern())
            .map(Path::to_owned)
            .collect(),
        is_life: true,
    })
}

/// Loads a PRG with its labels, or assembles a source file.
pub fn file(
    path: &Path,
    labels: Option<&Path>,
    folders: &[PathBuf],
    options: &Options,
) -> Result<Loaded> {
    let name = path.display().to_string();
    let cannot_run = || format!("cannot run {name}");
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if IMAGES.iter().any(|image| extension == *image) {
        bail!("{name} is a disk, tape or cartridge image; give a PRG or a source file");
    }
    if extension != "prg" && !holds_machine_code(path) {
        if labels.is_some() {
            bail!("{name} is a source file, which has its own labels; a label file is for a PRG");
        }
        let assembly = assemble_file(path, folders, options)?;
        if assembly.bytes().is_empty() {
            bail!("cannot run {name}: it assembles to no bytes");
        }
        let program = Program::from_assembly(&assembly).with_context(cannot_run)?;
        let inputs = assembly.files().iter().map(PathBuf::from).collect();
        return Ok(Loaded {
            program,
            name,
            inputs,
            is_life: false,
        });
    }

    if !options.defines.is_empty() || !folders.is_empty() {
        bail!("{name} is a PRG; defines and include folders are for a source file");
    }
    let prg = Prg::parse(&files::read(path, MAX_BINARY_BYTES)?).with_context(cannot_run)?;
    let beside = path.with_extension("vs");
    let labels = labels.or(beside.is_file().then_some(&beside));
    let label_text = labels.map(|path| text(path, limits::SOURCE_BYTES));
    let program = Program::from_prg(prg, &label_text.transpose()?.unwrap_or_default());
    let inputs = labels
        .into_iter()
        .chain([path])
        .map(Path::to_owned)
        .collect();
    Ok(Loaded {
        program,
        name,
        inputs,
        is_life: false,
    })
}

/// Whether a file that is not named as a PRG is one: it starts with a `SYS` line, or has control
/// codes that no source has. A pipe can be read only once, and so is taken for source.
fn holds_machine_code(path: &Path) -> bool {
    let bytes = path.is_file().then(|| files::read(path, MAX_BINARY_BYTES));
    let Some(Ok(bytes)) = bytes else {
        return false;
    };
    let has_sys_line = Prg::parse(&bytes).is_ok_and(|prg| prg.sys_address().is_some());
    let text = to_text(&bytes, Encoding::Auto).unwrap_or(bytes);
    has_sys_line || text.iter().any(|&byte| byte < b'\t')
}

/// Refuses an output that would replace an input or another output.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[PathBuf],
) -> Result<()> {
    let mut taken: Vec<PathBuf> = inputs.iter().flat_map(fs::canonicalize).collect();
    for path in outputs {
        let is_stream = path == Path::new("-") || path.exists() && !path.is_file();
        let resolved = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        if let Some(resolved) = resolved.ok().filter(|_| !is_stream) {
            if taken.contains(&resolved) {
                bail!(
                    "{} is an input or another output; choose another name",
                    path.display()
                );
            }
            taken.push(resolved);
        }
    }
    Ok(())
}

/// The user's ROM images: all three, or none.
#[derive(clap::Args)]
pub struct RomArgs {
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
    /// A machine that is ready for a program.
    pub fn switch_on(&self, model: Model) -> Result<Machine> {
        let (Some(kernal), Some(basic), Some(chargen)) = (&self.kernal, &self.basic, &self.chargen)
        else {
            return Ok(Machine::new(model));
        };
        let read = |path| files::read(path, MAX_BINARY_BYTES);
        let roms = Roms::new(&read(kernal)?, &read(basic)?, &read(chargen)?)?;
        Ok(Machine::with_roms(model, &roms)?)
    }
}
