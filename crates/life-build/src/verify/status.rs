//! Reads the status row from a picture, and checks each of its figures.
//!
//! The row is taken word by word, and words that are no figure are passed over.
//! A row that does not start with the generation is a message.
//!
//! ```text
//! Gen 1234  Pop 56  +12  -9  8123c  112/s
//! Gen 1234  Pop 56  Period 2 since 976
//! Gen 1234  Pop 56  6 gliders 8123c  112/s
//! Gen 1234  Pop 56  6g Period 2 since 976
//! ```

use green64_c64::{Frame, Model, TextRow};

use super::history::{History, Record, TIMER_TOLERANCE};
use crate::Fault;
use crate::layout::{CHARACTER, Layout, STATUS_ROW_TOP};

/// Figures are stale when they are behind by more than both of these.
const LAG_SECONDS: u64 = 5;
const LAG_GENERATIONS: u32 = 3;
/// The C64 times its rate in whole frames over about a second, and rounds it.
const RATE_TOLERANCE: f64 = 0.1;

/// What is wrong with a row, and the column at which it is.
type Wrong = (usize, String);

/// A word of the row: its column and its text.
#[derive(Clone, Copy)]
struct Word<'a>(usize, &'a str);

pub(crate) struct StatusRow {
    model: Model,
    /// Whether the field leaves the row a place of its own, so that it must always show.
    is_due: bool,
    /// The row as it last passed, and its generation.
    passed: Option<(String, u32)>,
    /// How many different rows have passed.
    pub checked: u32,
}

impl StatusRow {
    pub(crate) fn new(layout: &Layout, model: Model) -> Self {
        Self {
            model,
            is_due: layout.has_status_row(),
            passed: None,
            checked: 0,
        }
    }

    pub(crate) fn check(&mut self, frame: &Frame, history: &History) -> Result<(), Fault> {
        let Some(row) = frame.text_rows().last().filter(|_| self.is_due) else {
            return Ok(());
        };
        let text = visible_text(row, frame);
        let fault = |(column, problem): Wrong| Fault::Status {
            row: text.trim_end().to_owned(),
            problem,
            address: row.screen_address.wrapping_add(column as u16),
        };
        let generation = match &self.passed {
            Some((passed, generation)) if *passed == text => *generation,
            _ if text.trim().is_empty() => self.passed.as_ref().map_or(0, |passed| passed.1),
            _ => {
                let lower_case = text.to_lowercase();
                let words = words(&lower_case);
                if !matches!(words.first(), Some(Word(_, "gen"))) {
                    return Ok(());
                }
                let generation = self.check_figures(&words, history).map_err(fault)?;
                self.passed = Some((text.clone(), generation));
                self.checked += 1;
                generation
            }
        };
        // A dead field has nothing more to tell.
        let is_final = history.died_at.is_some_and(|died| generation >= died);
        if !is_final && self.is_stale(generation, history) {
            let problem = format!("it has not been drawn for over {LAG_SECONDS} seconds");
            return Err(fault((0, problem)));
        }
        Ok(())
    }

    fn is_stale(&self, generation: u32, history: &History) -> bool {
        let now = history.latest;
        let lag = LAG_SECONDS * u64::from(self.model.clock_hz());
        let is_old = |next: &Record| now.shown_at - next.shown_at > lag;
        now.number - generation > LAG_GENERATIONS && history.get(generation + 1).is_none_or(is_old)
    }

    /// Gives the generation that the figures belong to.
    fn check_figures(&self, words: &[Word], history: &History) -> Result<u32, Wrong> {
        let [_, number, Word(_, "pop"), population, rest @ ..] = words else {
            return Err((0, "the population is missing".to_owned()));
        };
        let record = whole(number.1).and_then(|number| history.get(number));
        let record = record.ok_or((
            number.0,
            format!("there has been no generation {}", number.1),
        ))?;
        population.expect(record, "a population of", record.population)?;
        for (index, &Word(column, text)) in rest.iter().enumerate() {
            check_ending(&rest[index..], record, history)?;
            let has_digit = text.contains(|c: char| c.is_ascii_digit());
            let is_gliders = matches!(rest.get(index + 1), Some(Word(_, "glider" | "gliders")));
            if let Some(digits) = text.strip_suffix('g').or(is_gliders.then_some(text)) {
                Word(column, digits).expect(record, "escaped gliders:", record.escaped_gliders)?;
            } else if let Some(digits) = text.strip_prefix('+') {
                Word(column + 1, digits).expect(record, "a birth count of", record.births)?;
            } else if let Some(digits) = text.strip_prefix('-') {
                Word(column + 1, digits).expect(record, "a death count of", record.deaths)?;
            } else if let Some(digits) = text.strip_suffix('c').filter(|_| has_digit)
                && !whole(digits).is_some_and(|cycles| took(cycles, record.number, history))
            {
                return Err((column, format!("no generation since took {digits} cycles")));
            } else if let Some(rate) = text.strip_suffix("/s")
                && !rate.parse().is_ok_and(|rate| self.ran_at(rate, history))
            {
                return Err((
                    column,
                    format!("it has not run at {rate} generations a second"),
                ));
            }
        }
        Ok(record.number)
    }

    /// Whether a rate lies between those of the slowest and the quickest recent generation.
    fn ran_at(&self, rate: f64, history: &History) -> bool {
        let (now, second) = (history.latest, u64::from(self.model.clock_hz()));
        let recent = history.backwards().take_while(|record| {
            now.number - record.number <= 2 * LAG_GENERATIONS
                || now.shown_at - record.shown_at < LAG_SECONDS * second
        });
        let is_unmeasured = rate == 0.0 && recent.clone().any(|record| record.number == 0);
        let steps = recent.filter(|record| record.number > 0);
        let rates = steps.map(|record| second as f64 / record.timing.elapsed as f64);
        let slowest = rates.clone().fold(f64::INFINITY, f64::min);
        let quickest = rates.fold(0.0, f64::max);
        let slack = 0.05 + rate * RATE_TOLERANCE;
        is_unmeasured || (slowest - slack..quickest + slack).contains(&rate)
    }
}

impl Word<'_> {
    /// Fails, at the first wrong digit, unless this is the `expected` figure of a generation.
    fn expect(self, record: &Record, what: &str, expected: u32) -> Result<(), Wrong> {
        let Word(column, digits) = self;
        let right = expected.to_string();
        if digits == right {
            return Ok(());
        }
        let same = digits
            .chars()
            .zip(right.chars())
            .take_while(|(shown, right)| shown == right);
        Err((
            column + same.count(),
            format!("generation {} has {what} {right}", record.number),
        ))
    }
}

/// Checks the ending that `words` start with, if they start with one.
fn check_ending(words: &[Word], record: &Record, history: &History) -> Result<(), Wrong> {
    let untrue = |problem: &str| {
        Err((
            words[0].0,
            format!("generation {} {problem}", record.number),
        ))
    };
    let (period, since) = match *words {
        [
            Word(_, "died"),
            Word(_, "out"),
            Word(_, "at"),
            Word(column, at),
            ..,
        ] => {
            return match history.died_at.filter(|_| record.population == 0) {
                Some(died) if whole(at) == Some(died) => Ok(()),
                Some(died) => Err((column, format!("the field died at {died}"))),
                None => untrue("is alive"),
            };
        }
        [Word(_, "still"), ..] if record.changes_but_for_gliders() > 0 => {
            return untrue("is not still");
        }
        [Word(column, "still"), Word(_, "since"), since, ..] => (Word(column, "1"), Some(since)),
        [Word(_, "period"), period, Word(_, "since"), since, ..] => (period, Some(since)),
        [Word(_, "period"), period, ..] => (period, None),
        [Word(_, "died" | "still" | "period"), ..] => {
            return untrue("has only a part of an ending");
        }
        _ => return Ok(()),
    };
    let Some(truth) = history.repetition() else {
        return Err((words[0].0, "the field has not repeated itself".to_owned()));
    };
    let mut figures = [(period, truth.period)]
        .into_iter()
        .chain(since.zip(Some(truth.since)));
    match figures.find(|(shown, right)| whole(shown.1) != Some(*right)) {
        Some((Word(column, _), _)) => Err((
            column,
            format!(
                "the field has had period {} since {}",
                truth.period, truth.since
            ),
        )),
        None => Ok(()),
    }
}

/// Whether the generation before `first`, or any since, took so many cycles.
fn took(cycles: u32, first: u32, history: &History) -> bool {
    let mut since = history
        .backwards()
        .take_while(|record| record.number >= first.saturating_sub(1));
    since.any(|record| record.working().abs_diff(cycles.into()) <= TIMER_TOLERANCE)
}

/// A number as it should be written: digits alone, and no zero in front.
fn whole(digits: &str) -> Option<u32> {
    let number: u32 = digits.parse().ok()?;
    (number.to_string() == digits).then_some(number)
}

/// The row's text, without any character that is all of one colour on the screen.
fn visible_text(row: &TextRow, frame: &Frame) -> String {
    let is_visible = |column: usize| {
        let line = |y| &frame.window_row(y)[column * CHARACTER..][..CHARACTER];
        let mut pixels = (STATUS_ROW_TOP..Frame::WINDOW_HEIGHT).flat_map(line);
        let first = pixels.next();
        pixels.any(|pixel| Some(pixel) != first)
    };
    let text = row.text();
    let shown = |(column, c)| if is_visible(column) { c } else { ' ' };
    text.chars().enumerate().map(shown).collect()
}

/// The words of a row.
fn words(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut column) = (Vec::new(), 0);
    for word in text.split(' ') {
        if !word.is_empty() {
            words.push(Word(column, word));
        }
        column += word.chars().count() + 1;
    }
    words
}
