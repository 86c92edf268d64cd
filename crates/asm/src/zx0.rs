//! Packs bytes as one ZX0 stream, in the format's first ("classic") version.
//!
//! A stream is runs of three kinds, each after a flag bit. It opens with literals, without a flag.
//!
//! | Run | Flag | Then |
//! |---|---|---|
//! | literals | 0, after a copy | a length, and that many bytes |
//! | a copy from the last offset | 0, after literals | a length |
//! | a copy from a new offset | 1 | the offset, and the length less one |
//!
//! The best choice of runs takes quadratic time to find. This keeps only the few cheapest ways to
//! arrive at each byte, and tries only the nearest places that start with the same two bytes.

const LARGEST_OFFSET: usize = 255 * 128;
/// Ways to arrive that are kept for each position.
const ARRIVALS: usize = 4;
/// Earlier places that are tried for each position.
const TRIES: usize = 24;
/// A copy this long is taken whole, with no search inside it.
const LONG_COPY: usize = 128;

/// A way to pack all the bytes before some position.
#[derive(Clone, Copy)]
struct Arrival {
    bits: u32,
    /// That of its last copy.
    offset: u32,
    /// How many literals it ends with.
    literals: u32,
    /// The position before its last literal or copy, and the index of the arrival there.
    from: (u32, u8),
}

const UNREACHED: Arrival = Arrival {
    bits: u32::MAX,
    offset: 0,
    literals: 0,
    from: (0, 0),
};

/// The bits of an Elias gamma number.
fn gamma(number: usize) -> u32 {
    2 * number.ilog2() + 1
}

/// Keeps `new` if it is among the cheapest, and the cheapest with its offset and kind of run.
#[inline(always)]
fn offer(arrivals: &mut [Arrival; ARRIVALS], new: Arrival) {
    if new.bits >= arrivals[ARRIVALS - 1].bits {
        return;
    }
    let is_alike =
        |old: &Arrival| old.offset == new.offset && (old.literals == 0) == (new.literals == 0);
    let mut index = arrivals.iter().position(is_alike).unwrap_or(ARRIVALS - 1);
    if new.bits < arrivals[index].bits {
        while index > 0 && new.bits < arrivals[index - 1].bits {
            arrivals[index] = arrivals[index - 1];
            index -= 1;
        }
        arrivals[index] = new;
    }
}

/// How many bytes from `at` on repeat those `offset` before them.
#[inline(always)]
fn repeated(bytes: &[u8], at: usize, offset: usize) -> usize {
    let mut end = at;
    while end < bytes.len() && bytes[end] == bytes[end - offset] {
        end += 1;
    }
    end - at
}

/// For each position, the nearest one before it that starts with the same two bytes.
fn earlier_pairs(bytes: &[u8]) -> Vec<Option<u16>> {
    let mut last = vec![None; 1 << 16];
    let pairs = bytes
        .windows(2)
        .map(|pair| usize::from(pair[0]) << 8 | usize::from(pair[1]));
    let earlier = pairs
        .enumerate()
        .map(|(at, pair)| last[pair].replace(at as u16));
    earlier.chain([None]).collect()
}

/// The cheapest ways to arrive at each position, the cheapest first.
fn search(bytes: &[u8]) -> Vec<[Arrival; ARRIVALS]> {
    let earlier = earlier_pairs(bytes);
    let mut table = vec![[UNREACHED; ARRIVALS]; bytes.len() + 1];
    table[0][0] = Arrival {
        bits: 0,
        offset: 1,
        ..UNREACHED
    };
    let mut at = 0;
    while at < bytes.len() {
        let (here, mut longest) = (table[at], 1);
        let copy = |index: usize, bits, offset: usize| Arrival {
            bits: here[index].bits + bits,
            offset: offset as u32,
            literals: 0,
            from: (at as u32, index as u8),
        };
        for (index, old) in here
            .iter()
            .enumerate()
            .filter(|(_, old)| old.bits != u32::MAX)
        {
            let (offset, literals) = (old.offset as usize, old.literals + 1);
            // The first has a flag and a length of one bit. The length grows at each power of two.
            let bits = 8 + 2 * u32::from(literals.is_power_of_two());
            offer(
                &mut table[at + 1],
                Arrival {
                    literals,
                    ..copy(index, bits, offset)
                },
            );
            if old.literals > 0 {
                for length in 1..repeated(bytes, at, offset) + 1 {
                    offer(
                        &mut table[at + length],
                        copy(index, 1 + gamma(length), offset),
                    );
                }
            }
        }
        let places = std::iter::successors(earlier[at], |&place| earlier[usize::from(place)]);
        for offset in places.take(TRIES).map(|place| at - usize::from(place)) {
            if offset > LARGEST_OFFSET || longest >= LONG_COPY {
                break;
            }
            // A nearer place has served the shorter lengths, but this offset may be of use again.
            let most = repeated(bytes, at, offset);
            let bits = 1 + gamma(offset.div_ceil(128)) + 7;
            for length in most.min(longest + 1)..most + 1 {
                offer(
                    &mut table[at + length],
                    copy(0, bits + gamma(length - 1), offset),
                );
            }
            longest = longest.max(most);
        }
        at += if longest >= LONG_COPY { longest } else { 1 };
    }
    table
}

/// Bits fill a byte of their own among the other bytes, from its top.
#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// The byte that takes the next bit, and that bit.
    index: usize,
    mask: u8,
    /// The next bit goes in the lowest of the last byte instead.
    is_after_offset: bool,
}

impl Writer {
    fn bit(&mut self, bit: bool) {
        if std::mem::take(&mut self.is_after_offset) {
            let last = self.bytes.len() - 1;
            self.bytes[last] |= u8::from(bit);
            return;
        }
        if self.mask == 0 {
            (self.index, self.mask) = (self.bytes.len(), 0x80);
            self.bytes.push(0);
        }
        self.bytes[self.index] |= self.mask * u8::from(bit);
        self.mask >>= 1;
    }

    /// Each binary digit after the first follows a 0, and a 1 ends them.
    fn number(&mut self, number: usize) {
        for digit in (0..number.ilog2()).rev() {
            self.bit(false);
            self.bit(number >> digit & 1 == 1);
        }
        self.bit(true);
    }
}

/// Packs up to 64 KB. The format cannot hold no bytes, so those give no stream.
pub(crate) fn pack(bytes: &[u8]) -> Vec<u8> {
    let table = search(bytes);
    let (mut runs, mut end, mut index) = (Vec::new(), bytes.len(), 0);
    while end > 0 {
        let last = table[end][index];
        let mut from = last.from;
        for _ in 1..last.literals {
            from = table[from.0 as usize][usize::from(from.1)].from;
        }
        runs.push((
            from.0 as usize..end,
            (last.literals == 0).then_some(last.offset as usize),
        ));
        (end, index) = (from.0 as usize, from.1.into());
    }

    let mut out = Writer::default();
    let (mut last_offset, mut is_after_literals) = (1, false);
    for (run, offset) in runs.into_iter().rev() {
        match offset {
            None => {
                if run.start > 0 {
                    out.bit(false);
                }
                out.number(run.len());
                out.bytes.extend(&bytes[run]);
            }
            Some(offset) if is_after_literals && offset == last_offset => {
                out.bit(false);
                out.number(run.len());
            }
            Some(offset) => {
                out.bit(true);
                out.number(offset.div_ceil(128));
                out.bytes.push((offset.wrapping_neg() << 1) as u8);
                (out.is_after_offset, last_offset) = (true, offset);
                out.number(run.len() - 1);
            }
        }
        is_after_literals = offset.is_none();
    }
    if !bytes.is_empty() {
        out.bit(true);
        out.number(256);
    }
    out.bytes
}
