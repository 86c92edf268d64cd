//! Compares what a step left with what it expects, and words each difference.

use std::ops::RangeInclusive;

use green64_c64::{Area, Disk, DiskFile, Machine, Stop};

use super::data::Data;
use super::{Expected, Register, SpecError, Step};
use crate::{Program, Session};

type Result<T> = std::result::Result<T, SpecError>;

/// The VIC-II's colour registers and the colour RAM, which hold four bits each.
const COLORS: [RangeInclusive<u16>; 2] = [0xd020..=0xd02e, 0xd800..=0xdbff];
const SHOWN_BYTES: usize = 16;
const SHOWN_CHARACTERS: usize = 1100;

/// What was seen while a step ran.
pub struct Ran {
    pub stop: Stop,
    pub cpu_cycles: u64,
    pub elapsed_cycles: u64,
    pub output: String,
}

/// Every expectation that is not met, and the first byte of RAM among them.
pub fn step(
    step: &Step,
    program: &Program,
    session: &Session,
    ran: &Ran,
) -> Result<(Vec<SpecError>, Option<u16>)> {
    let machine = session.machine();
    let mut faults = Vec::new();
    let mut wrong_address = None;
    let mut note = |line, what: &str, difference: Option<String>| {
        faults.extend(difference.map(|text| SpecError::new(line, format!("{what}: {text}"))));
    };
    for (register, number) in &step.expect.registers {
        let values = [
            register.value(number, program)?,
            register.get(machine.registers()),
        ];
        let shown = values.map(|value| match register {
            Register::Flag(_) => (value == 1).to_string(),
            Register::Pc => program.name(value),
            _ => show_number(&[value as u8]),
        });
        note(
            number.line,
            register.name(),
            (values[0] != values[1]).then(|| contrast(shown)),
        );
    }
    for (place, data) in &step.expect.memory {
        let (start, expected) = data.at(place, program)?;
        let actual = (start..=u16::MAX).zip(&expected);
        let actual = Vec::from_iter(actual.map(|(address, &byte)| read(machine, address, byte)));
        let first = first_difference(&expected, &actual).map(|offset| start + offset as u16);
        wrong_address = wrong_address.or(first.filter(|&at| machine.area(at) != Area::Io));
        let what = match format!("${start:04x}") {
            address if address.eq_ignore_ascii_case(&place.text) => address,
            address => format!("{} at {address}", place.text),
        };
        note(place.line, &what, compare_bytes(data, &expected, &actual));
    }
    for (line, name, data) in &step.expect.files {
        let file = machine.disk().and_then(|disk| disk.file(name));
        note(
            *line,
            &format!("file {name}"),
            compare_file(data.as_ref(), file, program, *line)?,
        );
    }
    for (line, expected) in &step.results {
        let (what, difference) = compare_result(expected, program, session, ran)?;
        note(*line, what, difference);
    }
    faults.sort_by_key(|fault| fault.line);
    Ok((faults, wrong_address))
}

/// What a `set` would have written: the RAM beneath a ROM, but a chip if it is banked in.
/// The upper half of a colour does not exist, and so is whatever was `expected`.
fn read(machine: &Machine, address: u16, expected: u8) -> u8 {
    if machine.area(address) != Area::Io {
        machine.ram()[usize::from(address)]
    } else if COLORS.iter().any(|colors| colors.contains(&address)) {
        expected & 0xf0 | machine.peek(address) & 0x0f
    } else {
        machine.peek(address)
    }
}

fn contrast([expected, actual]: [String; 2]) -> String {
    format!("expected {expected}, got {actual}")
}

/// Little-endian bytes as one number.
fn show_number(bytes: &[u8]) -> String {
    let value = bytes
        .iter()
        .rfold(0, |value, &byte| value << 8 | u64::from(byte));
    format!("${value:0digits$x} ({value})", digits = 2 * bytes.len())
}

fn show_text(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

fn first_difference(expected: &[u8], actual: &[u8]) -> Option<usize> {
    (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at))
}

fn compare_bytes(data: &Data, expected: &[u8], actual: &[u8]) -> Option<String> {
    let first = first_difference(expected, actual)?;
    let summary = if expected.len() != actual.len() {
        contrast([expected, actual].map(|bytes| format!("{} bytes", bytes.len())))
    } else if data.is_one_number() {
        return Some(contrast([expected, actual].map(show_number)));
    } else {
        let wrong = expected.iter().zip(actual).filter(|(a, b)| a != b).count();
        format!("{wrong} of {} bytes differ", expected.len())
    };
    let from = first - first % SHOWN_BYTES;
    let [expected, actual] = [expected, actual].map(|bytes| {
        let shown = bytes[from..].iter().take(SHOWN_BYTES);
        shown.map(|byte| format!(" {byte:02x}")).collect::<String>()
    });
    let indent = " ".repeat(9 + 3 * (first - from));
    Some(format!(
        "{summary}, the first at offset {first}\nexpected{expected}\ngot     {actual}\n{indent}^^"
    ))
}

fn compare_file(
    data: Option<&Data>,
    file: Option<&DiskFile>,
    program: &Program,
    line: usize,
) -> Result<Option<String>> {
    Ok(match (data, file) {
        (None, None) => None,
        (None, Some(_)) => Some("expected no such file, but it is on the disk".to_owned()),
        (Some(_), None) => Some("expected it on the disk, but there is no such file".to_owned()),
        (Some(_), Some(file)) if !file.is_closed() => Some("it was never closed".to_owned()),
        (Some(data), Some(file)) => compare_bytes(
            data,
            &data.bytes(program, line, Disk::MAX_FILE_BYTES)?,
            file.data(),
        ),
    })
}

fn compare_result(
    expected: &Expected,
    program: &Program,
    session: &Session,
    ran: &Ran,
) -> Result<(&'static str, Option<String>)> {
    let containing = |wanted: &str, text: &str| {
        let wanted =
            (!text.contains(wanted)).then(|| format!("text with {}", show_text(wanted)))?;
        Some(contrast([wanted, show_text(text)]))
    };
    Ok(match expected {
        &Expected::Cycles {
            elapsed,
            exact,
            count,
        } => {
            let (what, actual) = match elapsed {
                true => ("elapsed cycles", ran.elapsed_cycles),
                false => ("cycles", ran.cpu_cycles),
            };
            let bound = if exact { "" } else { "at most " };
            let is_wrong = actual > count || exact && actual < count;
            (
                what,
                is_wrong.then(|| contrast([format!("{bound}{count}"), actual.to_string()])),
            )
        }
        Expected::Output(text) => {
            let texts = [text, &ran.output].map(|text| show_text(text));
            ("output", (*text != ran.output).then(|| contrast(texts)))
        }
        Expected::OutputContains(text) => ("output", containing(text, &ran.output)),
        Expected::ScreenContains(text) => {
            let screen = session.screen(ran.stop).text().to_uppercase();
            (
                "screen",
                containing(&text.to_uppercase(), screen.trim_end()),
            )
        }
        Expected::Exit(number) => {
            let wanted = Stop::Exit(number.fitted(program, 1)? as u8);
            let text = format!("expected that it {wanted}, but it {}", ran.stop);
            ("exit", (wanted != ran.stop).then_some(text))
        }
    })
}
