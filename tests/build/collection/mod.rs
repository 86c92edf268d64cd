//! The patterns on the download's disk do what their lines say, on the fields that they are for.

mod plane;

use green64_c64::{DiskFile, FileKind, Model};
use green64_life_model::{Edges, Field, Pattern, Rule, Size};

use super::download::{committed_disk, started, type_keys};
use crate::common::moved;
use Claim::*;

/// Cells to the right, and down.
type Way = (isize, isize);

#[derive(Clone, Copy, Debug)]
enum Claim {
    /// It is back at its start after this many generations, and no fewer.
    Period(usize),
    /// It comes to have this period, with gliders on their way to its eaters.
    Gun(usize),
    /// It is itself again after this many generations, having gone that way.
    Ship(usize, Way),
    /// From this generation on it is still or of period 2.
    Lifespan(usize),
    /// After so many generations the field is so many copies of it.
    Copies(usize, usize),
}

const CLAIMS: &[(&str, Claim)] = &[
    ("80 gosper gun", Gun(30)),
    ("80 new gun", Gun(46)),
    ("80 ak94 gun", Gun(94)),
    ("80 b52 bomber", Gun(104)),
    ("80 simkin gun", Gun(120)),
    ("80 galaxy", Period(8)),
    ("80 tumbler", Period(14)),
    ("80 achims p16", Period(16)),
    ("80 gourmet", Period(32)),
    ("80 popover", Period(32)),
    ("80 twin bees", Period(46)),
    ("80 p54 shuttle", Period(54)),
    ("80 centinal", Period(100)),
    ("80 gabriels p138", Period(138)),
    ("80 achims p144", Period(144)),
    ("80 schick engine", Ship(12, (6, 0))),
    ("80 turtle", Ship(3, (1, 0))),
    ("80 canada goose", Ship(4, (1, -1))),
    ("80 spider", Ship(5, (1, 0))),
    ("80 dragon", Ship(6, (1, 0))),
    ("80 weekender", Ship(7, (2, 0))),
    ("80 loafer", Ship(7, (1, 0))),
    ("80 lobster", Ship(7, (1, -1))),
    ("80 copperhead", Ship(10, (1, 0))),
    ("80 washerwoman", Lifespan(208)),
    ("80 highlife copy", Copies(12, 2)),
    ("80 highlife ship", Ship(48, (8, -8))),
    ("80 day and night", Ship(40, (20, 0))),
    ("80 seeds", Ship(1, (1, 0))),
    ("80 maze", Lifespan(174)),
    ("80 without death", Lifespan(197)),
    ("80 diamoeba", Lifespan(234)),
    ("80 anneal", Lifespan(473)),
    ("80 replicator", Copies(16, 8)),
    ("320 acorn", Lifespan(5206)),
    ("320 spacefiller", Lifespan(3424)),
    ("320 cordership", Ship(96, (8, -8))),
    ("320 sir robin", Ship(6, (2, -1))),
    ("320 p52 gun", Gun(52)),
];

/// A file's pattern on the field that its name gives.
#[derive(Clone)]
struct Life {
    field: Field,
    rule: Rule,
    edges: Edges,
}

impl Life {
    fn of(name: &str, file: &DiskFile) -> Self {
        let size = match name.split_once(' ') {
            Some(("80", _)) => Size::new(80, 48),
            _ => Size::new(320, 192),
        };
        let pattern = Pattern::parse(file.data()).unwrap();
        assert_eq!(pattern.size().unwrap_or(size), size, "{name}");
        Self {
            field: pattern.place(size).unwrap(),
            rule: pattern.rule().unwrap(),
            edges: pattern.edges().unwrap_or(Edges::Dead),
        }
    }

    fn after(&self, generations: usize) -> Self {
        let mut life = self.clone();
        for _ in 0..generations {
            life.field.step(self.rule, self.edges);
        }
        life
    }

    /// The fewest generations, up to `most`, after which it is as it is.
    fn period(&self, most: usize) -> Option<usize> {
        let mut life = self.clone();
        (1..=most).find(|_| {
            life.field.step(self.rule, self.edges);
            life.field == self.field
        })
    }

    fn moved(&self, (right, down): Way) -> Field {
        let Size { width, height } = self.field.size();
        let [right, down] = [(right, width), (down, height)]
            .map(|(distance, side)| distance.rem_euclid(side as isize) as usize);
        moved(&self.field, right, down)
    }

    /// Its cells, from the corner of the box round them.
    fn shape(&self) -> Vec<(usize, usize)> {
        let cells = || self.field.live_cells();
        let left = cells().map(|(x, _)| x).min().unwrap();
        let top = cells().map(|(_, y)| y).min().unwrap();
        cells().map(|(x, y)| (x - left, y - top)).collect()
    }
}

impl Claim {
    fn holds(self, life: &Life) -> bool {
        match self {
            Period(period) => life.period(period) == Some(period),
            Gun(period) => {
                let settled = life.after(400);
                let has_gliders =
                    |phase| !plane::gliders(&(&settled.after(phase).field).into()).is_empty();
                settled.period(period) == Some(period) && (0..period).any(has_gliders)
            }
            Ship(period, way) => life.after(period).field == life.moved(way),
            Lifespan(generation) => {
                let last = life.after(generation - 1);
                last.period(2).is_none() && last.after(1).period(2).is_some()
            }
            Copies(generation, count) => {
                // The original may be several objects, so each copy is found by its first cell.
                let (shape, mut rest) = (life.shape(), life.after(generation).field);
                let take_one = |_| {
                    let Some((left, top)) = rest.live_cells().next() else {
                        return false;
                    };
                    let mut cells = shape.iter().map(|(x, y)| (left + x - shape[0].0, top + y));
                    cells.all(|(x, y)| {
                        let found = rest.get(x, y);
                        rest.set(x, y, false);
                        found
                    })
                };
                (0..count).all(take_one) && rest.population() == 0
            }
        }
    }

    /// The numbers that the file's line must have.
    fn figures(self) -> Vec<usize> {
        match self {
            Period(n) | Gun(n) | Lifespan(n) => vec![n],
            Ship(time, (right, _)) => vec![time, right.unsigned_abs()],
            Copies(generation, count) => vec![generation, count],
        }
    }
}

#[test]
fn every_pattern_does_what_its_line_says() {
    let disk = committed_disk();
    let patterns = disk
        .files()
        .iter()
        .filter(|file| file.kind() == FileKind::Seq);
    assert_eq!(patterns.count(), CLAIMS.len() + plane::CLAIMS.len());
    for &(name, claim) in CLAIMS {
        let file = disk.file(name).unwrap();
        assert!(claim.holds(&Life::of(name, file)), "{name}: {claim:?}");
        assert_line_has(file, &claim.figures());
    }
}

/// Checks that a file's line fits the row, and has these numbers.
#[track_caller]
fn assert_line_has(file: &DiskFile, figures: &[usize]) {
    let text = String::from_utf8(file.data().to_vec()).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix("#C "));
    let line = line.filter(|line| line.len() < 40).expect(&text);
    let numbers = line.replace(',', "");
    let numbers = numbers.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<usize> = numbers.flat_map(str::parse).collect();
    assert!(figures.iter().all(|n| numbers.contains(n)), "{line}");
}

#[test]
fn there_is_a_pattern_for_each_rule_in_the_menu() {
    let disk = committed_disk();
    let rule = |&(name, _): &(&str, Claim)| Life::of(name, disk.file(name).unwrap()).rule;
    let rules: Vec<Rule> = CLAIMS.iter().map(rule).collect();
    let menu =
        std::fs::read_to_string(crate::common::checkout("asm-src/shell/disk/rule.s")).unwrap();
    let (listed, _) = menu.split_once("FIRST_UNLISTED").unwrap();
    let quoted = listed.lines().filter(|line| line.contains("#named"));
    let presets = quoted.filter_map(|line| line.split('"').nth(1)?.parse().ok());
    let presets: Vec<Rule> = presets.collect();
    assert!(presets.len() >= 9 && presets.iter().all(|rule| rules.contains(rule)));
}

#[test]
fn the_c64_loads_and_runs_every_pattern_on_its_field() {
    let disk = committed_disk();
    let fields = [0, 1].map(|choice| started(choice, Model::Pal));
    for &(name, _) in CLAIMS {
        let expected = Life::of(name, disk.file(name).unwrap());
        let mut life = fields[usize::from(name.starts_with("320"))].clone();
        life.machine_mut().insert_disk(disk.clone());
        type_keys(life.machine_mut(), &format!("l{name}\r "));
        let generation = loop {
            life.next_generation().unwrap();
            match life.counters().unwrap().generation {
                generation @ 10.. => break generation as usize,
                _ => continue,
            }
        };
        let shown = life.field().unwrap();
        assert!(shown == expected.after(generation).field, "{name}");
    }
}
