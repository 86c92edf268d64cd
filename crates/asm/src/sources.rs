//! Fetches, decodes and parses files, once each however many passes there are.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use crate::encoding::{self, Encoding};
use crate::limits;
use crate::model::findings::{Error, Finding, Limit, Place, Warning};
use crate::model::texts::printable;
use crate::model::tree::{Line, List, Slice, Tree};
use crate::options::Options;
use crate::provider::{SourceFile, SourceProvider};
use crate::syntax::{self, Settings};

/// Why a file or a line was not added.
#[derive(Clone)]
pub(crate) enum Refusal {
    Unreadable(String),
    OverLimit(Limit),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        match refusal {
            Refusal::Unreadable(reason) => Error::Unreadable(reason),
            Refusal::OverLimit(limit) => Error::OverLimit(limit),
        }
    }
}

/// What has been read.
#[derive(Default)]
pub(crate) struct Files {
    /// Every file, in order.
    pub names: IndexSet<String>,
    /// The lines of each source file, and the position of the line that first included it.
    pub sources: IndexMap<String, (Slice, Option<u32>)>,
    binaries: IndexMap<String, Vec<u8>>,
    /// For the file name of a directive: an index in `sources` or `binaries`, or why there is none.
    answers: FxHashMap<Slice, Result<usize, Refusal>>,
    /// Lines built from text arguments. A key is the position of the template, then the new text.
    pasted: FxHashMap<Box<[u8]>, Line>,
    tokenised: IndexSet<String>,
    /// Bytes held, against the limit.
    size: usize,
}

impl Files {
    /// The file name of each directive that has asked for its file.
    pub(crate) fn requested(&self) -> impl Iterator<Item = Slice> {
        self.answers.keys().copied()
    }

    fn grow(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.size += bytes;
        match self.size > limits::SOURCE_BYTES {
            true => Err(Refusal::OverLimit(Limit::SourceBytes)),
            false => Ok(()),
        }
    }
}

/// A directive's request for a file.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    /// In [`Tree::bytes`].
    name: Slice,
    position: u32,
}

impl Request {
    /// The request of the directive at `position`, whose `list` starts with the file's name.
    pub(crate) fn of(tree: &Tree, list: List, position: u32) -> Request {
        let name = tree.list(list).first().and_then(|item| item.text);
        let name = name.unwrap_or_default();
        Request { name, position }
    }
}

pub(crate) struct Sources<'a> {
    provider: &'a mut dyn SourceProvider,
    encoding: Encoding,
    settings: Settings,
    /// The caller asked for it, or the root file is tokenised.
    pub is_lenient: bool,
    pub tree: Tree,
    pub files: Files,
    /// What was found in the files as they were read.
    pub findings: Vec<Finding>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(provider: &'a mut dyn SourceProvider, options: &Options) -> Self {
        Sources {
            provider,
            encoding: options.encoding,
            settings: Settings {
                strict: options.strict,
                keep_comments: options.listing || options.strict,
            },
            is_lenient: options.lenient,
            tree: Tree::default(),
            files: Files::default(),
            findings: Vec::new(),
        }
    }

    pub(crate) fn root(&mut self, name: &str) -> Result<Slice, Refusal> {
        let file = self.provider.load(name, None);
        let file = file.map_err(|error| Refusal::Unreadable(error.to_string()))?;
        let index = self.add_source(file, None)?;
        Ok(self.files.sources[index].0)
    }

    /// Whether what cannot have been meant is let pass at a position, or with `None` anywhere.
    pub(crate) fn is_lenient_at(&self, position: Option<u32>) -> bool {
        let file = position.map(|position| &*self.tree.texts.file_at(position).name);
        self.is_lenient || file.is_some_and(|file| self.files.tokenised.contains(file))
    }

    /// The lines of an included file.
    pub(crate) fn source(&mut self, request: Request, steps: &mut usize) -> Result<Slice, Refusal> {
        let add = |this: &mut Self, file| this.add_source(file, Some(request.position));
        let index = self.load(request, steps, add)?;
        Ok(self.files.sources[index].0)
    }

    pub(crate) fn binary(&mut self, request: Request, steps: &mut usize) -> Result<&[u8], Refusal> {
        let index = self.load(request, steps, Self::add_binary)?;
        Ok(&self.files.binaries[index])
    }

    fn load(
        &mut self,
        request: Request,
        steps: &mut usize,
        add: impl FnOnce(&mut Self, SourceFile) -> Result<usize, Refusal>,
    ) -> Result<usize, Refusal> {
        if let Some(answer) = self.files.answers.get(&request.name) {
            return answer.clone();
        }
        // Asking the provider takes far longer than any other step.
        *steps += 5_000;
        let written = printable(&self.tree.bytes[request.name.range()]);
        let from = &self.tree.texts.file_at(request.position).name;
        let answer = match self.provider.load(&written, Some(from)) {
            Ok(file) => add(self, file),
            Err(error) => Err(Refusal::Unreadable(error.to_string())),
        };
        // Every empty name is the same slice, whichever directive has it.
        if !written.is_empty() {
            self.files.answers.insert(request.name, answer.clone());
        }
        answer
    }

    fn add_binary(&mut self, file: SourceFile) -> Result<usize, Refusal> {
        if !self.files.binaries.contains_key(&file.name) {
            self.files.grow(file.bytes.len())?;
        }
        self.files.names.insert(file.name.clone());
        Ok(self.files.binaries.insert_full(file.name, file.bytes).0)
    }

    fn add_source(&mut self, file: SourceFile, from: Option<u32>) -> Result<usize, Refusal> {
        let SourceFile { name, bytes } = file;
        if let Some(index) = self.files.sources.get_index_of(&name) {
            return Ok(index);
        }
        let size = bytes.len();
        self.files.grow(size)?;
        let decoded = encoding::decode(bytes, self.encoding)
            .map_err(|error| Refusal::Unreadable(format!("cannot read {name}: {error}")))?;
        self.files.grow(decoded.text.len().saturating_sub(size))?;
        if decoded.is_tokenised {
            self.is_lenient |= from.is_none();
            self.files.tokenised.insert(name.clone());
        }
        let findings = &mut self.findings;
        if let Some(what) = decoded.not_in_tmpx.filter(|_| self.settings.strict) {
            let error = Error::FileNotInTmpx(what, name.clone());
            findings.push(Finding::new(Place::Nowhere, error));
        }
        if decoded.may_be_petscii {
            let warning = Warning::MayBePetscii(name.clone());
            findings.push(Finding::new(Place::Nowhere, warning));
        }
        let lines = syntax::add_file(&mut self.tree, &name, decoded.text, self.settings, findings);
        if self.tree.lines.len() > limits::LINES {
            return Err(Refusal::OverLimit(Limit::SourceLines));
        }
        self.files.names.insert(name.clone());
        Ok(self.files.sources.insert_full(name, (lines, from)).0)
    }

    /// Parses the `text` that was built from the template at `origin`, unless that has been done.
    /// `text` is turned into its key in [`Files::pasted`].
    pub(crate) fn pasted(&mut self, origin: u32, text: &mut Vec<u8>) -> Result<Line, Refusal> {
        let prefix = origin.to_le_bytes();
        text.splice(..0, prefix);
        if let Some(&line) = self.files.pasted.get(text.as_slice()) {
            return Ok(line);
        }
        self.files.grow(text.len())?;
        let line = syntax::add_pasted(&mut self.tree, &text[prefix.len()..], origin, self.settings);
        self.files.pasted.insert(text.as_slice().into(), line);
        Ok(line)
    }
}
