//! The keyboard scan, and reading keys and typed lines from its buffer.

use super::print::{COLOR_CODES, DELETE, RETURN, REVERSE_OFF, REVERSE_ON};
use super::{call::Call, variables as var};
use crate::Key;

const NO_KEY: u8 = 64;
const NO_CODE: u8 = 0xff;

const SHIFT: u8 = 1;
const COMMODORE: u8 = 2;
const CONTROL: u8 = 4;

// The original's cycles: for a scan that finds no key down; for one that looks at all 64, to which
// each key that is down adds; and for a new key to be put in the buffer.
const IDLE_CYCLES: u16 = 59;
const SCAN_CYCLES: u16 = 1427;
const KEY_CYCLES: u16 = 19;
const MODIFIER_CYCLES: u16 = 30;
const TYPING_CYCLES: u16 = 17;
/// A scan takes this many fewer while SHIFT and the Commodore key stay down together.
const SHORTCUT_CYCLES: u16 = 67;

/// What a key types with some modifiers.
fn decode(key: Key, modifiers: u8) -> Option<u8> {
    let plain = key.petscii(false)?;
    match (modifiers, plain) {
        (0, _) => Some(plain),
        (COMMODORE, b'1'..=b'8') => Some(COLOR_CODES[usize::from(plain - b'1') + 8]),
        (SHIFT | COMMODORE, _) => key.petscii(true),
        (CONTROL.., b'1'..=b'8') => Some(COLOR_CODES[usize::from(plain - b'1')]),
        (CONTROL.., b'9') => Some(REVERSE_ON),
        (CONTROL.., b'0') => Some(REVERSE_OFF),
        (CONTROL.., b':') => Some(0x1b),
        (CONTROL.., b';') => Some(0x1d),
        (CONTROL.., b'=') => Some(0x1f),
        (CONTROL.., b'_') => Some(0x06),
        (CONTROL.., b'@'..=b'^') => Some(plain & 0x1f),
        _ => None,
    }
}

/// The table in its ROM that the original leaves a pointer to.
fn key_table(modifiers: u8) -> u16 {
    match modifiers {
        SHIFT => 0xebc2,
        COMMODORE => 0xec03,
        CONTROL.. => 0xec78,
        _ => 0xeb81,
    }
}

/// The original's tables of what each key types, by address, but for the Commodore key's.
pub(super) fn key_tables() -> [(u16, Vec<u8>); 3] {
    [0, SHIFT, CONTROL].map(|modifiers| {
        let codes = Key::ALL.map(|key| match key {
            _ if modifiers == CONTROL => decode(key, modifiers),
            Key::LeftShift | Key::RightShift => Some(SHIFT),
            Key::Commodore => Some(COMMODORE),
            Key::Control => Some(CONTROL),
            _ => decode(key, modifiers),
        });
        let codes = codes
            .into_iter()
            .chain([None])
            .map(|code| code.unwrap_or(NO_CODE));
        (key_table(modifiers), codes.collect())
    })
}

impl Call<'_> {
    /// SCNKEY. Returns the cycles that the original takes.
    pub(super) fn scan_keyboard(&mut self) -> u16 {
        self.set(var::KEYBOARD_ROWS, 0);
        self.kernal.typed_keys = self.kernal.typed_keys.min(self.get(var::KEY_COUNT));
        let (found, modifiers, mut cycles) = match self.get(var::KEYBOARD_COLUMNS) {
            0xff => (None, 0, IDLE_CYCLES),
            _ => self.scan_rows(),
        };
        self.set(var::KEYBOARD_ROWS, var::STOP_ROW_SELECTED);
        if modifiers == SHIFT | COMMODORE {
            match self.get(var::LAST_MODIFIERS) == modifiers {
                true => cycles -= SHORTCUT_CYCLES,
                false => self.switch_case(),
            }
        }
        let code = found.and_then(|key| decode(key, modifiers));
        (self.cpu.x, self.cpu.y) = (code.unwrap_or(NO_CODE), modifiers);
        self.cpu.carry = true;
        if let Some(key) = found
            && self.is_typed(key)
            && let Some(code) = code
        {
            cycles += TYPING_CYCLES;
            self.buffer_key(code);
        }
        let number = found.map_or(NO_KEY, Key::code);
        self.set(var::KEY, number);
        self.set(var::LAST_KEY, number);
        self.set(var::MODIFIERS, modifiers);
        self.set(var::LAST_MODIFIERS, modifiers);
        self.set_a(var::STOP_ROW_SELECTED);
        cycles
    }

    /// The last key that is down, the modifiers, and the cycles. The scan goes through the CIA, so
    /// that joysticks and ghost keys have their real effects.
    fn scan_rows(&mut self) -> (Option<Key>, u8, u16) {
        let (mut found, mut modifiers, mut cycles) = (None, 0, SCAN_CYCLES);
        for (row, keys) in Key::ALL.chunks(8).enumerate() {
            self.set(var::KEYBOARD_ROWS, !(1 << row));
            let columns = self.get(var::KEYBOARD_COLUMNS);
            let is_down = |key: &&Key| columns & (1 << (key.code() & 7)) == 0;
            for &key in keys.iter().filter(is_down) {
                modifiers |= match key {
                    Key::LeftShift | Key::RightShift => SHIFT,
                    Key::Commodore => COMMODORE,
                    Key::Control => CONTROL,
                    _ => {
                        (found, cycles) = (Some(key), cycles + KEY_CYCLES);
                        continue;
                    }
                };
                cycles += MODIFIER_CYCLES;
            }
        }
        self.set_word(var::KEY_TABLE, key_table(modifiers));
        (found, modifiers, cycles)
    }

    fn buffer_key(&mut self, code: u8) {
        self.cpu.x = self.get(var::KEY_COUNT);
        self.cpu.carry = self.cpu.x >= self.get(var::KEY_BUFFER_SIZE);
        if !self.cpu.carry {
            self.set(var::KEY_BUFFER + u16::from(self.cpu.x), code);
            self.cpu.x += 1;
            self.set(var::KEY_COUNT, self.cpu.x);
            self.kernal.typed_keys = (self.kernal.typed_keys.min(self.cpu.x - 1)) + 1;
        }
    }

    /// Whether a key that is down types now: when it is new, or when its repeat is due.
    fn is_typed(&mut self, key: Key) -> bool {
        if key.code() != self.get(var::LAST_KEY) {
            self.set(var::REPEAT_DELAY, 16);
            return true;
        }
        self.cpu.y = key.code();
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
        self.cpu.y = self.get(var::REPEAT_DELAY);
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

    /// Takes the oldest key from the buffer into A and Y. Like the original, it does not check
    /// that there is one, and treats an empty buffer as 256 keys.
    pub(super) fn take_key(&mut self) {
        let (count, key) = (self.get(var::KEY_COUNT), self.get(var::KEY_BUFFER));
        let left = count.wrapping_sub(1);
        for address in (var::KEY_BUFFER..).take(usize::from(left) + 1) {
            self.set(address, self.get(address + 1));
        }
        self.set(var::KEY_COUNT, left);
        self.kernal.typed_keys = self.kernal.typed_keys.saturating_sub(1);
        self.load_xy(count, key);
        (self.cpu.a, self.cpu.carry, self.cpu.masked) = (key, false, false);
    }

    /// The next character of a typed line, once RETURN has ended it. DEL is the only editing.
    pub(super) fn next_of_line(&mut self) -> Option<u8> {
        const LONGEST_LINE: usize = 80;
        let kept = self.xy();
        if self.kernal.line.back().is_none_or(|&last| last == RETURN) {
            self.set(var::INPUT_ROW, self.get(var::ROW));
            self.set(var::INPUT_COLUMN, self.get(var::COLUMN));
        }
        while self.kernal.line.back() != Some(&RETURN) {
            if self.get(var::KEY_COUNT) == 0 {
                return None;
            }
            self.take_key();
            self.set_xy(kept);
            match self.cpu.a {
                RETURN => {
                    self.kernal.line.push_back(RETURN);
                    self.set(var::INPUT_END, self.get(var::COLUMN));
                    self.set(var::CURSOR_OFF, 1);
                    self.set(var::CURSOR_SHOWN, 0);
                }
                DELETE if self.kernal.line.pop_back().is_some() => self.print(DELETE),
                code if code & 0x60 != 0 && self.kernal.line.len() < LONGEST_LINE => {
                    self.kernal.line.push_back(code);
                    self.print(code);
                }
                _ => {}
            }
        }
        let code = self.kernal.line.pop_front()?;
        self.set(var::LAST_PRINTED, code);
        self.set(var::QUOTED, 0);
        if code == RETURN {
            self.set(var::READING_LINE, 0);
            self.set(var::COLUMN, self.get(var::COLUMN).wrapping_add(1));
        } else {
            self.set(var::READING_LINE, self.get(var::LAST_COLUMN));
        }
        Some(code)
    }
}
