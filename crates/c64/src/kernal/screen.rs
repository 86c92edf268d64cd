//! Printing: to the text screen, and to the output that the host collects.

use super::{Call, keyboard::COLOR_CODES, variables as var};
use crate::petscii;

const COLUMNS: u8 = 40;
const ROWS: u8 = 25;
const CELLS: u16 = COLUMNS as u16 * ROWS as u16;
const COLOR_RAM: u16 = 0xd800;
const VIDEO_POINTERS: u16 = 0xd018;
const LOWER_CASE: u8 = 0x02;

impl Call<'_> {
    /// CHROUT to the screen, which keeps A, X and Y.
    pub(super) fn print_accumulator(&mut self) {
        self.print(self.cpu.a);
        self.set_a(self.cpu.a);
    }

    pub(super) fn print(&mut self, code: u8) {
        let pointers = self.get(VIDEO_POINTERS);
        self.kernal.output.petscii.push(code);
        self.kernal
            .output
            .text
            .extend(petscii::to_char(code, pointers & LOWER_CASE != 0));
        self.set(var::LAST_PRINTED, code);
        (self.cpu.carry, self.cpu.masked) = (false, false);

        let row = u16::from(self.get(var::ROW).min(ROWS - 1)) * u16::from(COLUMNS);
        let mut cell = row + u16::from(self.get(var::COLUMN));
        match code {
            0x0d | 0x8d => {
                self.set(var::REVERSE, 0);
                cell = row + u16::from(COLUMNS);
            }
            0x11 => cell += u16::from(COLUMNS),
            0x91 => cell = cell.checked_sub(COLUMNS.into()).unwrap_or(cell),
            0x1d => cell += 1,
            0x9d => cell = cell.saturating_sub(1),
            0x13 => cell = 0,
            0x93 => return self.clear_screen(),
            0x14 if cell > 0 => {
                cell -= 1;
                self.put(cell, b' ');
            }
            0x12 => self.set(var::REVERSE, code),
            0x92 => self.set(var::REVERSE, 0),
            0x0e => self.set(VIDEO_POINTERS, pointers | LOWER_CASE),
            0x8e => self.set(VIDEO_POINTERS, pointers & !LOWER_CASE),
            _ => {
                if let Some(shape) = petscii::screen_code(code) {
                    self.put(cell, shape | u8::from(self.get(var::REVERSE) != 0) << 7);
                    cell += 1;
                } else if let Some(color) = COLOR_CODES.iter().position(|&other| other == code) {
                    self.set(var::TEXT_COLOR, color as u8);
                }
            }
        }
        while cell >= CELLS {
            self.scroll();
            cell -= u16::from(COLUMNS);
        }
        self.move_cursor(
            (cell / u16::from(COLUMNS)) as u8,
            (cell % u16::from(COLUMNS)) as u8,
        );
    }

    fn screen_address(&self, cell: u16) -> u16 {
        (u16::from(self.get(var::SCREEN_PAGE)) << 8).wrapping_add(cell)
    }

    fn put(&mut self, cell: u16, shape: u8) {
        if cell < CELLS {
            self.set(self.screen_address(cell), shape);
            self.set(COLOR_RAM + cell, self.get(var::TEXT_COLOR));
        }
    }

    fn scroll(&mut self) {
        let last_row = CELLS - u16::from(COLUMNS);
        for base in [self.screen_address(0), COLOR_RAM] {
            for address in (0..last_row).map(|cell| base.wrapping_add(cell)) {
                self.set(address, self.get(address.wrapping_add(COLUMNS.into())));
            }
        }
        (last_row..CELLS).for_each(|cell| self.put(cell, b' '));
    }

    pub(super) fn clear_screen(&mut self) {
        (0..CELLS).for_each(|cell| self.put(cell, b' '));
        self.move_cursor(0, 0);
    }

    pub(super) fn move_cursor(&mut self, row: u8, column: u8) {
        self.set(var::ROW, row);
        self.set(var::COLUMN, column);
        self.place_cursor();
    }

    /// Points the two line pointers at the cursor's row.
    pub(super) fn place_cursor(&mut self) {
        let cell = u16::from(self.get(var::ROW).min(ROWS - 1)) * u16::from(COLUMNS);
        self.set_word(var::SCREEN_LINE, self.screen_address(cell));
        self.set_word(var::COLOR_LINE, COLOR_RAM + cell);
    }

    /// PLOT: reads the cursor's row and column into X and Y if carry is set, and else moves it.
    pub(super) fn plot(&mut self) {
        if !self.cpu.carry {
            self.move_cursor(self.cpu.x, self.cpu.y);
        }
        (self.cpu.x, self.cpu.y) = (self.get(var::ROW), self.get(var::COLUMN));
    }

    /// BASIC's STROUT: prints the text at A and Y, up to a 0 or a quotation mark.
    pub(super) fn print_string(&mut self) {
        let start = u16::from_le_bytes([self.cpu.a, self.cpu.y]);
        for offset in 0..255 {
            match self.get(start.wrapping_add(offset)) {
                0 | b'"' => break,
                code => self.write_character(code),
            }
        }
    }

    /// BASIC's LINPRT: prints the number in X and A in decimal.
    pub(super) fn print_number(&mut self) {
        let number = u16::from_le_bytes([self.cpu.x, self.cpu.a]);
        number
            .to_string()
            .bytes()
            .for_each(|digit| self.write_character(digit));
    }
}
