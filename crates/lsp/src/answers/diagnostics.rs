//! The errors and warnings of every program, by file.

use std::collections::BTreeMap;
use std::path::Path;

use green64_asm::Severity;
use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, Range, Url,
};

use crate::files::Files;
use crate::unit::{File, LeftOut, Unit};
use crate::workspace::Workspace;

struct Collector<'a> {
    files: &'a Files<'a>,
    found: BTreeMap<Url, Vec<Diagnostic>>,
}

/// A file that has none is left out.
pub(crate) fn diagnostics(workspace: &Workspace) -> BTreeMap<Url, Vec<Diagnostic>> {
    let Workspace { files, programs } = workspace;
    let found = BTreeMap::new();
    let mut collector = Collector { files, found };
    for (index, program) in programs.iter().enumerate() {
        let is_own = |id: &Path| programs.iter().position(|one| one.reads(id)) == Some(index);
        let open = files.open.keys().map(|id| id.as_path());
        let own: Vec<&Path> = open.filter(|id| is_own(id)).collect();
        if let Some(left_out) = &program.recipe.left_out {
            let cause = match left_out {
                LeftOut::Skipped(at) => format!(
                    "the `.include` at {at} is not reached\n\
                     help: if a condition skips that line, set what it tests with `defines` or -D"
                ),
                LeftOut::ByError(main) => {
                    format!("{} has errors, and does not reach it", files.shown(main))
                }
            };
            let message = format!("this file shows no errors or cycles, because {cause}");
            let note = plain(Range::default(), DiagnosticSeverity::INFORMATION, message);
            own.iter().for_each(|id| collector.add(id, note.clone()));
            continue;
        }
        for one in program.analysis.diagnostics().iter() {
            collector.add_found(program, one, &own);
        }
    }
    collector.found
}

impl Collector<'_> {
    /// Two programs that share a file often find the same thing in it.
    fn add(&mut self, id: &Path, new: Diagnostic) {
        let Some(uri) = self.files.uri(id) else {
            return;
        };
        let list = self.found.entry(uri).or_default();
        // A call or an include gets one note, however many errors it leads to.
        let is_pointer = |one: &Diagnostic| one.severity == Some(DiagnosticSeverity::INFORMATION);
        let is_same = |old: &Diagnostic| {
            old.range == new.range
                && (old.message == new.message || is_pointer(old) && is_pointer(&new))
        };
        if !list.iter().any(is_same) {
            list.push(new);
        }
    }

    /// `own` has the open files that belong to the program.
    fn add_found(&mut self, program: &Unit, found: &green64_asm::Diagnostic, own: &[&Path]) {
        let severity = match found.severity() {
            Severity::Warning => DiagnosticSeverity::WARNING,
            _ => DiagnosticSeverity::ERROR,
        };
        let notes = found.notes().iter().map(|note| format!("\nnote: {note}"));
        let help = found.help().map(|help| format!("\nhelp: {help}"));
        let mut message = found.message().to_owned();
        message.extend(notes.chain(help));

        let source = found.range();
        let place = source.as_ref().and_then(|range| program.place(range));
        let Some((source, (id, range))) = source.as_ref().zip(place) else {
            // It concerns the whole program, so it is shown wherever the user is.
            let whole = plain(Range::default(), severity, message);
            for id in own.iter().copied().chain([&*program.recipe.main]) {
                self.add(id, whole.clone());
            }
            return;
        };
        let at = program.shown(self.files, &source.start);
        if let Some(File { id: None, .. }) = program.file(&source.start.file) {
            message = format!("{at}: {message}");
        }
        let mut related = Vec::new();
        for (other, remark) in found.related() {
            let Some((other_id, other_range)) = program.place(&other) else {
                continue;
            };
            related.extend(self.link(other_id, other_range, remark));
            // Few editors list what is related, so the call or the include is marked as well.
            let is_same_line = other_id == id && other_range.start.line == range.start.line;
            if severity == DiagnosticSeverity::ERROR && !is_same_line && own.contains(&other_id) {
                let message = format!("{} (at {at})\nnote: {remark} here", found.message());
                let mut pointer = plain(other_range, DiagnosticSeverity::INFORMATION, message);
                pointer.related_information = self.link(id, range, "the error").map(|it| vec![it]);
                self.add(other_id, pointer);
            }
        }
        let mut diagnostic = plain(range, severity, message);
        diagnostic.related_information = Some(related).filter(|list| !list.is_empty());
        self.add(id, diagnostic);
    }

    fn link(&self, id: &Path, range: Range, remark: &str) -> Option<DiagnosticRelatedInformation> {
        Some(DiagnosticRelatedInformation {
            location: Location::new(self.files.uri(id)?, range),
            message: remark.to_owned(),
        })
    }
}

fn plain(range: Range, severity: DiagnosticSeverity, message: String) -> Diagnostic {
    Diagnostic {
        severity: Some(severity),
        source: Some("green64".to_owned()),
        ..Diagnostic::new_simple(range, message)
    }
}
