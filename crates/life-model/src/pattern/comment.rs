//! The comments and titles that carry a name or a rule, in every format.

use super::data::{FileRule, Format, Pattern};
use super::error::ParseError;
use super::text::{Line, after, pair, printable, value};
use crate::{Grid, Rule, RuleError};

/// Reads a name or a rule from a `#` or `!` line.
pub(crate) fn read(pattern: &mut Pattern, line: Line) -> Result<(), ParseError> {
    let body = line.text[1..].trim_start();
    let tagged = |tag| {
        let rest = after(line.text, tag)?;
        let stands_alone = rest.is_empty() || line.text.len() > tag.len() + rest.len();
        stands_alone.then_some(rest)
    };
    let prose = tagged("#D").or_else(|| tagged("#C")).unwrap_or(body);

    if let Some(name) = tagged("#N").or_else(|| after(prose, "Name:")) {
        if !name.is_empty() {
            pattern.name.get_or_insert_with(|| printable(name));
        } else if pattern.format == Format::Life105 && body.len() == 1 {
            // In Life 1.05 a bare `#N` means the normal rule.
            pattern.rule.get_or_insert(Rule::CONWAY);
        }
    } else if let Some(rule) = tagged("#R").or_else(|| joined_rule(line.text)) {
        // XLife uses the same letter for a position.
        if pair(rule).is_err() && !rule.is_empty() {
            read_rule(pattern, line, rule)?;
        }
    } else if let Some(rule) = stated_rule(body) {
        read_rule(pattern, line, rule)?;
    } else if let Some(rule) = stated_rule(prose) {
        read_remark(pattern, line, rule)?;
    }
    Ok(())
}

/// Takes the rule from a line above the pattern: `Rule: B36/S23`, or a header that has other
/// text before it or a picture below it.
pub(crate) fn read_title(pattern: &mut Pattern, line: Line) -> Result<(), ParseError> {
    let starts = line.characters().map(|(_, rest)| rest);
    let mut header = starts.skip_while(|rest| value(rest, "x").is_none());
    if let Some(rule) = stated_rule(line.text) {
        read_remark(pattern, line, rule)
    } else if let Some(rule) = header.find_map(|rest| value(rest, "rule")) {
        read_rule(pattern, line, rule.trim_end())
    } else {
        Ok(())
    }
}

/// The counts of `#r23/36`, which Golly takes without a space.
fn joined_rule(text: &str) -> Option<&str> {
    let rest = after(text, "#R")?;
    let second = rest.chars().nth(1)?;
    (rest.contains('/') && (second == '/' || second.is_ascii_digit())).then_some(rest)
}

/// What follows `Rule:` or `Rule =`.
fn stated_rule(text: &str) -> Option<&str> {
    Some(after(text, "Rule")?.strip_prefix([':', '='])?.trim_start())
}

/// Like [`read_rule`], for free text, which may be no rule and never replaces one. Counts may have
/// words after them, or stand in brackets after a name.
fn read_remark(pattern: &mut Pattern, line: Line, text: &str) -> Result<(), ParseError> {
    let first_words = text.split(['(', ')']).take(2);
    let counts = first_words
        .filter_map(|part| part.split_whitespace().next())
        .filter(|word| word.contains('/') && word.contains(|c: char| c.is_ascii_digit()));
    let parse = |text: &str| Rule::parse_with_grid(&printable(text));
    let stops = ['.', ',', ';'];
    let whole = text.trim_end_matches(stops);
    // The words after the counts can make the whole look like a rule of another family.
    let mut readings = (parse(whole).is_ok().then_some(whole).into_iter())
        .chain(counts.map(|word| word.trim_end_matches(stops)))
        .chain([whole]);
    match readings.find(|text| !matches!(parse(text), Err(RuleError::Unknown(_)))) {
        Some(rule) if pattern.rule.is_none() => read_rule(pattern, line, rule),
        _ => Ok(()),
    }
}

/// Takes the rule and grid from `text`, a slice of `line`.
pub(crate) fn read_rule(pattern: &mut Pattern, line: Line, text: &str) -> Result<(), ParseError> {
    let shown = printable(text);
    let (rule, suffix) = shown.split_once(':').unzip();
    match rule.unwrap_or(&shown).parse::<Rule>() {
        rule if pattern.file_rule == FileRule::Used => {
            pattern.rule = Some(rule.map_err(|error| line.error(text, error))?);
        }
        Ok(_) => {}
        Err(_) => pattern.file_rule = FileRule::ReplacedUnsupported,
    }
    let grid = suffix.map_or(Ok(None), Grid::from_suffix);
    pattern.grid = grid.map_err(|error| line.error(text, RuleError::from(error)))?;
    Ok(())
}
