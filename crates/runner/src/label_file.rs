//! Reading the label files of other assemblers, as well as our own.

use green64_asm::{parse_number, read_vice_labels};

use crate::expression::is_in_name;

/// Deeper scopes are left out, so that a file's names cannot be much larger than the file.
const LONGEST_SCOPE: usize = 256;

/// The names and addresses in a label file: VICE's `al` commands, the `name = $1234` lines of
/// ACME and 64tass, or KickAssembler's `.sym`. A name inside braces is `outer.inner`. Other lines,
/// and values that are not addresses, are ignored.
///
/// ```
/// let labels = green64_runner::read_labels(".label start=$c000 {\n  .label done=$c001\n}");
/// assert_eq!(labels, [("start".into(), 0xc000), ("start.done".into(), 0xc001)]);
/// ```
pub fn read_labels(text: &str) -> Vec<(String, u16)> {
    let mut labels = Vec::new();
    // The open scopes as `outer.inner.`, and that text's length outside each of them.
    let (mut scope, mut outer_lengths) = (String::new(), Vec::new());
    for line in text.lines() {
        if let Some((name, address)) = read_vice_labels(line).next() {
            labels.push((name.to_owned(), address));
            continue;
        }
        let line = [";", "//"].iter().fold(line, |line, mark| {
            line.split_once(mark).map_or(line, |(code, _)| code)
        });
        let line = line.trim();
        if line == "}" {
            scope.truncate(outer_lengths.pop().unwrap_or(0));
            continue;
        }
        let opening = line.strip_suffix('{');
        let (name, address) = definition(opening.unwrap_or(line));
        if let (Some(name), Some(address), ..=LONGEST_SCOPE) = (name, address, scope.len()) {
            labels.push((format!("{scope}{name}"), address));
        }
        if opening.is_some() {
            outer_lengths.push(scope.len());
            scope.extend(name.into_iter().flat_map(|name| [name, "."]));
        }
    }
    labels
}

/// The parts of `[.label] name [= value]`. 64tass's `--dump-labels` puts `file:line:column: ` first.
fn definition(text: &str) -> (Option<&str>, Option<u16>) {
    let (left, value) = text.split_once('=').unwrap_or((text, ""));
    let left = left.trim_end().trim_end_matches(':');
    let left = left.rsplit_once(": ").map_or(left, |(_, name)| name);
    let mut words = left.split_whitespace();
    let name = match (words.next(), words.next(), words.next()) {
        (Some(".label" | ".const" | ".namespace" | "!addr"), name, None) | (name, None, _) => name,
        _ => None,
    };
    let address = parse_number(value.trim());
    let name = name.filter(|name| name.chars().all(is_in_name));
    let name = name.map(|name| name.trim_start_matches('.'));
    (name.filter(|name| !name.is_empty()), address)
}
