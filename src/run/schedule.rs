//! When a run starts its keys, when it starts recording, and when it ends.

use anyhow::{Context, Result};
use green64_c64::{Machine, Stop};
use green64_runner::{Breakpoint, Program, Script, Session};

use super::recorder::Recorder;

/// About 100 seconds of a C64's time.
const DEFAULT_CYCLES: u64 = 100_000_000;
/// About 10 seconds: the default for a GIF that nothing else ends.
const DEFAULT_GIF_CYCLES: u64 = 10_000_000;
/// Several times what the slowest Life engine needs on its largest field.
const CYCLES_PER_GENERATION: u64 = 20_000_000;
/// The label that the Life program passes when each generation is on screen.
const GENERATION_LABEL: &str = "gen_done";

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Starting and stopping")]
pub(crate) struct Args {
    /// Stop after this many elapsed cycles, such as 20000, 500k, 10M or 2G [default: 100M]
    #[arg(long, value_name = "N", value_parser = parse_cycles)]
    cycles: Option<u64>,

    /// Stop before the instruction at a label, an address or FILE:LINE, perhaps with a condition such
    /// as 'loop if x==3'; it is a failure if the program never gets there
    #[arg(long, value_name = "PLACE")]
    until: Option<String>,

    /// Stop only when --until is reached for the Nth time
    #[arg(long, value_name = "N", requires = "until", value_parser = clap::value_parser!(u64).range(1..))]
    passes: Option<u64>,

    /// Stop when Life's generation N is on screen
    #[arg(short, long, value_name = "N", conflicts_with = "until")]
    generations: Option<u64>,

    /// Fail if the cycle limit is reached [default: without --cycles, --keys or a record]
    #[arg(long)]
    must_end: bool,

    /// Start the profile, chart, trace, watches and GIF when Life's generation N is on screen [default: 0
    /// with --generations]
    #[arg(long, value_name = "N")]
    from: Option<u64>,

    /// Start the profile, chart, trace, watches and GIF when the program first gets here, as for --until
    #[arg(long, value_name = "PLACE", conflicts_with = "from")]
    from_label: Option<String>,
}

fn parse_cycles(text: &str) -> Result<u64, String> {
    let plain = text.trim().to_lowercase().replace(['_', ','], "");
    let units = [
        ("k", 1_000),
        ("m", 1_000_000),
        ("g", 1_000_000_000),
        ("", 1),
    ];
    let scaled = |(suffix, scale): (&str, u64)| {
        let number: u64 = plain.strip_suffix(suffix)?.parse().ok()?;
        number.checked_mul(scale)
    };
    let cycles = units.into_iter().find_map(scaled);
    cycles.ok_or_else(|| "write a whole number, such as 20000, 500k, 10M or 2G".to_owned())
}

/// Where the program marks each generation, if it is a Life program.
pub(crate) fn generation_mark(program: &Program) -> Option<u16> {
    program.address(GENERATION_LABEL).ok()
}

/// A breakpoint with a pass count.
struct Trigger {
    breakpoint: Breakpoint,
    passes_left: u64,
    name: String,
}

impl Trigger {
    fn label(program: &Program, option: &'static str, text: &str, passes: u64) -> Result<Self> {
        Ok(Self {
            breakpoint: Breakpoint::parse(text, program).context(option)?,
            passes_left: passes,
            name: match passes {
                1 => text.to_owned(),
                _ => format!("pass {passes} of {text}"),
            },
        })
    }

    fn generation(program: &Program, number: u64) -> Result<Self> {
        let address = program.address(GENERATION_LABEL);
        Ok(Self {
            breakpoint: address.context("cannot count generations")?.into(),
            passes_left: number.saturating_add(1),
            name: format!("generation {number}"),
        })
    }

    /// Counts a stop, if it is at the trigger. On the last pass, removes that and returns true.
    fn fires(slot: &mut Option<Self>, machine: &Machine, recorder: &Recorder) -> Result<bool> {
        if let Some(Self {
            breakpoint,
            passes_left,
            ..
        }) = slot
            && breakpoint.is_next(machine, recorder.origins())
            && breakpoint.holds(machine)?
        {
            *passes_left -= 1;
        }
        Ok(slot.take_if(|trigger| trigger.passes_left == 0).is_some())
    }
}

/// The triggers that have not fired yet, and the cycle limit.
pub(crate) struct Schedule {
    script: Script,
    keys: Option<Trigger>,
    recording: Option<Trigger>,
    end: Option<Trigger>,
    /// `--until`, if it names a line of source.
    last_line: Option<String>,
    limit: u64,
    has_default_limit: bool,
    must_end: bool,
}

impl Schedule {
    pub(crate) fn new(
        all: &super::Args,
        program: &Program,
        script: Script,
        machine: &Machine,
    ) -> Result<Self> {
        let args = &all.stops;
        let generation = |number| Trigger::generation(program, number);
        let passes = args.passes.unwrap_or(1);
        let end = match &args.until {
            Some(text) => Some(Trigger::label(program, "--until", text, passes)),
            None => args.generations.map(generation),
        };
        let recording = match &args.from_label {
            Some(text) => Some(Trigger::label(program, "--from-label", text, 1)),
            None => args.from.or(args.generations.and(Some(0))).map(generation),
        };
        // The Life program takes no keys while it sets itself up.
        let keys = all.file.is_none().then(|| generation(0));

        let only_a_gif = all.records.gif.is_some() && end.is_none() && recording.is_none();
        let base = if only_a_gif {
            DEFAULT_GIF_CYCLES
        } else {
            DEFAULT_CYCLES
        };
        // Without one of these, a run that reaches the default limit has only hung.
        let has_use_for_limit =
            args.cycles.is_some() || all.records.is_any_wanted() || all.machine.keys.is_some();
        let generations = args.generations.unwrap_or(0);
        let default = base
            .max(generations.saturating_mul(CYCLES_PER_GENERATION))
            .saturating_add(script.cycles(machine));
        let end = end.transpose()?;
        let is_line = end
            .as_ref()
            .is_some_and(|end| end.breakpoint.address().is_none());
        Ok(Self {
            last_line: args.until.clone().filter(|_| is_line),
            script,
            keys: keys.transpose()?,
            recording: recording.transpose()?,
            end,
            limit: args.cycles.unwrap_or(default),
            has_default_limit: args.cycles.is_none(),
            must_end: args.must_end || !has_use_for_limit,
        })
    }

    pub(crate) fn limit(&self) -> u64 {
        self.limit
    }

    pub(crate) fn has_default_limit(&self) -> bool {
        self.has_default_limit
    }

    pub(crate) fn run(&mut self, session: &mut Session, recorder: &mut Recorder) -> Result<Stop> {
        if self.keys.is_none() {
            session.play(&self.script);
        }
        if self.recording.is_none() {
            recorder.start(session);
        }
        for trigger in [&self.recording, &self.end].into_iter().flatten() {
            if trigger.breakpoint.address().is_none() {
                recorder.break_at(&trigger.breakpoint, session);
            }
        }
        loop {
            let triggers = [&self.keys, &self.recording, &self.end]
                .into_iter()
                .flatten();
            let breakpoints: Vec<u16> = triggers
                .filter_map(|trigger| trigger.breakpoint.address())
                .collect();
            let left = self
                .limit
                .saturating_sub(session.machine().elapsed_cycles());
            let stop = session.run_observed(left, &breakpoints, recorder)?;
            let Stop::Breakpoint(_) = stop else {
                return Ok(stop);
            };
            if Trigger::fires(&mut self.keys, session.machine(), recorder)? {
                session.play(&self.script);
            }
            if Trigger::fires(&mut self.recording, session.machine(), recorder)? {
                recorder.start(session);
            }
            if Trigger::fires(&mut self.end, session.machine(), recorder)? {
                return Ok(stop);
            }
        }
    }

    /// What to call the breakpoint that ended the run.
    pub(crate) fn name_of_end(&self, address: u16, program: &Program) -> String {
        self.last_line
            .clone()
            .unwrap_or_else(|| program.name(address))
    }

    pub(crate) fn presses_left(&self, session: &Session) -> usize {
        match self.keys {
            Some(_) => self.script.presses(),
            None => session.presses_left(),
        }
    }

    /// What the run should have done before it ended in `stop`, and did not.
    pub(crate) fn missed(&self, stop: Stop) -> Option<String> {
        match self.end.as_ref().or(self.recording.as_ref()) {
            Some(trigger) => Some(format!("never reached {}", trigger.name)),
            None => (self.must_end && stop == Stop::Limit).then(|| "never ended".to_owned()),
        }
    }
}
