//! Times `green64 asm` beside `64tass -T`, as whole processes: `asm_benchmark GREEN64 SOURCE...`.
//!
//! The two take turns, and the quickest run of each counts, since a shared host only ever adds
//! time. It needs GNU `time` for peak memory, and fails if the bytes differ, or if green64 takes
//! over half the time or over twice the memory.

use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

const ROUNDS: usize = 61;
const MOST_TIME: f64 = 0.5;
const MOST_MEMORY: f64 = 2.0;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Runs a command, and gives its milliseconds and what it wrote to standard error.
fn run(words: &[&OsStr]) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = Command::new(words[0]).args(&words[1..]).output();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let output = output.map_err(|error| format!("cannot run {}: {error}", words[0].display()))?;
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        return Err(format!("{} failed: {messages}", words[0].display()).into());
    }
    Ok((milliseconds, messages))
}

fn peak_megabytes(words: &[&OsStr]) -> Result<f64> {
    let (_, messages) = run(&[&["time", "-f", "%M"].map(OsStr::new), words].concat())?;
    Ok(messages.lines().last().unwrap_or_default().parse::<f64>()? / 1024.0)
}

/// Prints one row, and says whether it is within the bounds.
fn compare(green64: &Path, source: &Path, folder: &Path) -> Result<bool> {
    let word = OsStr::new;
    let outputs = [folder.join("ours.prg"), folder.join("theirs.prg")];
    let commands = [
        [
            green64.as_ref(),
            word("asm"),
            word("-q"),
            source.as_ref(),
            word("-o"),
            outputs[0].as_ref(),
        ],
        [
            word("64tass"),
            word("-T"),
            word("-q"),
            source.as_ref(),
            word("-o"),
            outputs[1].as_ref(),
        ],
    ];
    let mut quickest = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (command, time) in commands.iter().zip(&mut quickest) {
            *time = time.min(run(command)?.0);
        }
    }
    if fs::read(&outputs[0])? != fs::read(&outputs[1])? {
        return Err(format!("the two disagree on {}", source.display()).into());
    }
    let [ours, theirs] = quickest;
    let (our_peak, their_peak) = (peak_megabytes(&commands[0])?, peak_megabytes(&commands[1])?);
    let (time, memory) = (ours / theirs, our_peak / their_peak);
    println!(
        "{}: {ours:.1} ms against {theirs:.1} ({time:.2}), {our_peak:.1} MB against {their_peak:.1} ({memory:.2})",
        source.display(),
    );
    Ok(time <= MOST_TIME && memory <= MOST_MEMORY)
}

fn main() -> Result<ExitCode> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [green64, sources @ ..] = arguments.as_slice() else {
        return Err("usage: asm_benchmark GREEN64 SOURCE...".into());
    };
    let folder = tempfile::tempdir()?;
    let mut passed = !sources.is_empty();
    for source in sources {
        passed &= compare(green64, source, folder.path())?;
    }
    Ok(if passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
