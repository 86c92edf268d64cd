//! The field that the C64 ends on, against Golly's `bgolly`, cell for cell and in place.

use std::process::Command;

use green64_life_build::{Config, Engine, Plan};
use green64_life_model::{Edges, Field, Size, library};

use crate::common::{self, Folder, verified};

/// Marks the live cells of a macrocell file's node, whose corner is at (`left`, `top`).
fn draw(nodes: &[&str], node: usize, left: i64, top: i64, field: &mut Field) {
    let Some(text) = node.checked_sub(1).map(|index| nodes[index]) else {
        return;
    };
    if let Some((level, quarters)) = text.split_once(' ') {
        let half = 1 << (level.parse::<u32>().unwrap() - 1);
        for (at, quarter) in (0..).zip(quarters.split(' ')) {
            draw(
                nodes,
                quarter.parse().unwrap(),
                left + at % 2 * half,
                top + at / 2 * half,
                field,
            );
        }
        return;
    }
    for (y, row) in (top..).zip(text.split('$')) {
        for (x, _) in (left..).zip(row.chars()).filter(|&(_, cell)| cell == '*') {
            field.set(x.try_into().unwrap(), y.try_into().unwrap(), true);
        }
    }
}

/// Golly crops an RLE to its live cells, so the result comes as a macrocell file, which does not.
fn golly(config: &Config, generations: u32) -> Field {
    let folder = Folder::new();
    folder.write("in.rle", config.field.to_rle(config.rule, config.edges));
    let run = Command::new("bgolly")
        .args([
            "-q",
            "-q",
            "-a",
            "HashLife",
            "-m",
            &generations.to_string(),
            "-o",
        ])
        .args([folder.path("out.mc"), folder.path("in.rle")])
        .output()
        .expect("bgolly must be installed");
    assert!(run.status.success(), "{run:?}");

    let text = folder.text("out.mc");
    let nodes: Vec<&str> = text
        .lines()
        .filter(|line| !line.starts_with(['[', '#']))
        .collect();
    let level = nodes.last().and_then(|root| root.split_once(' '));
    let half = 1 << (level.map_or(3, |(level, _)| level.parse().unwrap()) - 1);
    let mut field = Field::new(config.field.size());
    let (left, top) = (
        field.size().width as i64 / 2,
        field.size().height as i64 / 2,
    );
    draw(&nodes, nodes.len(), left - half, top + 1 - half, &mut field);
    field
}

fn ends_as_in_golly(config: &Config, generations: u32) -> Field {
    let shown = verified(config, &Plan::new(generations)).field.unwrap();
    assert_eq!(
        shown,
        golly(config, generations),
        "{config}, generation {generations}"
    );
    shown
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_every_workload() {
    let mut workloads = common::workloads();
    workloads.retain(|(_, config)| config.edges().is_some());
    for (workload, config) in workloads {
        ends_as_in_golly(&config, workload.to);
        if workload.engine == Engine::Fast {
            let mut classic = config;
            classic.engine = Engine::Classic;
            ends_as_in_golly(&classic, workload.to);
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_gliders_over_every_seam_and_corner() {
    const GLIDER: [(usize, usize); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    for &engine in Engine::BOXES {
        let size = engine.largest();
        let Size { width, height } = size;
        for (mirror_x, mirror_y) in [(false, false), (true, false), (false, true), (true, true)] {
            // Unmirrored, they head down and to the right: for the corner and for two seams.
            let mut field = Field::new(size);
            for (left, top) in [(width - 6, height - 6), (width - 6, 15), (15, height - 6)] {
                for (x, y) in GLIDER.map(|(x, y)| (left + x, top + y)) {
                    let x = if mirror_x { width - 1 - x } else { x };
                    let y = if mirror_y { height - 1 - y } else { y };
                    field.set(x, y, true);
                }
            }
            let mut config = Config::new(engine, field);
            assert_eq!(ends_as_in_golly(&config, 40).population(), 15);
            config.edges = Edges::Dead;
            ends_as_in_golly(&config, 40);
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_the_r_pentomino_at_1103_on_320x200_with_dead_edges() {
    let pattern = library::find("r-pentomino").unwrap().pattern();
    let mut config = Config::new(Engine::Hires, pattern.place(Size::new(320, 200)).unwrap());
    config.edges = Edges::Dead;
    assert!(ends_as_in_golly(&config, 1103).population() > 100);
}

#[test]
#[ignore = "needs bgolly and GREEN64_TEST_DATA"]
fn shared_patterns_end_as_in_golly() {
    let mut compared = 0;
    for entry in std::fs::read_dir(common::test_data("patterns/lifewiki2021")).unwrap() {
        let file = std::fs::read(entry.unwrap().path()).unwrap();
        let pattern = green64_life_model::Pattern::parse(&file).ok();
        let request = green64_life_build::Request::default();
        let Some(config) = pattern.and_then(|pattern| request.resolve(&pattern).ok()) else {
            continue;
        };
        if config.edges().is_some() {
            ends_as_in_golly(&config, 10);
        } else {
            let universe = verified(&config, &Plan::new(10)).universe.unwrap();
            let golly = common::in_golly(&config.cells(), config.rule, 10);
            assert!(universe.cells.cropped() == golly, "{config}");
        }
        compared += 1;
    }
    assert!(compared >= 10, "only {compared} patterns ran");
}
