//! Reading D64 images, and programs that start themselves.

use std::process::Command;

use green64_c64::{D64, Disk, DiskError, FileKind, Machine, Model, Prg, Stop};

use crate::support::PLENTY;
use crate::vice;

const FIRST_ENTRY: usize = 0x16600;

fn image() -> Vec<u8> {
    let mut disk = Disk::new("sample");
    for (index, length) in [1, 253, 254, 255, 508, 30_000, 9, 9, 9]
        .into_iter()
        .enumerate()
    {
        let data: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
        let kind = [FileKind::Prg, FileKind::Seq, FileKind::Usr][index % 3];
        disk.add(&format!("file {index}"), kind, &data).unwrap();
    }
    disk.to_d64().unwrap()
}

#[test]
fn an_image_reads_back_at_every_size() {
    for (size, is_plain) in [(174_848, true), (175_531, true), (196_608, false)] {
        let mut bytes = image();
        bytes.resize(size, 0);
        let read = D64::parse(&bytes).unwrap();
        assert_eq!((read.is_plain, read.disk.to_d64()), (is_plain, Ok(image())));
    }
    assert_eq!(D64::parse(&[0; 9]).unwrap_err(), DiskError::ImageSize(9));
}

#[test]
fn a_damaged_file_is_left_out_and_the_others_are_read() {
    for (at, bytes, problem) in [
        (0, &[1, 0][..], "its sectors form a loop"),
        (0, &[36, 0], "track 36, sector 0 does not exist"),
        (FIRST_ENTRY + 3, &[0, 0], "track 0, sector 0 does not exist"),
        (174_848, &[5], "track 1, sector 0 has a read error"),
    ] {
        let mut image = [image(), vec![1; 683]].concat();
        image[at..][..bytes.len()].copy_from_slice(bytes);
        let read = D64::parse(&image).unwrap();
        assert_eq!(read.left_out, [format!("file 0: {problem}")]);
        assert_eq!((read.disk.files().len(), read.is_plain), (8, false));
    }
}

#[test]
fn any_bytes_of_an_images_size_make_a_disk() {
    let mut random = fastrand::Rng::with_seed(1);
    for highest in [2, 18, 40, 255] {
        let bytes: Vec<u8> = (0..174_848).map(|_| random.u8(1..=highest)).collect();
        let read = D64::parse(&bytes).unwrap();
        assert!(!read.is_plain);
        Machine::new(Model::Pal).insert_disk(read.disk);
    }
}

#[test]
#[ignore = "needs cc1541"]
fn cc1541s_images_give_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let data: Vec<u8> = (0..70_000).map(|at| (at % 251) as u8).collect();
    std::fs::write(folder.path().join("data"), &data).unwrap();
    let arguments =
        "-q -n theirs -f ---- -T DEL -L -f first -w data -f second -T SEQ -w data d.d64";
    let mut command = Command::new("cc1541");
    let status = command
        .args(arguments.split(' '))
        .current_dir(&folder)
        .status();
    assert!(status.expect("cc1541").success());
    let read = D64::parse(&std::fs::read(folder.path().join("d.d64")).unwrap()).unwrap();
    assert_eq!((read.left_out.len(), read.is_plain), (0, false));
    assert_eq!(read.disk.program("*").unwrap().unwrap().data(), data);
    assert_eq!(read.disk.file("second").unwrap().data(), data);
}

/// The vectors that a program can start through, or with $01F8 the stack, with what is stored there
/// to get to the code that follows.
const AUTOSTARTS: [(u16, u16); 7] = [
    (0x01f8, 0x01f9),
    (0x0302, 0x0304),
    (0x0314, 0x0316),
    (0x0324, 0x0334),
    (0x0326, 0x0334),
    (0x0328, 0x0334),
    (0x032c, 0x0334),
];

/// A program that loads over a vector, and leads it to `lda #7`, `sta $d7ff`.
fn self_starting(vector: u16, stored: u16) -> Prg {
    let machine = Machine::new(Model::Pal);
    let kept = &machine.ram()[usize::from(vector) + 2..usize::from(stored.max(vector + 2))];
    let code = [0xa9, 0x07, 0x8d, 0xff, 0xd7];
    Prg::new(vector, &[&stored.to_le_bytes(), kept, &code].concat()).unwrap()
}

fn assert_starts_itself(machine: &Machine) {
    for (vector, stored) in AUTOSTARTS {
        let mut machine = machine.clone();
        machine.start(&self_starting(vector, stored), None).unwrap();
        let outcome = (machine.run(PLENTY, &[]), machine.cpu_cycles());
        assert_eq!(outcome, (Stop::Exit(7), 6), "${vector:04x}");
    }
}

#[test]
fn a_program_starts_itself_through_a_vector_or_the_stack() {
    assert_starts_itself(&Machine::new(Model::Pal));
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_start_the_same_programs_after_a_typed_load() {
    let booted = vice::booted(Model::Pal);
    assert_starts_itself(&booted);
    // LOAD calls STOP between two bytes, and so before the code that follows has arrived.
    for (vector, stored) in AUTOSTARTS
        .into_iter()
        .filter(|&(vector, _)| vector != 0x0328)
    {
        let (mut machine, mut disk) = (booted.clone(), Disk::default());
        let file = self_starting(vector, stored).to_bytes();
        disk.add("a", FileKind::Prg, &file).unwrap();
        machine.insert_disk(disk);
        machine.write_ram(0x0277, b"L\xcf\"A\",8,1\r");
        machine.write_ram(0xc6, &[10]);
        assert_eq!(machine.run(PLENTY, &[]), Stop::Exit(7), "${vector:04x}");
    }
}
