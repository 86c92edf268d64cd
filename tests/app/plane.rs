//! The shell on the plane: whatever a key does takes in the cells outside the window.

use green64_c64::{FileKind, Key, Model};
use green64_life_build::{BANK_TILES, Config, Universe};
use green64_life_model::{Pattern, Plane, Rule, Size};

use super::user::User;
use crate::common::{self, cells, later, together, turned};

const WINDOW: Size = Size::new(320, 192);
const GLIDER: &str = "bo$2bo$3o!";
const LWSS: &str = "bo2bo$o$o3bo$4o!";
const BLOCK: &str = "2o$2o!";
const BLINKER: &str = "3o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";
const PENTADECATHLON: &str = "2bo4bo$2ob4ob2o$2bo4bo!";

fn flipped(cells: &Plane, cell: (i64, i64)) -> Plane {
    let one = Plane::from_iter([cell]);
    together([&cells.without(&one), &one.without(cells)])
}

/// Blocks in a grid, each in the middle of a tile.
fn blocks(across: i64, down: i64, step: i64, left: i64, top: i64) -> Plane {
    let at = |at| {
        cells(
            BLOCK,
            left + at % across * step + 3,
            top + at / across * step + 3,
        )
    };
    together(&Vec::from_iter((0..across * down).map(at)))
}

impl User {
    pub(crate) fn on_plane(cells: &Plane) -> Self {
        let mut user = Self::on(Model::Pal, &Config::on_plane(cells));
        user.keys("b");
        user
    }

    fn universe(&self) -> Universe {
        self.session.universe().unwrap().unwrap()
    }

    /// The cell under the cursor.
    pub(crate) fn cursor(&self) -> (i64, i64) {
        let (window, at) = (self.universe().window, usize::from(self.address("cursor")));
        let ram = self.session.machine().ram();
        let word = |at: usize| i64::from(ram[at]) + 256 * i64::from(ram[at + 1]);
        (window.0 + word(at), window.1 + word(at + 2))
    }

    /// Checks every cell, the picture and the population.
    #[track_caller]
    pub(crate) fn holds(&self, expected: &Plane) {
        let universe = self.universe();
        assert_eq!(universe.cells.without(expected), Plane::default());
        assert_eq!(universe.population(), expected.population());
        assert!(self.field() == universe.cells.window(universe.window, WINDOW));
        let counted = self.session.counters().unwrap().population;
        assert_eq!(counted as usize, expected.population());
    }

    /// Holds a cursor key down for a while.
    fn glide(&mut self, key: &str, frames: u32) {
        self.keys(&format!("{key}:{frames}"));
    }

    /// Lets the history forget a drawing, if it asks.
    fn agree(&mut self) {
        if self.status().ends_with("Y/N") {
            self.keys("y");
        }
    }

    fn go_to(&mut self, generation: u32) {
        self.keys("g");
        self.enter(&generation.to_string());
    }

    fn give(&mut self, name: &str, cells: &Plane) {
        let mut disk = self.machine().disk().unwrap().clone();
        let rle = cells.cropped().to_rle(Rule::CONWAY, None);
        disk.add(name, FileKind::Seq, rle.as_bytes()).unwrap();
        self.machine().insert_disk(disk);
    }

    fn saved(&mut self) -> String {
        self.keys("s");
        self.enter("saved");
        let file = self.machine().disk().unwrap().file("saved").unwrap();
        String::from_utf8(file.data().to_vec()).unwrap()
    }
}

#[test]
fn the_cursor_pans_the_window_over_cells_that_stay_where_they_are() {
    let start = together([&blocks(28, 20, 24, -200, -150), &cells(GLIDER, 155, 87)]);
    let mut user = User::on_plane(&start);
    for (key, right, down) in [
        ("left", -1, 0),
        ("up", 0, -1),
        ("right", 1, 0),
        ("down", 0, 1),
    ] {
        let before = user.universe().window;
        user.glide(key, 400);
        let (x, y) = user.universe().window;
        assert_eq!(
            ((x - before.0).signum(), (y - before.1).signum()),
            (right, down)
        );
        user.holds(&start);
        let (x, y) = user.cursor();
        user.sees(&format!(" {x},{y}"));
    }
    user.keys("n n");
    user.holds(&later(&start, 2));
}

#[test]
fn home_finds_the_pattern_wherever_it_is() {
    let ship = cells(LWSS, -700, 500);
    let mut user = User::on_plane(&ship);
    user.go_to(800);
    assert_eq!(user.field().population(), 0);
    user.keys("home");
    user.holds(&later(&ship, 800));
    let (x, y) = user.cursor();
    assert!((x + 1098).abs() <= 8 && (y - 502).abs() <= 8, "{x},{y}");

    // Going back a generation leaves the window alone, and B brings the cells into it.
    let window = user.universe().window;
    user.keys("shift+n");
    assert_eq!(user.universe().window, window);
    user.keys("b");
    user.holds(&ship);
    assert_eq!(user.field().population(), 9);

    let mut user = User::on_plane(&blocks(2, 2, 800, -300, -300));
    user.keys("home");
    assert_eq!(user.field().population(), 4, "its middle is empty");
}

#[test]
fn a_stamp_reaches_past_the_window_and_is_undone_from_anywhere() {
    let start = cells(BLOCK, 160, 96);
    let mut user = User::on_plane(&start);
    let shape = blocks(4, 3, 200, 0, 0);
    user.give("wide", &shape);
    user.keys("shift+l");
    user.enter("wide");
    user.glide("left", 200);
    user.keys("t return");
    let stamped = user.universe().cells;
    assert_eq!(
        stamped.without(&start).cropped(),
        turned(&shape, 5).cropped()
    );
    user.keys("z return z");
    let drawn = flipped(&stamped, user.cursor());
    user.glide("down", 300);
    user.keys("n");
    user.holds(&later(&drawn, 1));
    user.keys("del");
    user.holds(&stamped);
    user.keys("del");
    user.holds(&start);
    user.keys("inst");
    user.holds(&later(&drawn, 1));
}

#[test]
fn a_fill_replaces_every_cell_and_comes_back_by_replay() {
    let start = blocks(2, 2, 800, -300, -300);
    let mut user = User::on_plane(&start);
    user.glide("up", 200);
    user.keys("r 4");
    let fill = user.universe().cells;
    assert_eq!(fill.cropped().size(), Size::new(128, 96));
    assert!((4600..5200).contains(&user.field().population()));
    user.glide("left", 200);
    user.keys("n n shift+n");
    user.holds(&later(&fill, 1));
    user.keys("del");
    user.holds(&start);
    user.keys("clr");
    user.holds(&Plane::default());
}

#[test]
fn the_period_and_the_ending_take_in_the_cells_outside() {
    let block = cells(BLOCK, 160, 96);
    for (outside, keys, words) in [
        (cells(PENTADECATHLON, 900, -400), "o", "Period 15"),
        (cells(LWSS, -500, 300), "o", "No period up to 1000"),
        (
            cells(BLINKER, -500, 300),
            "g '9' return",
            "Period 2 since 0",
        ),
        (cells("2o$o!", -500, 300), "g '9' return", "Still since 1"),
    ] {
        let mut user = User::on_plane(&together([&block, &outside]));
        user.keys(keys);
        user.sees(words);
    }
}

#[test]
fn escaped_gliders_count_in_the_row_and_come_back_with_the_past() {
    let flock = [cells(GLIDER, 300, 200), cells(GLIDER, 330, 170)];
    let start = together(flock.iter().chain([&cells(BLINKER, 160, 96)]));
    let mut user = User::on_plane(&start);
    user.go_to(100);
    user.sees("Gen 100   Pop 13  2g Period 2  ");
    user.holds(&later(&start, 100));
    assert_eq!(
        user.saved(),
        "#C 2 gliders had left\nx = 3, y = 1, rule = B3/S23\n3o!\n"
    );
    user.sees("Saved; 2 gliders had left");

    user.keys("clr");
    user.holds(&Plane::default());
    user.keys("del");
    user.holds(&later(&start, 100));
    user.go_to(10);
    assert_eq!(user.universe().cells, later(&start, 10));
}

#[test]
fn a_pattern_larger_than_the_screen_is_loaded_and_saved_whole() {
    let soup = common::soup(&mut fastrand::Rng::with_seed(23), Size::new(50, 30), 35);
    let pattern = together([&blocks(3, 3, 995, -1000, -900), &Plane::from(&soup)]);
    let rle = pattern.cropped().to_rle(Rule::CONWAY, None);
    let mut user = User::on_plane(&cells(BLOCK, 0, 0));
    user.glide("up", 200);
    user.give("large", &pattern);
    user.keys("l");
    user.enter("large");
    let loaded = Pattern::parse(rle.as_bytes())
        .unwrap()
        .place_open(WINDOW)
        .unwrap();
    user.holds(&loaded);

    user.keys("n");
    let saved = Pattern::parse(user.saved().as_bytes()).unwrap();
    assert_eq!(saved.size(), None);
    assert!(saved.place(saved.extent()).unwrap() == later(&loaded, 1).cropped());
}

#[test]
fn a_file_that_cannot_fit_is_refused_and_the_field_stays() {
    let start = cells(GLIDER, 100, 100);
    let editing = User::on_plane(&start);
    for (cells, words) in [
        (blocks(2, 1, 2000, 0, 0), "too large for the plane"),
        (blocks(30, 30, 8, 0, 0), "too large for the plane"),
        (
            blocks(1, 240, 8, 0, 0),
            "Not loaded: the plane is out of room",
        ),
    ] {
        let mut user = editing.clone();
        user.give("large", &cells);
        user.keys("l");
        user.enter("large");
        user.sees(words);
        user.keys("leftarrow");
        user.holds(&start);
    }
}

#[test]
fn out_of_room_it_pauses_on_a_true_generation_and_can_go_back() {
    let west = cells(LWSS, -990, 0);
    let start = together([&west, &turned(&cells(LWSS, -1000, 0), 1)]);
    let start = start.live_cells().map(|(x, y)| (x + 150, y)).collect();
    let mut user = User::on_plane(&start);
    user.go_to(500);
    let last = user.generation();
    assert_eq!(
        user.status(),
        format!("Out of room after generation {last}")
    );
    user.holds(&later(&start, last));
    user.keys("shift+n");
    user.holds(&later(&start, last - 1));
}

#[test]
fn a_field_too_large_for_the_history_is_not_lost_unasked() {
    let pond = |at: i64| cells("b2o$o2bo$o2bo$b2o!", at % 32 * 8 + 2, at / 32 * 8 + 2);
    let start = together(&Vec::from_iter((0..600).map(pond)));
    let mut user = User::on(Model::Pal, &Config::on_plane(&start));
    user.keys("o");
    user.sees("Too large to find its period");
    user.keys("clr");
    user.sees("Too large to undo. Go on? Y/N");
    user.keys("n");
    user.holds(&start);
    user.keys("clr y");
    user.holds(&Plane::default());
}

#[test]
fn a_preview_that_has_no_room_leaves_no_trace() {
    let start = blocks(1, BANK_TILES as i64 - 3, 8, 160, -700);
    let mut user = User::on_plane(&start);
    user.give("tall", &blocks(1, 12, 8, 0, 0));
    user.keys("shift+l");
    user.enter("tall");
    user.glide("right", 60);
    user.keys("right*40 stop");
    user.holds(&start);
}

#[test]
fn keys_answer_within_a_tenth_of_a_second_among_many_tiles() {
    let busy = (0..16).map(|at| cells(R_PENTOMINO, at % 8 * 90 - 150, at / 8 * 90 - 100));
    let start = together(
        Vec::from_iter(busy)
            .iter()
            .chain([&blocks(20, 15, 24, 600, 400)]),
    );
    let mut user = User::on(Model::Pal, &Config::on_plane(&start));
    for _ in 0..400 {
        user.frames(1);
        for (key, label) in [(Key::Space, "command_pause"), (Key::C, "command_colour")] {
            let cycles = user.clone().cycles_from(key, label);
            assert!(cycles < 98_000, "{label}: {cycles} cycles");
        }
    }
}

/// Keys that abandon a step anywhere, pans, edits and unpacked parts, against the model.
fn wander(seed: u64, turns: u32) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut soup = |left: i64, top: i64| {
        let soup = Plane::from(&common::soup(&mut random, Size::new(24, 24), 35));
        Plane::from_iter(soup.live_cells().map(|(x, y)| (left + x, top + y)))
    };
    let mut model = together(&[soup(150, 80), soup(-15, 40), soup(400, 180), soup(100, -20)]);
    // No glider can pass these, so no edit can be in the way of one that has left.
    model = together([&model, &blocks(2, 2, 1600, -640, -704)]);
    let mut user = User::on_plane(&model);
    for _ in 0..turns {
        let before = user.generation();
        let way = ["up", "down", "left", "right"][random.usize(..4)];
        let aside = ["c", "h q", "p stop", "home", "leftarrow"][random.usize(..5)];
        user.tap("space");
        // Otherwise the next key may come while the engine is starting.
        if random.bool() {
            user.settle();
            user.agree();
        }
        user.frames(random.u64(..60));
        user.machine().run(random.u64(..20_000), &[]);
        user.keys(aside);
        user.glide(way, random.u32(1..200));
        model = later(&model, user.generation() - before);
        user.holds(&model);
        user.keys("z return");
        user.agree();
        user.keys("z");
        model = flipped(&model, user.cursor());
        user.holds(&model);
    }
}

#[test]
fn panning_and_editing_in_mid_run_never_give_a_wrong_cell() {
    wander(0, 8);
}

#[test]
#[ignore = "a wide sweep"]
fn much_more_panning_and_editing_gives_none_either() {
    (1..12).for_each(|seed| wander(seed, 40));
}
