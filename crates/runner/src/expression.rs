//! The values that users write outside the source: `buffer+2`, `$d020`, `<table`.
//!
//! Stored test specs depend on this grammar, so it is its own and not the assembler's: an optional
//! `<` or `>` for the low or high byte of the whole, then a sum of products of names and numbers.

use std::ops::RangeInclusive;

/// Why a value or an address could not be worked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    /// Not an expression.
    #[error("cannot read `{0}`; write a label or a number, such as `buffer+2` or `$d020`")]
    Malformed(String),
    /// A name that the program does not define.
    #[error("the program has no label `{name}`{hint}")]
    UnknownLabel {
        /// The name.
        name: String,
        /// What may have been meant, starting with a semicolon, or nothing.
        hint: String,
    },
    /// A value outside 16 bits, where an address is needed.
    #[error("`{0}` is not an address from $0000 to $ffff")]
    NotAnAddress(String),
    /// A range whose last value is below its first.
    #[error("`{0}` runs backwards; write FIRST..LAST")]
    Backwards(String),
}

type Value = Result<i64, ExpressionError>;

pub(crate) fn address(text: &str, look_up: impl Fn(&str) -> Value) -> Result<u16, ExpressionError> {
    let value = evaluate(text, look_up)?;
    u16::try_from(value).map_err(|_| ExpressionError::NotAnAddress(text.to_owned()))
}

/// `FIRST..LAST` or one value, where `end` works out each.
pub(crate) fn range<T: PartialOrd>(
    text: &str,
    end: impl Fn(&str) -> Result<T, ExpressionError>,
) -> Result<RangeInclusive<T>, ExpressionError> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    if first.trim().is_empty() || last.trim().is_empty() {
        return Err(ExpressionError::Malformed(text.to_owned()));
    }
    let range = end(first)?..=end(last.strip_prefix('=').unwrap_or(last))?;
    if range.is_empty() {
        return Err(ExpressionError::Backwards(text.to_owned()));
    }
    Ok(range)
}

pub(crate) fn evaluate(text: &str, look_up: impl Fn(&str) -> Value) -> Value {
    let malformed = || ExpressionError::Malformed(text.to_owned());
    let whole = text.trim();
    let mut rest = whole.strip_prefix(['<', '>']).unwrap_or(whole).trim_start();
    let mut sum = 0i64;
    loop {
        let mut product: i64 = if rest.starts_with('-') { -1 } else { 1 };
        rest = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        let (term, after) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        for factor in term.split('*').map(str::trim) {
            let value = if is_name(factor) {
                look_up(factor)?
            } else {
                green64_asm::parse_number(factor).ok_or_else(malformed)?
            };
            product = product.checked_mul(value).ok_or_else(malformed)?;
        }
        sum = sum.checked_add(product).ok_or_else(malformed)?;
        rest = after;
        if rest.is_empty() {
            return Ok(part(whole, sum));
        }
    }
}

/// The value that the assembler, which has no precedence, would give the same expression.
pub(crate) fn left_to_right(text: &str, look_up: impl Fn(&str) -> Value) -> Option<i64> {
    let whole = text.trim();
    let mut rest = whole.trim_start_matches(['<', '>']).trim_start();
    let mut total = 0i64;
    while !rest.is_empty() {
        let unsigned = rest.trim_start_matches(['+', '-', '*']);
        let end = unsigned.find(['+', '-', '*']).unwrap_or(unsigned.len());
        let value = evaluate(&unsigned[..end], &look_up).ok()?;
        total = match rest.chars().next()? {
            '*' => total.checked_mul(value),
            '-' => total.checked_sub(value),
            _ => total.checked_add(value),
        }?;
        rest = &unsigned[end..];
    }
    Some(part(whole, total))
}

/// The byte of `value` that `text` asks for with a leading `<` or `>`, or all of it.
fn part(text: &str, value: i64) -> i64 {
    match text.chars().next() {
        Some('<') => value & 0xff,
        Some('>') => value >> 8 & 0xff,
        _ => value,
    }
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || "_.:@".contains(c))
}

/// `; did you mean ...?` for the known name that is most like `name`, or nothing.
pub(crate) fn suggestion<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let wanted = name.to_lowercase();
    let distance = |known: &str| {
        let known = known.to_lowercase();
        let is_local = known.rsplit('.').next() == Some(&wanted);
        if is_local {
            0
        } else {
            strsim::osa_distance(&wanted, &known)
        }
    };
    known
        .map(|known| (distance(known), known))
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance <= wanted.len() / 3)
        .map(|(_, known)| format!("; did you mean `{known}`?"))
        .unwrap_or_default()
}
