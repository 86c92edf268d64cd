//! Initialisation (IOINIT, RAMTAS, RESTOR, CINT), the vectors and the memory limits.

use super::call::{Call, Kernal};
use super::entries::{DEFAULT_VECTORS, VECTOR_TABLE};
use super::{serial::SERIAL_CLOCK, variables as var};
use crate::prg::CARTRIDGE_START;
use crate::{Area, Model, Prg, basic::INPUT_BUFFER, board::Board, cpu::Cpu};

const BASIC_TOP: u16 = 0xa000;
const TAPE_BUFFER: u16 = 0x033c;
/// In the original, the routine that picks a table of keys.
const KEY_DECODER: u16 = 0xeb48;

/// Both CIAs stopped, the SID silent, the keyboard ready to scan, and VIC bank 0.
const CHIPS: [(u16, u8); 15] = [
    (0xdc0d, 0x7f),
    (0xdc0e, 0x08),
    (0xdc0f, 0x08),
    (0xdc00, 0x7f),
    (0xdc02, 0xff),
    (0xdc03, 0x00),
    (0xdd0d, 0x7f),
    (0xdd0e, 0x08),
    (0xdd0f, 0x08),
    (0xdd00, 0x07),
    (0xdd02, 0x3f),
    (0xdd03, 0x00),
    (0xd418, 0x00),
    (0x0001, 0xe7),
    (0x0000, 0x2f),
];

/// The text screen at $0400 in light blue on blue. The other registers up to $D021 are cleared.
const VIDEO: [(u16, u8); 7] = [
    (0xd011, 0x9b),
    (0xd012, 0x37),
    (0xd016, 0x08),
    (0xd018, 0x14),
    (0xd019, 0x0f),
    (0xd020, 14),
    (0xd021, 6),
];

/// From $D022: the other backgrounds, the sprites' shared colours, and each sprite's own.
const COLORS: [u8; 13] = [1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12];

/// The first values of the VIC-II's registers, but for the last sprite's colour.
pub(super) fn video_table() -> Vec<u8> {
    let mut table = [&[0; 0x22][..], &COLORS[..COLORS.len() - 1]].concat();
    for (register, value) in VIDEO {
        table[usize::from(register & 0xff)] = value;
    }
    table
}

/// Starts timer A of CIA 1 interrupting sixty times a second.
pub(crate) fn start_jiffy_timer(board: &mut Board, model: Model) {
    let period: u16 = if model == Model::Pal { 0x4025 } else { 0x4295 };
    let [low, high] = period.to_le_bytes();
    for (address, value) in [
        (0xdc04, low),
        (0xdc05, high),
        (0xdc0d, 0x81),
        (0xdc0e, 0x11),
    ] {
        board.poke_io(address, value);
    }
}

impl Kernal {
    /// Does what a reset does, except to start the jiffy timer, which starts with the program.
    pub(crate) fn boot(&mut self, cpu: &mut Cpu, board: &mut Board, model: Model) {
        Call::new(self, cpu, board, model).boot();
    }
}

impl Call<'_> {
    fn boot(&mut self) {
        self.init_memory();
        self.reset_chips();
        self.set_bits(var::BUS_PORT, SERIAL_CLOCK, true);
        self.init_vectors();
        self.init_editor();
        self.note_model();
        self.init_basic_vectors();
        self.init_basic();
        self.set_word(var::TEXT_POINTER, INPUT_BUFFER);
        self.set(var::STOP_ROW, 0xff);
        self.scan_keyboard();
    }

    fn reset_chips(&mut self) {
        for (address, value) in CHIPS {
            self.set(address, value);
        }
    }

    /// IOINIT
    pub(super) fn init_chips(&mut self) {
        self.reset_chips();
        self.start_timer_and_bus();
        self.cpu.x = 0xff;
    }

    pub(super) fn start_timer_and_bus(&mut self) {
        start_jiffy_timer(self.board, self.model);
        self.set_a(self.get(var::BUS_PORT) | SERIAL_CLOCK);
        self.set(var::BUS_PORT, self.cpu.a);
    }

    /// RAMTAS
    pub(super) fn init_memory(&mut self) {
        (0x0002..0x0102)
            .chain(0x0200..0x0400)
            .for_each(|address| self.set(address, 0));
        self.set_word(var::MEMORY_BOTTOM, Prg::BASIC_START - 1);
        let top = match self.board.memory.area(CARTRIDGE_START) {
            Area::Cartridge => CARTRIDGE_START,
            _ => BASIC_TOP,
        };
        self.set_word(var::MEMORY_TOP, top);
        self.set(var::SCREEN_PAGE, 0x04);
        self.set_word(var::TAPE_BUFFER, TAPE_BUFFER);
        self.set_word(var::SAVE_START, top);
        self.set_xy(top);
        self.set_a(0x04);
        self.cpu.carry = false;
    }

    /// RESTOR
    pub(super) fn init_vectors(&mut self) {
        self.set_vectors(var::VECTORS, &DEFAULT_VECTORS);
        // The original copies its table back through the ROM, into the RAM beneath.
        self.set_vectors(VECTOR_TABLE, &DEFAULT_VECTORS);
        self.set_word(var::LOAD_START, VECTOR_TABLE);
        (self.cpu.a, self.cpu.x, self.cpu.y) = (0x31, 0x30, self.cpu.set_nz(0xff));
        self.cpu.carry = false;
    }

    pub(super) fn set_vectors(&mut self, first: u16, targets: &[u16]) {
        for (address, &target) in (first..).step_by(2).zip(targets) {
            self.set_word(address, target);
        }
    }

    /// VECTOR: copies the vectors to the address in X and Y if carry is set, and else from it.
    pub(super) fn copy_vectors(&mut self) {
        let (from, to) = if self.cpu.carry {
            (var::VECTORS, self.xy())
        } else {
            (self.xy(), var::VECTORS)
        };
        self.set_word(var::LOAD_START, self.xy());
        for offset in (0..32).rev() {
            self.cpu.a = self.get_data(from.wrapping_add(offset));
            self.set(to.wrapping_add(offset), self.cpu.a);
        }
        self.cpu.y = self.cpu.set_nz(0xff);
    }

    /// CINT
    pub(super) fn init_screen(&mut self) {
        self.init_editor();
        self.note_model();
        self.start_timer_and_bus();
    }

    fn note_model(&mut self) {
        self.set(var::IS_PAL, u8::from(self.model == Model::Pal));
    }

    pub(super) fn init_editor(&mut self) {
        self.init_video_and_channels();
        self.set_word(var::KEY_DECODER, KEY_DECODER);
        for (address, value) in [
            (var::CASE_LOCK, 0),
            (var::CURSOR_SHOWN, 0),
            (var::KEY_BUFFER_SIZE, 10),
            (var::REPEAT_DELAY, 10),
        ] {
            self.set(address, value);
        }
        self.color_and_clear(14);
    }

    pub(super) fn init_video_and_channels(&mut self) {
        self.set(var::INPUT_DEVICE, 0);
        self.set(var::OUTPUT_DEVICE, 3);
        self.init_video();
    }

    pub(super) fn init_video(&mut self) {
        (0xd000..=0xd021).for_each(|register| self.set(register, 0));
        for (register, value) in (0xd022..).zip(COLORS).chain(VIDEO) {
            self.set(register, value);
        }
        self.set_a(0);
        self.cpu.x = 0;
    }

    /// MEMTOP and MEMBOT: reads a limit into X and Y if carry is set, and else sets it.
    pub(super) fn memory_limit(&mut self, variable: u16) {
        if self.cpu.carry {
            let [x, y] = self.word(variable).to_le_bytes();
            self.load_xy(x, y);
        }
        self.set_word(variable, self.xy());
    }
}
