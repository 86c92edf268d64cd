//! One main file, assembled, with the texts that went into it.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use green64_asm::{Analysis, Location, Options, Severity, SourceFile, SourceProvider, analyse};

use crate::files::Files;
use crate::host::{Finder, Variant};
use crate::text::Text;

/// What to assemble.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub main: PathBuf,
    pub variant: Rc<Variant>,
    /// Set if `main` is only a part of a program that does not reach it. Then it is assembled
    /// alone: its names can be trusted, but not its errors or cycles.
    pub left_out: Option<LeftOut>,
}

/// Why a program does not reach one of its parts.
#[derive(Clone)]
pub(crate) enum LeftOut {
    /// The `.include` at this `file:line` is skipped.
    Skipped(String),
    /// The program of this main file reached it until it got an error.
    ByError(PathBuf),
}

/// A file that was read. The assembler calls it by the path at which it was found.
#[derive(PartialEq)]
pub(crate) struct File {
    /// `None` if the variant supplied it.
    pub id: Option<PathBuf>,
    pub text: Rc<Text>,
}

/// One request of the assembler's for a file.
#[derive(PartialEq)]
struct Load {
    written: String,
    from: Option<String>,
    /// The file's name, or why there is none.
    answer: Result<String, String>,
}

/// All that an assembly depended on, except the settings.
#[derive(Default, PartialEq)]
struct Inputs {
    loads: Vec<Load>,
    files: BTreeMap<String, File>,
}

/// A program as the editor knows it.
pub(crate) struct Unit {
    pub recipe: Recipe,
    pub analysis: Analysis,
    inputs: Inputs,
}

impl Unit {
    pub(crate) fn assemble(files: &Files, recipe: Recipe) -> Unit {
        let options = Options {
            defines: [&recipe.variant.defines[..], &files.settings.defines].concat(),
            strict: files.settings.strict,
            lenient: files.settings.lenient,
            skip_maps: true,
            ..Options::default()
        };
        let mut loader = Loader::new(files, &recipe);
        let analysis = analyse(&recipe.main.to_string_lossy(), &mut loader, &options);
        let inputs = loader.inputs;
        Unit {
            recipe,
            analysis,
            inputs,
        }
    }

    /// Whether every file that it asked for would be found, or missed, as it was.
    pub(crate) fn is_current(&self, files: &Files) -> bool {
        let mut loader = Loader::new(files, &self.recipe);
        for load in &self.inputs.loads {
            // A failure is noted among the inputs too.
            let _ = loader.fetch(&load.written, load.from.as_deref());
        }
        loader.inputs == self.inputs
    }

    pub(crate) fn has_errors(&self) -> bool {
        let mut all = self.analysis.diagnostics().iter();
        all.any(|one| one.severity() == Severity::Error)
    }

    /// The assembler's name for a file, if it read it.
    pub(crate) fn name_of(&self, id: &Path) -> Option<&str> {
        let mut files = self.inputs.files.iter();
        let (name, _) = files.find(|(_, file)| file.id.as_deref() == Some(id))?;
        Some(name)
    }

    pub(crate) fn reads(&self, id: &Path) -> bool {
        self.name_of(id).is_some()
    }

    pub(crate) fn file(&self, name: &str) -> Option<&File> {
        self.inputs.files.get(name)
    }

    /// The files that a file asked for and got, each with the name that it wrote.
    pub(crate) fn files_named_in(&self, from: &str) -> impl Iterator<Item = (&str, &File)> {
        let loads = self.inputs.loads.iter();
        loads
            .filter(move |load| load.from.as_deref() == Some(from))
            .filter_map(|load| Some((&*load.written, self.file(load.answer.as_ref().ok()?)?)))
    }

    /// The files that are included only by skipped lines, each with such a line.
    pub(crate) fn skipped(&self, files: &Files) -> Vec<(PathBuf, Location)> {
        let mut loader = Loader::new(files, &self.recipe);
        let found = self.analysis.skipped_includes().filter_map(|(at, name)| {
            let path = loader.find(&name, &at.start.file).ok()?;
            Some((files.host.canonical(&path), at.start))
        });
        found.filter(|(id, _)| !self.reads(id)).collect()
    }

    /// Where the editor can show a range. A supplied file cannot be opened, so the line that
    /// includes it stands for it.
    pub(crate) fn place(&self, range: &Range<Location>) -> Option<(&Path, lsp_types::Range)> {
        let name = &*range.start.file;
        let file = self.file(name)?;
        if let Some(id) = &file.id {
            return Some((id, file.text.range(range)));
        }
        let mut loads = self.inputs.loads.iter();
        let load = loads.find(|load| load.answer.as_deref() == Ok(name))?;
        let File { id, text } = self.file(load.from.as_ref()?)?;
        let quoted = format!("\"{name}\"");
        let within = text.lines().zip(1..).find_map(|(line, number)| {
            let start = line.find(&quoted)?;
            let ends = [start, start + quoted.len()].map(|end| text.after(number, &line[..end]));
            Some(lsp_types::Range::new(ends[0], ends[1]))
        });
        Some((id.as_ref()?, within.unwrap_or_default()))
    }

    /// `file:line`, for a message.
    pub(crate) fn shown(&self, files: &Files, location: &Location) -> String {
        let id = self.file(&location.file).and_then(|file| file.id.as_ref());
        let file = id.map_or_else(|| location.file.to_string(), |id| files.shown(id));
        format!("{file}:{}", location.line)
    }
}

/// Serves the assembler, and notes what it was given.
struct Loader<'a> {
    files: &'a Files<'a>,
    recipe: &'a Recipe,
    finder: Box<dyn Finder>,
    /// Where to look after the main file's folder and that of the file that asks.
    later: Vec<PathBuf>,
    inputs: Inputs,
}

impl<'a> Loader<'a> {
    fn new(files: &'a Files<'a>, recipe: &'a Recipe) -> Self {
        let named = files.settings.include.iter();
        let later = named
            .map(|folder| files.resolve(folder))
            .chain(recipe.variant.folders.iter().cloned())
            .chain(files.folder_of(&recipe.main).map(Path::to_owned));
        Loader {
            files,
            recipe,
            finder: files.host.finder(),
            later: later.collect(),
            inputs: Inputs::default(),
        }
    }

    fn find(&mut self, name: &str, from: &str) -> Result<PathBuf, String> {
        let first = [&self.recipe.main, Path::new(from)].map(Path::parent);
        let later = self.later.iter().map(PathBuf::as_path);
        let mut folders = Vec::new();
        for folder in first.into_iter().flatten().chain(later) {
            if folder.is_absolute() && !folders.contains(&folder) {
                folders.push(folder);
            }
        }
        let Files { host, open, .. } = self.files;
        let is_in_editor = |path: &Path| {
            let may_be = open.keys().any(|id| id.file_name() == path.file_name());
            may_be && open.contains_key(&host.canonical(path))
        };
        let found = self.finder.find(name, &folders, &is_in_editor);
        found.ok_or_else(|| {
            let folders: Vec<_> = folders.iter().map(|one| one.to_string_lossy()).collect();
            match folders.join(" or in ") {
                list if list.is_empty() => format!("cannot find `{name}`: save this file first"),
                list => format!("cannot find `{name}` in {list}"),
            }
        })
    }

    /// Adds a file to the inputs, and gives its name there.
    fn read(&mut self, written: &str, from: Option<&str>) -> Result<String, String> {
        let mut supplied = self.recipe.variant.supplied.iter();
        if let Some((name, bytes)) = supplied.find(|file| file.0 == written) {
            let text = Rc::new(Text::saved(bytes.clone()));
            let file = File { id: None, text };
            self.inputs.files.insert(name.clone(), file);
            return Ok(name.clone());
        }
        let path = match from {
            Some(from) => self.find(written, from)?,
            None => self.recipe.main.clone(),
        };
        let name = path.to_string_lossy().into_owned();
        if !self.inputs.files.contains_key(&name) {
            let id = match from {
                Some(_) => self.files.host.canonical(&path),
                None => path,
            };
            let text = self.files.text(&id).map_err(|error| error.to_string())?;
            let id = Some(id);
            self.inputs.files.insert(name.clone(), File { id, text });
        }
        Ok(name)
    }

    fn fetch(&mut self, written: &str, from: Option<&str>) -> Result<String, String> {
        let answer = self.read(written, from);
        self.inputs.loads.push(Load {
            written: written.to_owned(),
            from: from.map(str::to_owned),
            answer: answer.clone(),
        });
        answer
    }
}

impl SourceProvider for Loader<'_> {
    fn load(&mut self, written: &str, from: Option<&str>) -> io::Result<SourceFile> {
        let name = self.fetch(written, from).map_err(io::Error::other)?;
        let bytes = self.inputs.files[&name].text.bytes();
        Ok(SourceFile::new(name, bytes))
    }
}
