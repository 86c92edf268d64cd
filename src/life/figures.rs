//! How numbers, paths and tables are written for people.

use std::io;
use std::ops::Range;
use std::path::Path;

use anstyle::Style;

const HEADING: Style = Style::new().bold();

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A mean, to the nearest whole number.
pub(crate) fn rounded(mean: f64) -> String {
    grouped(mean.round() as u64)
}

/// A rate or a ratio, to three significant figures or the nearest whole number.
pub(crate) fn rate(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => rounded(value),
    }
}

/// A path as it would be typed in a command.
pub(crate) fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let plain = |c: char| c.is_alphanumeric() || "/\\.-_:+".contains(c);
    if text.chars().all(plain) {
        text
    } else {
        format!("\"{text}\"")
    }
}

/// Prints rows in columns, the first row as a heading. The `numeric` columns align on the right.
pub(crate) fn print_table(rows: &[Vec<String>], numeric: Range<usize>) -> io::Result<()> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(String::len).max().unwrap_or(0)
    };
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let width = width(column);
            if numeric.contains(&column) {
                format!("{cell:>width$}")
            } else {
                format!("{cell:width$}")
            }
        });
        let line = cells.collect::<Vec<_>>().join("  ");
        let style = if index == 0 { HEADING } else { Style::new() };
        out!("{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_rounded() {
        assert_eq!(
            [0, 999, 1000, 1_002_030].map(grouped),
            ["0", "999", "1,000", "1,002,030"]
        );
        assert_eq!([0.678, 12.34, 1234.5].map(rate), ["0.68", "12.3", "1,235"]);
    }
}
