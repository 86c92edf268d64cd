//! `expect.picture`: compares the screen with a PNG, and marks where they differ.

use std::io::Cursor;

use green64_c64::{Frame, PALETTE};

use super::Files;
use crate::picture;

/// The colour of a pixel that differs, which is none of the C64's. The others are dimmed.
const MARK: [u8; 3] = [0xff, 0x00, 0xff];
const DIMMING: u8 = 3;

/// What is wrong with the screen, unless it is the picture `name` or is accepted in its place.
pub(crate) fn compare(frame: &Frame, name: &str, files: &dyn Files) -> Option<String> {
    let expected = files.read(name).and_then(|bytes| {
        colours(&bytes, frame).map_err(|cause| format!("cannot use {name}: {cause}"))
    });
    let (problem, marked) = match expected {
        Ok(expected) => (describe(frame, &expected)?, Some(marked(frame, &expected))),
        Err(problem) => (problem, None),
    };
    let verdict = files.wrong_picture(name, &picture::png(frame), marked.as_deref());
    let advice = verdict.err()?;
    Some(format!("{problem}\n{advice}").trim_end().to_owned())
}

/// The C64's colour for each pixel of a PNG, in whatever form an editor or optimiser left it.
fn colours(bytes: &[u8], frame: &Frame) -> Result<Vec<u8>, String> {
    let not_png = |error: png::DecodingError| format!("it is not a whole PNG ({error})");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(not_png)?;
    let (width, height) = reader.info().size();
    if (width as usize, height as usize) != (frame.width(), frame.height()) {
        let screen = format!("{}x{}", frame.width(), frame.height());
        return Err(format!(
            "it is {width}x{height}, and the screen is {screen}"
        ));
    }
    // The decoder panics on a palette that ends in the middle of a colour, or has too many.
    let palette = reader.info().palette.as_deref().unwrap_or_default();
    if !palette.len().is_multiple_of(3) || palette.len() > 3 * 256 {
        return Err("its palette is damaged".to_owned());
    }
    let samples = reader.output_color_type().0.samples();
    let mut pixels = vec![0; frame.pixels().len() * samples];
    reader.next_frame(&mut pixels).map_err(not_png)?;
    let colour = |pixel: &[u8]| match *pixel {
        [red, green, blue, ..] => nearest([red, green, blue]),
        _ => nearest([pixel[0]; 3]),
    };
    Ok(pixels.chunks_exact(samples).map(colour).collect())
}

fn nearest(pixel: [u8; 3]) -> u8 {
    let distance = |&colour: &u8| -> u32 {
        let channels = PALETTE[usize::from(colour)].into_iter().zip(pixel);
        channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..PALETTE.len() as u8).min_by_key(distance).unwrap_or(0)
}

fn describe(frame: &Frame, expected: &[u8]) -> Option<String> {
    let wrong = (0..expected.len()).filter(|&at| expected[at] != frame.pixels()[at]);
    let (first, last) = (wrong.clone().next()?, wrong.clone().next_back()?);
    let columns = wrong.clone().map(|at| at % frame.width());
    let (left, right) = (columns.clone().min()?, columns.max()?);
    let [top, bottom] = [first, last].map(|at| at / frame.width());
    Some(format!(
        "{} pixels differ, within x {left} to {right} and y {top} to {bottom}; \
         the first has colour {}, not {}",
        wrong.count(),
        frame.pixels()[first],
        expected[first],
    ))
}

fn marked(frame: &Frame, expected: &[u8]) -> Vec<u8> {
    let dimmed = PALETTE.map(|colour| colour.map(|channel| channel / DIMMING));
    let palette = [dimmed.as_flattened(), &MARK].concat();
    let pixels = frame.pixels().iter().zip(expected);
    let mark = PALETTE.len() as u8;
    let index = |(&got, &expected)| if got == expected { got } else { mark };
    picture::indexed_png(
        frame.width(),
        &pixels.map(index).collect::<Vec<u8>>(),
        &palette,
    )
}
