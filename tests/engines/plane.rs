//! The plane against the model: its tiles, its span, its gliders and the end of its room.

use green64_life_build::{BANK_TILES, Config, Fault, Plan, Report, verify};
use green64_life_model::{Plane, Rule, Size};

use super::{random, rule};
use crate::common::{self, cells, later, later_under, together, turned};

const GLIDER: &str = "bo$2bo$3o!";
/// It flies west.
const LWSS: &str = "bo2bo$o$o3bo$4o!";
const BLOCK: &str = "2o$2o!";
/// The middle of the window, and of the span at first.
const MIDDLE: (i64, i64) = (160, 96);

/// One of the eight turned or mirrored copies of cells, round the middle of the window.
fn placed(cells: &Plane, way: u8) -> Plane {
    let cells = turned(cells, way);
    let moved = cells
        .live_cells()
        .map(|(x, y)| (x + MIDDLE.0, y + MIDDLE.1));
    moved.collect()
}

fn config(cells: &Plane, bare: bool) -> Config {
    Config {
        bare,
        ..Config::on_plane(cells)
    }
}

#[track_caller]
fn verified(cells: &Plane, bare: bool, generations: u32) -> Report {
    common::verified(&config(cells, bare), &Plan::new(generations))
}

fn escaped(report: &Report) -> u32 {
    report.universe.as_ref().unwrap().escaped_gliders
}

fn collected(name: &str) -> Plane {
    let file = std::fs::read(common::checkout(name)).unwrap();
    let pattern = green64_life_model::Pattern::parse(&file).unwrap();
    pattern.place_open(Size::new(320, 192)).unwrap()
}

/// Patches of soup in the window, across its sides and far from it.
fn soups(random: &mut fastrand::Rng, side: usize) -> Plane {
    let corners = [(150, 90), (-10, 180), (310, -10), (-700, 900)];
    let patch = |(left, top): (i64, i64)| {
        let (left, top) = (left + random.i64(-8..8), top + random.i64(-8..8));
        let soup = Plane::from(&common::soup(random, Size::new(side, side), 35));
        Vec::from_iter(soup.live_cells().map(|(x, y)| (left + x, top + y)))
    };
    corners.into_iter().flat_map(patch).collect()
}

#[test]
fn the_host_knows_how_many_tiles_there_are() {
    let full = common::program(&config(&Plane::default(), false));
    assert_eq!(full.address("PLANE_RECORDS"), Some(BANK_TILES as u16 + 1));
    assert!(full.address("ENGINE_TILES").unwrap() >= 600);
}

#[test]
fn a_first_field_may_have_every_tile() {
    let block = |at: i64| cells(BLOCK, at % 4 * 8 + 3, at / 4 * 8 - 597);
    let blocks = together(&Vec::from_iter((0..4 * BANK_TILES as i64).map(block)));
    let report = verified(&blocks, false, 3);
    println!("{} cycles", report.startup_cycles);
}

#[test]
fn the_largest_first_fields_start_within_2_000_000_cycles() {
    let most = 4 * BANK_TILES as i64;
    let column = "o$o$o$o$o$o$o$o!";
    // A pattern at the same place in each of so many tiles, which lie so many to a row, so far apart.
    for (rle, x, count, across, apart) in [
        (BLOCK, 3, most, 4, 1),
        (BLOCK, 3, most, 40, 1),
        (BLOCK, 3, most, 200, 1),
        ("o$o$o!", 3, most, 200, 1),
        ("o$o$o$o!", 3, most, 200, 1),
        (column, 3, most, 200, 1),
        (column, 7, most / 2 - 2, 100, 2),
    ] {
        let tile = |at: i64| ((at % across - across / 2) * apart, at / across - 60);
        let copy = |(column, row): (i64, i64)| cells(rle, column * 8 + x, row * 8);
        let start = together(&Vec::from_iter((0..count).map(tile).map(copy)));
        let cycles = verified(&start, false, 0).startup_cycles;
        println!("{rle}, {across} across: {cycles} cycles");
        assert!(cycles <= 2_000_000);
    }
}

#[test]
fn soups_run_true_inside_the_window_and_outside_it() {
    let mut random = random(23);
    for bare in [true, false] {
        verified(&soups(&mut random, 20), bare, 130);
        verified(&Plane::default(), bare, 3);
    }
}

#[test]
fn any_rule_runs_true() {
    let mut random = random(230);
    let any = (0..4).map(|_| Rule::from_masks(random.u16(..256) << 1, random.u16(..512)).unwrap());
    let rules = Vec::from_iter(any.chain(["B1/S", "B36/S23"].map(rule)));
    for (rule, bare) in rules.into_iter().zip([true, false].into_iter().cycle()) {
        let mut config = config(&soups(&mut random, 8), bare);
        config.rule = rule;
        assert_eq!(escaped(&common::verified(&config, &Plan::new(12))), 0);
    }
}

#[test]
fn ships_cross_the_side_of_the_span_in_all_eight_directions() {
    for way in [0, 1, 4, 6] {
        verified(&placed(&cells(LWSS, -1000, 0), way), true, 90);
    }
    for way in 0..4 {
        let report = verified(&placed(&cells(GLIDER, 1008, 1008), way), true, 100);
        assert_eq!(escaped(&report), 0, "the last cells stay");
    }
}

#[test]
fn gliders_escape_once_nothing_can_reach_them() {
    let at = |x, y| cells(GLIDER, x, y);
    let block = cells(BLOCK, 0, 0);
    for (name, others, gone) in [
        ("one", vec![at(200, 150)], 1),
        (
            "abreast",
            vec![at(200, 150), at(180, 168), at(456, -104)],
            3,
        ),
        ("in file", vec![at(200, 150), at(208, 158), at(216, 166)], 3),
        ("in the window", vec![at(20, 20)], 0),
        (
            "before a block",
            vec![at(200, 150), cells(BLOCK, 240, 190)],
            0,
        ),
        (
            "beside a block",
            vec![at(200, 150), cells(BLOCK, 300, 83)],
            0,
        ),
        ("about to touch", vec![at(200, 150), at(204, 148)], 0),
        ("flying back", vec![turned(&at(-250, -200), 3)], 0),
        ("a ship", vec![turned(&cells(LWSS, -200, 150), 1)], 0),
    ] {
        let all = together(others.iter().chain([&block]));
        for (way, bare) in [(0, true), (3, false), (5, true)] {
            let report = verified(&placed(&all, way), bare, 66);
            assert_eq!(escaped(&report), gone, "{name}, way {way}");
        }
    }
}

/// What `retire.s` relies on, tried for every phase and offset: gliders whose anchors are over five
/// cells apart never touch, and a glider keeps five diagonals ahead of the quickest edge.
#[test]
fn the_margins_of_retiring_are_wide_enough() {
    let mut glider = cells(GLIDER, 0, 0);
    let mut phases = Vec::new();
    for _ in 0..4 {
        phases.push(Plane::from(&glider.cropped()));
        glider.step(Rule::CONWAY);
    }
    let lowest = |cells: &Plane| cells.live_cells().map(|(x, y)| x + y).min().unwrap();
    for one in &phases {
        assert!(one.get(2, 1), "every phase has the anchor");
        for generations in 0..8 {
            let rest = lowest(one) - 6 + i64::from(generations + 1) / 2;
            assert!(lowest(&later(one, generations)) - rest >= 5);
        }
        let ring = (-6..=6).flat_map(|at| [(at, 6), (6, at)]);
        for (other, (dx, dy)) in ring.flat_map(|by| phases.iter().map(move |it| (it, by))) {
            let other = other.live_cells().map(|(x, y)| (x + dx, y + dy)).collect();
            let apart = together([&later(one, 8), &later(&other, 8)]);
            assert_eq!(later(&together([one, &other]), 8), apart);
        }
    }
}

#[test]
fn it_stops_on_the_last_true_generation_when_tiles_or_span_run_out() {
    let west = cells(LWSS, -995, 0);
    let ships = placed(&together([&west, &turned(&west, 1)]), 0);
    let column = (0..BANK_TILES as i64 - 11).map(|row| cells(BLOCK, 3, 700 - 8 * row));
    let column = together(
        Vec::from_iter(column)
            .iter()
            .chain([&cells("b2o$2o$bo!", 34, 713)]),
    );
    let lines = (0..64).map(|at| cells("o!", at % 8 * 24, at / 8 * 24));
    let spreading = together(&Vec::from_iter(lines));
    for (start, rule, bare) in [
        (&ships, Rule::CONWAY, true),
        (&ships, Rule::CONWAY, false),
        (&column, Rule::CONWAY, false),
        (&spreading, rule("B1/S012345678"), true),
    ] {
        let mut config = config(start, bare);
        config.rule = rule;
        let report = verify(&common::program(&config), &config, &Plan::new(600));
        let failure = report.failure.as_ref().unwrap();
        assert!(matches!(failure.fault, Fault::OutOfRoom), "{failure}");
        assert!(report.generations > 10);

        let model = later_under(rule, start, report.generations);
        let universe = report.universe.unwrap();
        assert_eq!(universe.population(), model.population());
        assert_eq!(universe.cells.without(&model), Plane::default());
    }
}

#[test]
#[ignore = "long runs"]
fn the_methuselahs_end_with_their_known_populations() {
    for (name, bare, last, population, gliders) in [
        ("workloads/r-pentomino-160x192.rle", false, 3000, 116, 6),
        ("workloads/acorn-320x192.rle", false, 5206, 633, 13),
        ("workloads/rabbits.rle", false, 17_331, 1744, 39),
    ] {
        let report = verified(&collected(name), bare, last);
        assert_eq!(report.population(), Some(population), "{name}");
        assert_eq!(escaped(&report), gliders, "{name}");
    }
}

#[test]
#[ignore = "long runs"]
fn a_bare_build_has_the_tiles_for_iwona() {
    let files = walkdir::WalkDir::new(common::checkout("collection")).into_iter();
    let mut paths = files.map(|file| file.unwrap().path().display().to_string());
    let iwona = collected(&paths.find(|path| path.contains("iwona")).unwrap());
    assert_eq!(verified(&iwona, true, 28_786).population(), Some(3091));
}

#[test]
#[ignore = "long runs"]
fn a_lone_ship_never_meets_an_edge_nor_comes_round_to_the_window() {
    for (ship, generations, ways) in [(LWSS, 4500, [0, 1, 4, 6]), (GLIDER, 8800, [0, 1, 2, 3])] {
        for way in ways {
            verified(&placed(&cells(ship, 0, 0), way), way % 2 == 0, generations);
        }
    }
}

#[test]
#[ignore = "long runs"]
fn many_soups_run_true() {
    let mut random = random(2300);
    for round in 0..12 {
        let config = config(&soups(&mut random, 16), round % 2 == 0);
        let report = verify(&common::program(&config), &config, &Plan::new(1500));
        // A glider that flies among the others cannot be retired, and may outrun the span.
        let failure = report
            .failure
            .filter(|it| !matches!(it.fault, Fault::OutOfRoom));
        assert!(failure.is_none() && report.generations > 500, "{failure:?}");
    }
}

#[test]
#[ignore = "long runs"]
fn the_budgets_hold_and_a_turned_copy_takes_at_most_a_tenth_more() {
    let mut workloads = common::workloads();
    workloads.retain(|(_, config)| config.edges().is_none());
    assert!(!workloads.is_empty());
    for (workload, config) in workloads {
        let start = config.cells();
        let start = start
            .live_cells()
            .map(|(x, y)| (x - MIDDLE.0, y - MIDDLE.1));
        let start = start.collect();
        // The long ones are tried in two of the eight ways.
        let ways = if workload.to < 1000 { 1 } else { 5 };
        for way in (0..8).step_by(ways) {
            let config = self::config(&placed(&start, way), workload.bare);
            let mean = common::verified(&config, &workload.plan()).cpu.mean();
            let limit = workload.budget as f64 * if way == 0 { 1.0 } else { 1.1 };
            println!("{workload}, way {way}: {mean:.0}");
            assert!(mean <= limit, "{workload}, way {way}: {mean:.0} cycles");
        }
    }
}

/// The model is Golly's to judge, and the verifier holds the C64 to the model.
#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_the_open_plane() {
    let mut random = random(232);
    let ships = (0..8).flat_map(|way| [LWSS, GLIDER].map(|it| placed(&cells(it, 0, 0), way)));
    let crash = [cells(GLIDER, 400, 300), turned(&cells(LWSS, 500, -350), 2)];
    let starts = ships.chain([together(&crash), soups(&mut random, 24)]);
    let rules = [Rule::CONWAY; 18].into_iter().chain([rule("B36/S23")]);
    for (start, rule) in starts.chain([soups(&mut random, 24)]).zip(rules) {
        let model = later_under(rule, &start, 500);
        assert_eq!(common::in_golly(&start, rule, 500), model.cropped());
        let mut config = config(&start, true);
        config.rule = rule;
        let report = common::verified(&config, &Plan::new(500));
        assert_eq!(report.population(), Some(model.population()));
    }
}
