//! A rectangle of cells, and the reference model that takes it to its next generation.

use std::fmt::{self, Write};

use crate::{Edges, Rule, Size};

/// A rectangle of cells, with (0, 0) at the top left. It displays as rows of `.` and `O`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    size: Size,
    /// Row by row.
    cells: Vec<bool>,
}

/// What one generation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub births: usize,
    pub deaths: usize,
}

impl Field {
    /// A field of dead cells.
    pub fn new(size: Size) -> Self {
        let cells = vec![false; size.area()];
        Self { size, cells }
    }

    /// A field whose cell at (x, y) is `alive(x, y)`, asked row by row.
    pub fn from_fn(size: Size, mut alive: impl FnMut(usize, usize) -> bool) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height {
            cells.extend((0..size.width).map(|x| alive(x, y)));
        }
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a cell is alive. Those outside the field are not.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> bool {
        x < self.size.width && y < self.size.height && self.cells[y * self.size.width + x]
    }

    /// Makes a cell alive or dead.
    ///
    /// # Panics
    /// If the cell is outside the field.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, alive: bool) {
        let Size { width, height } = self.size;
        assert!(x < width && y < height, "({x}, {y}) is outside the field");
        self.cells[y * width + x] = alive;
    }

    pub fn population(&self) -> usize {
        self.cells.iter().filter(|&&alive| alive).count()
    }

    /// The (x, y) of each live cell, row by row.
    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let width = self.size.width;
        let live = (0..self.cells.len()).filter(|&at| self.cells[at]);
        live.map(move |at| (at % width, at / width))
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.cells.chunks(self.size.width.max(1))
    }

    /// Each row in whole bytes, with its leftmost cell in bit 7.
    pub fn packed(&self) -> Vec<u8> {
        let byte = |cells: &[bool]| {
            let bits = cells.iter().zip((0..8).rev());
            bits.map(|(&alive, bit)| u8::from(alive) << bit).sum::<u8>()
        };
        let eights = self.rows().flat_map(|row| row.chunks(8));
        eights.map(byte).collect()
    }

    /// Advances one generation.
    ///
    /// On a torus under three cells across, a cell meets the same neighbour, or itself, in more
    /// than one direction, and counts it each time.
    pub fn step(&mut self, rule: Rule, edges: Edges) -> Changes {
        let mut changes = Changes::default();
        if self.cells.is_empty() {
            return changes;
        }
        let old = self.with_border(edges);
        for (row, old) in self.cells.chunks_mut(self.size.width).zip(old.windows(3)) {
            let (above, level, below) = (&old[0], &old[1], &old[2]);
            let blocks = above.windows(3).zip(level.windows(3)).zip(below.windows(3));
            for (cell, ((a, l), b)) in row.iter_mut().zip(blocks) {
                let neighbours = a[0] + a[1] + a[2] + l[0] + l[2] + b[0] + b[1] + b[2];
                let alive = rule.next(*cell, neighbours);
                changes.births += usize::from(alive & !*cell);
                changes.deaths += usize::from(!alive & *cell);
                *cell = alive;
            }
        }
        changes
    }

    /// The rows as ones and zeros, inside a one-cell border of what lies beyond the edges.
    fn with_border(&self, edges: Edges) -> Vec<Vec<u8>> {
        let Size { width, height } = self.size;
        let mut rows = vec![vec![0; width + 2]; height + 2];
        for (bordered, row) in rows[1..].iter_mut().zip(self.rows()) {
            for (copy, &alive) in bordered[1..].iter_mut().zip(row) {
                *copy = u8::from(alive);
            }
        }
        if edges == Edges::Wrap {
            for row in &mut rows {
                row[0] = row[width];
                row[width + 1] = row[1];
            }
            rows[0] = rows[height].clone();
            rows[height + 1] = rows[1].clone();
        }
        rows
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            for &alive in row {
                f.write_char(if alive { 'O' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} field\n{self}", self.size)
    }
}
