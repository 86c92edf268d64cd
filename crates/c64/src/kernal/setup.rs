//! Initialisation (IOINIT, RAMTAS, RESTOR, CINT), the vectors and the memory limits.

use super::{Call, rom::DEFAULT_VECTORS, variables as var};
use crate::{Model, Prg, board::Board};

const BASIC_TOP: u16 = 0xa000;

/// Both CIAs quiet, the keyboard ready to scan, VIC bank 0, and the serial clock line pulled.
const CHIPS: [(u16, u8); 14] = [
    (0xdc0d, 0x7f),
    (0xdc0e, 0x08),
    (0xdc0f, 0x08),
    (0xdc00, 0x7f),
    (0xdc02, 0xff),
    (0xdc03, 0x00),
    (0xdd0d, 0x7f),
    (0xdd0e, 0x08),
    (0xdd0f, 0x08),
    (0xdd00, 0x97),
    (0xdd02, 0x3f),
    (0xdd03, 0x00),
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

/// Where BASIC's vectors lead. The second is its main loop, which programs leave through.
const BASIC_TARGETS: [u16; 6] = [0xe38b, 0xa483, 0xa57c, 0xa71a, 0xa7e4, 0xae86];

/// Starts timer A of CIA 1 interrupting sixty times a second.
pub(crate) fn start_jiffy_timer(board: &mut Board, model: Model) {
    let [low, high] = if model == Model::Pal {
        0x4025u16
    } else {
        0x4295
    }
    .to_le_bytes();
    for (address, value) in [
        (0xdc04, low),
        (0xdc05, high),
        (0xdc0d, 0x81),
        (0xdc0e, 0x11),
    ] {
        board.poke_io(address, value);
    }
}

impl Call<'_> {
    /// Everything but the jiffy timer, which starts with the program.
    pub(super) fn boot(&mut self) {
        self.init_memory();
        self.quieten_chips();
        self.init_vectors();
        self.init_editor();
        self.set_word(var::BASIC_START, Prg::BASIC_START);
        self.set_word(var::BASIC_STRINGS, BASIC_TOP);
        self.set_word(var::BASIC_TOP, BASIC_TOP);
        self.set_vectors(var::BASIC_VECTORS, &BASIC_TARGETS);
        self.set(Prg::BASIC_START - 1, 0);
        self.set(var::STOP_ROW, 0xff);
        self.scan_keyboard();
    }

    fn quieten_chips(&mut self) {
        for (address, value) in CHIPS {
            self.set(address, value);
        }
    }

    /// IOINIT
    pub(super) fn init_chips(&mut self) {
        self.quieten_chips();
        start_jiffy_timer(self.board, self.model);
        (self.cpu.a, self.cpu.x) = (0xd7, 0xff);
    }

    /// RAMTAS
    pub(super) fn init_memory(&mut self) {
        (0x0002..0x0102)
            .chain(0x0200..0x0400)
            .for_each(|address| self.set(address, 0));
        self.set_word(var::MEMORY_BOTTOM, Prg::BASIC_START - 1);
        self.set_word(var::MEMORY_TOP, BASIC_TOP);
        self.set(var::SCREEN_PAGE, 0x04);
        (self.cpu.a, self.cpu.x, self.cpu.y) = (0x04, 0x00, 0xa0);
    }

    /// RESTOR
    pub(super) fn init_vectors(&mut self) {
        self.set_vectors(var::VECTORS, &DEFAULT_VECTORS);
        // The original copies its table back through the ROM, into the RAM beneath.
        self.set_vectors(0xfd30, &DEFAULT_VECTORS);
        self.set_word(var::LOAD_START, 0xfd30);
        (self.cpu.a, self.cpu.x, self.cpu.y) = (0x31, 0x30, 0xff);
    }

    fn set_vectors(&mut self, first: u16, targets: &[u16]) {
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
            self.cpu.a = self.get(from.wrapping_add(offset));
            self.set(to.wrapping_add(offset), self.cpu.a);
        }
        self.cpu.y = 0xff;
    }

    /// CINT
    pub(super) fn init_screen(&mut self) {
        self.init_editor();
        start_jiffy_timer(self.board, self.model);
    }

    fn init_editor(&mut self) {
        (0xd000..=0xd021).for_each(|register| self.set(register, 0));
        for (register, color) in (0xd022..).zip(COLORS) {
            self.set(register, color);
        }
        for (address, value) in VIDEO.into_iter().chain([
            (var::INPUT_DEVICE, 0),
            (var::OUTPUT_DEVICE, 3),
            (var::TEXT_COLOR, 14),
            (var::CURSOR_OFF, 1),
            (var::KEY_BUFFER_SIZE, 10),
            (var::REPEAT_DELAY, 10),
            (var::REPEAT_RATE, 4),
            (var::IS_PAL, u8::from(self.model == Model::Pal)),
        ]) {
            self.set(address, value);
        }
        self.clear_screen();
    }

    /// MEMTOP and MEMBOT: reads a limit into X and Y if carry is set, and else sets it.
    pub(super) fn memory_limit(&mut self, variable: u16) {
        if self.cpu.carry {
            self.set_xy(self.word(variable));
        }
        self.set_word(variable, self.xy());
    }
}
