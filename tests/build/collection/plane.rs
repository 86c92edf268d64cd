//! The patterns for the plane do what their lines say, with no edges anywhere.

use std::collections::BTreeSet;

use green64_c64::{Disk, Model};
use green64_life_model::{Pattern, Plane, Size};

use super::assert_line_has;
use crate::build::download::{choices, committed_disk, started, type_keys};
use crate::common::{later, together};
use Claim::*;

/// Cells to the right, and down.
type Way = (i64, i64);

#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    /// From this generation on it is only gliders and ash of period 1 or 2, with this many cells.
    Settles(u32, usize),
    /// The same, though the C64 runs out of room before it.
    Outlasts(u32),
    /// This generation is the first with no cells.
    Dies(u32),
    /// Its front goes that way in this many generations, and it leaves more and more behind.
    Puffer(u32, Way),
    /// It goes right at half the speed of light, and adds one glider in this many generations.
    Rake(u32),
    /// It stays where it is, and in this many generations adds so many gliders.
    Gun(u32, usize),
}

pub(super) const CLAIMS: &[(&str, Claim)] = &[
    ("plane rabbits", Settles(17_331, 1744)),
    ("plane acorn", Settles(5206, 633)),
    ("plane pentomino", Settles(1103, 116)),
    ("plane diehard", Dies(130)),
    ("plane thunder", Settles(243, 46)),
    ("plane iwona", Outlasts(28_786)),
    ("plane ten cells", Puffer(12, (-1, -1))),
    ("plane 1st puffer", Puffer(2, (1, 0))),
    ("plane puff train", Puffer(2, (1, 0))),
    ("plane blinkers", Puffer(2, (1, 0))),
    ("plane pufferfish", Puffer(2, (1, 0))),
    ("plane frothing", Puffer(2, (1, 0))),
    ("plane noahs ark", Puffer(12, (1, -1))),
    ("plane space rake", Rake(20)),
    ("plane backrake", Rake(8)),
    ("plane gosper gun", Gun(30, 1)),
    ("plane simkin gun", Gun(120, 2)),
];

/// A file's cells, where the C64 puts them.
fn cells(disk: &Disk, name: &str) -> Plane {
    let pattern = Pattern::parse(disk.file(name).expect(name).data()).unwrap();
    pattern.place_open(Size::new(320, 192)).unwrap()
}

fn moved(cells: &Plane, (right, down): Way, times: i64) -> Plane {
    let cells = cells.live_cells();
    cells
        .map(|(x, y)| (x + right * times, y + down * times))
        .collect()
}

/// The gliders that are over two cells from anything else, and the way that each flies.
pub(super) fn gliders(cells: &Plane) -> Vec<(Plane, Way)> {
    let mut rest: BTreeSet<_> = cells.live_cells().collect();
    let mut gliders = Vec::new();
    while let Some(first) = rest.pop_first() {
        let (mut group, mut open) = (Vec::new(), vec![first]);
        while let Some((x, y)) = open.pop() {
            group.push((x, y));
            open.extend((0..25).filter_map(|at| rest.take(&(x + at % 5 - 2, y + at / 5 - 2))));
        }
        let group = Plane::from_iter(group);
        let flies =
            |&way: &Way| group.population() == 5 && later(&group, 4) == moved(&group, way, 1);
        let way = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(flies);
        gliders.extend(way.map(|way| (group, way)));
    }
    gliders
}

fn without_gliders(cells: &Plane) -> Plane {
    cells.without(&together(gliders(cells).iter().map(|glider| &glider.0)))
}

/// Whether all that will ever happen is that gliders fly and ash blinks.
fn has_settled(cells: &Plane) -> bool {
    let future = later(cells, 400);
    let ash = without_gliders(&future);
    let flown_back = gliders(&future)
        .into_iter()
        .map(|(glider, way)| moved(&glider, way, -100));
    let flown_back = Vec::from_iter(flown_back);
    later(&ash, 2) == ash && together(flown_back.iter().chain([&ash])) == *cells
}

/// How far its foremost cell that is no glider's is along a way, in lengths of that way.
fn front(cells: &Plane, (right, down): Way) -> i64 {
    let along = |(x, y)| x * right + y * down;
    let furthest = without_gliders(cells)
        .live_cells()
        .map(along)
        .max()
        .unwrap();
    furthest.div_euclid(right * right + down * down)
}

impl Claim {
    fn holds(self, start: &Plane) -> bool {
        match self {
            Settles(generation, _) | Outlasts(generation) => {
                let last = later(start, generation - 1);
                let settled = later(&last, 1);
                let is_miscounted = matches!(self, Settles(_, n) if n != settled.population());
                !has_settled(&last) && has_settled(&settled) && !is_miscounted
            }
            Dies(generation) => {
                let last = later(start, generation - 1);
                last.population() > 0 && later(&last, 1).population() == 0
            }
            Puffer(time, way) => {
                let early = later(start, if time == 2 { 96 } else { 960 });
                let late = later(&early, 288);
                front(&late, way) - front(&early, way) == i64::from(288 / time)
                    && late.population() > early.population() + 20
            }
            Rake(period) => {
                let (early, late) = (later(start, 80), later(start, 280));
                front(&late, (1, 0)) - front(&early, (1, 0)) == 100
                    && gliders(&late).len() - gliders(&early).len() == 200 / period as usize
            }
            Gun(period, count) => {
                let early = later(start, 240);
                let late = later(&early, period);
                early.without(&late) == Plane::default()
                    && gliders(&late.without(&early)).len() == count
                    && late.population() == early.population() + 5 * count
            }
        }
    }

    /// The numbers that the file's line must have.
    fn figures(self) -> Vec<usize> {
        match self {
            Settles(time, count) | Gun(time, count @ 2..) => vec![time as usize, count],
            Outlasts(time) | Dies(time) | Rake(time) | Gun(time, _) => vec![time as usize],
            Puffer(time, _) => vec![time as usize, 1],
        }
    }

    fn is_long(self) -> bool {
        matches!(self, Settles(10_000.., _) | Outlasts(_))
    }
}

fn check(is_long: bool) {
    let disk = committed_disk();
    let is_false = |&&(name, claim): &&(&str, Claim)| {
        assert_line_has(disk.file(name).unwrap(), &claim.figures());
        claim.is_long() == is_long && !claim.holds(&cells(&disk, name))
    };
    let false_ones = Vec::from_iter(CLAIMS.iter().filter(is_false));
    assert!(false_ones.is_empty(), "{false_ones:?}");
}

#[test]
fn every_short_lived_pattern_does_what_its_line_says() {
    check(false);
}

#[test]
#[ignore = "slow"]
fn every_long_lived_pattern_does_what_its_line_says() {
    check(true);
}

#[test]
fn the_third_field_starts_with_the_rabbits_that_the_disk_proves() {
    assert_eq!(
        choices()[2].config.cells(),
        cells(&committed_disk(), "plane rabbits")
    );
}

#[test]
fn the_c64_loads_and_runs_every_pattern_on_the_plane() {
    let (disk, plane) = (committed_disk(), started(2, Model::Pal));
    for &(name, _) in CLAIMS {
        let mut life = plane.clone();
        life.machine_mut().insert_disk(disk.clone());
        type_keys(life.machine_mut(), &format!("l{name}\r "));
        life.next_generation().unwrap();
        let generation = life.counters().unwrap().generation;
        let found = life.universe().unwrap().unwrap().cells;
        assert!(
            generation > 0 && found == later(&cells(&disk, name), generation),
            "{name}"
        );
    }
}
