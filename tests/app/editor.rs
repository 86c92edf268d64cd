//! Drawing, clearing, filling and going back.

use green64_c64::Key;
use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Rule, Size};

use super::user::{User, conway, empty, field_with, soup};

fn cells(width: usize, height: usize, alive: &[(usize, usize)]) -> Field {
    Field::from_fn(Size::new(width, height), |x, y| alive.contains(&(x, y)))
}

/// Zooms in where cells are too small to edit, or out again.
fn zoom(user: &mut User, engine: Engine) {
    if engine == Engine::Hires {
        user.keys("z");
    }
}

#[test]
fn a_glider_drawn_with_the_keys_runs_like_the_model() {
    for &engine in Engine::BOXES {
        let mut user = User::editing(engine, &empty(80, 48));
        zoom(&mut user, engine);
        user.keys("up return right down return down return left return left return");
        zoom(&mut user, engine);
        let glider = field_with("glider", 80, 48);
        user.shows(&glider);
        user.sees("Gen 0     Pop 5   39,25");
        user.runs_on(&glider, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn the_joystick_draws_and_erases_while_fire_is_held() {
    let mut user = User::running(Engine::Fast, &empty(20, 20));
    let stroke = |user: &mut User, moves: &[&str]| {
        moves.iter().for_each(|held| user.joystick(held, 3));
        user.joystick("", 3);
    };
    stroke(&mut user, &["fire"]);
    user.shows(&empty(20, 20));
    stroke(&mut user, &["fire", "fire right", "fire", "fire down left"]);
    stroke(&mut user, &["up", "", "left"]);
    user.shows(&cells(20, 20, &[(10, 10), (11, 10), (10, 11)]));
    stroke(&mut user, &["right", "", "fire", "fire right"]);
    user.shows(&cells(20, 20, &[(10, 11)]));
}

#[test]
fn the_pen_draws_across_an_edge_and_erases() {
    let mut user = User::editing(Engine::Counts, &empty(5, 3));
    user.keys("d right right right up up d left");
    let line = [(2, 1), (3, 1), (4, 1), (0, 1), (0, 0), (0, 2)];
    user.shows(&cells(5, 3, &line));
    user.keys("home x right x right");
    user.shows(&cells(5, 3, &line[2..]));
}

#[test]
fn back_returns_to_the_last_edit_with_its_counters() {
    for &engine in Engine::BOXES {
        let start = field_with("r-pentomino", 32, 24);
        let mut user = User::editing(engine, &start);
        user.keys("n n n");
        let mut edited = conway(&start, 3);
        user.shows(&edited);
        zoom(&mut user, engine);
        user.keys("return");
        zoom(&mut user, engine);
        edited.set(16, 12, !edited.get(16, 12));
        user.runs_on(&edited, Rule::CONWAY, Edges::Wrap);
        user.keys("b");
        user.shows(&edited);
        let counters = user.session.counters().unwrap();
        assert_eq!((counters.generation, counters.births), (3, 0));
        user.runs_on(&edited, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn back_undoes_a_clear() {
    for &engine in Engine::BOXES {
        let mut user = User::editing(engine, &empty(16, 16));
        user.keys("d right right d");
        zoom(&mut user, engine);
        user.keys("clr clr");
        user.sees("DEL undoes");
        user.shows(&empty(16, 16));
        user.keys("b");
        let line = cells(16, 16, &[(8, 8), (9, 8), (10, 8)]);
        user.shows(&line);
        user.runs_on(&line, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn a_random_fill_has_the_chosen_density_and_is_new_each_time() {
    for (engine, width, height) in [(Engine::Counts, 77, 47), (Engine::Hires, 320, 192)] {
        let mut user = User::editing(engine, &empty(width, height));
        let mut earlier = user.field();
        for (key, wanted) in [("r", 35), ("1", 10), ("9", 90), ("5", 50), ("r", 50)] {
            user.keys("r");
            user.sees("1-9");
            user.keys(key);
            let field = user.field();
            user.shows(&field);
            let percent = field.population() * 100 / (width * height);
            assert!(percent.abs_diff(wanted) <= 3, "{percent}% for {wanted}%");
            assert_ne!(field, earlier);
            earlier = field;
        }
        user.keys("r stop");
        user.shows(&earlier);
        user.runs_on(&earlier, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn a_random_fill_is_quick_and_has_no_thin_or_thick_rows() {
    for (engine, width, height, limit) in [
        (Engine::Fast, 80, 48, 200_000),
        (Engine::Hires, 320, 200, 1_500_000),
    ] {
        let mut user = User::editing(engine, &soup(width, height));
        user.keys("r");
        let cycles = user.cycles_from(Key::Digit4, "editor");
        println!("{engine}: {cycles} cycles");
        assert!(cycles <= limit, "{engine}: {cycles} cycles");
        // With the cursor in the last row, a status row over the field gives way.
        user.keys(&"down ".repeat((height - 1) / 2));
        // Five standard deviations of a row's count.
        let (mean, slack) = (0.4 * width as f64, 5.0 * (0.24 * width as f64).sqrt());
        for row in user.field().rows() {
            let living = row.iter().filter(|&&alive| alive).count() as f64;
            assert!((living - mean).abs() < slack, "{living} in a row");
        }
    }
}
