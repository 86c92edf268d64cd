//! Switching on, loading a program, and starting it as `RUN` or `SYS` would.

use super::{Machine, UserRoms, autostart};
use crate::kernal::entries::{AFTER_SYS, BASIC_ENTRIES, READY};
use crate::kernal::{self, Call, variables as var};
use crate::roms::{RomError, Roms};
use crate::stop::Stop;
use crate::{Model, Prg, Registers, SysLine, petscii};

/// Commodore's ROMs take about two million cycles to boot.
const BOOT_CYCLES: u64 = 10_000_000;
/// How long BASIC may take to get from a typed command to the program.
const COMMAND_CYCLES: u64 = 2_000_000;
/// The ROMs' variables, stack and vectors lie below this address.
const WORKSPACE_END: u16 = 0x0334;
/// What BASIC leaves alone when it has no program.
const FREE_RAM: std::ops::RangeInclusive<u16> = 0x0803..=0xffff;
/// The stack pointer that `SYS` leaves.
const SYS_STACK: u8 = 0xf6;

/// Why a program cannot be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error(
        "the program loads at $0801 but does not lead to a line such as `10 SYS2061`; \
         give its start address, or ROM images if it is written in BASIC"
    )]
    NoSysLine,
    #[error(
        "the program is truncated: it starts with SYS{entry} (${entry:04X}) but ends at ${last:04X}"
    )]
    Truncated { entry: u16, last: u16 },
    #[error("BASIC did not reach the program at ${0:04X}")]
    NotReached(u16),
    #[error(
        "the cartridge does not start itself, as it has no CBM80 at $8004; give its start address"
    )]
    NoSignature,
}

impl Machine {
    /// A machine with the stand-in ROMs, in the state that `SYS` leaves, with a clear screen and
    /// the beam at the start of line 0. It has no program yet, so running it returns to BASIC.
    pub fn new(model: Model) -> Machine {
        let mut machine = Machine::powered_on(model, kernal::images());
        machine
            .kernal
            .boot(&mut machine.cpu, &mut machine.board, model);
        machine.set_registers(Registers::default());
        // Start at the top of a frame, but not at cycle 0, which has no cycle before it.
        machine.board.clock = model.cycles_per_frame().into();
        kernal::start_jiffy_timer(&mut machine.board, model);
        (machine.cpu.pc, machine.cpu.sp) = (AFTER_SYS, SYS_STACK);
        machine.zero_counters();
        machine
    }

    /// A machine that has booted the user's ROM images to BASIC's prompt.
    pub fn with_roms(model: Model, roms: &Roms) -> Result<Machine, RomError> {
        let mut machine = Machine::powered_on(model, roms.0.clone());
        machine.user_roms = Some(UserRoms {
            basic_entries: Vec::new(),
            serial_routines: kernal::serial_routines(&roms.0),
        });
        machine.cpu.reset(&mut *machine.board);
        let prompt = b"READY.".map(|code| petscii::screen_code(code).unwrap_or(code));
        let interval = u64::from(model.cycles_per_frame()) * 5;
        while machine.run(interval, &[]) == Stop::Limit && machine.elapsed_cycles() < BOOT_CYCLES {
            if machine.ram()[0x0400..0x0800]
                .windows(prompt.len())
                .any(|text| text == prompt)
            {
                machine.run(interval, &[]);
                // The KERNAL's RAM test restores each byte, so its writes do not count.
                let marks = &mut machine.board.memory.marks;
                FREE_RAM.for_each(|address| marks.set_unwritten(address));
                machine.zero_counters();
                return Ok(machine);
            }
        }
        Err(RomError::NoPrompt)
    }

    /// Puts a program in RAM at its load address, as `LOAD"...",8,1` would, and does not start
    /// it. Bytes for $D000 to $DFFF go to the RAM there, not to I/O.
    pub fn load(&mut self, prg: &Prg) {
        let end = prg.last_address().wrapping_add(1).to_le_bytes();
        self.write_ram(var::LOAD_END, &end);
        self.write_ram(var::DEVICE, &[kernal::DRIVE]);
        if prg.load_address() == Prg::BASIC_START {
            self.write_ram(var::BASIC_ENDS, &end.repeat(3));
        }
        self.write_ram(prg.load_address(), prg.content());
    }

    /// Loads a program into a new machine and stops before its first instruction, with the
    /// counters at zero. That is at `address` if one is given; else where a vector or the stack
    /// leads, if it loads over them to start itself; else where its `SYS` line says; else, unless
    /// it is a BASIC program, at its load address. The user's ROMs can also run a BASIC program,
    /// which is left about to `RUN`. A plain cartridge's ROM is started as that cartridge.
    pub fn start(&mut self, prg: &Prg, address: Option<u16>) -> Result<(), StartError> {
        let direct = address.or_else(|| autostart::entry(prg));
        let sys = prg.sys_address().filter(|_| direct.is_none());
        let last = prg.last_address();
        if let Some(entry) = sys.filter(|entry| (last.saturating_add(1)..0xa000).contains(entry)) {
            return Err(StartError::Truncated { entry, last });
        } else if let Some(cartridge) = prg.as_cartridge().filter(|_| direct.is_none()) {
            return self.start_cartridge(&cartridge, None);
        }
        let is_basic = prg.load_address() == Prg::BASIC_START;
        let handler = autostart::irq_entry(prg).filter(|_| direct.or(sys).is_none());
        let entry = (direct.or(sys).or(handler)).or((!is_basic).then_some(prg.load_address()));
        let line = prg.sys_line().filter(|_| direct.is_none());
        let after = if self.user_roms.is_some() {
            self.start_from_prompt(prg, entry, is_basic && direct.is_none())?
        } else {
            self.start_with_stand_ins(prg, entry, line)?;
            AFTER_SYS
        };
        if handler.is_some() {
            self.push_interrupt(after);
        }
        Ok(())
    }

    /// Does what `SYS` would. Without an `entry`, it runs the BASIC program as far as its first `SYS`.
    fn start_with_stand_ins(
        &mut self,
        prg: &Prg,
        entry: Option<u16>,
        line: Option<SysLine>,
    ) -> Result<(), StartError> {
        let mut call = Call::new(&mut self.kernal, &mut self.cpu, &mut self.board, self.model);
        if let Some(line) = line {
            call.move_in_program(line.end, Some(line.number));
        }
        if let Some(entry) = entry {
            call.enter_from_basic(entry);
        }
        self.load(prg);
        let mut call = Call::new(&mut self.kernal, &mut self.cpu, &mut self.board, self.model);
        if entry.is_none() && !call.run_to_sys() {
            return Err(StartError::NoSysLine);
        }
        self.zero_counters();
        Ok(())
    }

    /// Types `RUN` or `SYS`, and returns the address that the program returns to.
    fn start_from_prompt(
        &mut self,
        prg: &Prg,
        entry: Option<u16>,
        by_run: bool,
    ) -> Result<u16, StartError> {
        // BASIC cannot take a command once a program has replaced its vectors or its stack.
        let loads_late = !by_run && prg.load_address() < WORKSPACE_END;
        if !loads_late {
            self.load(prg);
        }
        let command = match entry {
            Some(entry) if !by_run => format!("SYS{entry}\r"),
            _ => "RUN\r".to_owned(),
        };
        self.write_ram(var::KEY_BUFFER, command.as_bytes());
        self.write_ram(var::KEY_COUNT, &[command.len() as u8]);
        let mut after = READY;
        if let Some(entry) = entry {
            if self.run(COMMAND_CYCLES, &[entry]) != Stop::Breakpoint(entry) {
                return Err(StartError::NotReached(entry));
            }
            let pushed =
                [1, 2].map(|depth| self.peek(0x0100 | u16::from(self.cpu.sp.wrapping_add(depth))));
            after = u16::from_le_bytes(pushed).wrapping_add(1);
        }
        if loads_late {
            self.load(prg);
        }
        if let Some(roms) = &mut self.user_roms {
            roms.basic_entries = [&BASIC_ENTRIES[..], &[after]].concat();
        }
        self.zero_counters();
        Ok(after)
    }

    pub(super) fn zero_counters(&mut self) {
        self.origin = (self.board.clock, self.board.stalled);
        self.stopped_at = None;
        self.board.doubts = Default::default();
    }
}
