//! Help for a line that does not parse: what was probably meant, often in another assembler's words.

use super::directive;
use crate::names::nearest;
use crate::opcodes::Operation;
use crate::petscii;
use crate::texts::printable;

/// What is expected where a statement starts.
pub(super) const STATEMENT: &str = "a label, an instruction or a directive";

pub(super) const LOCAL_NAMES: &str = "names are made local by `.block` and `.bend`";

pub(super) fn is_else_if(directive: &[u8]) -> bool {
    [".elif", ".elsif", ".elseif"]
        .iter()
        .any(|name| name.as_bytes().eq_ignore_ascii_case(directive))
}

fn suggest(near: String) -> String {
    format!("did you mean `{near}`?")
}

/// For a word that stands where a mnemonic should.
pub(super) fn instruction(word: &[u8]) -> Option<String> {
    let dotted = [b".", word].concat();
    if directive::exists(&dotted) {
        return Some(suggest(printable(&dotted)));
    }
    let mnemonics = Operation::all().map(|operation| operation.name.as_bytes());
    foreign_directive(&dotted).or_else(|| nearest(word, mnemonics).map(suggest))
}

/// For an unknown name after a dot.
pub(super) fn directive(name: &[u8]) -> Option<String> {
    let known = directive::names().map(str::as_bytes);
    foreign_directive(name).or_else(|| nearest(name, known).map(suggest))
}

fn foreign_directive(name: &[u8]) -> Option<String> {
    let help = match name.to_ascii_lowercase().as_slice() {
        b".org" => "the address is set by `*= $0801`",
        b".equ" | b".define" => "a constant is written `name = value`",
        b".db" | b".byt" => "bytes are written with `.byte`",
        b".dw" | b".addr" => "words are written with `.word`",
        b".res" | b".ds" => "`name *=*+n` reserves space, and `.fill n` writes zeros",
        b".incbin" => "a file's bytes are included by `.binary`",
        b".endmacro" | b".endmac" => "a macro ends with `.endm`",
        b".fi" => "a conditional ends with `.endif`",
        b".proc" | b".scope" => LOCAL_NAMES,
        b".rept" | b".endr" | b".endrep" | b".endrepeat" | b".for" | b".next" => {
            "lines are repeated with `.lbl` and `.goto`; `.repeat` is only for data"
        }
        name if is_else_if(name) => "write `.else`, then an `.if` with an `.endif` of its own",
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

/// For a sign that stands where something else was `expected`.
pub(super) fn sign(expected: &str, found: &str) -> Option<String> {
    if let Some(sign) = found.chars().next().filter(|sign| !sign.is_ascii()) {
        let code = u32::from(sign);
        return Some(format!(
            "this is U+{code:04X}; outside strings and comments, write only ASCII"
        ));
    }
    let help = match (found, expected) {
        ("!", STATEMENT) => "a directive starts with a dot, as in `.byte`",
        ("+", STATEMENT) => "there are no anonymous labels, and a macro is called as `#name`",
        ("|", _) => "OR is written `.`",
        ("^", _) => "exclusive OR is written `:`",
        ("&", _) => "there is no `&&`; write `(a==1)&(b==2)`",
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
        ("+" | "-", _) => "there are no anonymous labels; `.block` makes names local",
        _ => return None,
    };
    Some(help.to_owned())
}
