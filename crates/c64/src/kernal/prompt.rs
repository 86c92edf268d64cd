//! The ways from a program back to BASIC's prompt, and what can still run on the way: the rest of
//! the BASIC program, a cartridge's signature in RAM, BASIC's vectors, and keys in the buffer.

use super::call::{Call, Next};
use super::{entries::*, print::RETURN, variables as var};
use crate::basic::{INPUT_BUFFER, Reader, SYS, Statement};
use crate::prg::{CARTRIDGE_SIGNATURE, CARTRIDGE_START};
use crate::{Registers, Stop, board::Board};

/// The stack pointer between two statements of a program.
pub(super) const STATEMENT_STACK: u8 = 0xfa;
/// In X, this tells BASIC's error handler that there is no error.
const NO_ERROR: u8 = 0x80;
/// More statements than come before any program's `SYS`.
const LONGEST_STUB: usize = 10_000;

fn word(board: &Board, address: u16) -> u16 {
    u16::from_le_bytes([board.peek(address), board.peek(address + 1)])
}

/// Where a vector leads, if that is not into a ROM.
fn hook(board: &Board, vector: u16) -> Option<u16> {
    Some(word(board, vector)).filter(|to| !matches!(to, 0xa000..0xc000 | 0xe000..))
}

fn has_cartridge(board: &Board) -> bool {
    let mut signature = (CARTRIDGE_START + 4..).zip(CARTRIDGE_SIGNATURE);
    signature.all(|(address, byte)| board.peek(address) == byte)
}

/// The first line in the key buffer, if it holds more than `typed_keys`.
fn waiting_line(board: &Board, typed_keys: u8) -> Option<&[u8]> {
    let count = Some(board.peek(var::KEY_COUNT)).filter(|&count| count > typed_keys)?;
    let keys = &board.memory.ram[var::KEY_BUFFER.into()..][..count.into()];
    Some(&keys[..keys.iter().position(|&key| key == RETURN)?])
}

/// Reads on from where BASIC is. Gives the result, and the text pointer and the line after it.
fn read<T>(board: &Board, action: impl FnOnce(&mut Reader) -> T) -> (T, u16, Option<u16>) {
    let peek = |address| (!board.memory.is_made_up(address)).then(|| board.peek(address));
    let [start, at] = [var::BASIC_START, var::TEXT_POINTER].map(|pointer| word(board, pointer));
    let mut reader = Reader::new(&peek, start, at);
    (action(&mut reader), reader.at, reader.line)
}

/// Whether nothing more will run between a way back to BASIC and the prompt. `typed_keys` is the
/// stand-ins' count, or `None` with ROM images, which also print the prompt and read its line.
pub(crate) fn has_ended(board: &Board, entry: u16, typed_keys: Option<u8>) -> bool {
    let hooked = |vectors: &[u16]| vectors.iter().any(|&vector| hook(board, vector).is_some());
    let goes_on = match entry {
        RESET => return !has_cartridge(board),
        COLD_START | MAIN_LOOP_REST => false,
        READY => hooked(&[var::MAIN_LOOP_VECTOR]),
        WARM_START => hooked(&[var::ERROR_VECTOR, var::MAIN_LOOP_VECTOR]),
        _ => {
            read(board, |reader| reader.statement()).0 != Statement::End
                || hooked(&[var::ERROR_VECTOR, var::MAIN_LOOP_VECTOR])
        }
    };
    let has_printed = entry == MAIN_LOOP_REST;
    let takes_over = hooked(&[var::CHRIN_VECTOR]) || !has_printed && hooked(&[var::CHROUT_VECTOR]);
    let has_line = waiting_line(board, typed_keys.unwrap_or(0)).is_some();
    !(goes_on || has_line || takes_over && typed_keys.is_none())
}

fn jump(to: u16) -> Next {
    Next::Jump { to, cycles: 6 }
}

impl Call<'_> {
    /// Goes on from one of the [`BASIC_ENTRIES`]. If that ends the run, nothing is changed.
    pub(super) fn leave_by(&mut self, entry: u16) -> Next {
        if has_ended(self.board, entry, Some(self.kernal.typed_keys)) {
            return Next::Stop(Stop::Basic);
        }
        match entry {
            RESET => {
                (self.cpu.sp, self.cpu.masked) = (0xff, true);
                self.check_cartridge();
                jump(self.word(CARTRIDGE_START))
            }
            COLD_START => {
                self.init_basic_vectors();
                self.init_basic();
                self.new_program();
                jump(MAIN_LOOP_REST)
            }
            WARM_START => {
                (self.cpu.x, self.cpu.sp, self.cpu.masked) = (NO_ERROR, STATEMENT_STACK, false);
                jump(hook(self.board, var::ERROR_VECTOR).unwrap_or(READY))
            }
            READY => jump(hook(self.board, var::MAIN_LOOP_VECTOR).unwrap_or(MAIN_LOOP_REST)),
            MAIN_LOOP_REST => self.run_waiting_line(),
            _ => {
                let Registers { a, x, y, p, sp, .. } = self.cpu.registers();
                self.set_bytes(var::SYS_REGISTERS, &[a, x, y, p | 0x30]);
                self.cpu.sp = sp.wrapping_add(2);
                jump(NEXT_STATEMENT)
            }
        }
    }

    /// Runs a `RUN` or a `SYS` that the program has put in the key buffer.
    fn run_waiting_line(&mut self) -> Next {
        let line = waiting_line(self.board, 0).unwrap_or_default().to_vec();
        match &line[..] {
            b"RUN" | b"RUN:" | b"R\xd5" | b"R\xd5:" => self.rewind(),
            [b'S', b'Y', b'S', rest @ ..] | [b'S', 0xd9, rest @ ..] => {
                self.set_bytes(INPUT_BUFFER, &[&[b':', SYS], rest, &[0]].concat());
                self.move_in_program(INPUT_BUFFER, None);
            }
            _ => return Next::Stop(Stop::MoreBasic { line: None }),
        }
        (0..=line.len()).for_each(|_| self.take_key());
        self.cpu.sp = STATEMENT_STACK;
        jump(NEXT_STATEMENT)
    }

    pub(crate) fn move_in_program(&mut self, at: u16, line: Option<u16>) {
        self.set_word(var::TEXT_POINTER, at);
        self.set_word(var::LINE, line.unwrap_or(self.word(var::LINE)));
    }

    /// Runs a statement of the BASIC program.
    pub(super) fn next_statement(&mut self) -> Next {
        let (statement, at, line) = read(self.board, |reader| reader.statement());
        match statement {
            Statement::End => return self.leave_by(WARM_START),
            Statement::Other => {
                let line = line.or((at >> 8 != INPUT_BUFFER >> 8).then(|| self.word(var::LINE)));
                return Next::Stop(Stop::MoreBasic { line });
            }
            Statement::Jump => {}
            Statement::Poke(address, value) => self.set(address, value),
            Statement::Print(text) => text.into_iter().for_each(|code| self.write_character(code)),
            Statement::Sys(entry) => {
                self.move_in_program(at, line);
                self.call_from_basic(entry);
                return jump(entry);
            }
        }
        self.move_in_program(at, line);
        jump(NEXT_STATEMENT)
    }

    /// Runs a BASIC program from its start. Returns whether it has come to a `SYS`.
    pub(crate) fn run_to_sys(&mut self) -> bool {
        self.rewind();
        self.cpu.sp = STATEMENT_STACK;
        let goes_on = |next: &Next| {
            matches!(
                next,
                Next::Jump {
                    to: NEXT_STATEMENT,
                    ..
                }
            )
        };
        let mut results = (0..LONGEST_STUB).map(|_| self.next_statement());
        matches!(results.find(|next| !goes_on(next)), Some(Next::Jump { .. }))
    }

    /// `SYS`, as the first statement that runs.
    pub(crate) fn enter_from_basic(&mut self, entry: u16) {
        self.cpu.sp = STATEMENT_STACK;
        self.call_from_basic(entry);
    }

    /// Under the return from `SYS` is the return from the statement.
    fn call_from_basic(&mut self, pc: u16) {
        self.set_word(var::SYS_ADDRESS, pc);
        let mut sp = self.cpu.sp;
        for address in [AFTER_STATEMENT, AFTER_SYS] {
            for byte in (address - 1).to_be_bytes() {
                self.set(0x0100 | u16::from(sp), byte);
                sp = sp.wrapping_sub(1);
            }
            self.board.memory.marks.set_pushed(sp, false);
        }
        let [a, x, y, p] = [0, 1, 2, 3].map(|offset| self.get(var::SYS_REGISTERS + offset));
        self.cpu.set_registers(Registers { a, x, y, sp, p, pc });
    }

    /// The end of `GOTO`, which finds the line whose number `SYS` would leave as its address.
    pub(super) fn go_to_line(&mut self) -> Next {
        let number = self.word(var::SYS_ADDRESS);
        let (Some(()), at, _) = read(self.board, |reader| reader.go_to(number)) else {
            return Next::Stop(Stop::MoreBasic { line: Some(number) });
        };
        self.set_word(var::FOUND_LINE, at.wrapping_add(1));
        self.set_word(var::TEXT_POINTER, at);
        (self.cpu.x, self.cpu.y) = (self.get(var::FOUND_LINE + 1), 2);
        self.set_a((at >> 8) as u8);
        (self.cpu.carry, self.cpu.overflow) = (true, false);
        Next::Return
    }

    /// Sets Z if the RAM has a cartridge's signature. It compares from the last byte down.
    pub(super) fn check_cartridge(&mut self) {
        let found = |x: u8| self.get(CARTRIDGE_START + 3 + u16::from(x));
        let wanted = |x: u8| CARTRIDGE_SIGNATURE[usize::from(x) - 1];
        let x = (1..=5).rfind(|&x| found(x) != wanted(x)).unwrap_or(0);
        let (a, found) = (wanted(x.max(1)), found(x.max(1)));
        (self.cpu.a, self.cpu.x, self.cpu.carry) = (a, x, a >= found);
        self.cpu.set_nz(a.wrapping_sub(found));
    }

    /// An NMI from RESTORE goes to a cartridge, or with RUN/STOP is a warm start.
    pub(super) fn restore_key(&mut self) -> Next {
        if has_cartridge(self.board) {
            return jump(self.word(CARTRIDGE_START + 2));
        }
        self.read_stop_row();
        self.check_stop();
        let is_stop = self.cpu.registers().p & Registers::ZERO != 0;
        jump(if is_stop { BRK_HANDLER + 3 } else { NMI_EXIT })
    }

    /// The KERNAL's handler of `brk`. A program that jumps here wants a warm start.
    pub(super) fn handle_brk(&mut self) -> Next {
        // Under the return address are three registers and the flags.
        let (flags, address) = (self.stacked_word(4), self.stacked_word(5).wrapping_sub(2));
        match (flags & 0x30, self.get(address)) {
            (0x30, 0) => Next::Stop(Stop::Brk { address }),
            _ => self.leave_by(WARM_START),
        }
    }
}
