//! The disk image of `build --d64`: the program, then patterns as the RLE files that it loads.

use std::path::PathBuf;

use anyhow::{Context, Result};
use green64_c64::{Disk, FileKind};
use green64_life::{Edges, Field, Grid, Pattern, PlaceError, Size};
use green64_program::Config;

use crate::life::input;

const NAME: &str = "life";

pub fn image(prg: &[u8], config: &Config, patterns: &[PathBuf]) -> Result<Vec<u8>> {
    let mut disk = Disk::new(NAME);
    disk.add(NAME, FileKind::Prg, prg)?;
    for argument in patterns {
        let input = input::read(argument, None)?;
        let context = || format!("cannot put {} on the disk", input.source);
        let rle = plain_rle(&input.pattern, config.field.size()).with_context(context)?;
        disk.add(&input.name, FileKind::Seq, rle.as_bytes())
            .with_context(context)?;
    }
    Ok(disk.to_d64()?)
}

/// ASCII RLE with no comments. A pattern that is a whole field of this size stays one, with every
/// cell in place. Any other is cut to its live cells, for the C64 to centre.
fn plain_rle(pattern: &Pattern, field: Size) -> Result<String, PlaceError> {
    let rule = pattern.rule().unwrap_or_default();
    let placed = pattern.place(field)?;
    if let Some(edges) = pattern.edges().filter(|_| pattern.size() == Some(field)) {
        return Ok(placed.to_rle(rule, edges));
    }
    let (left, top) = placed
        .live_cells()
        .fold((field.width, field.height), |(left, top), (x, y)| {
            (left.min(x), top.min(y))
        });
    let (size, edges) = (pattern.extent(), Edges::Wrap);
    let cut = Field::from_fn(size, |x, y| placed.get(left + x, top + y));
    Ok(cut
        .to_rle(rule, edges)
        .replacen(&Grid { size, edges }.to_string(), "", 1))
}
