//! Checks that a paced build starts its generations as often as it was asked to.
//!
//! The C64 counts frames, and takes 50 or 60 of them for a second. It may never be quicker than its
//! pace. It may be slower only where a step leaves it too little time.

use green64_c64::Model;

use super::history::Record;
use crate::Fault;

/// How much quicker than its pace a run may be: PAL has 50.1 frames a second.
const TOLERANCE: f64 = 0.01;
/// The first generation may start at once, and any other within a frame of its time.
const FIRST_TIMED: u32 = 2;
const SLACK_FRAMES: f64 = 2.0;

pub(crate) struct Pace {
    per_second: u8,
    model: Model,
    before: Record,
    /// The intervals from the start of one step to the start of the next, and their cycles.
    intervals: u32,
    cycles: u64,
    /// The intervals in which the step took under half of its time, and how many of them ran over.
    easy: u32,
    late: u32,
}

impl Pace {
    pub(crate) fn new(per_second: u8, model: Model) -> Self {
        Self {
            per_second,
            model,
            before: Record::default(),
            intervals: 0,
            cycles: 0,
            easy: 0,
            late: 0,
        }
    }

    fn period(&self) -> f64 {
        f64::from(self.model.clock_hz()) / f64::from(self.per_second)
    }

    /// Takes each generation in turn.
    pub(crate) fn add(&mut self, record: Record) {
        let step = std::mem::replace(&mut self.before, record).working();
        if record.number < FIRST_TIMED {
            return;
        }
        let interval = step + record.timing.waiting;
        self.intervals += 1;
        self.cycles += interval;
        if (step as f64) < self.period() / 2.0 {
            let frame = f64::from(self.model.cycles_per_frame());
            let frames = (self.period() / frame * (1.0 - TOLERANCE)).ceil();
            self.easy += 1;
            self.late += u32::from(interval as f64 > (frames + 0.5) * frame);
        }
    }

    /// The generations a second that were measured, or `None` if the run was too short to tell.
    pub(crate) fn check(&self) -> Result<Option<f64>, Fault> {
        let due = f64::from(self.intervals) * self.period();
        let slack = SLACK_FRAMES * f64::from(self.model.cycles_per_frame());
        let found = due / self.cycles.max(1) as f64 * f64::from(self.per_second);
        let is_quick = self.cycles as f64 + slack < due * (1.0 - TOLERANCE);
        // One generation may be late for a count or a redraw, but not most.
        let is_slow = self.late > 1 && 2 * self.late > self.easy;
        if is_quick || is_slow {
            let expected = self.per_second;
            return Err(Fault::Pace { found, expected });
        }
        Ok((self.intervals > 1 && due > 2.0 * slack).then_some(found))
    }
}
