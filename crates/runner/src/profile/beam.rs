//! Draws the worst frame: who ran at each line and cycle, a legend, and a close-up of some lines.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;

use super::Profile;
use super::canvas::{Canvas, LETTER_HEIGHT, LETTER_WIDTH};
use super::frames::{Begun, Cycle, Frame};
use crate::{Program, picture};

/// How the palette of every beam chart begins. The routines' colours follow.
pub const BEAM_PALETTE: [[u8; 3]; 7] = [
    [0x14, 0x16, 0x1c],
    [0xff, 0xff, 0xff],
    [0x9a, 0xa3, 0xb2],
    [0xb0, 0x38, 0x44],
    [0x80, 0x4c, 0xc0],
    [0x00, 0x00, 0x00],
    [0x26, 0x2b, 0x36],
];
const PAPER: u8 = 0;
const WHITE: u8 = 1;
const GREY: u8 = 2;
const BAD_LINE: u8 = 3;
const SPRITES: u8 = 4;
const BLACK: u8 = 5;
const WAITING: u8 = 6;
/// For the busiest routines in turn. The last is for all the others.
const COLOURS: [[u8; 3]; 12] = [
    [0x56, 0xb4, 0xe9],
    [0xf5, 0xa6, 0x23],
    [0x4c, 0xd1, 0x8a],
    [0xf0, 0xe4, 0x42],
    [0xf2, 0x8c, 0xc8],
    [0x8f, 0x9b, 0xff],
    [0xff, 0x7f, 0x5c],
    [0x2f, 0xb5, 0xa8],
    [0xb5, 0xd9, 0x5c],
    [0xd9, 0xb3, 0x8c],
    [0xb8, 0xf0, 0xf0],
    [0xa8, 0xa8, 0xa8],
];

/// The cycles of a line in which only a bad line takes the bus.
const BAD_LINE_CYCLES: Range<usize> = 11..54;
const BAD_LINE_LABEL: usize = 31;
/// The window inside the border. It begins in the middle of a cycle.
const WINDOW_LINES: Range<usize> = 51..251;
const WINDOW_CYCLES: Range<usize> = 15..55;
const CLOSE_UP_LINES: usize = 16;

/// The size of a cycle in the whole frame and in the close-up, and the margins, in pixels.
const SMALL: (usize, usize) = (8, 2);
const LARGE: (usize, usize) = (15, 16);
const LEFT: usize = 36;
const TOP: usize = 64;
const GAP: usize = 24;
const LEGEND_ROW: usize = 33;
const LONGEST_NAME: usize = 32;
/// The room of each entry in the list of writes, and its columns.
const WRITE: (usize, usize) = (126, 12);
const WRITE_COLUMNS: usize = 3;

/// A routine's work in the frame.
#[derive(Clone, Copy, Default)]
struct Share {
    cycles: usize,
    /// Its first and last cycles.
    first: usize,
    last: usize,
}

struct Chart<'a> {
    canvas: Canvas,
    frame: &'a Frame,
    lines: usize,
    line_cycles: usize,
    /// By the index of the routine, the busiest first.
    shares: IndexMap<usize, Share>,
}

impl Profile {
    /// The worst frame as a PNG.
    pub fn beam_chart(&self, program: &Program) -> Vec<u8> {
        let (frame, model) = (self.frames.worst(), self.frames.model);
        let (lines, line_cycles) = (usize::from(model.lines()), model.cycles_per_line() as usize);
        let close_up_top = TOP + lines * SMALL.1 + 2 * GAP;
        let height = close_up_top + CLOSE_UP_LINES * LARGE.1 + GAP;
        let mut chart = Chart {
            canvas: Canvas::new(LEFT + line_cycles * LARGE.0 + GAP, height),
            frame,
            lines,
            line_cycles,
            shares: shares(frame),
        };
        let (number, busy) = (frame.number, frame.busy);
        let percent = 100.0 * busy as f64 / f64::from(model.cycles_per_frame());
        let title = match self.frames.whole {
            0 => format!("Part of frame {number}: busy for {busy} cycles"),
            all => format!(
                "Frame {number}, the worst of {all}: busy for {busy} cycles ({percent:.1}%)"
            ),
        };
        chart.canvas.write((LEFT, 16), 2, WHITE, &title);
        let close_up = chart.close_up_lines();
        chart.draw_frame(&close_up);
        let below = chart.draw_legend(|routine| self.calls.entry(routine).name(program));
        chart.list_writes(below);
        chart.draw_close_up(close_up, close_up_top);

        let palette = Vec::from_iter(BEAM_PALETTE.into_iter().chain(COLOURS).flatten());
        picture::indexed_png(chart.canvas.width, &chart.canvas.pixels, &palette)
    }
}

fn shares(frame: &Frame) -> IndexMap<usize, Share> {
    let mut shares = IndexMap::new();
    let cycles = (frame.skipped..).zip(&frame.cycles);
    for (at, cycle) in cycles.filter(|(_, cycle)| !cycle.is_stalled && !cycle.is_waiting) {
        let first = Share {
            first: at,
            ..Share::default()
        };
        let share = shares.entry(cycle.running.routine).or_insert(first);
        share.cycles += 1;
        share.last = at;
    }
    shares.sort_by_cached_key(|_, share| Reverse(share.cycles));
    shares
}

/// The colour of the routine that has this place among the busiest.
fn shade(place: usize) -> u8 {
    (BEAM_PALETTE.len() + place.min(COLOURS.len() - 1)) as u8
}

impl<'a> Chart<'a> {
    /// The recorded cycles of some lines, each with its line and its place in that line.
    fn cycles(
        &self,
        lines: Range<usize>,
    ) -> impl Iterator<Item = (usize, usize, &'a Cycle)> + use<'a> {
        let (frame, length) = (self.frame, self.line_cycles);
        (lines.start * length..lines.end * length).filter_map(move |at| {
            let cycle = frame.cycles.get(at.checked_sub(frame.skipped)?)?;
            Some((at / length, at % length, cycle))
        })
    }

    fn colour(&self, column: usize, cycle: &Cycle) -> u8 {
        match cycle.is_stalled {
            true if BAD_LINE_CYCLES.contains(&column) => BAD_LINE,
            true => SPRITES,
            false if cycle.is_waiting => WAITING,
            false => shade(
                self.shares
                    .get_index_of(&cycle.running.routine)
                    .unwrap_or(0),
            ),
        }
    }

    /// The lines with the most writes to the VIC-II, and then with the most work.
    fn close_up_lines(&self) -> Range<usize> {
        let interest = |first: usize| {
            let (mut writes, mut work) = (0, 0);
            for (line, _, cycle) in self.cycles(first..first + CLOSE_UP_LINES) {
                writes += usize::from(cycle.write.is_some());
                // Work counts for more near the middle, which centres it.
                let weight = (line - first + 1).min(first + CLOSE_UP_LINES - line);
                work += weight * usize::from(!cycle.is_waiting && !cycle.is_stalled);
            }
            (writes, work, Reverse(first))
        };
        let first = (0..=self.lines - CLOSE_UP_LINES).max_by_key(|&first| interest(first));
        first.map_or(0..0, |first| first..first + CLOSE_UP_LINES)
    }

    /// Numbers every `step`th cycle above the lines that begin at `top`, and every `step`th line.
    fn draw_axes(
        &mut self,
        top: usize,
        lines: Range<usize>,
        size: (usize, usize),
        step: (usize, usize),
    ) {
        for column in (0..self.line_cycles).step_by(step.0) {
            let at = (LEFT + column * size.0 + 2, top - LETTER_HEIGHT - 3);
            self.canvas.write(at, 1, GREY, &column.to_string());
        }
        for line in lines.clone().step_by(step.1) {
            let y = top + (line - lines.start) * size.1 + size.1 / 2;
            self.canvas.write(
                (LEFT - 4 * LETTER_WIDTH - 2, y - 3),
                1,
                GREY,
                &format!("{line:3}"),
            );
            self.canvas.fill((LEFT - 5, y), (3, 1), GREY);
        }
    }

    fn draw_frame(&mut self, close_up: &Range<usize>) {
        let corner = |column: usize, line: usize| (LEFT + column * SMALL.0, TOP + line * SMALL.1);
        for (line, column, cycle) in self.cycles(0..self.lines) {
            let colour = cycle.write.map_or(self.colour(column, cycle), |_| WHITE);
            self.canvas.fill(corner(column, line), SMALL, colour);
        }
        let (x, y) = corner(WINDOW_CYCLES.start, WINDOW_LINES.start);
        let size = (WINDOW_CYCLES.len() * SMALL.0, WINDOW_LINES.len() * SMALL.1);
        self.canvas.outline((x + SMALL.0 / 2, y), size, 4, GREY);
        let (x, y) = corner(self.line_cycles, close_up.start);
        self.canvas
            .fill((x + 3, y), (3, close_up.len() * SMALL.1), WHITE);
        self.draw_axes(TOP, 0..self.lines, SMALL, (5, 20));
    }

    fn legend_left(&self) -> usize {
        LEFT + self.line_cycles * SMALL.0 + GAP
    }

    /// Returns where the legend ends.
    fn draw_legend(&mut self, name: impl Fn(usize) -> String) -> usize {
        let beam = |at: usize| format!("{}/{:02}", at / self.line_cycles, at % self.line_cycles);
        let amount = |cycles: usize| {
            format!(
                "{cycles} cycles, {:.1} lines",
                cycles as f64 / self.line_cycles as f64
            )
        };
        // Each row has a colour, a name and some figures.
        let mut rows = Vec::new();
        for (&routine, share) in self.shares.iter().take(COLOURS.len() - 1) {
            let [first, last] = [share.first, share.last].map(beam);
            let figures = format!("{}, from {first} to {last}", amount(share.cycles));
            rows.push((shade(rows.len()), name(routine), figures));
        }
        let others = self.shares.values().skip(rows.len());
        if let count @ 1.. = others.len() {
            let cycles = amount(others.map(|share| share.cycles).sum());
            rows.push((shade(rows.len()), format!("{count} more"), cycles));
        }
        for (colour, name) in [
            (WAITING, "waiting"),
            (BAD_LINE, "bad lines"),
            (SPRITES, "sprite fetches"),
        ] {
            let cycles = self.cycles(0..self.lines);
            let cycles = cycles.filter(|&(_, column, cycle)| self.colour(column, cycle) == colour);
            if let cycles @ 1.. = cycles.count() {
                rows.push((colour, name.to_owned(), amount(cycles)));
            }
        }
        let (x, end) = (self.legend_left(), TOP + rows.len() * LEGEND_ROW);
        for (y, (colour, name, figures)) in (TOP..).step_by(LEGEND_ROW).zip(rows) {
            self.draw_key((x, y), colour, &name, &figures);
        }
        end
    }

    fn draw_key(&mut self, (x, y): (usize, usize), colour: u8, name: &str, figures: &str) {
        self.canvas.fill((x, y), (20, 26), colour);
        let scale = if name.len() <= LONGEST_NAME { 2 } else { 1 };
        self.canvas.write((x + 28, y), scale, WHITE, name);
        self.canvas.write((x + 28, y + 19), 1, GREY, figures);
    }

    /// Lists as many of the writes to the VIC-II as there is room for below `top`.
    fn list_writes(&mut self, top: usize) {
        let writes = Vec::from_iter(self.cycles(0..self.lines).filter_map(
            |(line, column, cycle)| {
                let (register, value) = cycle.write?;
                Some(format!(
                    "{line:3}/{column:02} $d0{register:02x}=${value:02x}"
                ))
            },
        ));
        let (x, first_row) = (self.legend_left(), top + LEGEND_ROW);
        let rows = (TOP + self.lines * SMALL.1).saturating_sub(first_row) / WRITE.1;
        let shown = writes.len().min(rows * WRITE_COLUMNS);
        let figures = match writes.len() {
            0 => return,
            all if all == shown => format!("{all} in all"),
            all => format!("the first {shown} of {all}"),
        };
        self.draw_key((x, top), WHITE, "writes to the VIC-II", &figures);
        let rows = shown.div_ceil(WRITE_COLUMNS);
        for (index, text) in writes[..shown].iter().enumerate() {
            let at = (
                x + 28 + index / rows * WRITE.0,
                first_row + index % rows * WRITE.1,
            );
            self.canvas.write(at, 1, WHITE, text);
        }
    }

    /// Shows each instruction by its name, and each write to the VIC-II by its register.
    fn draw_close_up(&mut self, lines: Range<usize>, top: usize) {
        let corner = |column: usize, line: usize| {
            (
                LEFT + column * LARGE.0,
                top + (line - lines.start) * LARGE.1,
            )
        };
        let size = (LARGE.0, LARGE.1 - 1);
        for (line, column, cycle) in self.cycles(lines.clone()) {
            self.canvas
                .fill(corner(column, line), size, self.colour(column, cycle));
        }
        for (line, column, cycle) in self.cycles(lines.clone()) {
            let (x, y) = corner(column, line);
            let (text, ink) = match (cycle.write, cycle.begins) {
                (Some((register, _)), _) => {
                    self.canvas.fill((x, y), size, WHITE);
                    (format!("{register:02x}"), BLACK)
                }
                (_, Some(Begun::Interrupt)) => ("INTERRUPT".to_owned(), BLACK),
                (_, Some(Begun::Instruction(mnemonic))) => (
                    mnemonic.name().to_owned(),
                    if cycle.is_waiting { GREY } else { BLACK },
                ),
                _ if cycle.is_stalled && column == BAD_LINE_LABEL => {
                    self.canvas.write((x, y + 4), 1, WHITE, "bad line");
                    continue;
                }
                _ => continue,
            };
            self.canvas.fill((x, y), (1, size.1), PAPER);
            self.canvas.write((x + 3, y + 4), 1, ink, &text);
        }
        let right = corner(self.line_cycles, lines.start);
        self.canvas
            .fill(right, (self.canvas.width, lines.len() * LARGE.1), PAPER);
        self.draw_axes(top, lines, LARGE, (1, 1));
    }
}
