//! The message for a line that does not parse.

use super::hints;
use super::problem::Problem;
use super::subject::Subject;
use crate::limits;
use crate::model::fault::{Fault, Mistake};
use crate::model::texts::printable;

/// Bytes of the text to blame that a message quotes.
const QUOTED: usize = 40;

pub(super) fn describe(subject: &Subject, fault: Fault) -> Problem {
    let bytes = subject.tree.texts.slice(fault.span);
    let bytes = &bytes[..bytes.len().min(QUOTED)];
    let found = printable(bytes);
    let unknown = |what| Problem::error(format!("unknown {what} `{found}`"));
    match fault.mistake {
        Mistake::Expected(what) if found.is_empty() => {
            Problem::error(format!("expected {what}, but the line ends"))
        }
        Mistake::Expected(what) => {
            let around = subject.tree.texts.around(fault.span.start);
            Problem::error(format!("expected {what}, found `{found}`"))
                .help(hints::neighbours(what, around).or_else(|| hints::sign(what, &found)))
        }
        Mistake::Message(message, "") => Problem::error(message),
        Mistake::Message(message, help) => Problem::error(message).advice(help),
        Mistake::NotInTmpx(what) => Problem::not_in_tmpx(&what.replace("{}", &found)),
        Mistake::UnknownInstruction => {
            let mut macros = subject.symbols.iter().filter(|entry| entry.kind.is_macro());
            let meant = macros.find(|entry| subject.tree.names.bytes(entry.name) == bytes);
            let call = meant.map(|entry| subject.how_to_call(entry.name));
            unknown("instruction").help(call.or_else(|| hints::instruction(bytes)))
        }
        Mistake::UnknownDirective => unknown("directive").help(hints::directive(bytes)),
        Mistake::UnknownToken => unknown("token").help(hints::token(&found)),
        Mistake::UnknownFunction => unknown("function").help(hints::function(bytes)),
        Mistake::Arguments(usage) => {
            Problem::error(format!("the wrong number of arguments for `{usage}`"))
        }
        Mistake::DottedLabel => {
            Problem::error("a label cannot start with a dot").advice(hints::LOCAL_NAMES)
        }
        Mistake::MnemonicAsName(has_more) => {
            let help = "if it is meant as an instruction: a line holds one statement";
            Problem::error("a mnemonic cannot be used as a name")
                .help(has_more.then(|| help.to_owned()))
        }
        Mistake::NoSuchMode(operation) => {
            let name = operation.name;
            Problem::error(match found.as_str() {
                "" => format!("`{name}` needs an operand"),
                _ => format!("`{name}` has no addressing mode for `{found}`"),
            })
            .help(format!("`{name}` takes {}", operation.notations()))
        }
        Mistake::TooDeep => {
            Problem::over_limit("brackets inside one another", limits::BRACKET_DEPTH)
        }
        Mistake::LongName => Problem::over_limit("characters in a name", limits::NAME_LENGTH),
    }
}
