//! The picture or animation of `build --preview`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use green64_c64::Model;
use green64_life_build::{Build, Config, RunningLife};
use green64_runner::picture::{Gif, png};

use crate::files::has_extension;

const MODEL: Model = Model::Pal;

/// Accepts the name of a PNG or a GIF file.
pub(crate) fn path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let known = has_extension(&path, "png") || has_extension(&path, "gif");
    known
        .then_some(path)
        .ok_or("the name must end in .png or .gif")
}

/// The file for `path`: a PNG of generation `last`, or a GIF of those before it. A GIF loops, so
/// it is seamless if the pattern's period divides `last`.
pub(crate) fn render(path: &Path, program: &Build, config: &Config, last: u32) -> Result<Vec<u8>> {
    let mut session = RunningLife::new(program, config, MODEL)?;
    session.next_generation()?;
    if has_extension(path, "png") {
        for _ in 0..last {
            session.next_generation()?;
        }
        return Ok(png(&session.picture()));
    }
    let mut next = || {
        let picture = session.picture();
        let cycles = session.next_generation()?.elapsed;
        let seconds = cycles as f64 / f64::from(MODEL.clock_hz());
        anyhow::Ok((picture, Duration::from_secs_f64(seconds)))
    };
    let (first, duration) = next()?;
    let mut gif = Gif::new(&first, duration);
    for _ in 1..last {
        let (picture, duration) = next()?;
        gif.add(&picture, duration);
    }
    Ok(gif.finish())
}
