//! Suggestions for a wrong word or character, which often comes from another assembler's syntax.

use green64_isa::Mode;

use crate::arithmetic::Function;
use crate::model::fault::{ASSIGNMENT, STATEMENT};
use crate::model::texts::printable;
use crate::opcodes::Operation;
use crate::petscii;
use crate::spelling::nearest;
use crate::syntax::{directive_names, is_directive};

pub(super) const LOCAL_NAMES: &str = "names are made local by `.block` and `.bend`";

pub(super) const ELSE_IF: &str = "write `.else`, then an `.if` with an `.endif` of its own";

pub(super) fn suggest(near: String) -> String {
    format!("did you mean `{near}`?")
}

/// For a word that stands where a mnemonic should.
pub(super) fn instruction(word: &[u8]) -> Option<String> {
    let dotted = [b".", word].concat();
    if is_directive(&dotted) {
        return Some(suggest(printable(&dotted)));
    }
    let mnemonics = Operation::all().map(|operation| operation.name.as_bytes());
    foreign_directive(&dotted).or_else(|| nearest(word, mnemonics).map(suggest))
}

/// For an unknown name after a dot.
pub(super) fn directive(name: &[u8]) -> Option<String> {
    let known = directive_names().map(str::as_bytes);
    foreign_directive(name).or_else(|| nearest(name, known).map(suggest))
}

fn foreign_directive(name: &[u8]) -> Option<String> {
    let help = match name.to_ascii_lowercase().as_slice() {
        b".org" => "the address is set by `*= $0801`",
        b".equ" | b".define" => "a constant is written `name = value`",
        b".db" | b".byt" => "bytes are written with `.byte`",
        b".dw" | b".addr" => "words are written with `.word`",
        b".res" | b".ds" => "`name *=*+n` reserves space, and `.fill n` writes zeros",
        b".endmacro" | b".endmac" => "a macro ends with `.endm`",
        b".fi" => "a conditional ends with `.endif`",
        b".proc" | b".scope" => LOCAL_NAMES,
        b".endr" | b".endrep" | b".endrepeat" | b".while" | b".do" => {
            "lines are repeated from `.for` or `.rept` to `.next`; `.repeat` is only for data"
        }
        b".elif" | b".elsif" | b".elseif" => ELSE_IF,
        b".out" | b".echo" | b".message" => "a message is shown by `.print`",
        _ => return None,
    };
    Some(help.to_owned())
}

/// For an unknown `{token}`.
pub(super) fn token(found: &str) -> String {
    const FORMS: &str =
        "write a name such as `{clr}`, two hex digits (`{$0d}`) or three decimal ones (`{013}`)";
    let name = found.trim_matches(['{', '}']).as_bytes();
    nearest(name, petscii::token_names().map(str::as_bytes))
        .map_or(FORMS.to_owned(), |near| suggest(format!("{{{near}}}")))
}

/// For a sign that only its neighbours explain. It is the first character of `rest`.
pub(super) fn neighbours(expected: &str, (before, rest): (&[u8], &[u8])) -> Option<String> {
    let help = match (before, rest) {
        _ if expected == ASSIGNMENT => "the short forms are `+=`, `-=` and `*=`",
        ([.., b'&'], [b'&', ..]) => "there is no `&&`; write `(a==1)&(b==2)`",
        ([.., b'<'], [b'>', ..]) => "\"not equal\" is written `!=`",
        ([.., b':'], [b':', ..]) | (_, [b':', b':', ..]) => {
            "`::` joins a block and a name, without spaces, and only in a value"
        }
        _ => return None,
    };
    Some(help.to_owned())
}

/// For a character that stands where something else was `expected`.
pub(super) fn sign(expected: &str, found: &str) -> Option<String> {
    if let Some(sign) = found.chars().next().filter(|sign| !sign.is_ascii()) {
        let code = u32::from(sign);
        return Some(format!(
            "this is U+{code:04X}; outside strings and comments, write only ASCII"
        ));
    }
    let help = match (found, expected) {
        ("!", STATEMENT) => "a directive starts with a dot, as in `.byte`",
        ("+" | "-", STATEMENT) => {
            "an anonymous label is one sign and a space, and a macro is called as `#name`"
        }
        ("|", _) => "OR is written `.`",
        ("^", _) => "exclusive OR is written `:`",
        ("~", _) => "to invert a byte, write `value:$ff`",
        ("=", _) => "to compare, write `==`",
        ("/", _) => "a comment starts with `;`",
        ("[", _) => "brackets are round",
        (":", _) => "a line holds one statement",
        (".", _) => "a name cannot start with a dot",
        ("#", _) => "`#` goes directly after a mnemonic; in a macro, write `lda #\\1`",
        ("<" | ">" | "!", _) => {
            "`<`, `>` and `!` stand at the very start, and apply to the whole expression"
        }
        ("@", _) => "there are no `@` labels; `@1` to `@9` stand for the text arguments of a macro",
        ("+" | "-", _) => "an anonymous label goes in brackets before an operator, as in `(+)+1`",
        _ => return None,
    };
    Some(help.to_owned())
}

/// For a name before a bracket.
pub(super) fn function(name: &[u8]) -> String {
    let known = Function::ALL.map(Function::name);
    let all = || format!("the functions are `{}`", known.join("`, `"));
    nearest(name, known.map(str::as_bytes)).map_or_else(all, suggest)
}

/// For an undefined name that may be meant as something else.
pub(super) fn undefined_name(name: &str) -> Option<String> {
    if name.eq_ignore_ascii_case("a") {
        return Some("only `asl`, `lsr`, `rol` and `ror` take `a` for the accumulator".to_owned());
    }
    let is_hex = matches!(name.len(), 2 | 4) && name.chars().all(|c| c.is_ascii_hexdigit());
    is_hex.then(|| format!("did you mean `${name}`?"))
}

/// For a lone word that looks like an instruction.
pub(super) fn lone_word(word: &[u8]) -> Option<String> {
    if word.eq_ignore_ascii_case(b"else") {
        return Some(suggest(".else".to_owned()));
    }
    let (start, rest) = word.split_at_checked(3)?;
    if let Some(operation) = Operation::find(start).filter(|operation| !operation.is_alias) {
        let is_number = rest.iter().all(u8::is_ascii_digit);
        return is_number.then(|| format!("a space is needed after `{}`", operation.name));
    }
    if !rest.is_empty() {
        return None;
    }
    if matches!(&word.to_ascii_lowercase()[..], b"jam" | b"kil" | b"hlt") {
        return Some("to halt the CPU, write `.byte $02`".to_owned());
    }
    let implied = Operation::all().filter(|operation| operation.opcode(Mode::Implied).is_some());
    let near = nearest(word, implied.map(|operation| operation.name.as_bytes()))?;
    Some(suggest(near))
}
