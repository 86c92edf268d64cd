//! Life-like rules, fields, pattern files, and the reference model that the C64 is checked against.
//!
//! This crate knows nothing of the C64, and does no I/O.
//!
//! ```
//! use green64_life_model::{Edges, Pattern, Rule, Size};
//!
//! let glider = Pattern::parse(b"x = 3, y = 3\nbo$2bo$3o!")?;
//! let start = glider.place(Size::new(8, 8))?;
//! let mut field = start.clone();
//! for _ in 0..32 {
//!     field.step(Rule::CONWAY, Edges::Wrap);
//! }
//! assert_eq!(field, start);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod field;
mod grid;
pub mod library;
mod pattern;
mod plane;
mod rule;

pub use field::{Changes, Field};
pub use grid::{Edges, Grid, GridError, Size};
pub use pattern::{MAX_FILE_BYTES, ParseError, Pattern, PlaceError, decode_text};
pub use plane::Plane;
pub use rule::{Rule, RuleError};
