//! The work of the jiffy interrupt, which is the clock and the keyboard scan, and reading keys.

use super::{Call, variables as var};
use crate::Key;

const ROWS: u16 = 0xdc00;
const COLUMNS: u16 = 0xdc01;
/// The row that is left selected after a scan, and what it reads with RUN/STOP alone down.
const STOP_ROW: u8 = 0x7f;
const NO_KEY: u8 = 64;

const SHIFT: u8 = 1;
const COMMODORE: u8 = 2;
const CONTROL: u8 = 4;

const JIFFIES_IN_A_DAY: u32 = 24 * 60 * 60 * 60;
/// The codes of the sixteen colours: the digits 1 to 8 with CTRL, and then with the Commodore key.
pub(super) const COLOR_CODES: [u8; 16] = [
    0x90, 0x05, 0x1c, 0x9f, 0x9c, 0x1e, 0x1f, 0x9e, 0x81, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a, 0x9b,
];

/// What a key types with some modifiers.
fn decode(key: Key, modifiers: u8) -> Option<u8> {
    let plain = key.petscii(false)?;
    match (modifiers, plain) {
        (0, _) => Some(plain),
        (COMMODORE, b'1'..=b'8') => Some(COLOR_CODES[usize::from(plain - b'1') + 8]),
        (SHIFT | COMMODORE, _) => key.petscii(true),
        (CONTROL.., b'1'..=b'8') => Some(COLOR_CODES[usize::from(plain - b'1')]),
        (CONTROL.., b'9') => Some(0x12),
        (CONTROL.., b'0') => Some(0x92),
        (CONTROL.., b'@'..=b'^') => Some(plain & 0x1f),
        _ => None,
    }
}

impl Call<'_> {
    /// UDTIM
    pub(super) fn count_jiffy(&mut self) {
        let [high, middle, low] = [0, 1, 2].map(|byte| self.get(var::JIFFIES + byte));
        let jiffies = u32::from_be_bytes([0, high, middle, low]) + 1;
        let [_, bytes @ ..] = if jiffies > JIFFIES_IN_A_DAY {
            0
        } else {
            jiffies
        }
        .to_be_bytes();
        (var::JIFFIES..)
            .zip(bytes)
            .for_each(|(address, byte)| self.set(address, byte));
        self.read_stop_row();
    }

    /// RDTIM
    pub(super) fn read_jiffies(&mut self) {
        [self.cpu.y, self.cpu.x, self.cpu.a] = [0, 1, 2].map(|byte| self.get(var::JIFFIES + byte));
        self.cpu.masked = false;
    }

    /// SETTIM
    pub(super) fn set_jiffies(&mut self) {
        let bytes = [self.cpu.y, self.cpu.x, self.cpu.a];
        (var::JIFFIES..)
            .zip(bytes)
            .for_each(|(address, byte)| self.set(address, byte));
        self.cpu.masked = false;
    }

    pub(super) fn read_stop_row(&mut self) {
        self.set_a(self.get(COLUMNS));
        self.set(var::STOP_ROW, self.cpu.a);
    }

    /// STOP: sets Z if RUN/STOP was down at the last interrupt.
    pub(super) fn check_stop(&mut self) {
        let row = self.get(var::STOP_ROW);
        self.cpu.a = row;
        if row == STOP_ROW {
            self.clear_channels();
            self.set(var::KEY_COUNT, 0);
        }
        self.cpu.carry = row >= STOP_ROW;
        self.cpu.test(row.wrapping_sub(STOP_ROW));
    }

    /// SCNKEY: scans through the CIA, so that joysticks and ghost keys have their real effects.
    pub(super) fn scan_keyboard(&mut self) {
        let (mut found, mut modifiers) = (None, 0);
        self.set(ROWS, 0);
        if self.get(COLUMNS) != 0xff {
            // The original leaves the address of a table in its ROM here.
            self.set_word(var::KEY_TABLE, 0xeb81);
            for (row, keys) in Key::ALL.chunks(8).enumerate() {
                self.set(ROWS, !(1 << row));
                let columns = self.get(COLUMNS);
                for &key in keys
                    .iter()
                    .filter(|key| columns & (1 << (key.code() & 7)) == 0)
                {
                    match key {
                        Key::LeftShift | Key::RightShift => modifiers |= SHIFT,
                        Key::Commodore => modifiers |= COMMODORE,
                        Key::Control => modifiers |= CONTROL,
                        _ => found = Some(key),
                    }
                }
            }
        }
        self.set(ROWS, STOP_ROW);
        if let Some(key) = found.filter(|&key| self.is_typed(key)) {
            let count = self.get(var::KEY_COUNT);
            if let Some(code) =
                decode(key, modifiers).filter(|_| count < self.get(var::KEY_BUFFER_SIZE))
            {
                self.set(var::KEY_BUFFER + u16::from(count), code);
                self.set(var::KEY_COUNT, count + 1);
            }
        }
        let code = found.map_or(NO_KEY, Key::code);
        self.set(var::KEY, code);
        self.set(var::LAST_KEY, code);
        self.set(var::MODIFIERS, modifiers);
        self.set(var::LAST_MODIFIERS, modifiers);
        (self.cpu.a, self.cpu.x, self.cpu.y) = (STOP_ROW, 0xff, modifiers);
    }

    /// Whether a key that is down types now: when it is new, or when its repeat is due.
    fn is_typed(&mut self, key: Key) -> bool {
        if key.code() != self.get(var::LAST_KEY) {
            self.set(var::REPEAT_DELAY, 16);
            return true;
        }
        let repeats = match self.get(var::REPEAT_MODE) {
            0x80.. => true,
            0x40.. => false,
            _ => matches!(
                key,
                Key::Space | Key::Delete | Key::CursorRight | Key::CursorDown
            ),
        };
        if !repeats {
            return false;
        }
        for counter in [var::REPEAT_DELAY, var::REPEAT_RATE] {
            let left = self.get(counter).saturating_sub(1);
            self.set(counter, left);
            if left > 0 {
                return false;
            }
        }
        self.set(var::REPEAT_RATE, 4);
        self.get(var::KEY_COUNT) == 0
    }

    /// Takes the oldest key from the buffer.
    pub(super) fn next_key(&mut self) -> Option<u8> {
        let left = self.get(var::KEY_COUNT).checked_sub(1)?;
        let key = self.get(var::KEY_BUFFER);
        for address in (var::KEY_BUFFER..).take(usize::from(left) + 1) {
            self.set(address, self.get(address + 1));
        }
        self.set(var::KEY_COUNT, left);
        Some(key)
    }

    /// The next character of a typed line, once RETURN has ended it. DEL is the only editing.
    pub(super) fn next_of_line(&mut self) -> Option<u8> {
        const LONGEST_LINE: usize = 80;
        while self.kernal.line.back() != Some(&b'\r') {
            match self.next_key()? {
                b'\r' => self.kernal.line.push_back(b'\r'),
                0x14 if self.kernal.line.pop_back().is_some() => self.print(0x14),
                code if code & 0x60 != 0 && self.kernal.line.len() < LONGEST_LINE => {
                    self.kernal.line.push_back(code);
                    self.print(code);
                }
                _ => {}
            }
        }
        self.kernal.line.pop_front()
    }
}
