//! From TOML to tests, refusing whatever is unknown, contradictory or unable to fail.

use std::collections::HashSet;
use std::sync::Arc;

use green64_asm::Options;
use green64_c64::{CiaModel, Model};

use super::data::{Data, Number};
use super::node::{Document, Fields, Node};
use super::spans::Each;
use super::wanted::Wanted;
use super::{End, Entry, Expected, State, Step, cases};
use super::{Result, Spec, SpecError, Test};
use crate::Script;
use crate::inquest::Entered;
use crate::registers::{REGISTERS, Register};

/// The newest version of the format.
const FORMAT: u64 = 1;
const DEFAULT_LIMIT: u64 = 10_000_000;

const SPEC_KEYS: [&str; 12] = [
    "format", "source", "labels", "include", "defines", "lenient", "video", "cia", "disk", "limit",
    "setup", "test",
];
const STEP_KEYS: [&str; 11] = [
    "set",
    "call",
    "interrupt",
    "until",
    "passes",
    "run",
    "run_for",
    "keys",
    "hold",
    "limit",
    "expect",
];
const RESULT_KEYS: [&str; 13] = [
    "cycles",
    "max_cycles",
    "elapsed_cycles",
    "max_elapsed_cycles",
    "each",
    "output",
    "output_contains",
    "screen_contains",
    "exit",
    "writes_only",
    "raster_line",
    "raster_cycle",
    "picture",
];

pub(crate) fn spec(text: &str) -> Result<Spec> {
    let document = Document::parse(text)?;
    let root = document.root();
    // The version comes first, since a newer format's keys are unknown here.
    let format = root
        .entries()?
        .into_iter()
        .find(|node| node.key.eq_ignore_ascii_case("format"));
    if let Some(node) = format
        && node.count(1)? > FORMAT
    {
        return Err(node.error(format!(
            "this spec needs a newer green64; this one reads format {FORMAT}"
        )));
    }
    let fields = root.fields(&SPEC_KEYS)?;
    let list = |key| {
        fields
            .get(key)
            .map_or_else(Vec::new, Node::items)
            .into_iter()
    };
    let source = fields.read("source", Node::path)?;
    let source =
        source.ok_or_else(|| root.error("the spec names no program; add `source = \"FILE\"`"))?;

    let limit = fields
        .read("limit", |node| node.count(1))?
        .unwrap_or(DEFAULT_LIMIT);
    let setup = list("setup").map(|node| step(node, &node.fields(&STEP_KEYS)?, limit));
    let setup: Arc<[Step]> = setup.collect::<Result<_>>()?;
    let may_peek = text.to_lowercase().contains("peek");
    let tests = list("test").map(|node| test(node, &setup, limit, may_peek));
    let tests: Vec<Test> = tests.collect::<Result<_>>()?;
    let mut names = HashSet::new();
    if let Some(second) = tests.iter().find(|test| !names.insert(&test.name)) {
        let message = format!("two tests are called `{}`", second.name);
        return Err(SpecError::new(second.line, message));
    } else if tests.is_empty() {
        return Err(root.error("the spec has no tests; add a `[[test]]`"));
    }
    Ok(Spec {
        source,
        labels: fields.read("labels", Node::path)?,
        include: list("include").map(Node::path).collect::<Result<_>>()?,
        options: Options {
            lenient: fields
                .read("lenient", flag)?
                .is_some_and(|flag| flag.text == "1"),
            ..fields.read("defines", defines)?.unwrap_or_default()
        },
        model: fields.read("video", video)?.unwrap_or_default(),
        cia: fields.read("cia", cia)?.unwrap_or_default(),
        disk: fields.read("disk", Node::path)?,
        tests,
    })
}

fn cia(node: Node) -> Result<CiaModel> {
    let number = node.count(0).map(|number| number.to_string());
    let name = number.or_else(|_| node.string().map(String::from));
    let model = name.ok().and_then(|name| name.parse().ok());
    model.ok_or_else(|| node.needs("6526 or 8521"))
}

fn video(node: Node) -> Result<Model> {
    match node.string()?.to_lowercase().as_str() {
        "pal" => Ok(Model::Pal),
        "ntsc" => Ok(Model::Ntsc),
        _ => Err(node.needs("\"pal\" or \"ntsc\"")),
    }
}

fn defines(table: Node) -> Result<Options> {
    let mut options = Options::default();
    for node in table.entries()? {
        let value = if node.value.is_bool() {
            flag(node)
        } else {
            Number::read(node)
        };
        let define = format!("{}={}", node.key, value?.text).parse();
        options
            .defines
            .push(define.map_err(|error| node.error(error))?);
    }
    Ok(options)
}

fn test(node: Node, setup: &Arc<[Step]>, limit: u64, may_peek: bool) -> Result<Test> {
    let fields = node.fields(&[&["name", "step", "for"][..], &STEP_KEYS].concat())?;
    let name = fields
        .read("name", Node::string)?
        .filter(|name| !name.trim().is_empty());
    let name = name.ok_or_else(|| node.error("this test has no `name`"))?;
    let steps = match fields.get("step") {
        None => vec![step(node, &fields, limit)?],
        Some(steps) => {
            if let Some((key, stray)) = fields.iter().find(|(key, _)| STEP_KEYS.contains(key)) {
                return Err(stray.error(format!("this test has steps, so `{key}` belongs in one")));
            }
            let steps = steps.items().into_iter();
            steps
                .map(|node| step(node, &node.fields(&STEP_KEYS)?, limit))
                .collect::<Result<_>>()?
        }
    };
    let expects =
        |step: &Step| !step.expect.is_empty() || !step.results.is_empty() || !step.each.is_empty();
    match steps.last() {
        Some(last) if expects(last) => {}
        Some(last) if steps.iter().any(expects) => {
            let message = "the last step expects nothing; add an `expect`";
            return Err(SpecError::new(last.line, message));
        }
        _ => {
            return Err(node.error(format!(
                "the test `{name}` expects nothing; add an `expect`"
            )));
        }
    }
    Ok(Test {
        name: name.to_owned(),
        line: node.line,
        setup: Arc::clone(setup),
        variables: fields.read("for", cases::read)?.unwrap_or_default(),
        steps,
        may_peek,
    })
}

fn step(node: Node, fields: &Fields, default_limit: u64) -> Result<Step> {
    let mut step = Step {
        line: node.line,
        entry: entry(fields)?,
        keys: fields.read("keys", script)?,
        end: end(fields)?,
        ..Step::default()
    };
    if let Some(hold) = fields.get("hold") {
        let held = script(hold)?.only_press().filter(|_| step.keys.is_none());
        step.hold =
            held.ok_or_else(|| hold.needs("one press, such as \"shift+a\", without `keys`"))?;
    }
    if let Some(set) = fields.get("set") {
        let fields = set.fields(&state_keys(&["drive_error"]))?;
        step.set = state(&fields)?;
        step.drive_error = fields.read("drive_error", |node| match node.value.as_bool() {
            Some(false) => Ok(None),
            _ => node
                .string()?
                .parse()
                .map(Some)
                .map_err(|error| node.error(error)),
        })?;
    }
    if let Some(expect) = fields.get("expect") {
        let fields = expect.fields(&state_keys(&RESULT_KEYS))?;
        step.expect = state(&fields)?;
        for (key, node) in fields.iter().filter(|(key, _)| RESULT_KEYS.contains(key)) {
            if step.end.is_none() && !matches!(key, "screen_contains" | "picture") {
                return Err(node.error(format!(
                    "`{key}` needs a `call`, `interrupt`, `until` or `run` in its step"
                )));
            }
            if key == "each" {
                step.each = node
                    .items()
                    .into_iter()
                    .map(Each::read)
                    .collect::<Result<_>>()?;
            } else {
                step.results.push((node.line, result(key, node)?));
            }
        }
    }
    let limit = fields.read("limit", |node| node.count(1))?;
    (step.limit, step.has_own_limit) = (limit.unwrap_or(default_limit), limit.is_some());
    Ok(step)
}

fn entry(fields: &Fields) -> Result<Option<Entry>> {
    let (kind, node) = match (fields.get("call"), fields.get("interrupt")) {
        (Some(_), Some(second)) => {
            return Err(second.error("a step can have only one of `call` and `interrupt`"));
        }
        (Some(node), None) => (Entered::Call, node),
        (None, Some(node)) => (Entered::Interrupt, node),
        (None, None) => return Ok(None),
    };
    let place = Number::read(node)?;
    Ok(Some(Entry { kind, place }))
}

fn script(node: Node) -> Result<Script> {
    node.string()?.parse().map_err(|error| node.error(error))
}

fn end(fields: &Fields) -> Result<Option<End>> {
    let mut ends = fields
        .iter()
        .filter(|(key, _)| ["until", "run", "run_for"].contains(key));
    let end = ends.next();
    if let Some((_, second)) = ends.next() {
        return Err(second.error("a step can have only one of `until`, `run` and `run_for`"));
    }
    if let (Some(passes), None) = (fields.get("passes"), fields.get("until")) {
        return Err(passes.error("`passes` needs an `until`"));
    }
    Ok(match end {
        Some(("until", node)) => {
            let passes = fields.read("passes", |node| Number::read_count(node, 1))?;
            Some(End::Until(Number::read(node)?, passes))
        }
        Some(("run_for", node)) => Some(End::After(Number::read_count(node, 1)?)),
        Some((_, node)) if node.value.as_bool() == Some(true) => Some(End::Finish),
        Some((_, node)) => return Err(node.needs("true")),
        None if fields.get("call").or(fields.get("interrupt")).is_some() => Some(End::Finish),
        None => fields.get("keys").map(|_| End::Keys),
    })
}

fn state_keys(more: &[&'static str]) -> Vec<&'static str> {
    let registers = REGISTERS.map(|(name, _)| name);
    [&registers[..], &["memory", "files"], more].concat()
}

fn state(fields: &Fields) -> Result<State> {
    let mut state = State::default();
    for (key, register) in REGISTERS {
        let read = |node| match register {
            Register::Flag(_) => flag(node).map(Wanted::Exactly),
            _ => Wanted::read(node, Number::read),
        };
        state
            .registers
            .extend(fields.read(key, read)?.map(|value| (register, value)));
    }
    for node in fields.read("memory", Node::entries)?.unwrap_or_default() {
        let data = Data::read(node)?;
        if data.is_empty() {
            return Err(node.needs("at least one byte"));
        }
        let place = Number {
            line: node.line,
            text: node.key.to_owned(),
        };
        state.memory.push((place, data));
    }
    for node in fields.read("files", Node::entries)?.unwrap_or_default() {
        let data = (node.value.as_bool() != Some(false)).then(|| Data::read(node));
        state
            .files
            .push((node.line, node.key.to_owned(), data.transpose()?));
    }
    Ok(state)
}

impl State {
    fn is_empty(&self) -> bool {
        self.registers.is_empty() && self.memory.is_empty() && self.files.is_empty()
    }
}

fn flag(node: Node) -> Result<Number> {
    let boolean = node.value.as_bool();
    match boolean.map_or_else(|| node.integer(), |set| Ok(set.into())) {
        Ok(bit @ 0..=1) => Ok(Number {
            line: node.line,
            text: bit.to_string(),
        }),
        _ => Err(node.needs("true or false")),
    }
}

fn result(key: &str, node: Node) -> Result<Expected> {
    let some_text = || match node.string()? {
        "" => Err(node.needs("more than empty text, which is in everything")),
        text => Ok(text.to_owned()),
    };
    let count = || Wanted::read(node, |node| Number::read_count(node, 0));
    Ok(match key {
        "output" => Expected::Output(node.string()?.to_owned()),
        "output_contains" => Expected::OutputContains(some_text()?),
        "screen_contains" => Expected::ScreenContains(some_text()?),
        "exit" => Expected::Exit(Wanted::read(node, Number::read)?),
        "writes_only" => {
            let ranges = node.items().into_iter().map(Number::read);
            Expected::WritesOnly(ranges.collect::<Result<_>>()?)
        }
        "raster_line" => Expected::RasterLine(count()?),
        "raster_cycle" => Expected::RasterCycle(count()?),
        "picture" => match node.path()? {
            name if name.to_lowercase().ends_with(".png") => Expected::Picture(name),
            _ => return Err(node.needs("the name of a .png file")),
        },
        _ => Expected::Cycles {
            elapsed: key.contains("elapsed"),
            count: Wanted::read_cycles(key, node)?,
        },
    })
}
