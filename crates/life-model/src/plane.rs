//! The open plane: Life with no edges.

use crate::{Changes, Field, Rule, Size};

/// The living cells of a universe that goes on for ever, each as (x, y).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plane {
    /// Sorted, and each once.
    cells: Vec<(i64, i64)>,
}

impl Plane {
    pub fn population(&self) -> usize {
        self.cells.len()
    }

    pub fn get(&self, x: i64, y: i64) -> bool {
        self.cells.binary_search(&(x, y)).is_ok()
    }

    pub fn live_cells(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.cells.iter().copied()
    }

    /// The cells that `other` does not have.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        let cells = self.live_cells().filter(|&(x, y)| !other.get(x, y));
        cells.collect()
    }

    /// What shows in a window of that size, whose top left cell is `corner`.
    pub fn window(&self, corner: (i64, i64), size: Size) -> Field {
        let within = |at: i64, side: usize| usize::try_from(at).ok().filter(|&at| at < side);
        let mut field = Field::new(size);
        for (x, y) in self.live_cells() {
            let place = within(x - corner.0, size.width).zip(within(y - corner.1, size.height));
            if let Some((x, y)) = place {
                field.set(x, y, true);
            }
        }
        field
    }

    /// The smallest field that holds every cell.
    pub fn cropped(&self) -> Field {
        let span = |places: Vec<i64>| {
            let (least, most) = (places.iter().min(), places.iter().max());
            least.zip(most).map_or((0, 0), |(&least, &most)| {
                (least, (most - least + 1) as usize)
            })
        };
        let (columns, rows) = self.live_cells().unzip();
        let ((left, width), (top, height)) = (span(columns), span(rows));
        self.window((left, top), Size::new(width, height))
    }

    /// Advances one generation.
    pub fn step(&mut self, rule: Rule) -> Changes {
        // A place is listed once for each living cell among the nine round it, itself included.
        let shifted = |at: i64| {
            self.live_cells()
                .map(move |(x, y)| (x + at % 3 - 1, y + at / 3 - 1))
        };
        let mut places: Vec<_> = (0..9).flat_map(shifted).collect();
        places.sort();
        let (mut cells, mut changes) = (Vec::new(), Changes::default());
        for same in places.chunk_by(|one, other| one == other) {
            let (x, y) = same[0];
            let was_alive = self.get(x, y);
            let alive = rule.next(was_alive, same.len() as u8 - u8::from(was_alive));
            changes.births += usize::from(alive && !was_alive);
            changes.deaths += usize::from(was_alive && !alive);
            cells.extend(alive.then_some((x, y)));
        }
        self.cells = cells;
        changes
    }

    /// Whether a torus holds just these cells, each in a place of its own once the plane is wound
    /// round it.
    pub fn winds_onto(&self, torus: &Field) -> bool {
        let Size { width, height } = torus.size();
        let mut wound = Field::new(torus.size());
        for (x, y) in self.live_cells() {
            wound.set(
                x.rem_euclid(width as i64) as usize,
                y.rem_euclid(height as i64) as usize,
                true,
            );
        }
        wound == *torus && torus.population() == self.population()
    }
}

impl FromIterator<(i64, i64)> for Plane {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(cells: I) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        Self { cells }
    }
}

/// The field's cells where they are, with nothing round them.
impl From<&Field> for Plane {
    fn from(field: &Field) -> Self {
        field
            .live_cells()
            .map(|(x, y)| (x as i64, y as i64))
            .collect()
    }
}
