//! The message for each [`Warning`].

use super::problem::Problem;
use super::subject::Subject;
use super::{hints, order};
use crate::model::findings::Warning;
use crate::model::record::{Packing, Placed};

const TOKENS: &str = "for a character of the C64, write a token such as `{pound}` or `{$5c}`";

pub(super) fn describe(subject: &Subject, warning: &Warning) -> Problem {
    match *warning {
        Warning::MayBePetscii(ref file) => Problem::warning(format!(
            "{file} is read as text in capitals, but may be a PETSCII export"
        ))
        .advice("its strings give other bytes if it is; choose the encoding `petscii` or `text`"),
        Warning::Unpaired(this, partner) => {
            Problem::warning(format!("this `{this}` has no `{partner}`"))
        }
        Warning::NotEndIf(opened_at) => {
            let opening = subject.statement(opened_at);
            Problem::warning("this does not end the `.if`, so the lines after it are inside it too")
                .related(opening, "the `.if` that has no `.endif`")
                .advice("write `.endif`")
        }
        Warning::NotElse => {
            Problem::warning("this is no directive, so it is skipped with the lines around it")
                .help(format!(
                    "the other branch starts with `.else`; for a second test, {}",
                    hints::ELSE_IF
                ))
        }
        Warning::Precedence {
            first,
            value,
            usual,
        } => order::describe(subject.tree, first, value, usual),
        Warning::WideNumber(value) => Problem::warning(format!(
            "{}${:x} does not fit in 16 bits, and is cut to ${:04x}",
            if value < 0 { "-" } else { "" },
            value.unsigned_abs(),
            value as u16
        ))
        .advice("if that is meant, add `&$ffff`"),
        Warning::SplitPointer(pointer) => Problem::warning(format!(
            "`jmp (${pointer:04x})` takes its high byte from ${:04x}, not ${:04x}",
            pointer & 0xff00,
            pointer.wrapping_add(1),
        ))
        .advice("the 6502 does not carry into the next page here; move the pointer"),
        Warning::SplitZeroPagePointer => {
            Problem::warning("a pointer at $ff takes its high byte from $00, not $0100")
                .advice("the 6502 stays in the zero page here; move the pointer")
        }
        Warning::NotAscii(None) => {
            Problem::warning("a character outside ASCII is emitted as the host's byte for it")
                .advice(TOKENS)
        }
        Warning::NotAscii(Some(sign)) => {
            let (shown, size) = (sign.escape_debug(), sign.len_utf8());
            Problem::warning(format!("`{shown}` is emitted as its {size} bytes of UTF-8"))
                .advice(TOKENS)
        }
        Warning::BinaryHasNoLength(skip) => {
            Problem::warning(format!("this skips {skip} bytes, and takes all the rest")).advice(
                "`.binary` has no length: its last number is the skip; \
                 `.incbin` takes a skip and a length",
            )
        }
        Warning::SkipPastTheEnd { skip, size } => Problem::warning(format!(
            "this skips {skip} bytes, but the file has only {size}"
        )),
        Warning::LengthPastTheEnd { length, left } => Problem::warning(format!(
            "this asks for {length} bytes, but the file has only {left} from there"
        )),
        Warning::InReservedSpace(name, address) => Problem::warning(format!(
            "the space that is reserved for `{}` holds code or data, from ${address:04x}",
            subject.name(name)
        )),
        Warning::Overlap(index) => overlap(subject, index),
    }
}

/// The source map may be empty, if the pass ended early.
fn overlap(subject: &Subject, index: usize) -> Problem {
    let Some(new) = subject.placed.get(index) else {
        return Problem::warning("this overwrites earlier output");
    };
    let end = |placed: &Placed| u32::from(placed.stored) + placed.size;
    let meets =
        |old: &&Placed| u32::from(old.stored) < end(new) && u32::from(new.stored) < end(old);
    let is_packed = |placed: &Placed| placed.packing == Packing::Inside;
    let earlier = subject.placed[..index].iter();
    let old = earlier
        .filter(|old| is_packed(old) == is_packed(new))
        .rfind(meets);
    let at = old.map_or(new.stored, |old| old.stored.max(new.stored));
    let first = old.and_then(|old| subject.statement(old.position));
    Problem::warning(format!("this overwrites earlier output at ${at:04x}"))
        .related(first, "first written")
}
