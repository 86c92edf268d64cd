//! The stand-in ROM images.
//!
//! Only the jump table and the interrupt paths are 6502 code, at the addresses that programs
//! jump to, and only tables that are plain facts are data. Every other byte is a JAM, which hands control to the host: to a routine if
//! `dispatch` has one, and otherwise to an error that names the address.

use std::sync::{Arc, LazyLock};

use green64_isa::{Mnemonic, Mnemonic::*, Mode, Mode::*, Opcode};

use super::{entries::*, font, keyboard, print::COLOR_CODES, setup, variables::*};
use crate::{prg::CARTRIDGE_SIGNATURE, roms::Images};

const JAM: u8 = 0x02;
const RTS: u8 = 0x60;
/// Plus the stack pointer, this is the status byte of an interrupt, under the saved A, X and Y.
const STACKED_FLAGS: u16 = 0x0104;
const BREAK_FLAG: u16 = 0x10;
const EVERY_SOURCE_OFF: u16 = 0x7f;

const JUMP_TABLE_START: u16 = 0xff81;
/// A target below the ROM is a vector to jump through.
#[rustfmt::skip]
const JUMP_TABLE: [u16; 39] = [
    CINT, IOINIT, RAMTAS, RESTOR, VECTOR, SETMSG, SECOND, TKSA, MEMTOP, MEMBOT, SCNKEY, SETTMO,
    ACPTR, CIOUT, UNTLK, UNLSN, LISTEN, TALK, READST, SETLFS, SETNAM,
    OPEN_VECTOR, CLOSE_VECTOR, CHKIN_VECTOR, CHKOUT_VECTOR, CLRCHN_VECTOR, CHRIN_VECTOR, CHROUT_VECTOR,
    LOAD, SAVE, SETTIM, RDTIM, STOP_VECTOR, GETIN_VECTOR, CLALL_VECTOR, UDTIM, SCREEN, PLOT, IOBASE,
];
const UDTIM_JUMP: u16 = 0xffea;

/// The serial bus's routines in a KERNAL, if its jump table has them where Commodore's does.
pub(crate) fn serial_routines(images: &Images) -> &'static [u16] {
    const ROUTINES: [u16; 8] = [TALK, LISTEN, SECOND, TKSA, CIOUT, UNTLK, UNLSN, ACPTR];
    let (jumps, _) = images.kernal[usize::from(JUMP_TABLE_START & 0x1fff)..].as_chunks();
    let is_in_place = |routine: &u16| {
        jumps
            .iter()
            .any(|&[_, low, high]| u16::from_le_bytes([low, high]) == *routine)
    };
    if ROUTINES.iter().all(is_in_place) {
        &ROUTINES
    } else {
        &[]
    }
}

type Code<'a> = &'a [(Mnemonic, Mode, u16)];

const SAVE_REGISTERS: Code<'_> = &[
    (Pha, Implied, 0),
    (Txa, Implied, 0),
    (Pha, Implied, 0),
    (Tya, Implied, 0),
    (Pha, Implied, 0),
];
const RESTORE_REGISTERS: Code<'_> = &[
    (Pla, Implied, 0),
    (Tay, Implied, 0),
    (Pla, Implied, 0),
    (Tax, Implied, 0),
    (Pla, Implied, 0),
    (Rti, Implied, 0),
];

/// The code, by address. A branch's operand is its offset.
#[rustfmt::skip]
const ROUTINES: &[(u16, &[Code<'_>])] = &[
    (IRQ_ENTRY, &[SAVE_REGISTERS, &[
        (Tsx, Implied, 0),
        (Lda, AbsoluteX, STACKED_FLAGS),
        (And, Immediate, BREAK_FLAG),
        (Beq, Relative, 3),
        (Jmp, Indirect, BRK_VECTOR),
        (Jmp, Indirect, IRQ_VECTOR),
    ]]),
    (IRQ_HANDLER, &[&[(Jsr, Absolute, UDTIM_JUMP)]]),
    (IRQ_SCAN, &[&[(Jsr, Absolute, SCNKEY), (Lda, Absolute, CIA_1_INTERRUPTS)]]),
    (IRQ_EXIT, &[RESTORE_REGISTERS]),
    (NMI_ENTRY, &[&[(Sei, Implied, 0), (Jmp, Indirect, NMI_VECTOR)]]),
    // It switches off CIA 2's interrupts. An NMI that is not from there goes on to a stand-in.
    (NMI_HANDLER, &[SAVE_REGISTERS, &[
        (Lda, Immediate, EVERY_SOURCE_OFF),
        (Sta, Absolute, CIA_2_INTERRUPTS),
        (Bit, Absolute, CIA_2_INTERRUPTS),
        (Bmi, Relative, NMI_EXIT - RESTORE_KEY),
    ]]),
    (NMI_EXIT, &[RESTORE_REGISTERS]),
    (LOAD, &[&[
        (Stx, ZeroPage, LOAD_START),
        (Sty, ZeroPage, LOAD_START + 1),
        (Jmp, Indirect, LOAD_VECTOR),
    ]]),
    (SAVE, &[&[
        (Stx, ZeroPage, LOAD_END),
        (Sty, ZeroPage, LOAD_END + 1),
        (Tax, Implied, 0),
        (Lda, ZeroPageX, 0),
        (Sta, ZeroPage, SAVE_START),
        (Lda, ZeroPageX, 1),
        (Sta, ZeroPage, SAVE_START + 1),
        (Jmp, Indirect, SAVE_VECTOR),
    ]]),
];

/// The images, which every machine shares.
pub(crate) fn images() -> Arc<Images> {
    static IMAGES: LazyLock<Arc<Images>> = LazyLock::new(|| Arc::new(make_images()));
    Arc::clone(&IMAGES)
}

fn make_images() -> Images {
    let mut images = Images {
        kernal: [JAM; 0x2000],
        basic: [JAM; 0x2000],
        characters: font::image(),
        facts: None,
    };
    let mut put = |address: u16, code: Code<'_>| {
        let mut at = usize::from(address & 0x1fff);
        for &(mnemonic, mode, operand) in code {
            let opcode = Opcode::find(mnemonic, mode).expect("the routines use opcodes that exist");
            let ([low, high], size) = (operand.to_le_bytes(), usize::from(opcode.size()));
            images.kernal[at..at + size].copy_from_slice(&[opcode.byte, low, high][..size]);
            at += size;
        }
    };
    for (address, parts) in ROUTINES {
        put(*address, &parts.concat());
    }
    let mode = |target| if target < 0xe000 { Indirect } else { Absolute };
    let jumps = JUMP_TABLE.map(|target| (Jmp, mode(target), target));
    put(JUMP_TABLE_START, &jumps);
    let mut facts = vec![JUMP_TABLE_START..=0xfff5];
    for (address, bytes) in tables() {
        let rom = if address < 0xe000 {
            &mut images.basic
        } else {
            &mut images.kernal
        };
        rom[usize::from(address & 0x1fff)..][..bytes.len()].copy_from_slice(&bytes);
        facts.push(address..=address + (bytes.len() as u16 - 1));
    }
    images.facts = Some(facts);
    images
}

/// The bytes that a program may read as data, by address.
fn tables() -> impl Iterator<Item = (u16, Vec<u8>)> {
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let tables = [
        (0xa000, words(&[COLD_START, WARM_START])),
        (BASIC_VECTOR_TABLE, words(&BASIC_TARGETS)),
        (COLOR_TABLE, COLOR_CODES.to_vec()),
        (VIDEO_TABLE, setup::video_table()),
        (SIGNATURE, CARTRIDGE_SIGNATURE.to_vec()),
        (VECTOR_TABLE, words(&DEFAULT_VECTORS)),
        (REVISION, vec![3]),
        (0xfffa, words(&[NMI_ENTRY, RESET, IRQ_ENTRY])),
    ];
    let returns = RETURNS.map(|address| (address, vec![RTS]));
    tables
        .into_iter()
        .chain(keyboard::key_tables())
        .chain(returns)
}
