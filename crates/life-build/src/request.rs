//! From a pattern and a user's options to a [`Config`]: the defaults, and the choice of field and
//! engine.

use green64_life_model::{Edges, Pattern, PlaceError, Plane, Rule, Size};

use crate::{Config, Engine, tiles};

/// The field when neither the options nor the pattern name one: the screen above the status row.
pub const DEFAULT_SIZE: Size = Size::new(80, 48);

/// For how many generations a field that is chosen must run as the open plane does.
const TRUE_GENERATIONS: u32 = 120;

/// Pixels of the screen's height that the status row takes.
const STATUS_ROW: usize = 8;

/// Options that replace what the pattern file says, which in turn replaces the defaults.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// The engine. By default, the first of [`Engine::BOXES`] that can do the size, or the plane
    /// for a pattern that is too large for them or soon meets their edges.
    pub engine: Option<Engine>,
    /// The size of the field. By default the smallest of a few on which the pattern runs true.
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub edges: Option<Edges>,
}

/// Why a pattern cannot run as requested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error("the pattern is {pattern}, and the largest field with edges is {}; --engine plane has none", Engine::Hires.largest())]
    TooLarge { pattern: Size },
    #[error(
        "the pattern is {pattern}, and the largest field of the {engine} engine is {}",
        engine.largest()
    )]
    TooLargeForEngine { pattern: Size, engine: Engine },
    #[error(
        "the pattern is {pattern} and does not fit a field of {size}; \
         the nearest size that holds it is {nearest}"
    )]
    DoesNotFit {
        pattern: Size,
        size: Size,
        nearest: Size,
    },
    #[error("{}; the nearest size that runs is {nearest}", cannot_do(*engine, *size))]
    Size {
        engine: Option<Engine>,
        size: Size,
        nearest: Size,
    },
    #[error("the plane has no size and no edges; leave out --size, --edges and a grid in --rule")]
    PlaneHasNoEdges,
    #[error(
        "the pattern is {pattern}, and the plane holds at most {}",
        tiles::SPAN
    )]
    TooWideForPlane { pattern: Size },
    #[error(
        "the pattern is {pattern} with {population} cells, and the plane is out of room for it: \
         it has {} tiles of 8x8 cells, {} in every fourth column of them",
        tiles::BANKS * tiles::BANK_TILES,
        tiles::BANK_TILES
    )]
    TooManyTiles { pattern: Size, population: u64 },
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

impl Config {
    /// The first generation in which the field is not that of the open plane, if that comes soon.
    /// Cells may cross the seam of a torus, as long as they meet nothing there.
    pub fn meets_itself_at(&self) -> Option<u32> {
        let edges = self.edges()?;
        let (mut field, mut plane) = (self.field.clone(), Plane::from(&self.field));
        (1..=TRUE_GENERATIONS).find(|_| {
            field.step(self.rule, edges);
            plane.step(self.rule);
            !plane.winds_onto(&field)
        })
    }
}

impl Request {
    /// The full program, flat out, with the pattern on its field.
    pub fn resolve(&self, pattern: &Pattern) -> Result<Config, RequestError> {
        if self.engine == Some(Engine::Plane) {
            return self.on_plane(pattern);
        }
        if let Some(size) = self.size.or(pattern.size()) {
            return self.on_field(pattern, size);
        }
        // Whoever chooses the edges wants the pattern to meet them.
        let sizes = self.default_sizes().filter(|_| self.edges.is_none());
        let mut configs = sizes.filter_map(|size| self.on_field(pattern, size).ok());
        if let Some(config) = configs.find(|config| config.meets_itself_at().is_none()) {
            return Ok(config);
        }
        let boxed = self.on_field(pattern, self.size_for(pattern.extent()));
        if self.engine.is_some() || self.edges.is_some() {
            return boxed;
        }
        let open = self.on_plane(pattern);
        let lasts = |open: &Config| tiles::lasts(&open.cells(), open.rule, TRUE_GENERATIONS);
        if boxed.is_err() || open.as_ref().is_ok_and(lasts) {
            open
        } else {
            boxed
        }
    }

    fn on_plane(&self, pattern: &Pattern) -> Result<Config, RequestError> {
        const MOST_CELLS: u64 = (tiles::BANKS * tiles::BANK_TILES * 64) as u64;
        let (extent, population) = (pattern.extent(), pattern.population());
        if self.size.is_some() || self.edges.is_some() {
            return Err(RequestError::PlaneHasNoEdges);
        }
        if !tiles::SPAN.holds(extent) {
            return Err(RequestError::TooWideForPlane { pattern: extent });
        }
        let cells = (population <= MOST_CELLS).then(|| pattern.place_open(tiles::WINDOW));
        let Some(cells) = cells.transpose()?.filter(tiles::holds) else {
            return Err(RequestError::TooManyTiles {
                pattern: extent,
                population,
            });
        };
        let mut config = Config::on_plane(&cells);
        config.rule = self.rule.or(pattern.rule()).unwrap_or(config.rule);
        Ok(config)
    }

    /// The fields that are chosen without being asked for, the smallest first.
    fn default_sizes(&self) -> impl Iterator<Item = Size> {
        let screen = self.engine.unwrap_or(Engine::Hires).largest();
        let Size { width, height } = Engine::Hires.largest();
        let sizes = [DEFAULT_SIZE, Size::new(width, height - STATUS_ROW), screen];
        sizes.into_iter().filter(move |&size| screen.holds(size))
    }

    fn on_field(&self, pattern: &Pattern, size: Size) -> Result<Config, RequestError> {
        let extent = pattern.extent();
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
        let all = Engine::BOXES.iter().copied();
        all.filter(|&engine| self.engine.is_none_or(|wanted| wanted == engine))
    }

    /// A pattern too large for the default field gets the whole screen, since empty space costs
    /// next to nothing and a tight torus would change how it evolves. It keeps the status row if
    /// that leaves it some room.
    fn size_for(&self, pattern: Size) -> Size {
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
