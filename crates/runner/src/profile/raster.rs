//! Finds the raster interrupts that came too late.
//!
//! The beam passes every line once a frame. So if more than a frame lies between the lines of two
//! interrupts, the second's line went by unanswered, and a frame is *lost*. That happens when a
//! line is set after the beam has passed it, and when a handler runs for too long.

use green64_c64::Model;
use indexmap::IndexMap;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Handler {
    pub calls: u64,
    /// The lost frames in which it did not run at all.
    pub missed: u64,
    /// Its calls whose line had gone by unanswered.
    pub late: u64,
    /// The most cycles from the start of its line to its first instruction.
    pub longest_wait: u64,
    /// The lowest and the highest line that it was called for.
    pub lines: (u16, u16),
    /// The frame of its last call, and the frames that had been lost by then.
    last: (u64, u64),
}

/// The handlers of raster interrupts. A time is in cycles from the top of frame 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Handlers {
    /// By the index of the routine.
    handlers: IndexMap<usize, Handler>,
    /// The last interrupt's handler, and when the beam came to its line.
    last: Option<(usize, u64)>,
    lost: u64,
}

impl Handlers {
    /// Counts an interrupt for `line`, whose handler starts `now`.
    pub(super) fn record(&mut self, routine: usize, line: u16, now: u64, model: Model) {
        let length = u64::from(model.cycles_per_frame());
        let line_start = u64::from(line) * u64::from(model.cycles_per_line()) % length;
        let wait = (now + length - line_start) % length;
        let before = self.last.map(|(_, due)| due);
        // A handler may have asked for a later line while an earlier one was still raised.
        let due = now.saturating_sub(wait).max(before.unwrap_or(0));
        let lost = before.map_or(0, |before| (due - before).saturating_sub(1) / length);
        let frame = due / length;
        self.lost += lost;
        self.last = Some((routine, due));

        let handler = self.handlers.entry(routine).or_insert(Handler {
            lines: (line, line),
            last: (frame, self.lost),
            ..Handler::default()
        });
        let absent = frame.saturating_sub(handler.last.0 + 1);
        // One that was absent for longer than frames were lost was not wanted meanwhile.
        handler.missed += match absent <= self.lost - handler.last.1 {
            true => absent,
            false => lost,
        };
        handler.calls += 1;
        handler.late += u64::from(lost > 0);
        handler.longest_wait = handler.longest_wait.max(now - due);
        handler.lines = (handler.lines.0.min(line), handler.lines.1.max(line));
        handler.last = (frame, self.lost);
    }

    /// Notes that the raster interrupt is off, so that no frame is lost.
    pub(super) fn pause(&mut self) {
        self.last = None;
    }

    /// Each handler. The frames that have been lost since the last interrupt go to its handler.
    pub(super) fn at(&self, now: u64, model: Model) -> IndexMap<usize, Handler> {
        let mut handlers = self.handlers.clone();
        if let Some((routine, due)) = self.last {
            let frames = (now - due) / u64::from(model.cycles_per_frame());
            handlers[&routine].missed += frames.saturating_sub(1);
        }
        handlers
    }
}
