//! Numbers and byte data as a spec writes them. Labels get their values when a test runs.

use green64_asm::{MemorySources, Options, assemble};
use toml::de::DeValue;

use super::node::Node;
use super::scope::Scope;
use super::wanted::Wanted;
use super::{Result, SpecError};

const MAX_FILL: u64 = 1 << 18;
const FORMS: [&str; 11] = [
    "byte", "word", "dword", "text", "screen", "ascii", "fill", "count", "file", "min", "max",
];

/// An integer, or an expression in quotes.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub line: usize,
    pub text: String,
}

impl Number {
    pub(crate) fn read(node: Node) -> Result<Self> {
        let text = match node.value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) => node.integer()?.to_string(),
            _ => return Err(node.needs("a number, or a label in quotes")),
        };
        Ok(Self {
            line: node.line,
            text,
        })
    }

    /// Reads a whole number from `least` up, or an expression.
    pub(crate) fn read_count(node: Node, least: u64) -> Result<Self> {
        if !node.value.is_str() {
            node.count(least)?;
        }
        Self::read(node)
    }

    pub(crate) fn address(&self, scope: Scope) -> Result<u16> {
        scope
            .address(&self.text)
            .map_err(|error| SpecError::new(self.line, error))
    }

    pub(crate) fn value(&self, scope: Scope) -> Result<i64> {
        let value = scope.value(&self.text);
        value.map_err(|error| SpecError::new(self.line, error))
    }

    /// The value, which must be `least` or more.
    pub(crate) fn count(&self, scope: Scope, least: u64) -> Result<u64> {
        let value = self.value(scope)?;
        let count = u64::try_from(value).ok().filter(|&count| count >= least);
        let message = || format!("`{}` is {value}, but must be {least} or more", self.text);
        count.ok_or_else(|| SpecError::new(self.line, message()))
    }

    /// The value, which must fit in `bytes` bytes. A negative one is in two's complement.
    pub(crate) fn fitted(&self, scope: Scope, bytes: usize) -> Result<u32> {
        let value = self.value(scope)?;
        let range = 1i64 << (8 * bytes);
        if (-range / 2..range).contains(&value) {
            return Ok(value.rem_euclid(range) as u32);
        }
        let hint = if bytes == 1 {
            "; take `<` or `>` of it, or use `{ word = ... }`"
        } else {
            ""
        };
        let message = format!("`{}` does not fit {} bits{hint}", self.text, 8 * bytes);
        Err(SpecError::new(self.line, message))
    }
}

/// Gives the byte that is really at an offset of some data.
pub(crate) type Actual<'a> = Option<&'a dyn Fn(usize) -> u8>;

/// Bytes for memory or a file.
#[derive(Clone, Debug)]
pub(crate) struct Data(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    /// A value, and its width in bytes.
    Number(Wanted, usize),
    Fill(Wanted, usize),
    Bytes(Vec<u8>),
    /// The name of a file beside the spec.
    File(String),
}

impl Data {
    pub(crate) fn read(node: Node) -> Result<Self> {
        let mut parts = Vec::new();
        for item in node.items() {
            if item.value.is_table() {
                read_form(item, &mut parts)?;
            } else {
                parts.push(Part::Number(Wanted::read(item, Number::read)?, 1));
            }
        }
        Ok(Self(parts))
    }

    pub(crate) fn is_empty(&self) -> bool {
        let mut parts = self.0.iter();
        parts.all(|part| matches!(part, Part::Bytes(bytes) if bytes.is_empty()))
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Number> {
        let wanted = self.0.iter().filter_map(|part| match part {
            Part::Number(number, _) | Part::Fill(number, _) => Some(number),
            Part::Bytes(_) | Part::File(_) => None,
        });
        wanted.flat_map(Wanted::numbers)
    }

    /// Its number, if it is a single one, which reads better whole than as bytes.
    pub(crate) fn one_number(&self) -> Option<&Wanted> {
        match &self.0[..] {
            [Part::Number(wanted, _)] => Some(wanted),
            _ => None,
        }
    }

    /// The bytes, or an error at `line` if there are over `most`. Of the values from a `min` to a
    /// `max`, it takes the one that is nearest to the `actual` bytes.
    pub(crate) fn bytes(
        &self,
        scope: Scope,
        line: usize,
        most: usize,
        actual: Actual,
    ) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let add = |bytes: &mut Vec<u8>, wanted: &Wanted, width: usize, count: usize| {
            if actual.is_none() {
                wanted.exactly()?;
            }
            let bounds = wanted.fitted(scope, width)?;
            for _ in 0..count {
                let offsets = bytes.len()..bytes.len() + width;
                let byte = |offset| u64::from(actual.map_or(0, |actual| actual(offset)));
                let found = offsets.rfold(0, |value, offset| value << 8 | byte(offset));
                bytes.extend(&bounds.nearest(found).to_le_bytes()[..width]);
            }
            Ok(())
        };
        for part in &self.0 {
            match part {
                Part::Number(wanted, width) => add(&mut bytes, wanted, *width, 1)?,
                Part::Fill(wanted, count) => add(&mut bytes, wanted, 1, *count)?,
                Part::Bytes(more) => bytes.extend(more),
                Part::File(name) => {
                    let content = scope.files.read(name);
                    bytes.extend(&*content.map_err(|error| SpecError::new(line, error))?);
                }
            }
            if bytes.len() > most {
                let message = format!("there is room for only {most} bytes");
                return Err(SpecError::new(line, message));
            }
        }
        Ok(bytes)
    }

    /// The address and the bytes of one entry of a `memory` table.
    pub(crate) fn at(
        &self,
        place: &Number,
        scope: Scope,
        actual: Actual,
    ) -> Result<(u16, Vec<u8>)> {
        let address = place.address(scope)?;
        let bytes = self.bytes(scope, place.line, 0x10000 - usize::from(address), actual)?;
        if bytes.is_empty() {
            let message = format!(
                "`{}` must be at least one byte, but its file is empty",
                place.text
            );
            return Err(SpecError::new(place.line, message));
        }
        Ok((address, bytes))
    }
}

/// Reads a table such as `{ word = 1000 }`.
fn read_form(table: Node, parts: &mut Vec<Part>) -> Result<()> {
    let fields = table.fields(&FORMS).map_err(|mut error| {
        error.message += ". A name with a dot in it needs quotes";
        error
    })?;
    match fields.iter().collect::<Vec<_>>()[..] {
        [("fill", value), ("count", count)] | [("count", count), ("fill", value)] => {
            match count.count(1)? {
                length @ ..=MAX_FILL => parts.push(Part::Fill(
                    Wanted::read(value, Number::read)?,
                    length as usize,
                )),
                _ => return Err(count.needs(&format!("at most {MAX_FILL}"))),
            }
        }
        [("min" | "max", _)] | [("min" | "max", _), ("min" | "max", _)] => {
            parts.push(Part::Number(Wanted::read(table, Number::read)?, 1));
        }
        [("file", node)] => parts.push(Part::File(node.path()?)),
        [("ascii", node)] => parts.push(Part::Bytes(node.string()?.into())),
        [(directive @ ("text" | "screen"), node)] => {
            parts.push(Part::Bytes(encode(directive, node)?))
        }
        [(form @ ("byte" | "word" | "dword"), node)] => {
            let width = match form {
                "byte" => 1,
                "word" => 2,
                _ => 4,
            };
            for item in node.items() {
                parts.push(Part::Number(Wanted::read(item, Number::read)?, width));
            }
        }
        _ => {
            return Err(table
                .needs("one of byte, word, dword, text, screen, ascii, file, or fill with count"));
        }
    }
    Ok(())
}

/// The bytes that the assembler's directive of the same name gives for a string.
fn encode(directive: &str, node: Node) -> Result<Vec<u8>> {
    let text = node
        .string()?
        .replace('"', "{$22}")
        .replace(['\n', '\r'], "{$0d}");
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let source = format!(" *=0\n .{directive} \"{text}\"\n");
    let mut sources = MemorySources::new().with("text", source);
    match assemble("text", &mut sources, &Options::default()) {
        Ok(assembly) => Ok(assembly.bytes().to_vec()),
        Err(errors) => Err(node.error(errors.iter().next().map_or("", |error| error.message()))),
    }
}
