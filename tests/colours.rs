//! Colour by generation: in every character engine, a character has the colour of its latest birth.

mod common;

use fastrand::Rng;
use green64_c64::Model;
use green64_life::{Edges, Size};
use green64_program::{Config, Engine, Session};

const CELL_PIXELS: usize = 4;

/// Long enough for `fast` to sweep in both directions and then turn sparse.
const GENERATIONS: usize = 60;

fn check(engine: Engine, edges: Edges) {
    let size = Size::new(80, 48);
    let mut config = Config::new(engine, common::soup(&mut Rng::with_seed(3), size, 35));
    config.edges = edges;
    let program = common::program(&config);
    let birth_colour = program.address("birth_colour").unwrap();
    let mut session = Session::new(&program, &config, Model::Pal).unwrap();
    session.next_generation().unwrap();

    let mut field = config.field.clone();
    let green = 5;
    let mut colours = [[green; 40]; 24];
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
    for engine in [Engine::Fast, Engine::Counts, Engine::Classic] {
        check(engine, Edges::Wrap);
        check(engine, Edges::Dead);
    }
}
