//! Fetches files from the provider, once each however many passes there are.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::{Assembler, Flow};
use crate::diagnostic::Problem;
use crate::syntax::Slice;
use crate::texts::printable;
use crate::{SourceFile, encoding, limits};

#[derive(Default)]
pub(super) struct Files {
    /// Every file that was read, in order.
    names: IndexSet<String>,
    /// The lines of each source file.
    sources: IndexMap<String, Slice>,
    binaries: IndexMap<String, Vec<u8>>,
    /// For the file name of a directive: an index in `sources` or `binaries`, or why there is none.
    answers: FxHashMap<(Slice, bool), Result<usize, String>>,
    /// Bytes held, against the limit.
    size: usize,
}

impl Files {
    pub fn binary(&self, index: usize) -> &[u8] {
        &self.binaries[index]
    }

    pub fn into_names(self) -> Vec<String> {
        self.names.into_iter().collect()
    }

    /// Counts more source against the limit.
    pub fn grow(&mut self, bytes: usize) -> Flow {
        self.size += bytes;
        if self.size > limits::SOURCE_BYTES {
            return Err(Problem::over_limit("bytes of source", limits::SOURCE_BYTES).into());
        }
        Ok(())
    }
}

impl Assembler<'_> {
    pub(super) fn load_root(&mut self, name: &str) -> Flow<Slice> {
        let index = match self.provider.load(name, None) {
            Ok(file) => self.add_source(file)?,
            Err(error) => Err(error.to_string()),
        };
        Ok(self.files.sources[index.map_err(Problem::error)?])
    }

    pub(super) fn load_source(&mut self, items: Slice) -> Flow<Option<Slice>> {
        Ok(self
            .load(items, false)?
            .map(|index| self.files.sources[index]))
    }

    pub(super) fn load_binary(&mut self, items: Slice) -> Flow<Option<usize>> {
        self.load(items, true)
    }

    fn load(&mut self, items: Slice, binary: bool) -> Flow<Option<usize>> {
        let Some(name) = self.string_argument(items, 0) else {
            return Ok(None);
        };
        if !self.files.answers.contains_key(&(name, binary)) {
            // Asking the provider takes far longer than any other step.
            self.steps += 5_000;
            let written = printable(&self.tree.bytes[name.range()]);
            let from = &self.texts.file_at(self.span.start).name;
            let answer = match self.provider.load(&written, Some(from)) {
                Ok(file) if binary => self.add_binary(file).map(Ok),
                Ok(file) => self.add_source(file),
                Err(error) => Ok(Err(error.to_string())),
            };
            let answer = answer.map_err(|problem| self.fatal(*problem))?;
            self.files.answers.insert((name, binary), answer);
        }
        if let Ok(index) = self.files.answers[&(name, binary)] {
            return Ok(Some(index));
        }
        self.report.incomplete |= !binary;
        self.error(self.span, |this| {
            let reason = this.files.answers[&(name, binary)].as_ref().err();
            Problem::error(reason.cloned().unwrap_or_default())
        });
        Ok(None)
    }

    fn add_binary(&mut self, file: SourceFile) -> Flow<usize> {
        if !self.files.binaries.contains_key(&file.name) {
            self.files.grow(file.bytes.len())?;
        }
        self.files.names.insert(file.name.clone());
        Ok(self.files.binaries.insert_full(file.name, file.bytes).0)
    }

    fn add_source(&mut self, file: SourceFile) -> Flow<Result<usize, String>> {
        let SourceFile { name, bytes } = file;
        if let Some(index) = self.files.sources.get_index_of(&name) {
            return Ok(Ok(index));
        }
        let size = bytes.len();
        self.files.grow(size)?;
        let decoded = match encoding::decode(bytes, self.options.encoding) {
            Ok(decoded) => decoded,
            Err(error) => return Ok(Err(format!("cannot read {name}: {error}"))),
        };
        self.files.grow(decoded.text.len().saturating_sub(size))?;
        if let (true, Some(what)) = (self.options.strict, decoded.beyond_tmpx) {
            self.report
                .lasting
                .push(Problem::not_in_tmpx(&format!("{what}, as in {name}")));
        }
        if decoded.is_doubtful {
            let message =
                format!("{name} is read as text in capitals, but may be a PETSCII export");
            let help =
                "its strings give other bytes if it is; choose the encoding `petscii` or `text`";
            self.report
                .lasting
                .push(Problem::warning(message).advice(help));
        }
        let text = self.texts.add(&name, decoded.text);
        let lines = self.tree.add_file(text, &mut self.report.lasting);
        if self.tree.lines.len() > limits::LINES {
            return Err(Problem::over_limit("lines", limits::LINES).into());
        }
        self.files.names.insert(name.clone());
        Ok(Ok(self.files.sources.insert_full(name, lines).0))
    }
}
