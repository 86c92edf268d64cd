//! The cycle budgets hold on the workloads, and on patterns like them that nothing was tuned for.

use green64_life_build::{Config, Engine, Workload};
use green64_life_model::{Edges, Field, Rule, Size};

use crate::common;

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

/// `wide` adds the moved copies, and the workloads that take long.
fn budgets_hold(engine: Engine, wide: bool) {
    let mut workloads = common::workloads();
    let cycles = |workload: &Workload| workload.budget * u64::from(workload.to);
    workloads.retain(|(workload, _)| {
        workload.engine == engine && (wide || cycles(workload) < 20_000_000)
    });
    assert!(!wide || !workloads.is_empty(), "{engine} has no workload");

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
        cases.truncate(if wide { cases.len() } else { 1 });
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

#[test]
fn the_short_workloads_keep_their_budgets() {
    Engine::ALL
        .iter()
        .for_each(|&engine| budgets_hold(engine, false));
}

#[test]
#[ignore = "a wide sweep"]
fn every_workload_keeps_its_budget_wherever_it_lies() {
    Engine::BOXES
        .iter()
        .for_each(|&engine| budgets_hold(engine, true));
}

/// A cell of a boiling field may cost 1.15 times what it does on the first soup's workload, at
/// other sizes, with dead edges and under other rules.
fn boiling_costs_the_same(bare: bool) {
    let workloads = common::workloads();
    let (workload, config) = workloads
        .iter()
        .find(|(workload, _)| {
            (workload.engine, workload.to, workload.bare) == (Engine::Fast, 16, bare)
        })
        .unwrap();
    let a_cell = |config: &Config| {
        common::verified(config, &workload.plan()).cpu.mean() / config.field.size().area() as f64
    };
    let limit = 1.15 * a_cell(config);
    let mut random = fastrand::Rng::with_seed(13);
    for (width, height) in [(56, 34), (58, 50), (78, 34), (80, 48), (80, 50)] {
        for edges in [Edges::Wrap, Edges::Dead] {
            let any = Rule::from_masks(random.u16(..256) << 1, random.u16(..512)).unwrap();
            for rule in [Rule::CONWAY, any] {
                let soup = common::soup(&mut random, Size::new(width, height), 35);
                let mut config = Config::new(Engine::Fast, soup);
                (config.bare, config.rule, config.edges) = (bare, rule, edges);
                let cycles = a_cell(&config);
                assert!(cycles <= limit, "{config}: {cycles:.2}, over {limit:.2}");
            }
        }
    }
}

#[test]
#[ignore = "a wide sweep"]
fn any_boiling_field_costs_bare_fast_much_the_same_a_cell() {
    boiling_costs_the_same(true);
}

#[test]
#[ignore = "a wide sweep"]
fn any_boiling_field_costs_full_fast_much_the_same_a_cell() {
    boiling_costs_the_same(false);
}
