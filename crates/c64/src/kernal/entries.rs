//! The addresses in the two ROMs that programs call or jump to. Those of the jump table have
//! Commodore's names, and are where the table or its vectors lead.

// Interrupts and starts.
pub(crate) const IRQ_ENTRY: u16 = 0xff48;
pub(crate) const IRQ_HANDLER: u16 = 0xea31;
pub(crate) const IRQ_BLINK: u16 = 0xea34;
pub(crate) const IRQ_TAPE_MOTOR: u16 = 0xea61;
pub(crate) const IRQ_SCAN: u16 = 0xea7b;
pub(crate) const IRQ_EXIT: u16 = 0xea81;
pub(crate) const NMI_ENTRY: u16 = 0xfe43;
pub(crate) const NMI_HANDLER: u16 = 0xfe47;
pub(crate) const RESTORE_KEY: u16 = 0xfe56;
pub(crate) const NMI_EXIT: u16 = 0xfebc;
pub(crate) const BRK_HANDLER: u16 = 0xfe66;
pub(crate) const RESET: u16 = 0xfce2;
/// Where the CPU waits while a stand-in uses up its cycles. In the original it is not an entry.
pub(crate) const BUSY: u16 = 0xea88;

// Setting up.
pub(crate) const CINT: u16 = 0xff5b;
pub(crate) const IOINIT: u16 = 0xfda3;
pub(crate) const START_TIMER: u16 = 0xfddd;
pub(crate) const CHECK_CARTRIDGE: u16 = 0xfd02;
pub(crate) const RAMTAS: u16 = 0xfd50;
pub(crate) const RESTOR: u16 = 0xfd15;
pub(crate) const VECTOR: u16 = 0xfd1a;
pub(crate) const MEMTOP: u16 = 0xfe25;
pub(crate) const MEMBOT: u16 = 0xfe34;
pub(crate) const SETTMO: u16 = 0xfe21;
pub(crate) const IOBASE: u16 = 0xe500;
pub(crate) const SCREEN: u16 = 0xe505;

// The clock and the keyboard.
pub(crate) const UDTIM: u16 = 0xf69b;
pub(crate) const READ_STOP_ROW: u16 = 0xf6bc;
pub(crate) const RDTIM: u16 = 0xf6dd;
pub(crate) const SETTIM: u16 = 0xf6e4;
pub(crate) const STOP: u16 = 0xf6ed;
pub(crate) const SCNKEY: u16 = 0xea87;
pub(crate) const TAKE_KEY: u16 = 0xe5b4;

// The screen editor.
pub(crate) const PLOT: u16 = 0xe50a;
pub(crate) const SET_CURSOR: u16 = 0xe50c;
pub(crate) const INIT_EDITOR: u16 = 0xe518;
pub(crate) const COLOR_AND_CLEAR: u16 = 0xe536;
pub(crate) const CLEAR_SCREEN: u16 = 0xe544;
pub(crate) const HOME: u16 = 0xe566;
pub(crate) const PLACE_CURSOR: u16 = 0xe56c;
pub(crate) const INIT_VIDEO_AND_CHANNELS: u16 = 0xe5a0;
pub(crate) const INIT_VIDEO: u16 = 0xe5a8;
pub(crate) const PRINT: u16 = 0xe716;
pub(crate) const SCROLL: u16 = 0xe8ea;
pub(crate) const POINT_AT_ROW: u16 = 0xe9f0;
pub(crate) const CLEAR_ROW: u16 = 0xe9ff;
pub(crate) const POINT_AT_COLORS: u16 = 0xea24;

// Files.
pub(crate) const SETMSG: u16 = 0xfe18;
pub(crate) const READST: u16 = 0xfe07;
pub(crate) const SETLFS: u16 = 0xfe00;
pub(crate) const SETNAM: u16 = 0xfdf9;
pub(crate) const OPEN: u16 = 0xf34a;
pub(crate) const CLOSE: u16 = 0xf291;
pub(crate) const CHKIN: u16 = 0xf20e;
pub(crate) const CHKOUT: u16 = 0xf250;
pub(crate) const CLRCHN: u16 = 0xf333;
pub(crate) const CHRIN: u16 = 0xf157;
pub(crate) const CHROUT: u16 = 0xf1ca;
pub(crate) const GETIN: u16 = 0xf13e;
pub(crate) const SEND_NAME: u16 = 0xf3d5;
pub(crate) const SEND_CLOSE: u16 = 0xf642;
pub(crate) const CLALL: u16 = 0xf32f;
/// LOAD and SAVE store their arguments, and then go through a vector to the rest.
pub(crate) const LOAD: u16 = 0xf49e;
pub(crate) const LOAD_REST: u16 = 0xf4a5;
pub(crate) const SAVE: u16 = 0xf5dd;
pub(crate) const SAVE_REST: u16 = 0xf5ed;

// The serial bus.
pub(crate) const TALK: u16 = 0xed09;
pub(crate) const LISTEN: u16 = 0xed0c;
pub(crate) const SECOND: u16 = 0xedb9;
pub(crate) const TKSA: u16 = 0xedc7;
pub(crate) const CIOUT: u16 = 0xeddd;
pub(crate) const UNTLK: u16 = 0xedef;
pub(crate) const UNLSN: u16 = 0xedfe;
pub(crate) const ACPTR: u16 = 0xee13;

// BASIC.
pub(crate) const COLD_START: u16 = 0xe394;
pub(crate) const WARM_START: u16 = 0xe37b;
pub(crate) const ERROR_OR_READY: u16 = 0xe38b;
pub(crate) const READY: u16 = 0xa474;
pub(crate) const MAIN_LOOP: u16 = 0xa480;
pub(crate) const MAIN_LOOP_REST: u16 = 0xa483;
pub(crate) const RELINK: u16 = 0xa533;
pub(crate) const TOKENISE: u16 = 0xa57c;
pub(crate) const REWIND_AND_CLEAR: u16 = 0xa659;
pub(crate) const NEW: u16 = 0xa644;
pub(crate) const CLEAR_VARIABLES: u16 = 0xa660;
pub(crate) const REWIND: u16 = 0xa68e;
pub(crate) const RUN: u16 = 0xa871;
pub(crate) const GO_TO_LINE: u16 = 0xa8bc;
pub(crate) const INIT_BASIC: u16 = 0xe3bf;
pub(crate) const GREET: u16 = 0xe422;
pub(crate) const INIT_BASIC_VECTORS: u16 = 0xe453;
pub(crate) const PRINT_RETURN: u16 = 0xaad7;
pub(crate) const PRINT_SPACE: u16 = 0xab3f;
pub(crate) const PRINT_CHARACTER: u16 = 0xab47;
pub(crate) const AFTER_STATEMENT: u16 = 0xa7ea;
pub(crate) const LIST_TOKEN: u16 = 0xa71a;
pub(crate) const NEXT_STATEMENT: u16 = 0xa7ae;
pub(crate) const RUN_STATEMENT: u16 = 0xa7e4;
pub(crate) const PRINT_STRING: u16 = 0xab1e;
pub(crate) const EVALUATE: u16 = 0xae86;
pub(crate) const PRINT_NUMBER: u16 = 0xbdcd;
/// Where a program started by `SYS` returns to.
pub(crate) const AFTER_SYS: u16 = 0xe147;

/// The ways back to BASIC's prompt that any ROMs have.
pub(crate) const BASIC_ENTRIES: [u16; 5] = [MAIN_LOOP_REST, READY, WARM_START, COLD_START, RESET];

/// The `rts` at the end of some routines, which programs put in a vector to make it do nothing.
pub(crate) const RETURNS: [u16; 6] = [0xe504, 0xe509, 0xe517, 0xf156, 0xfdff, 0xfe06];

// Tables.
pub(crate) const BASIC_VECTOR_TABLE: u16 = 0xe447;
pub(crate) const COLOR_TABLE: u16 = 0xe8da;
pub(crate) const VIDEO_TABLE: u16 = 0xecb9;
pub(crate) const SIGNATURE: u16 = 0xfd10;
pub(crate) const VECTOR_TABLE: u16 = 0xfd30;
pub(crate) const REVISION: u16 = 0xff80;

/// What RESTOR puts in the KERNAL's sixteen vectors.
#[rustfmt::skip]
pub(crate) const DEFAULT_VECTORS: [u16; 16] = [
    IRQ_HANDLER, BRK_HANDLER, NMI_HANDLER, OPEN, CLOSE, CHKIN, CHKOUT, CLRCHN,
    CHRIN, CHROUT, STOP, GETIN, CLALL, BRK_HANDLER, LOAD_REST, SAVE_REST,
];

/// Where BASIC's six vectors lead.
#[rustfmt::skip]
pub(crate) const BASIC_TARGETS: [u16; 6] =
    [ERROR_OR_READY, MAIN_LOOP_REST, TOKENISE, LIST_TOKEN, RUN_STATEMENT, EVALUATE];
