//! `green64 completions`: prints a shell's completion script.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script that completes green64's options in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(green64 completions bash)
  green64 completions fish > ~/.config/fish/completions/green64.fish")]
pub(crate) struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // The generator panics if it cannot write, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut crate::Cli::command(),
        "green64",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
