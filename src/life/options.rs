//! The options that describe a build of the Life program, which several subcommands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use green64_asm::{Assembly, Options, Style};
use green64_life_build::{Config, DEFAULT_SIZE, Engine, Request, Speed, assemble_with, generated};
use green64_life_model::{Edges, Rule, Size};

use super::input::{self, Input};
use super::sources::Sources;
use crate::asm::print_diagnostics;

/// Without `--pattern`, the first of these that fits the field.
const DEFAULT_PATTERNS: [&str; 3] = ["gun-eater", "gosper-gun", "glider"];

/// Flatten this last into a subcommand's arguments, since it opens a heading in the help.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Life options")]
pub(crate) struct LifeOptions {
    /// A pattern file, - for standard input, or a name from `green64 patterns` [default: gun-eater]
    #[arg(long, value_name = "FILE|NAME")]
    pattern: Option<PathBuf>,

    /// The field, in cells [default: the file's, or 80x48, or one with room for the pattern]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,

    /// Any B/S rule without B0 [default: the file's, or B3/S23]
    #[arg(long)]
    rule: Option<String>,

    /// A torus, or dead cells beyond the edges [default: the file's, or wrap]
    #[arg(long, value_parser = edges_parser(), ignore_case = true)]
    edges: Option<Edges>,

    /// The engine; plane has no edges [default: the first that can do the size, or else plane]
    #[arg(long, value_parser = engine_parser(), ignore_case = true)]
    engine: Option<Engine>,

    /// Generations a second at the start: 1, 2, 5, 10, 25, 50 or max [default: max]
    #[arg(long, value_parser = speed, conflicts_with = "bare")]
    speed: Option<Speed>,

    /// The engine and its picture alone: no counters, colour, keys or editor
    #[arg(long)]
    bare: bool,

    #[command(flatten)]
    pub sources: Sources,
}

impl LifeOptions {
    /// Whether any of these options is on the command line.
    pub(crate) fn any_given(&self) -> bool {
        *self != Self::default()
    }

    /// The argument of `--pattern`.
    pub(crate) fn pattern(&self) -> Option<&Path> {
        self.pattern.as_deref()
    }

    /// Reads the pattern and settles the rest, saying so if it has to choose a larger field.
    pub(crate) fn choose(&self) -> Result<(Config, Input)> {
        let rule = self.rule.as_deref().map(Rule::parse_with_grid);
        let (rule, grid) = rule.transpose().context("--rule")?.unzip();
        let grid = grid.flatten();
        let size = self.size.as_deref().map(str::parse);
        let mut request = Request {
            engine: self.engine,
            rule,
            size: size
                .transpose()
                .context("--size")?
                .or(grid.map(|grid| grid.size)),
            edges: self.edges.or(grid.map(|grid| grid.edges)),
        };

        let input = match &self.pattern {
            Some(argument) => input::read(argument, rule)?,
            None => default_pattern(request.size)?,
        };
        let wants_plane = self.engine == Some(Engine::Plane);
        if input.is_built_in && !wants_plane {
            request.size.get_or_insert(DEFAULT_SIZE);
        }
        let resolved = request.resolve(&input.pattern);
        let mut config = resolved.with_context(|| format!("cannot run {}", input.source))?;
        config.bare = self.bare;
        config.speed = self.speed.unwrap_or_default();

        if !wants_plane && request.size.or(input.pattern.size()).is_none() {
            note_choice(&config, &input, request.edges.is_none());
        }
        Ok((config, input))
    }

    /// Assembles the program, and prints the assembler's errors and warnings.
    pub(crate) fn assemble(&self, config: &Config) -> Result<Assembly> {
        self.assemble_with(config, Options::default())
    }

    /// [`assemble`](Self::assemble), with more asked of the assembler.
    pub(crate) fn assemble_with(&self, config: &Config, options: Options) -> Result<Assembly> {
        self.sources.check_computed(config)?;
        let result = assemble_with(config, &mut *self.sources.provider(), &options);
        print_diagnostics(&result, Style::Coloured);
        result.map_err(|_| anyhow!("cannot assemble the program from {}", self.sources))
    }
}

/// Says why a file with no grid gets a larger field, and if even that is too small for it.
fn note_choice(config: &Config, input: &Input, wants_plane: bool) {
    let (source, extent, size) = (&input.source, input.pattern.extent(), config.field.size());
    if config.engine == Engine::Plane {
        let largest = Engine::Hires.largest();
        match largest.holds(extent) {
            true => note!(
                "note: {source} would meet itself across the edges of {largest}, so it runs on \
                 the plane; --size picks a field with edges"
            ),
            false => note!(
                "note: {source} is {extent}, too large for {largest}, so it runs on the plane"
            ),
        }
    } else if size != DEFAULT_SIZE {
        let why = match DEFAULT_SIZE.holds(extent) {
            true => "would meet itself across the edges of".to_owned(),
            false => format!("is {extent}, too large for"),
        };
        note!(
            "note: {source} {why} {DEFAULT_SIZE}, so the field is {size} with the {} engine; \
             --size picks another",
            config.engine
        );
    }
    if let Some(generation) = wants_plane.then(|| config.meets_itself_at()).flatten() {
        note!(
            "note: {source} meets itself across the edges of {size} at generation {generation}, \
             and from there on is not as on an open plane"
        );
    }
}

/// The name and the text of each file that a build without options computes.
pub(crate) fn plain_generated() -> Result<Vec<(String, String)>> {
    Ok(generated(&LifeOptions::default().choose()?.0))
}

fn default_pattern(size: Option<Size>) -> Result<Input> {
    let mut inputs = DEFAULT_PATTERNS.into_iter().filter_map(input::built_in);
    let fits = |input: &Input| size.is_none_or(|size| size.holds(input.pattern.extent()));
    let smallest = inputs.next_back();
    let chosen = inputs.find(fits).or(smallest);
    chosen.context("the default pattern is missing")
}

pub(crate) fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    let names = Engine::ALL.iter().map(|engine| engine.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Engine::from_name(&name).ok_or("no such engine"))
}

fn edges_parser() -> impl TypedValueParser<Value = Edges> {
    let edges = |name: String| {
        if name.eq_ignore_ascii_case("dead") {
            Edges::Dead
        } else {
            Edges::Wrap
        }
    };
    PossibleValuesParser::new(["wrap", "dead"]).map(edges)
}

fn speed(text: &str) -> Result<Speed, String> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Speed::MAX);
    }
    text.parse().ok().and_then(Speed::paced).ok_or_else(|| {
        let paces: Vec<String> = Speed::PACES.iter().map(u8::to_string).collect();
        format!("the speeds are {} and max", paces.join(", "))
    })
}
