//! The file calls: the table of open files, the current input and output, LOAD and SAVE.

use super::call::{Call, Next, Refusal};
use super::serial::{DRIVE, END_OF_FILE, NOT_PRESENT, READ_TIMEOUT};
use super::variables as var;
use crate::stop::Stop;

const KEYBOARD: u8 = 0;
const SCREEN: u8 = 3;
const TABLE_SIZE: u8 = 10;
/// The variables that the three columns of the file table are copied from and to.
const FILE_VARIABLES: [u16; 3] = [var::FILE, var::DEVICE, var::SECONDARY];

// What a secondary address asks of a channel.
const DATA: u8 = 0x60;
const CLOSE: u8 = 0xe0;
const OPEN: u8 = 0xf0;
/// A secondary address with this bit is not sent at all.
const NO_SECONDARY: u8 = 0x80;

const VERIFY_ERROR: u8 = 0x10;

const TOO_MANY_FILES: Refusal = Refusal::Error(1);
const FILE_OPEN: Refusal = Refusal::Error(2);
const FILE_NOT_OPEN: Refusal = Refusal::Error(3);
const FILE_NOT_FOUND: Refusal = Refusal::Error(4);
const DEVICE_NOT_PRESENT: Refusal = Refusal::Error(5);
const NOT_INPUT_FILE: Refusal = Refusal::Error(6);
const NOT_OUTPUT_FILE: Refusal = Refusal::Error(7);
const MISSING_NAME: Refusal = Refusal::Error(8);
const ILLEGAL_DEVICE: Refusal = Refusal::Error(9);

type Outcome = Result<(), Refusal>;

fn table_cell(column: usize, index: u8) -> u16 {
    var::FILE_TABLE + column as u16 * u16::from(TABLE_SIZE) + u16::from(index)
}

impl Call<'_> {
    /// Runs a call that sets carry if it fails, with the error's number in A.
    pub(super) fn file_call(&mut self, call: fn(&mut Self) -> Outcome) -> Next {
        match call(self) {
            Ok(()) => self.cpu.carry = false,
            Err(Refusal::Error(number)) => {
                self.clear_channels();
                if self.get(var::MESSAGES) & 0x40 != 0 {
                    let message = format!("\rI/O ERROR #{number}");
                    message.bytes().for_each(|code| self.print(code));
                }
                self.set_a(number);
                (self.cpu.y, self.cpu.carry) = (0, true);
            }
            Err(Refusal::Hang(device)) => return Next::Stop(Stop::SerialHang { device }),
            Err(Refusal::Unsupported) => return self.unsupported(),
        }
        Next::Return
    }

    /// SETMSG
    pub(super) fn set_messages(&mut self) {
        self.set(var::MESSAGES, self.cpu.a);
        self.set_a(self.status());
    }

    /// READST
    pub(super) fn read_status(&mut self) {
        self.cpu.carry = self.get(var::DEVICE) >= 2;
        self.set_a(self.status());
    }

    /// SETLFS
    pub(super) fn set_file(&mut self) {
        let values = [self.cpu.a, self.cpu.x, self.cpu.y];
        for (variable, value) in FILE_VARIABLES.into_iter().zip(values) {
            self.set(variable, value);
        }
    }

    /// SETNAM
    pub(super) fn set_name(&mut self) {
        self.set(var::NAME_LENGTH, self.cpu.a);
        self.set_word(var::NAME, self.xy());
    }

    fn find_file(&self, number: u8) -> Option<u8> {
        (0..self.get(var::OPEN_FILES))
            .rev()
            .find(|&index| self.get(table_cell(0, index)) == number)
    }

    /// Makes an entry of the table the current file, and returns its device.
    fn make_current(&mut self, index: u8) -> u8 {
        for (column, variable) in FILE_VARIABLES.into_iter().enumerate() {
            self.set(variable, self.get(table_cell(column, index)));
        }
        self.cpu.x = index;
        self.get(var::DEVICE)
    }

    fn check_presence(&self) -> Outcome {
        if self.status() & NOT_PRESENT == 0 {
            Ok(())
        } else {
            Err(DEVICE_NOT_PRESENT)
        }
    }

    /// OPEN. A file that fails with "device not present" stays in the table, and must be closed.
    pub(super) fn open(&mut self) -> Outcome {
        let (number, index) = (self.get(var::FILE), self.get(var::OPEN_FILES));
        if number == 0 {
            return Err(NOT_INPUT_FILE);
        }
        self.set(var::STATUS, 0);
        if self.find_file(number).is_some() {
            return Err(FILE_OPEN);
        } else if index >= TABLE_SIZE {
            return Err(TOO_MANY_FILES);
        }
        self.set(var::OPEN_FILES, index + 1);
        self.set(var::SECONDARY, self.get(var::SECONDARY) | DATA);
        for (column, variable) in FILE_VARIABLES.into_iter().enumerate() {
            self.set(table_cell(column, index), self.get(variable));
        }
        (self.cpu.a, self.cpu.x) = (self.get(var::DEVICE), index);
        match self.cpu.a {
            KEYBOARD | SCREEN => Ok(()),
            1 | 2 => Err(Refusal::Unsupported),
            _ => self.send_name(),
        }
    }

    /// Without a name nothing is sent, so a missing device is not noticed.
    pub(super) fn send_name(&mut self) -> Outcome {
        let secondary = self.get(var::SECONDARY);
        self.cpu.a = secondary;
        if secondary & NO_SECONDARY != 0 {
            return Ok(());
        }
        self.cpu.y = self.get(var::NAME_LENGTH);
        if self.cpu.y == 0 {
            return Ok(());
        }
        self.set(var::STATUS, 0);
        self.listen(self.get(var::DEVICE));
        self.second(secondary | OPEN);
        if self.check_presence().is_err() && self.get(var::DEVICE) == DRIVE {
            let name =
                (0..self.cpu.y).map(|at| self.get(self.word(var::NAME).wrapping_add(at.into())));
            let name = Vec::from_iter(name);
            self.kernal.drive.note_missing(&name);
        }
        self.check_presence()?;
        for offset in 0..self.cpu.y {
            let code = self.get_data(self.word(var::NAME).wrapping_add(offset.into()));
            self.send(code);
        }
        self.unlisten();
        Ok(())
    }

    pub(super) fn send_close(&mut self) {
        let secondary = self.get(var::SECONDARY);
        if secondary & NO_SECONDARY == 0 {
            self.listen(self.get(var::DEVICE));
            self.second((secondary & 0x0f) | CLOSE);
            self.unlisten();
        }
    }

    /// CLOSE
    pub(super) fn close(&mut self) -> Outcome {
        let Some(index) = self.find_file(self.cpu.a) else {
            self.cpu.x = self.cpu.set_nz(0xff);
            return Ok(());
        };
        if self.make_current(index) > SCREEN {
            self.send_close();
        }
        let last = self.get(var::OPEN_FILES) - 1;
        self.set(var::OPEN_FILES, last);
        self.cpu.a = index;
        self.cpu.set_nz(0);
        if index != last {
            self.cpu.y = last;
            for column in 0..FILE_VARIABLES.len() {
                self.set_a(self.get(table_cell(column, last)));
                self.set(table_cell(column, index), self.cpu.a);
            }
        }
        Ok(())
    }

    /// Makes the file numbered X current, and returns its device.
    fn select(&mut self) -> Result<u8, Refusal> {
        self.set(var::STATUS, 0);
        let index = self.find_file(self.cpu.x).ok_or(FILE_NOT_OPEN)?;
        Ok(self.make_current(index))
    }

    /// CHKIN
    pub(super) fn select_input(&mut self) -> Outcome {
        let device = self.select()?;
        if device > SCREEN {
            self.talk(device);
            self.talk_second(self.get(var::SECONDARY))?;
            self.cpu.x = device;
        }
        self.set(var::INPUT_DEVICE, device);
        self.cpu.a = device;
        Ok(())
    }

    /// CHKOUT
    pub(super) fn select_output(&mut self) -> Outcome {
        let device = self.select()?;
        if device == KEYBOARD {
            return Err(NOT_OUTPUT_FILE);
        } else if device > SCREEN {
            self.listen(device);
            if self.get(var::SECONDARY) & NO_SECONDARY == 0 {
                self.second(self.get(var::SECONDARY));
            }
            self.check_presence()?;
            self.cpu.x = device;
        }
        self.set(var::OUTPUT_DEVICE, device);
        self.cpu.a = device;
        Ok(())
    }

    /// CLRCHN
    pub(super) fn clear_channels(&mut self) {
        if self.get(var::OUTPUT_DEVICE) > SCREEN {
            self.unlisten();
        }
        self.cpu.carry = self.get(var::INPUT_DEVICE) <= SCREEN;
        if !self.cpu.carry {
            self.untalk();
        }
        self.set(var::OUTPUT_DEVICE, SCREEN);
        self.set(var::INPUT_DEVICE, KEYBOARD);
        self.cpu.x = SCREEN;
        self.set_a(KEYBOARD);
    }

    /// CLALL, which tells no device that its files are closed.
    pub(super) fn forget_files(&mut self) {
        self.set(var::OPEN_FILES, 0);
        self.clear_channels();
    }

    /// CHRIN
    pub(super) fn read_character(&mut self) -> Next {
        match self.get(var::INPUT_DEVICE) {
            KEYBOARD => {
                self.cpu.masked = false;
                let Some(code) = self.next_of_line() else {
                    return Next::Jump {
                        to: self.cpu.pc,
                        cycles: 6,
                    };
                };
                self.set_a(code);
            }
            1..=SCREEN => return self.unsupported(),
            _ if self.status() != 0 => self.set_a(b'\r'),
            _ => self.receive(),
        }
        self.cpu.carry = false;
        Next::Return
    }

    /// GETIN
    pub(super) fn get_character(&mut self) -> Next {
        if self.get(var::INPUT_DEVICE) != KEYBOARD {
            return self.read_character();
        }
        match self.get(var::KEY_COUNT) {
            0 => self.set_a(0),
            _ => self.take_key(),
        }
        self.cpu.carry = false;
        Next::Return
    }

    /// CHROUT
    pub(super) fn write_character(&mut self, code: u8) {
        if self.get(var::OUTPUT_DEVICE) > SCREEN {
            self.send(code)
        } else {
            self.print(code)
        }
        self.set_a(code);
    }

    /// Opens the named file on the drive's channel for loading (0) or saving (1).
    fn open_whole_file(&mut self, channel: u8) -> Result<u8, Refusal> {
        let device = self.get(var::DEVICE);
        match device {
            KEYBOARD | 2 | SCREEN => return Err(ILLEGAL_DEVICE),
            1 => return Err(Refusal::Unsupported),
            _ if self.get(var::NAME_LENGTH) == 0 => return Err(MISSING_NAME),
            _ => self.set(var::SECONDARY, DATA | channel),
        }
        self.send_name().map(|()| device)
    }

    /// LOAD, or with A other than 0, VERIFY.
    pub(super) fn load(&mut self) -> Outcome {
        let (verifying, relocating) = (self.cpu.a != 0, self.get(var::SECONDARY) == 0);
        self.set(var::VERIFYING, self.cpu.a);
        self.set(var::STATUS, 0);
        let device = self.open_whole_file(0)?;
        self.talk(device);
        self.talk_second(DATA)?;
        self.receive();
        let low = self.cpu.a;
        self.set(var::LOAD_END, low);
        if self.status() & READ_TIMEOUT != 0 {
            return Err(FILE_NOT_FOUND);
        }
        self.receive();
        let mut address = if relocating {
            self.word(var::LOAD_START)
        } else {
            u16::from_le_bytes([low, self.cpu.a])
        };
        loop {
            self.receive();
            if self.status() & READ_TIMEOUT != 0 {
                return Err(Refusal::Hang(device));
            } else if !verifying {
                self.set(address, self.cpu.a);
            } else if self.get(address) != self.cpu.a {
                self.add_status(VERIFY_ERROR);
            }
            address = address.wrapping_add(1);
            self.board.clock += 1;
            if self.status() & END_OF_FILE != 0 {
                break;
            }
        }
        self.untalk();
        self.send_close();
        self.set_word(var::LOAD_END, address);
        self.set_xy(address);
        Ok(())
    }

    /// SAVE. The drive's errors show only on its command channel.
    pub(super) fn save(&mut self) -> Outcome {
        let device = self.open_whole_file(1)?;
        let (start, end) = (self.word(var::SAVE_START), self.word(var::LOAD_END));
        self.listen(device);
        self.second(DATA | 1);
        for byte in start.to_le_bytes() {
            self.send(byte);
        }
        for address in start..end {
            let byte = self.get_data(address);
            self.send(byte);
        }
        self.board.clock += u64::from(end.saturating_sub(start));
        self.set_word(var::SAVE_POINTER, start.max(end));
        self.unlisten();
        self.send_close();
        self.cpu.y = 0;
        Ok(())
    }
}
