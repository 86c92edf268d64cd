//! Writes the records of a run once it has ended.

use anyhow::{Context, Result};
use green64_c64::Stop;
use green64_runner::{Costs, ProfileText, Session, describe_bytes, picture};

use super::recorder::{self, Recorder};
use super::{schedule, wanted::Args};
use crate::files::{Kind, Outputs, is_standard_stream};
use crate::load::Loaded;

/// The rows of each table that `--compare` prints.
const CHANGED_ROWS: usize = 20;

/// Writes the records of a run that has ended: all the files, or none.
pub(crate) fn write(
    wanted: &Args,
    session: &Session,
    stop: Stop,
    recorder: Recorder,
    loaded: &Loaded,
    old_profile: Option<Costs>,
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
    let program = &loaded.program;
    if let Some(profile) = recorded.profile {
        let generations = schedule::generation_mark(program).map_or(0, |mark| profile.hits(mark));
        let report = ProfileText::new(&profile, program)
            .with_sources(|file| loaded.source_text(file))
            .per("generation", generations)
            .to_string();
        match &wanted.profile {
            Some(path) if is_standard_stream(path) => printed += &report,
            Some(path) => outputs.add(path, Kind::Profile, report.as_bytes())?,
            None => {}
        }
        if let Some(path) = &wanted.beam {
            outputs.add(path, Kind::BeamChart, &profile.beam_chart(program))?;
        }
        if let Some(old) = old_profile {
            let changes = report.parse::<Costs>()?.changes_since(&old, CHANGED_ROWS);
            printed += changes
                .as_deref()
                .unwrap_or("every routine and line takes the cycles that it did\n");
        }
    }
    outputs.commit()?;
    for text in &wanted.print {
        let range = program
            .range(text, Some(session.machine()))
            .context("--print")?;
        printed += &describe_bytes(range, session.machine(), program);
    }
    if let Some(lines) = printed.strip_suffix('\n') {
        out!("{}{lines}", if recorded.mid_line { "\n" } else { "" })?;
    }
    Ok(())
}
