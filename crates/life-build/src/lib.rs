//! Builds the green64 Life program for the Commodore 64, then verifies and measures it.
//!
//! A [`Request`] turns a pattern into a [`Config`]. [`assemble`] builds that from the sources, and
//! [`verify`] runs the [`Build`] beside the reference model. [`RunningLife`] is the running program
//! on its own, for a test that presses keys. The crate does no I/O.
//!
//! ```no_run
//! use green64_life_model::Pattern;
//! use green64_life_build::{Build, Plan, Request, assemble, verify};
//!
//! # let mut sources = green64_asm::MemorySources::new();
//! let config = Request::default().resolve(&Pattern::parse(b"bo$2bo$3o!")?)?;
//! let build = Build::new(&assemble(&config, &mut sources)?)?;
//! let report = verify(&build, &config, &Plan::new(120)).passed()?;
//! println!("{:.0} CPU cycles a generation", report.cpu.mean());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod build;
mod config;
mod download;
mod engine;
mod fault;
mod layout;
mod mismatch;
mod request;
mod running;
pub mod tables;
mod tiles;
mod universe;
mod verify;
mod workload;

pub use baseline::Baseline;
pub use build::{Build, assemble, assemble_with, generated};
pub use config::{Config, Speed};
pub use download::{Choice, Download, DownloadError};
pub use engine::Engine;
pub use fault::{Fault, FaultAt};
pub use layout::PictureError;
pub use mismatch::Mismatch;
pub use request::{DEFAULT_SIZE, Request, RequestError};
pub use running::{Counters, RunningLife, Timing};
pub use tiles::BANK_TILES;
pub use universe::Universe;
pub use verify::{Checked, Cycles, Plan, Report, verify, verify_entered, verify_watching};
pub use workload::{Peer, TableError, Workload};
