//! The packed bytes: ZX0 streams, one after another, each of which may copy from those before it.
//!
//! The `zx0` crate tries every offset at every byte, so its time is the length times how far back
//! it looks. Packing in pieces bounds that, and lets the pieces be packed in parallel.

use rayon::prelude::*;

/// The bytes that one stream unpacks to. Each stream costs about four packed bytes.
const PIECE_BYTES: usize = 4096;

/// How many offsets to try in all, which is about three seconds of one core. A program of 16 KB
/// looks back over the whole of itself, and one of 64 KB over 3 to 7 KB.
const EFFORT: usize = 200_000_000;

pub(crate) struct Stream {
    pub bytes: Vec<u8>,
    pub pieces: usize,
    /// How far above the first unpacked byte the packed ones must start, if they share memory.
    pub lead: usize,
}

/// Packs `content`, which is not empty. The result does not depend on the number of cores.
pub(crate) fn compress(content: &[u8]) -> Stream {
    let reach = EFFORT / content.len();
    let pack = |piece: usize| {
        let start = piece * PIECE_BYTES;
        let from = start.saturating_sub(reach);
        let end = content.len().min(start + PIECE_BYTES);
        let mut packer = zx0::Compressor::new();
        packer.classic_mode(true).skip(start - from);
        (end, packer.compress(&content[from..end]))
    };
    let pieces = content.len().div_ceil(PIECE_BYTES);
    let packed: Vec<_> = (0..pieces).into_par_iter().map(pack).collect();

    let (mut bytes, mut lead) = (Vec::new(), 0);
    for (end, piece) in packed {
        bytes.extend(piece.output);
        lead = lead.max((end + piece.delta).saturating_sub(bytes.len()));
    }
    Stream {
        bytes,
        pieces,
        lead,
    }
}
