//! What one build of the C64 program is to be, and the source files that tell it so.

use std::fmt::{self, Write};

use green64_life_model::{Edges, Field, Plane, Rule};

use crate::{Engine, tiles};

/// The speed at which the program starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(u8);

impl Speed {
    /// Flat out.
    pub const MAX: Self = Self(0);

    /// The paced speeds, in generations a second.
    pub const PACES: &[u8] = &[1, 2, 5, 10, 25, 50];

    /// A paced speed, if `per_second` is one of [`Speed::PACES`].
    pub fn paced(per_second: u8) -> Option<Self> {
        Self::PACES
            .contains(&per_second)
            .then_some(Self(per_second))
    }

    /// The generations a second, unless it is flat out.
    pub fn per_second(self) -> Option<u8> {
        (self != Self::MAX).then_some(self.0)
    }
}

/// Everything that decides the bytes of a build, its sources apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// The engine, which must run the size of `field`.
    pub engine: Engine,
    /// Generation 0, as the screen shows it.
    pub field: Field,
    /// On the plane, the rest of generation 0, counted from the corner of `field`.
    pub outside: Plane,
    pub rule: Rule,
    /// The plane has none, and ignores this.
    pub edges: Edges,
    /// The engine and its picture alone: no counters, colour, keys or editor.
    pub bare: bool,
    /// The starting speed. A bare build always runs flat out.
    pub speed: Speed,
}

impl Config {
    /// The full program, flat out, running B3/S23 on a torus.
    pub fn new(engine: Engine, field: Field) -> Self {
        Self {
            engine,
            field,
            outside: Plane::default(),
            rule: Rule::CONWAY,
            edges: Edges::Wrap,
            bare: false,
            speed: Speed::MAX,
        }
    }

    /// The full program, flat out, running B3/S23 on the plane. The window's corner is (0, 0).
    pub fn on_plane(cells: &Plane) -> Self {
        let field = cells.window((0, 0), tiles::WINDOW);
        Self {
            outside: cells.without(&Plane::from(&field)),
            ..Self::new(Engine::Plane, field)
        }
    }

    /// All of generation 0.
    pub fn cells(&self) -> Plane {
        let shown = Plane::from(&self.field);
        shown
            .live_cells()
            .chain(self.outside.live_cells())
            .collect()
    }

    /// Its edges, unless it is on the plane.
    pub fn edges(&self) -> Option<Edges> {
        (self.engine != Engine::Plane).then_some(self.edges)
    }

    /// The bytes of generation 0, and how many dead ones are left out before them.
    fn start(&self) -> (usize, Vec<u8>) {
        if self.engine == Engine::Plane {
            return (0, tiles::packed(&self.cells()));
        }
        let packed = self.field.packed();
        let offset = packed.iter().position(|&byte| byte != 0).unwrap_or(0);
        let end = packed.iter().rposition(|&byte| byte != 0);
        (
            offset,
            packed[offset..end.map_or(0, |last| last + 1)].to_vec(),
        )
    }

    /// `build/config.s` and `build/start.s`. They hold numbers only, so no text from a pattern
    /// file can reach the assembler.
    pub(crate) fn sources(&self) -> [(&'static str, String); 2] {
        let (offset, start) = self.start();
        let size = self.field.size();
        let engine = self.engine.name().to_uppercase();
        let mut config = format!("; The options of this build.\nENGINE = ENGINE_{engine}\n");
        for (name, value) in [
            ("WIDTH", size.width),
            ("HEIGHT", size.height),
            ("WRAP", usize::from(self.edges() == Some(Edges::Wrap))),
            ("FULL", usize::from(!self.bare)),
            ("RULE_BIRTH", self.rule.birth_mask().into()),
            ("RULE_SURVIVAL", self.rule.survival_mask().into()),
            ("START_SPEED", self.speed.0.into()),
            ("START_OFFSET", offset),
            ("START_BYTES", start.len()),
        ] {
            let _ = writeln!(config, "{name} = {value}");
        }

        let mut rows =
            String::from("; Generation 0, packed, from its first live byte to its last.\n");
        for line in start.chunks(16) {
            let bytes: Vec<String> = line.iter().map(|byte| format!("${byte:02x}")).collect();
            let _ = writeln!(rows, "        .byte {}", bytes.join(","));
        }
        [("build/config.s", config), ("build/start.s", rows)]
    }

    /// What can be seen of it on the screen, which is all but the engine: `80x48 torus, B3/S23`.
    pub fn visible(&self) -> String {
        let edges = match self.edges() {
            Some(Edges::Wrap) => "torus",
            Some(Edges::Dead) => "with dead edges",
            None => "window on an open plane",
        };
        let pace = match self.speed {
            _ if self.bare => ", bare".to_owned(),
            Speed::MAX => String::new(),
            Speed(pace) => format!(", paced at {pace} a second"),
        };
        format!("{} {edges}, {}{pace}", self.field.size(), self.rule)
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} engine, {}", self.engine, self.visible())
    }
}

#[cfg(test)]
mod tests {
    use green64_life_model::Size;

    use super::*;

    fn sources(cells: &[(usize, usize)]) -> [String; 2] {
        let field = Field::from_fn(Size::new(10, 4), |x, y| cells.contains(&(x, y)));
        let config = Config::new(Engine::Fast, field);
        config.sources().map(|(_, text)| text)
    }

    #[test]
    fn the_start_field_is_packed_and_trimmed() {
        let [config, start] = sources(&[(9, 1), (0, 2), (7, 2)]);
        assert!(config.ends_with("START_OFFSET = 3\nSTART_BYTES = 2\n"));
        assert!(start.ends_with(" .byte $40,$81\n"));
    }

    #[test]
    fn an_empty_field_takes_no_bytes() {
        let [config, start] = sources(&[]);
        assert!(config.ends_with("START_OFFSET = 0\nSTART_BYTES = 0\n"));
        assert!(!start.contains(".byte"));
    }
}
