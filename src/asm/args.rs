//! The options of `green64 asm`.

use std::path::PathBuf;

use green64_asm::{Define, Encoding};

use crate::files::Force;

/// Assemble Turbo Assembler source into a PRG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  green64 asm demo.s
  green64 asm demo.s -o demo.prg -D ntsc -I lib --labels demo.vs --listing demo.lst
  green64 asm demo.s --pack --start main
  green64 asm OLDDEMO.P00 --to-text -o demo.s")]
pub(crate) struct Args {
    /// The source file, or - for standard input
    pub source: PathBuf,

    /// Where to write the program; - is standard output [default: SOURCE, as .prg]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Define a constant; its value is 1 unless one is given
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    pub defines: Vec<Define>,

    /// Also look in this folder for .include and .binary files
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    pub folders: Vec<PathBuf>,

    /// Write labels for VICE's monitor
    #[arg(long, value_name = "FILE")]
    pub labels: Option<PathBuf>,

    /// Write a listing with addresses, bytes and cycles; - is standard output, for any report
    #[arg(long, value_name = "FILE")]
    pub listing: Option<PathBuf>,

    /// Write a map of used and free memory
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,

    /// Write a Make rule that names every file read
    #[arg(long, value_name = "FILE")]
    pub deps: Option<PathBuf>,

    /// Leave out the two bytes of the load address
    #[arg(long)]
    pub raw: bool,

    /// Write a packed program that unpacks itself: it loads at $0801 and starts with RUN
    #[arg(long, conflicts_with_all = ["raw", "to_text"])]
    pub pack: bool,

    /// Where the packed program starts [default: at its SYS line, or else its load address]
    #[arg(long, value_name = "LABEL|ADDRESS", requires = "pack")]
    pub start: Option<String>,

    /// How to read sources; tokenised and .P00 files are always known by their content
    #[arg(long, value_enum, ignore_case = true, default_value_t = SourceEncoding::Auto)]
    pub encoding: SourceEncoding,

    /// Assemble nothing, but convert SOURCE to text, on standard output unless -o is given
    #[arg(long, conflicts_with_all = ["defines", "folders", "labels", "listing", "map", "deps", "raw", "strict"])]
    pub to_text: bool,

    /// Refuse whatever TMPx would not take
    #[arg(long)]
    pub strict: bool,

    /// Only warn of what cannot have been meant, and give Turbo Assembler's bytes; for old sources
    #[arg(long, conflicts_with = "to_text")]
    pub lenient: bool,

    /// Print each error and warning as one file:line:column line, for editors
    #[arg(long)]
    pub one_line: bool,

    /// Print only errors, warnings and what .print says
    #[arg(short, long)]
    pub quiet: bool,

    #[command(flatten)]
    pub force: Force,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum SourceEncoding {
    /// By content, and as text where that does not say
    Auto,
    /// ASCII, Latin-1, UTF-8 or UTF-16
    Text,
    /// Text exported on a C64
    Petscii,
}

impl From<SourceEncoding> for Encoding {
    fn from(choice: SourceEncoding) -> Encoding {
        match choice {
            SourceEncoding::Auto => Encoding::Auto,
            SourceEncoding::Text => Encoding::Text,
            SourceEncoding::Petscii => Encoding::Petscii,
        }
    }
}
