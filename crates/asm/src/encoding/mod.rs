//! From a file's bytes to plain text with `\n` line ends, whatever wrote the file.

use std::fmt;

/// How the bytes of a source file are to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// By content, and as text where the content does not say.
    #[default]
    Auto,
}

/// Why a file could not be read as source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeError(String);

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for DecodeError {}

pub(crate) struct Decoded {
    pub text: Vec<u8>,
    /// What TMPx could not read about the file.
    pub beyond_tmpx: Option<&'static str>,
}

/// Converts any source file that the assembler reads into text that assembles to the same bytes.
///
/// # Errors
///
/// The file is damaged, or is no source file.
pub fn to_text(bytes: &[u8], encoding: Encoding) -> Result<Vec<u8>, DecodeError> {
    Ok(decode(bytes.to_vec(), encoding)?.text)
}

pub(crate) fn decode(bytes: Vec<u8>, _encoding: Encoding) -> Result<Decoded, DecodeError> {
    Ok(plain(bytes))
}

fn plain(bytes: Vec<u8>) -> Decoded {
    const CTRL_Z: u8 = 0x1a;
    let (mut text, mut beyond_tmpx) = match bytes.as_slice() {
        [0xef, 0xbb, 0xbf, rest @ ..] => (rest.to_vec(), Some("a byte-order mark")),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0x7f, 0, 1..=0x7f, 0, ..] => {
            (from_utf16(rest, u16::from_le_bytes), Some("UTF-16"))
        }
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
            (from_utf16(rest, u16::from_be_bytes), Some("UTF-16"))
        }
        _ => (bytes, None),
    };
    let is_padding = |byte: &u8| *byte == CTRL_Z || byte.is_ascii_whitespace();
    let padding = text
        .iter()
        .rposition(|byte| !is_padding(byte))
        .map_or(0, |last| last + 1);
    if let Some(at) = memchr::memchr(CTRL_Z, &text[padding..]) {
        text.truncate(padding + at);
        beyond_tmpx.get_or_insert("a Ctrl-Z at the end");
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
    Decoded { text, beyond_tmpx }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into_bytes()
}
