//! Errors and warnings: a [`Problem`] while assembling, a [`Diagnostic`] once it is handed out.

use std::fmt;
use std::ops::Range;

use crate::render;
use crate::texts::{Location, Span, Texts, printable};

/// Whether a diagnostic stops the program from being built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// How diagnostics are written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// With source excerpts.
    #[default]
    Plain,
    /// The same, with ANSI colours.
    Coloured,
    /// `file:line:column: error: message`, one line each, for editors.
    OneLine,
}

/// Something wrong, with places that are still offsets into [`Texts`].
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub severity: Severity,
    pub message: String,
    pub span: Option<Span>,
    pub related: Vec<(Span, String)>,
    pub notes: Vec<String>,
    pub help: Option<String>,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Problem {
        Problem {
            severity: Severity::Error,
            message: message.into(),
            span: None,
            related: Vec::new(),
            notes: Vec::new(),
            help: None,
        }
    }

    pub fn warning(message: impl Into<String>) -> Problem {
        Problem {
            severity: Severity::Warning,
            ..Problem::error(message)
        }
    }

    pub fn over_limit(what: &str, limit: usize) -> Problem {
        Problem::error(format!("over the limit of {limit} {what}"))
    }

    pub fn not_in_tmpx(what: &str) -> Problem {
        Problem::error(format!("TMPx does not take {what}")).advice("only strict mode refuses it")
    }

    pub fn at(mut self, span: Span) -> Problem {
        self.span = Some(span);
        self
    }

    pub fn help(mut self, help: impl Into<Option<String>>) -> Problem {
        self.help = help.into();
        self
    }

    pub fn advice(self, help: &str) -> Problem {
        self.help(help.to_owned())
    }

    pub fn related(mut self, span: Option<Span>, text: &str) -> Problem {
        self.related
            .extend(span.map(|span| (span, text.to_owned())));
        self
    }

    pub fn resolve(self, texts: &Texts) -> Diagnostic {
        let excerpt = |(span, text)| Excerpt::new(texts, span, text);
        Diagnostic {
            severity: self.severity,
            message: self.message,
            primary: self.span.map(|span| excerpt((span, String::new()))),
            related: self.related.into_iter().map(excerpt).collect(),
            notes: self.notes,
            help: self.help,
        }
    }
}

/// A source line with a part of it marked.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    pub location: Location,
    pub line: String,
    pub marked: Range<usize>,
    pub remark: String,
}

impl Excerpt {
    /// Bytes of a very long line that are shown on each side of the mark's start.
    const REACH: usize = 160;

    fn new(texts: &Texts, span: Span, remark: String) -> Excerpt {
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
            line,
            marked,
            remark,
        }
    }
}

/// One error or warning.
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
    /// Error or warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What might mend it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Where it is, unless it concerns no one line.
    pub fn location(&self) -> Option<&Location> {
        self.primary.as_ref().map(|excerpt| &excerpt.location)
    }
}

/// The errors and warnings of one run. It displays in [`Style::Plain`].
#[derive(Clone, Default)]
pub struct Diagnostics(pub(crate) Vec<Diagnostic>);

impl Diagnostics {
    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each, in the order in which it was met.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    /// All of them as text, with no line end after the last.
    pub fn render(&self, style: Style) -> String {
        let mut text: String = self.iter().map(|one| render::render(one, style)).collect();
        text.truncate(text.trim_end().len());
        text
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Style::Plain))
    }
}

impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostics {}
