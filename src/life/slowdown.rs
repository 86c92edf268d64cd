//! Says where the cycles went in some generations that took too many.

use std::ops::Range;

use green64_c64::{Machine, Stop};
use green64_life_build::{Build, Config, Plan};
use green64_runner::{Costs, Observer, ProfileText, Profiler, Session};

use super::sources::Sources;

/// The rows of each table.
const ROWS: usize = 5;
/// More than any generation that has been verified takes.
const GENERATION_CYCLES: u64 = 100_000_000;

/// What changed against the built-in sources, if `sources` are others, or else what is costliest.
/// The profile is of the time from the first of `generations` to their end.
pub(crate) fn explain(
    build: &Build,
    config: &Config,
    plan: &Plan,
    generations: Range<u32>,
    sources: &Sources,
) -> Option<String> {
    let profile = |build: &Build| profile(build, plan, generations.clone());
    let built_in = || {
        let assembly = Sources::default().assemble(config).ok()?;
        profile(&Build::new(&assembly).ok()?)
    };
    let (costs, old) = rayon::join(
        || profile(build),
        || (*sources != Sources::default()).then(built_in),
    );
    let costs = costs?;
    let text = match old
        .flatten()
        .and_then(|old| costs.changes_since(&old, ROWS))
    {
        Some(changes) => format!("against the built-in sources:\n{changes}"),
        None => format!("the costliest:\n{}", costs.costliest(ROWS)),
    };
    Some(text.trim_end().to_owned())
}

fn profile(build: &Build, plan: &Plan, generations: Range<u32>) -> Option<Costs> {
    let (program, mark) = (build.program(), build.address("gen_done")?);
    let mut machine = Machine::new(plan.model);
    machine.set_cia(plan.cia);
    machine.start(build.prg(), None).ok()?;
    let mut session = Session::new(machine);
    (0..=generations.start).try_for_each(|_| next(&mut session, mark, &mut ()))?;
    let mut profiler = Profiler::new(session.origins(program));
    (generations.into_iter()).try_for_each(|_| next(&mut session, mark, &mut profiler))?;
    ProfileText::new(&profiler.profile, program)
        .to_string()
        .parse()
        .ok()
}

fn next(session: &mut Session, mark: u16, observer: &mut impl Observer) -> Option<()> {
    let stop = session
        .run_observed(GENERATION_CYCLES, &[mark], observer)
        .ok()?;
    (stop == Stop::Breakpoint(mark)).then_some(())
}
