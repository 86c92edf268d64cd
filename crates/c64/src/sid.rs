//! What a program can read back from the SID. It makes no sound.

const VOICE_3_FREQUENCY: usize = 0x0e;
const VOICE_3_CONTROL: usize = 0x12;
const PADDLE_X: u8 = 0x19;
const PADDLE_Y: u8 = 0x1a;
const OSCILLATOR_3: u8 = 0x1b;
const NOISE: u8 = 0x80;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sid {
    registers: [u8; 32],
}

impl Sid {
    pub fn write(&mut self, register: u8, value: u8) {
        self.registers[usize::from(register)] = value;
    }

    pub fn peek(&self, register: u8, cycle: u64) -> u8 {
        match register {
            PADDLE_X | PADDLE_Y => 0xff,
            OSCILLATOR_3 if self.registers[VOICE_3_CONTROL] & NOISE != 0 => self.noise(cycle),
            _ => 0,
        }
    }

    /// Programs take random numbers from voice 3. These change as often as the chip's do, and are
    /// the same in every run, but they are not the chip's sequence.
    fn noise(&self, cycle: u64) -> u8 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let frequency = [0, 1].map(|byte| self.registers[VOICE_3_FREQUENCY + byte]);
        let shifts = cycle.wrapping_mul(u16::from_le_bytes(frequency).into()) >> 20;
        let mixed = (0..2).fold(shifts, |bits, _| {
            (bits ^ (bits >> 31)).wrapping_mul(GOLDEN_RATIO)
        });
        (mixed >> 56) as u8
    }
}
