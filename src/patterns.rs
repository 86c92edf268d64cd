//! `green64 patterns`: lists the built-in patterns.

use anyhow::Result;
use green64_life_model::library;

use crate::life::figures::print_table;

/// List the built-in patterns, whose names --pattern takes
#[derive(clap::Args)]
#[command(after_help = "Example:
  green64 patterns
  green64 build --pattern acorn")]
pub(crate) struct Args {}

pub(crate) fn run() -> Result<()> {
    let mut rows = vec![
        ["name", "size", "cells", "what it does"]
            .map(String::from)
            .to_vec(),
    ];
    rows.extend(library::all().iter().map(|entry| {
        let pattern = entry.pattern();
        vec![
            entry.name().to_owned(),
            pattern.extent().to_string(),
            pattern.population().to_string(),
            entry.description().to_owned(),
        ]
    }));
    Ok(print_table(&rows, 1..3)?)
}
