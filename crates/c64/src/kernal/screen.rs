//! The screen editor's rows: the cursor's pointers, clearing and scrolling.
//!
//! The page of each row comes from the table at [`var::ROW_PAGES`], as in the original, so a
//! program that overwrites the table prints to the wrong place. Bit 7 of an entry is clear if its
//! row continues the one above. The stand-ins obey that bit, but never join rows themselves.

use super::{call::Call, variables as var};

pub(super) const COLUMNS: u8 = 40;
pub(super) const ROWS: u8 = 25;
const LAST_ROW: u8 = ROWS - 1;
const CELLS: usize = COLUMNS as usize * ROWS as usize;
/// A screen lies between the 6510's port and the end of memory.
const FIRST_SCREEN: u16 = 0x0100;
const LAST_SCREEN: u16 = 0xfc00;
const COLOR_PAGE: u8 = 0xd8;
const STARTS_LINE: u8 = 0x80;
/// The bits of a page that tell where in a screen it is.
const QUARTER: u8 = 0x03;

/// How far into the screen a row starts, low byte first.
fn row_offset(row: u8) -> [u8; 2] {
    (u16::from(row) * u16::from(COLUMNS)).to_le_bytes()
}

fn entry_address(row: u8) -> u16 {
    (var::ROW_PAGES + u16::from(row)) & 0xff
}

impl Call<'_> {
    fn row_entry(&self, row: u8) -> u8 {
        self.get(entry_address(row))
    }

    fn starts_line(&self, row: u8) -> bool {
        self.row_entry(row) & STARTS_LINE != 0
    }

    /// The addresses of the code and the colour in a column of the cursor's line.
    pub(super) fn cell(&self, column: u8) -> [u16; 2] {
        [var::SCREEN_LINE, var::COLOR_LINE].map(|line| self.word(line).wrapping_add(column.into()))
    }

    pub(super) fn put(&mut self, column: u8, code: u8, color: u8) {
        let [code_address, color_address] = self.cell(column);
        self.set(code_address, code);
        self.set(color_address, color);
    }

    pub(super) fn point_at_row(&mut self, row: u8) {
        let page = (self.row_entry(row) & QUARTER) | self.get(var::SCREEN_PAGE);
        let [low, _] = row_offset(row);
        self.set_word(var::SCREEN_LINE, u16::from_le_bytes([low, page]));
        self.set_a(page);
    }

    pub(super) fn point_at_colors(&mut self) {
        let [low, page] = self.word(var::SCREEN_LINE).to_le_bytes();
        let page = (page & QUARTER) | COLOR_PAGE;
        self.set_word(var::COLOR_LINE, u16::from_le_bytes([low, page]));
        self.set_a(page);
    }

    pub(super) fn clear_row(&mut self, row: u8) {
        self.point_at_row(row);
        self.point_at_colors();
        for column in 0..COLUMNS {
            self.put(column, b' ', self.get(var::TEXT_COLOR));
        }
        (self.cpu.a, self.cpu.y) = (b' ', self.cpu.set_nz(0xff));
    }

    /// Moves the codes and colours back `by` cells, and blanks as many at the end. For speed it
    /// ignores the banking: a program that prints in a loop scrolls every few cycles.
    fn shift_cells(&mut self, by: usize) {
        let screen = (u16::from(self.get(var::SCREEN_PAGE)) << 8).clamp(FIRST_SCREEN, LAST_SCREEN);
        let color = self.get(var::TEXT_COLOR) & 0x0f;
        let memory = &self.board.memory;
        let (mut codes, mut colors) = ([b' '; CELLS], [color; CELLS]);
        codes[..CELLS - by].copy_from_slice(&memory.ram[screen.into()..][by..CELLS]);
        colors[..CELLS - by].copy_from_slice(&memory.colors[by..CELLS]);
        if self.board.journal.records_screens && self.board.journal.began.is_some() {
            let color_ram = u16::from(COLOR_PAGE) << 8;
            for (address, byte) in (screen..).zip(codes).chain((color_ram..).zip(colors)) {
                self.board.note_write(address, byte);
            }
        }
        let memory = &mut self.board.memory;
        memory.ram[screen.into()..][..CELLS].copy_from_slice(&codes);
        memory.colors[..CELLS].copy_from_slice(&colors);
    }

    /// Moves the screen up by a row. The cursor's pointers are left at the last.
    pub(super) fn scroll(&mut self) {
        self.shift_cells(COLUMNS.into());
        self.point_at_row(LAST_ROW);
        self.point_at_colors();
        self.cpu.y = self.row_entry(LAST_ROW);
        for row in 0..ROWS {
            let starts = row == LAST_ROW || self.starts_line(row + 1);
            let page = self.row_entry(row) & !STARTS_LINE;
            self.set(entry_address(row), page | (u8::from(starts) * STARTS_LINE));
        }
        self.set(var::INPUT_ROW, self.get(var::INPUT_ROW).wrapping_sub(1));
        // The original borrows this pointer, restores it through A, and looks at the CTRL key.
        self.set_a(self.get(var::SAVE_POINTER));
        self.set(var::KEYBOARD_ROWS, var::STOP_ROW_SELECTED);
        (self.cpu.x, self.cpu.carry) = (self.get(var::ROW), true);
    }

    pub(super) fn color_and_clear(&mut self, color: u8) {
        self.set(var::TEXT_COLOR, color);
        self.set(var::REPEAT_RATE, 4);
        self.set(var::BLINK_COUNT, 12);
        self.set(var::CURSOR_OFF, 12);
        self.clear_screen();
    }

    pub(super) fn clear_screen(&mut self) {
        let first = self.get(var::SCREEN_PAGE) | STARTS_LINE;
        for row in 0..=ROWS {
            self.set(entry_address(row), first.wrapping_add(row_offset(row)[1]));
        }
        self.shift_cells(CELLS);
        (self.cpu.carry, self.cpu.overflow) = (true, false);
        self.move_cursor(0, 0);
    }

    pub(super) fn move_cursor(&mut self, row: u8, column: u8) {
        self.set(var::ROW, row);
        self.set(var::COLUMN, column);
        self.place_cursor();
    }

    /// Points at the start of the cursor's line, and finds the line's last column.
    pub(super) fn place_cursor(&mut self) {
        let cursor = self.get(var::ROW);
        let first = (0..=cursor)
            .rfind(|&row| self.starts_line(row))
            .unwrap_or(0);
        let next = (first.saturating_add(1)..0x80).find(|&row| self.starts_line(row));
        let next = next.unwrap_or(first.wrapping_add(1));
        let [offset, _] = row_offset(cursor - first);
        self.set(var::COLUMN, self.get(var::COLUMN).wrapping_add(offset));
        let length = row_offset(next.wrapping_sub(first))[0];
        self.set(var::LAST_COLUMN, length.wrapping_sub(1));
        self.point_at_row(first);
        self.point_at_colors();
        (self.cpu.x, self.cpu.y) = (next, self.row_entry(next));
    }

    /// Moves the cursor to a column of the next line, scrolling if there is none.
    pub(super) fn next_line(&mut self, column: u8) {
        self.set(var::INPUT_ROW, self.get(var::INPUT_ROW) >> 1);
        let below = self.get(var::ROW).saturating_add(1);
        let next = (below..ROWS).find(|&row| self.starts_line(row));
        if next.is_none() {
            self.scroll();
        }
        self.move_cursor(next.unwrap_or(LAST_ROW), column);
    }

    /// PLOT: reads the cursor's row and column into X and Y if carry is set, and else moves it.
    pub(super) fn plot(&mut self) {
        match self.cpu.carry {
            true => self.load_xy(self.get(var::ROW), self.get(var::COLUMN)),
            false => self.set_cursor(),
        }
    }

    pub(super) fn set_cursor(&mut self) {
        self.move_cursor(self.cpu.x, self.cpu.y);
        self.load_xy(self.get(var::ROW), self.get(var::COLUMN));
    }
}
