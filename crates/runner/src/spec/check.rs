//! Compares what a step left with what it expects, and describes each difference.

use std::ops::RangeInclusive;

use green64_c64::{Area, Disk, DiskFile, FileKind, Machine, Stop};

use super::data::{Data, Number};
use super::prepare::name_and_kind;
use super::scope::Scope;
use super::wanted::Wanted;
use super::{Expected, Result, SpecError, Step, screenshot};
use crate::Session;
use crate::registers::Register;

/// The VIC-II's colour registers and the colour RAM, which hold four bits each.
const COLORS: [RangeInclusive<u16>; 2] = [0xd020..=0xd02e, 0xd800..=0xdbff];
const WRITES_ONLY: &str = "writes_only";
const SHOWN_BYTES: usize = 16;
const SHOWN_CHARACTERS: usize = 1100;

/// What was seen while a step ran.
pub(crate) struct Observed {
    pub stop: Stop,
    pub cpu_cycles: u64,
    pub elapsed_cycles: u64,
    /// The cycle of its latest call to a stand-in that does not take the real time.
    pub untimed_call: Option<u64>,
    pub output: String,
    pub stray_writes: Option<String>,
}

/// Every expectation that is not met, and the address of the first wrong byte of memory.
pub(crate) fn step(
    step: &Step,
    scope: Scope,
    session: &Session,
    observed: &Observed,
) -> Result<(Vec<SpecError>, Option<u16>)> {
    let machine = session.machine();
    let mut faults = Vec::new();
    let mut wrong_address = None;
    let mut note = |line, what: &str, difference: Option<String>| {
        faults.extend(difference.map(|text| SpecError::new(line, format!("{what}: {text}"))));
    };
    for (register, wanted) in &step.expect.registers {
        let actual = register.get(machine.registers()).into();
        let difference = wanted
            .fitted(scope, register.bytes())?
            .difference(actual, |value| match register {
                Register::Flag(_) => (value == 1).to_string(),
                Register::Pc => scope.program.name(value as u16),
                _ => show_number(value, 1),
            });
        let difference = difference.map(|text| text + &precedence_note(wanted.numbers(), scope));
        note(wanted.line(), register.name(), difference);
    }
    for (place, data) in &step.expect.memory {
        let start = place.address(scope)?;
        let actual = |offset| read(machine, start.wrapping_add(offset as u16), 0);
        let (_, expected) = data.at(place, scope, Some(&actual))?;
        let actual = (start..=u16::MAX).zip(&expected);
        let actual = Vec::from_iter(actual.map(|(address, &byte)| read(machine, address, byte)));
        let Some(offset) = first_difference(&expected, &actual) else {
            continue;
        };
        wrong_address.get_or_insert(start + offset as u16);
        let what = match format!("${start:04x}") {
            address if address.eq_ignore_ascii_case(&place.text) => address,
            address => format!("{} at {address}", place.text),
        };
        let remark = || precedence_note([place].into_iter().chain(data.numbers()), scope);
        let difference = compare_bytes(data, &expected, &actual, scope);
        note(place.line, &what, difference.map(|text| text + &remark()));
    }
    for (line, name, data) in &step.expect.files {
        if data.is_none() && name.contains(['*', '?']) {
            let message = format!("`{name}` has a wildcard; name the one file that must be absent");
            return Err(SpecError::new(*line, message));
        }
        let (plain_name, kind) = name_and_kind(name);
        let file = machine.disk().and_then(|disk| disk.file(&plain_name));
        let difference = compare_file(data.as_ref(), kind, file, scope, *line)?;
        note(*line, &format!("file {name}"), difference);
    }
    for (line, expected) in &step.results {
        let (what, difference) = compare_result(expected, scope, session, observed)?;
        note(*line, what, difference);
    }
    faults.sort_by_key(|fault| fault.line);
    Ok((faults, wrong_address))
}

/// The fault of `writes_only` alone, for a step that did not get as far as its checks.
pub(crate) fn stray_writes(step: &Step, observed: &Observed) -> Option<SpecError> {
    let mut results = step.results.iter();
    let (line, _) = results.find(|(_, result)| matches!(result, Expected::WritesOnly(_)))?;
    let message = format!("{WRITES_ONLY}: {}", observed.stray_writes.as_ref()?);
    Some(SpecError::new(*line, message))
}

/// Reads where `set` writes: the RAM beneath a ROM, but a chip if it is banked in.
/// A colour has no upper four bits, so those are copied from `expected`.
fn read(machine: &Machine, address: u16, expected: u8) -> u8 {
    if machine.area(address) == Area::Io && COLORS.iter().any(|colors| colors.contains(&address)) {
        expected & 0xf0 | machine.stored(address) & 0x0f
    } else {
        machine.stored(address)
    }
}

/// A note on the first of these expressions that the assembler would evaluate differently, if any.
fn precedence_note<'a>(numbers: impl IntoIterator<Item = &'a Number>, scope: Scope) -> String {
    let mut numbers = numbers.into_iter();
    let remark = numbers.find_map(|number| scope.precedence_note(&number.text));
    remark.unwrap_or_default()
}

fn contrast([expected, actual]: [String; 2]) -> String {
    format!("expected {expected}, got {actual}")
}

fn show_number(value: u64, bytes: usize) -> String {
    format!("${value:0digits$x} ({value})", digits = 2 * bytes)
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

fn compare_bytes(data: &Data, expected: &[u8], actual: &[u8], scope: Scope) -> Option<String> {
    let first = first_difference(expected, actual)?;
    let summary = if expected.len() != actual.len() {
        contrast([expected, actual].map(|bytes| format!("{} bytes", bytes.len())))
    } else if let Some(wanted) = data.one_number() {
        let show = |value| show_number(value, actual.len());
        let found = actual
            .iter()
            .rfold(0, |value, &byte| value << 8 | u64::from(byte));
        return Some(contrast([
            wanted.fitted(scope, actual.len()).ok()?.describe(show),
            show(found),
        ]));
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
    kind: Option<FileKind>,
    file: Option<&DiskFile>,
    scope: Scope,
    line: usize,
) -> Result<Option<String>> {
    Ok(match (data, file) {
        (None, None) => None,
        (data, Some(file)) if kind.is_some_and(|kind| kind != file.kind()) => {
            let kind = format!("{:?}", file.kind()).to_uppercase();
            data.map(|_| format!("the file of that name is of another type, {kind}"))
        }
        (None, Some(_)) => Some("expected no such file, but it is on the disk".to_owned()),
        (Some(_), None) => Some("expected it on the disk, but there is no such file".to_owned()),
        (Some(_), Some(file)) if !file.is_closed() => Some("it was never closed".to_owned()),
        (Some(data), Some(file)) => {
            let actual = |offset| file.data().get(offset).copied().unwrap_or(0);
            let expected = data.bytes(scope, line, Disk::MAX_FILE_BYTES, Some(&actual))?;
            compare_bytes(data, &expected, file.data(), scope)
        }
    })
}

/// Why cycles that include the one at which a stand-in was called cannot be checked.
pub(crate) fn untimed(cycle: u64, session: &Session, scope: Scope) -> String {
    let line = session.line_at(cycle, scope.program).unwrap_or_default();
    format!(
        "they cannot be known across a stand-in for a ROM routine; time the code round the call, \
         or give ROM images\nthat was at {line}"
    )
}

fn compare_result(
    expected: &Expected,
    scope: Scope,
    session: &Session,
    observed: &Observed,
) -> Result<(&'static str, Option<String>)> {
    let containing = |wanted: &str, text: &str| {
        let wanted =
            (!text.contains(wanted)).then(|| format!("text with {}", show_text(wanted)))?;
        Some(contrast([wanted, show_text(text)]))
    };
    let raster = session.machine().raster();
    let beam = |wanted: &Wanted, actual: u16| {
        let difference = wanted
            .count(scope)?
            .difference(actual.into(), |value| value.to_string());
        let (line, cycle) = (raster.line, raster.cycle);
        Ok(difference.map(|text| format!("{text}; the beam is at {line}/{cycle:02}")))
    };
    Ok(match expected {
        Expected::RasterLine(number) => ("raster_line", beam(number, raster.line)?),
        Expected::RasterCycle(number) => ("raster_cycle", beam(number, raster.cycle.into())?),
        Expected::WritesOnly(_) => (WRITES_ONLY, observed.stray_writes.clone()),
        Expected::Picture(name) => {
            let screen = session.machine().frame_after(observed.stop);
            ("picture", screenshot::compare(&screen, name, scope.files))
        }
        Expected::Cycles { elapsed, count } => {
            let bounds = count.count(scope)?;
            let (what, actual) = match elapsed {
                true => ("elapsed cycles", observed.elapsed_cycles),
                false => ("cycles", observed.cpu_cycles),
            };
            match observed.untimed_call {
                Some(cycle) => (what, Some(untimed(cycle, session, scope))),
                None => (what, bounds.difference(actual, |count| count.to_string())),
            }
        }
        Expected::Output(text) => {
            let texts = [text, &observed.output].map(|text| show_text(text));
            (
                "output",
                (*text != observed.output).then(|| contrast(texts)),
            )
        }
        Expected::OutputContains(text) => ("output", containing(text, &observed.output)),
        Expected::ScreenContains(text) => {
            let screen = session
                .machine()
                .frame_after(observed.stop)
                .text()
                .to_uppercase();
            let difference = containing(&text.to_uppercase(), screen.trim_end());
            ("screen", difference)
        }
        Expected::Exit(wanted) => {
            let bounds = wanted.fitted(scope, 1)?;
            let is_right = matches!(observed.stop, Stop::Exit(got) if bounds.nearest(got.into()) == got.into());
            let wanted = bounds.describe(|value| format!("${value:02X}"));
            let text = || {
                format!(
                    "expected that it wrote {wanted} to $D7FF, but it {}",
                    observed.stop
                )
            };
            ("exit", (!is_right).then(text))
        }
    })
}
