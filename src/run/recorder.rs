//! Follows a run: prints its output, and gathers the trace, the writes, the profile and the GIF.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use green64_c64::{Frame, Machine};
use green64_runner::picture::Gif;
use green64_runner::{
    Breakpoint, Executed, Observer, Origins, Profile, Program, Session, TRACE_HEADING,
    WATCH_HEADING, Watch,
};

use super::wanted::Args;
use crate::files::{Kind, Outputs, cannot_write};
use crate::progress::Progress;

/// A GIF shows every second frame, since the format cannot reach NTSC's frame rate.
const FRAMES_PER_PICTURE: u32 = 2;
const MAX_GIF_BYTES: usize = 64 << 20;
/// How long a GIF rests on the final screen before it loops.
const LAST_PICTURE: Duration = Duration::from_millis(500);

/// A trace, which is written as it goes because it can be very long.
struct Trace<'a> {
    path: &'a Path,
    writer: BufWriter<Box<dyn Write>>,
    /// The lines of the instructions since the last pause.
    lines: String,
    instructions: u64,
    limit: u64,
}

impl<'a> Trace<'a> {
    fn create(path: &'a Path, limit: u64, outputs: &mut Outputs) -> Result<Self> {
        let writer = BufWriter::new(outputs.open(path, Kind::Trace)?);
        let lines = format!("{TRACE_HEADING}\n");
        Ok(Self {
            path,
            writer,
            lines,
            instructions: 0,
            limit,
        })
    }

    fn is_cut_short(&self) -> bool {
        self.instructions > self.limit
    }
}

/// What is left to write after the run.
#[derive(Default)]
pub(crate) struct Recorded {
    pub profile: Option<Profile>,
    pub gif: Option<Gif>,
    /// Whether the program has printed part of a line.
    pub mid_line: bool,
}

pub(crate) struct Recorder<'a> {
    program: &'a Program,
    started: bool,
    /// Where the code came from, once something needs to know.
    origins: Option<Origins<'a>>,
    /// The breakpoints that are on lines of source.
    lines: Vec<Breakpoint>,
    trace: Option<Trace<'a>>,
    watched: Watch,
    /// The lines for those accesses since the last pause.
    accesses: String,
    recorded: Recorded,
    wants_gif_frames: bool,
    frames: u32,
    progress: Progress,
    limit: u64,
    output_shares_terminal: bool,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(
        args: &'a Args,
        program: &'a Program,
        limit: u64,
        outputs: &mut Outputs,
    ) -> Result<Self> {
        let create = |path| Trace::create(path, args.trace_limit, outputs);
        let ranges = |texts: &[String], option: &'static str| {
            let ranges = texts.iter().map(|text| program.range(text, None));
            ranges.collect::<Result<Vec<_>, _>>().context(option)
        };
        let watched = Watch {
            reads: ranges(&args.watch_read, "--watch-read")?,
            writes: ranges(&args.watch, "--watch")?,
        };
        Ok(Self {
            program,
            accesses: if watched.is_empty() {
                String::new()
            } else {
                format!("{WATCH_HEADING}\n")
            },
            watched,
            started: false,
            origins: None,
            lines: Vec::new(),
            trace: args.trace.as_deref().map(create).transpose()?,
            recorded: Recorded {
                profile: args.needs_profile().then(Profile::default),
                ..Recorded::default()
            },
            wants_gif_frames: args.gif.is_some(),
            frames: 0,
            progress: Progress::new(),
            limit,
            output_shares_terminal: io::stdout().is_terminal(),
        })
    }

    /// Starts the trace, the watch, the profile and the GIF.
    pub(crate) fn start(&mut self, session: &Session) {
        self.started = true;
        if self.wants_steps() {
            self.origins
                .get_or_insert_with(|| session.origins(self.program));
        }
    }

    /// Makes the run stop at a line of source, wherever its code is.
    pub(crate) fn break_at(&mut self, line: &Breakpoint, session: &Session) {
        self.lines.push(line.clone());
        self.origins
            .get_or_insert_with(|| session.origins(self.program));
    }

    pub(crate) fn origins(&self) -> Option<&Origins<'a>> {
        self.origins.as_ref()
    }

    /// Leaves the terminal at the start of a clear line.
    pub(crate) fn end_lines(&mut self) {
        self.progress.clear();
        if self.recorded.mid_line && self.output_shares_terminal {
            note!("");
            self.recorded.mid_line = false;
        }
    }

    pub(crate) fn finish(self) -> Result<Recorded> {
        if let Some(mut trace) = self.trace {
            trace
                .writer
                .flush()
                .with_context(|| cannot_write(trace.path))?;
            if trace.is_cut_short() {
                note!(
                    "note: the trace ends after {} instructions; see --trace-limit",
                    trace.limit
                );
            }
        }
        if self.recorded.gif.is_some() && !self.wants_gif_frames {
            note!(
                "note: the GIF skips to the end after {} MiB",
                MAX_GIF_BYTES >> 20
            );
        }
        Ok(self.recorded)
    }

    fn add_gif_frame(&mut self, machine: &mut Machine) {
        if let Some(frame) = machine.take_frame() {
            if self.frames.is_multiple_of(FRAMES_PER_PICTURE) {
                let model = machine.model();
                let cycles = model.cycles_per_frame() * FRAMES_PER_PICTURE;
                let duration = Duration::from_secs(cycles.into()) / model.clock_hz();
                self.wants_gif_frames =
                    add_picture(&mut self.recorded.gif, &frame, duration) < MAX_GIF_BYTES;
            }
            self.frames = self.frames.wrapping_add(1);
        }
        machine.set_drawing(self.wants_gif_frames);
    }
}

/// Returns the size of the GIF so far.
fn add_picture(gif: &mut Option<Gif>, frame: &Frame, duration: Duration) -> usize {
    match gif {
        Some(gif) => gif.add(frame, duration),
        None => *gif = Some(Gif::new(frame, duration)),
    }
    gif.as_ref().map_or(0, Gif::size)
}

/// The GIF's file, ending on the final screen.
pub(crate) fn end_gif(mut gif: Option<Gif>, screen: &Frame) -> Vec<u8> {
    add_picture(&mut gif, screen, LAST_PICTURE);
    gif.map(Gif::finish).unwrap_or_default()
}

impl Observer for Recorder<'_> {
    type Error = anyhow::Error;

    fn wants_steps(&self) -> bool {
        let tracing = self
            .trace
            .as_ref()
            .is_some_and(|trace| !trace.is_cut_short());
        let records = tracing || !self.watched.is_empty() || self.recorded.profile.is_some();
        self.started && records || !self.lines.is_empty()
    }

    fn breaks(&self, machine: &Machine) -> bool {
        self.lines
            .iter()
            .any(|line| line.is_next(machine, self.origins()))
    }

    fn step(&mut self, executed: &Executed, machine: &Machine) -> Result<()> {
        let Some(origins) = &mut self.origins else {
            return Ok(());
        };
        let executed = &origins.follow(executed, machine);
        if !self.started {
            return Ok(());
        }
        if let Some(profile) = &mut self.recorded.profile {
            profile.record(executed, machine, origins);
        }
        if let Some(trace) = &mut self.trace {
            trace.instructions += 1;
            if !trace.is_cut_short() {
                trace.lines += &executed.describe(self.program);
                trace.lines.push('\n');
            }
        }
        if !self.watched.is_empty() {
            self.accesses += &self.watched.describe(executed, machine, self.program);
        }
        Ok(())
    }

    fn pause(&mut self, machine: &mut Machine) -> Result<()> {
        if let Some(trace) = &mut self.trace {
            let written = trace
                .writer
                .write_all(std::mem::take(&mut trace.lines).as_bytes());
            let flushed = written.and_then(|()| trace.writer.flush());
            flushed.with_context(|| cannot_write(trace.path))?;
        }
        let mut text = machine.take_output().text;
        if !self.accesses.is_empty() {
            // The program's own text must not run into a write's line.
            let break_line = if self.recorded.mid_line { "\n" } else { "" };
            text = format!("{break_line}{}{text}", std::mem::take(&mut self.accesses));
        }
        if !text.is_empty() {
            self.progress.clear();
            self.recorded.mid_line = !text.ends_with('\n');
            let mut stdout = io::stdout().lock();
            stdout.write_all(text.as_bytes())?;
            stdout.flush()?;
        }
        if !(self.recorded.mid_line && self.output_shares_terminal) {
            let [done, most] = [machine.elapsed_cycles(), self.limit].map(|n| n / 1_000_000);
            self.progress
                .update(|| format!("running: {done}M of at most {most}M cycles"));
        }
        if self.started && self.wants_gif_frames {
            self.add_gif_frame(machine);
        }
        Ok(())
    }
}
