//! Every engine against the model, bare and full, on seeded random fields and on extreme ones.
//!
//! `GREEN64_SEED=N` draws other fields. A failure prints its field as RLE, for `green64 verify`.

mod budgets;
mod colours;
mod golly;
mod plane;
mod routines;

use fastrand::Rng;
use green64_c64::Model;
use green64_life_build::{Config, Engine, Plan, RunningLife, Speed};
use green64_life_model::{Edges, Field, Rule, Size, library};

use crate::common::{self, soup, verified};

fn random(salt: u64) -> Rng {
    let seed = std::env::var("GREEN64_SEED").map_or(64, |seed| seed.parse().unwrap());
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ salt)
}

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

/// Each side is tiny, the largest, or anything between.
fn random_size(random: &mut Rng, engine: Engine) -> Size {
    let mut side = |most: usize| {
        let granules = most / engine.granule();
        let granules = match random.u8(..5) {
            0 => random.usize(1..=3),
            1 => granules - random.usize(..2),
            _ => random.usize(1..=granules),
        };
        granules * engine.granule()
    };
    Size::new(side(engine.largest().width), side(engine.largest().height))
}

fn random_rule(random: &mut Rng) -> Rule {
    match random.u8(..4) {
        0 | 1 => Rule::CONWAY,
        // Without B1 or B2 a rule leaves quiet areas, which is where skipping goes wrong.
        2 => Rule::from_masks(random.u16(..64) << 3, random.u16(..512)).unwrap(),
        _ => Rule::from_masks(random.u16(..256) << 1, random.u16(..512)).unwrap(),
    }
}

/// A soup of any density, or a patch of one that may lie across the seams.
fn random_field(random: &mut Rng, size: Size) -> Field {
    let percent = [2, 10, 35, 35, 50, 90][random.usize(..6)];
    let cells = soup(random, size, percent);
    if random.bool() {
        return cells;
    }
    let patch = Size::new(random.usize(4..24), random.usize(4..24));
    let patch = Field::from_fn(size, |x, y| {
        x < patch.width && y < patch.height && cells.get(x, y)
    });
    let mut offset = |side: usize| match random.bool() {
        true => side - random.usize(..side.min(8)),
        false => random.usize(..side),
    };
    common::moved(&patch, offset(size.width), offset(size.height))
}

fn build(engine: Engine, field: Field, rule: Rule, edges: Edges, bare: bool) -> Config {
    let mut config = Config::new(engine, field);
    (config.rule, config.edges, config.bare) = (rule, edges, bare);
    config
}

fn random_fields(engine: Engine, bare: bool, count: usize) {
    let mut random = random(u64::from(bare) + 2 * engine as u64);
    for _ in 0..count {
        let size = random_size(&mut random, engine);
        let field = random_field(&mut random, size);
        let edges = if random.bool() {
            Edges::Wrap
        } else {
            Edges::Dead
        };
        let config = build(engine, field, random_rule(&mut random), edges, bare);
        let mut plan = Plan::new((150_000 / size.area() as u32).clamp(6, 40));
        plan.model = if random.u8(..4) == 0 {
            Model::Ntsc
        } else {
            Model::Pal
        };
        verified(&config, &plan);
    }
}

/// A lone cell differs from the empty past in no generation but 0, so only the start marks it.
#[test]
fn a_change_at_a_dead_edge_keeps_the_starts_marks_in_the_band_below() {
    let cells = [(36, 14), (37, 12), (37, 13), (37, 34)];
    let field = Field::from_fn(Size::new(38, 50), |x, y| cells.contains(&(x, y)));
    let config = build(Engine::Fast, field, Rule::CONWAY, Edges::Dead, true);
    verified(&config, &Plan::new(4));
}

#[test]
fn scattered_cells_along_the_edges() {
    let mut random = random(99);
    for &engine in Engine::BOXES {
        for edges in [Edges::Wrap, Edges::Dead].repeat(8) {
            let size = Size::new(40, 48);
            let field = Field::from_fn(size, |x, y| {
                let inset = x.min(y).min(size.width - 1 - x).min(size.height - 1 - y);
                inset < 2 && random.u8(..100) < 20
            });
            let config = build(engine, field, Rule::CONWAY, edges, true);
            verified(&config, &Plan::new(6));
        }
    }
}

/// On the smallest tori a cell is its own neighbour, or meets one neighbour twice.
fn tiny_fields(engine: Engine, bare: bool) {
    let mut random = random(0);
    for (across, down) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3), (3, 3)] {
        let size = Size::new(across * engine.granule(), down * engine.granule());
        for edges in [Edges::Wrap, Edges::Dead] {
            let field = soup(&mut random, size, 60);
            verified(
                &build(engine, field, random_rule(&mut random), edges, bare),
                &Plan::new(8),
            );
        }
    }
}

/// The fields that fill an engine's lists and counters, at its largest size.
fn extreme_fields(engine: Engine, bare: bool) {
    let size = engine.largest();
    let (empty, full) = (Field::new(size), Field::from_fn(size, |_, _| true));
    let stripes = Field::from_fn(size, |x, _| x % 2 == 0);
    let everything_flips = rule("B12345678/S");
    for edges in [Edges::Wrap, Edges::Dead] {
        let mut flipped = stripes.clone();
        let changes = flipped.step(everything_flips, edges);
        assert_eq!(changes.births + changes.deaths, size.area());

        let population = |field: &Field, rule| {
            let config = build(engine, field.clone(), rule, edges, bare);
            verified(&config, &Plan::new(4)).field.unwrap().population()
        };
        assert_eq!(population(&empty, Rule::CONWAY), 0);
        assert_eq!(population(&full, Rule::CONWAY), 0);
        assert_eq!(population(&full, rule("B3/S012345678")), size.area());
        assert_eq!(population(&stripes, everything_flips), size.area() / 2);
        assert_eq!(
            population(&stripes, rule("B12345678/S012345678")),
            size.area()
        );
    }
}

/// A glider circles a small torus for ever, so no generation is like the one before. Drawing a
/// picture costs the host more than such a generation does, so only some are read.
fn a_long_run(engine: Engine) {
    const LAST: u32 = 100_003;
    let glider = library::find("glider").unwrap().pattern();
    let config = Config::new(engine, glider.place(Size::new(8, 8)).unwrap());
    let mut session = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
    let mut expected = config.field.clone();
    for generation in 0..=LAST {
        session.next_generation().unwrap();
        let counters = session.counters().unwrap();
        assert_eq!((counters.generation, counters.population), (generation, 5));
        if generation % 101 == 0 || generation == LAST {
            assert_eq!(
                session.field().unwrap(),
                expected,
                "generation {generation}"
            );
        }
        expected.step(config.rule, config.edges);
    }
}

/// A 1541 loads 400 bytes a second, and nobody should wait for tables after that.
fn size_and_start_up(engine: Engine) {
    let size = engine.largest();
    for (rule, edges) in [
        (Rule::CONWAY, Edges::Wrap),
        (rule("B3678/S34678"), Edges::Dead),
    ] {
        let config = build(engine, soup(&mut random(0), size, 35), rule, edges, false);
        let start_field = if engine == Engine::Hires {
            size.area() / 8
        } else {
            0
        };
        let bytes = common::program(&config).prg().to_bytes().len() - start_field;
        assert!(bytes <= 26 * 1024, "{config}: {bytes} bytes");
        let cycles = verified(&config, &Plan::new(0)).startup_cycles;
        assert!(
            cycles <= 2_000_000,
            "{config}: generation 0 after {cycles} cycles"
        );
    }
}

macro_rules! engine_tests {
    ($($name:ident: $engine:expr),*) => {
        $(mod $name {
            use super::*;

            #[test]
            fn follows_the_model_on_a_few_random_fields() {
                random_fields($engine, true, 5);
                random_fields($engine, false, 5);
            }

            #[test]
            #[ignore = "a wide sweep"]
            fn follows_the_model_on_random_fields() {
                random_fields($engine, true, 40);
                random_fields($engine, false, 40);
            }

            #[test]
            #[ignore = "a wide sweep"]
            fn bare_follows_the_model_on_tiny_and_extreme_fields() {
                tiny_fields($engine, true);
                extreme_fields($engine, true);
            }

            #[test]
            fn full_follows_the_model_on_tiny_and_extreme_fields() {
                tiny_fields($engine, false);
                extreme_fields($engine, false);
            }

            #[test]
            #[ignore = "a wide sweep"]
            fn full_counts_past_100_000_generations() {
                a_long_run($engine);
            }

            #[test]
            fn full_is_within_26_kib_and_starts_within_2_000_000_cycles() {
                size_and_start_up($engine);
            }
        })*

        #[test]
        fn every_engine_has_these_tests() {
            assert_eq!([$($engine),*], Engine::BOXES);
        }
    };
}

engine_tests!(fast: Engine::Fast, counts: Engine::Counts, hires: Engine::Hires, classic: Engine::Classic);

/// The shell dates a field's end from `step_repeated`, so it must come at the very first repeat,
/// even when that follows a boiling field.
#[test]
fn the_two_screen_engines_flag_the_first_generation_that_repeats() {
    let mut random = random(7);
    let rules = [
        "B3/S23",
        "B/S0123",
        "B4/S45",
        "B5678/S45678",
        "B345678/S012345678",
    ];
    for (engine, size) in [
        (Engine::Fast, Size::new(24, 20)),
        (Engine::Hires, Size::new(24, 16)),
        (Engine::Hires, Size::new(32, 16)), // the smallest that is swept
    ] {
        let mut repeats = 0;
        for (text, edges) in rules
            .iter()
            .flat_map(|text| [(text, Edges::Wrap), (text, Edges::Dead)])
        {
            let config = build(
                engine,
                soup(&mut random, size, 50),
                rule(text),
                edges,
                false,
            );
            let program = common::program(&config);
            let flag = program.address("step_repeated").unwrap();
            let mut session = RunningLife::new(&program, &config, Model::Pal).unwrap();
            session.next_generation().unwrap();
            let mut past = vec![config.field.clone()];
            for generation in 1..200 {
                let mut field = past[generation - 1].clone();
                field.step(config.rule, edges);
                session.next_generation().unwrap();
                if generation >= 2 {
                    let repeated = field == past[generation - 2];
                    let flagged = session.machine().peek(flag) >= 0x80;
                    assert_eq!(flagged, repeated, "{config}: generation {generation}");
                    if repeated {
                        repeats += 1;
                        break;
                    }
                }
                past.push(field);
            }
        }
        assert!(repeats >= 8, "{engine}: only {repeats} fields settled");
    }
}

#[test]
fn paced_builds_keep_their_speed_on_pal_and_ntsc() {
    let field = library::find("glider")
        .unwrap()
        .pattern()
        .place(Size::new(16, 16))
        .unwrap();
    for &pace in Speed::PACES {
        for model in [Model::Pal, Model::Ntsc] {
            let mut config = Config::new(Engine::Classic, field.clone());
            config.speed = Speed::paced(pace).unwrap();
            let mut plan = Plan::new(2 + 2 * u32::from(pace));
            (plan.from, plan.model) = (2, model);
            let speed = verified(&config, &plan).generations_a_second(model);
            let ratio = speed / f64::from(pace);
            assert!(
                (0.99..=1.01).contains(&ratio),
                "{pace} a second on {model:?} gave {speed}"
            );
        }
    }
}

/// From a boiling field that is swept down to one that is run, and a lively patch.
#[test]
#[ignore = "a wide sweep"]
fn hires_counts_every_two_seconds() {
    const TWO_SECONDS: u64 = 2 * 985_248;
    let mut random = random(8);
    let patch = soup(&mut random, Size::new(64, 64), 35);
    let size = Size::new(160, 192);
    let patch = Field::from_fn(size, |x, y| x < 64 && y < 64 && patch.get(x, y));
    for field in [soup(&mut random, size, 35), patch] {
        let config = Config::new(Engine::Hires, field);
        let mut session = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
        let mut shown_at = Vec::new();
        let mut counted = vec![0];
        for _ in 0..150 {
            session.next_generation().unwrap();
            shown_at.push(session.machine().elapsed_cycles());
            counted.push(session.counters().unwrap().counted_generation as usize);
        }
        counted.dedup();
        assert!(counted.len() > 5);
        for pair in counted.windows(2) {
            let cycles = shown_at[pair[1]] - shown_at[pair[0]];
            assert!(cycles <= TWO_SECONDS, "{cycles} cycles for {pair:?}");
        }
    }
}

/// Marking takes longest with cells in as many tiles as it will take on, and all over the field.
#[test]
fn hires_starts_within_2_000_000_cycles_on_scattered_tiles() {
    let cells = soup(&mut random(9), Size::new(320, 200), 80);
    for one_in in [3, 4, 8] {
        let chosen = |x: usize, y: usize| (x / 8 + y / 8).is_multiple_of(one_in);
        let field = Field::from_fn(cells.size(), |x, y| chosen(x, y) && cells.get(x, y));
        let cycles = verified(&Config::new(Engine::Hires, field), &Plan::new(0)).startup_cycles;
        assert!(cycles <= 2_000_000, "one tile in {one_in}: {cycles} cycles");
    }
}
