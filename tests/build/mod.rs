//! `green64 build`: what it writes and where, and that the committed `out/` is its output.

mod collection;
pub(crate) mod download;
mod pack;

use std::fs;
use std::io::Cursor;
use std::process::Command;

use green64_c64::{D64, FileKind, Model, Stop};
use green64_life_build::{Request, RunningLife};
use green64_life_model::{Pattern, Size, library};
use green64_runner::Script;

use crate::common::{self, Folder, GLIDER, checkout};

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
    let names = [
        "green64.crt",
        "green64.d64",
        "green64.prg",
        "life.prg",
        "life.vs",
    ];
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
    let folder = with_disk();
    let disk = D64::parse(&folder.read("life.d64")).unwrap().disk;
    let files = disk.files();
    let names: Vec<_> = files.iter().map(|file| file.name()).collect();
    assert_eq!(names.join(&b' '), b"LIFE A-B PLACED PULSAR");
    assert!(files[0].kind() == FileKind::Prg && files[0].data() == folder.read("out/life.prg"));
    assert!(files[1..].iter().all(|file| file.kind() == FileKind::Seq));
    assert_eq!(
        files[1].data(),
        b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
    assert_eq!(
        files[2].data(),
        b"x = 80, y = 48, rule = B36/S23:P80,48\n2$5b3o!\n"
    );
    let pulsar = Pattern::parse(files[3].data()).unwrap();
    assert_eq!(
        (pulsar.population(), pulsar.extent()),
        (48, Size::new(13, 13))
    );
}

#[test]
fn the_c64_loads_each_pattern_from_the_disk() {
    let folder = with_disk();
    let disk = D64::parse(&folder.read("life.d64")).unwrap().disk;
    let gun = library::find("gun-eater").unwrap().pattern();
    let config = Request::default().resolve(&gun).unwrap();
    let mut started = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
    started.next_generation().unwrap();
    started.machine_mut().insert_disk(disk.clone());
    for file in &disk.files()[1..] {
        let (mut life, name) = (started.clone(), file.host_name());
        let keys: Script = format!("l wait:100 \"{name}\" return wait:250")
            .parse()
            .unwrap();
        assert_eq!(keys.type_on(life.machine_mut()), Stop::Limit);
        // The editor's cursor is a sprite, which would cover a cell.
        life.machine_mut().poke(0xd015, 0);
        let expected = Pattern::parse(file.data())
            .unwrap()
            .place(config.field.size());
        assert_eq!(life.field().unwrap(), expected.unwrap(), "{name}");
    }
}

#[test]
fn an_engine_with_one_rule_gets_only_files_that_it_loads() {
    let folder = Folder::new();
    folder.write("highlife.rle", "x = 3, y = 1, rule = B36/S23\n3o!");
    folder.write("glider.rle", GLIDER);
    let options = "--size 320x192 --rule B36/S23 -o h.prg --d64 h.d64";
    folder.ok(&format!(
        "build {options} --add pulsar glider.rle highlife.rle"
    ));
    for (name, population) in [("pulsar", 48), ("glider", 5), ("highlife", 3)] {
        let keys = format!("wait:50 l wait:100 \"{name}\" return wait:250 n wait:20 b wait:50");
        let mut run = folder.green64("run h.d64 --cycles 15M --screen --keys");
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
