//! From a pattern and a user's options to a [`Config`]: the defaults, and the choice of field and
//! engine.

use green64_life_model::{Edges, Pattern, PlaceError, Rule, Size};

use crate::{Config, Engine};

/// The field when neither the options nor the pattern name one: the screen above the status row.
pub const DEFAULT_SIZE: Size = Size::new(80, 48);

/// Options that replace what the pattern file says, which in turn replaces the defaults.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// The engine. By default, the first of [`Engine::ALL`] that can do the size.
    pub engine: Option<Engine>,
    /// The size of the field. By default [`DEFAULT_SIZE`], or one that holds a larger pattern.
    pub size: Option<Size>,
    /// The rule.
    pub rule: Option<Rule>,
    /// The edges.
    pub edges: Option<Edges>,
}

/// Why a pattern cannot run as requested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    /// No engine has a field that holds the pattern.
    #[error("the pattern is {pattern}, and the largest field is {}", Engine::Hires.largest())]
    TooLarge {
        /// The extent of the live cells.
        pattern: Size,
    },
    /// The engine asked for has no field that holds the pattern.
    #[error(
        "the pattern is {pattern}, and the largest field of the {engine} engine is {}",
        engine.largest()
    )]
    TooLargeForEngine {
        /// The extent of the live cells.
        pattern: Size,
        /// The engine asked for.
        engine: Engine,
    },
    /// The field asked for does not hold the pattern.
    #[error(
        "the pattern is {pattern} and does not fit a field of {size}; \
         the nearest size that holds it is {nearest}"
    )]
    DoesNotFit {
        /// The extent of the live cells.
        pattern: Size,
        /// The size asked for.
        size: Size,
        /// A size that runs, and holds the pattern.
        nearest: Size,
    },
    /// The engine asked for cannot do the size, or none can.
    #[error("{}; the nearest size that runs is {nearest}", cannot_do(*engine, *size))]
    Size {
        /// The engine asked for, if any.
        engine: Option<Engine>,
        /// The size asked for.
        size: Size,
        /// A size that runs, and holds the pattern.
        nearest: Size,
    },
    /// The file's own position for its cells is off the field.
    #[error(transparent)]
    Place(#[from] PlaceError),
}

fn cannot_do(engine: Option<Engine>, size: Size) -> String {
    match engine {
        Some(engine) => format!(
            "the {engine} engine cannot do {size}, only {}",
            engine.sizes()
        ),
        None => format!(
            "no engine can do {size}: a field is {}, or has sides in {}",
            Engine::Counts.sizes(),
            Engine::Hires.sizes()
        ),
    }
}

impl Request {
    /// The full program, flat out, with the pattern on its field.
    pub fn resolve(&self, pattern: &Pattern) -> Result<Config, RequestError> {
        let extent = pattern.extent();
        let size = self.size.or(pattern.size());
        let size = size.unwrap_or_else(|| self.size_for(extent));
        let mut engines = self.engines();
        let Some(engine) = engines.find(|engine| engine.runs(size) && size.holds(extent)) else {
            return Err(self.refusal(size, extent));
        };
        let mut config = Config::new(engine, pattern.place(size)?);
        config.rule = self.rule.or(pattern.rule()).unwrap_or(config.rule);
        config.edges = self.edges.or(pattern.edges()).unwrap_or(config.edges);
        Ok(config)
    }

    fn engines(&self) -> impl Iterator<Item = Engine> {
        let all = Engine::ALL.iter().copied();
        all.filter(|&engine| self.engine.is_none_or(|wanted| wanted == engine))
    }

    /// A pattern too large for the default field gets the whole screen, since empty space costs
    /// next to nothing and a tight torus would change how it evolves. It keeps the status row if
    /// that leaves it some room.
    fn size_for(&self, pattern: Size) -> Size {
        const STATUS_ROW: usize = 8;
        const ROOM: usize = 8;
        let screen = self.engine.unwrap_or(Engine::Hires).largest();
        if DEFAULT_SIZE.holds(pattern) {
            DEFAULT_SIZE
        } else if screen == Engine::Hires.largest()
            && pattern.height + ROOM + STATUS_ROW <= screen.height
        {
            Size::new(screen.width, screen.height - STATUS_ROW)
        } else {
            screen
        }
    }

    fn refusal(&self, size: Size, pattern: Size) -> RequestError {
        let sizes = self.engines().filter_map(|e| e.nearest(size, pattern));
        let nearest = sizes.min_by_key(|near| {
            let across = near.width.abs_diff(size.width);
            across.saturating_add(near.height.abs_diff(size.height))
        });
        match (nearest, self.engine) {
            (None, Some(engine)) if Engine::Hires.largest().holds(pattern) => {
                RequestError::TooLargeForEngine { pattern, engine }
            }
            (None, _) => RequestError::TooLarge { pattern },
            (Some(nearest), engine) if size.holds(pattern) => RequestError::Size {
                engine,
                size,
                nearest,
            },
            (Some(nearest), _) => RequestError::DoesNotFit {
                pattern,
                size,
                nearest,
            },
        }
    }
}
