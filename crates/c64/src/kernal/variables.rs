//! The KERNAL's and BASIC's variables that the stand-ins keep, at their usual addresses.

/// The two characters that end a string.
pub(crate) const DELIMITERS: u16 = 0x07;
pub(crate) const VALUE_TYPE: u16 = 0x0d;
pub(crate) const COLLECTED: u16 = 0x0f;
pub(crate) const SUBSCRIPT: u16 = 0x10;
pub(crate) const SYS_ADDRESS: u16 = 0x14;
pub(crate) const NEXT_DESCRIPTOR: u16 = 0x16;
pub(crate) const LAST_DESCRIPTOR: u16 = 0x17;
/// Three strings' lengths and addresses.
pub(crate) const DESCRIPTORS: u16 = 0x19;
pub(crate) const INDEX: u16 = 0x22;
pub(crate) const SECOND_INDEX: u16 = 0x24;
pub(crate) const BASIC_START: u16 = 0x2b;
/// Three pointers that follow a BASIC program's end.
pub(crate) const BASIC_ENDS: u16 = 0x2d;
pub(crate) const BASIC_STRINGS: u16 = 0x33;
pub(crate) const STRING_COPY: u16 = 0x35;
pub(crate) const BASIC_TOP: u16 = 0x37;
pub(crate) const LINE: u16 = 0x39;
pub(crate) const CAN_CONTINUE: u16 = 0x3e;
pub(crate) const DATA_POINTER: u16 = 0x41;
pub(crate) const VARIABLE: u16 = 0x47;
pub(crate) const DESCRIPTOR: u16 = 0x50;
pub(crate) const OLD_ROUNDING: u16 = 0x56;
pub(crate) const DECIMAL_SHIFT: u16 = 0x5d;
pub(crate) const FOUND_LINE: u16 = 0x5f;
/// A number's exponent, its four bytes of mantissa and its sign.
pub(crate) const EXPONENT: u16 = 0x61;
pub(crate) const MANTISSA: u16 = 0x62;
pub(crate) const SIGN: u16 = 0x66;
pub(crate) const SECOND_NUMBER: u16 = 0x69;
pub(crate) const SECOND_SIGN: u16 = 0x6e;
pub(crate) const STRING_START: u16 = 0x6f;
pub(crate) const STRING_END: u16 = 0x71;
pub(crate) const TEXT_POINTER: u16 = 0x7a;
pub(crate) const STATUS: u16 = 0x90;
/// The keyboard row that holds RUN/STOP, as last read.
pub(crate) const STOP_ROW: u16 = 0x91;
pub(crate) const VERIFYING: u16 = 0x93;
/// Negative while [`SERIAL_BYTE`] is held back, in case it is the last.
pub(crate) const SERIAL_HELD: u16 = 0x94;
pub(crate) const SERIAL_BYTE: u16 = 0x95;
pub(crate) const OPEN_FILES: u16 = 0x98;
pub(crate) const INPUT_DEVICE: u16 = 0x99;
pub(crate) const OUTPUT_DEVICE: u16 = 0x9a;
pub(crate) const MESSAGES: u16 = 0x9d;
/// Three bytes, the highest first.
pub(crate) const JIFFIES: u16 = 0xa0;
pub(crate) const SERIAL_LAST: u16 = 0xa3;
pub(crate) const SERIAL_RECEIVED: u16 = 0xa4;
pub(crate) const SERIAL_BITS: u16 = 0xa5;
pub(crate) const SAVE_POINTER: u16 = 0xac;
pub(crate) const LOAD_END: u16 = 0xae;
pub(crate) const TAPE_BUFFER: u16 = 0xb2;
pub(crate) const NAME_LENGTH: u16 = 0xb7;
pub(crate) const FILE: u16 = 0xb8;
pub(crate) const SECONDARY: u16 = 0xb9;
pub(crate) const DEVICE: u16 = 0xba;
pub(crate) const NAME: u16 = 0xbb;
pub(crate) const TAPE_MOTOR: u16 = 0xc0;
pub(crate) const SAVE_START: u16 = 0xc1;
pub(crate) const LOAD_START: u16 = 0xc3;
pub(crate) const LAST_KEY: u16 = 0xc5;
pub(crate) const KEY_COUNT: u16 = 0xc6;
pub(crate) const REVERSE: u16 = 0xc7;
pub(crate) const INPUT_END: u16 = 0xc8;
pub(crate) const INPUT_ROW: u16 = 0xc9;
pub(crate) const INPUT_COLUMN: u16 = 0xca;
pub(crate) const KEY: u16 = 0xcb;
pub(crate) const CURSOR_OFF: u16 = 0xcc;
pub(crate) const BLINK_COUNT: u16 = 0xcd;
pub(crate) const UNDER_CURSOR: u16 = 0xce;
pub(crate) const CURSOR_SHOWN: u16 = 0xcf;
pub(crate) const READING_LINE: u16 = 0xd0;
pub(crate) const SCREEN_LINE: u16 = 0xd1;
pub(crate) const COLUMN: u16 = 0xd3;
pub(crate) const QUOTED: u16 = 0xd4;
pub(crate) const LAST_COLUMN: u16 = 0xd5;
pub(crate) const ROW: u16 = 0xd6;
pub(crate) const LAST_PRINTED: u16 = 0xd7;
pub(crate) const INSERTS: u16 = 0xd8;
/// A byte for each row of the screen, and one more.
pub(crate) const ROW_PAGES: u16 = 0xd9;
pub(crate) const COLOR_LINE: u16 = 0xf3;
pub(crate) const KEY_TABLE: u16 = 0xf5;
/// Three tables of ten: file numbers, devices and secondary addresses.
pub(crate) const FILE_TABLE: u16 = 0x0259;
pub(crate) const KEY_BUFFER: u16 = 0x0277;
pub(crate) const MEMORY_BOTTOM: u16 = 0x0281;
pub(crate) const MEMORY_TOP: u16 = 0x0283;
pub(crate) const TIMEOUT: u16 = 0x0285;
pub(crate) const TEXT_COLOR: u16 = 0x0286;
pub(crate) const COLOR_UNDER_CURSOR: u16 = 0x0287;
pub(crate) const SCREEN_PAGE: u16 = 0x0288;
pub(crate) const KEY_BUFFER_SIZE: u16 = 0x0289;
pub(crate) const REPEAT_MODE: u16 = 0x028a;
pub(crate) const REPEAT_RATE: u16 = 0x028b;
pub(crate) const REPEAT_DELAY: u16 = 0x028c;
pub(crate) const MODIFIERS: u16 = 0x028d;
pub(crate) const LAST_MODIFIERS: u16 = 0x028e;
pub(crate) const KEY_DECODER: u16 = 0x028f;
pub(crate) const CASE_LOCK: u16 = 0x0291;
pub(crate) const IS_PAL: u16 = 0x02a6;
pub(crate) const BASIC_VECTORS: u16 = 0x0300;
pub(crate) const ERROR_VECTOR: u16 = 0x0300;
pub(crate) const MAIN_LOOP_VECTOR: u16 = 0x0302;
/// A, X, Y and the flags, before and after a `SYS`.
pub(crate) const SYS_REGISTERS: u16 = 0x030c;
/// Sixteen vectors: IRQ, BRK, NMI, and then the file calls.
pub(crate) const VECTORS: u16 = 0x0314;
pub(crate) const IRQ_VECTOR: u16 = 0x0314;
pub(crate) const BRK_VECTOR: u16 = 0x0316;
pub(crate) const NMI_VECTOR: u16 = 0x0318;
pub(crate) const OPEN_VECTOR: u16 = 0x031a;
pub(crate) const CLOSE_VECTOR: u16 = 0x031c;
pub(crate) const CHKIN_VECTOR: u16 = 0x031e;
pub(crate) const CHKOUT_VECTOR: u16 = 0x0320;
pub(crate) const CLRCHN_VECTOR: u16 = 0x0322;
pub(crate) const CHRIN_VECTOR: u16 = 0x0324;
pub(crate) const CHROUT_VECTOR: u16 = 0x0326;
pub(crate) const STOP_VECTOR: u16 = 0x0328;
pub(crate) const GETIN_VECTOR: u16 = 0x032a;
pub(crate) const CLALL_VECTOR: u16 = 0x032c;
pub(crate) const LOAD_VECTOR: u16 = 0x0330;
pub(crate) const SAVE_VECTOR: u16 = 0x0332;

// The chips' registers that several of the stand-ins use.
pub(crate) const VIDEO_POINTERS: u16 = 0xd018;
pub(crate) const KEYBOARD_ROWS: u16 = 0xdc00;
pub(crate) const KEYBOARD_COLUMNS: u16 = 0xdc01;
pub(crate) const CIA_1_INTERRUPTS: u16 = 0xdc0d;
pub(crate) const BUS_PORT: u16 = 0xdd00;
pub(crate) const CIA_2_INTERRUPTS: u16 = 0xdd0d;
/// What is left in [`KEYBOARD_ROWS`] after a scan.
pub(crate) const STOP_ROW_SELECTED: u8 = 0x7f;
