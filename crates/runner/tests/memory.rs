//! The host's memory does not grow with the length of a run. The allocator counts for the whole
//! process, so this file has one test.

mod common;

use std::alloc::System;

use cap::Cap;
use green64_asm::Options;
use green64_c64::{Disk, Machine, Model, Stop};
use green64_runner::{Profiler, Session};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Prints, replaces a file, and makes calls that never return, with sprites and interrupts on.
const RESTLESS: &str = r#" *=$c000| lda #$ff| sta $d015
loop lda #<name| ldy #>name| jsr $ab1e
 lda #1| ldx #8| tay| jsr $ffba| lda #6| ldx #<name| ldy #>name| jsr $ffbd
 lda #0| sta $fb| sta $fc| lda #$fb| ldx #2| ldy #0| jsr $ffd8
 jsr loop
name .text "@0:out"| .repeat 200,"."| .byte 0"#;

#[test]
#[ignore = "a long run"]
fn a_run_five_times_as_long_takes_no_more_memory() {
    let program = common::program(RESTLESS, &Options::default());
    let mut machine = Machine::new(Model::Pal);
    machine.start(program.prg(), None).unwrap();
    machine.insert_disk(Disk::default());
    machine.set_drawing(true);
    let mut session = Session::new(machine);
    // It takes neither the output nor the pictures.
    let mut profiler = Profiler::new(session.origins(&program));
    let [short, long] = [4_000_000, 16_000_000].map(|cycles| {
        let Ok(stop) = session.run_observed(cycles, &[], &mut profiler);
        assert_eq!(stop, Stop::Limit);
        HEAP.allocated()
    });
    assert!(long < short + 4096, "{short} bytes, then {long}");
    assert!(session.machine().disk().unwrap().file("out").is_some());
}
