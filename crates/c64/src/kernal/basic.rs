//! The few routines of BASIC that machine code calls: printing, and setting itself up.

use super::call::{Call, Next};
use super::print::{CLEAR, RETURN};
use super::{entries, prompt::STATEMENT_STACK, variables as var};
use crate::Registers;

const QUOTE: u8 = b'"';
/// Where BASIC writes a number as text. Its sign goes just below, at the end of zero page.
const NUMBER_TEXT: u16 = 0x0100;
/// BASIC converts a number to this many digits. It scales it against a constant in its ROM, the
/// largest number with fewer, and leaves a pointer to that.
const DIGITS: usize = 9;
const NINE_DIGITS: u16 = 0xbdb3;
/// BASIC's variables when it starts: two pointers to its conversions of numbers, the state of its
/// input and strings, the jump to a function, its text pointer, the seed of `RND`, and `USR`.
const WORKSPACE: [(u16, &[u8]); 9] = [
    (0x03, &[0xaa, 0xb1, 0x91, 0xb3]),
    (0x13, &[0]),
    (var::NEXT_DESCRIPTOR, &[var::DESCRIPTORS as u8]),
    (0x18, &[0]),
    (0x53, &[3, 0x4c]),
    (0x68, &[0]),
    (var::TEXT_POINTER, &[0x60, 0xea]),
    (0x8b, &[0x80, 0x4f, 0xc7, 0x52, 0x58]),
    (0x0310, &[0x4c, 0x48, 0xb2]),
];

impl Call<'_> {
    /// Prints the text at A and Y, up to a 0 or a quotation mark.
    pub(super) fn print_string(&mut self) {
        let start = u16::from_le_bytes([self.cpu.a, self.cpu.y]);
        let text: Vec<u8> = (0..255)
            .map(|offset| self.get_data(start.wrapping_add(offset)))
            .take_while(|&code| code != 0 && code != QUOTE)
            .collect();
        self.make_temporary(start, text.len() as u8);
        self.cpu.a = 0;
        for &code in &text {
            self.write_character(code);
            self.cpu.a = if code == RETURN { !code } else { code };
            self.cpu.carry = code >= RETURN;
            self.board.clock += 1;
        }
        (self.cpu.x, self.cpu.y) = (self.cpu.set_nz(0), text.len() as u8);
    }

    /// Sets the variables that BASIC does when it makes a temporary string and frees it again.
    fn make_temporary(&mut self, start: u16, length: u8) {
        let end = start.wrapping_add(length.into());
        let after = end.wrapping_add(u16::from(self.get(end) == QUOTE));
        let mut address = start;
        if matches!(start >> 8, 0 | 2) {
            // Text in its workspace is first copied to the top of the free memory.
            let top = self.word(var::BASIC_STRINGS);
            address = top.wrapping_sub(length.into());
            for offset in 0..u16::from(length) {
                self.set(address.wrapping_add(offset), self.get(start + offset));
            }
            self.set(var::COLLECTED, self.get(var::COLLECTED) >> 1);
            self.set_word(var::STRING_COPY, top);
            self.set_word(var::DESCRIPTOR, self.word(var::MANTISSA + 2));
        }
        let slot = self.get(var::NEXT_DESCRIPTOR);
        let [low, high] = address.to_le_bytes();
        for (offset, byte) in (0..).zip([length, low, high]) {
            self.set(var::EXPONENT + u16::from(offset), byte);
            self.set(slot.wrapping_add(offset).into(), byte);
        }
        self.set(var::LAST_DESCRIPTOR, slot.wrapping_sub(3));
        self.set_word(var::MANTISSA + 2, slot.into());
        self.set_word(var::DELIMITERS, u16::from_le_bytes([QUOTE; 2]));
        self.set(var::VALUE_TYPE, 0xff);
        self.set_word(var::INDEX, address);
        self.set_word(var::STRING_START, start & 0xff);
        self.set_word(var::STRING_END, after);
        self.cpu.carry = address >= self.word(var::BASIC_STRINGS).wrapping_sub(length.into());
        self.cpu.overflow = false;
    }

    /// Prints the number in X and A in decimal.
    pub(super) fn print_number(&mut self) {
        let number = u16::from_le_bytes([self.cpu.x, self.cpu.a]);
        let digits = number.to_string();
        // The original works out nine digits, and then cuts off the point and what follows.
        let text = match number {
            0 => " 0\0".to_owned(),
            _ => format!(" {digits}\0{:0<1$}", "", DIGITS - digits.len()),
        };
        for (address, byte) in (NUMBER_TEXT - 1..).zip(text.bytes()) {
            self.set(address, byte);
        }
        self.set(var::SIGN, b' ');
        if number > 0 {
            self.scale_number(number, DIGITS - digits.len());
        }
        [self.cpu.a, self.cpu.y] = NUMBER_TEXT.to_le_bytes();
        self.print_string();
    }

    /// Sets the variables that BASIC does in scaling a number to [`DIGITS`] digits and rounding it.
    fn scale_number(&mut self, number: u16, zeros: usize) {
        let scaled = u32::from(number) * 10u32.pow(zeros as u32);
        let half = 1u32 << (scaled.leading_zeros() - 1);
        for (address, byte) in
            (var::SECOND_NUMBER..).zip([0x80].into_iter().chain(half.to_be_bytes()))
        {
            self.set(address, byte);
        }
        self.set(var::SECOND_SIGN, 0);
        self.set(var::OLD_ROUNDING, 0);
        self.set_word(var::DECIMAL_SHIFT, (zeros as u8).wrapping_neg().into());
        self.set(var::VARIABLE, 4 * DIGITS as u8);
        self.set_word(var::SECOND_INDEX, NINE_DIGITS);
    }

    /// Rebuilds the links between the program's lines.
    pub(super) fn relink(&mut self) {
        let mut line = self.word(var::BASIC_START);
        while self.get(line.wrapping_add(1)) != 0 {
            let is_end = |&offset: &u16| self.get(line.wrapping_add(offset)) == 0;
            let length = (5..0x100).find(is_end).map(|end| end + 1);
            let Some(next) = length.and_then(|length| line.checked_add(length)) else {
                break;
            };
            self.set_word(line, next);
            self.board.clock += u64::from(next - line);
            (line, self.cpu.x) = (next, next as u8);
        }
        self.set_word(var::INDEX, line);
        self.set_a(0);
        (self.cpu.y, self.cpu.carry, self.cpu.overflow) = (1, false, false);
    }

    /// Points BASIC at its program's start.
    pub(super) fn rewind(&mut self) {
        let before_start = self.word(var::BASIC_START).wrapping_sub(1);
        self.set_word(var::TEXT_POINTER, before_start);
        self.set_a((before_start >> 8) as u8);
        (self.cpu.carry, self.cpu.overflow) = (true, false);
    }

    /// `NEW`
    pub(super) fn new_program(&mut self) {
        let start = self.word(var::BASIC_START);
        self.set_word(start, 0);
        self.set_word(var::BASIC_ENDS, start.wrapping_add(2));
        self.rewind_and_clear();
    }

    /// What `RUN` does first.
    pub(super) fn rewind_and_clear(&mut self) {
        self.rewind();
        self.clear();
    }

    /// `RUN` without a line number, which Z tells it.
    pub(super) fn run_command(&mut self) -> Next {
        if self.cpu.registers().p & Registers::ZERO == 0 {
            return self.unsupported();
        }
        self.set(var::MESSAGES, 0);
        self.rewind_and_clear();
        Next::Return
    }

    /// `CLR`: forgets the variables and files, and empties the stack of all but the return address.
    pub(super) fn clear(&mut self) {
        self.set_word(
            var::DATA_POINTER,
            self.word(var::BASIC_START).wrapping_sub(1),
        );
        self.forget_files();
        self.set_word(var::BASIC_STRINGS, self.word(var::BASIC_TOP));
        for pointer in [var::BASIC_ENDS + 2, var::BASIC_ENDS + 4] {
            self.set_word(pointer, self.word(var::BASIC_ENDS));
        }
        self.set(var::NEXT_DESCRIPTOR, var::DESCRIPTORS as u8);
        self.set(var::CAN_CONTINUE, 0);
        self.set(var::SUBSCRIPT, 0);
        let caller = self.stacked_word(1);
        self.set_word(0x00ff + u16::from(STATEMENT_STACK), caller);
        self.cpu.sp = STATEMENT_STACK - 2;
        (self.cpu.x, self.cpu.y) = (STATEMENT_STACK, caller as u8);
        self.set_a(0);
        (self.cpu.carry, self.cpu.overflow) = (true, false);
    }

    pub(super) fn init_basic_vectors(&mut self) {
        self.set_vectors(var::BASIC_VECTORS, &entries::BASIC_TARGETS);
        (self.cpu.a, self.cpu.x) = (self.get(var::BASIC_VECTORS), self.cpu.set_nz(0xff));
    }

    /// Sets up BASIC's variables, all but the routine at $73 that reads its text.
    pub(super) fn init_basic(&mut self) {
        for (address, bytes) in WORKSPACE {
            self.set_bytes(address, bytes);
        }
        let (bottom, top) = (self.word(var::MEMORY_BOTTOM), self.word(var::MEMORY_TOP));
        self.set(bottom, 0);
        self.set_word(var::BASIC_START, bottom.wrapping_add(1));
        self.set_word(var::BASIC_STRINGS, top);
        self.set_word(var::BASIC_TOP, top);
        (self.cpu.a, self.cpu.x, self.cpu.y, self.cpu.carry) = (0, top as u8, 0, true);
        self.cpu.set_nz(self.get(var::BASIC_START));
    }

    /// Prints the lines that a C64 starts with, and then does a `NEW`.
    pub(super) fn greet(&mut self) {
        let free = self
            .word(var::BASIC_TOP)
            .wrapping_sub(self.word(var::BASIC_START));
        let text = format!(
            "\r    **** COMMODORE 64 BASIC V2 ****\r\r 64K RAM SYSTEM  {free} BASIC BYTES FREE\r"
        );
        self.write_character(CLEAR);
        text.bytes().for_each(|code| self.write_character(code));
        self.new_program();
    }

    /// BASIC's own way to CHROUT.
    pub(super) fn print_for_basic(&mut self, code: u8) {
        self.write_character(code);
        (self.cpu.carry, self.cpu.overflow) = (false, false);
    }
}
