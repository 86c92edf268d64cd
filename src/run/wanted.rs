//! The records that can be asked of a run.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::files::{Kind, Outputs, is_standard_stream};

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

    /// Write each instruction that runs, or with - print it
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,

    /// Print each write to an address or a range, with its cycle, values and source line
    #[arg(long, value_name = "ADDR|FIRST..LAST")]
    pub watch: Vec<String>,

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
        let files = [
            &self.screenshot,
            &self.gif,
            &self.dump,
            &self.profile,
            &self.trace,
        ];
        self.screen || !self.watch.is_empty() || files.into_iter().any(Option::is_some)
    }

    /// Refuses, before the run, a record that would replace a protected file.
    pub(crate) fn check_names(&self, outputs: &Outputs) -> Result<()> {
        let records = [
            (&self.screenshot, Kind::Png),
            (&self.gif, Kind::Gif),
            (&self.dump, Kind::Data),
            (&self.profile, Kind::Profile),
            (&self.trace, Kind::Trace),
        ];
        let mut binary = [&self.screenshot, &self.gif, &self.dump]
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
