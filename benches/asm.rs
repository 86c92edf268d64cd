//! Times `green64 asm` beside `64tass -T`, as whole processes.
//!
//! It writes a small source and a large one. The two assemblers take turns, and the
//! median run of each counts. It needs GNU `time` for peak memory, and fails if the bytes differ,
//! or if green64 takes more than its share of the time or over twice the memory.

use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

const ROUNDS: usize = 61;
/// Fractions of 64tass's time.
const MAX_TIME_SMALL: f64 = 0.4;
const MAX_TIME_LARGE: f64 = 0.3;
const MAX_MEMORY: f64 = 2.0;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// 58 KB of code: 25,000 instructions with 5,000 labels, which are used before and after they are
/// defined. The large source gives the same bytes in ten times the lines, through chains of
/// constants, comments and macro calls.
fn generate(is_large: bool) -> String {
    const GROUPS: usize = 5_000;
    let mut rng = fastrand::Rng::with_seed(6502);
    let mut lines: Vec<String> = (0..200)
        .map(|i| format!("zp{i} = ${:02x}", i + 2))
        .collect();
    lines.push("*= $0801".into());
    if is_large {
        lines.push("put .macro\n lda #\\1\n sta \\2\n .endm".into());
    }
    for group in 0..GROUPS {
        let (value, zp) = (rng.u32(..256), rng.u32(..200));
        let (far, other) = (rng.usize(..GROUPS), rng.usize(..GROUPS));
        if is_large {
            lines.push(format!("k{group}n0 = {}", value + 19));
            lines.extend((1..20).map(|i| format!("k{group}n{i} = k{group}n{}-1", i - 1)));
            lines.extend((0..25).map(|i| format!("; group {group}, remark {i} to be skipped")));
            lines.push(format!("l{group}\n #put k{group}n19,zp{zp}"));
        } else {
            lines.push(format!("l{group} lda #{value}\n sta zp{zp}"));
        }
        let mnemonic = ["lda", "adc", "eor", "sta"][rng.usize(..4)];
        let near = (group + rng.usize(1..9)).min(GROUPS - 1);
        lines.push(format!(" {mnemonic} l{far}+1,x\n bne l{near}"));
        lines.push(match rng.u8(..10) {
            0 => format!(" ldx #>l{other}"),
            1 => " inx".into(),
            _ => format!(" jsr l{other}"),
        });
    }
    lines.join("\n") + "\n"
}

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
fn compare(source: &Path, max_time: f64, folder: &Path) -> Result<bool> {
    let outputs = [folder.join("ours.prg"), folder.join("theirs.prg")];
    let commands = [
        (Path::new(env!("CARGO_BIN_EXE_green64")), "asm", &outputs[0]),
        (Path::new("64tass"), "-T", &outputs[1]),
    ];
    let commands = commands.map(|(program, mode, output)| {
        let [mode, quiet, to] = [mode, "-q", "-o"].map(Path::new);
        [program, mode, quiet, source, to, output].map(Path::as_os_str)
    });
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (command, times) in commands.iter().zip(&mut times) {
            times.push(run(command)?.0);
        }
    }
    if fs::read(&outputs[0])? != fs::read(&outputs[1])? {
        return Err(format!("the two disagree on {}", source.display()).into());
    }
    let [ours, theirs] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    let (our_peak, their_peak) = (peak_megabytes(&commands[0])?, peak_megabytes(&commands[1])?);
    let (time, memory) = (ours / theirs, our_peak / their_peak);
    println!(
        "{}: {ours:.1} ms against {theirs:.1} ({time:.2}), {our_peak:.1} MB against {their_peak:.1} ({memory:.2})",
        source.file_name().unwrap_or_default().display(),
    );
    Ok(time <= max_time && memory <= MAX_MEMORY)
}

fn main() -> Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let mut passed = true;
    for (name, is_large, max_time) in [
        ("small.s", false, MAX_TIME_SMALL),
        ("large.s", true, MAX_TIME_LARGE),
    ] {
        let source = folder.path().join(name);
        fs::write(&source, generate(is_large))?;
        passed &= compare(&source, max_time, folder.path())?;
    }
    Ok(ExitCode::from(u8::from(!passed)))
}
