//! The comments and titles that carry a name or a rule, in every format.

use super::data::{Letters, Pattern};
use super::error::ParseError;
use super::text::{self, Line, after, pair, printable, value};
use crate::{Grid, Rule, RuleError};

/// A line that says `Rule:`, and what follows that.
pub(crate) type Remark<'a> = (Line<'a>, &'a str);

/// What follows a tag such as `#C`, which must not run into the next word.
fn tagged<'a>(line: Line<'a>, tag: &str) -> Option<&'a str> {
    let rest = after(line.text, tag)?;
    let stands_alone = rest.is_empty() || line.text.len() > tag.len() + rest.len();
    stands_alone.then_some(rest)
}

/// A line without whatever makes it a comment.
fn prose(line: Line<'_>) -> &str {
    let text = tagged(line, "#D").or_else(|| tagged(line, "#C"));
    text.unwrap_or(line.text.trim_start_matches(['#', '!']).trim_start())
}

/// Reads a name or a rule from a `#` or `!` line.
pub(crate) fn read(pattern: &mut Pattern, line: Line) -> Result<(), ParseError> {
    if let Some(name) = tagged(line, "#N").or_else(|| after(prose(line), "Name:")) {
        if !name.is_empty() {
            pattern.name.get_or_insert_with(|| printable(name));
        }
    } else if let Some(rule) = tagged(line, "#R").or_else(|| joined_rule(line.text)) {
        // XLife uses the same letter for a position.
        if pair(rule).is_err() && !rule.is_empty() {
            read_rule(pattern, line, rule)?;
        }
    }
    Ok(())
}

/// Takes the rule from a header that has other text before it or a picture below it.
pub(crate) fn read_title(pattern: &mut Pattern, line: Line) -> Result<(), ParseError> {
    let starts = line.characters().map(|(_, rest)| rest);
    let mut header = starts.skip_while(|rest| value(rest, "x").is_none());
    let rule = header.find_map(|rest| value(rest, "rule"));
    rule.map_or(Ok(()), |rule| read_rule(pattern, line, rule.trim_end()))
}

/// The counts of `#r23/36`, which Golly takes without a space.
fn joined_rule(text: &str) -> Option<&str> {
    let rest = after(text, "#R")?;
    let second = rest.chars().nth(1)?;
    (rest.contains('/') && (second == '/' || second.is_ascii_digit())).then_some(rest)
}

/// The first comment or title that starts with `Rule:` or `Rule =`. What follows the `!` of RLE
/// is no part of the pattern.
pub(crate) fn first_remark(text: &str, body_line: usize) -> Option<Remark<'_>> {
    let is_aside = |line: &Line| line.is_comment() || line.number < body_line;
    let lines = text::lines(text).take_while(|line| is_aside(line) || !line.text.contains('!'));
    lines.filter(is_aside).find_map(|line| {
        let rule = after(prose(line), "Rule")?
            .strip_prefix([':', '='])?
            .trim_start();
        (!rule.is_empty()).then_some((line, rule))
    })
}

/// Takes the rule from a remark, if the file has none in its proper place. Counts may have words
/// after them, or stand in brackets after a name. A name may have an aside after it.
pub(crate) fn read_remark(pattern: &mut Pattern, remark: Option<Remark>) -> Result<(), ParseError> {
    let Some((line, text)) = remark.filter(|_| pattern.rule.is_none()) else {
        return Ok(());
    };
    let stops = ['.', ',', ';', ' '];
    let parse = |text: &str| Rule::parse_with_grid(&printable(text));
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_counts = |word: &&str| {
        let has_both_halves = word.contains('/') || word.matches(['b', 'B', 's', 'S']).count() == 2;
        has_digit(word) && has_both_halves && !matches!(parse(word), Err(RuleError::Unknown(_)))
    };
    let parts = text
        .split(['(', ')'])
        .take(2)
        .map(|part| part.trim_end_matches(stops));
    let mut counts = parts.filter_map(|part| {
        let first_word = part.split_whitespace().next()?.trim_end_matches(stops);
        let is_whole = has_digit(part) && parse(part).is_ok();
        is_whole
            .then_some(part)
            .or(Some(first_word).filter(is_counts))
    });
    let name = text.split(['(', ',', ';']).next().unwrap_or(text);
    let name = name
        .split(" - ")
        .next()
        .unwrap_or(name)
        .trim_end_matches(stops);
    read_rule(pattern, line, counts.next().unwrap_or(name))
}

/// Takes the rule and grid from `text`, a slice of `line`.
pub(crate) fn read_rule(pattern: &mut Pattern, line: Line, text: &str) -> Result<(), ParseError> {
    let shown = printable(text);
    let (rule, suffix) = shown.split_once(':').unzip();
    let rule = rule.unwrap_or(&shown);
    let lower_case = rule.trim().to_lowercase();
    let plain = lower_case
        .strip_suffix("history")
        .and_then(|plain| plain.parse().ok());
    pattern.letters = if plain.is_some() {
        Letters::History
    } else {
        Letters::Alive
    };
    pattern.rule = Some(match plain.map_or_else(|| rule.parse(), Ok) {
        Ok(rule) => rule,
        Err(_) if pattern.is_rule_replaced => {
            pattern.letters = Letters::Unknown;
            Rule::default()
        }
        Err(error) => return Err(line.error(text, error)),
    });
    let grid = suffix.map_or(Ok(None), Grid::from_suffix);
    pattern.grid = grid.map_err(|error| line.error(text, RuleError::from(error)))?;
    Ok(())
}
