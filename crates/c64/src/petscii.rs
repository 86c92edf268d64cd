//! Conversions between the C64's character codes and Unicode.

/// The longest name that a file or a disk can have.
pub(crate) const NAME_LENGTH: usize = 16;

/// What a character without a counterpart is shown as.
const GRAPHIC: char = '▒';

/// The code of a character as an unshifted C64 types it: letters of either case are $41 to $5A.
pub(crate) fn from_char(character: char) -> Option<u8> {
    match character.to_ascii_uppercase() {
        '\n' | '\r' => Some(0x0d),
        '£' => Some(0x5c),
        '↑' | '^' => Some(0x5e),
        '←' | '_' => Some(0x5f),
        same @ (' '..='[' | ']') => Some(same as u8),
        _ => None,
    }
}

/// What printing a code shows, in the upper-case or the `lower_case` charset. RETURN is a line
/// feed, the other control codes show nothing, and graphic characters are `▒`.
pub(crate) fn to_char(code: u8, lower_case: bool) -> Option<char> {
    match code {
        0x0d | 0x8d => Some('\n'),
        _ => screen_code(code).map(|code| shown_char(code, lower_case)),
    }
}

/// The screen code that printing a code stores, unless it is a control code.
pub(crate) fn screen_code(code: u8) -> Option<u8> {
    match code {
        0x00..=0x1f | 0x80..=0x9f => None,
        0x20..=0x3f => Some(code),
        0x40..=0x5f | 0xa0..=0xbf => Some(code - 0x40),
        0x60..=0x7f => Some(code - 0x20),
        0xc0..=0xfe => Some(code - 0x80),
        0xff => Some(0x5e),
    }
}

/// A screen code as the upper-case charset shows it. Reverse video is ignored, and graphic
/// characters are `▒`.
pub fn screen_char(code: u8) -> char {
    shown_char(code, false)
}

/// [`screen_char`] for either charset.
pub(crate) fn shown_char(code: u8, lower_case: bool) -> char {
    match code & 0x7f {
        letter @ 0x01..=0x1a if lower_case => char::from(letter + 0x60),
        capital @ 0x41..=0x5a if lower_case => char::from(capital),
        0x1c => '£',
        0x1e => '↑',
        0x1f => '←',
        letter @ 0x00..=0x1d => char::from(letter + 0x40),
        same @ 0x20..=0x3f => char::from(same),
        0x60 => ' ',
        _ => GRAPHIC,
    }
}

/// Converts a name to one that a C64 can type and a drive takes literally: at most 16
/// characters, with `-` for each that the C64 lacks or that is special to the drive.
pub(crate) fn file_name(name: &str) -> Vec<u8> {
    let literal = |(position, character): (usize, char)| match from_char(character) {
        Some(b'$' | b'#' | b'@') if position == 0 => b'-',
        None | Some(b'\r' | b'"' | b'*' | b',' | b':' | b'=' | b'?') => b'-',
        Some(code) => code,
    };
    name.trim()
        .chars()
        .enumerate()
        .take(NAME_LENGTH)
        .map(literal)
        .collect()
}

/// A name or a command for a message, up to any byte that is not a character.
pub(crate) fn to_text(codes: &[u8]) -> String {
    let shown = |&code| screen_code(code).map(|code| shown_char(code, false));
    codes.iter().map_while(shown).collect()
}
