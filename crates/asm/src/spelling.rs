//! Finds the word that was probably meant.

use crate::model::texts::printable;

/// The candidate that `wanted` is most likely a misspelling of.
pub fn nearest<'a>(
    wanted: &[u8],
    candidates: impl IntoIterator<Item = &'a [u8]>,
) -> Option<String> {
    // Comparing long names in full would make a report slow, and their starts tell as much.
    let folded = |name: &[u8]| printable(&name[..name.len().min(32)]).to_ascii_lowercase();
    let letters = |name: &[u8]| {
        name.iter()
            .fold(0u64, |set, c| set | 1 << ((c | 0x20) % 64))
    };
    let most = match wanted.len() {
        0..=2 => 0,
        3..=5 => 1,
        _ => 2,
    };
    let (target, target_letters) = (folded(wanted), letters(wanted));
    candidates
        .into_iter()
        .filter(|name| name.len().abs_diff(wanted.len()) <= most && *name != wanted)
        .filter(|name| (letters(name) ^ target_letters).count_ones() as usize <= 2 * most)
        .take(5_000)
        .map(|name| (strsim::osa_distance(&target, &folded(name)), name))
        .filter(|&(distance, _)| distance <= most)
        .min_by_key(|&(distance, name)| (distance, letters(name) != target_letters))
        .map(|(_, name)| printable(name))
}
