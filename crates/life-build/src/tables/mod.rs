//! Writes the assembly files that hold the green64 Life program's lookup tables, for any rule.
//!
//! Only data is generated here; the instructions that use it are in `asm-src/`.

mod charset;
mod classic;
mod counts;
mod hires;
mod library;
mod screen;
mod source;

use green64_life_model::Rule;

/// One generated assembly file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableFile {
    /// The file's name within `tables/`.
    pub name: &'static str,
    /// Its source text.
    pub text: String,
}

/// Computes every table file for a rule.
pub fn generate(rule: Rule) -> Vec<TableFile> {
    [
        ("charset.s", charset::source()),
        ("classic.s", classic::source(rule)),
        ("counts.s", counts::source(rule)),
        ("hires.s", hires::source(rule)),
        ("library.s", library::source()),
        ("screen.s", screen::source()),
    ]
    .into_iter()
    .map(|(name, source)| TableFile {
        name,
        text: source.into_text(),
    })
    .collect()
}
