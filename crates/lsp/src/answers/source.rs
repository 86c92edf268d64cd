//! What the answers share: the file that is asked about, and how names and values are shown.

use std::ops::Range;

use green64_asm::{Definition, DefinitionKind, Location};
use lsp_types::{Position, Url};

use crate::files::Files;
use crate::text::Text;
use crate::unit::Unit;
use crate::workspace::Workspace;

/// A file, as part of one program.
pub(super) struct Source<'a> {
    pub files: &'a Files<'a>,
    pub program: &'a Unit,
    /// What the assembler calls it.
    pub name: &'a str,
    pub text: &'a Text,
}

impl<'a> Source<'a> {
    /// A file in each program that reads it, the one that owns it first.
    pub(super) fn all(workspace: &'a Workspace, uri: &Url) -> Vec<Source<'a>> {
        let files = &workspace.files;
        let id = files.id(uri);
        let sources = workspace.programs.iter().filter_map(|program| {
            let name = program.name_of(&id)?;
            // The editor's text comes first: a saved file may be decoded, and so have other columns.
            let open = files.open.get(&id).map(|document| &document.text);
            Some(Source {
                files,
                program,
                name,
                text: open.unwrap_or(&program.file(name)?.text),
            })
        });
        sources.collect()
    }

    /// The name that a position is in or just after, and what it stands for.
    pub(super) fn name_at(
        &self,
        position: Position,
    ) -> Option<(Range<Location>, Vec<&'a Definition>)> {
        let (line, before) = self.text.before(position);
        self.name_after(line, before)
    }

    /// The same, at the end of `before`, with which the line starts.
    pub(super) fn name_after(
        &self,
        line: usize,
        before: &str,
    ) -> Option<(Range<Location>, Vec<&'a Definition>)> {
        let column = before.chars().count() + 1;
        self.program.analysis.name_at(self.name, line, column)
    }
}

pub(super) fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub(super) fn kind_name(kind: DefinitionKind) -> &'static str {
    match kind {
        DefinitionKind::Constant => "constant",
        DefinitionKind::Variable => "variable",
        DefinitionKind::Macro => "macro",
        DefinitionKind::Mark => "mark for .goto",
        _ => "label",
    }
}

/// A value as a coder would write it: `$c000` for an address, and otherwise `40 ($28)`.
fn value_text(kind: DefinitionKind, value: i64) -> String {
    match (kind, value) {
        (DefinitionKind::Label | DefinitionKind::Anonymous, 0..) => format!("${value:04x}"),
        (_, ..10) => value.to_string(),
        (_, ..256) => format!("{value} (${value:02x})"),
        _ => format!("${value:04x} ({value})"),
    }
}

/// The different values of a name, unless it has none that can be trusted.
pub(super) fn values_text(program: &Unit, definition: &Definition, most: usize) -> Option<String> {
    let mut values = Vec::new();
    for &value in &definition.values {
        if values.len() <= most && !values.contains(&value) {
            values.push(value);
        }
    }
    let shown = values.iter().take(most);
    let mut words: Vec<_> = shown.map(|&one| value_text(definition.kind, one)).collect();
    words.extend((values.len() > most).then(|| "...".to_owned()));
    let is_known = !words.is_empty() && program.recipe.left_out.is_none();
    is_known.then(|| words.join(", "))
}
