//! `green64 build`: what it writes and where, and that the committed `out/` is its output.

mod collection;
mod download;
mod pack;

use std::fs;
use std::io::Cursor;
use std::process::Command;

use green64_c64::{Disk, FileKind, Key, Model};
use green64_life_build::{Build, Request, RunningLife};
use green64_life_model::{Pattern, Size, library};

use crate::common::{Folder, GLIDER, checkout};

#[test]
fn a_plain_build_in_an_empty_folder_gives_the_committed_files() {
    let folder = Folder::new();
    let summary = folder.ok("build");
    for fact in [
        "fast engine, 80x48 torus, B3/S23",
        "embedded",
        "cycles a generation",
        "key 2: hires engine, 320x192 with dead edges, B3/S23, paced at 25 a second, verified",
        "x64sc",
    ] {
        assert!(summary.contains(fact), "no `{fact}` in:\n{summary}");
    }
    folder.ok("verify --prg out/life.prg -g 3");
    let names = ["green64.d64", "green64.prg", "life.prg", "life.vs"];
    assert_eq!(folder.list("out"), names);
    for file in &names.map(|name| format!("out/{name}")) {
        let fresh = fs::read(checkout(file)).is_ok_and(|found| found == folder.read(file));
        assert!(fresh, "{file} is stale; run `cargo run -- build`");
    }
}

#[test]
fn any_life_option_leaves_the_plain_name_alone() {
    for (options, name) in [
        ("--bare", "gun-eater"),
        ("--speed MAX", "gun-eater"),
        ("--rule B3/S23", "gun-eater"),
        ("--pattern Gun", "gosper-gun"),
        ("--pattern dir/My.Ship.rle", "my-ship"),
        ("--pattern LIFE.rle", "life-pattern"),
        ("--pattern green64.rle", "green64-pattern"),
        ("--pattern -", "etc-passwd"),
    ] {
        let folder = Folder::new();
        folder.write("dir/My.Ship.rle", GLIDER);
        folder.write("LIFE.rle", GLIDER);
        folder.write("green64.rle", GLIDER);
        let mut build = folder.green64(&format!("build --no-verify {options}"));
        build
            .write_stdin(format!("#N ../../etc/\"passwd\"\n{GLIDER}"))
            .assert()
            .success();
        assert_eq!(
            folder.list("out"),
            [format!("{name}.prg"), format!("{name}.vs")]
        );
    }
}

#[test]
fn src_builds_from_that_folder_alone_and_says_so() {
    let folder = Folder::new();
    folder.ok("export-src mine");
    folder.write("memory.s", "not the one");
    folder.ok("build -o embedded.prg");
    assert!(
        folder
            .ok("build --src mine -o mine.prg")
            .contains("from      mine\n")
    );
    assert!(folder.read("mine.prg") == folder.read("embedded.prg"));

    folder.write("mine/life.s", folder.text("mine/life.s") + " .byte $64\n");
    folder.ok("build --src mine -o mine.prg");
    assert!(folder.read("mine.prg") == [folder.read("embedded.prg"), vec![0x64]].concat());
}

#[test]
fn an_edit_that_src_would_ignore_is_refused() {
    let folder = Folder::new();
    folder.ok("export-src mine");
    for name in ["mine/build/config.s", "mine/tables/charset.s"] {
        let text = folder.text(name);
        folder.write(name, format!("{text} nop\n"));
        for command in ["build", "verify", "run", "bench"] {
            folder.exits(
                1,
                &format!("{command} --src mine"),
                &[&name[5..], "export-src"],
            );
        }
        folder.write(name, format!("; A remark.\r\n{text}"));
    }
    folder.ok("build --src mine --bare --rule B36/S23");
}

#[test]
fn a_failed_build_leaves_every_earlier_output_untouched() {
    let folder = Folder::new();
    let outputs = ["life.d64", "life.prg", "life.vs"];
    let build = "build --force --bare -o out/life.prg --d64 out/life.d64";
    for name in outputs {
        folder.write(&format!("out/{name}"), "earlier");
    }
    for (name, line) in [("wrong", " jmp gen_done"), ("broken", " lda nowhere")] {
        folder.ok(&format!("export-src {name}"));
        let shell = format!("{name}/shell/bare.s");
        let edited = folder
            .text(&shell)
            .replace("\ngen_done\n", &format!("\ngen_done\n{line}\n"));
        folder.write(&shell, edited);
    }
    for (options, cause) in [
        ("--src wrong", "generation 1:"),
        ("--src broken", "bare.s"),
        ("--pattern absent.rle", "absent.rle"),
        ("--add absent.rle", "absent.rle"),
        ("--preview out/life.prg/x.png", "cannot write"),
    ] {
        folder.exits(1, &format!("{build} {options}"), &[cause]);
        assert_eq!(folder.list("out"), outputs);
        for name in outputs {
            assert_eq!(folder.text(&format!("out/{name}")), "earlier", "{options}");
        }
    }
    folder.ok(&format!("{build} --src wrong --no-verify"));
    assert_ne!(folder.read("out/life.prg"), b"earlier");
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = Folder::new();
    folder.write("glider.rle", GLIDER);
    for options in [
        "--pattern glider.rle -o ./glider.rle",
        "--add glider.rle --d64 glider.rle",
    ] {
        folder.exits(1, &format!("build --bare {options}"), &["is an input"]);
    }
    assert_eq!(folder.text("glider.rle"), GLIDER);
}

#[test]
fn a_preview_shows_the_pattern_running() {
    let folder = Folder::new();
    let build = "build --pattern blinker --speed 5 --preview";
    // The blinker lies across columns 39 to 41 of row 24, and the window starts at (32, 35).
    let left_cell = (35 + 24 * 4) * 384 + 32 + 39 * 4;
    for (generation, lies_flat) in [(0, true), (1, false), (2, true)] {
        folder.ok(&format!(
            "{build} life.PNG --preview-generations {generation}"
        ));
        let mut png = png::Decoder::new(Cursor::new(folder.read("life.PNG")))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; 384 * 272];
        png.next_frame(&mut pixels).unwrap();
        assert_eq!(pixels[left_cell] != 0, lies_flat, "generation {generation}");
    }

    folder.ok(&format!("{build} life.gif --preview-generations 10"));
    let gif = gif::Decoder::new(Cursor::new(folder.read("life.gif"))).unwrap();
    let delays: Vec<u16> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays.len(), 10);
    assert!(
        (180..=220).contains(&delays.iter().sum::<u16>()),
        "{delays:?}"
    );
}

/// The type, name and content of each file in the first sector of a disk's directory.
fn directory(d64: &[u8]) -> Vec<(u8, String, Vec<u8>)> {
    let sectors_on = |track| match track {
        ..=17 => 21,
        18..=24 => 19,
        25..=30 => 18,
        _ => 17,
    };
    let sector = |track: u8, sector: u8| {
        let before: usize = (1..track).map(sectors_on).sum();
        &d64[(before + usize::from(sector)) * 256..][..256]
    };
    let entries = sector(18, 1).chunks(32).filter(|entry| entry[2] != 0);
    let file = |entry: &[u8]| {
        let (mut block, mut data) = (sector(entry[3], entry[4]), Vec::new());
        while block[0] != 0 {
            data.extend(&block[2..]);
            block = sector(block[0], block[1]);
        }
        data.extend(&block[2..=usize::from(block[1])]);
        let name = entry[5..21].iter().take_while(|&&byte| byte != 0xa0);
        (entry[2], name.map(|&byte| char::from(byte)).collect(), data)
    };
    entries.map(file).collect()
}

/// A folder with `life.d64`, which has a pattern of each kind after the program.
fn with_disk() -> Folder {
    let folder = Folder::new();
    folder.write(
        "$a,b=@*.cells",
        "!Name: Caf\u{e9}\r\n....\r\n..O\r\n...O\r\n.OOO\r\n",
    );
    folder.write(
        "placed.rle",
        "x = 80, y = 48, rule = B36/S23:P80,48\n2$5b3o!",
    );
    folder.ok("build --d64 life.d64 --add $a,b=@*.cells placed.rle --add pulsar");
    folder
}

#[test]
fn the_disk_has_the_program_first_and_then_plain_rle_files() {
    const SEQ: u8 = 0x81;
    const PRG: u8 = 0x82;
    let folder = with_disk();
    let files = directory(&folder.read("life.d64"));
    let entries: Vec<(u8, &str)> = files.iter().map(|file| (file.0, &*file.1)).collect();
    assert_eq!(
        entries,
        [
            (PRG, "LIFE"),
            (SEQ, "A-B"),
            (SEQ, "PLACED"),
            (SEQ, "PULSAR")
        ]
    );
    assert!(files[0].2 == folder.read("out/life.prg"));
    assert_eq!(files[1].2, b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    assert_eq!(
        files[2].2,
        b"x = 80, y = 48, rule = B36/S23:P80,48\n2$5b3o!\n"
    );
    let pulsar = Pattern::parse(&files[3].2).unwrap();
    assert_eq!(
        (pulsar.population(), pulsar.extent()),
        (48, Size::new(13, 13))
    );
}

#[test]
fn the_c64_loads_each_pattern_from_the_disk() {
    let folder = with_disk();
    let files = directory(&folder.read("life.d64"));
    let config = Request::default()
        .resolve(&library::find("gun-eater").unwrap().pattern())
        .unwrap();
    let program = Build::from_files(files[0].2.clone(), &folder.text("out/life.vs"));
    for (_, name, rle) in &files[1..] {
        let mut disk = Disk::new("life");
        disk.add(name, FileKind::Seq, rle).unwrap();
        let mut session = RunningLife::new(&program, &config, Model::Pal).unwrap();
        session.next_generation().unwrap();
        let machine = session.machine_mut();
        machine.insert_disk(disk);
        let letters = format!("l{name}");
        let keys = letters
            .chars()
            .map(|letter| Key::for_char(letter).unwrap().0);
        for key in keys.chain([Key::Return]) {
            machine.press(key);
            machine.run(100_000, &[]);
            machine.release(key);
            machine.run(400_000, &[]);
        }
        machine.run(5_000_000, &[]);
        // The editor's cursor is a sprite, which would cover a cell.
        machine.poke(0xd015, 0);
        let expected = Pattern::parse(rle)
            .unwrap()
            .place(config.field.size())
            .unwrap();
        assert_eq!(session.field().unwrap(), expected, "{name}");
    }
}

#[test]
fn a_pattern_that_the_disk_cannot_take_is_refused() {
    let folder = Folder::new();
    let build = "build --bare --pattern glider --size 20x20 --d64 life.d64 --add";
    folder.exits(1, &format!("{build} gun"), &["gosper-gun", "36x9", "20x20"]);
    folder.exits(1, &format!("{build} acorn ACORN"), &["already has"]);
    assert!(folder.list(".").is_empty());
}

#[test]
fn an_engine_with_one_rule_gets_only_files_that_it_loads() {
    let folder = Folder::new();
    folder.write("highlife.rle", "x = 3, y = 1, rule = B36/S23\n3o!");
    folder.write("glider.rle", GLIDER);
    for engine in ["--size 320x192", "--engine counts", "--engine classic"] {
        let build = format!("build {engine} --d64 h.d64 --add highlife.rle");
        folder.exits(1, &build, &["highlife.rle", "B36/S23", "B3/S23"]);
        assert_eq!(folder.list("."), ["glider.rle", "highlife.rle"]);
    }

    let options = "--size 320x192 --rule B36/S23 -o h.prg --d64 h.d64";
    folder.ok(&format!(
        "build {options} --add pulsar glider.rle highlife.rle"
    ));
    for (name, population) in [("pulsar", 48), ("glider", 5), ("highlife", 3)] {
        let keys = format!("wait:50 l wait:100 \"{name}\" return wait:250 n wait:20 b wait:50");
        let mut run = folder.green64("run h.d64 --cycles 12M --screen --keys");
        let run = run.arg(keys).assert().success();
        let screen = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
        assert!(screen.contains(&format!("Pop {population} ")), "{screen}");
    }
}

#[test]
#[ignore = "needs cc1541"]
fn cc1541_accepts_the_disk() {
    let folder = with_disk();
    let run = Command::new("cc1541")
        .arg("-V")
        .arg(folder.path("life.d64"))
        .output();
    let run = run.expect("cc1541 must be installed");
    let listing = String::from_utf8_lossy(&run.stdout).to_lowercase();
    assert!(
        run.status.success() && listing.contains("pulsar"),
        "{run:?}"
    );
}
