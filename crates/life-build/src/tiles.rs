//! What the plane engine can hold. It keeps cells in tiles of 8x8, in four banks by their column.

use std::collections::{BTreeMap, BTreeSet};

use green64_life_model::{Plane, Rule, Size};

/// The part of the plane that the screen shows.
pub(crate) const WINDOW: Size = Size::new(320, 192);
/// The largest box of cells that is sure to fit.
pub(crate) const SPAN: Size = Size::new(2000, 2000);
/// The tiles of a bank in the full build, which a test holds to `PLANE_RECORDS` in its source.
pub const BANK_TILES: usize = 151;
pub(crate) const BANKS: usize = 4;
/// Cells along one side of a tile.
pub(crate) const TILE: i64 = 8;

/// Generation 0 for `build/start.s`: for each tile its column and row mod 256, and its eight bytes.
/// The C64 makes tiles soonest a bank at a time, and all at once, so the empty ones that are needed
/// come too.
pub(crate) fn packed(cells: &Plane) -> Vec<u8> {
    let empty = |tile| (tile, [0u8; TILE as usize]);
    let mut tiles = BTreeMap::from_iter(needed(cells).into_iter().map(empty));
    for (x, y) in cells.live_cells() {
        let rows = tiles.entry((x.div_euclid(TILE), y.div_euclid(TILE)));
        rows.or_default()[y.rem_euclid(TILE) as usize] |= 0x80 >> x.rem_euclid(TILE);
    }
    let entry = |((column, row), rows): ((i64, i64), [u8; 8])| {
        [column as u8, row as u8].into_iter().chain(rows)
    };
    let mut tiles = Vec::from_iter(tiles);
    tiles.sort_by_key(|((column, _), _)| column.rem_euclid(BANKS as i64));
    tiles.into_iter().flat_map(entry).collect()
}

/// The tiles that cells need: their own, and those that they touch on either side.
fn needed(cells: &Plane) -> BTreeSet<(i64, i64)> {
    let beside = |(x, y): (i64, i64)| [x - 1, x + 1].map(|x| (x, y));
    let places = cells.live_cells().flat_map(beside);
    places
        .map(|(x, y)| (x.div_euclid(TILE), y.div_euclid(TILE)))
        .collect()
}

fn fit(tiles: &BTreeSet<(i64, i64)>) -> bool {
    let mut banks = [0; BANKS];
    for (column, _) in tiles {
        banks[column.rem_euclid(BANKS as i64) as usize] += 1;
    }
    banks.iter().all(|&count| count <= BANK_TILES)
}

/// Whether the engine has the tiles to start on these cells.
pub(crate) fn holds(cells: &Plane) -> bool {
    fit(&needed(cells))
}

/// Whether it has them for so many generations. A step needs the tiles of four at once.
pub(crate) fn lasts(cells: &Plane, rule: Rule, generations: u32) -> bool {
    let (mut cells, mut recent) = (cells.clone(), <[BTreeSet<_>; 4]>::default());
    (0..=generations).all(|_| {
        recent.rotate_right(1);
        recent[0] = needed(&cells);
        cells.step(rule);
        fit(&recent.iter().flatten().copied().collect())
    })
}
