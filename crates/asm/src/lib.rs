//! A 6502 cross-assembler for the Turbo Assembler dialect.
//!
//! ```
//! use green64_asm::{MemorySources, Options, assemble};
//!
//! let mut sources = MemorySources::new()
//!     .with("main.s", " *=$c000\nloop inc border\n jmp loop");
//! let options = Options::default().define("border", 0xd020);
//! let assembly = assemble("main.s", &mut sources, &options)?;
//!
//! assert_eq!(assembly.prg(), [0x00, 0xc0, 0xee, 0x20, 0xd0, 0x4c, 0x00, 0xc0]);
//! assert_eq!(assembly.address("loop"), Some(0xc000));
//! # Ok::<(), green64_asm::Diagnostics>(())
//! ```
//!
//! [`analyse`] answers an editor's questions about the same source, with or without errors.
//!
//! The crate does no I/O: a [`SourceProvider`] hands it files. Its stages share the data in `model`,
//! and each uses only those before it:
//!
//! | Stage | Job |
//! |---|---|
//! | `encoding` | A file's bytes to text |
//! | `syntax` | Parses each line once |
//! | `sources` | Asks the provider for files, and decodes and parses each |
//! | `pass` | Runs the lines until no name changes its value, and records findings: what is wrong |
//! | `diagnose` | Turns the last pass's findings into messages |
//! | `output`, `analysis` | The [`Assembly`] and the [`Analysis`] |

mod analysis;
mod arithmetic;
mod cycles;
mod diagnose;
mod encoding;
pub mod limits;
mod model;
mod opcodes;
mod options;
mod output;
mod pass;
mod petscii;
mod provider;
mod sources;
mod spelling;
mod syntax;
mod zx0;

pub use analysis::{Analysis, Definition, DefinitionKind, Emission};
pub use diagnose::{Diagnostic, Diagnostics, Printed, Severity, Style};
pub use encoding::{DecodeError, Encoding, to_text, without_pc64_header};
pub use model::record::EmissionKind;
pub use model::texts::Location;
pub use options::{Define, Options, parse_number};
pub use output::{Assembly, MapEntry, Symbol, SymbolKind, hash, read_vice_labels};
pub use provider::{MemorySources, SourceFile, SourceProvider};
pub use spelling::nearest;

use sources::Sources;

/// Assembles the file that `sources` knows as `root`.
/// A failure holds every error that was found, with the warnings among them.
pub fn assemble(
    root: &str,
    sources: &mut dyn SourceProvider,
    options: &Options,
) -> Result<Assembly, Diagnostics> {
    let mut sources = Sources::new(sources, options);
    let outcome = pass::run(&mut sources, root, options, false);
    let diagnostics = diagnose::diagnose(&sources, &outcome);
    let is_error = |one: &Diagnostic| one.severity() == Severity::Error;
    let has_errors = diagnostics.iter().any(is_error);
    match has_errors {
        true => Err(diagnostics),
        false => Ok(Assembly::new(sources, outcome, diagnostics)),
    }
}

/// Assembles as [`assemble`] does, but keeps what an editor asks about in place of the program.
/// Errors do not stop it.
pub fn analyse(root: &str, sources: &mut dyn SourceProvider, options: &Options) -> Analysis {
    let mut sources = Sources::new(sources, options);
    let outcome = pass::run(&mut sources, root, options, true);
    let diagnostics = diagnose::diagnose(&sources, &outcome);
    Analysis::new(sources, outcome, diagnostics)
}

/// The name of every directive, with its dot.
pub fn directives() -> impl Iterator<Item = &'static str> {
    syntax::directive_names()
}

/// A line of source without its comment, or the space before that.
pub fn without_comment(line: &str) -> &str {
    &line[..model::texts::code(line.as_bytes()).len()]
}
