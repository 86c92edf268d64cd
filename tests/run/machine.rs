//! D64 and P00 files, a program from cc65, and the real ROMs.

use std::fs;

use green64_c64::{D64, Disk, FileKind};

use super::source;
use crate::common::{Folder, checkout, wrapped};

/// At $C000: `lda #7`, `sta $d7ff`
const EXITS_7: &[u8] = b"\x00\xc0\xa9\x07\x8d\xff\xd7";
/// Loads `PART` and jumps to it, after saving two bytes as `NEW`.
const LOADER: &str = r#" lda #1| ldx #8| tay| jsr $ffba| lda #3| ldx #<new| ldy #>new| jsr $ffbd
 lda #$2b| ldx #3| ldy #8| jsr $ffd8
 lda #1| ldx #8| tay| jsr $ffba| lda #4| ldx #<part| ldy #>part| jsr $ffbd
 lda #0| jsr $ffd5| jmp $1000|new .text "new"|part .text "part""#;

/// A folder with the loader as `t.s` and `t.prg`, and on `game.d64` with a part that exits with 7.
fn game() -> Folder {
    let folder = source(LOADER);
    folder.ok("asm t.s");
    let mut disk = Disk::new("game");
    let part = [&[0x00, 0x10], &EXITS_7[2..]].concat();
    for (name, kind, data) in [
        ("notes", FileKind::Seq, &b"HI"[..]),
        ("loader", FileKind::Prg, &folder.read("t.prg")),
        ("part", FileKind::Prg, &part),
    ] {
        disk.add(name, kind, data).unwrap();
    }
    folder.write("game.d64", disk.to_d64().unwrap());
    folder
}

#[test]
fn a_d64_runs_or_is_the_disk_and_changes_only_when_asked() {
    let folder = game();
    let before = folder.read("game.d64");
    folder.write("nameless", &before);
    for arguments in ["game.d64", "nameless", "t.s --disk game.d64"] {
        folder.exits(7, &format!("run {arguments}"), &["is as it was"]);
    }
    folder.exits(7, "run game.d64:PA*", &["after 6 cycles"]);
    folder.exits(1, "run game.d64:notes", &["notes, loader, part"]);
    folder.exits(1, "run t.s --disk game.d64 --dump game.d64", &["input"]);
    folder.exits(1, "run t.s --save-disk t.s", &["t.s"]);
    folder.exits(1, "run t.s --disk t.prg", &["174848"]);
    folder.exits(7, "run game.d64 --save-disk copy.d64", &["wrote $07"]);
    assert_eq!(folder.read("game.d64"), before);

    folder.exits(7, "run game.d64 --save-disk game.d64", &["wrote $07"]);
    assert_eq!(folder.read("game.d64"), folder.read("copy.d64"));
    let disk = D64::parse(&folder.read("game.d64")).unwrap().disk;
    assert_eq!(disk.file("new").unwrap().data().len(), 4);
}

#[test]
fn a_program_on_a_d64_runs_by_the_name_that_is_listed() {
    let folder = Folder::new();
    let mut disk = Disk::new("game");
    disk.add_host_file("%73demo", FileKind::Prg, EXITS_7)
        .unwrap();
    folder.write("game.d64", disk.to_d64().unwrap());
    folder.exits(1, "run game.d64:demo", &["are: %73demo"]);
    folder.exits(7, "run game.d64:%73demo", &["wrote $07"]);
}

#[test]
fn an_image_with_more_than_files_is_not_saved_over() {
    const FIRST_TYPE: usize = 0x16602;
    let folder = game();
    let mut image = folder.read("game.d64");
    image[FIRST_TYPE] = 0x84;
    folder.write("game.d64", &image);
    folder.exits(7, "run game.d64", &["left out of game.d64: notes"]);
    folder.exits(1, "run game.d64 --save-disk game.d64", &["another name"]);
    folder.exits(1, "run t.s --save-disk game.d64", &["another name"]);
    assert_eq!(folder.read("game.d64"), image);
}

#[test]
fn a_spec_takes_a_d64_as_its_program_or_its_disk() {
    let folder = game();
    let before = folder.read("game.d64");
    for head in ["source = 'game.d64'", "source = 't.s'\ndisk = 'game.d64'"] {
        let test = "[[test]]\nname = 't'\nrun = true\nexpect = { exit = 7 }";
        folder.write("t.toml", format!("{head}\n{test}"));
        assert!(folder.ok("test t.toml").contains("1 passed"));
    }
    assert_eq!(folder.read("game.d64"), before);
}

#[test]
fn a_p00_runs_and_other_containers_are_refused_by_name() {
    let folder = Folder::new();
    for name in ["DEMO.P00", "demo.prg", "demo"] {
        folder.write(name, wrapped(EXITS_7));
        folder.exits(7, &format!("run {name}"), &["wrote $07"]);
    }
    folder.write("source.s00", wrapped(b" *=$C000\r LDA #7\r STA $D7FF\r"));
    folder.exits(7, "run source.s00", &["wrote $07"]);
    for (name, content, cause) in [
        ("long.prg", vec![8; 70_000], "too large"),
        ("a.T64", vec![], "is a tape image"),
        ("a.s00", wrapped(EXITS_7), "a data file"),
        ("a.p00", wrapped(b""), "is empty"),
        ("a.d64", EXITS_7.to_vec(), "has 7 bytes"),
        ("b.d64", Disk::new("").to_d64().unwrap(), "no PRG file"),
    ] {
        folder.write(name, content);
        folder.exits(1, &format!("run {name}"), &[cause]);
    }
}

#[test]
#[ignore = "needs cc65"]
fn cc65s_conio_prints_and_reads_keys() {
    let folder = Folder::new();
    let program = r#"#include <conio.h>
        int main(void) { clrscr(); cursor(1); cputsxy(3, 2, "key? "); cprintf("%c %d", cgetc(), 42); return 0; }"#;
    folder.write("t.c", program);
    let mut compiler = std::process::Command::new("cl65");
    compiler.args(["-t", "c64", "-o", "t.prg", "t.c"]);
    assert!(
        compiler
            .current_dir(folder.path(""))
            .status()
            .expect("cl65")
            .success()
    );
    let screen = folder.ok("run t.prg --keys wait:30,q --must-end --screen");
    assert!(screen.to_lowercase().contains("   key? q 42"), "{screen}");
}

#[test]
fn an_image_of_35_to_42_tracks_runs_unless_its_program_is_damaged() {
    const FIRST_PROGRAM: usize = 0x16620;
    let folder = game();
    let mut image = folder.read("game.d64");
    for tracks in 35..=42 {
        folder.write(
            "t.d64",
            [image.clone(), vec![0; (tracks - 35) * 17 * 256]].concat(),
        );
        folder.exits(7, "run t.d64", &["wrote $07"]);
    }
    image[FIRST_PROGRAM + 3] = 99;
    folder.write("t.d64", &image);
    folder.exits(1, "run t.d64", &["damaged (loader: track 99"]);
    image[FIRST_PROGRAM + 32 + 3] = 99;
    folder.write("t.d64", &image);
    folder.exits(
        1,
        "run t.s --disk t.d64",
        &["cannot be read from the image: part"],
    );
}

#[test]
#[ignore = "needs Commodore's ROMs, which come with VICE"]
fn vice_roms_go_on_after_an_rts_or_a_reset_as_the_stand_ins_do() {
    let data = std::env::var("GREEN64_VICE_DATA").expect("set $GREEN64_VICE_DATA");
    let folder = Folder::new();
    for (name, part) in [
        ("kernal", "901227-03"),
        ("basic", "901226-01"),
        ("chargen", "901225-01"),
    ] {
        folder.write(
            name,
            fs::read(format!("{data}/C64/{name}-{part}.bin")).unwrap(),
        );
    }
    for (name, status) in [("two-sys.s", 42), ("reset-cbm80.s", 44), ("sys-pi.s", 49)] {
        let source = checkout("tests/cases/run/basic.in").join(name);
        folder.write(name, fs::read(source).unwrap());
        let run = format!("run {name} --kernal kernal --basic basic --chargen chargen");
        folder.exits(status, &run, &["to $D7FF"]);
    }
}
