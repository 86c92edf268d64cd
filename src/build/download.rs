//! The download that a plain `build` writes: a packed program, a disk and a cartridge.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use green64_asm::Style;
use green64_life_build::{Download, DownloadError, verify_entered};

use super::{File, plan};
use crate::files::Kind;
use crate::life::embedded;
use crate::life::sources::Sources;

pub(crate) const NAME: &str = Download::NAME;

pub(crate) fn make(sources: &Sources) -> Result<Download> {
    Download::new(&mut *sources.provider(), &collection()?).map_err(|error| match error {
        DownloadError::Assembly(diagnostics) => {
            note!("{}", diagnostics.render(Style::Coloured));
            anyhow!("cannot assemble the download from {sources}")
        }
        _ => anyhow!(error).context("cannot make the download"),
    })
}

/// Takes each choice of each form's title, and verifies the program that it starts.
pub(crate) fn check(download: &Download) -> Result<()> {
    let plan = plan();
    for (extension, machine, choices) in download.started(plan.model)? {
        for choice in choices {
            let (config, mut machine) = (&choice.config, machine.clone());
            let failed = || {
                format!(
                    "{NAME}.{extension} failed its verification ({config}), so nothing was written"
                )
            };
            choice.enter(&mut machine).with_context(failed)?;
            let report = verify_entered(machine, &choice.build, config, &plan);
            report.passed().with_context(failed)?;
        }
    }
    Ok(())
}

pub(crate) fn files(download: &Download) -> Result<[File; 3]> {
    let path = |extension| Path::new("out").join(NAME).with_extension(extension);
    Ok([
        (path("prg"), Kind::Program, download.prg.to_bytes()),
        (path("d64"), Kind::Disk, download.d64()?),
        (path("crt"), Kind::Program, download.crt()),
    ])
}

/// Each pattern's name and content: `80/01-gosper-gun.rle` is called `80 gosper gun`.
fn collection() -> Result<Vec<(String, Vec<u8>)>> {
    let field = |path: &Path| Some(path.parent()?.to_str()?.to_owned());
    let name = |path: &Path| {
        let (_number, words) = path.file_stem()?.to_str()?.split_once('-')?;
        Some(format!("{} {}", field(path)?, words.replace('-', " ")))
    };
    let mut files = embedded::files(&embedded::COLLECTION);
    // The fields are 80, 320 and the plane.
    files.sort_by_key(|file| (field(file.path()).map(|name| name.len()), file.path()));
    let named = files.into_iter().map(|file| {
        let path = file.path();
        let name = name(path).ok_or_else(|| anyhow!("{} is not FIELD/NUMBER-NAME", path.display()));
        Ok((name?, file.contents().to_vec()))
    });
    named.collect()
}
