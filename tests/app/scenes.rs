//! Scenes: keys, and what must then be on the screen, from the files in `scenes/`.
//!
//! A blank line ends a scene, and `#` starts a comment. The first line is `editing` or `running`,
//! a start (`empty`, `soup`, a built-in name, a file or RLE) and the fields to play it on:
//! `ENGINE:WxH`, `each` for the three that users choose between, `big` for two of those, or
//! `all:WxH` for every box.

use std::fs;

use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Rule, Size};

use super::user::{THREE_FIELDS, User, after, conway, empty, field_with, placed, soup};
use crate::common::checkout;

fn read(name: &str) -> String {
    fs::read_to_string(checkout("tests/app/scenes").join(name)).unwrap()
}

fn fields(word: &str) -> Vec<(Engine, usize, usize)> {
    if word == "big" {
        return vec![(Engine::Hires, 320, 192), (Engine::Plane, 320, 192)];
    }
    let Some((name, size)) = word.split_once(':') else {
        return THREE_FIELDS.to_vec();
    };
    let (width, height) = size.split_once('x').unwrap();
    let engines = match name {
        "all" => vec![Engine::Fast, Engine::Counts, Engine::Hires, Engine::Classic],
        _ => vec![Engine::from_name(name).unwrap()],
    };
    let sized = |engine| (engine, width.parse().unwrap(), height.parse().unwrap());
    engines.into_iter().map(sized).collect()
}

fn play(mut user: User, start: &Field, lines: &[&str]) {
    let mut noted = start.clone();
    for line in lines {
        println!("  {line}");
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let number = || rest.parse::<u32>().unwrap();
        match verb {
            "keys" => user.keys(rest),
            "tap" => user.tap(rest),
            "enter" => user.enter(rest),
            "sees" => user.sees(rest.trim_matches('"')),
            "lacks" => assert!(!user.text().contains(rest), "{}", user.text()),
            "row" => assert_eq!(user.status(), rest),
            "past" => assert!(user.generation() > number(), "{}", user.generation()),
            "generation" => assert_eq!(user.generation(), number()),
            // The start after so many generations of Life on a torus.
            "at" => {
                assert_eq!(user.generation(), number());
                user.shows(&conway(start, number()));
            }
            "empty" => user.shows(&Field::new(start.size())),
            "note" => noted = user.field(),
            // The noted field, after so many generations with each kind of edges in turn.
            "noted" => user.shows(
                &rest.split_whitespace().fold(noted.clone(), |field, edges| {
                    let edges = if edges == "dead" {
                        Edges::Dead
                    } else {
                        Edges::Wrap
                    };
                    after(&field, 1, Rule::CONWAY, edges)
                }),
            ),
            _ => panic!("no verb {verb}"),
        }
    }
}

fn scenes(file: &str) {
    for scene in read(file).split("\n\n") {
        let lines: Vec<&str> = scene
            .lines()
            .filter(|line| !line.starts_with('#'))
            .collect();
        let head: Vec<&str> = lines[0].split(' ').collect();
        for (engine, width, height) in head[2..].iter().flat_map(|word| fields(word)) {
            println!("{file}: {}: {engine}", lines[0]);
            let size = Size::new(width, height);
            let start = match head[1] {
                "empty" => empty(width, height),
                "soup" => soup(width, height),
                rle if rle.ends_with('!') => placed(rle, size),
                name if name.ends_with(".rle") => placed(&read(name), size),
                name => field_with(name, width, height),
            };
            let begin = if head[0] == "running" {
                User::running
            } else {
                User::editing
            };
            play(begin(engine, &start), &start, &lines[1..]);
        }
    }
}

#[test]
fn going_back() {
    scenes("history.txt");
}

#[test]
fn the_row() {
    scenes("row.txt");
}

#[test]
fn periods_and_goals() {
    scenes("study.txt");
}

#[test]
fn ships() {
    scenes("ships.txt");
}

#[test]
fn boxes() {
    scenes("boxes.txt");
}

#[test]
fn rules() {
    scenes("rules.txt");
}
