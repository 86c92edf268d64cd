//! What instructions cost: one at a time for the listing, and along the worst path for `.cycles`.
//!
//! Both work on bytes, not source lines, so `.byte $2c` counts as the `bit` that the CPU will see.

use green64_isa::{Instruction, Mnemonic, Mode, OPCODES};

/// The cycles of one instruction at a known address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Fixed(u32),
    /// One more when the index carries into the next page.
    Indexed(u32),
    /// 2 when it falls through.
    Branch {
        taken: u32,
        target: u16,
    },
}

/// The cost of the instruction that starts `code`, or `None` if it is cut short or jams the CPU.
pub(crate) fn cost(code: &[u8], address: u16) -> Option<Cost> {
    let opcode = OPCODES[usize::from(*code.first()?)];
    let code = code.get(..usize::from(opcode.size()))?;
    let cycles = u32::from(opcode.cycles);
    if opcode.mnemonic == Mnemonic::Jam {
        None
    } else if opcode.mode == Mode::Relative {
        let next = address.wrapping_add(2);
        let target = Instruction::decode(address, [code[0], code[1], 0]).operand;
        let taken = cycles + 1 + u32::from(next >> 8 != target >> 8);
        Some(Cost::Branch { taken, target })
    } else if opcode.has_page_penalty() && (opcode.mode == Mode::IndirectY || code[1] != 0) {
        Some(Cost::Indexed(cycles))
    } else {
        Some(Cost::Fixed(cycles))
    }
}

/// Why a stretch of code has no worst case, with the address of the instruction to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unbounded {
    Loop(u16),
    Call(u16),
    NotCode(u16),
}

/// The most cycles from the first byte of `code` until control leaves it. With `repeats`, going
/// back to the first byte counts as leaving.
pub(crate) fn worst_case(code: &[u8], start: u16, repeats: bool) -> Result<u32, Unbounded> {
    // All edges lead forward, so one sweep in address order finds the longest path.
    let mut arrivals = vec![None; code.len()];
    let mut worst = 0;
    if let Some(first) = arrivals.first_mut() {
        *first = Some(0);
    }
    for offset in 0..code.len() {
        let Some(spent) = arrivals[offset] else {
            continue;
        };
        let address = start.wrapping_add(offset as u16);
        let rest = &code[offset..];
        let opcode = OPCODES[usize::from(rest[0])];
        let next = Some(address.wrapping_add(opcode.size().into()));
        let mut go = |target: Option<u16>, cycles: u32| {
            let total = spent + cycles;
            worst = worst.max(total);
            match target.map(|target| usize::from(target.wrapping_sub(start))) {
                Some(0) if repeats => {}
                Some(to) if to <= offset => return Err(Unbounded::Loop(address)),
                Some(to) if to < code.len() => arrivals[to] = arrivals[to].max(Some(total)),
                _ => {}
            }
            Ok(())
        };
        match cost(rest, address).ok_or(Unbounded::NotCode(address))? {
            Cost::Branch { taken, target } => {
                go(Some(target), taken)?;
                go(next, opcode.cycles.into())?;
            }
            Cost::Indexed(cycles) => go(next, cycles + 1)?,
            Cost::Fixed(cycles) => match (opcode.mnemonic, opcode.mode) {
                (Mnemonic::Jsr | Mnemonic::Brk, _) => return Err(Unbounded::Call(address)),
                (Mnemonic::Jmp, Mode::Absolute) => {
                    go(Some(u16::from_le_bytes([rest[1], rest[2]])), cycles)?;
                }
                (Mnemonic::Jmp | Mnemonic::Rts | Mnemonic::Rti, _) => go(None, cycles)?,
                _ => go(next, cycles)?,
            },
        }
    }
    Ok(worst)
}
