//! How long the next pattern takes to come, in VICE.

use super::choices;
use super::disk::TRUE_1541;
use super::vice::{MODELS, Vice};

#[test]
#[ignore = "needs VICE"]
fn vice_runs_the_next_small_pattern_in_4_seconds_from_a_1541_and_1_from_the_cartridge() {
    for model in MODELS {
        for (number, choice) in (1..).zip(choices()) {
            let disk = Vice::with_disk(model, &TRUE_1541);
            for (mut vice, limit) in [(disk, 4.0), (Vice::with_cartridge(model), 1.0)] {
                println!("{model:?}, {}", choice.name);
                vice.choose(number);
                vice.until_running("field", choice);
                let at = |label| choice.build.address(label).unwrap();
                // The field's first pattern is a small one.
                let name = format!("{} *\0", choice.name.to_uppercase());
                let name = String::from_iter(name.bytes().map(|byte| format!(" {byte:02x}")));
                vice.command(&format!("> {:04x}{name}", at("neighbours") + 16));
                // The drive's motor has stopped after these $100 frames.
                vice.until(
                    "key",
                    &format!("exec {:04x}\nignore 1 100", at("irq_frame")),
                );
                vice.command(&format!("> {:04x} {:02x}", at("key_queue"), b'.'));
                vice.command(&format!("> {:04x} 1", at("key_tail")));
                vice.until_label("shown", choice, "figures_new");
                vice.until_label("running", choice, "run_next");
                let times = vice.run();
                times.assert_within("key", "running", limit);
            }
        }
    }
}
