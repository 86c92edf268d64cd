//! The disk image of `build --d64`: the program, then patterns as the RLE files that it loads.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use green64_c64::{Disk, FileKind};
use green64_life_build::{Config, Engine, Request};
use green64_life_model::{Pattern, Rule};

use crate::life::input::{self, Input};

const NAME: &str = "life";

pub(crate) fn image(prg: &[u8], config: &Config, patterns: &[PathBuf]) -> Result<Vec<u8>> {
    let mut disk = Disk::new(NAME);
    disk.add(NAME, FileKind::Prg, prg)?;
    for argument in patterns {
        let input = input::read(argument, None)?;
        let context = || format!("cannot put {} on the disk", input.source);
        let rule = match config.engine.switches_rule() {
            true => input.pattern.rule().unwrap_or_default(),
            false => fixed_rule(&input, config).with_context(context)?,
        };
        let rle = plain_rle(&input.pattern, rule, config).with_context(context)?;
        disk.add(&input.name, FileKind::Seq, rle.as_bytes())
            .with_context(context)?;
    }
    Ok(disk.to_d64()?)
}

/// The rule to write for an engine that loads no rule but its own. Only a file can insist on another.
fn fixed_rule(input: &Input, config: &Config) -> Result<Rule> {
    let Config { engine, rule, .. } = *config;
    match input.pattern.rule().filter(|&own| own != rule) {
        Some(own) if input.is_built_in => {
            note!(
                "note: {} is for {own}, and goes on the disk as {rule}",
                input.source
            );
        }
        Some(own) => bail!(
            "its rule is {own}, and this build of the {engine} engine loads only {rule}; \
             build with --rule {own}, or with fast or hires, which take up a file's rule"
        ),
        None => {}
    }
    Ok(rule)
}

/// ASCII RLE with no comments. A pattern that is a whole field of this size stays one, with every
/// cell in place. Any other is cut to its live cells, for the C64 to centre.
fn plain_rle(pattern: &Pattern, rule: Rule, config: &Config) -> Result<String> {
    let field = config.field.size();
    if config.engine == Engine::Plane {
        let request = Request {
            engine: Some(Engine::Plane),
            ..Request::default()
        };
        request.resolve(pattern)?;
    } else {
        let placed = pattern.place(field)?;
        if let Some(edges) = pattern.edges().filter(|_| pattern.size() == Some(field)) {
            return Ok(placed.to_rle(rule, edges));
        }
    }
    Ok(pattern.place(pattern.extent())?.to_rle(rule, None))
}
