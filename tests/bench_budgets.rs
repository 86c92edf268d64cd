//! The cycle budgets hold on the workloads, and on patterns like them that nothing was tuned for.

mod common;

use green64_life::{Edges, Field, Rule, Size};
use green64_program::{Config, Engine, Plan};

/// The same cells with the middle of their box moved on to the corner where both seams meet.
fn across_the_seams(field: &Field, nudge: usize) -> Field {
    let Size { width, height } = field.size();
    let middle =
        |places: Vec<usize>| (places.iter().min().unwrap() + places.iter().max().unwrap()) / 2;
    let (xs, ys) = field.live_cells().unzip();
    common::moved(
        field,
        width - middle(xs) + nudge,
        height - middle(ys) + nudge,
    )
}

fn budgets_hold(engine: Engine, bare: bool) {
    let mut workloads = common::workloads();
    workloads.retain(|(workload, _)| workload.engine == engine && workload.bare == bare);
    assert!(!workloads.is_empty(), "{engine} has no workload");

    let mut misses = Vec::new();
    let mut random = fastrand::Rng::with_seed(35);
    for (workload, mut config) in workloads {
        let field = config.field.clone();
        let mut cases = vec![
            ("moved by (1, 1)", 1.1, common::moved(&field, 1, 1)),
            ("moved by (5, 3)", 1.1, common::moved(&field, 5, 3)),
            ("across the seams", 1.1, across_the_seams(&field, 0)),
            (
                "across the seams, and by (1, 1)",
                1.1,
                across_the_seams(&field, 1),
            ),
        ];
        if workload.pattern.starts_with("soup") && workload.to <= 16 {
            let soups = (0..3).map(|_| common::soup(&mut random, field.size(), 35));
            cases.extend(soups.map(|soup| ("another soup", 1.1, soup)));
        }
        cases.insert(0, ("in place", 1.0, field));
        for (case, allowance, field) in cases {
            config.field = field;
            let mean = common::verified(&config, &workload.plan()).cpu.mean();
            let limit = workload.budget as f64 * allowance;
            if mean > limit {
                misses.push(format!(
                    "{workload}, {case}: {mean:.0} cycles, over {limit:.0}"
                ));
            }
        }
    }
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

macro_rules! budget_tests {
    ($($name:ident: $engine:ident, $bare:literal;)*) => {
        $(#[test]
        fn $name() {
            budgets_hold(Engine::$engine, $bare);
        })*
    };
}

budget_tests! {
    classic_bare: Classic, true;
    classic_full: Classic, false;
    counts_bare: Counts, true;
    counts_full: Counts, false;
    fast_bare: Fast, true;
    fast_full: Fast, false;
    hires_bare: Hires, true;
    hires_full: Hires, false;
}

#[test]
#[ignore = "needs ../shared"]
fn shared_workloads_and_budgets_are_the_embedded_ones() {
    let mut compared = 0;
    for entry in std::fs::read_dir(common::checkout("../shared/workloads")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension != "md") {
            let ours = common::checkout("workloads").join(path.file_name().unwrap());
            assert!(
                std::fs::read(&path).unwrap() == std::fs::read(&ours).unwrap(),
                "{ours:?}"
            );
            compared += 1;
        }
    }
    assert!(compared > 1);
}

#[test]
fn under_any_rule_a_boiling_field_costs_fast_no_more_than_a_plain_sweep() {
    /// One look-up a character between two screens, with no skipping.
    const PLAIN_SWEEP_A_CELL: f64 = 13.84;
    let size = Size::new(80, 48);
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..24 {
        let mut config = Config::new(Engine::Fast, common::soup(&mut random, size, 35));
        config.bare = true;
        config.rule = Rule::from_masks(random.u16(..256) << 1, random.u16(..512)).unwrap();
        config.edges = [Edges::Wrap, Edges::Dead][random.usize(..2)];
        let a_cell = common::verified(&config, &Plan::new(40)).cpu.mean() / size.area() as f64;
        assert!(a_cell <= PLAIN_SWEEP_A_CELL, "{config}: {a_cell:.2}");
    }
}
