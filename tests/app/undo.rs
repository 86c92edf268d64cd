//! Nothing is lost: DEL takes back any change, and the start outlasts a stray key.

use green64_c64::{Disk, FileKind};
use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Rule};

use super::user::{User, conway, empty, soup};

/// Someone who has drawn a corner, and that drawing.
fn drawn(engine: Engine) -> (User, Field) {
    let mut user = User::editing(engine, &empty(48, 32));
    let mut disk = Disk::new("life");
    let file = "x = 3, y = 3\nbo$2bo$3o!";
    disk.add("glider", FileKind::Seq, file.as_bytes()).unwrap();
    user.machine().insert_disk(disk);
    user.keys("d right right right right right down down down down down d");
    if engine == Engine::Hires {
        user.keys("z");
    }
    let drawing = user.field();
    assert_eq!(drawing.population(), 11);
    (user, drawing)
}

/// RETURN on a cell, zoomed in where that is needed.
fn toggle(engine: Engine) -> &'static str {
    match engine {
        Engine::Hires => "z return z",
        _ => "return",
    }
}

#[test]
fn del_undoes_each_kind_of_change_before_and_after_a_run() {
    for &engine in Engine::BOXES {
        let (user, drawing) = drawn(engine);
        let erase = if engine == Engine::Hires {
            "x up up x z"
        } else {
            "x up up x"
        };
        for change in [
            "r 3",
            "clr",
            "l down return",
            "p down down down down return return",
            "shift+l down return return",
            toggle(engine),
            erase,
        ] {
            println!("{engine}: {change}");
            let mut user = user.clone();
            user.keys(change);
            let changed = user.field();
            assert_ne!(changed, drawing);
            for run in ["", "space"] {
                let mut user = user.clone();
                user.keys(run);
                user.frames(30);
                user.keys(run);
                let left_at = user.generation();
                user.keys("del");
                user.shows(&drawing);
                assert_eq!(user.generation(), 0);
                user.keys("shift+del");
                user.shows(&conway(&changed, left_at));
                user.keys("del");
                user.runs_on(&drawing, Rule::CONWAY, Edges::Wrap);
            }
        }
    }
}

#[test]
fn del_goes_back_change_by_change_to_the_first_field() {
    for &engine in Engine::BOXES {
        let (mut user, drawing) = drawn(engine);
        let mut fields = vec![empty(48, 32), drawing];
        for change in [toggle(engine), "r 2", toggle(engine), "r stop clr"] {
            user.keys(change);
            fields.push(user.field());
        }
        let last = fields.pop().unwrap();
        for field in fields.iter().rev() {
            user.keys("del");
            user.shows(field);
        }
        user.keys("del");
        user.sees("Nothing to undo");
        user.shows(&fields[0]);
        user.keys("shift+del");
        user.shows(&last);
        user.keys("shift+del");
        user.sees("Nothing to redo");
    }
}

#[test]
fn a_stray_key_after_a_run_does_not_cost_the_start() {
    for &engine in Engine::BOXES {
        for stray in [toggle(engine), "clr", "r r"] {
            let (mut user, drawing) = drawn(engine);
            user.keys("space");
            user.frames(50);
            user.keys("space");
            let generation = user.generation();
            user.keys(stray);
            user.keys("n del");
            assert_eq!(user.generation(), generation, "{engine}: {stray}");
            user.shows(&conway(&drawing, generation));
            user.keys("b");
            assert_eq!(user.generation(), 0);
            user.shows(&drawing);
        }
    }
}

#[test]
fn a_full_history_forgets_its_oldest_changes_and_keeps_the_latest() {
    for engine in [Engine::Fast, Engine::Counts] {
        let mut user = User::editing(engine, &soup(80, 48));
        let mut fields = Vec::new();
        for _ in 0..12 {
            fields.push(user.field());
            for key in ["return", "right", "n"] {
                user.keys(key);
                if user.status().contains("Forget a drawing?") {
                    user.keys("y");
                }
            }
        }
        let mut undone = 0;
        loop {
            let before = user.field();
            user.keys("del");
            if user.status() == "Nothing to undo" {
                user.shows(&before);
                break;
            }
            user.shows(&fields.pop().unwrap());
            undone += 1;
        }
        assert!((2..12).contains(&undone), "{undone}");
    }
}

#[test]
fn undoing_a_load_brings_back_the_rule_and_the_edges() {
    let start = soup(24, 16);
    let mut user = User::editing(Engine::Fast, &start);
    let mut disk = Disk::new("life");
    let file = "x = 1, y = 1, rule = B2/S:P24,16\no!";
    disk.add("seed", FileKind::Seq, file.as_bytes()).unwrap();
    user.machine().insert_disk(disk);
    user.keys("l down return");
    user.sees("Dead edges, B2/S");
    user.keys("del");
    user.runs_on(&start, Rule::CONWAY, Edges::Wrap);
}

#[test]
fn going_back_to_a_fill_does_not_leave_noise_on_the_cursor() {
    for &engine in Engine::BOXES {
        let (mut user, _) = drawn(engine);
        user.keys("r 1");
        let fill = user.field();
        user.keys("n shift+l down return b");
        user.shows(&fill);
    }
}
