//! What a program can read back from a 6581 SID: voice 3's waveform and envelope. It makes no sound.
//!
//! Each voice has a 24-bit phase, to which its frequency is added every cycle. Voice 3's waveform
//! is made from that phase, and from voice 2's where it is synchronised or ring-modulated. The chip
//! is only run when the CPU accesses a register that affects voice 3.

mod envelope;
mod noise;
mod oscillators;

use envelope::Envelope;
use oscillators::Oscillators;

const REGISTERS_PER_VOICE: u8 = 7;
const CONTROL_3: u8 = 0x12;
const ATTACK_DECAY_3: u8 = 0x13;
const SUSTAIN_RELEASE_3: u8 = 0x14;
const PADDLE_X: u8 = 0x19;
const PADDLE_Y: u8 = 0x1a;
const OSCILLATOR_3: u8 = 0x1b;
const ENVELOPE_3: u8 = 0x1c;
const GATE: u8 = 0x01;
/// How long the chip's own data bus keeps the last byte that crossed it.
const BUS_CYCLES: u64 = 0x1d00;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sid {
    oscillators: Oscillators,
    envelope: Envelope,
    /// The last byte written or read, which is what the write-only registers read as, and when.
    bus: (u8, u64),
    /// The last write to each write-only register.
    pub written: [u8; PADDLE_X as usize],
}

impl Sid {
    pub(crate) fn write(&mut self, register: u8, value: u8, cycle: u64) {
        self.bus = (value, cycle);
        if let Some(written) = self.written.get_mut(usize::from(register)) {
            *written = value;
        }
        if register <= CONTROL_3 {
            let voice = usize::from(register / REGISTERS_PER_VOICE);
            let offset = register % REGISTERS_PER_VOICE;
            self.oscillators.write(voice, offset, value, cycle);
        }
        match register {
            CONTROL_3 => self.envelope.run_to(cycle).set_gate(value & GATE != 0),
            ATTACK_DECAY_3 => self.envelope.run_to(cycle).attack_decay = value,
            SUSTAIN_RELEASE_3 => self.envelope.run_to(cycle).sustain_release = value,
            _ => {}
        }
    }

    pub(crate) fn read(&mut self, register: u8, cycle: u64) -> u8 {
        let value = match register {
            PADDLE_X | PADDLE_Y => 0xff,
            OSCILLATOR_3 => self.oscillators.read(cycle),
            ENVELOPE_3 => self.envelope.run_to(cycle).output(),
            _ if cycle < self.bus.1 + BUS_CYCLES => return self.bus.0,
            _ => return 0,
        };
        self.bus = (value, cycle);
        value
    }

    /// [`Sid::read`], without its effect.
    pub(crate) fn peek(&self, register: u8, cycle: u64) -> u8 {
        self.clone().read(register, cycle)
    }
}
