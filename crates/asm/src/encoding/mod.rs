//! From a file's bytes to plain text with `\n` line ends, whatever wrote the file.

mod export;
mod tokenised;

use crate::model::texts::code;
use export::IsExport;

const NOT_TEXT: &str = "it is neither text nor a whole tokenised file of Turbo Assembler \
                        (UTF-16 is read only with its byte-order mark)";

/// How source files are read. A tokenised or wrapped C64 file is known by its content in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// By content, and as text where the content does not say.
    #[default]
    Auto,
    /// As text from a PC: ASCII, Latin-1, UTF-8, or UTF-16 with its byte-order mark.
    Text,
    /// As the PETSCII text that Turbo Assembler exports.
    Petscii,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(String);

pub(crate) struct Decoded {
    pub text: Vec<u8>,
    /// What TMPx could not read about the file.
    pub not_in_tmpx: Option<&'static str>,
    pub may_be_petscii: bool,
    pub is_tokenised: bool,
}

/// Converts any source file that the assembler reads into text that assembles to the same bytes.
/// It fails if the file is damaged or is no source, or its content leaves the encoding in doubt.
pub fn to_text(bytes: &[u8], encoding: Encoding) -> Result<Vec<u8>, DecodeError> {
    let decoded = decode(bytes.to_vec(), encoding)?;
    if decoded.may_be_petscii {
        let message = "it may be a PETSCII export, or text in capitals; \
                       choose the encoding `petscii` or `text`";
        return Err(DecodeError(message.to_owned()));
    }
    Ok(decoded.text)
}

/// A file's content: what follows its header if it is a `.P00` or `.S00`, and otherwise all of it.
pub fn without_pc64_header(file: &[u8]) -> &[u8] {
    // After the mark come the C64's name for the file, a 0, and a relative file's record length.
    const FIELDS: usize = 16 + 1 + 1;
    match file.strip_prefix(b"C64File\0") {
        Some(rest) => rest.get(FIELDS..).unwrap_or_default(),
        None => file,
    }
}

pub(crate) fn decode(bytes: Vec<u8>, encoding: Encoding) -> Result<Decoded, DecodeError> {
    let content = without_pc64_header(&bytes);
    let native = |text: String, what, is_tokenised| Decoded {
        text: text.into_bytes(),
        not_in_tmpx: Some(what),
        may_be_petscii: false,
        is_tokenised,
    };
    if let Some(lines_end) = tokenised::lines_end(content) {
        let text = tokenised::to_text(content, lines_end).map_err(DecodeError)?;
        return Ok(native(text, "a tokenised file", true));
    }
    let is_export = match encoding {
        _ if content.len() < bytes.len() => IsExport::Yes,
        Encoding::Auto => export::detect(content),
        Encoding::Text => IsExport::No,
        Encoding::Petscii => IsExport::Yes,
    };
    if is_export == IsExport::Yes {
        refuse_binary(content, b"\r")?;
        return Ok(native(export::to_text(content), "PETSCII text", false));
    }
    let mut decoded = plain(bytes)?;
    decoded.may_be_petscii = is_export == IsExport::Maybe && decoded.not_in_tmpx.is_none();
    Ok(decoded)
}

/// Refuses a file whose start has a zero byte that is in no comment or string.
fn refuse_binary(bytes: &[u8], line_ends: &[u8]) -> Result<(), DecodeError> {
    let mut lines = bytes[..bytes.len().min(1024)].split(|byte| line_ends.contains(byte));
    let is_binary = lines.any(|line| {
        let mut unquoted = code(line).split(|&byte| byte == b'"').step_by(2);
        unquoted.any(|code| code.contains(&0))
    });
    match is_binary {
        true => Err(DecodeError(NOT_TEXT.to_owned())),
        false => Ok(()),
    }
}

fn plain(bytes: Vec<u8>) -> Result<Decoded, DecodeError> {
    const CTRL_Z: u8 = 0x1a;
    // The bytes of a string are copied as they are, so only UTF-16 is converted.
    let (mut text, mut not_in_tmpx) = match encoding_rs::Encoding::for_bom(&bytes) {
        None => (bytes, None),
        Some((marked, length)) if marked.is_ascii_compatible() => {
            (bytes[length..].to_vec(), Some("a byte-order mark"))
        }
        Some((marked, _)) => (marked.decode(&bytes).0.into_owned().into(), Some("UTF-16")),
    };
    refuse_binary(&text, b"\r\n")?;
    let is_padding = |byte: &u8| *byte == CTRL_Z || byte.is_ascii_whitespace();
    let last = text.iter().rposition(|byte| !is_padding(byte));
    let padding = last.map_or(0, |last| last + 1);
    if let Some(at) = memchr::memchr(CTRL_Z, &text[padding..]) {
        text.truncate(padding + at);
        not_in_tmpx.get_or_insert("a Ctrl-Z at the end");
    }
    if memchr::memchr(b'\r', &text).is_some() {
        let mut after_return = false;
        text.retain_mut(|byte| {
            let keep = !(after_return && *byte == b'\n');
            after_return = *byte == b'\r';
            if after_return {
                *byte = b'\n';
            }
            keep
        });
    }
    Ok(Decoded {
        text,
        not_in_tmpx,
        may_be_petscii: false,
        is_tokenised: false,
    })
}
