//! A line that shows how far a long run has got, on a terminal only.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress {
    /// When to draw next, or `None` if standard error is no terminal.
    due: Option<Instant>,
    /// The length of the line that is showing.
    shown: usize,
}

impl Progress {
    pub fn new() -> Self {
        let due = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + FIRST_DELAY);
        Self { due, shown: 0 }
    }

    /// Shows a new line if it is time to. Each must be at least as long as the one before.
    pub fn update(&mut self, line: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let line = line();
            draw(&format!("\r{line}"));
            self.shown = line.len();
            self.due = Some(Instant::now() + INTERVAL);
        }
    }

    pub fn clear(&mut self) {
        if self.shown > 0 {
            draw(&format!("\r{}\r", " ".repeat(self.shown)));
            self.shown = 0;
        }
    }
}

/// Progress that cannot be shown is no reason to stop.
fn draw(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
