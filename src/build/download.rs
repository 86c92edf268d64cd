//! The download that a plain `build` writes: the packed program with both fields, and its disk.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use green64_asm::Style;
use green64_c64::{Disk, FileKind, Machine};
use green64_life_build::{Download, DownloadError, verify_entered};

use super::{File, plan};
use crate::files::Kind;
use crate::life::embedded;
use crate::life::sources::Sources;

/// The name of both files, of the disk, and of the program on it.
pub(crate) const NAME: &str = "green64";

pub(crate) fn make(sources: &Sources) -> Result<Download> {
    Download::new(&mut *sources.provider()).map_err(|error| match error {
        DownloadError::Assembly(diagnostics) => {
            note!("{}", diagnostics.render(Style::Coloured));
            anyhow!("cannot assemble the download from {sources}")
        }
        _ => anyhow!(error).context("cannot make the download"),
    })
}

/// Takes each choice of the title, and verifies the program that it starts.
pub(crate) fn check(download: &Download) -> Result<()> {
    for choice in &download.choices {
        let (config, plan) = (&choice.config, plan());
        let mut machine = Machine::new(plan.model);
        machine.start(&download.prg, None)?;
        choice.enter(&mut machine)?;
        let report = verify_entered(machine, &choice.build, config, &plan).passed();
        report.with_context(|| {
            format!("the download failed its verification ({config}), so nothing was written")
        })?;
    }
    Ok(())
}

pub(crate) fn files(download: &Download) -> Result<[File; 2]> {
    let path = |extension| Path::new("out").join(NAME).with_extension(extension);
    Ok([
        (path("prg"), Kind::Program, download.prg.to_bytes()),
        (path("d64"), Kind::Disk, disk(&download.prg.to_bytes())?),
    ])
}

/// The program, and then the collection: `80/01-gosper-gun.rle` becomes `80 gosper gun`.
fn disk(prg: &[u8]) -> Result<Vec<u8>> {
    let mut disk = Disk::new(NAME);
    disk.add(NAME, FileKind::Prg, prg)?;
    let mut patterns = embedded::files(&embedded::COLLECTION);
    let width = |path: &Path| path.parent()?.to_str()?.parse::<u16>().ok();
    patterns.sort_by_key(|file| (width(file.path()), file.path()));
    for file in patterns {
        let name = |path: &Path| {
            let (_number, words) = path.file_stem()?.to_str()?.split_once('-')?;
            Some(format!("{} {}", width(path)?, words.replace('-', " ")))
        };
        let name = name(file.path())
            .with_context(|| format!("{} is not WIDTH/NUMBER-NAME", file.path().display()))?;
        disk.add(&name, FileKind::Seq, file.contents())?;
    }
    Ok(disk.to_d64()?)
}
