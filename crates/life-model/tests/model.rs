//! The reference model and its RLE files, against first principles and against Golly.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use green64_life_model::{Edges, Field, Pattern, Plane, Rule, Size};

/// A random field, rule and kind of edge. Half the rules are Conway's.
fn random_case(random: &mut Rng, longest_side: usize) -> (Field, Rule, Edges) {
    let sides = 1..=longest_side;
    let size = Size::new(random.usize(sides.clone()), random.usize(sides));
    let density = random.f32();
    let field = Field::from_fn(size, |_, _| random.f32() < density);
    let any = Rule::from_masks(random.u16(..512) & !1, random.u16(..512)).unwrap();
    let rule = if random.bool() { Rule::CONWAY } else { any };
    (field, rule, [Edges::Wrap, Edges::Dead][random.usize(..2)])
}

#[test]
fn a_step_is_the_rule_applied_to_each_cell() {
    let mut random = Rng::with_seed(1);
    for _ in 0..2_000 {
        let (old, rule, edges) = random_case(&mut random, 7);
        let Size { width, height } = old.size();
        let expected = Field::from_fn(old.size(), |x, y| {
            let around = (0..9).filter(|&at| at != 4).filter(|at| {
                let (x, y) = (x + at % 3, y + at / 3);
                match edges {
                    Edges::Wrap => old.get((x + width - 1) % width, (y + height - 1) % height),
                    Edges::Dead => x > 0 && y > 0 && old.get(x - 1, y - 1),
                }
            });
            rule.next(old.get(x, y), around.count() as u8)
        });
        let mut new = old.clone();
        let changes = new.step(rule, edges);
        assert_eq!(new, expected, "{rule} {edges}\n{old}");
        let only_in = |a: &Field, b: &Field| a.live_cells().filter(|&(x, y)| !b.get(x, y)).count();
        assert_eq!(changes.births, only_in(&new, &old));
        assert_eq!(changes.deaths, only_in(&old, &new));
    }
}

#[test]
fn the_plane_is_a_field_whose_edges_are_out_of_reach() {
    let mut random = Rng::with_seed(4);
    for _ in 0..200 {
        let (seed, rule, _) = random_case(&mut random, 6);
        let mut field = Field::from_fn(Size::new(16, 16), |x, y| {
            x >= 5 && y >= 5 && seed.get(x - 5, y - 5)
        });
        let mut plane = Plane::from(&field);
        for _ in 0..5 {
            assert_eq!(plane.step(rule), field.step(rule, Edges::Dead));
            assert_eq!(plane, Plane::from(&field), "{rule}\n{seed}");
        }
    }
}

#[test]
fn a_written_field_reads_back_the_same() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let (field, rule, edges) = random_case(&mut random, 90);
        let text = field.to_rle(rule, edges);
        assert!(text.lines().all(|line| line.len() <= 70), "{text}");
        let pattern = Pattern::parse(text.as_bytes()).unwrap();
        assert_eq!((pattern.rule(), pattern.edges()), (Some(rule), Some(edges)));
        assert_eq!(pattern.place(pattern.size().unwrap()), Ok(field));
    }
}

#[test]
fn rle_is_written_in_its_shortest_form() {
    let field = Field::from_fn(Size::new(8, 6), |x, y| y % 3 == 1 && (1..4).contains(&x));
    assert_eq!(
        field.to_rle(Rule::CONWAY, Edges::Dead),
        "x = 8, y = 6, rule = B3/S23:P8,6\n$b3o3$b3o!\n"
    );
}

/// Runs an RLE file in bgolly. Only a macrocell file keeps the cells' absolute positions.
fn golly(rle: &str, size: Size, generations: usize) -> Field {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.rle"), rle).unwrap();
    let output = Command::new("bgolly")
        .args(["-q", "-q", "-a", "HashLife", "-o", "out.mc", "-m"])
        .args([&generations.to_string(), "in.rle"])
        .current_dir(&folder)
        .output()
        .expect("bgolly should be installed");
    assert!(output.status.success(), "{rle}{output:?}");

    // Each node is a level and the live cells of a square 2^level across; node 0 is empty.
    let mut nodes: Vec<(u32, Vec<(usize, usize)>)> = vec![(3, Vec::new())];
    let text = fs::read_to_string(folder.path().join("out.mc")).unwrap();
    for line in text.lines().filter(|line| !line.starts_with(['[', '#'])) {
        let numbers: Vec<usize> = line.split(' ').flat_map(str::parse).collect();
        let mut cells = Vec::new();
        if let [level, quarters @ ..] = &numbers[..] {
            let half = 1 << (level - 1);
            for (at, &node) in quarters.iter().enumerate() {
                let inner = nodes[node].1.iter();
                cells.extend(inner.map(|(x, y)| (x + at % 2 * half, y + at / 2 * half)));
            }
            nodes.push((*level as u32, cells));
        } else {
            for (y, row) in line.split('$').enumerate() {
                cells.extend(row.match_indices('*').map(|(x, _)| (x, y)));
            }
            nodes.push((3, cells));
        }
    }
    let (level, cells) = nodes.pop().unwrap();
    let half = 1 << (level - 1);
    let mut field = Field::new(size);
    for (x, y) in cells {
        field.set(
            x + size.width / 2 - half,
            y + 1 + size.height / 2 - half,
            true,
        );
    }
    field
}

fn assert_agrees_with_golly(rle: &str, generations: usize) {
    let pattern = Pattern::parse(rle.as_bytes()).unwrap();
    let mut field = pattern.place(pattern.size().unwrap()).unwrap();
    for _ in 0..generations {
        field.step(pattern.rule().unwrap(), pattern.edges().unwrap());
    }
    assert_eq!(field, golly(rle, field.size(), generations), "{rle}");
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_tori_and_planes_of_every_size() {
    let mut random = Rng::with_seed(3);
    for longest_side in [1, 2, 3, 12, 90] {
        for _ in 0..60 {
            let (field, rule, edges) = random_case(&mut random, longest_side);
            let generations = random.usize(1..=longest_side);
            assert_agrees_with_golly(&field.to_rle(rule, edges), generations);
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_where_a_pattern_goes() {
    for above in ["", "#CXRLE Pos=-4,-3\n", "#C first\n#CXRLE Pos=-4,-3\n"] {
        for grid in ["T8,6", "T9,7", "P12,9"] {
            for (x, y) in [(3, 3), (4, 5), (7, 4)] {
                let header = format!("x = {x}, y = {y}, rule = B3/S23:{grid}");
                assert_agrees_with_golly(&format!("{above}{header}\nbo$2bo$3o!\n"), 9);
            }
        }
    }
}
