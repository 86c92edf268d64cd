//! What an output may replace, for every option that names one.

use green64_c64::{Disk, FileKind};

use crate::common::{Folder, GLIDER};

const SOURCE: &str = "; Does nothing.\n *=$c000\nstart\n rts\n";
const SPEC: &str = "source = 'a.s'\n[[test]]\nname = 't'\ncall = 'start'\nexpect.cycles = 6\n";

/// The options whose output is known by how it begins.
const MARKED: [&str; 12] = [
    "run a.s --profile",
    "run a.s --trace",
    "run a.s --gif",
    "run a.s --screenshot",
    "run a.s --save-disk",
    "test a.toml --junit",
    "asm a.s --listing",
    "asm a.s --labels",
    "asm a.s --map",
    "asm a.s --deps",
    "build --bare --no-verify --d64",
    "build --bare --no-verify --listing",
];

/// The others, each with the extension of the one kind that it may replace.
const UNMARKED: [(&str, &str); 5] = [
    ("run a.s --dump", "bin"),
    ("asm a.s -o", "prg"),
    ("asm a.s --to-text -o", "s"),
    ("build --bare --no-verify -o", "prg"),
    ("verify --bare -g 0 --save", "rle"),
];

fn project() -> Folder {
    let folder = Folder::new();
    folder.write("a.s", SOURCE);
    folder.write("a.toml", SPEC);
    folder
}

fn disk_with(name: &str) -> Vec<u8> {
    let mut disk = Disk::new("games");
    disk.add(name, FileKind::Seq, b"mine").unwrap();
    disk.to_d64().unwrap()
}

#[test]
fn an_output_with_a_mark_replaces_nothing_else_unless_forced() {
    let folder = project();
    let others: [(&str, &[u8]); 7] = [
        ("notes.md", b"break time: tea\n"),
        ("Makefile", b"a.prg: a.s\n\tgreen64 asm a.s\n"),
        ("source.txt", SOURCE.as_bytes()),
        ("glider.txt", GLIDER.as_bytes()),
        ("game", b"\x00\xc0\x60"),
        ("photo.png", b"\x89PNG\r\n\x1a\n"),
        ("games.d64", &disk_with("drawing")),
    ];
    for command in MARKED {
        for (name, content) in others {
            folder.write(name, content);
            folder.exits(1, &format!("{command} {name}"), &[name, "--force"]);
            assert_eq!(folder.read(name), content, "{command} {name}");
        }
        // `result` holds the output of the option before.
        folder.ok(&format!("{command} result --force"));
        folder.ok(&format!("{command} notes.md --force"));
        assert_eq!(folder.read("notes.md"), folder.read("result"), "{command}");
    }
}

#[test]
fn an_output_with_no_mark_spares_the_extensions_of_other_kinds_and_any_disk() {
    let folder = project();
    folder.write("games", disk_with("drawing"));
    for (command, own) in UNMARKED {
        for extension in ["S", "toml", "rle", "prg", "d64"] {
            let name = format!("b.{extension}");
            folder.write(&name, "mine");
            if !extension.eq_ignore_ascii_case(own) {
                folder.exits(1, &format!("{command} {name}"), &[&name, "never writes"]);
                assert_eq!(folder.text(&name), "mine", "{command}");
            }
        }
        folder.exits(1, &format!("{command} games"), &["is a disk image"]);
    }
}

#[test]
fn every_output_replaces_an_empty_file_and_its_own_unless_that_is_read_only() {
    for command in MARKED
        .into_iter()
        .chain(UNMARKED.map(|(command, _)| command))
    {
        let folder = project();
        let command = format!("{command} result");
        folder.write("result", "");
        folder.ok(&command);
        folder.write("a.s", format!(" *=$c100\nmore inc $d020\n{SOURCE}"));
        folder.ok(&command.replace("--bare", "--bare --pattern glider"));
        let path = folder.path("result");
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(path, permissions).unwrap();
        folder.exits(1, &format!("{command} --force"), &["result is read-only"]);
    }
}

#[test]
fn a_forgotten_output_name_costs_no_input() {
    let folder = project();
    folder.exits(1, "run --profile a.s", &["a.s is not a profile"]);
    folder.exits(1, "run --profile new/../a.s", &["is not a profile"]);
    folder.exits(1, "asm a.s --force -o new/../a.s", &["is an input"]);
    folder.exits(1, "test --junit a.toml", &["a.toml is an input"]);
    folder.ok("build --bare --no-verify -o p.prg");
    folder.exits(1, "verify --prg p.prg --save p.prg", &["is an input"]);
    folder.write("a.s", "not assembly at all");
    folder.exits(1, "test a.toml --force --junit a.s", &["is an input"]);
    assert_eq!(folder.text("a.s"), "not assembly at all");
    assert_eq!(folder.text("a.toml"), SPEC);
}

#[test]
fn a_pattern_that_has_moved_to_another_field_does_not_vanish() {
    let folder = project();
    let write = |cells: &str| {
        let mut disk = Disk::new("green64");
        let rle = format!("#N Diehard\n#C Old.\nx = 8, y = 3, rule = B3/S23:T80,48\n{cells}\n");
        disk.add("80 diehard", FileKind::Seq, rle.as_bytes())
            .unwrap();
        folder.write("out/green64.d64", disk.to_d64().unwrap());
    };
    write("6bo$2o$bo3b2o!");
    folder.exits(1, "build --no-verify --download", &["which would vanish"]);
    write("6bo$2o$bo3b3o!");
    folder.ok("build --no-verify --download");
}

#[test]
fn a_file_that_would_vanish_is_named_and_nothing_is_written() {
    let folder = project();
    folder.write("out/green64.d64", disk_with("drawing"));
    for command in [
        "build --no-verify --download",
        "run a.s --save-disk out/green64.d64",
    ] {
        folder.exits(1, command, &["\"drawing\", which would vanish"]);
    }
    assert_eq!(folder.list("out"), ["green64.d64"]);
    folder.write("tables/charset.s", "; mine");
    folder.exits(1, "tables", &["charset.s is not a table"]);
    assert_eq!(folder.list("tables"), ["charset.s"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_devices_are_written_to() {
    let folder = project();
    std::os::unix::fs::symlink("new/map", folder.path("link")).unwrap();
    for _ in 0..2 {
        folder.ok("asm a.s -o /dev/null --labels /dev/null --map link");
        assert!(folder.path("link").is_symlink());
    }
    assert_eq!(
        folder.ok("asm a.s --map /dev/stdout"),
        folder.text("new/map")
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_is_killed_or_finds_no_room_leaves_the_old_file_and_no_other() {
    let folder = project();
    folder.ok("run a.s --trace t.txt");
    let old = folder.text("t.txt");
    folder.write("a.s", " *=$c000\nloop jmp loop");
    for signal in ["", "trap '' XFSZ;"] {
        let script = format!(
            "ulimit -c 0; ulimit -f 8; {signal} \"$0\" run a.s --cycles 9000 --trace t.txt"
        );
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_green64")]);
        shell.current_dir(folder.path("")).assert().failure();
        assert_eq!(folder.text("t.txt"), old);
        assert_eq!(folder.list(""), ["a.s", "a.toml", "t.txt"]);
    }
}
