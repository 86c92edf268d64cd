//! What the user can choose, on the command line or in the editor's settings.

use std::path::PathBuf;

use green64_asm::Define;
use serde_json::Value;

/// The key under which an editor keeps this server's settings, among those of others.
const SECTION: &str = "green64";
const KEYS: [&str; 5] = ["main", "defines", "include", "strict", "lenient"];

/// How sources are assembled. A relative path starts at the workspace's folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Files that are always assembled, and are tried first as the main file of any other.
    pub main: Vec<PathBuf>,
    pub defines: Vec<Define>,
    pub include: Vec<PathBuf>,
    pub strict: bool,
    pub lenient: bool,
}

impl Settings {
    /// These settings and those that an editor sent, with what is wrong among the latter. `None`
    /// if it sent nothing for this server.
    pub(crate) fn with(&self, sent: &Value) -> Option<(Settings, Vec<String>)> {
        let is_ours = KEYS.iter().any(|key| sent.get(key).is_some());
        let section = sent.get(SECTION).or(is_ours.then_some(sent))?;
        let (mut settings, mut problems) = (self.clone(), Vec::new());
        for (key, value) in section.as_object()? {
            let values = value
                .as_array()
                .map_or(std::slice::from_ref(value), |all| all);
            for value in values.iter().filter(|value| !value.is_null()) {
                if let Err(cause) = settings.add(key, value) {
                    problems.push(format!("the setting `{key}` is ignored: {cause}"));
                }
            }
        }
        Some((settings, problems))
    }

    fn add(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match (key, value) {
            ("main", Value::String(path)) if path.is_empty() => {}
            ("main", Value::String(path)) => self.main.push(path.into()),
            ("include", Value::String(path)) => self.include.push(path.into()),
            ("main" | "include", _) => return Err(format!("{value} is not a path in quotes")),
            ("defines", Value::String(define)) => self.defines.push(define.parse()?),
            ("defines", Value::Object(table)) => {
                for (name, value) in table {
                    let define = match value {
                        Value::String(text) => format!("{name}={text}"),
                        Value::Bool(is_set) => format!("{name}={}", u8::from(*is_set)),
                        _ => format!("{name}={value}"),
                    };
                    self.defines.push(define.parse()?);
                }
            }
            ("defines", _) => return Err(format!("{value} is not \"NAME\" or \"NAME=VALUE\"")),
            ("strict", Value::Bool(strict)) => self.strict = *strict,
            ("lenient", Value::Bool(lenient)) => self.lenient = *lenient,
            ("strict" | "lenient", _) => return Err(format!("{value} is neither true nor false")),
            _ => return Err(format!("there are only `{}`", KEYS.join("`, `"))),
        }
        Ok(())
    }
}
