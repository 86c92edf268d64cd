//! The library: previewing, turning, flipping and stamping.

use green64_c64::Model;
use green64_life_build::{Config, Engine};
use green64_life_model::{Edges, Field, Rule, Size, library};

use super::user::{User, empty, field_with, soup};
use crate::common::moved;

/// Opens the library and moves down to a pattern.
pub(crate) fn browse(user: &mut User, name: &str) {
    user.keys("p");
    user.sees(&format!(" {name}"));
    let chosen = |text: String| {
        let line = text.lines().find(|line| line.starts_with('>')).unwrap();
        line.split_whitespace().nth(1) == Some(name)
    };
    while !chosen(user.text()) {
        user.keys("down");
    }
}

/// The cells of a field, each moved by `change` as seen from the centre.
fn transformed(field: &Field, change: impl Fn(i32, i32) -> (i32, i32)) -> Field {
    let (left, top) = (
        field.size().width as i32 / 2,
        field.size().height as i32 / 2,
    );
    let mut result = Field::new(field.size());
    for (x, y) in field.live_cells() {
        let (x, y) = change(x as i32 - left, y as i32 - top);
        result.set((left + x) as usize, (top + y) as usize, true);
    }
    result
}

#[test]
fn every_pattern_that_fits_the_preview_is_offered_under_its_name_and_stamps() {
    let editing = User::editing(Engine::Fast, &empty(80, 48));
    let fits = |entry: &&library::Entry| Size::new(40, 16).holds(entry.pattern().extent());
    let offered: Vec<_> = library::all().iter().filter(fits).collect();
    assert!(offered.len() >= 19);
    for entry in offered {
        let (mut user, field) = (editing.clone(), field_with(entry.name(), 80, 48));
        browse(&mut user, entry.name());
        let words = user.text().split_whitespace().collect::<Vec<_>>().join(" ");
        let is_endless = ["acorn", "r-pentomino"].contains(&entry.name());
        assert_eq!(words.contains(entry.description()), !is_endless, "{words}");
        assert!(!words.contains("5,206") && !words.contains("1,103"));
        let picture = user.picture();
        let preview = Field::from_fn(Size::new(40, 16), |x, y| {
            picture.window_row(56 + 4 * y)[160 + 4 * x] != 0
        });
        assert_eq!(preview, field_with(entry.name(), 40, 16));
        user.keys("return return");
        user.shows(&field);
    }
}

#[test]
fn the_lifespans_that_the_library_gives_hold_on_both_fields() {
    for (engine, width, height) in [(Engine::Fast, 80, 48), (Engine::Hires, 320, 192)] {
        for (name, claim, ending) in [
            ("diehard", "after 130", "Died out at 130"),
            ("pi-heptomino", "after 173", "Period 2 since 173"),
        ] {
            let mut user = User::editing(engine, &empty(width, height));
            browse(&mut user, name);
            user.sees(claim);
            // SPACE runs the pattern that is showing.
            user.keys("return space");
            user.seconds(6);
            user.next_generation();
            user.sees(ending);
        }
    }
}

#[test]
fn the_brush_turns_and_flips_as_it_shows() {
    let acorn = field_with("acorn", 24, 24);
    let mut user = User::editing(Engine::Fast, &empty(24, 24));
    browse(&mut user, "acorn");
    user.keys("return");
    user.sees("RETURN stamps");
    assert_eq!(user.field(), acorn);
    user.keys("t");
    assert_eq!(user.field(), transformed(&acorn, |x, y| (-y, x)));
    user.keys("f");
    assert_eq!(user.field(), transformed(&acorn, |x, y| (y, x)));
    user.keys("t return");
    user.shows(&transformed(&acorn, |x, y| (-x, y)));
}

#[test]
fn a_stamp_crosses_the_seams_of_a_torus() {
    for &engine in Engine::BOXES {
        let mut user = User::editing(engine, &empty(40, 16));
        browse(&mut user, "gosper-gun");
        user.keys("return");
        user.keys(&"left ".repeat(19));
        user.keys(&"down ".repeat(7));
        user.keys("return");
        let gun = moved(&field_with("gosper-gun", 40, 16), 40 - 19, 7);
        user.shows(&gun);
        user.runs_on(&gun, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn dead_edges_cut_a_stamp_off() {
    let mut config = Config::new(Engine::Fast, empty(4, 4));
    config.edges = Edges::Dead;
    let mut user = User::on(Model::Pal, &config);
    browse(&mut user, "glider");
    user.keys("return right return");
    user.shows(&Field::from_fn(Size::new(4, 4), |x, y| {
        [(3, 1), (2, 3), (3, 3)].contains(&(x, y))
    }));
}

#[test]
fn a_stamp_adds_to_the_field_and_a_dropped_brush_leaves_no_trace() {
    let field = soup(40, 30);
    let mut user = User::editing(Engine::Fast, &field);
    for drop in ["stop", "leftarrow"] {
        browse(&mut user, "pulsar");
        user.keys("return up t left");
        user.seconds(1);
        user.keys(drop);
        user.shows(&field);
    }
    user.keys("home p return return");
    let pulsar = field_with("pulsar", 40, 30);
    let both = Field::from_fn(field.size(), |x, y| field.get(x, y) || pulsar.get(x, y));
    user.shows(&both);
    user.keys("p return");
    user.runs_on(&both, Rule::CONWAY, Edges::Wrap);
}

#[test]
fn a_pattern_larger_than_the_field_is_refused_until_it_is_turned() {
    let mut user = User::editing(Engine::Fast, &empty(6, 12));
    browse(&mut user, "pentadecathlon");
    user.keys("return return");
    user.sees("Too large");
    user.keys("t return");
    assert_eq!(user.field().population(), 12);
    user.shows(&user.field());
}
