//! Writes the records of a run once it has ended.

use anyhow::Result;
use green64_c64::Stop;
use green64_runner::{ProfileText, Session, picture};

use super::recorder::{self, Recorder};
use super::{schedule, wanted::Args};
use crate::files::{Kind, Outputs, is_standard_stream};
use crate::load::Loaded;

/// Writes the records of a run that has ended: all the files, or none.
pub(crate) fn write(
    wanted: &Args,
    session: &Session,
    stop: Stop,
    recorder: Recorder,
    loaded: &Loaded,
    mut outputs: Outputs,
) -> Result<()> {
    let recorded = recorder.finish()?;
    let screen = std::cell::LazyCell::new(|| session.machine().frame_after(stop));
    if let Some(path) = &wanted.dump {
        outputs.add(path, Kind::Data, session.machine().ram())?;
    }
    if let Some(path) = &wanted.screenshot {
        outputs.add(path, Kind::Png, &picture::png(&screen))?;
    }
    if let Some(path) = &wanted.gif {
        let gif = recorder::end_gif(recorded.gif, &screen);
        outputs.add(path, Kind::Gif, &gif)?;
    }
    let mut printed = if wanted.screen {
        screen.text()
    } else {
        String::new()
    };
    if let Some((path, profile)) = wanted.profile.as_ref().zip(recorded.profile) {
        let program = &loaded.program;
        let generations = schedule::generation_mark(program).map_or(0, |mark| profile.hits(mark));
        let report = ProfileText::new(&profile, program)
            .with_sources(|file| loaded.source_text(file))
            .per("generation", generations);
        if is_standard_stream(path) {
            printed += &report.to_string();
        } else {
            outputs.add(path, Kind::Profile, report.to_string().as_bytes())?;
        }
    }
    outputs.commit()?;
    if let Some(lines) = printed.strip_suffix('\n') {
        out!("{}{lines}", if recorded.mid_line { "\n" } else { "" })?;
    }
    Ok(())
}
