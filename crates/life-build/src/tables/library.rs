//! The patterns that the C64 offers to stamp: those of [`green64_life_model::library`] that fit its
//! preview, cropped to their live cells.

use green64_life_model::Size;
use green64_life_model::library::{self, Entry};

use super::source::Source;

/// The largest pattern that the library screen can preview.
const PREVIEW: Size = Size::new(40, 16);
const SCREEN_COLUMNS: usize = 40;

pub(crate) fn source() -> Source {
    let cropped = |entry: &'static Entry| {
        let pattern = entry.pattern();
        let field = pattern.place(pattern.extent()).ok()?;
        PREVIEW.holds(field.size()).then_some((entry, field))
    };
    let patterns: Vec<_> = library::all().iter().filter_map(cropped).collect();

    let mut source = Source::new("The patterns that the editor can stamp.");
    source.line("");
    source.line(&format!("LIBRARY_COUNT   = {}", patterns.len()));
    source.line(&format!("LIBRARY_WIDTH   = {} ; at most", PREVIEW.width));
    source.line(&format!("LIBRARY_HEIGHT  = {}", PREVIEW.height));
    source.line("LIBRARY_END     = $ff ; of a text");
    source.line("");
    source.comment("Each has its length, name, description, width, height and packed rows.");
    source.line("library");

    for (index, (entry, field)) in patterns.iter().enumerate() {
        let (label, size) = (format!("library_{index}"), field.size());
        source.line("");
        source.comment(entry.title());
        source.line(&label);
        source.directive(&format!(".byte {label}_end-{label}"));
        for text in [entry.name(), &wrapped(description(entry))] {
            source.directive(&format!(".screen \"{text}\", LIBRARY_END"));
        }
        source.directive(&format!(".byte {}, {}", size.width, size.height));
        source.bytes(field.packed());
        source.line(&format!("{label}_end"));
    }
    source
}

/// What the C64 says of a pattern. A lifespan that holds only on the endless plane is left out,
/// since on a torus the gliders come back and change it.
fn description(entry: &Entry) -> &str {
    match entry.name() {
        "r-pentomino" => "Five cells that boil for ages.",
        "acorn" => "Seven cells that spread far and wide.",
        _ => entry.description(),
    }
}

/// Pads the text so that no word runs over the end of a screen row.
fn wrapped(text: &str) -> String {
    let mut rows = String::new();
    for word in text.split(' ') {
        let column = rows.len() % SCREEN_COLUMNS;
        if column > 0 {
            let room = SCREEN_COLUMNS - column;
            rows += &" ".repeat(if word.len() < room { 1 } else { room });
        }
        rows += word;
    }
    rows
}
