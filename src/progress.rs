//! A line that shows how far a long run has got, on a terminal only.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const FIRST_DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

pub(crate) struct Progress {
    /// When to draw next.
    due: Instant,
    /// The line that is showing. To drop it clears it.
    shown: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        let due = Instant::now() + FIRST_DELAY;
        Self { due, shown: None }
    }

    /// Shows a new line if it is time to.
    pub(crate) fn update(&mut self, line: impl FnOnce() -> String) {
        if Instant::now() >= self.due {
            let shown = self.shown.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
                ProgressBar::no_length().with_style(style)
            });
            shown.set_message(line());
            self.due = Instant::now() + INTERVAL;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.shown = None;
    }
}
