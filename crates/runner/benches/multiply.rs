//! Times a spec that tests an 8x8 multiply on all its inputs, with every write checked:
//! `cargo bench -p green64-runner`. It should take under two seconds.

use std::error::Error;
use std::time::Instant;

use green64_asm::{MemorySources, assemble};
use green64_c64::Machine;
use green64_runner::Program;
use green64_runner::spec::{Files, Spec};

struct NoFiles;

impl Files for NoFiles {}

fn main() -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    let spec = Spec::parse(include_str!("multiply.toml"))?;
    let mut sources = MemorySources::new().with(&spec.source, include_str!("multiply.s"));
    let program = Program::from_assembly(&assemble(&spec.source, &mut sources, &spec.options)?)?;
    let outcome = spec.tests[0].run(&program, &Machine::new(spec.model), &NoFiles);
    if let Some(failure) = outcome.failure {
        return Err(failure.to_string().into());
    }
    println!("{}: {:.2?}", outcome.cost(), began.elapsed());
    Ok(())
}
