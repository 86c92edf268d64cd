//! Starts a test's program, and applies each step's `set`, `call` and `interrupt`.

use green64_c64::{Area, Disk, FileKind, Machine};

use super::scope::Scope;
use super::{Entry, Result, SpecError, Step, Test};
use crate::Program;
use crate::inquest::Entered;
use crate::registers::Register;

const CIA1_INTERRUPT_CONTROL: u16 = 0xdc0d;
const MASK_EVERY_SOURCE: u8 = 0x7f;
/// The KERNAL's vectors for an IRQ and an NMI, each with the CPU's that leads to it.
const VECTORS: [(u16, u16); 2] = [(0x0314, 0xfffe), (0x0318, 0xfffa)];

pub(crate) fn start(test: &Test, program: &Program, machine: &mut Machine) -> Result<()> {
    let runs_without_call = |step: &Step| step.end.is_some() && step.entry.is_none();
    // A library of routines needs no entry point.
    let needs_entry = test
        .all_steps()
        .take_while(|step| !step.sets_pc())
        .any(runs_without_call);
    let started = program.start(
        machine,
        (!needs_entry).then(|| program.prg().load_address()),
    );
    started.map_err(|error| SpecError::new(test.line, error))?;
    if machine.disk().is_none() {
        machine.insert_disk(Disk::default());
    }
    // The KERNAL's timer interrupt would add its own cycles to those of a routine.
    let needs_timer = |step: &Step| runs_without_call(step) || step.keys.is_some();
    if !test.all_steps().any(needs_timer) {
        machine.poke(CIA1_INTERRUPT_CONTROL, MASK_EVERY_SOURCE);
    }
    Ok(())
}

impl Step {
    pub(super) fn sets_pc(&self) -> bool {
        let mut registers = self.set.registers.iter();
        registers.any(|(register, _)| *register == Register::Pc)
    }
}

pub(crate) fn set(step: &Step, scope: Scope, machine: &mut Machine) -> Result<()> {
    for (place, data) in &step.set.memory {
        let (start, bytes) = data.at(place, scope, None)?;
        for (address, byte) in (start..=u16::MAX).zip(bytes) {
            machine.poke(address, byte);
        }
    }
    let mut registers = machine.registers();
    for (register, number) in &step.set.registers {
        let value = number.exactly()?.fitted(scope, register.bytes())?;
        register.set(&mut registers, value as u16);
    }
    machine.set_registers(registers);

    for (line, name, data) in &step.set.files {
        let data = data
            .as_ref()
            .ok_or_else(|| SpecError::new(*line, "only `expect` takes false"))?;
        let (name, kind) = name_and_kind(name);
        let mut disk = machine.disk().cloned().unwrap_or_default();
        let bytes = data.bytes(scope, *line, Disk::MAX_FILE_BYTES, None)?;
        disk.add(&name, kind.unwrap_or(FileKind::Prg), &bytes)
            .map_err(|error| SpecError::new(*line, error))?;
        machine.insert_disk(disk);
    }
    if let Some(fault) = step.drive_error {
        machine.set_disk_fault(fault);
    }
    step.hold.apply(machine);
    Ok(())
}

/// Splits text such as `log,s` into a name and a type of file.
pub(crate) fn name_and_kind(text: &str) -> (String, Option<FileKind>) {
    let lower_case = text.to_lowercase();
    let (name, kind) = match lower_case.rsplit_once(',') {
        Some((name, "s")) => (name, FileKind::Seq),
        Some((name, "u")) => (name, FileKind::Usr),
        Some((name, "p")) => (name, FileKind::Prg),
        _ => return (text.to_owned(), None),
    };
    (name.to_owned(), Some(kind))
}

/// Enters a step's routine or handler.
pub(crate) fn enter(entry: &Entry, scope: Scope, machine: &mut Machine) -> Result<()> {
    let address = entry.place.address(scope)?;
    let word = |at: u16| u16::from_le_bytes([machine.peek(at), machine.peek(at + 1)]);
    // A handler that the KERNAL passes interrupts on to expects what the KERNAL pushes.
    let leads_there =
        |&(kernal, cpu): &(u16, u16)| machine.area(cpu) == Area::Kernal && word(kernal) == address;
    let by_kernal = VECTORS
        .into_iter()
        .find(leads_there)
        .map(|(_, cpu)| word(cpu));
    match entry.kind {
        Entered::Call => machine.begin_call(address),
        Entered::Interrupt => machine.begin_interrupt(by_kernal.unwrap_or(address)),
    }
    Ok(())
}
