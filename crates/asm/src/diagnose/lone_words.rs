//! A word alone on a line is a label, so a misspelt `rts`, or a call without its `#`, would vanish.
//!
//! Columns mean nothing to the dialect, but they show what an author meant. A word that nothing
//! uses is refused if it stands where the instructions do, and not where the labels do.

use indexmap::IndexSet;

use super::hints;
use super::problem::Problem;
use super::subject::Subject;
use crate::limits;
use crate::model::findings::LoneWord;
use crate::model::names::Usage;
use crate::model::texts::{Span, is_pasted};
use crate::model::tree::{Line, Statement, Tree};

const AS_LABEL: &str = "if it is meant as a label, start it in the first column or end it with `:`";
/// Lines on each side of a word that show how its file is laid out.
const NEARBY: usize = 200;

/// The messages, each with whether its word is refused.
pub(super) fn describe(subject: &Subject, words: &[LoneWord]) -> Vec<(Problem, bool)> {
    let (mut seen, mut counts) = (IndexSet::new(), [0; 2]);
    let words = words.iter().filter(|word| seen.insert(word.position));
    let judged = words.filter_map(|&word| judge(subject, word));
    let shown = judged.filter(|&(_, is_refused)| {
        counts[usize::from(is_refused)] += 1;
        counts[usize::from(is_refused)] <= limits::DIAGNOSTICS
    });
    shown.collect()
}

fn judge(subject: &Subject, word: LoneWord) -> Option<(Problem, bool)> {
    let (tree, name) = (subject.tree, subject.name(word.name));
    let (message, likeness) = match (tree.names.usage(word.name), word.hides_macro) {
        (Usage::Address, _) | (Usage::Mentioned, false) => return None,
        (_, true) => (
            "became a label, and calls no macro",
            Some(subject.how_to_call(word.name)),
        ),
        (_, false) => (
            "is no instruction, so it became a label that nothing uses",
            hints::lone_word(name.as_bytes()),
        ),
    };
    let position = tree.texts.origin(word.position);
    if likeness.is_none() && (tree.texts.starts_line(position) || is_pasted(word.position)) {
        return None;
    }
    let (is_outdented, is_among_labels) = layout(tree, position);
    let is_refused = !is_outdented && (likeness.is_some() || !is_among_labels);
    if word.hides_macro && is_outdented {
        return None;
    }
    let problem = Problem::warning(format!("`{name}` {message}"))
        .at(Span::new(word.position, name.len()))
        .advice(likeness.as_deref().unwrap_or(AS_LABEL));
    Some((problem, is_refused))
}

/// Whether the line at a position starts to the left of the nearest instruction without a label,
/// and whether a word that is surely a label stands in its column.
fn layout(tree: &Tree, position: u32) -> (bool, bool) {
    let indent = |position| {
        let line = tree.texts.line_at(position);
        let widths = line.bytes[..line.offset].iter().take(NEARBY);
        widths.fold(0, |width, &byte| {
            if byte == b'\t' {
                (width | 7) + 1
            } else {
                width + 1
            }
        })
    };
    let (own, file) = (indent(position), tree.texts.file_at(position).base);
    let (before, after) = tree
        .lines
        .split_at(tree.lines.partition_point(|line| line.position < position));
    let nearby = after
        .iter()
        .take(NEARBY)
        .chain(before.iter().rev().take(NEARBY));
    let mut nearby = nearby.filter(|line| tree.texts.file_at(line.position).base == file);
    let is_instruction =
        |line: &&Line| line.label.is_none() && matches!(line.statement, Statement::Instruction(..));
    let is_label = |line: &Line| match line.statement {
        Statement::LoneWord => line
            .label
            .is_some_and(|name| tree.names.usage(name) == Usage::Address),
        Statement::Assign(_) => false,
        _ => line.label.is_some_and(|name| !name.is_anonymous()),
    };
    let instruction = nearby.clone().find(is_instruction);
    (
        own < instruction.map_or(1, |line| indent(line.position)),
        nearby.any(|line| is_label(line) && indent(line.position) == own),
    )
}
