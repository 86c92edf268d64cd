//! Reading a D64 image as a disk.

use super::d64::{self, CLOSED, DIRECTORY_TRACK, ENTRY_SIZE, KIND_CODES, LOCKED, PADDING, Place};
use super::{CAPACITY, Disk, DiskError, DiskFile, LeftOut, host_name};

/// The tracks that an image may have. A byte for each sector, its error code, may follow them.
const TRACK_COUNTS: std::ops::RangeInclusive<u8> = 35..=42;
/// The error codes of a sector that can be read.
const NO_ERROR: [u8; 2] = [0, 1];
const KIND_BITS: u8 = 0x07;
const DELETED: u8 = 0;
const PROGRAM: u8 = 2;
/// Where the block availability map (BAM) has the disk's name, and its ID and DOS type.
const NAME: std::ops::Range<usize> = 0x90..0xa0;
const ID: usize = 0xa2;

/// What a D64 image holds.
#[derive(Clone, Debug)]
pub struct D64 {
    /// Its SEQ, PRG and USR files.
    pub disk: Disk,
    /// The files that are not on `disk`, each with the reason: "scores: its sectors form a loop".
    pub left_out: Vec<String>,
    /// Whether the image holds nothing that [`Disk::to_d64`] would lose: no file left out or
    /// unclosed, no directory art, lock or sector error, no other blocks in use, and 35 tracks.
    pub is_plain: bool,
}

struct Image<'a> {
    sectors: &'a [[u8; 256]],
    errors: &'a [u8],
}

impl<'a> Image<'a> {
    fn new(bytes: &'a [u8]) -> Option<Image<'a>> {
        let (data, errors) = bytes.split_at(sector_count(bytes.len())? * 256);
        Some(Image {
            sectors: data.as_chunks().0,
            errors,
        })
    }

    fn sector(&self, [track, sector]: Place) -> Result<&'a [u8; 256], String> {
        let index = d64::sectors_through(track.saturating_sub(1)) + usize::from(sector);
        let exists = track > 0 && sector < d64::sectors(track);
        let problem = match (self.sectors.get(index), self.errors.get(index)) {
            (Some(_), Some(code)) if exists && !NO_ERROR.contains(code) => "has a read error",
            (Some(data), _) if exists => return Ok(data),
            _ => "does not exist",
        };
        Err(format!("track {track}, sector {sector} {problem}"))
    }

    /// The sectors of a chain up to its end, or up to the error that breaks it.
    fn chain(&self, mut place: Place) -> (Vec<&'a [u8; 256]>, Result<(), String>) {
        let (mut sectors, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
        while seen.insert(place) {
            match self.sector(place) {
                Ok(sector) => {
                    sectors.push(sector);
                    place = [sector[0], sector[1]];
                }
                Err(problem) => return (sectors, Err(problem)),
            }
            if place[0] == 0 {
                return (sectors, Ok(()));
            }
        }
        (sectors, Err("its sectors form a loop".to_owned()))
    }

    fn file(&self, entry: &[u8; ENTRY_SIZE]) -> Result<DiskFile, String> {
        let mut kinds = KIND_CODES.into_iter();
        let (kind, _) = kinds
            .find(|&(_, code)| code == entry[2] & KIND_BITS)
            .ok_or("it is not a SEQ, PRG or USR file")?;
        let closed = entry[2] & CLOSED != 0;
        let mut data = Vec::new();
        if closed {
            let (sectors, outcome) = self.chain([entry[3], entry[4]]);
            outcome?;
            for sector in sectors {
                let last = if sector[0] == 0 { sector[1] } else { 0xff };
                data.extend(sector.get(2..=usize::from(last)).unwrap_or_default());
            }
        }
        Ok(DiskFile {
            name: entry_name(entry).to_vec(),
            kind,
            data: data.into(),
            closed,
            locked: entry[2] & LOCKED != 0,
        })
    }
}

fn sector_count(image_size: usize) -> Option<usize> {
    let mut counts = TRACK_COUNTS.map(d64::sectors_through);
    counts.find(|count| [count * 256, count * 257].contains(&image_size))
}

fn unpadded(name: &[u8]) -> &[u8] {
    name.split(|&code| code == PADDING).next().unwrap_or(name)
}

fn entry_name(entry: &[u8; ENTRY_SIZE]) -> &[u8] {
    unpadded(&entry[5..21])
}

impl D64 {
    /// Whether a file of this many bytes can be an image.
    pub fn has_size(bytes: usize) -> bool {
        sector_count(bytes).is_some()
    }

    /// Reads an image of 35 to 42 tracks, with or without error codes. A damaged file is left
    /// out, and the others are still read.
    pub fn parse(bytes: &[u8]) -> Result<D64, DiskError> {
        let image = Image::new(bytes).ok_or(DiskError::ImageSize(bytes.len()))?;
        let map = (image.sector([DIRECTORY_TRACK, 0])).map_err(DiskError::NoDirectory)?;
        let mut disk = Disk {
            name: unpadded(&map[NAME]).to_vec(),
            id: map[ID..].first_chunk().copied(),
            ..Disk::default()
        };
        let (directory, outcome) = image.chain([DIRECTORY_TRACK, 1]);
        let rest = outcome.map_err(|problem| format!("the rest of the directory: {problem}"));
        let mut left_out = Vec::from_iter(rest.err());
        let mut is_plain = image.sectors.len() == d64::sectors_through(d64::TRACKS)
            && image.errors.iter().all(|code| NO_ERROR.contains(code));
        let entries = directory.iter().flat_map(|sector| sector.as_chunks().0);
        for entry in entries.filter(|entry| entry[2] != DELETED) {
            let name = entry_name(entry);
            let is_art = entry[2] & KIND_BITS == DELETED;
            let has_tail = entry[5 + name.len()..21]
                .iter()
                .any(|&code| code != PADDING);
            is_plain &= !is_art && !has_tail && entry[2] & (CLOSED | LOCKED) == CLOSED;
            // Entries can share their sectors, and so add up to any size.
            if disk.blocks() > 4 * CAPACITY {
                left_out.push("the rest of the directory: its files overlap".to_owned());
                break;
            }
            match image.file(entry) {
                Ok(file) => disk.files.push(file),
                Err(_) if is_art => {}
                Err(problem) => {
                    let reason = format!("{}: {problem}", host_name::escape(name));
                    left_out.push(reason.clone());
                    disk.left_out.push(LeftOut {
                        name: name.to_vec(),
                        is_program: entry[2] & KIND_BITS == PROGRAM,
                        position: disk.files.len(),
                        reason,
                    });
                }
            }
        }
        let tracks = (1..=d64::TRACKS).filter(|&track| track != DIRECTORY_TRACK);
        let free: usize = tracks
            .map(|track| usize::from(map[usize::from(track) * 4]))
            .sum();
        disk.reserved = CAPACITY.saturating_sub(free + disk.blocks());
        Ok(D64 {
            is_plain: is_plain && left_out.is_empty() && disk.reserved == 0,
            disk,
            left_out,
        })
    }
}
