//! The records that can be asked of a run.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use green64_runner::{Costs, ExpressionError, Program};

use crate::files::{self, Kind, Outputs, is_standard_stream};

const MAX_PROFILE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Records")]
pub(crate) struct Args {
    /// Write the final screen as a PNG
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,

    /// Print the final screen as text
    #[arg(long)]
    pub screen: bool,

    /// Write the run as an animated GIF; if nothing else ends it, it lasts 10M cycles
    #[arg(long, value_name = "FILE.gif")]
    pub gif: Option<PathBuf>,

    /// Write the 65,536 bytes of RAM
    #[arg(long, value_name = "FILE")]
    pub dump: Option<PathBuf>,

    /// Write cycles by routine and an annotated listing, or with - print them
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,

    /// Print the routines and lines whose cycles differ from those in an earlier --profile
    #[arg(long, value_name = "OLD")]
    pub compare: Option<PathBuf>,

    /// Draw the worst frame: who ran at each raster line and cycle
    #[arg(long, value_name = "FILE.png")]
    pub beam: Option<PathBuf>,

    /// Write each instruction that runs, or with - print it
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,

    /// Print each write to an address or a range, with its cycle, values and source line
    #[arg(long, value_name = "ADDR|FIRST..LAST")]
    pub watch: Vec<String>,

    /// Print each read of an address or a range, in the same way
    #[arg(long, value_name = "ADDR|FIRST..LAST")]
    pub watch_read: Vec<String>,

    /// Print the bytes at an address or in a range when the run ends
    #[arg(long, value_name = "ADDR|FIRST..LAST")]
    pub print: Vec<String>,

    /// End the trace after this many instructions
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1_000_000,
        requires = "trace"
    )]
    pub trace_limit: u64,
}

impl Args {
    pub(crate) fn is_any_wanted(&self) -> bool {
        let files = [&self.screenshot, &self.gif, &self.dump, &self.trace];
        let ranges = [&self.watch, &self.watch_read, &self.print];
        self.screen
            || self.needs_profile()
            || files.into_iter().any(Option::is_some)
            || ranges.into_iter().any(|ranges| !ranges.is_empty())
    }

    pub(crate) fn needs_profile(&self) -> bool {
        self.profile.is_some() || self.compare.is_some() || self.beam.is_some()
    }

    /// The profile that `--compare` names.
    pub(crate) fn read_old_profile(&self) -> Result<Option<Costs>> {
        let read = |path: &PathBuf| {
            let costs = files::read_text(path, MAX_PROFILE_BYTES)?.parse();
            costs.with_context(|| format!("cannot compare with {}", path.display()))
        };
        self.compare.as_ref().map(read).transpose()
    }

    /// Refuses, before the run, a `--print` that is wrong whatever the machine will hold.
    pub(crate) fn check_prints(&self, program: &Program) -> Result<()> {
        self.print
            .iter()
            .try_for_each(|text| match program.range(text, None) {
                Ok(_) | Err(ExpressionError::EarlyPeek(_)) => Ok(()),
                Err(error) => Err(error).context("--print"),
            })
    }

    /// Refuses, before the run, a record that would replace a protected file.
    pub(crate) fn check_names(&self, outputs: &Outputs) -> Result<()> {
        let records = [
            (&self.screenshot, Kind::Png),
            (&self.gif, Kind::Gif),
            (&self.dump, Kind::Data),
            (&self.profile, Kind::Profile),
            (&self.trace, Kind::Trace),
            (&self.beam, Kind::BeamChart),
        ];
        let mut binary = [&self.screenshot, &self.gif, &self.dump, &self.beam]
            .into_iter()
            .flatten();
        if binary.any(|path| is_standard_stream(path)) {
            bail!("a picture or a dump cannot be printed; name a file for it");
        }
        outputs.check(
            records
                .iter()
                .filter_map(|(path, kind)| Some((path.as_deref()?, *kind))),
        )
    }
}
