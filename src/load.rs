//! Reads what `run` and `test` need from files: a program, its labels and its source.

pub(crate) mod image;
pub(crate) mod roms;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use green64_asm::{Encoding, Style, limits, to_text, without_pc64_header};
use green64_c64::{Cartridge, D64, Prg};
use green64_runner::{Program, labels_suit, read_labels};

use crate::asm::{DiskSources, assemble_sources};
use crate::files;
use crate::life::{embedded, options::LifeOptions};

/// Well above any PRG or ROM, so that one of the wrong size gets its own message.
pub(crate) const MAX_BINARY_BYTES: usize = 1 << 20;
const WANTED: &str = "give a PRG, a D64, a CRT or a source file";

#[derive(Default)]
pub(crate) struct Options {
    pub assembler: green64_asm::Options,
    /// Folders that are searched last for an included file, in place of the working folder.
    pub project_folders: Vec<PathBuf>,
}

/// A program, and where it came from.
pub(crate) struct Loaded {
    pub program: Program,
    /// What messages call it.
    pub name: String,
    /// The files that it was read from.
    pub inputs: Vec<PathBuf>,
    /// The disk image that it is on, if it is.
    pub image: Option<(PathBuf, D64)>,
    is_life: bool,
}

impl Loaded {
    /// The text of one of its source files, by the assembler's name for it.
    pub(crate) fn source_text(&self, file: &str) -> Option<String> {
        let bytes = match embedded::SOURCES.get_file(file).filter(|_| self.is_life) {
            Some(file) => file.contents().to_vec(),
            None if Path::new(file).is_file() => {
                files::read(file.as_ref(), limits::SOURCE_BYTES).ok()?
            }
            None => return None,
        };
        let text = to_text(&bytes, Encoding::Auto).ok()?;
        Some(String::from_utf8_lossy(&text).into_owned())
    }
}

/// Builds the Life program.
pub(crate) fn life(options: &LifeOptions) -> Result<Loaded> {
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
        image: None,
        is_life: true,
    })
}

/// Loads a PRG, a P00, a cartridge or a program on a D64, with its labels, or assembles a source.
pub(crate) fn file(
    path: &Path,
    labels: Option<&Path>,
    folders: &[PathBuf],
    options: &Options,
) -> Result<Loaded> {
    let is_stdin = files::is_standard_stream(path);
    let name = if is_stdin {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    };
    let (path, name_on_disk) = &image::split_name(path);
    if path.is_dir() {
        bail!("{name} is a folder; {WANTED}");
    }
    let is_named_d64 = image::is_named_d64(path);
    let file = match files::read(path, limits::SOURCE_BYTES) {
        Err(error) if is_named_d64 => bail!("{error:#}; {WANTED}"),
        file => file?,
    };
    let bytes = without_pc64_header(&file);
    if let Some(what) = image::other_container(path, &file) {
        bail!("{name} is {what}; {WANTED}");
    }
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_wrapped = bytes.len() < file.len();
    let wrapped_type = extension.as_encoded_bytes().first().filter(|_| is_wrapped);
    let is_cartridge = extension == "crt" || Cartridge::is_meant(bytes);
    // Standard input has no extension, so `--labels` marks it as a PRG.
    let is_binary = extension == "prg" || is_named_d64 || is_stdin && labels.is_some();
    if !(is_binary || is_cartridge || wrapped_type == Some(&b'p') || holds_machine_code(bytes)) {
        if labels.is_some() {
            bail!("{name} is a source file, which has its own labels; a label file is for a PRG");
        }
        let beside = Vec::from_iter(path.parent().map(Path::to_owned));
        let folders = [folders, &beside, &options.project_folders].concat();
        let mut sources = DiskSources::new(path, &folders);
        sources.searches_working_folder = options.project_folders.is_empty();
        sources.root_bytes = Some(file);
        return source(sources, name, &options.assembler);
    }

    if matches!(wrapped_type, Some(b's' | b'u' | b'r')) {
        bail!("{name} holds a data file, not a program; {WANTED}");
    } else if !options.assembler.defines.is_empty() || !folders.is_empty() {
        bail!("{name} is a PRG; defines and include folders are for a source file");
    }
    let is_image = is_named_d64 || D64::has_size(bytes.len());
    let image = is_image.then(|| image::parse(path, bytes)).transpose()?;
    let cartridge = is_cartridge.then(|| Cartridge::parse(bytes)).transpose();
    let cartridge = cartridge.with_context(|| format!("cannot run the cartridge {name}"))?;
    let prg = match (&cartridge, &image) {
        (Some(cartridge), _) => Ok(cartridge.first_bank()),
        (_, Some(image)) => image::program(image, name_on_disk.as_deref()),
        _ => Prg::parse(bytes).map_err(Into::into),
    };
    let prg = prg.with_context(|| format!("cannot run {name}"))?;
    let is_for_it = |text: &str| {
        let on_disk = image.iter().flat_map(|image| image.disk.files());
        let mut others = on_disk.filter_map(|file| Prg::parse(file.data()).ok());
        // A cartridge's labels may be those of any bank, or of a program that it copies to RAM.
        is_cartridge || labels_suit(text, &prg) || others.any(|other| labels_suit(text, &other))
    };
    let (label_file, label_text) = label_file(path, labels, is_for_it)?.unzip();
    let labels = read_labels(&label_text.unwrap_or_default());
    Ok(Loaded {
        program: match cartridge {
            Some(cartridge) => Program::from_cartridge(cartridge, labels),
            None => Program::from_prg(prg, labels),
        },
        name,
        inputs: label_file.into_iter().chain([path.clone()]).collect(),
        image: image.map(|image| (path.clone(), image)),
        is_life: false,
    })
}

fn source(sources: DiskSources, name: String, options: &green64_asm::Options) -> Result<Loaded> {
    let assembly = assemble_sources(sources, options, Style::Coloured)?;
    if assembly.bytes().is_empty() {
        bail!("cannot run {name}: it assembles to no bytes");
    }
    Ok(Loaded {
        program: Program::from_assembly(&assembly).with_context(|| format!("cannot run {name}"))?,
        name,
        inputs: assembly.files().iter().map(PathBuf::from).collect(),
        image: None,
        is_life: false,
    })
}

/// The path and text of the label file that was `given`, or else of the `.vs` beside the program.
/// That one may be empty, as `green64 asm` writes it for a source without labels.
fn label_file(
    program: &Path,
    given: Option<&Path>,
    is_for_it: impl Fn(&str) -> bool,
) -> Result<Option<(PathBuf, String)>> {
    let beside = Some(files::labels_beside(program)).filter(|path| path.is_file());
    let Some(path) = given.map(Path::to_owned).or(beside) else {
        return Ok(None);
    };
    let text = files::read_text(&path, limits::SOURCE_BYTES)?;
    if given.is_some() && read_labels(&text).is_empty() {
        bail!(
            "{} gives no label; its lines should be like `al C:080d .start`, `start = $080d` or \
             `.label start=$080d`",
            path.display()
        );
    }
    if is_for_it(&text) {
        return Ok(Some((path, text)));
    }
    let stale = format!(
        "{} has the labels of another build; write it again with `asm --labels`, or delete its \
         last line to use it as it is",
        path.display()
    );
    if given.is_some() {
        bail!(stale);
    }
    note!("note: no labels are used: {stale}");
    Ok(None)
}

/// Whether a file that is not named as a PRG is one: it starts with a `SYS` line, or has control
/// codes that no source has.
fn holds_machine_code(bytes: &[u8]) -> bool {
    let is_recognised = Prg::parse(bytes).is_ok_and(|prg| prg.sys_address().is_some());
    let text = to_text(bytes, Encoding::Auto).unwrap_or_else(|_| bytes.to_vec());
    is_recognised || text.iter().any(|&byte| byte < b'\t')
}
