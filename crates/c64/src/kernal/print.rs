//! Printing a character or a control code: to the screen, and to the output that the host collects.

use super::{call::Call, screen::COLUMNS, variables as var};
use crate::petscii;

const LOWER_CASE: u8 = 0x02;
const REVERSED: u8 = 0x80;
const CASE_LOCKED: u8 = 0x80;

const LOCK_CASE: u8 = 0x08;
const UNLOCK_CASE: u8 = 0x09;
pub(super) const RETURN: u8 = 0x0d;
const TO_LOWER_CASE: u8 = 0x0e;
const DOWN: u8 = 0x11;
pub(super) const REVERSE_ON: u8 = 0x12;
const HOME: u8 = 0x13;
pub(super) const DELETE: u8 = 0x14;
const RIGHT: u8 = 0x1d;
const SHIFTED_RETURN: u8 = 0x8d;
const TO_UPPER_CASE: u8 = 0x8e;
const UP: u8 = 0x91;
pub(super) const REVERSE_OFF: u8 = 0x92;
pub(super) const CLEAR: u8 = 0x93;
const INSERT: u8 = 0x94;
const LEFT: u8 = 0x9d;
/// The codes of the sixteen colours: the digits 1 to 8 with CTRL, and then with the Commodore key.
pub(super) const COLOR_CODES: [u8; 16] = [
    0x90, 0x05, 0x1c, 0x9f, 0x9c, 0x1e, 0x1f, 0x9e, 0x81, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a, 0x9b,
];

impl Call<'_> {
    /// CHROUT to the screen. It keeps X and Y, leaves the code in A, and enables interrupts.
    pub(super) fn print(&mut self, code: u8) {
        let kept = self.xy();
        let lower_case = self.get(var::VIDEO_POINTERS) & LOWER_CASE != 0;
        self.kernal.output.push(code, lower_case);
        self.set(var::LAST_PRINTED, code);
        self.set(var::READING_LINE, 0);

        // After a quotation mark, or in the gaps that INST has made, control codes are displayed.
        let (quoted, inserting) = (self.get(var::QUOTED) != 0, self.get(var::INSERTS) != 0);
        let shows = match code {
            RETURN | SHIFTED_RETURN => false,
            DELETE => inserting,
            INSERT => quoted,
            _ => quoted || inserting,
        };
        match petscii::screen_code(code) {
            Some(glyph) => self.print_glyph(glyph),
            None if shows => self.print_glyph(REVERSED | ((code & 0x80) >> 1) | (code & 0x1f)),
            None => self.control_code(code),
        }
        if self.get(var::INSERTS) != 0 {
            self.set(var::QUOTED, self.get(var::QUOTED) >> 1);
        }
        self.set_xy(kept);
        self.set_a(code);
        (self.cpu.carry, self.cpu.masked) = (false, false);
    }

    fn print_glyph(&mut self, glyph: u8) {
        if glyph == b'"' {
            self.set(var::QUOTED, self.get(var::QUOTED) ^ 1);
        }
        self.set(var::INSERTS, self.get(var::INSERTS).saturating_sub(1));
        self.set(var::BLINK_COUNT, 2);
        self.cpu.overflow = false;
        self.point_at_colors();
        let glyph = glyph | (u8::from(self.get(var::REVERSE) != 0) * REVERSED);
        self.put(self.get(var::COLUMN), glyph, self.get(var::TEXT_COLOR));
        self.move_right();
    }

    fn control_code(&mut self, code: u8) {
        let (row, column) = (self.get(var::ROW), self.get(var::COLUMN));
        match code {
            RETURN | SHIFTED_RETURN => {
                for mode in [var::REVERSE, var::QUOTED, var::INSERTS] {
                    self.set(mode, 0);
                }
                self.next_line(0);
            }
            DOWN => self.next_line(column % COLUMNS),
            UP if row > 0 => self.move_cursor(row - 1, column % COLUMNS),
            RIGHT => self.move_right(),
            LEFT => _ = self.move_left(),
            HOME => self.move_cursor(0, 0),
            CLEAR => self.clear_screen(),
            DELETE => self.delete(),
            INSERT => self.insert(),
            REVERSE_ON => self.set(var::REVERSE, code),
            REVERSE_OFF => self.set(var::REVERSE, 0),
            TO_LOWER_CASE => self.set_bits(var::VIDEO_POINTERS, LOWER_CASE, true),
            TO_UPPER_CASE => self.set_bits(var::VIDEO_POINTERS, LOWER_CASE, false),
            LOCK_CASE => self.set_bits(var::CASE_LOCK, CASE_LOCKED, true),
            UNLOCK_CASE => self.set_bits(var::CASE_LOCK, CASE_LOCKED, false),
            _ => {
                if let Some(color) = COLOR_CODES.iter().position(|&other| other == code) {
                    self.set(var::TEXT_COLOR, color as u8);
                }
            }
        }
    }

    /// What SHIFT with the Commodore key does.
    pub(super) fn switch_case(&mut self) {
        if self.get(var::CASE_LOCK) & CASE_LOCKED == 0 {
            let pointers = self.get(var::VIDEO_POINTERS);
            self.set(var::VIDEO_POINTERS, pointers ^ LOWER_CASE);
        }
    }

    fn move_right(&mut self) {
        match self.get(var::COLUMN) {
            column if column < self.get(var::LAST_COLUMN) => self.set(var::COLUMN, column + 1),
            _ => self.next_line(0),
        }
    }

    /// Returns whether there was a place to move to.
    fn move_left(&mut self) -> bool {
        match (self.get(var::ROW), self.get(var::COLUMN)) {
            (0, 0) => return false,
            (row, 0) => self.move_cursor(row - 1, COLUMNS - 1),
            (_, column) => self.set(var::COLUMN, column - 1),
        }
        true
    }

    fn copy_cell(&mut self, from: u8, to: u8) {
        let [code, color] = self.cell(from).map(|address| self.get(address));
        self.put(to, code, color);
    }

    fn delete(&mut self) {
        if self.move_left() {
            let last = self.get(var::LAST_COLUMN);
            self.point_at_colors();
            (self.get(var::COLUMN)..last).for_each(|column| self.copy_cell(column + 1, column));
            self.put(last, b' ', self.get(var::TEXT_COLOR));
        }
    }

    /// A full row stays as it is, where the original would join another to it.
    fn insert(&mut self) {
        let (first, last) = (self.get(var::COLUMN), self.get(var::LAST_COLUMN));
        if first < last && self.get(self.cell(last)[0]) == b' ' {
            self.point_at_colors();
            (first..last)
                .rev()
                .for_each(|column| self.copy_cell(column, column + 1));
            self.put(first, b' ', self.get(var::TEXT_COLOR));
            self.set(var::INSERTS, self.get(var::INSERTS).wrapping_add(1));
        }
    }
}
