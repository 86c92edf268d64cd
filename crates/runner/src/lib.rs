//! Runs, profiles and tests 6502 programs on the headless Commodore 64.
//!
//! ```
//! use green64_asm::{MemorySources, Options, assemble};
//! use green64_c64::{Machine, Model, Stop};
//! use green64_runner::{Program, Session, picture};
//!
//! let source = " *=$c000\nwait jsr $ffe4\n beq wait\n jmp $ffd2";
//! let mut sources = MemorySources::new().with("echo.s", source);
//! let program = Program::from_assembly(&assemble("echo.s", &mut sources, &Options::default())?)?;
//!
//! let mut machine = Machine::new(Model::Pal);
//! machine.start(program.prg(), None)?;
//! let mut session = Session::new(machine);
//! assert_eq!(session.type_keys(&"wait:10 q".parse()?), Stop::Basic);
//! assert_eq!(session.machine_mut().take_output().text, "Q");
//! assert!(picture::png(&session.machine().still_frame()).starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate knows nothing of Life, and does no I/O.

mod breakpoint;
mod checkpoints;
mod expression;
mod inquest;
mod label_file;
mod origins;
pub mod picture;
mod profile;
mod program;
mod registers;
mod script;
mod session;
mod source;
pub mod spec;
mod trace;
mod watch;

pub use breakpoint::Breakpoint;
pub use expression::ExpressionError;
pub use inquest::Inquest;
pub use label_file::{labels_suit, read_labels};
pub use origins::Origins;
pub use profile::{BEAM_PALETTE, Costs, NotAProfile, Profile, ProfileText, Profiler};
pub use program::Program;
pub use script::{Script, ScriptError};
pub use session::{Observer, Session};
pub use trace::{Executed, TRACE_HEADING, describe_registers};
pub use watch::{WATCH_HEADING, Watch, describe_bytes};
