//! Finds the `@1` to `@9` in a line that may not parse until they are replaced.

/// The length of a line without its comment.
pub(crate) fn code_length(line: &[u8]) -> usize {
    let mut rest = line;
    loop {
        rest = match rest {
            [] | [b';', ..] => return line.len() - rest.len(),
            [b'"', b'"', b'"', rest @ ..] | [b'\'', _, b'\'', rest @ ..] => rest,
            [b'"', inside @ ..] => {
                memchr::memchr(b'"', inside).map_or(&[], |end| &inside[end + 1..])
            }
            [_, rest @ ..] => rest,
        };
    }
}

/// The offset of each `@n` before the comment, and its argument's index from 0.
pub(crate) fn text_arguments(line: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    let code = memchr::memchr(b'@', line).map_or(&[][..], |_| &line[..code_length(line)]);
    memchr::memchr_iter(b'@', code).filter_map(|at| match code.get(at + 1) {
        Some(digit @ b'1'..=b'9') => Some((at, usize::from(digit - b'1'))),
        _ => None,
    })
}
