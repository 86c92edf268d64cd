//! The download's Magic Desk cartridge.
//!
//! | Banks | Hold |
//! |---|---|
//! | 0 | the code, and the table of the shelf's contents |
//! | from 1 | the title and the fields, each from the start of a page |
//! | the rest | the code again, and then as many of the shelf's files as fit whole: the cold parts, then the patterns |
//!
//! `asm-src/download/shelf.s` has the table's format, and serves the files as a drive would.

use green64_asm::Assembly;
use green64_c64::{Cartridge, DiskFile, FileKind, Prg};

use super::{Contents, DownloadError};

const BANK: usize = Cartridge::BANK_BYTES;
const WINDOW: usize = 0x8000;
const NAME_BYTES: usize = 17;

/// `shelf` is the disk's files, and `first` the program that takes the place of its loader.
pub(super) fn lay_out(
    code: &Assembly,
    first: &[u8],
    contents: &Contents,
    shelf: &[DiskFile],
) -> Result<Cartridge, DownloadError> {
    let mut rom = vec![0xff; BANK];
    for (_, prg) in contents.programs() {
        rom.extend(prg.content());
        rom.resize(rom.len().next_multiple_of(256), 0xff);
    }
    rom.resize(rom.len().next_multiple_of(BANK), 0xff);

    // The fields are copied straight from their banks, so the shelf only says that they are there.
    let files = shelf
        .iter()
        .enumerate()
        .map(|(index, file)| match file.kind() {
            FileKind::Prg => (file.name(), if index == 0 { first } else { &[] }),
            _ => (file.name(), file.data()),
        });
    let parts: Vec<_> = (1..)
        .zip(&contents.choices)
        .flat_map(|(field, choice)| {
            let parts = choice.parts.iter();
            parts.map(move |(number, prg)| ([field, *number], prg))
        })
        .collect();
    let parts = parts.iter().map(|(name, prg)| (&name[..], &prg[..]));
    let directory = directory(shelf);
    let listing = [(&b"$"[..], &directory[..])];

    let bank_number = code.address("this_bank");
    let bank_number = bank_number.and_then(|at| usize::from(at).checked_sub(WINDOW));
    let (mut code, mut bank_0) = (code.bytes().to_vec(), code.bytes().to_vec());
    for (name, data) in parts.chain(listing).chain(files) {
        if code.len() + data.len() >= BANK {
            return Err(DownloadError::Bank(String::from_utf8_lossy(name).into()));
        } else if rom.len() + data.len() >= rom.len().next_multiple_of(BANK) {
            rom.resize(rom.len().next_multiple_of(BANK), 0xff);
            if let Some(number) = bank_number.and_then(|at| code.get_mut(at)) {
                *number = place(rom.len()).0;
            }
            rom.extend(&code);
        }
        let (bank, address) = place(rom.len());
        bank_0.extend(name.iter().chain(&[0; NAME_BYTES]).take(NAME_BYTES));
        bank_0.push(bank);
        bank_0.extend(
            [address, address + data.len() as u16]
                .map(u16::to_le_bytes)
                .as_flattened(),
        );
        rom.extend(data);
    }
    // A disk has too few files for this to fill the bank.
    rom.splice(..=bank_0.len(), bank_0.into_iter().chain([0]));
    Ok(Cartridge::magic_desk(&rom)?)
}

/// The bank and the address of an offset in the ROM.
fn place(offset: usize) -> (u8, u16) {
    ((offset / BANK) as u8, (WINDOW + offset % BANK) as u16)
}

/// A call of the macro `file` in `download/cartridge.s` for each program, and the number of cold parts.
pub(super) fn table(contents: &Contents) -> String {
    let mut offset = BANK;
    let line = |(_, prg): (&str, &Prg)| {
        let (start, last, (bank, address)) =
            (prg.load_address(), prg.last_address(), place(offset));
        offset += prg.content().len().next_multiple_of(256);
        format!("        #file {start}, {last}+1, {bank}, {address}\n")
    };
    let parts = contents.choices.iter().map(|choice| choice.parts.len());
    let parts = format!("COLD_PARTS = {}\n", parts.sum::<usize>());
    contents.programs().map(line).chain([parts]).collect()
}

/// The patterns, as a drive lists them: a BASIC program with a line for each, after a heading.
fn directory(shelf: &[DiskFile]) -> Vec<u8> {
    let line = |blocks: usize, text: &[&[u8]]| {
        [
            &[1, 1],
            &(blocks as u16).to_le_bytes()[..],
            &text.concat(),
            &[0],
        ]
        .concat()
    };
    let mut listing = [vec![1, 4], line(0, &[b"\x12\"GREEN64\" 01 2A"])].concat();
    for file in shelf.iter().filter(|file| file.kind() == FileKind::Seq) {
        let blocks = file.data().len().div_ceil(254);
        listing.extend(line(blocks, &[b" \"", file.name(), b"\" SEQ"]));
    }
    [listing, line(0, &[b"BLOCKS FREE."]), vec![0, 0]].concat()
}
