//! Reading the label files of other assemblers, as well as our own.

use green64_asm::{hash, parse_number, read_vice_labels};
use green64_c64::{Machine, Model, Prg};
use nom::{Parser, bytes::complete::tag, character::complete::char};
use nom::{number::complete::hex_u32, sequence::preceded};

use crate::expression::is_in_name;

/// Deeper scopes are left out, so that a file's names cannot be much larger than the file.
const LONGEST_SCOPE: usize = 256;
/// How long a program is run to see whether it unpacks, and how often its memory is looked at.
const UNPACK_CYCLES: u64 = 20_000_000;
const UNPACK_TRIES: u32 = 1000;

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

/// Whether a label file may be for this program, or for what it unpacks to. Only one that
/// `green64` wrote says what it is for, in its last line.
pub fn labels_suit(text: &str, prg: &Prg) -> bool {
    let hex = || preceded(char('$'), hex_u32::<_, ()>);
    let mut mark = (
        tag("; for "),
        hex(),
        char('-'),
        hex(),
        tag(", hash "),
        hex(),
    );
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    let Ok((_, (_, first, _, last, _, wanted))) = mark.parse(last_line) else {
        return true;
    };
    let range = first as usize..=last as usize;
    let is_in = |machine: &Machine| machine.ram().get(range.clone()).map(hash) == Some(wanted);
    let mut machine = Machine::new(Model::Pal);
    _ = machine.start(prg, None);
    machine.load(prg);
    if is_in(&machine) {
        return range == (prg.load_address().into()..=prg.last_address().into());
    }
    // An unpacker ends with a jump from outside the program to inside it.
    let (mut was_inside, mut tries) = (true, 0);
    while machine.elapsed_cycles() < UNPACK_CYCLES && tries < UNPACK_TRIES {
        let is_inside = range.contains(&machine.registers().pc.into());
        if is_inside && !was_inside {
            if is_in(&machine) {
                return true;
            }
            tries += 1;
        }
        was_inside = is_inside;
        if machine.step().stop.is_some() {
            break;
        }
    }
    false
}
