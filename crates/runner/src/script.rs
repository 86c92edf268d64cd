//! Scripts of key presses and joystick moves, timed in frames.

use std::str::FromStr;
use std::sync::Arc;

use green64_c64::{Joystick, JoystickPort, Key, Machine, Stop};
use nom::bytes::complete::{take_till, take_till1, take_while1};
use nom::combinator::{iterator, opt, recognize};
use nom::{IResult, Parser, branch::alt, character::complete::char};
use nom::{multi::many0_count, sequence::preceded};

use crate::Session;

/// Frames for which a key is held, and for which nothing is held before it.
const DEFAULT_PACE: u32 = 3;
const MAX_FRAMES: u32 = 1_000_000;
const MAX_PRESSES: usize = 100_000;

/// The switches of a joystick, in the order of their bits.
const SWITCHES: [&str; 5] = ["up", "down", "left", "right", "fire"];

/// Names beyond [`Key::name`]: the key, and whether SHIFT goes with it.
const ALIASES: &[(&str, Key, bool)] = &[
    ("shift", Key::LeftShift, false),
    ("cbm", Key::Commodore, false),
    ("control", Key::Control, false),
    ("enter", Key::Return, false),
    ("delete", Key::Delete, false),
    ("runstop", Key::RunStop, false),
    ("run/stop", Key::RunStop, false),
    ("plus", Key::Plus, false),
    ("minus", Key::Minus, false),
    ("comma", Key::Comma, false),
    ("colon", Key::Colon, false),
    ("star", Key::Asterisk, false),
    ("up", Key::CursorDown, true),
    ("left", Key::CursorRight, true),
    ("clr", Key::Home, true),
    ("inst", Key::Delete, true),
    ("f2", Key::F1, true),
    ("f4", Key::F3, true),
    ("f6", Key::F5, true),
    ("f8", Key::F7, true),
];

/// What to press, and when. It parses from text such as `wait:50 shift+a "some text" joy.fire:20`;
/// `docs/run.md` lists the words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// From each frame on, what is held. In order.
    pub(crate) changes: Vec<(u64, Held)>,
    frames: u64,
}

/// A word of a script that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` in the key script: {cause}", word.escape_debug())]
pub struct ScriptError {
    word: String,
    cause: String,
}

/// Everything that is down at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held {
    /// A bit for each [`Key::code`].
    keys: u64,
    /// A bit for each of [`SWITCHES`], for ports 1 and 2.
    sticks: [u8; 2],
    restore: bool,
}

impl Held {
    /// Presses these, and releases everything else.
    pub(crate) fn apply(self, machine: &mut Machine) {
        for key in Key::ALL {
            if self.keys >> key.code() & 1 == 1 {
                machine.press(key);
            } else {
                machine.release(key);
            }
        }
        let ports = [JoystickPort::One, JoystickPort::Two];
        for (port, bits) in ports.into_iter().zip(self.sticks) {
            let [up, down, left, right, fire] = std::array::from_fn(|bit| bits >> bit & 1 == 1);
            let joystick = Joystick {
                up,
                down,
                left,
                right,
                fire,
            };
            machine.set_joystick(port, joystick);
        }
        if self.restore {
            machine.restore();
        }
    }

    fn with_key(mut self, (key, shifted): (Key, bool)) -> Self {
        self.keys |= 1 << key.code() | u64::from(shifted) << Key::LeftShift.code();
        self
    }

    /// Adds the key or switch that has a lower-case name.
    fn with_name(mut self, name: &str) -> Result<Self, String> {
        if let Some((port @ ("joy" | "joy1" | "joy2"), switch)) = name.split_once(['.', '-']) {
            let bit = SWITCHES.iter().position(|known| *known == switch);
            let bit = bit.ok_or("a joystick has up, down, left, right and fire")?;
            self.sticks[usize::from(port != "joy1")] |= 1 << bit;
            return Ok(self);
        }
        if name == "restore" {
            self.restore = true;
            return Ok(self);
        }
        let alias = ALIASES.iter().find(|(alias, ..)| *alias == name);
        let key = (alias.map(|&(_, key, shifted)| (key, shifted)))
            .or_else(|| Some((Key::from_name(name)?, false)))
            .or_else(|| Key::for_char(name.parse().ok()?));
        key.map(|key| self.with_key(key)).ok_or_else(|| {
            "no such key; use names such as `space`, `f1`, `shift+a`, `joy.fire` or `wait:50`, \
             and put text to type in quotes"
                .to_owned()
        })
    }
}

impl Script {
    /// How many cycles it takes to play on a machine.
    pub fn cycles(&self, machine: &Machine) -> u64 {
        let frame = machine.model().cycles_per_frame();
        self.frames.saturating_mul(frame.into())
    }

    /// [`Session::type_keys`] on a machine that has no session.
    pub fn type_on(&self, machine: &mut Machine) -> Stop {
        let mut session = Session::new(machine.clone());
        let stop = session.type_keys(self);
        machine.clone_from(session.machine());
        stop
    }

    pub fn presses(&self) -> usize {
        self.changes.len() / 2
    }

    /// What the script holds, if it is a single press.
    pub(crate) fn only_press(&self) -> Option<Held> {
        match self.changes[..] {
            [(_, held), _] => Some(held),
            _ => None,
        }
    }

    fn press(&mut self, held: Held, gap: u32, frames: u32) -> Result<(), String> {
        if self.changes.len() / 2 == MAX_PRESSES {
            return Err(format!("a script may have at most {MAX_PRESSES} presses"));
        }
        self.frames += u64::from(gap);
        self.changes.push((self.frames, held));
        self.frames += u64::from(frames);
        self.changes.push((self.frames, Held::default()));
        Ok(())
    }

    fn add_text(&mut self, text: Option<&str>, pace: u32) -> Result<(), String> {
        let text = text.ok_or("the quote is not closed")?;
        text.chars().try_for_each(|character| {
            let key = Key::for_char(character).ok_or(format!("no key types {character:?}"))?;
            self.press(Held::default().with_key(key), pace, pace)
        })
    }

    fn add_word(&mut self, word: &str, pace: &mut u32) -> Result<(), String> {
        let (word, times) = number_after(word, '*')?;
        let (word, frames) = number_after(word, ':')?;
        let times = times.unwrap_or(1);
        match (word, frames) {
            ("wait" | "pace", None) => return Err(format!("say how many frames: `{word}:50`")),
            ("wait", Some(frames)) => self.frames += u64::from(frames) * u64::from(times),
            ("pace", Some(frames)) => *pace = frames,
            _ => {
                let held = match word {
                    "+" => Held::default().with_name(word),
                    _ => word.split('+').try_fold(Held::default(), Held::with_name),
                }?;
                for _ in 0..times {
                    self.press(held, *pace, frames.unwrap_or(*pace))?;
                }
            }
        }
        Ok(())
    }
}

/// Splits a word from the number after its last `mark`. The mark alone names a key.
fn number_after(word: &str, mark: char) -> Result<(&str, Option<u32>), String> {
    match word.rsplit_once(mark) {
        Some((head, number)) if !head.is_empty() => match number.parse() {
            Ok(number @ 1..=MAX_FRAMES) => Ok((head, Some(number))),
            _ => Err(format!("`{mark}` needs a number from 1 to {MAX_FRAMES}")),
        },
        _ => Ok((word, None)),
    }
}

/// The next word or quoted text, after any separators and comments.
fn word(text: &str) -> IResult<&str, &str> {
    let is_separator = |c: char| c.is_whitespace() || c == ',';
    let comment = preceded(char('#'), take_till(|c| "\r\n".contains(c)));
    let gap = many0_count(take_while1(is_separator).or(comment));
    let inside = |mark| take_till(move |c| c == mark || "\r\n".contains(c));
    let quoted = |mark| recognize((char(mark), inside(mark), opt(char(mark))));
    let word = alt((quoted('"'), quoted('\''), take_till1(is_separator)));
    preceded(gap, word).parse(text)
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let (mut script, mut pace) = (Self::default(), DEFAULT_PACE);
        for word in iterator(text, word) {
            let added = match word.split_at_checked(1) {
                Some((mark @ ("\"" | "'"), rest)) => script.add_text(rest.strip_suffix(mark), pace),
                _ => script.add_word(&word.to_lowercase(), &mut pace),
            };
            let word = word.chars().take(40).collect();
            added.map_err(|cause| ScriptError { word, cause })?;
        }
        Ok(script)
    }
}

/// The part of a script that is still to come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// What is held from each elapsed cycle on.
    changes: Arc<[(u64, Held)]>,
    next: usize,
}

impl Player {
    /// Starts a script at the machine's present cycle.
    pub(crate) fn new(script: &Script, machine: &Machine) -> Self {
        let now = machine.elapsed_cycles();
        let frame_cycles = u64::from(machine.model().cycles_per_frame());
        let due = |frame: u64| frame.saturating_mul(frame_cycles).saturating_add(now);
        let changes = script.changes.iter();
        Self {
            changes: changes.map(|&(frame, held)| (due(frame), held)).collect(),
            next: 0,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub(crate) fn presses_left(&self) -> usize {
        (self.changes.len() - self.next) / 2
    }

    /// Makes the changes that are due, and returns the cycle of the next.
    pub(crate) fn catch_up(&mut self, machine: &mut Machine) -> u64 {
        while let Some(&(cycle, held)) = self.changes.get(self.next) {
            if cycle > machine.elapsed_cycles() {
                return cycle;
            }
            held.apply(machine);
            self.next += 1;
        }
        u64::MAX
    }
}
