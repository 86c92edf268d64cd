//! The comment lines that carry a name or a rule, in every format.

use super::text::{Line, after, printable};
use super::{Format, ParseError, Pattern, coordinates};
use crate::Rule;

/// Takes what a `#` or `!` line has to say.
pub fn read(pattern: &mut Pattern, line: Line) -> Result<(), ParseError> {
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
            pattern.rule = Some(Rule::CONWAY);
        }
    } else if let Some(rule) = tagged("#R") {
        // XLife uses the same letter for a position.
        if coordinates::pair(rule).is_err() && !rule.is_empty() {
            read_rule(pattern, line, rule)?;
        }
    } else if let Some(rule) = after(body, "Rule").and_then(|rest| rest.strip_prefix([':', '='])) {
        read_rule(pattern, line, rule.trim_start())?;
    }
    Ok(())
}

/// Takes the rule and grid from `text`, a slice of `line`.
pub fn read_rule(pattern: &mut Pattern, line: Line, text: &str) -> Result<(), ParseError> {
    let shown = printable(text);
    let (rule, grid) = Rule::parse_with_grid(&shown).map_err(|error| line.error(text, error))?;
    pattern.rule = Some(rule);
    pattern.grid = grid;
    Ok(())
}
