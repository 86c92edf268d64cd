//! A language server for the Turbo Assembler dialect: errors, names and cycles.
//!
//! Every answer comes from [`green64_asm::analyse`], so it is what the assembler would do. The crate
//! opens no file and no terminal: [`serve`] is handed the two streams, and a [`Host`] that reads.
//!
//! Each part uses only those before it:
//!
//! | Part | Job |
//! |---|---|
//! | `text`, `settings`, `host` | Lines and columns, the user's choices, and access to the disk |
//! | `files` | The editor's unsaved text, laid over the host's files |
//! | `unit` | One main file, assembled |
//! | `discover`, `workspace` | Which program each open file is part of |
//! | `answers` | Diagnostics, names, completion, hover and hints |
//! | `inbox`, `server` | The protocol |

mod answers;
mod discover;
mod files;
mod host;
mod inbox;
mod server;
mod settings;
mod text;
mod unit;
mod workspace;

pub use host::{Finder, Host, Variant};
pub use server::serve;
pub use settings::Settings;
