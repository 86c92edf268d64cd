//! Leads from a fault to the lines of source behind it, through the runner's inquest.

use green64_c64::Frame;

use crate::layout::CHARACTER;
use crate::{Fault, PictureError, RunningLife};

/// The characters in a row of the screen.
const COLUMNS: usize = Frame::WINDOW_WIDTH / CHARACTER;
const COLOUR_RAM: u16 = 0xd800;
/// What of an address says which byte of a screen it is.
const SCREEN_OFFSET: u16 = 0x03ff;

/// What a replay finds of the fault that `life` has just shown. All was well at the cycle `since`.
pub(crate) fn describe(fault: &Fault, life: &RunningLife, since: u64) -> String {
    let inquest = |addresses: &[u16]| life.session.inquest(life.build.program(), addresses);
    let addresses = match *fault {
        Fault::Stopped(_) | Fault::Hang { .. } => return inquest(&[]).to_string(),
        Fault::Stack { expected, .. } => {
            let inquest = inquest(&[]);
            let broken = inquest.describe_broken_return();
            return broken.unwrap_or_else(|| inquest.describe_unlevel_stack(expected));
        }
        Fault::Counter {
            name,
            found,
            expected,
        } => wrong_bytes(life, name, found ^ expected),
        Fault::Timer { found, expected } => {
            wrong_bytes(life, "gen_cycles", (found ^ expected) as u32)
        }
        Fault::Status { address, .. } => vec![address],
        Fault::Field(ref mismatch) => {
            let first = mismatch.differences().into_iter().next();
            first.map_or_else(Vec::new, |cell| {
                drawn_from(life, life.layout.pixel_of(cell))
            })
        }
        Fault::Picture(PictureError::PartCell { x, y }) => {
            drawn_from(life, life.layout.pixel_of((x, y)))
        }
        Fault::Picture(PictureError::Outside { x, y }) => drawn_from(life, (x, y)),
        _ => return String::new(),
    };
    let inquest = inquest(&addresses);
    let writers = addresses
        .iter()
        .map(|&address| inquest.describe_writers(address, since));
    let findings = inquest.describe_broken_return().into_iter().chain(writers);
    findings.collect::<Vec<_>>().join("\n")
}

/// The bytes of a counter in which some of `wrong_bits` are.
fn wrong_bytes(life: &RunningLife, name: &str, wrong_bits: u32) -> Vec<u16> {
    let bytes = life
        .counter_bytes(name)
        .into_iter()
        .zip(wrong_bits.to_le_bytes());
    bytes
        .filter_map(|(address, bits)| (bits != 0).then_some(address))
        .collect()
}

/// The memory that the VIC-II drew a pixel of the window from: its character or its byte of the
/// bitmap, and its colour if that is black.
fn drawn_from(life: &RunningLife, (x, y): (usize, usize)) -> Vec<u16> {
    let frame = life.picture();
    let (row, column) = (y / CHARACTER, x / CHARACTER);
    let Some(fetched) = frame.text_rows().get(row) else {
        return Vec::new();
    };
    let character = fetched.screen_address.wrapping_add(column as u16);
    let (shape, colour, is_black) = if fetched.bitmap {
        let offset = (row * COLUMNS + column) * CHARACTER + y % CHARACTER;
        let byte = fetched.charset_address.wrapping_add(offset as u16);
        (byte, character, fetched.codes[column] >> 4 == 0)
    } else {
        let colour = COLOUR_RAM + (character & SCREEN_OFFSET);
        (character, colour, fetched.colors[column] & 0x0f == 0)
    };
    std::iter::once(shape)
        .chain(is_black.then_some(colour))
        .collect()
}
