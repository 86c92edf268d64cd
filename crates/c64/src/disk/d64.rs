//! Writing a disk as a 35-track D64 image.

use super::{BLOCK, CAPACITY, Disk, DiskError, DiskFile, FileKind, MAX_FILES};
use crate::petscii::NAME_LENGTH;

pub(super) const TRACKS: u8 = 35;
pub(super) const DIRECTORY_TRACK: u8 = 18;
const FILE_INTERLEAVE: u8 = 10;
const DIRECTORY_INTERLEAVE: u8 = 3;
pub(super) const ENTRY_SIZE: usize = 32;
pub(super) const PADDING: u8 = 0xa0;
pub(super) const CLOSED: u8 = 0x80;
pub(super) const LOCKED: u8 = 0x40;
/// The types of file, as a directory entry has them.
pub(super) const KIND_CODES: [(FileKind, u8); 3] =
    [(FileKind::Seq, 1), (FileKind::Prg, 2), (FileKind::Usr, 3)];

/// A track and a sector.
pub(super) type Place = [u8; 2];

pub(super) fn sectors(track: u8) -> u8 {
    match track {
        ..=17 => 21,
        18..=24 => 19,
        25..=30 => 18,
        _ => 17,
    }
}

/// The sectors of all the tracks up to and including one.
pub(super) fn sectors_through(track: u8) -> usize {
    (1..=track).map(|track| usize::from(sectors(track))).sum()
}

/// The sectors of a track in the order of allocation: each `step` after the last, or else the
/// next free one.
fn interleaved(track: u8, first: u8, step: u8) -> impl Iterator<Item = Place> {
    let (mut used, mut sector) = ((1u32 << first) - 1, first);
    (first..sectors(track)).map(move |_| {
        while used & (1 << sector) != 0 {
            sector = (sector + 1) % sectors(track);
        }
        used |= 1 << sector;
        let place = [track, sector];
        sector = (sector + step) % sectors(track);
        place
    })
}

fn padded(name: &[u8]) -> [u8; NAME_LENGTH] {
    std::array::from_fn(|index| name.get(index).copied().unwrap_or(PADDING))
}

struct Image {
    bytes: Vec<u8>,
    /// For each track, a bit for each sector written.
    used: [u32; TRACKS as usize + 1],
}

impl Image {
    fn claim(&mut self, [track, sector]: Place) -> &mut [u8] {
        self.used[usize::from(track)] |= 1 << sector;
        let before = sectors_through(track - 1);
        &mut self.bytes[(before + usize::from(sector)) * 256..][..256]
    }

    /// Writes data over a chain of sectors. The last says how much of it is used.
    fn write_chain(&mut self, places: &[Place], data: &[u8]) {
        for (index, &place) in places.iter().enumerate() {
            let part = data.chunks(BLOCK).nth(index).unwrap_or_default();
            let link = places
                .get(index + 1)
                .copied()
                .unwrap_or([0, part.len() as u8 + 1]);
            let sector = self.claim(place);
            sector[..2].copy_from_slice(&link);
            sector[2..][..part.len()].copy_from_slice(part);
        }
    }

    /// Writes the block availability map (BAM), with the disk's name and ID.
    fn write_bam(&mut self, name: &[u8], id: [u8; 5]) {
        self.claim([DIRECTORY_TRACK, 0]);
        let mut map = vec![DIRECTORY_TRACK, 1, b'A', 0];
        for track in 1..=TRACKS {
            let free = ((1u32 << sectors(track)) - 1) & !self.used[usize::from(track)];
            map.push(free.count_ones() as u8);
            map.extend(&free.to_le_bytes()[..3]);
        }
        map.extend([&padded(name)[..], &[PADDING; 2], &id, &[PADDING; 4]].concat());
        self.claim([DIRECTORY_TRACK, 0])[..map.len()].copy_from_slice(&map);
    }
}

impl Disk {
    /// The 174,848 bytes of a D64 image with these files in this order, so that `LOAD"*",8`
    /// loads the first. An empty file gets the one RETURN that a drive would give it.
    pub fn to_d64(&self) -> Result<Vec<u8>, DiskError> {
        let data_tracks = (1..=TRACKS).filter(|&track| track != DIRECTORY_TRACK);
        let mut free = data_tracks.flat_map(|track| interleaved(track, 0, FILE_INTERLEAVE));
        self.lay_out(DIRECTORY_INTERLEAVE, |file| {
            free.by_ref().take(file.blocks()).collect()
        })
    }

    /// [`Disk::to_d64`] for a fast loader. Each block of a file is `interleave` sectors after the
    /// last, and each of the directory `stride`. To keep the head's moves short, programs go
    /// outwards from the directory, and data inwards.
    pub fn to_d64_interleaved(&self, interleave: u8, stride: u8) -> Result<Vec<u8>, DiskError> {
        let on_track = |track| interleaved(track, 0, interleave % sectors(track));
        let mut outer = (1..DIRECTORY_TRACK).rev().flat_map(on_track);
        let mut inner = (DIRECTORY_TRACK + 1..=TRACKS).flat_map(on_track);
        self.lay_out(stride, |file| match file.kind {
            FileKind::Prg => (&mut outer).chain(&mut inner).take(file.blocks()).collect(),
            _ => (&mut inner).chain(&mut outer).take(file.blocks()).collect(),
        })
    }

    fn lay_out(
        &self,
        stride: u8,
        mut allocate: impl FnMut(&DiskFile) -> Vec<Place>,
    ) -> Result<Vec<u8>, DiskError> {
        if self.files.len() > MAX_FILES {
            return Err(DiskError::TooManyFiles(self.files.len()));
        } else if self.blocks() > CAPACITY {
            return Err(DiskError::Full(self.blocks()));
        }
        let mut image = Image {
            bytes: vec![0; sectors_through(TRACKS) * 256],
            used: [0; _],
        };

        // An entry's first two bytes are unused, except that a sector's first entry has the link.
        let mut entries = vec![[0; ENTRY_SIZE]; self.files.len().max(1).next_multiple_of(8)];
        for (file, entry) in self.files.iter().zip(&mut entries) {
            let places = allocate(file);
            let is_empty = file.data.is_empty();
            image.write_chain(&places, if is_empty { b"\r" } else { &file.data });
            let code = KIND_CODES.iter().find(|(kind, _)| *kind == file.kind);
            let kind = code.map_or(0, |&(_, code)| code);
            entry[2] = if file.closed { CLOSED | kind } else { kind };
            entry[2] |= u8::from(file.locked) * LOCKED;
            entry[3..5].copy_from_slice(&places[0]);
            entry[5..21].copy_from_slice(&padded(&file.name));
            entry[30..].copy_from_slice(&(places.len() as u16).to_le_bytes());
        }
        let directory: Vec<u8> = entries
            .chunks(8)
            .flat_map(|sector| &sector.as_flattened()[2..])
            .copied()
            .collect();
        let places: Vec<Place> = interleaved(DIRECTORY_TRACK, 1, stride % sectors(DIRECTORY_TRACK))
            .take(entries.len() / 8)
            .collect();
        image.write_chain(&places, &directory);
        image.write_bam(&self.name, self.id());
        Ok(image.bytes)
    }
}
