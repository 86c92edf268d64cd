//! A joystick alone: its menu, and drawing with fire held.

use green64_c64::Key;
use green64_life_build::Engine;
use green64_life_model::Field;

use super::user::{THREE_FIELDS, User, conway, empty, field_with, soup};

impl User {
    fn flick(&mut self, switches: &str) {
        self.joystick(switches, 3);
        self.joystick("", 3);
        self.settle();
    }

    /// Opens the joystick's menu, and takes an item.
    pub(super) fn choose(&mut self, item: &str) {
        self.joystick("fire", 1);
        self.reach("command_stick.held");
        self.sees("Let go for the menu");
        self.flick("");
        // The first item is lit, in reverse.
        let row = self.status();
        let is_item = |(at, word)| word == item || at == 0 && item == "Run";
        let place = row.split_whitespace().enumerate().position(is_item);
        (0..place.unwrap_or_else(|| panic!("{row}"))).for_each(|_| self.flick("right"));
        self.flick("fire");
    }
}

#[test]
fn it_pauses_and_runs_and_the_menu_changes_no_cell() {
    for (engine, width, height) in THREE_FIELDS {
        let start = field_with("pulsar", width, height);
        let mut user = User::running(engine, &start);
        user.choose("Run");
        user.frames(20);
        user.flick("fire");
        user.sees("Hold fire");
        let paused = user.generation();
        user.frames(20);
        assert!(paused > 0 && user.generation() == paused);
        // Here fire first sets a cell, or zooms in.
        user.choose("Run");
        user.frames(20);
        user.flick("up");
        assert!(user.generation() > paused);
        user.shows(&conway(&start, user.generation()));
        user.keys("b");
        user.shows(&start);
    }
}

#[test]
fn it_clears_stamps_fills_and_undoes() {
    for (engine, width, height) in THREE_FIELDS {
        let mut user = User::running(engine, &field_with("pulsar", width, height));
        user.choose("Clear");
        user.choose("Pattern");
        user.flick("left");
        user.shows(&empty(width, height));
        user.choose("Pattern");
        user.flick("down");
        user.flick("fire");
        user.flick("fire");
        let ship = user.field();
        assert_eq!(ship.population(), 9, "{engine}");
        user.choose("Fill");
        assert!(user.field().population() > 1000, "{engine}");
        user.choose("Undo");
        user.shows(&ship);
    }
}

#[test]
fn a_stroke_may_begin_after_any_wait_with_fire_held() {
    for (engine, width, height) in THREE_FIELDS {
        let mut user = User::editing(engine, &empty(width, height));
        let is_big = engine != Engine::Fast;
        if is_big {
            user.choose("Zoom");
        }
        user.joystick("fire", 100);
        for _ in 0..2 {
            user.joystick("fire right", 6);
            user.joystick("fire", 50);
        }
        user.flick("");
        if is_big {
            user.choose("Zoom");
        }
        let is_drawn = |x, y| y == height / 2 && (width / 2..width / 2 + 3).contains(&x);
        user.shows(&Field::from_fn(user.field().size(), is_drawn));
    }
}

#[test]
fn holding_fire_agrees_to_a_question_and_a_tap_or_a_move_does_not() {
    let mut asked = User::editing(Engine::Fast, &soup(80, 48));
    asked.keys("return n return n");
    let before = asked.field();
    asked.flick("fire");
    asked.sees("Forget a drawing? Hold fire");
    for no in ["fire", "up", "fire left"] {
        let mut user = asked.clone();
        user.flick(no);
        user.keys("leftarrow");
        user.shows(&before);
    }
    // The key that cancels is no yes, whatever the joystick does next.
    let mut user = asked.clone();
    user.joystick("fire", 2);
    user.flick("");
    user.joystick("fire", 10);
    user.sees("Forget a drawing?");
    user.machine().press(Key::LeftArrow);
    user.frames(50);
    user.machine().release(Key::LeftArrow);
    user.flick("");
    user.shows(&before);

    // However long the hold, it is one yes and opens no menu.
    for frames in [40, 150] {
        let mut user = asked.clone();
        user.joystick("fire", frames);
        user.flick("");
        assert_eq!(user.field().get(40, 24), !before.get(40, 24));
    }
}
