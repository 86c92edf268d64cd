//! What the CPU did in each cycle of a frame, and which frame was the worst.
//!
//! A frame begins at raster line 0. The worst is the whole one with the least waiting, and of
//! several the one with the most cycles in interrupts.

use green64_c64::{Area, Machine, Model};
use green64_isa::{Mnemonic, Mode, OPCODES};

use super::calls::Running;
use crate::Executed;

/// The most bytes from the top of a waiting loop to the jump that closes it.
const LONGEST_WAIT: u16 = 16;
/// The most instructions in a loop with no way out that still only waits, such as `inc $d020`.
const LONGEST_IDLING: usize = 3;

/// One cycle of a frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cycle {
    pub running: Running,
    pub is_waiting: bool,
    /// The VIC-II had the bus.
    pub is_stalled: bool,
    pub begins: Option<Begun>,
    /// The register of the VIC-II that was written, and the value.
    pub write: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Begun {
    Instruction(Mnemonic),
    Interrupt,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    /// Counted from the start of the program.
    pub number: u64,
    /// The cycles before the profile began.
    pub skipped: usize,
    pub cycles: Vec<Cycle>,
    /// The cycles, stalls included, that were not spent waiting.
    pub busy: u64,
    in_interrupts: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Frames {
    pub model: Model,
    current: Frame,
    worst: Option<Frame>,
    /// How many have been whole, and their busy cycles.
    pub whole: u64,
    pub busy: u64,
    /// Whether the instruction at each address is in a loop that only waits.
    waits: Vec<bool>,
}

impl Default for Frames {
    fn default() -> Self {
        Self {
            model: Model::default(),
            current: Frame::default(),
            worst: None,
            whole: 0,
            busy: 0,
            waits: vec![false; 1 << 16],
        }
    }
}

impl Frames {
    /// Looks at an instruction that has not run at its address before, or not last.
    pub(super) fn meet(&mut self, executed: &Executed, machine: &Machine) {
        let pc = executed.step.pc;
        self.waits[usize::from(pc)] = false;
        if let Some(top) = waiting_loop(pc, executed.step.bytes, machine) {
            self.waits[top.into()..=pc.into()].fill(true);
        }
    }

    /// Adds a step's cycles, given the machine after it.
    pub(super) fn record(&mut self, executed: &Executed, machine: &Machine, running: Running) {
        let step = executed.step;
        let length = machine.model().cycles_per_frame() as usize;
        if self.worst.is_none() && self.current.cycles.is_empty() && self.current.skipped == 0 {
            self.begin(executed, machine.model());
        }
        // A handler that waits keeps the CPU from the rest of the program.
        let is_waiting = !running.is_in_interrupt && self.waits[usize::from(step.pc)];
        let is_vic =
            |address| (0xd000..0xd400).contains(&address) && machine.area(address) == Area::Io;
        let write = machine
            .writes()
            .last()
            .filter(|write| is_vic(write.address));
        let mut begins = Some(
            executed
                .mnemonic()
                .map_or(Begun::Interrupt, Begun::Instruction),
        );
        for delay in 0..step.cpu_cycles + step.stalled_cycles {
            let is_stalled = machine.stalls().iter().any(|stall| stall.contains(&delay));
            let frame = &mut self.current;
            frame.cycles.push(Cycle {
                running,
                is_waiting,
                is_stalled,
                begins: begins.take_if(|_| !is_stalled),
                write: write
                    .filter(|write| write.delay == delay)
                    .map(|write| (write.address as u8 & 0x3f, write.new)),
            });
            frame.busy += u64::from(!is_waiting);
            frame.in_interrupts += u64::from(running.is_in_interrupt);
            if frame.skipped + frame.cycles.len() == length {
                self.end_frame();
            }
        }
    }

    fn begin(&mut self, first: &Executed, model: Model) {
        let beam =
            u32::from(first.raster.line) * model.cycles_per_line() + u32::from(first.raster.cycle);
        self.model = model;
        self.current.skipped = beam as usize;
        self.current.number =
            (first.cycle.saturating_sub(beam.into())).div_ceil(model.cycles_per_frame().into());
    }

    fn end_frame(&mut self) {
        let next = Frame {
            number: self.current.number + 1,
            cycles: Vec::with_capacity(self.model.cycles_per_frame() as usize),
            ..Frame::default()
        };
        let ended = std::mem::replace(&mut self.current, next);
        if ended.skipped == 0 {
            self.whole += 1;
            self.busy += ended.busy;
        }
        let rank = |frame: &Frame| (frame.skipped == 0, frame.busy, frame.in_interrupts);
        if self
            .worst
            .as_ref()
            .is_none_or(|worst| rank(&ended) > rank(worst))
        {
            self.worst = Some(ended);
        }
    }

    /// The number of the frame that is under way.
    pub(super) fn number(&self) -> u64 {
        self.current.number
    }

    /// The cycles from the top of frame 0 to the next that will be recorded.
    pub(super) fn clock(&self) -> u64 {
        let within = self.current.skipped + self.current.cycles.len();
        self.current.number * u64::from(self.model.cycles_per_frame()) + within as u64
    }

    /// The worst whole frame, or failing that the busier part of one.
    pub(super) fn worst(&self) -> &Frame {
        let worst = self.worst.as_ref();
        let worst = worst.filter(|worst| self.whole > 0 || worst.busy >= self.current.busy);
        worst.unwrap_or(&self.current)
    }
}

/// The top of the loop that this instruction closes, if that loop only waits: it only looks at
/// memory, or it is very short and has no way out.
fn waiting_loop(pc: u16, [opcode, low, high]: [u8; 3], machine: &Machine) -> Option<u16> {
    use Mnemonic::*;
    let last = OPCODES[usize::from(opcode)];
    let top = match (last.mode, last.mnemonic) {
        (Mode::Relative, _) => pc.wrapping_add(2).wrapping_add_signed((low as i8).into()),
        (Mode::Absolute, Jmp) => u16::from_le_bytes([low, high]),
        _ => return None,
    };
    pc.checked_sub(top).filter(|&bytes| bytes <= LONGEST_WAIT)?;
    let (mut body, mut address) = (Vec::new(), top);
    while address < pc {
        let opcode = OPCODES[usize::from(machine.peek(address))];
        address = address.checked_add(opcode.size().into())?;
        body.push(opcode);
    }
    let only_looks = body.iter().all(|opcode| {
        opcode.mode == Mode::Relative
            || matches!(
                opcode.mnemonic,
                Lda | Ldx | Ldy | Cmp | Cpx | Cpy | Bit | And | Ora | Nop
            )
    });
    let has_way_out = body.iter().any(|opcode| {
        opcode.mode == Mode::Relative || matches!(opcode.mnemonic, Jmp | Jsr | Rts | Rti)
    });
    let idles = last.mnemonic == Jmp && !has_way_out && body.len() <= LONGEST_IDLING;
    (address == pc && (only_looks || idles)).then_some(top)
}
