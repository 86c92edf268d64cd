//! Stand-ins for the ROMs: routines that run on the host, behind the KERNAL's entry points.
//!
//! They keep their state in the C64's RAM where the ROMs keep it, and destroy the registers, flags
//! and zero page that the ROMs destroy, so that what fails on a C64 fails here.
//!
//! The routines of the jiffy interrupt take the original's time. The others take the six cycles of
//! their `rts`, and those that move many bytes one more for each, so that a cycle limit bounds the
//! host's work too.

mod basic;
mod call;
mod dispatch;
pub(crate) mod entries;
mod files;
mod font;
mod jiffy;
mod keyboard;
mod print;
mod prompt;
mod rom;
mod screen;
mod serial;
mod setup;
pub(crate) mod variables;

pub use call::Output;
pub(crate) use call::{Call, Kernal, Next};
pub(crate) use dispatch::has_stand_in;
pub(crate) use prompt::has_ended;
pub(crate) use rom::{images, serial_routines};
pub(crate) use serial::DRIVE;
pub(crate) use setup::start_jiffy_timer;
