//! Reads what `run` and `test` need from files: a program, its labels and its source.

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use green64_asm::{DecodeError, Encoding, Options, Style, limits, to_text};
use green64_c64::Prg;
use green64_runner::Program;

use crate::asm::assemble_file;
use crate::files;
use crate::life::{embedded, options::LifeOptions};

/// Well above any PRG or ROM, so that one of the wrong size gets its own message.
pub const MAX_BINARY_BYTES: usize = 1 << 20;
/// Containers that an emulator would start, and this one does not.
const IMAGES: [&str; 7] = ["d64", "d71", "d81", "g64", "t64", "tap", "crt"];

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
        let bytes = match embedded::SOURCES.get_file(file).filter(|_| self.is_life) {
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
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    };
    let cannot_run = || format!("cannot run {name}");
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if IMAGES.iter().any(|image| extension == *image) {
        bail!("{name} is a disk, tape or cartridge image; give a PRG or a source file");
    }
    if path.is_dir() {
        bail!("{name} is a folder; give a PRG or a source file");
    }
    // A pipe has no name to go by, but only a PRG needs labels.
    let is_prg = extension == "prg" || is_stdin && labels.is_some() || holds_machine_code(path);
    if !is_prg {
        if labels.is_some() {
            bail!("{name} is a source file, which has its own labels; a label file is for a PRG");
        }
        let assembly = assemble_file(path, folders, options, Style::Coloured)?;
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
/// codes that no source has. A named pipe can be read only once, and so is taken for source.
fn holds_machine_code(path: &Path) -> bool {
    let bytes = if path == Path::new("-") {
        // What is in the buffer stays there to be read.
        io::stdin().lock().fill_buf().map(<[u8]>::to_vec).ok()
    } else {
        let file = Some(path).filter(|path| path.is_file());
        file.and_then(|path| files::read(path, MAX_BINARY_BYTES).ok())
    };
    let Some(bytes) = bytes else {
        return false;
    };
    let has_sys_line = Prg::parse(&bytes).is_ok_and(|prg| prg.sys_address().is_some());
    let text = to_text(&bytes, Encoding::Auto).unwrap_or(bytes);
    has_sys_line || text.iter().any(|&byte| byte < b'\t')
}
