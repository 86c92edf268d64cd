//! The whole computer, and everything that can be seen or set from outside it.

mod autostart;
mod cartridge;
mod debug;
mod picture;
mod run;
mod start;

use std::sync::Arc;

use crate::kernal::{Kernal, Output};
use crate::{Area, Disk, DiskFault, Frame, Joystick, JoystickPort, Key, Model, Registers};
use crate::{CiaModel, Doubt, board::Board, cpu::Cpu, roms::Images};
pub use start::StartError;

/// Where the beam is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raster {
    pub line: u16,
    /// The cycle within it, from 0.
    pub cycle: u8,
}

/// The addresses in the user's ROMs that are trapped. The images are never patched.
#[derive(Clone)]
struct UserRoms {
    /// Those that lead back to BASIC's prompt. The last is where the program returns to.
    basic_entries: Vec<u16>,
    /// Those of the serial bus's routines, which are replaced so that the drive can be reached.
    serial_routines: &'static [u16],
}

/// A Commodore 64, stopped between two instructions. A clone is independent, and costs little
/// more than copying the RAM.
#[derive(Clone)]
pub struct Machine {
    model: Model,
    cpu: Cpu,
    board: Box<Board>,
    kernal: Kernal,
    user_roms: Option<UserRoms>,
    /// Whether the next thing that the CPU does is to enter an interrupt handler.
    interrupt_due: bool,
    /// The program counter and stack pointer that end the subroutine being called.
    call_end: Option<(u16, u8)>,
    stops_at_unwritten: bool,
    /// The cycle of the last stop at a breakpoint, so that the next run does not stop there again.
    stopped_at: Option<u64>,
    /// The board's clock and stalls when the counters were last zero.
    origin: (u64, u64),
}

impl Machine {
    fn powered_on(model: Model, roms: Arc<Images>) -> Machine {
        Machine {
            model,
            cpu: Cpu::default(),
            board: Box::new(Board::new(model, roms)),
            kernal: Kernal::default(),
            user_roms: None,
            interrupt_due: false,
            call_end: None,
            stops_at_unwritten: false,
            stopped_at: None,
            origin: (0, 0),
        }
    }

    pub fn model(&self) -> Model {
        self.model
    }

    /// Makes both CIAs this chip. A new machine has the 6526.
    pub fn set_cia(&mut self, model: CiaModel) {
        for cia in &mut self.board.cias {
            cia.model = model;
        }
    }

    pub fn registers(&self) -> Registers {
        self.cpu.registers()
    }

    pub fn set_registers(&mut self, registers: Registers) {
        if registers.pc != self.cpu.pc {
            self.stopped_at = None;
        }
        // An IRQ that is still wanted is noticed again after the next instruction.
        if registers.p & Registers::INTERRUPT_DISABLE != 0 && !self.cpu.masked {
            self.interrupt_due = false;
        }
        self.cpu.set_registers(registers);
    }

    /// Cycles since the program started, as a CIA timer would count them.
    pub fn elapsed_cycles(&self) -> u64 {
        self.board.clock - self.origin.0
    }

    /// [`Machine::elapsed_cycles`] less those that the CPU lost to the VIC-II.
    pub fn cpu_cycles(&self) -> u64 {
        self.elapsed_cycles() - (self.board.stalled - self.origin.1)
    }

    /// How many times the raster has returned to line 0 since the program started.
    pub fn frames(&self) -> u64 {
        let frame = u64::from(self.model.cycles_per_frame());
        self.board.clock / frame - self.origin.0 / frame
    }

    /// Where the beam is in the next cycle.
    pub fn raster(&self) -> Raster {
        let cycle = (self.board.clock % u64::from(self.model.cycles_per_frame())) as u32;
        let line = self.model.cycles_per_line();
        Raster {
            line: (cycle / line) as u16,
            cycle: (cycle % line) as u8,
        }
    }

    /// All the RAM, whatever is banked in. Bytes 0 and 1 are the 6510's port.
    pub fn ram(&self) -> &[u8; 0x10000] {
        &self.board.memory.ram
    }

    /// Writes to RAM whatever is banked in, wrapping at $FFFF. Bytes 0 and 1 are the port.
    pub fn write_ram(&mut self, address: u16, bytes: &[u8]) {
        for (offset, &byte) in bytes.iter().enumerate() {
            self.board
                .memory
                .write(address.wrapping_add(offset as u16), byte);
        }
    }

    /// What is banked in at an address.
    pub fn area(&self, address: u16) -> Area {
        self.board.memory.area(address)
    }

    /// What the CPU would read at an address, ROM and I/O included, without any side effect.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    /// Writes as the CPU would, to I/O if it is banked in, but in no time.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    /// What was put at an address: the RAM beneath a ROM, the last write to one of the SID's
    /// write-only registers, the four bits of colour RAM, and otherwise [`Machine::peek`].
    pub fn stored(&self, address: u16) -> u8 {
        self.board.stored(address)
    }

    /// The first reason why the run so far may not be a real C64's, and the elapsed cycle of its cause.
    pub fn doubt(&self) -> Option<(u64, &Doubt)> {
        let (cycle, doubt) = self.board.doubts.get()?;
        Some((cycle.saturating_sub(self.origin.0), doubt))
    }

    /// The elapsed cycle of the latest call to a stand-in that does not take the real routine's time.
    pub fn last_untimed_call(&self) -> Option<u64> {
        self.kernal.last_untimed_call?.checked_sub(self.origin.0)
    }

    /// The first file that the program asked for and did not get, because of its name or for want
    /// of a drive.
    pub fn missing_file(&self) -> Option<&str> {
        self.kernal.drive.missing.as_deref()
    }

    /// Holds a key down.
    pub fn press(&mut self, key: Key) {
        self.board.input.set_key(key, true);
    }

    pub fn release(&mut self, key: Key) {
        self.board.input.set_key(key, false);
    }

    /// Taps RESTORE, which causes an NMI unless CIA 2 is holding that line.
    pub fn restore(&mut self) {
        self.board.pulse_nmi();
    }

    /// Moves a joystick, which then stays there.
    pub fn set_joystick(&mut self, port: JoystickPort, joystick: Joystick) {
        self.board.input.set_joystick(port, joystick);
    }

    /// What CHROUT has sent to the screen since the last call, up to
    /// [`Output::MAX_BYTES`].
    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.kernal.output)
    }

    /// Connects a drive as device 8, with this disk in it. A new machine has no drive.
    pub fn insert_disk(&mut self, disk: Disk) {
        self.kernal.drive.insert(disk);
    }

    /// The disk, with what the program has done to it.
    pub fn disk(&self) -> Option<&Disk> {
        self.kernal.drive.disk()
    }

    /// Makes the drive fail from now on, or with `None` work again.
    pub fn set_disk_fault(&mut self, fault: Option<DiskFault>) {
        self.kernal.drive.set_fault(fault);
    }

    /// Starts or stops drawing pictures as the machine runs. The first begins when the beam next
    /// reaches the top. Drawing takes host time, and changes nothing that a program can see.
    pub fn set_drawing(&mut self, on: bool) {
        self.board.set_drawing(on);
    }

    /// The newest picture completed since the last call. To get every one, call this at least
    /// once every [`Model::cycles_per_frame`].
    pub fn take_frame(&mut self) -> Option<Frame> {
        self.board.vic.take_frame()
    }
}

impl std::fmt::Debug for Machine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Machine")
            .field("model", &self.model)
            .field("registers", &self.registers())
            .field("elapsed_cycles", &self.elapsed_cycles())
            .finish_non_exhaustive()
    }
}
