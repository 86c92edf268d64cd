//! A file's PETSCII name as one harmless component of a path on any host, and back.

use crate::petscii::NAME_LENGTH;

pub(super) fn escape(name: &[u8]) -> String {
    let stem = name.split(|&code| code == b'.').next().unwrap_or_default();
    let is_windows_device = matches!(
        stem.trim_ascii_end(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', _] | [b'L', b'P', b'T', _]
    );
    let mut escaped = String::new();
    for (position, &code) in name.iter().enumerate() {
        let is_plain = match code {
            _ if is_windows_device && position == 0 => false,
            b'.' | b' ' => position > 0 && position + 1 < name.len(),
            // In front, `petscii::file_name` would replace these.
            b'#' | b'$' | b'@' => position > 0,
            b'A'..=b'Z' | b'0'..=b'9' => true,
            _ => b"!&'()+-;[]_".contains(&code),
        };
        if is_plain {
            escaped.push(char::from(code.to_ascii_lowercase()));
        } else {
            escaped += &format!("%{code:02X}");
        }
    }
    escaped
}

/// The name that [`escape`] turns into `text`, in whatever letter case, if there is one.
pub(super) fn unescape(text: &str) -> Option<Vec<u8>> {
    let mut parts = text.split('%');
    let mut name = parts.next()?.to_ascii_uppercase().into_bytes();
    for part in parts {
        let (digits, plain) = part.split_at_checked(2)?;
        name.push(u8::from_str_radix(digits, 16).ok()?);
        name.extend(plain.to_ascii_uppercase().bytes());
    }
    (name.len() <= NAME_LENGTH && escape(&name).eq_ignore_ascii_case(text)).then_some(name)
}
