//! Times `expect.each` over 256 frames of `examples/raster` against a plain run of them:
//! `cargo bench -p green64-runner --bench each`. It should take at most twice as long.

use std::error::Error;
use std::time::{Duration, Instant};

use green64_asm::{MemorySources, assemble};
use green64_c64::Machine;
use green64_runner::spec::{Files, Spec};
use green64_runner::{Program, Session};

const SPEC: &str = r#"source = "main.s"
[[test]]
name = "each"
run_for = "256*63*312"
expect.each = { from = "irq_early", to = "irq_done", max_elapsed_cycles = "11*63" }"#;
const CYCLES: u64 = 256 * 63 * 312;
const ROUNDS: usize = 20;

struct NoFiles;

impl Files for NoFiles {}

fn main() -> Result<(), Box<dyn Error>> {
    let spec = Spec::parse(SPEC)?;
    let source = std::fs::read("../../examples/raster/src/main.s")?;
    let mut sources = MemorySources::new().with(&spec.source, source);
    let program = Program::from_assembly(&assemble(&spec.source, &mut sources, &spec.options)?)?;
    let machine = Machine::new(spec.model);
    let (mut plain, mut each, mut cost) = (Duration::MAX, Duration::MAX, String::new());
    for _ in 0..ROUNDS {
        let began = Instant::now();
        let mut started = machine.clone();
        program.start(&mut started, None)?;
        Session::new(started).run(CYCLES, &[]);
        plain = plain.min(began.elapsed());

        let began = Instant::now();
        let outcome = spec.tests[0].run(&program, &machine, &NoFiles);
        each = each.min(began.elapsed());
        cost = outcome.cost();
        if let Some(failure) = outcome.failure {
            return Err(failure.to_string().into());
        }
    }
    let ratio = each.div_duration_f64(plain);
    println!("{cost}: {each:.2?}, which is {ratio:.2} times a plain run's {plain:.2?}");
    Ok(())
}
