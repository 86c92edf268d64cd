//! Frames as PNG and GIF files, one pixel for each of the C64's, in its sixteen colours.

use std::time::Duration;

use green64_c64::{Frame, PALETTE};

const IN_MEMORY: &str = "a frame has a valid size, and writing to memory cannot fail";

/// Browsers slow any shorter delay down to a tenth of a second.
const MIN_CENTISECONDS: u128 = 2;

/// A frame with its border, as an indexed PNG whose indices are the C64's colour numbers.
pub fn png(frame: &Frame) -> Vec<u8> {
    indexed_png(frame.width(), frame.pixels(), PALETTE.as_flattened())
}

/// A PNG whose rows have `width` pixels.
pub(crate) fn indexed_png(width: usize, pixels: &[u8], palette: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_image_data(pixels).expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    bytes
}

/// An animated GIF that loops. Only the rectangle that changes is stored for each frame, and a
/// frame that changes nothing prolongs the one before.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    /// The picture once `pending` is drawn.
    pixels: Vec<u8>,
    /// The latest change, held back until its delay is known.
    pending: gif::Frame<'static>,
    length: Duration,
    written_centiseconds: u128,
}

impl Gif {
    /// Starts with a frame that is shown for `duration`.
    pub fn new(first: &Frame, duration: Duration) -> Self {
        let (width, height) = (first.width() as u16, first.height() as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, PALETTE.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            pixels: first.pixels().to_vec(),
            pending: gif::Frame::from_indexed_pixels(width, height, first.pixels(), None),
            length: duration,
            written_centiseconds: 0,
        }
    }

    /// Adds a frame that is shown for `duration`.
    ///
    /// # Panics
    /// If it is not the size of the first.
    pub fn add(&mut self, frame: &Frame, duration: Duration) {
        assert_eq!(
            frame.pixels().len(),
            self.pixels.len(),
            "frames differ in size"
        );
        if let Some(change) = change(&self.pixels, frame) {
            self.write_pending();
            self.pending = change;
            self.pixels.copy_from_slice(frame.pixels());
        }
        self.length += duration;
    }

    pub fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_pending();
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    /// Rounds the running time rather than each delay, so that errors do not add up.
    fn write_pending(&mut self) {
        let due = ((self.length.as_millis() + 5) / 10).saturating_sub(self.written_centiseconds);
        self.pending.delay = due.clamp(MIN_CENTISECONDS, u16::MAX.into()) as u16;
        self.written_centiseconds += due.max(MIN_CENTISECONDS);
        self.encoder.write_frame(&self.pending).expect(IN_MEMORY);
    }
}

/// The smallest rectangle of `frame` that covers its differences from `old`.
fn change(old: &[u8], frame: &Frame) -> Option<gif::Frame<'static>> {
    let width = frame.width();
    let rows = || frame.pixels().chunks(width).zip(old.chunks(width));
    let top = rows().position(|(new, old)| new != old)?;
    let bottom = rows().rposition(|(new, old)| new != old)?;
    let differs = |&x: &usize| rows().any(|(new, old)| new[x] != old[x]);
    let (left, right) = ((0..width).find(differs)?, (0..width).rfind(differs)?);

    let changed = rows().take(bottom + 1).skip(top);
    let pixels: Vec<u8> = changed
        .flat_map(|(new, _)| &new[left..=right])
        .copied()
        .collect();
    let (width, height) = ((right + 1 - left) as u16, (bottom + 1 - top) as u16);
    let mut change = gif::Frame::from_indexed_pixels(width, height, pixels, None);
    (change.left, change.top) = (left as u16, top as u16);
    Some(change)
}
