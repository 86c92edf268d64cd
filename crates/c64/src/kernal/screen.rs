//! Printing: to the text screen, and to the output that the host collects.

use super::{Call, keyboard::COLOR_CODES, variables as var};
use crate::petscii;

const COLUMNS: u8 = 40;
const ROWS: u8 = 25;
const CELLS: u16 = COLUMNS as u16 * ROWS as u16;
/// A screen lies between the 6510's port and the end of memory.
const FIRST_SCREEN: u16 = 0x0100;
const LAST_SCREEN: u16 = 0xfc00;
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
        self.kernal.output.push(code, pointers & LOWER_CASE != 0);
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

    /// The screen's codes and colours, without a look at the banking for each: a program that
    /// prints in a loop scrolls every few cycles.
    fn cells(&mut self) -> [&mut [u8]; 2] {
        let start = usize::from(self.screen_address(0).clamp(FIRST_SCREEN, LAST_SCREEN));
        let memory = &mut self.board.memory;
        [&mut memory.ram[start..], &mut memory.colors].map(|all| &mut all[..CELLS.into()])
    }

    fn blank_from(&mut self, cell: u16) {
        let color = self.get(var::TEXT_COLOR) & 0x0f;
        let [codes, colors] = self.cells();
        codes[cell.into()..].fill(b' ');
        colors[cell.into()..].fill(color);
    }

    fn scroll(&mut self) {
        for cells in self.cells() {
            cells.copy_within(usize::from(COLUMNS).., 0);
        }
        self.blank_from(CELLS - u16::from(COLUMNS));
    }

    pub(super) fn clear_screen(&mut self) {
        self.blank_from(0);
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
            self.board.clock += 1;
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
