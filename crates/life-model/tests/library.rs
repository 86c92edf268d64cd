//! Each built-in pattern does what it is known for.

use green64_life_model::{Edges, Field, Rule, Size, library};

const SCREEN: Size = Size::new(80, 48);

fn start(name: &str, size: Size) -> Field {
    library::find(name).unwrap().pattern().place(size).unwrap()
}

fn after(mut field: Field, generations: usize) -> Field {
    for _ in 0..generations {
        field.step(Rule::CONWAY, Edges::Wrap);
    }
    field
}

fn period(field: &Field) -> Option<usize> {
    let mut later = field.clone();
    (1..=100).find(|_| {
        later.step(Rule::CONWAY, Edges::Wrap);
        later == *field
    })
}

#[test]
fn every_entry_is_described_fits_and_is_found_by_name_and_title() {
    for entry in library::all() {
        assert!(entry.description().ends_with('.'), "{entry:?}");
        assert_eq!(entry.pattern().name(), Some(entry.title()));
        assert!(SCREEN.holds(entry.pattern().extent()));
        assert_eq!(library::find(&entry.name().to_uppercase()), Some(entry));
        assert_eq!(library::find(entry.title()), Some(entry));
    }
    assert_eq!(library::find("Gun").unwrap().name(), "gosper-gun");
    assert_eq!(library::find("r_pentomino").unwrap().name(), "r-pentomino");
    assert_eq!(library::find("glider.rle"), None);
}

#[test]
fn still_lifes_and_oscillators_have_their_periods() {
    for (name, population, expected) in [
        ("block", 4, 1),
        ("beehive", 6, 1),
        ("eater", 7, 1),
        ("blinker", 3, 2),
        ("toad", 6, 2),
        ("beacon", 8, 2),
        ("pulsar", 48, 3),
        ("figure-eight", 18, 8),
        ("pentadecathlon", 12, 15),
        ("queen-bee-shuttle", 20, 30),
    ] {
        let field = start(name, SCREEN);
        assert_eq!(field.population(), population, "{name}");
        assert_eq!(period(&field), Some(expected), "{name}");
    }
}

#[test]
fn spaceships_move() {
    for (name, population, right, down) in [
        ("glider", 5, 1, 1),
        ("lwss", 9, 2, 0),
        ("mwss", 11, 2, 0),
        ("hwss", 13, 2, 0),
    ] {
        let field = start(name, SCREEN);
        assert_eq!(field.population(), population, "{name}");
        let moved = Vec::from_iter(field.live_cells().map(|(x, y)| (x + right, y + down)));
        assert_eq!(
            Vec::from_iter(after(field, 4).live_cells()),
            moved,
            "{name}"
        );
    }
}

#[test]
fn the_gun_adds_a_glider_every_30_generations() {
    let populations = [0, 30, 60].map(|n| after(start("gun", SCREEN), n).population());
    assert_eq!(populations, [36, 41, 46]);
}

#[test]
fn the_eater_keeps_the_gun_alive_on_a_torus() {
    assert_eq!(period(&after(start("gun-eater", SCREEN), 1000)), Some(30));
    assert_ne!(period(&after(start("gun", SCREEN), 1000)), Some(30));
}

#[test]
fn diehard_vanishes_at_130() {
    let last = after(start("diehard", SCREEN), 129);
    assert_ne!(last.population(), 0);
    assert_eq!(after(last, 1).population(), 0);
}

/// Runs as on the unbounded plane, by removing each glider as it nears the edge. Gives the
/// generation from which the rest repeats, and its population then with the gliders.
fn settle(name: &str, side: usize) -> (usize, usize) {
    let mut field = start(name, Size::new(side, side));
    let mut escaped = 0;
    let mut history = Vec::new();
    let mut earlier = [field.clone(), field.clone()];
    loop {
        history.push(field.population() + escaped);
        field.step(Rule::CONWAY, Edges::Dead);
        let mut rim = (0..side).flat_map(|n| [(n, 4), (n, side - 5), (4, n), (side - 5, n)]);
        if let Some((x, y)) = rim.find(|&(x, y)| field.get(x, y)) {
            for at in 0..49 {
                let (x, y) = (x + at % 7 - 3, y + at / 7 - 3);
                escaped += usize::from(field.get(x, y));
                field.set(x, y, false);
            }
        }
        if std::mem::replace(&mut earlier[history.len() % 2], field.clone()) == field {
            let last = history[history.len() - 1];
            return (history.iter().rposition(|&n| n != last).unwrap() + 1, last);
        }
    }
}

#[test]
fn methuselahs_settle_when_they_are_known_to() {
    assert_eq!(settle("pi-heptomino", 80), (173, 55));
}

#[test]
#[ignore = "a wide sweep"]
fn methuselahs_settle_after_thousands_of_generations_when_they_are_known_to() {
    assert_eq!(settle("r-pentomino", 170), (1103, 116));
    assert_eq!(settle("acorn", 290), (5206, 633));
}
