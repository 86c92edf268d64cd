//! Machines that are faster than a C64.

use green64_c64::{Machine, Model, Stop};

use super::vice::{MODELS, Vice};
use super::{assert_runs_at_its_pace, choices, chosen, started, type_keys, wait};

const KERNAL_IS_PAL: u16 = 0x02a6;
const JMP: u8 = 0x4c;

#[test]
fn the_pace_is_right_when_the_kernal_has_mistaken_pal_for_ntsc() {
    for model in [Model::Pal, Model::Ntsc, Model::OldNtsc] {
        let mut machine = Machine::new(model);
        machine.start(choices()[0].build.prg(), None).unwrap();
        machine.poke(KERNAL_IS_PAL, u8::from(model != Model::Pal));
        assert_eq!(chosen(&mut machine), 0);
        assert_runs_at_its_pace(&mut machine, 0);
        wait(&mut machine, 400);
        let tenths = choices()[0].build.address("rate_tenths").unwrap();
        let tenths = u16::from_le_bytes([0, 1].map(|at| machine.peek(tenths + at)));
        assert!((250..260).contains(&tenths), "{model:?}: {tenths}");
    }
}

#[test]
fn the_rate_holds_more_generations_than_two_bytes_do() {
    let address = |label| choices()[0].build.address(label).unwrap();
    for (model, frames) in [(Model::Pal, 501), (Model::Ntsc, 598)] {
        for generations in [1_u32, 255, 256, 40_000, 65_536, 700_000] {
            let mut life = started(0, model);
            let machine = life.machine_mut();
            // Sixty frames ago, it was generation 0.
            let then = machine.peek(address("frame_count")).wrapping_sub(60);
            machine.write_ram(address("rate_frame"), &[then]);
            machine.write_ram(address("rate_begun"), &[1]);
            machine.write_ram(address("rate_generation"), &[0; 3]);
            machine.write_ram(address("generation"), &generations.to_le_bytes());
            machine.poke(0xd01a, 0);
            assert_eq!(machine.call(address("rate_measure"), 9000), Stop::Returned);
            let byte = |at| u32::from(machine.peek(address("rate_tenths") + at)) << (8 * at);
            let tenths = (generations * frames + 30) / 60;
            let rounded = if tenths < 100 { tenths } else { tenths + 5 };
            assert_eq!((0..3).map(byte).sum::<u32>(), rounded, "{model:?}");
        }
    }
}

#[test]
fn the_split_goes_back_to_its_slow_way_when_the_turbo_is_switched_off() {
    for model in MODELS {
        let mut life = started(0, model);
        let (machine, way) = (
            life.machine_mut(),
            choices()[0].build.address("split_way").unwrap(),
        );
        type_keys(machine, "7");
        for _ in 0..50 {
            assert_ne!(machine.peek(way), JMP);
            machine.poke(way, JMP);
            wait(machine, 1);
            assert_eq!(machine.run(200, &[]), Stop::Limit);
        }
    }
}

/// Our machine has no turbo, so this gives the split's last check the line that a fast CPU reads.
#[test]
fn the_split_takes_its_fast_way_after_it_has_ended_early() {
    for (number, choice) in choices().iter().enumerate() {
        let address = |label| choice.build.address(label).unwrap();
        // It skips an instruction with a `bit`, so the flags then depend on some other byte.
        for stray in [0, 0xff] {
            let mut life = started(number, Model::Pal);
            let machine = life.machine_mut();
            machine.run(40_000, &[address("irq_split")]);
            let skipped = [0, 1].map(|at| machine.peek(address("split_late") + at));
            machine.poke(u16::from_le_bytes(skipped), stray);
            let mut registers = machine.registers();
            (registers.pc, registers.a) = (address("split_end") + 3, 0);
            machine.set_registers(registers);
            machine.run(40, &[address("split_done")]);
            assert_eq!(machine.registers().pc, address("split_done"));
            assert_eq!(machine.peek(address("split_way")), JMP);
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_runs_a_quarter_faster_on_a_c128() {
    for model in MODELS {
        let [c64, c128] = [
            Vice::with_cartridge(model),
            Vice::c128_with_cartridge(model),
        ]
        .map(|mut vice| {
            let choice = &choices()[0];
            vice.choose(1);
            vice.until_running("field", choice);
            vice.type_keys(choice, "7");
            vice.until_generation("from", choice, 30);
            vice.until_generation("to", choice, 240);
            210.0 / vice.run().between("from", "to")
        });
        println!("{model:?}: {c64:.0} generations a second, and {c128:.0} on a C128");
        assert!(c128 > 1.2 * c64);
    }
}
