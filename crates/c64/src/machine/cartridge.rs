//! Switching on with a cartridge in the port.

use super::{Machine, StartError};
use crate::board::Board;
use crate::kernal::entries::{BASIC_ENTRIES, RESET};
use crate::prg::CARTRIDGE_START;
use crate::{Cartridge, Stop, cpu::Cpu, kernal::Call};

/// Where the reset ends by starting BASIC, or a cartridge that takes BASIC's place.
const LANGUAGE_VECTOR: u16 = 0xa000;

impl Machine {
    /// Puts a cartridge in a new machine, and stops before its first instruction with the counters
    /// at zero. If it has CBM80, that is straight after power-on, when no chip has been set up.
    /// If it takes BASIC's place, or an `address` is given, the KERNAL has set them up.
    pub fn start_cartridge(
        &mut self,
        cartridge: &Cartridge,
        address: Option<u16>,
    ) -> Result<(), StartError> {
        let first_bank = cartridge.first_bank();
        let by_signature = cartridge.has_signature() && address.is_none();
        let vector = if by_signature {
            CARTRIDGE_START
        } else {
            LANGUAGE_VECTOR
        };
        let entry = address.or(first_bank.word(vector));
        let entry = entry.ok_or(StartError::NoSignature)?;

        if by_signature {
            let cia = self.board.cias[0].model;
            *self.board = Board::new(self.model, self.board.memory.roms.clone());
            self.set_cia(cia);
            self.board.clock = self.model.cycles_per_frame().into();
            self.board.memory.insert(cartridge.clone());
            (self.cpu, self.interrupt_due) = (Cpu::default(), false);
            self.cpu.reset(&mut *self.board);
            if self.run(self.model.cycles_per_frame().into(), &[entry]) != Stop::Breakpoint(entry) {
                return Err(StartError::NotReached(entry));
            }
        } else {
            self.board.memory.insert(cartridge.clone());
            let mut call = Call::new(&mut self.kernal, &mut self.cpu, &mut self.board, self.model);
            call.enter_from_basic(entry);
        }
        if let Some(roms) = &mut self.user_roms {
            roms.basic_entries = [&BASIC_ENTRIES[..], &[RESET]].concat();
        }
        self.zero_counters();
        Ok(())
    }
}
