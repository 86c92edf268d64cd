//! The serial bus, a byte at a time: LISTEN, TALK and the rest, and the status byte they set.
//!
//! As in the original, any use of the bus enables interrupts and takes timer B of CIA 1.

use super::call::{Call, Refusal};
use super::variables::{self as var, BUS_PORT};
use crate::disk::Reply;

/// The drive's device number.
pub(crate) const DRIVE: u8 = 8;

const WRITE_TIMEOUT: u8 = 0x03;
pub(super) const READ_TIMEOUT: u8 = 0x02;
pub(super) const END_OF_FILE: u8 = 0x40;
pub(super) const NOT_PRESENT: u8 = 0x80;

const LISTEN: u8 = 0x20;
const TALK: u8 = 0x40;
const NOBODY: u8 = 0x1f;
/// ATN, clock and data in [`BUS_PORT`].
const BUS_LINES: u8 = 0x38;
const ATTENTION: u8 = 0x08;
pub(super) const SERIAL_CLOCK: u8 = 0x10;
const NOT_SERIAL: u8 = 0x07;

impl Call<'_> {
    pub(super) fn status(&self) -> u8 {
        self.get(var::STATUS)
    }

    pub(super) fn add_status(&mut self, bits: u8) {
        self.set(var::STATUS, self.status() | bits);
    }

    fn drive_is_addressed(&self) -> bool {
        self.kernal.addressed == DRIVE && self.kernal.drive.is_present()
    }

    fn use_bus(&mut self) {
        self.set(var::SERIAL_BITS, 0);
        // The original times the bus with a one-shot run of CIA 1's timer B.
        self.set(0xdc07, 0x04);
        self.set(0xdc0f, 0x19);
        (self.cpu.masked, self.cpu.carry) = (false, false);
    }

    /// Sends a byte under ATN, which any device at all acknowledges.
    fn command(&mut self, byte: u8) {
        if self.get(var::SERIAL_HELD) & 0x80 != 0 {
            self.send_held_byte();
            self.set(var::SERIAL_HELD, self.get(var::SERIAL_HELD) >> 1);
            self.set(var::SERIAL_LAST, (self.get(var::SERIAL_LAST) >> 2) | 0x40);
        }
        self.set(var::SERIAL_BYTE, byte);
        self.use_bus();
        if !self.kernal.drive.is_present() {
            self.add_status(NOT_PRESENT);
        }
    }

    fn note_use_of_file(&mut self) {
        if self.kernal.drive.is_on_file() {
            self.board.doubts.forgive_drive_code();
        }
    }

    fn send_held_byte(&mut self) {
        let byte = self.get(var::SERIAL_BYTE);
        self.use_bus();
        self.note_use_of_file();
        let is_addressed = self.drive_is_addressed();
        match is_addressed.then(|| self.kernal.drive.receive(byte)) {
            Some(Reply::Taken) => {}
            Some(Reply::GaveUp) => self.add_status(WRITE_TIMEOUT),
            Some(Reply::NotListening) | None => self.add_status(NOT_PRESENT),
        }
    }

    fn release_bus(&mut self) {
        self.set(BUS_PORT, self.get(BUS_PORT) & !BUS_LINES);
        self.set_a(self.get(BUS_PORT));
    }

    /// LISTEN
    pub(super) fn listen(&mut self, device: u8) {
        self.command(LISTEN | device);
        self.kernal.addressed = device;
        self.leave_lines(self.kernal.drive.is_present(), |port| {
            (port | ATTENTION) << 1
        });
    }

    /// Leaves in A what the original last read of the lines. Programs test its sign, which is set
    /// if no device `answers` by holding the data line.
    fn leave_lines(&mut self, answers: bool, as_read: fn(u8) -> u8) {
        match answers {
            true => self.set_a(as_read(self.get(BUS_PORT) & NOT_SERIAL | SERIAL_CLOCK)),
            false => self.release_bus(),
        }
    }

    /// TALK
    pub(super) fn talk(&mut self, device: u8) {
        self.command(TALK | device);
        self.kernal.addressed = device;
        self.leave_lines(self.kernal.drive.is_present(), |port| {
            (port | ATTENTION) << 1
        });
    }

    /// SECOND
    pub(super) fn second(&mut self, secondary: u8) {
        self.command(secondary);
        if self.drive_is_addressed() {
            self.kernal.drive.select(secondary);
        } else {
            self.add_status(NOT_PRESENT);
        }
        self.leave_lines(self.drive_is_addressed(), |port| port);
    }

    /// TKSA, which then waits without a timeout for the device to take over the bus.
    pub(super) fn talk_second(&mut self, secondary: u8) -> Result<(), Refusal> {
        self.second(secondary);
        if self.drive_is_addressed() {
            Ok(())
        } else {
            Err(Refusal::Hang(self.kernal.addressed))
        }
    }

    /// CIOUT
    pub(super) fn send(&mut self, byte: u8) {
        if self.get(var::SERIAL_HELD) & 0x80 != 0 {
            self.send_held_byte();
        } else {
            self.set(var::SERIAL_HELD, (self.get(var::SERIAL_HELD) >> 1) | 0x80);
        }
        self.set(var::SERIAL_BYTE, byte);
        self.cpu.carry = false;
    }

    /// ACPTR: receives a byte into A.
    pub(super) fn receive(&mut self) {
        self.use_bus();
        self.note_use_of_file();
        // A program that asks for the status has stopped waiting for the drive's code.
        self.board.doubts.has_polled = false;
        let is_addressed = self.drive_is_addressed();
        self.board.doubts.has_read_drive |= is_addressed && self.kernal.drive.is_sending_memory();
        match is_addressed.then(|| self.kernal.drive.send()).flatten() {
            Some((byte, is_last)) => {
                self.add_status(if is_last { END_OF_FILE } else { 0 });
                self.set(var::SERIAL_RECEIVED, byte);
                self.set_a(byte);
            }
            None => {
                self.add_status(END_OF_FILE | READ_TIMEOUT);
                self.release_bus();
            }
        }
    }

    /// UNLSN
    pub(super) fn unlisten(&mut self) {
        self.listen(NOBODY);
        self.kernal.drive.release();
        if let Some(doubt) = self.kernal.drive.doubt.take() {
            self.doubt(doubt);
        }
        self.release_bus();
    }

    /// UNTLK
    pub(super) fn untalk(&mut self) {
        self.talk(NOBODY);
        self.kernal.drive.release();
        self.release_bus();
    }
}
