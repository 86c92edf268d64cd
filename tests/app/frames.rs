//! Whole frames: at a pace, every frame that the VIC-II draws shows the cells of one generation.

use green64_c64::Model;
use green64_life_build::{Config, Engine, Speed};
use green64_life_model::Field;

use super::user::{User, conway, field_with, soup};

/// Watches frames go by. Each must show `field` or the generation after it, which it then becomes.
/// Returns how many generations passed.
fn watch(user: &mut User, field: &mut Field, frames: u32) -> u32 {
    user.machine().set_drawing(true);
    let (mut seen, mut generations) = (0, 0);
    while seen < frames {
        user.machine().run(1_000, &[]);
        let Some(frame) = user.machine().take_frame() else {
            continue;
        };
        let shown = user.session.field_in(&frame).unwrap();
        if shown != *field {
            *field = conway(field, 1);
            generations += 1;
            assert!(
                shown == *field,
                "frame {seen} mixes generations {generations} and the one before"
            );
        }
        seen += 1;
    }
    generations
}

#[test]
fn at_a_pace_every_frame_shows_one_generation() {
    let (gun, acorn) = (
        field_with("gosper-gun", 80, 48),
        field_with("acorn", 320, 192),
    );
    for (engine, field, pace, model) in [
        (Engine::Fast, soup(80, 48), 10, Model::Pal),
        (Engine::Fast, soup(80, 48), 25, Model::Ntsc),
        (Engine::Fast, soup(80, 48), 50, Model::Pal),
        (Engine::Fast, gun, 50, Model::Pal),
        (Engine::Hires, soup(64, 64), 10, Model::Pal),
        (Engine::Hires, soup(64, 48), 50, Model::Pal),
        (Engine::Hires, acorn.clone(), 25, Model::Ntsc),
        (Engine::Plane, acorn, 50, Model::Pal),
    ] {
        let mut config = Config::new(engine, field.clone());
        config.speed = Speed::paced(pace).unwrap();
        let generations = watch(&mut User::on(model, &config), &mut field.clone(), 200);
        assert!(generations >= 35, "{config}: {generations} generations");
    }
}
