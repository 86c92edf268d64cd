//! The shell's structure: calls go downwards, and each variable has one file that writes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use green64_life_build::{Config, Engine, assemble};

use super::user::{FIELDS, empty};
use crate::common::{checkout, sources};

const LAYERS: [&str; 7] = ["base", "box", "field", "edit", "run", "disk", "app"];
const WAYS_UP: [&str; 3] = ["resume", "command_again", "serve"];
const WRITES: [&str; 9] = [
    "sta", "stx", "sty", "inc", "dec", "asl", "lsr", "rol", "ror",
];

/// The files of the shell that these builds use, with their lines.
fn shell(builds: &[(Engine, usize, usize)]) -> BTreeMap<String, Vec<String>> {
    let mut files = BTreeMap::new();
    for &(engine, width, height) in builds {
        let assembly =
            assemble(&Config::new(engine, empty(width, height)), &mut sources()).unwrap();
        for name in assembly.files().iter().filter(|name| layer(name).is_some()) {
            let text = fs::read_to_string(checkout("asm-src").join(&**name)).unwrap();
            files.insert(name.to_string(), text.lines().map(str::to_owned).collect());
        }
    }
    files
}

fn layer(file: &str) -> Option<usize> {
    let file = file.replace("/open/", "/box/");
    LAYERS
        .iter()
        .position(|layer| file.starts_with(&format!("shell/{layer}/")))
}

fn first_name(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap()
}

#[test]
fn calls_go_downwards_and_each_variable_has_one_owner() {
    check(&shell(FIELDS));
    check(&shell(&[(Engine::Plane, 320, 192)]));
}

fn check(files: &BTreeMap<String, Vec<String>>) {
    // Each global name with its file, and whether it is a variable.
    let mut names = BTreeMap::new();
    for (file, lines) in files {
        let mut depth = 0;
        for line in lines {
            let count =
                |words: [&str; 2]| words.iter().filter(|word| line.contains(**word)).count();
            if depth == 0 && !first_name(line).is_empty() {
                let is_data = [" *= *+", " .byte ", " .word ", " .fill "]
                    .iter()
                    .any(|data| line.contains(data));
                let is_shared = file.ends_with("base/variables.s") || line.contains("an argument");
                names.insert(first_name(line), (file, is_data && !is_shared));
            }
            depth = depth + count([" .block", " .macro"]) + count([" .segment", "\0"])
                - count([" .bend", " .endm"]);
        }
    }
    assert!(names["run_mode"].1 && names.len() > 400);

    let mut faults = BTreeSet::new();
    for (file, lines) in files {
        let own: BTreeSet<&str> = lines.iter().map(|line| first_name(line)).collect();
        for line in lines {
            let code = line.split(';').next().unwrap();
            let words: Vec<&str> = code[first_name(code).len()..].split_whitespace().collect();
            let (is_write, operand) = match words[..] {
                ["#set_word" | "#inc_word" | "#add_byte", to, ..] => (true, to),
                ["#copy_word" | "#copy_bytes", _, to, ..] => (true, to),
                [mnemonic, to, ..] if WRITES.contains(&mnemonic) => (true, to),
                ["jsr" | "jmp", to] => (false, to),
                _ => continue,
            };
            let name = first_name(operand);
            let Some(&(owner, is_variable)) = names.get(name).filter(|_| !own.contains(name))
            else {
                continue;
            };
            // The start-up gives every variable its first value.
            let is_exempt = file.ends_with("app/boot.s");
            if is_write && is_variable && !is_exempt {
                faults.insert(format!("{file} writes {name}, which {owner} owns"));
            } else if !is_write && layer(owner) > layer(file) && !WAYS_UP.contains(&name) {
                faults.insert(format!("{file} calls up to {name} in {owner}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
