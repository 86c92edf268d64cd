//! An expected number: one value, or `{ min, max }`.

use super::data::Number;
use super::node::Node;
use super::scope::Scope;
use super::{Result, SpecError};

#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    Exactly(Number),
    /// Both ends are included, and at least one is given.
    Between {
        line: usize,
        min: Option<Number>,
        max: Option<Number>,
    },
}

/// The values that will do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    min: Option<i64>,
    max: Option<i64>,
    /// How many values the register or the memory can hold. A negative one is in two's complement.
    modulus: Option<i64>,
}

impl Wanted {
    /// Reads a table of bounds, or else one number. `number` reads each.
    pub(crate) fn read(node: Node, number: impl Fn(Node) -> Result<Number>) -> Result<Self> {
        if !node.value.is_table() {
            return number(node).map(Self::Exactly);
        }
        let fields = node.fields(&["min", "max"])?;
        match (fields.read("min", &number)?, fields.read("max", &number)?) {
            (None, None) => Err(node.needs("a number, or have a `min` or a `max`")),
            (min, max) => Ok(Self::Between {
                line: node.line,
                min,
                max,
            }),
        }
    }

    /// Reads a count of cycles. With a key such as `max_cycles`, one number is an upper bound.
    pub(crate) fn read_cycles(key: &str, node: Node) -> Result<Self> {
        let (line, count) = (node.line, |node: Node| Number::read_count(node, 0));
        match key.starts_with("max") {
            true => Ok(Self::Between {
                line,
                min: None,
                max: Some(count(node)?),
            }),
            false => Self::read(node, count),
        }
    }

    pub(crate) fn line(&self) -> usize {
        match self {
            Self::Exactly(Number { line, .. }) | Self::Between { line, .. } => *line,
        }
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Number> {
        let numbers = match self {
            Self::Exactly(number) => [Some(number), None],
            Self::Between { min, max, .. } => [min.as_ref(), max.as_ref()],
        };
        numbers.into_iter().flatten()
    }

    /// Its one value, for `set`.
    pub(crate) fn exactly(&self) -> Result<&Number> {
        match self {
            Self::Exactly(number) => Ok(number),
            _ => Err(SpecError::new(
                self.line(),
                "only `expect` takes `min` and `max`",
            )),
        }
    }

    /// The bounds of a count.
    pub(crate) fn count(&self, scope: Scope) -> Result<Bounds> {
        self.bounds(None, |number| Ok(number.count(scope, 0)? as i64))
    }

    /// The bounds of a value of so many bytes.
    pub(crate) fn fitted(&self, scope: Scope, bytes: usize) -> Result<Bounds> {
        self.bounds(Some(1 << (8 * bytes)), |number| {
            let fitted = number.fitted(scope, bytes)?.into();
            match self {
                Self::Exactly(_) => Ok(fitted),
                Self::Between { .. } => number.value(scope),
            }
        })
    }

    fn bounds(
        &self,
        modulus: Option<i64>,
        value: impl Fn(&Number) -> Result<i64>,
    ) -> Result<Bounds> {
        let (min, max) = match self {
            Self::Exactly(number) => [Some(value(number)?); 2].into(),
            Self::Between { min, max, .. } => (
                min.as_ref().map(&value).transpose()?,
                max.as_ref().map(&value).transpose()?,
            ),
        };
        if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
            let message = format!("`min` is {min}, which is more than the `max` of {max}");
            return Err(SpecError::new(self.line(), message));
        }
        Ok(Bounds { min, max, modulus })
    }
}

impl Bounds {
    /// `actual` if it will do, and else the nearest value that would. With a negative bound, it is
    /// read as signed.
    pub(crate) fn nearest(self, actual: u64) -> u64 {
        let (min, max) = (self.min.unwrap_or(i64::MIN), self.max.unwrap_or(i64::MAX));
        let mut value = actual as i64;
        if let Some(modulus) = self.modulus
            && self.min.or(self.max).is_some_and(|lowest| lowest < 0)
            && value >= modulus / 2
            && value > self.max.unwrap_or(0)
        {
            value -= modulus;
        }
        self.unsigned(value.clamp(min, max))
    }

    fn unsigned(self, value: i64) -> u64 {
        self.modulus
            .map_or(value, |modulus| value.rem_euclid(modulus)) as u64
    }

    /// Text such as `3`, `at most 3` or `1 to 3`.
    pub(crate) fn describe(self, show: impl Fn(u64) -> String) -> String {
        let end = |end: Option<i64>| {
            end.map(|end| {
                if end < 0 {
                    end.to_string()
                } else {
                    show(end as u64)
                }
            })
        };
        match (end(self.min), end(self.max)) {
            (Some(min), Some(max)) if min != max => format!("{min} to {max}"),
            (None, Some(max)) => format!("at most {max}"),
            (Some(min), None) => format!("at least {min}"),
            (only, _) => only.unwrap_or_default(),
        }
    }

    /// How `actual` differs, if it will not do.
    pub(crate) fn difference(self, actual: u64, show: impl Fn(u64) -> String) -> Option<String> {
        let text = || format!("expected {}, got {}", self.describe(&show), show(actual));
        (self.nearest(actual) != actual).then(text)
    }
}
