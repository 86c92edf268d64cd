//! The `green64` command: arguments, files and printing. The work is done by the libraries.

#[macro_use]
mod terminal;

mod asm;
mod bench;
mod build;
mod completions;
mod export;
mod files;
mod life;
mod load;
mod lsp;
mod patterns;
mod progress;
mod run;
mod tables;
mod test;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A Commodore 64 toolchain, and the fast Conway's Life that it builds
#[derive(Parser)]
#[command(name = "green64", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Build(build::Args),
    Verify(verify::Args),
    Bench(bench::Args),
    Tables(tables::Args),
    Patterns(patterns::Args),
    ExportSrc(export::Args),
    Completions(completions::Args),
    Asm(asm::Args),
    Run(run::Args),
    Test(test::Args),
    Lsp(lsp::Args),
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
            let message = error.to_string();
            let first = message.lines().next().unwrap_or_default();
            terminal::print_json_error(first.trim_start_matches("error: "));
        }
        error.exit()
    });
    let success = |()| ExitCode::SUCCESS;
    let result = match cli.command {
        Command::Build(args) => build::run(&args).map(success),
        Command::Verify(args) => verify::run(&args).map(success),
        Command::Bench(args) => bench::run(&args).map(success),
        Command::Tables(args) => tables::run(&args).map(success),
        Command::Patterns(_) => patterns::run().map(success),
        Command::ExportSrc(args) => export::run(&args).map(success),
        Command::Completions(args) => completions::run(&args).map(success),
        Command::Asm(args) => asm::run(args),
        Command::Run(args) => run::run(args),
        Command::Test(args) => test::run(args),
        Command::Lsp(args) => lsp::run(args),
    };
    result.unwrap_or_else(|error| terminal::report(&error))
}
