//! Times `green64 lsp` from an edit to its diagnostics, beside `green64 asm` as a whole process.
//!
//! Both assemble the Life sources that `export-src` writes. They take turns, and the medians are
//! compared. Every other edit is wrong, and its diagnostics are checked. It fails if the server
//! takes over twice the time, assembles a burst of edits more than once, or grows.

#[path = "../tests/lsp/client.rs"]
mod client;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use client::Editor;
use serde_json::json;

const EDITED: &str = "shell/app/loop.s";
const WARM_UP: usize = 50;
const EDITS: usize = 1_000;
/// Edits for each run of `green64 asm`.
const TURN: usize = 5;
const BURST: usize = 100;
const MOST_TIME: f64 = 2.0;
/// What the allocator may keep, as a ratio. To keep each edit's text would more than double it.
const MOST_MEMORY: f64 = 1.2;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn green64(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_green64"));
    command.current_dir(folder).args(arguments);
    let output = command.stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Adds a line to `text`, and gives the time until the server has judged it.
fn edit(editor: &mut Editor, text: &str, count: usize) -> f64 {
    let is_wrong = count % 2 == 1;
    let value = if is_wrong { "undefined" } else { "1" };
    let text = format!("{text}typed_{count} = {value}\n");
    let message = editor.edit_message(EDITED, json!({"text": text}));
    milliseconds(|| {
        editor.write(message);
        let found = editor.awaited(EDITED);
        assert_eq!(found.iter().any(|one| one["severity"] == 1), is_wrong);
    })
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    green64(folder, &["export-src", "."]);
    let editor = &mut Editor::new(folder);
    let mut text = String::new();
    let first = milliseconds(|| {
        text = editor.open(EDITED);
        editor.awaited(EDITED);
    });
    for count in 0..WARM_UP {
        edit(editor, &text, count);
    }

    let before = editor.kilobytes();
    let (mut edits, mut runs) = (Vec::new(), Vec::new());
    for count in 0..EDITS {
        edits.push(edit(editor, &text, count));
        if count % TURN == 0 {
            runs.push(milliseconds(|| {
                green64(folder, &["asm", "-q", "life.s", "-o", "-"])
            }));
        }
    }
    let memory = before.zip(editor.kilobytes());

    editor.assemblies();
    let change = |count| json!({"text": format!("{text}typed_{count}\n")});
    let burst = (0..BURST).map(|count| editor.edit_message(EDITED, change(count)));
    for message in burst.collect::<Vec<_>>() {
        editor.write(message);
    }
    editor.awaited(EDITED);
    let assemblies = editor.assemblies();

    let (ours, whole) = (median(edits), median(runs));
    let ratio = ours / whole;
    println!("green64 asm life.s        {whole:6.2} ms");
    println!("edit to diagnostics       {ours:6.2} ms, {ratio:.2} of that (at most {MOST_TIME})");
    println!("opening the first file    {first:6.2} ms, with the search for its main file");
    println!("assemblies for a burst    {assemblies:3}, of {BURST} edits");
    match memory {
        Some((before, after)) => println!("memory over {EDITS} edits    {before} KB to {after} KB"),
        None => println!("memory is measured only on Linux"),
    }
    let grew = memory.is_some_and(|(before, after)| after as f64 > before as f64 * MOST_MEMORY);
    match ratio > MOST_TIME || assemblies != 1 || grew {
        true => ExitCode::FAILURE,
        false => ExitCode::SUCCESS,
    }
}
