//! The options that describe a build of the Life program, which several subcommands share.

use std::collections::HashSet;
use std::iter::repeat;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use green64_asm::{Assembly, Encoding, Options, Style, limits, to_text};
use green64_life_build::{Config, DEFAULT_SIZE, Engine, Request, Speed, assemble_with, generated};
use green64_life_model::{Edges, Rule, Size};

use super::input::{self, Input};
use super::sources::Sources;
use crate::asm::print_diagnostics;
use crate::files;

/// Without `--pattern`, the first of these that fits the field.
const DEFAULT_PATTERNS: [&str; 3] = ["gun-eater", "gosper-gun", "glider"];

/// Flatten this last into a subcommand's arguments, since it opens a heading in the help.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Life options")]
pub(crate) struct LifeOptions {
    /// A pattern file, - for standard input, or a name from `green64 patterns` [default: gun-eater]
    #[arg(long, value_name = "FILE|NAME")]
    pattern: Option<PathBuf>,

    /// The field, in cells [default: the file's, or 80x48, or one that holds the pattern]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,

    /// Any B/S rule without B0 [default: the file's, or B3/S23]
    #[arg(long)]
    rule: Option<String>,

    /// A torus, or dead cells beyond the edges [default: the file's, or wrap]
    #[arg(long, value_parser = edges_parser(), ignore_case = true)]
    edges: Option<Edges>,

    /// The engine [default: the first that can do the size]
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
        let request = Request {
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
        let resolved = request.resolve(&input.pattern);
        let mut config = resolved.with_context(|| format!("cannot run {}", input.source))?;
        config.bare = self.bare;
        config.speed = self.speed.unwrap_or_default();

        let size = config.field.size();
        if request.size.or(input.pattern.size()).is_none() && size != DEFAULT_SIZE {
            note!(
                "note: {} is {}, too large for {DEFAULT_SIZE}, so the field is {size} with the {} \
                 engine; --size picks another",
                input.source,
                input.pattern.extent(),
                config.engine
            );
        }
        Ok((config, input))
    }

    /// Assembles the program, and prints the assembler's errors and warnings.
    pub(crate) fn assemble(&self, config: &Config) -> Result<Assembly> {
        self.assemble_with(config, Options::default())
    }

    /// [`assemble`](Self::assemble), with more asked of the assembler.
    pub(crate) fn assemble_with(&self, config: &Config, options: Options) -> Result<Assembly> {
        let result = assemble_with(config, &mut *self.sources.provider(), options);
        print_diagnostics(&result, Style::Coloured);
        let assembly =
            result.map_err(|_| anyhow!("cannot assemble the program from {}", self.sources))?;
        self.warn_of_ignored_edits(config, &assembly)?;
        Ok(assembly)
    }

    /// Names each copy of a computed file that is neither this build's nor a plain build's.
    fn warn_of_ignored_edits(&self, config: &Config, assembly: &Assembly) -> Result<()> {
        let names = assembly.files().iter();
        let copies = names.flat_map(|name| self.sources.places_of(name).zip(repeat(name)));
        let mut copies = copies.filter(|(path, _)| path.is_file()).peekable();
        if copies.peek().is_none() {
            return Ok(());
        }
        let computed = [generated(config), plain_generated()?].concat();
        let mut seen = HashSet::new();
        for (path, name) in copies.filter(|(path, _)| seen.insert(path.canonicalize().ok())) {
            let mut texts = computed.iter().filter(|file| file.0 == *name).peekable();
            if texts.peek().is_none() {
                continue;
            }
            let bytes = files::read(&path, limits::SOURCE_BYTES).unwrap_or_default();
            let copy = to_text(&bytes, Encoding::Text).unwrap_or_default();
            if !texts.any(|(_, text)| text.as_bytes().trim_ascii() == copy.trim_ascii()) {
                note!(
                    "warning: {} differs from the computed file, and is ignored; to use it, run \
                     `green64 asm life.s` in a folder that `green64 export-src` wrote",
                    path.display()
                );
            }
        }
        Ok(())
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
    let names = [
        PossibleValue::new("wrap").alias("torus"),
        PossibleValue::new("dead").alias("plane"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Edges>())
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
