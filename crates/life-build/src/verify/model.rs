//! The reference model's cells: a field with edges, or the open plane.

use green64_life_model::{Changes, Edges, Field, Plane, Rule};

use crate::tiles::WINDOW;
use crate::universe::GLIDER_CELLS;
use crate::{Config, Engine, Fault, Mismatch, Universe};

#[derive(Clone, Hash)]
pub(crate) enum Cells {
    Boxed(Field, Edges),
    Open(Plane),
}

impl Cells {
    pub(crate) fn new(config: &Config) -> Self {
        match config.engine {
            Engine::Plane => Self::Open(config.cells()),
            _ => Self::Boxed(config.field.clone(), config.edges),
        }
    }

    pub(crate) fn population(&self) -> usize {
        match self {
            Self::Boxed(field, _) => field.population(),
            Self::Open(plane) => plane.population(),
        }
    }

    pub(crate) fn step(&mut self, rule: Rule) -> Changes {
        match self {
            Self::Boxed(field, edges) => field.step(rule, *edges),
            Self::Open(plane) => plane.step(rule),
        }
    }

    /// Compares them with what is on the screen.
    pub(crate) fn check_field(&self, shown: &Field) -> Result<(), Fault> {
        let window;
        let expected = match self {
            Self::Boxed(field, _) => field,
            Self::Open(plane) => {
                window = plane.window((0, 0), WINDOW);
                &window
            }
        };
        if shown == expected {
            return Ok(());
        }
        let (shown, expected) = (shown.clone(), expected.clone());
        Err(Fault::Field(Box::new(Mismatch { shown, expected })))
    }

    /// The C64 must have every cell of the plane, but for as many gliders as it says have escaped.
    pub(crate) fn check_universe(&self, universe: &Universe) -> Result<(), Fault> {
        let Self::Open(plane) = self else {
            return Ok(());
        };
        if let Some((x, y)) = universe.cells.without(plane).live_cells().next() {
            return Err(Fault::StrayCell { x, y });
        }
        let lacking = plane.without(&universe.cells);
        let gliders = universe.escaped_gliders;
        if lacking.population() == (GLIDER_CELLS * gliders) as usize && are_gliders(&lacking) {
            return Ok(());
        }
        Err(Fault::LostCells {
            cells: lacking.population(),
            gliders,
        })
    }
}

/// Whether, in four generations, every cell moves one step along a diagonal.
fn are_gliders(cells: &Plane) -> bool {
    let mut later = cells.clone();
    for _ in 0..4 {
        later.step(Rule::CONWAY);
    }
    let ways = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
    let moves = |(x, y)| ways.iter().any(|(dx, dy)| later.get(x + dx, y + dy));
    later.population() == cells.population() && cells.live_cells().all(moves)
}
