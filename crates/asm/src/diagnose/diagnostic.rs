//! Errors and warnings, as callers see them.

use std::fmt;
use std::ops::Range;

use crate::model::texts::{Location, Span, Texts, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// With source excerpts.
    #[default]
    Plain,
    /// The same, with ANSI colours.
    Coloured,
    /// `file:line:column: error: message`, one line each, for editors.
    OneLine,
}

/// A source line with a part of it marked.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    pub location: Location,
    pub end: Location,
    pub line: String,
    pub marked: Range<usize>,
    pub remark: String,
}

impl Excerpt {
    /// Bytes of a very long line that are shown on each side of the mark's start.
    const REACH: usize = 160;

    pub(crate) fn new(texts: &Texts, span: Span, remark: String) -> Excerpt {
        let span = texts.written(span);
        let source = texts.line_at(span.start);
        let from = source.offset.saturating_sub(Self::REACH);
        let to = source.bytes.len().min(source.offset + Self::REACH);
        let mark_end = to.min(source.offset + (span.end - span.start) as usize);
        let mut line = printable(&source.bytes[from..source.offset]);
        let start = line.len();
        line += &printable(&source.bytes[source.offset..mark_end]);
        let marked = start..line.len();
        line += &printable(&source.bytes[mark_end..to]);
        if to < source.bytes.len() {
            line += " ...";
        }
        Excerpt {
            location: source.location(),
            end: texts.locate(span.end),
            line,
            marked,
            remark,
        }
    }

    fn range(&self) -> Range<Location> {
        self.location.clone()..self.end.clone()
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) primary: Option<Excerpt>,
    pub(crate) related: Vec<Excerpt>,
    pub(crate) notes: Vec<String>,
    pub(crate) help: Option<String>,
}

impl Diagnostic {
    pub fn severity(&self) -> Severity {
        self.severity
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Where it is, unless it concerns the whole program.
    pub fn location(&self) -> Option<&Location> {
        self.primary.as_ref().map(|excerpt| &excerpt.location)
    }

    /// The text to blame, which lies within one line.
    pub fn range(&self) -> Option<Range<Location>> {
        self.primary.as_ref().map(Excerpt::range)
    }

    /// Other places that have to do with it, such as the calls and includes that led there, each
    /// with a remark.
    pub fn related(&self) -> impl Iterator<Item = (Range<Location>, &str)> {
        let excerpts = self.related.iter();
        excerpts.map(|excerpt| (excerpt.range(), excerpt.remark.as_str()))
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// What a `.print` said. It displays as `file:line: text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub location: Location,
    pub text: String,
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { file, line, .. } = &self.location;
        write!(f, "{file}:{line}: {}", self.text)
    }
}

/// The errors and warnings of one run. It displays in [`Style::Plain`].
#[derive(Clone, Default)]
pub struct Diagnostics {
    pub(crate) list: Vec<Diagnostic>,
    pub(crate) printed: Vec<Printed>,
}

impl Diagnostics {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }

    /// What `.print` said in the last pass. That is no diagnostic, and is not rendered with them.
    pub fn printed(&self) -> &[Printed] {
        &self.printed
    }
}
