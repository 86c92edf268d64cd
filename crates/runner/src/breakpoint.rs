//! Where and when to stop: `label`, `file.s:12`, and either with `if CONDITION`.

use std::path::Path;

use green64_asm::Location;
use green64_c64::Machine;

use crate::expression::{Expression, ExpressionError, Names};
use crate::{Origins, Program};

#[derive(Clone, Debug)]
enum Place {
    Address(u16),
    /// The instructions that a line became. They may run anywhere, as copies.
    Lines(Vec<usize>),
}

/// A place in a program, and what must be true there.
#[derive(Clone, Debug)]
pub struct Breakpoint {
    place: Place,
    condition: Option<Expression>,
}

impl From<u16> for Breakpoint {
    fn from(address: u16) -> Self {
        let (place, condition) = (Place::Address(address), None);
        Self { place, condition }
    }
}

impl Breakpoint {
    /// Reads text such as `loop`, `main.s:12` or `loop if x==3`.
    pub fn parse(text: &str, program: &Program) -> Result<Self, ExpressionError> {
        let (place, condition) = split_condition(text, &|name| program.symbol(name))?;
        let line = place.trim().rsplit_once(':');
        let line = line.and_then(|(file, number)| Some((file, number.parse().ok()?)));
        let place = match (program.address(place), line) {
            (Err(_), Some((file, number))) => Place::Lines(lines(program, file, number)?),
            (address, _) => Place::Address(address?),
        };
        Ok(Self { place, condition })
    }

    /// Its address. A line has none, and only [`Origins`] can tell when it is next.
    pub fn address(&self) -> Option<u16> {
        match self.place {
            Place::Address(address) => Some(address),
            Place::Lines(_) => None,
        }
    }

    /// Whether its instruction is next.
    pub fn is_next(&self, machine: &Machine, origins: Option<&Origins>) -> bool {
        let pc = machine.registers().pc;
        match &self.place {
            Place::Address(address) => *address == pc,
            Place::Lines(lines) => origins
                .and_then(|origins| origins.at(pc, machine).line())
                .is_some_and(|line| lines.binary_search(&line).is_ok()),
        }
    }

    /// Whether its condition is true, if it has one.
    pub fn holds(&self, machine: &Machine) -> Result<bool, ExpressionError> {
        (self.condition.as_ref()).map_or(Ok(true), |condition| condition.is_true(machine))
    }
}

/// The two parts of `PLACE if CONDITION`.
pub(crate) fn split_condition<'t>(
    text: &'t str,
    names: Names,
) -> Result<(&'t str, Option<Expression>), ExpressionError> {
    let mut words = text
        .match_indices("if")
        .map(|(at, _)| (&text[..at], &text[at + 2..]));
    let is_apart = |(place, condition): &(&str, &str)| {
        place.ends_with(char::is_whitespace) && condition.starts_with([' ', '\t', '('])
    };
    match words.find(is_apart) {
        Some((place, condition)) => Ok((
            place.trim_end(),
            Some(Expression::condition(condition.trim(), names)?),
        )),
        None => Ok((text, None)),
    }
}

/// The instructions of a line of the file whose path ends in `file`. Of a macro's call, the first.
fn lines(program: &Program, file: &str, number: usize) -> Result<Vec<usize>, ExpressionError> {
    let refuse = |why: String| Err(ExpressionError::NoLine(format!("{file}:{number}"), why));
    let lines = program.source().lines.iter().enumerate();
    let mut places: Vec<(usize, &Location)> = Vec::new();
    let mut last_call = None;
    for (index, line) in lines.filter(|(_, line)| line.is_instruction) {
        let call = line.called_from.as_ref();
        let begins_call = std::mem::replace(&mut last_call, call) != call;
        let own = call
            .filter(|_| begins_call)
            .into_iter()
            .chain([&line.location]);
        places.extend(own.map(|place| (index, place)));
    }
    if places.is_empty() {
        return refuse("the program has no source".to_owned());
    }
    let wanted = Path::new(file.trim_start_matches("./"));
    let path = |place: &Location| Path::new(&*place.file).to_owned();
    match places.iter().any(|(_, place)| path(place) == wanted) {
        true => places.retain(|(_, place)| path(place) == wanted),
        false => places.retain(|(_, place)| path(place).ends_with(wanted)),
    }
    let Some((_, first)) = places.first() else {
        return refuse("no file of that name has an instruction".to_owned());
    };
    if let Some((_, other)) = places.iter().find(|(_, other)| other.file != first.file) {
        return refuse(format!("that could be {} or {}", first.file, other.file));
    }
    let numbers = places.iter().map(|(_, place)| place.line);
    match numbers.filter(|&line| line >= number).min() {
        Some(next) if next == number => {
            places.retain(|(_, place)| place.line == number);
            Ok(places.into_iter().map(|(index, _)| index).collect())
        }
        Some(next) => refuse(format!("the next instruction is on line {next}")),
        None => refuse("no instruction is on that line, or after it".to_owned()),
    }
}
