//! Someone at the C64: presses keys, waits, and reads the screen.

use green64_c64::{
    Disk, Frame, Joystick, JoystickPort, Key, Machine, Model, Stop, TextRow, petscii,
};
use green64_life_build::{Build, Config, Engine, RunningLife};
use green64_life_model::{Edges, Field, Pattern, Rule, Size, library};
use green64_runner::Script;

use crate::common;

/// No command takes longer than this many cycles.
const PATIENCE: u64 = 60_000_000;
const INTERRUPTS_MASKED: u8 = 0x04;
const MODE_STEPPING: u8 = 0x40;
const MODE_PAUSED: u8 = 0x80;
const TEXT_SCREEN: u16 = 0x0400;
const LOWER_CASE: u16 = 0x1800;

/// The fields that users choose between. A test of a key plays it on each.
pub(crate) const FIELDS: &[(Engine, usize, usize)] =
    &[(Engine::Fast, 80, 48), (Engine::Hires, 320, 192)];

/// Those and the plane.
pub(crate) const THREE_FIELDS: [(Engine, usize, usize); 3] =
    [FIELDS[0], FIELDS[1], (Engine::Plane, 320, 192)];

/// A field of this size with a built-in pattern in the middle.
pub(crate) fn field_with(name: &str, width: usize, height: usize) -> Field {
    let pattern = library::find(name).unwrap().pattern();
    pattern.place(Size::new(width, height)).unwrap()
}

/// The twin bees shuttle.
pub(crate) const PERIOD_46: &str =
    "x = 29, y = 11\n17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!";

pub(crate) fn empty(width: usize, height: usize) -> Field {
    Field::new(Size::new(width, height))
}

pub(crate) fn soup(width: usize, height: usize) -> Field {
    let mut random = fastrand::Rng::with_seed(64);
    common::soup(&mut random, Size::new(width, height), 35)
}

/// Where the library and Golly put an RLE text on a field.
pub(crate) fn placed(rle: &str, size: Size) -> Field {
    Pattern::parse(rle.as_bytes()).unwrap().place(size).unwrap()
}

/// The field some generations later.
pub(crate) fn after(field: &Field, generations: u32, rule: Rule, edges: Edges) -> Field {
    let mut field = field.clone();
    for _ in 0..generations {
        field.step(rule, edges);
    }
    field
}

pub(crate) fn conway(field: &Field, generations: u32) -> Field {
    after(field, generations, Rule::CONWAY, Edges::Wrap)
}

#[derive(Clone)]
pub(crate) struct User {
    pub session: RunningLife,
    program: Build,
    engine: Engine,
}

impl User {
    /// Runs a build until it shows generation 0.
    pub(crate) fn on(model: Model, config: &Config) -> Self {
        let program = common::program(config);
        let mut session = RunningLife::new(&program, config, model).unwrap();
        session.machine_mut().insert_disk(Disk::new("life"));
        Self::of(session, program, config)
    }

    /// The same for a program that is about to be entered.
    pub(crate) fn of(mut session: RunningLife, program: Build, config: &Config) -> Self {
        session.next_generation().unwrap();
        let engine = config.engine;
        Self {
            session,
            program,
            engine,
        }
    }

    pub(crate) fn running(engine: Engine, field: &Field) -> Self {
        Self::on(Model::Pal, &Config::new(engine, field.clone()))
    }

    /// In the editor, at generation 0.
    pub(crate) fn editing(engine: Engine, field: &Field) -> Self {
        let mut user = Self::running(engine, field);
        user.keys("b");
        user
    }

    pub(crate) fn machine(&mut self) -> &mut Machine {
        self.session.machine_mut()
    }

    pub(crate) fn address(&self, label: &str) -> u16 {
        let address = self.program.address(label);
        address.unwrap_or_else(|| panic!("no label {label}"))
    }

    pub(crate) fn peek(&self, label: &str) -> u8 {
        self.session.machine().peek(self.address(label))
    }

    /// Runs to a label, which must be reached.
    #[track_caller]
    pub(crate) fn reach(&mut self, label: &str) {
        let address = self.address(label);
        let stop = self.machine().run(PATIENCE, &[address]);
        assert_eq!(stop, Stop::Breakpoint(address), "{label}");
    }

    /// The CPU cycles from pressing a key until the program reaches a label.
    #[track_caller]
    pub(crate) fn cycles_from(&mut self, key: Key, label: &str) -> u64 {
        let pressed = self.machine().cpu_cycles();
        self.machine().press(key);
        self.reach(label);
        self.machine().release(key);
        self.machine().cpu_cycles() - pressed
    }

    #[track_caller]
    pub(crate) fn frames(&mut self, frames: u64) {
        let cycles = frames * u64::from(self.machine().model().cycles_per_frame());
        assert_eq!(self.machine().run(cycles, &[]), Stop::Limit);
        // A still picture needs the interrupts, so come to rest outside them.
        for _ in 0..1000 {
            if self.machine().registers().p & INTERRUPTS_MASKED != 0 {
                self.machine().step();
            }
        }
    }

    pub(crate) fn seconds(&mut self, seconds: u64) {
        let is_pal = self.machine().model() == Model::Pal;
        self.frames(seconds * if is_pal { 50 } else { 60 });
    }

    /// Plays a key script, as `run --keys` does, without waiting for the program.
    #[track_caller]
    pub(crate) fn tap(&mut self, script: &str) {
        let script: Script = format!("pace:2 {script} wait:1").parse().unwrap();
        assert_eq!(script.type_on(self.machine()), Stop::Limit);
        self.frames(0);
    }

    /// Plays a key script, and lets the program finish with each of its words.
    #[track_caller]
    pub(crate) fn keys(&mut self, script: &str) {
        for word in script.split_whitespace() {
            self.tap(word);
            self.settle();
        }
    }

    /// Types a line, and RETURN.
    #[track_caller]
    pub(crate) fn enter(&mut self, line: &str) {
        self.tap(&format!("\"{line}\""));
        self.keys("return");
    }

    /// Holds the joystick in port 2 with the named switches closed, and leaves it so.
    pub(crate) fn joystick(&mut self, switches: &str, frames: u64) {
        let stick = Joystick {
            up: switches.contains("up"),
            down: switches.contains("down"),
            left: switches.contains("left"),
            right: switches.contains("right"),
            fire: switches.contains("fire"),
        };
        self.machine().set_joystick(JoystickPort::Two, stick);
        self.frames(frames);
    }

    /// Runs until the program has taken every key, and waits for another or shows a generation.
    #[track_caller]
    pub(crate) fn settle(&mut self) {
        let resting = ["editor_wait", "key_none", "run_next", "pace_wait"];
        let resting = resting.map(|label| self.address(label));
        let queue = ["key_head", "key_tail"].map(|label| usize::from(self.address(label)));
        let mode = usize::from(self.address("run_mode"));
        let seeking = usize::from(self.address("seeking"));
        let began = self.machine().elapsed_cycles();
        loop {
            assert!(self.machine().elapsed_cycles() - began < 8 * PATIENCE);
            let stop = self.machine().run(PATIENCE, &resting);
            assert!(matches!(stop, Stop::Breakpoint(_)), "{stop:?}");
            let ram = self.machine().ram();
            let is_busy = ram[mode] == MODE_STEPPING || ram[seeking] != 0;
            if ram[queue[0]] == ram[queue[1]] && (!is_busy || stop == Stop::Breakpoint(resting[1]))
            {
                break;
            }
        }
    }

    /// Runs until the next generation is on screen.
    pub(crate) fn next_generation(&mut self) {
        self.session.next_generation().unwrap();
    }

    pub(crate) fn generation(&self) -> u32 {
        self.session.counters().unwrap().generation
    }

    pub(crate) fn text(&self) -> String {
        text(&self.session.picture())
    }

    pub(crate) fn status(&self) -> String {
        read(self.session.picture().text_rows().last().unwrap())
    }

    #[track_caller]
    pub(crate) fn sees(&self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no `{words}` on the screen:\n{text}");
    }

    /// The picture with the cursor lifted off it.
    pub(crate) fn picture(&self) -> Frame {
        let mut session = self.session.clone();
        session.machine_mut().poke(0xd015, 0);
        session.picture()
    }

    pub(crate) fn field(&self) -> Field {
        self.session.field_in(&self.picture()).unwrap()
    }

    /// Checks the picture, and the count of living cells if this generation has one.
    #[track_caller]
    pub(crate) fn shows(&self, expected: &Field) {
        let rle = |field: &Field| field.to_rle(Rule::CONWAY, Edges::Wrap);
        assert_eq!(rle(&self.field()), rle(expected), "{}", self.engine);
        let counters = self.session.counters().unwrap();
        let is_paused = self.peek("run_mode") == MODE_PAUSED;
        if is_paused || counters.counted_generation == counters.generation {
            assert_eq!(counters.population as usize, expected.population());
        }
    }

    /// Runs the paused field, and checks picture and counters against the model for a while.
    #[track_caller]
    pub(crate) fn runs_on(&mut self, from: &Field, rule: Rule, edges: Edges) {
        let first = self.generation();
        self.keys("space");
        self.next_generation();
        let mut model = after(from, self.generation() - first, rule, edges);
        for _ in 0..8 {
            model.step(rule, edges);
            self.next_generation();
            self.shows(&model);
        }
        let mut paused = self.clone();
        paused.keys("space");
        let mut model = after(from, paused.generation() - first - 1, rule, edges);
        let changes = model.step(rule, edges);
        paused.shows(&model);
        let counters = paused.session.counters().unwrap();
        let counted = (counters.births as usize, counters.deaths as usize);
        assert_eq!(counted, (changes.births, changes.deaths));
    }
}

/// The text in a picture, a row a line. Rows of the field are empty.
pub(crate) fn text(frame: &Frame) -> String {
    let rows = frame.text_rows().iter();
    rows.map(|row| read(row) + "\n").collect()
}

fn read(row: &TextRow) -> String {
    let base = row.screen_address & 0xfc00;
    if (base, row.charset_address) != (TEXT_SCREEN, LOWER_CASE) || row.bitmap {
        return String::new();
    }
    let letter = |&code: &u8| match code {
        1..=26 => char::from(b'a' + code - 1),
        65..=90 => char::from(code),
        0xa0 => '#',
        _ => petscii::screen_char(code),
    };
    let text: String = row.codes.iter().map(letter).collect();
    text.trim_end().to_owned()
}
