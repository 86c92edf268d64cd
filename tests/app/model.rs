//! Seeded random keys, played on the C64 and on a model of the editor, which must show the same
//! cells and row. A new key is a line of `KEYS` and an arm of `Editor::press`.

use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Plane, Rule};

use super::select::random_box;
use super::user::{User, soup};
use super::zoom::magnifies;

const KEYS: &[&str] = &[
    "up",
    "down",
    "left",
    "right",
    "return",
    "return",
    "n",
    "n",
    "n",
    "shift+n",
    "shift+n",
    "g",
    "e",
    "u",
    "clr",
    "r",
    "b",
    "del",
    "del",
    "inst",
    "h q",
    "r stop",
    "p stop",
    "zoomed n",
    "zoomed g",
    "menu Undo",
    "menu Clear",
    "m",
    "m",
    "m",
    "g far",
];

/// All that an undo brings back.
#[derive(Clone)]
struct Run {
    /// The generation of the last edit, and every field from there to the one on show.
    first: usize,
    fields: Vec<Field>,
    rule: Rule,
    edges: Edges,
    just_cleared: bool,
}

struct Editor {
    run: Run,
    undo: Vec<Run>,
    redo: Option<(Run, Vec<Run>)>,
    cursor: (usize, usize),
}

impl Editor {
    fn field(&self) -> &Field {
        self.run.fields.last().unwrap()
    }

    fn generation(&self) -> usize {
        self.run.first + self.run.fields.len() - 1
    }

    fn change(&mut self, first: usize, field: Field, just_cleared: bool) {
        self.undo.push(self.run.clone());
        self.redo = None;
        (self.run.first, self.run.fields) = (first, vec![field]);
        self.run.just_cleared = just_cleared;
    }

    fn go_to(&mut self, generation: usize) {
        while self.generation() < generation {
            let mut next = self.field().clone();
            next.step(self.run.rule, self.run.edges);
            self.run.fields.push(next);
            (self.redo, self.run.just_cleared) = (None, false);
        }
        if let Some(kept) = generation.checked_sub(self.run.first) {
            self.run.fields.truncate(kept + 1);
        }
    }

    fn take_back(&mut self) {
        if let Some(before) = self.undo.last().cloned() {
            self.redo
                .get_or_insert((self.run.clone(), self.undo.clone()));
            self.undo.pop();
            self.run = before;
        }
    }

    /// Plays a key on both.
    fn press(&mut self, key: &str, user: &mut User, engine: Engine, random: &mut fastrand::Rng) {
        let is_big = matches!(engine, Engine::Hires | Engine::Plane);
        if let Some(key) = key.strip_prefix("zoomed ") {
            user.keys(if is_big { "shift+z" } else { "" });
            self.press(key, user, engine, random);
            if is_big && !user.status().contains("Y/N") {
                magnifies(user, self.field());
                user.keys("z");
            }
            return;
        }
        if let Some(item) = key.strip_prefix("menu ") {
            user.choose(item);
            // Fire has set a cell, or zoomed in, and the menu has taken that back.
            self.redo = self.redo.take().filter(|_| is_big);
            return match item {
                "Undo" => self.take_back(),
                _ => self.change(0, Field::new(self.field().size()), true),
            };
        }
        let (size, (x, y), now) = (self.field().size(), self.cursor, self.generation());
        // With the plane's fill in the history, one of a box's many keys might answer a question.
        if key == "m" && self.field().population() > 500 {
            return;
        }
        if key == "m" && engine != Engine::Fast {
            let (field, laws) = (self.field().clone(), (self.run.rule, self.run.edges));
            match random_box(user, &field, laws, &mut self.cursor, random) {
                (Some(field), _) => self.change(now, field, false),
                (None, true) => self.redo = None,
                (None, false) => {}
            }
            return;
        }
        // Far enough to skip periods, where no glider can leave.
        let goal = match key {
            "g far" if engine != Engine::Plane => now + 400,
            _ => random.usize(..now + 6),
        };
        let rules = ["b3/s23", "b36/s23", "b2/s"];
        let rule = rules[random.usize(..rules.len())];
        user.keys(&match key {
            "return" if matches!(engine, Engine::Hires | Engine::Plane) => "z return z".to_owned(),
            "g" | "g far" => format!("g '{goal}' return"),
            "u" if engine.switches_rule() => format!("u '{rule}' return"),
            "r" => "r 4".to_owned(),
            _ => key.to_owned(),
        });
        match key {
            "up" => self.cursor.1 = (y + size.height - 1) % size.height,
            "down" => self.cursor.1 = (y + 1) % size.height,
            "left" => self.cursor.0 = (x + size.width - 1) % size.width,
            "right" => self.cursor.0 = (x + 1) % size.width,
            "return" => {
                let mut field = self.field().clone();
                field.set(x, y, !field.get(x, y));
                self.change(now, field, false);
            }
            "n" => self.go_to(now + 1),
            "shift+n" => self.go_to(now.saturating_sub(1)),
            "g" | "g far" => self.go_to(goal),
            "e" if matches!(engine, Engine::Fast | Engine::Hires) => {
                let wraps = self.run.edges == Edges::Wrap;
                self.run.edges = if wraps { Edges::Dead } else { Edges::Wrap };
            }
            "u" if engine.switches_rule() => self.run.rule = rule.parse().unwrap(),
            "clr" => self.change(0, Field::new(size), true),
            "r" => self.change(0, user.field(), false),
            "b" => {
                while self.run.just_cleared {
                    self.take_back();
                }
                self.run.fields.truncate(1);
            }
            "del" => self.take_back(),
            "inst" => {
                if let Some(redo) = self.redo.take() {
                    (self.run, self.undo) = redo;
                    self.run.just_cleared = false;
                }
            }
            _ => {}
        }
    }

    /// Checks every word of the row that the model can judge. A fact may be left out.
    fn check_row(&self, row: &str) {
        let words: Vec<&str> = row.split_whitespace().collect();
        let (now, field) = (self.generation(), self.field());
        let figures = format!("Gen {now} Pop {}", field.population());
        assert_eq!(words[..4].join(" "), figures, "{row}");
        let past = &self.run.fields;
        let before = past.len().checked_sub(2).map(|last| &past[last]);
        let gained =
            |from: &Field, to: &Field| to.live_cells().filter(|&(x, y)| !from.get(x, y)).count();
        let same = past
            .iter()
            .rev()
            .take_while(|&earlier| earlier == field)
            .count();
        match words[4..] {
            [births, deaths, ..] if births.starts_with('+') => {
                let before = before.unwrap_or(field);
                let wanted = format!("+{} -{}", gained(before, field), gained(field, before));
                assert_eq!(format!("{births} {deaths}"), wanted, "{row}");
                assert!(now == 0 || past.len() > 1, "{row}");
            }
            ["Died", "out", "at", since, ..] | ["Still", "since", since, ..] => {
                assert_eq!(since, (now + 1 - same).to_string(), "{row}");
                assert_eq!(words[4] == "Died", field.population() == 0, "{row}");
            }
            [place, ..] if place.contains(',') => {
                assert_eq!(place, format!("{},{}", self.cursor.0, self.cursor.1));
            }
            _ => {}
        }
    }
}

fn games(seeds: std::ops::Range<u64>) {
    for engine in [Engine::Fast, Engine::Hires, Engine::Counts, Engine::Plane] {
        let mut field = soup(16, 8);
        // No game leaves the plane's window. plane.rs has those that do.
        if engine == Engine::Plane {
            field = Plane::from(&field).window((-152, -92), engine.largest());
        }
        let editing = User::editing(engine, &field);
        for seed in seeds.clone() {
            let (mut user, mut random) = (editing.clone(), fastrand::Rng::with_seed(seed));
            let run = Run {
                first: 0,
                fields: vec![field.clone()],
                rule: Rule::CONWAY,
                edges: Edges::Wrap,
                just_cleared: false,
            };
            let mut editor = Editor {
                run,
                undo: Vec::new(),
                redo: None,
                cursor: (field.size().width / 2, field.size().height / 2),
            };
            print!("\n{engine}, seed {seed}:");
            for _ in 0..40 {
                // The model forgets nothing, and the plane's fills soon fill the history.
                let kept_pages = user.address("ring_size") + 1;
                if engine == Engine::Plane && user.machine().peek(kept_pages) >= 7 {
                    break;
                }
                let key = KEYS[random.usize(..KEYS.len())];
                print!(" {key},");
                editor.press(key, &mut user, engine, &mut random);
                // The model's history is never full, so the game ends when the C64's is.
                if engine == Engine::Plane && user.status().contains("Y/N") {
                    break;
                }
                // The left arrow does nothing but end any message.
                user.keys("leftarrow");
                user.shows(editor.field());
                editor.check_row(&user.status());
            }
        }
    }
}

#[test]
fn random_keys_do_what_the_model_of_the_editor_does() {
    games(0..4);
}

#[test]
#[ignore = "a wide sweep"]
fn many_more_random_keys_do_what_the_model_of_the_editor_does() {
    games(4..80);
}
