//! PRG and D64 files.

use std::process::Command;

use green64_c64::{Disk, DiskError, FileKind, Machine, Model, Prg, PrgError, StartError};

fn basic(lines: &[&[u8]]) -> Prg {
    let lines = lines
        .iter()
        .flat_map(|text| [&[1, 8, 10, 0], *text, &[0]].concat());
    Prg::new(0x0801, &lines.chain([0, 0, 0x60]).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_bad_prg_is_refused() {
    assert_eq!(Prg::parse(&[]), Err(PrgError::Empty));
    assert_eq!(Prg::parse(&[1]), Err(PrgError::Truncated));
    assert_eq!(Prg::parse(&[1, 8]), Err(PrgError::NoContent(0x0801)));
    assert_eq!(
        Prg::parse(&[0xff, 0xff, 1, 2]),
        Err(PrgError::TooLarge {
            address: 0xffff,
            length: 2
        })
    );
    assert_eq!(Prg::parse(&[0xff, 0xff, 1]).unwrap().last_address(), 0xffff);
}

#[test]
fn the_sys_line_is_read_in_its_usual_forms() {
    assert_eq!(basic(&[b"\x9e2061"]).sys_address(), Some(2061));
    assert_eq!(basic(&[b"\x9e (02064):\x8f HI"]).sys_address(), Some(2064));
    assert_eq!(
        basic(&[b"\x8f \x9e1", b"\x9e4096 DEMO"]).sys_address(),
        Some(4096)
    );
    for text in [&b"\x9e"[..], b"\x9e65536", b"\x9e2\xae11", b"\x9942"] {
        assert_eq!(basic(&[text]).sys_address(), None);
    }
}

#[test]
fn a_program_starts_where_it_is_told_or_says_or_loads() {
    let entry = |prg: &Prg, address| {
        let mut machine = Machine::new(Model::Pal);
        machine.start(prg, address).map(|()| machine.registers().pc)
    };
    assert_eq!(entry(&basic(&[b"\x9e2061"]), None), Ok(2061));
    assert_eq!(entry(&basic(&[b"\x9e2061"]), Some(0xc000)), Ok(0xc000));
    assert_eq!(entry(&Prg::new(0x1000, &[0x60]).unwrap(), None), Ok(0x1000));
    assert_eq!(
        entry(&basic(&[b"\x9942"]), None),
        Err(StartError::NoSysLine)
    );
    assert_eq!(
        entry(&basic(&[b"\x9e4096"]), None),
        Err(StartError::Truncated {
            entry: 4096,
            last: 2061
        })
    );
}

/// A program and then twenty data files, of sizes around a block's.
fn sample_disk() -> Disk {
    let mut disk = Disk::new("sample");
    let content = |length: usize| {
        (0..length)
            .map(|index| (index % 251) as u8)
            .collect::<Vec<_>>()
    };
    disk.add("program", FileKind::Prg, &content(100_000))
        .unwrap();
    for index in 0..20 {
        disk.add(
            &format!("data {index}"),
            FileKind::Seq,
            &content(245 + index),
        )
        .unwrap();
    }
    disk
}

/// The sectors of a chain, from a track and sector.
fn chain<'a>(image: &'a [u8], start: &[u8]) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    let sector = |link: &[u8]| {
        let lengths = [[21; 17].as_slice(), &[19; 7], &[18; 6], &[17; 5]].concat();
        let before: usize = lengths[..usize::from(link[0].checked_sub(1)?)].iter().sum();
        Some(&image[(before + usize::from(link[1])) * 256..][..256])
    };
    std::iter::successors(sector(start), move |previous| sector(previous))
}

#[test]
fn a_d64_holds_its_files_in_order() {
    let disk = sample_disk();
    let image = disk.to_d64().unwrap();
    assert_eq!(image.len(), 174_848);
    let entries = chain(&image, &[18, 1]).flat_map(|sector| sector.chunks(32));
    let entries: Vec<_> = entries.filter(|entry| entry[2] != 0).collect();
    assert_eq!(entries.len(), 21);
    let mut used = 0;
    for (entry, file) in entries.into_iter().zip(disk.files()) {
        assert_eq!(
            entry[2],
            if file.kind() == FileKind::Prg {
                0x82
            } else {
                0x81
            }
        );
        assert_eq!(
            entry[5..21].split(|&code| code == 0xa0).next(),
            Some(file.name())
        );
        let parts = chain(&image, &entry[3..5]).map(|sector| {
            &sector[2..=if sector[0] == 0 {
                sector[1].into()
            } else {
                255
            }]
        });
        let parts: Vec<_> = parts.collect();
        assert_eq!(parts.concat(), file.data());
        assert_eq!(
            usize::from(u16::from_le_bytes([entry[30], entry[31]])),
            parts.len()
        );
        used += parts.len();
    }
    let free: usize = (1..=35)
        .filter(|&track| track != 18)
        .map(|track| usize::from(image[0x16500 + 4 * track]))
        .sum();
    assert_eq!(free, 664 - used);
}

#[test]
fn names_are_made_fit_for_a_disk_and_must_differ() {
    let mut disk = Disk::new("names");
    assert_eq!(
        disk.add("$a,b:c*é-longer than a name", FileKind::Seq, b"")
            .unwrap()
            .name(),
        b"-A-B-C---LONGER "
    );
    assert_eq!(
        disk.add("Gun.rle", FileKind::Seq, b"").unwrap().host_name(),
        "gun.rle"
    );
    assert_eq!(
        disk.add("GUN.RLE", FileKind::Prg, b""),
        Err(DiskError::Duplicate("gun.rle".into()))
    );
    assert_eq!(disk.add(" ", FileKind::Prg, b""), Err(DiskError::EmptyName));
    for (name, on_host) in [
        ("../up", "%2E.%2Fup"),
        ("..", "%2E%2E"),
        ("nul.x", "%4Eul.x"),
        ("50%", "50%25"),
    ] {
        assert_eq!(
            disk.add(name, FileKind::Seq, b"").unwrap().host_name(),
            on_host
        );
    }
}

fn full_disk() -> Disk {
    let mut disk = Disk::new("full");
    (1..144).for_each(|index| _ = disk.add(&index.to_string(), FileKind::Seq, b"").unwrap());
    disk.add("rest", FileKind::Prg, &vec![1; (664 - 143) * 254])
        .unwrap();
    disk
}

#[test]
fn a_d64_takes_664_blocks_and_144_files_and_no_more() {
    let mut disk = full_disk();
    assert!(disk.to_d64().is_ok());
    disk.add("more", FileKind::Seq, b"").unwrap();
    assert_eq!(disk.to_d64(), Err(DiskError::TooManyFiles(145)));
    let mut disk = Disk::new("big");
    disk.add("big", FileKind::Prg, &vec![1; 664 * 254 + 1])
        .unwrap();
    assert_eq!(disk.to_d64(), Err(DiskError::Full(665)));
}

#[test]
#[ignore = "needs cc1541"]
fn cc1541_accepts_our_images_and_makes_the_same_one() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    let cc1541 = |arguments: &str| {
        let output = Command::new("cc1541")
            .args(arguments.split(' '))
            .current_dir(&folder)
            .output();
        output.expect("cc1541").status.success()
    };
    for disk in [Disk::new("empty"), sample_disk(), full_disk()] {
        let mut image = disk.to_d64().unwrap();
        write("good.d64", &image);
        assert!(cc1541("-V good.d64"));
        image[0x16505] ^= 1;
        write("bad.d64", &image);
        assert!(!cc1541("-V bad.d64"));
    }
    let (mut disk, program) = (Disk::new("life"), vec![0x55; 20_000]);
    disk.add("life", FileKind::Prg, &program).unwrap();
    write("life.prg", &program);
    assert!(cc1541("-q -n life -i 01#a02a -f life -w life.prg new.d64"));
    assert!(std::fs::read(folder.path().join("new.d64")).unwrap() == disk.to_d64().unwrap());
}

#[test]
fn a_host_name_reads_back_as_the_name_that_gave_it() {
    for code in 0..=255u8 {
        for (pattern, position) in [("%XX", 0), ("%XXb", 0), ("a%XXb", 1), ("a%XX", 1)] {
            let escaped = pattern.replace("%XX", &format!("%{code:02X}"));
            let plain = pattern.replace("%XX", &char::from(code).to_lowercase().to_string());
            let reads_back = |name: String| {
                let mut disk = Disk::default();
                disk.add_host_file(&name, FileKind::Seq, b"")
                    .is_ok_and(|file| {
                        file.name().get(position) == Some(&code) && file.host_name() == name
                    })
            };
            assert!(
                reads_back(escaped) != reads_back(plain),
                "{pattern}, {code:#x}"
            );
        }
    }
    let mut disk = Disk::default();
    let file = disk.add_host_file("100%, really", FileKind::Seq, b"");
    assert_eq!(file.unwrap().name(), b"100%- REALLY");
}

#[test]
fn a_sys_line_has_the_number_that_basic_reads() {
    for (text, address) in [
        (&b"\x9e3E3"[..], Some(3000)),
        (b"\x9e2.061E\xaa3", Some(2061)),
        (b"\x9e20615E\xab1", Some(2061)),
        (b"\x9e2061 EXAMPLE", Some(2061)),
        (b"\x9e1E5", None),
        (b"\x9e1E3\xac2", Some(2000)),
        (b"\x9e\xff\xac700", Some(2199)),
        (b"\x9e2061\xaaTEAM", Some(2061)),
        (b"\x9e\xc2(43)\xaa256\xac\xc2(44)\xaa26", Some(2075)),
        (b"\x9e\xc2(2)", None),
        (b"::\x9e(4200\xab78)\xad2", Some(2061)),
    ] {
        assert_eq!(basic(&[text]).sys_address(), address, "{text:?}");
    }
}
