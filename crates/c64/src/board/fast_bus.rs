//! The fast path: a bus for the time between two events, on which a cycle is an array access.

use super::Board;
use crate::cpu::{Bus, Cpu, Ending};
use crate::memory::Area;

/// No instruction takes more cycles than this.
const LONGEST_INSTRUCTION: u64 = 8;
/// The bit of the 4 KiB block at $D000.
const IO_BLOCK: u16 = 1 << 0xd;

/// It has its own copy of the clock so that the compiler can keep that in a register.
pub(crate) struct FastBus<'a> {
    board: &'a mut Board,
    clock: u64,
    /// No instruction may start in this cycle or later.
    deadline: u64,
    /// The 4 KiB blocks, a bit each, in which a write may be more than a write to RAM.
    watched_blocks: u16,
}

impl FastBus<'_> {
    /// Runs instructions up to the next event, interrupt or marked address, or to `limit`.
    /// Returns how the last one ended, if any ran.
    #[inline(never)]
    pub(crate) fn run(state: &mut Cpu, board: &mut Board, limit: u64) -> Option<Ending> {
        let last_start = board
            .next_check(state.masked)
            .saturating_sub(LONGEST_INSTRUCTION);
        let mut bus = FastBus {
            clock: board.clock,
            deadline: last_start.min(limit),
            watched_blocks: IO_BLOCK | board.vic.watched_blocks(),
            board,
        };
        if bus.clock >= bus.deadline {
            return None;
        }
        let mut cpu = *state;
        let ending = loop {
            let ending = cpu.step_inline(&mut bus);
            let is_marked = bus.board.memory.is_marked(cpu.pc);
            if !matches!(ending, Ending::Plain | Ending::ShortBranch)
                || bus.clock >= bus.deadline
                || is_marked
            {
                break ending;
            }
        };
        bus.board.clock = bus.clock;
        *state = cpu;
        Some(ending)
    }
}

/// Accesses to anything but plain RAM. They return whether the fast path may continue, since a
/// chip may now have an earlier event. It cannot stall this instruction, which has only writes left.
impl Board {
    #[cold]
    #[inline(never)]
    fn read_other(&mut self, address: u16, clock: u64) -> (u8, bool) {
        self.clock = clock;
        let before = self.next_event;
        let value = self.read_now(address);
        (value, self.next_event >= before && clock < before)
    }

    #[cold]
    #[inline(never)]
    fn write_other(&mut self, address: u16, value: u8, clock: u64) -> bool {
        self.clock = clock;
        self.write(address, value);
        // Memory, the port and colour RAM affect no timing.
        self.memory.area(address) != Area::Io || matches!(address, 0xd800..=0xdbff)
    }
}

impl Bus for FastBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        let clock = self.clock;
        self.clock = clock.wrapping_add(1);
        if self.board.memory.area(address) == Area::Ram {
            return self.board.memory.ram[usize::from(address)];
        }
        let (value, go_on) = self.board.read_other(address, clock);
        if !go_on {
            self.deadline = 0;
        }
        value
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        let clock = self.clock;
        self.clock = clock.wrapping_add(1);
        if address >= 2 && self.watched_blocks & (1 << (address >> 12)) == 0 {
            self.board.memory.write_plain(address, value);
        } else if !self.board.write_other(address, value, clock) {
            self.deadline = 0;
        }
    }

    #[inline(always)]
    fn before_data_read(&mut self, address: u16, instruction: u16) {
        if !matches!(self.board.memory.area(address), Area::Ram | Area::Io) {
            let Board { doubts, memory, .. } = &mut *self.board;
            doubts.check_read(memory, address, instruction, self.clock);
        }
    }

    #[inline(always)]
    fn after_call(&mut self, sp: u8, with_flags: bool) {
        self.board.memory.marks.set_pushed(sp, with_flags);
    }

    #[inline(always)]
    fn after_return(&mut self, sp: u8) {
        self.board.check_return(sp, self.clock);
    }

    #[inline(always)]
    fn before_unstable(&mut self, address: u16, opcode: u8) {
        if self.board.stops_at_unstable {
            self.board.before_unstable(address, opcode);
            self.deadline = 0;
        }
    }

    #[inline(always)]
    fn take_nmi(&mut self) -> bool {
        false
    }

    #[inline(always)]
    fn was_stalled(&self) -> bool {
        false
    }
}
