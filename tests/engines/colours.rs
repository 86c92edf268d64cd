//! What colour means. In `counts` and `classic` a character has the colour of its latest birth. In
//! `fast` all that is active has one colour, which moves slowly. In `hires` it is bright.

use fastrand::Rng;
use green64_c64::Model;
use green64_life_build::{Config, Engine, RunningLife};
use green64_life_model::{Edges, Field, Size, library};

use crate::common;

const CELL_PIXELS: usize = 4;

const GENERATIONS: usize = 30;
const GREEN: u8 = 5;

fn check(engine: Engine, edges: Edges) {
    let size = Size::new(80, 48);
    let mut config = Config::new(engine, common::soup(&mut Rng::with_seed(3), size, 35));
    config.edges = edges;
    let program = common::program(&config);
    let birth_colour = program.address("birth_colour").unwrap();
    let mut session = RunningLife::new(&program, &config, Model::Pal).unwrap();
    session.next_generation().unwrap();

    let mut field = config.field.clone();
    let mut colours = [[GREEN; 40]; 24];
    let mut last_colour = None;
    for generation in 1..=GENERATIONS {
        let before = field.clone();
        field.step(config.rule, edges);
        session.next_generation().unwrap();
        let colour = session.machine().peek(birth_colour);
        assert_ne!(last_colour.replace(colour), Some(colour));
        for (x, y) in field.live_cells().filter(|&(x, y)| !before.get(x, y)) {
            colours[y / 2][x / 2] = colour;
        }
        let picture = session.picture();
        for (x, y) in field.live_cells() {
            assert_eq!(
                picture.window_row(y * CELL_PIXELS)[x * CELL_PIXELS],
                colours[y / 2][x / 2],
                "{config}: cell {x},{y} at generation {generation}"
            );
        }
    }
}

#[test]
fn a_character_has_the_colour_of_its_latest_birth() {
    for engine in [Engine::Counts, Engine::Classic] {
        check(engine, Edges::Wrap);
        check(engine, Edges::Dead);
    }
}

/// Runs `fast` until its colour has moved on three times. Just before each move, the cells born in
/// that generation must have the colour, all but `stray_percent` of them, and those in `settled`
/// must still be green.
fn ramp(config: &Config, settled: &[(usize, usize)], stray_percent: usize) {
    let program = common::program(config);
    let birth_colour = program.address("birth_colour").unwrap();
    let mut session = RunningLife::new(&program, config, Model::Pal).unwrap();
    session.next_generation().unwrap();

    let mut field = config.field.clone();
    let (mut colours, mut since) = (vec![GREEN], 0);
    while colours.len() < 4 {
        let before = field.clone();
        field.step(config.rule, config.edges);
        session.next_generation().unwrap();
        let colour = session.machine().peek(birth_colour);
        let now = session.machine().elapsed_cycles();
        if colours.last() != Some(&colour) {
            assert!(!colours.contains(&colour));
            assert!(now - since > 1_000_000, "a colour lasted under a second");
            colours.push(colour);
            since = now;
        } else if now - since > 1_500_000 {
            let picture = session.picture();
            let shown =
                |(x, y): (usize, usize)| picture.window_row(y * CELL_PIXELS)[x * CELL_PIXELS];
            let born = field.live_cells().filter(|&(x, y)| !before.get(x, y));
            let born: Vec<_> = born.filter(|cell| !settled.contains(cell)).collect();
            let strays = born.iter().filter(|&&cell| shown(cell) != colour).count();
            assert!(
                strays * 100 <= born.len() * stray_percent,
                "{strays} of {}",
                born.len()
            );
            for &cell in settled.iter().filter(|&&(x, y)| field.get(x, y)) {
                assert_eq!(shown(cell), GREEN, "{cell:?}");
            }
        }
    }
}

#[test]
fn in_fast_a_gun_takes_each_colour_while_a_block_and_a_blinker_keep_theirs() {
    let size = Size::new(80, 48);
    let gun = library::find("gun-eater").unwrap().pattern();
    let gun = gun.place(size).unwrap();
    let block = [(3, 3), (4, 3), (3, 4), (4, 4)];
    let blinker = [(3, 41), (4, 41), (5, 41), (4, 40), (4, 42)];
    let field = Field::from_fn(size, |x, y| {
        gun.get(x, y) || block.contains(&(x, y)) || blinker[..3].contains(&(x, y))
    });
    let settled = [&block[..], &blinker].concat();
    ramp(&Config::new(Engine::Fast, field), &settled, 20);
}

#[test]
fn in_fast_a_boiling_field_is_of_one_colour() {
    let soup = common::soup(&mut Rng::with_seed(3), Size::new(80, 48), 35);
    let mut config = Config::new(Engine::Fast, soup);
    config.rule = "B2/S".parse().unwrap();
    ramp(&config, &[], 0);
}

/// At a height of 200 the status row is hidden, and nothing is counted.
#[test]
fn in_hires_what_is_active_is_bright_and_ash_is_cold() {
    const YELLOW: u8 = 7;
    const LIGHT_BLUE: u8 = 14;
    let block = [(300, 3), (301, 3), (300, 4), (301, 4)];
    let blinker = [(39, 160), (40, 160), (41, 160)];
    for height in [192, 200] {
        let gun = library::find("gun-eater").unwrap().pattern();
        let mut field = gun.place(Size::new(320, height)).unwrap();
        for (x, y) in block.into_iter().chain(blinker) {
            field.set(x, y, true);
        }
        let config = Config::new(Engine::Hires, field.clone());
        let mut session = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
        session.next_generation().unwrap();
        let mut before = field.clone();
        for _ in 0..800 {
            before = field.clone();
            field.step(config.rule, config.edges);
            session.next_generation().unwrap();
        }
        let picture = session.picture();
        let shown = |(x, y): (usize, usize)| picture.window_row(y)[x];
        for cell in block.into_iter().chain(blinker) {
            assert_eq!(shown(cell), LIGHT_BLUE, "{cell:?} of {config}");
        }
        let born = field
            .live_cells()
            .filter(|&(x, y)| !before.get(x, y) && !blinker.contains(&(x, y)));
        let colours: Vec<_> = born.map(shown).collect();
        assert!(colours.len() > 10 && colours.iter().all(|&colour| colour == YELLOW));
    }
}
