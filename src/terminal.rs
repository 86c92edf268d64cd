//! Printing. Results go to standard output and messages to standard error.
//!
//! Nothing here panics on a closed pipe, and styles are dropped unless the stream is a terminal
//! that wants them (`NO_COLOR`).

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::CommandFactory;
use clap::error::ErrorKind;

pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Prints a line of results. Evaluates to an `io::Result`.
macro_rules! out {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        writeln!(anstream::stdout(), $($argument)*)
    }};
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
macro_rules! note {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(anstream::stderr(), $($argument)*);
    }};
}

/// Prints the error that ended a command, and gives the exit status.
pub(crate) fn report(error: &anyhow::Error) -> ExitCode {
    let _ = io::stdout().flush();
    let reader_left = error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
    if !reader_left {
        note!("{BAD}error{BAD:#}: {error:#}");
    }
    ExitCode::FAILURE
}

/// Prints what `--json` gives for a command that ended before it had any result.
pub(crate) fn print_json_error(message: &str) {
    // The same message goes to standard error, so nothing is lost with a closed pipe.
    let _ = out!("{:#}", serde_json::json!({"ok": false, "error": message}));
}

/// Ends the program as clap does, for wrong usage that clap cannot see.
pub(crate) fn wrong_usage(subcommand: &str, message: impl Display) -> ! {
    let mut cli = crate::Cli::command();
    cli.build();
    let command = cli.find_subcommand(subcommand).cloned();
    command
        .unwrap_or(cli)
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
}
