//! Reads the status row from a picture, and checks each of its figures.
//!
//! The row is taken word by word, in either of its forms, and words that are no figure are passed
//! over. A row that does not start with the generation is a message.
//!
//! ```text
//! Gen 1234  Pop 56  +12  -9  8123c  112/s
//! G1234 P56 +12 -9 8123c 112/s
//! Gen 1234  Pop 56  Period 2 since 976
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
                let words = words(&text);
                if !matches!(words.first(), Some((_, word)) if word == "gen") {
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
    fn check_figures(&self, words: &[(usize, String)], history: &History) -> Result<u32, Wrong> {
        let word = |index: usize| words.get(index).map_or((0, ""), |(at, word)| (*at, word));
        let (column, number) = word(1);
        let record = whole(number).and_then(|number| history.get(number));
        let record = record.ok_or((column, format!("there has been no generation {number}")))?;
        let expect = |what: &str, (column, digits): (usize, &str), expected: u32| {
            if whole(digits) == Some(expected) {
                return Ok(());
            }
            let same = digits.chars().zip(expected.to_string().into_bytes());
            let same = same.take_while(|&(shown, right)| shown == right.into());
            let problem = format!("generation {} has {what} {expected}", record.number);
            Err((column + same.count(), problem))
        };
        if word(2).1 != "pop" {
            return Err((word(2).0, "the population is missing".to_owned()));
        }
        expect("a population of", word(3), record.population)?;
        for (index, (column, text)) in words.iter().enumerate().skip(4) {
            let (column, has_digit) = (*column, text.contains(|c: char| c.is_ascii_digit()));
            let untrue = |problem: String| Err((column, problem));
            if let Some(digits) = text.strip_prefix('+') {
                expect("a birth count of", (column + 1, digits), record.births)?;
            } else if let Some(digits) = text.strip_prefix('-') {
                expect("a death count of", (column + 1, digits), record.deaths)?;
            } else if text == "still" && record.births + record.deaths > 0 {
                return untrue(format!("generation {} is not still", record.number));
            } else if text == "period" || text == "still" && word(index + 1).1 == "since" {
                let (period, next) = match text.as_str() {
                    "period" => (whole(word(index + 1).1), index + 2),
                    _ => (Some(1), index + 1),
                };
                let since = (word(next).1 == "since").then(|| word(next + 1));
                check_repetition((column, period), since, history)?;
            } else if text == "died" {
                let Some(died) = history.died_at.filter(|_| record.population == 0) else {
                    return untrue(format!("generation {} is alive", record.number));
                };
                let at = (index + 1..index + 3).find(|&next| word(next).1 == "at");
                if let Some(at) = at.filter(|&at| whole(word(at + 1).1) != Some(died)) {
                    return Err((word(at + 1).0, format!("the field died at {died}")));
                }
            } else if let Some(digits) = text.strip_suffix('c').filter(|_| has_digit) {
                if !whole(digits).is_some_and(|cycles| took(cycles, record.number, history)) {
                    return untrue(format!("no generation since took {digits} cycles"));
                }
            } else if let Some(rate) = text.strip_suffix("/s") {
                let is_true = |rate| self.ran_at(rate, history);
                if !rate.parse().is_ok_and(is_true) {
                    return untrue(format!("it has not run at {rate} generations a second"));
                }
            }
        }
        Ok(record.number)
    }

    /// Whether a rate lies between those of the slowest and the quickest recent generation.
    fn ran_at(&self, rate: f64, history: &History) -> bool {
        let now = history.latest;
        let second = f64::from(self.model.clock_hz());
        let recent = history.backwards().take_while(|record| {
            now.number - record.number <= 2 * LAG_GENERATIONS
                || ((now.shown_at - record.shown_at) as f64) < LAG_SECONDS as f64 * second
        });
        // Until it has been measured, the rate is that of generation 0: none.
        let rates = recent.map(|record| match record.timing.elapsed {
            0 => 0.0,
            cycles => second / cycles as f64,
        });
        let slack = 0.05 + rate * RATE_TOLERANCE;
        let mut measured = rates.clone().filter(|&other| other > 0.0);
        rate == 0.0 && rates.clone().any(|other| other < slack)
            || measured.clone().any(|other| other < rate + slack)
                && measured.any(|other| other > rate - slack)
    }
}

/// Checks `Still since M`, `Period P` or `Period P since M`.
fn check_repetition(
    (column, period): (usize, Option<u32>),
    since: Option<(usize, &str)>,
    history: &History,
) -> Result<(), Wrong> {
    let truth = history.repetition();
    let truth = truth.ok_or((column, "the field has not repeated itself".to_owned()))?;
    let problem = format!(
        "the field has had period {} since {}",
        truth.period, truth.since
    );
    match since {
        _ if period != Some(truth.period) => Err((column, problem)),
        Some((column, digits)) if whole(digits) != Some(truth.since) => Err((column, problem)),
        _ => Ok(()),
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

/// Each word in lower case, with its column. `G12` and `P34` become `gen 12` and `pop 34`.
fn words(text: &str) -> Vec<(usize, String)> {
    let (mut words, mut column) = (Vec::new(), 0);
    for word in text.to_lowercase().split(' ') {
        let label = ["gen", "", "pop"].get(words.len()).copied().unwrap_or("");
        let figure = label.get(..1).and_then(|letter| word.strip_prefix(letter));
        match figure.filter(|figure| figure.starts_with(|c: char| !c.is_alphabetic())) {
            Some(figure) => {
                words.extend([(column, label.to_owned()), (column + 1, figure.to_owned())]);
            }
            None if word.is_empty() => {}
            None => words.push((column, word.to_owned())),
        }
        column += word.chars().count() + 1;
    }
    words
}
