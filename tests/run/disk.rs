//! `green64 run --disk`: a folder as the drive, which no program can leave.

use crate::common::Folder;

/// Opens a name on a channel, writes or prints the file, then prints the drive's status.
const PROGRAM: &str = r#" *=$c000
 lda #2| ldx #8| ldy #CHANNEL| jsr $ffba| lda #end-name| ldx #<name| ldy #>name| jsr $ffbd
 jsr $ffc0| ldx #2
 .if WRITE| jsr $ffc9| lda #"n"| jsr $ffd2| lda #WRITE| jsr $ffd2| .endif
 .if READ| jsr print| .endif
 jsr $ffcc
 lda #15| ldx #8| tay| jsr $ffba| lda #0| jsr $ffbd| jsr $ffc0| ldx #15| jsr print| jsr $ffcc
 .if CLOSE| lda #2| jsr $ffc3| .endif
 rts
print jsr $ffc6
next jsr $ffcf| ldx $90| jsr $ffd2| txa| beq next| rts
name .text "NAME"
end"#;

const WRITE: &str = "-D WRITE=$57";
const READ: &str = "-D READ";
const COMMAND: &str = "-D CHANNEL=15";

/// The arguments that run the program on a name. `WRITE` stores `NW`.
fn on(folder: &Folder, name: &str, options: &str) -> String {
    folder.write("t.s", PROGRAM.replace('|', "\n").replace("NAME", name));
    format!(
        "run t.s --disk disk --save-disk disk -D CHANNEL=2 -D READ=0 -D WRITE=0 -D CLOSE {options}"
    )
}

/// Runs the program on a name, and checks that it prints `wanted`.
#[track_caller]
fn assert_prints(folder: &Folder, name: &str, options: &str, wanted: &str) {
    let printed = folder.ok(&on(folder, name, options));
    assert!(printed.contains(wanted), "{name} {options}: {printed}");
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("disk/Notes.txt", "OLD");
    folder.write("outside", "PRIVATE");
    folder
}

#[test]
fn files_are_read_written_replaced_renamed_and_scratched() {
    let folder = folder();
    let printed = folder.ok(&on(&folder, "notes.txt,s,r", READ));
    assert!(printed.starts_with("OLD00, OK"), "{printed}");
    folder.ok(&on(&folder, "new,s,w", WRITE));
    assert_eq!(folder.text("disk/new"), "NW");
    assert_prints(&folder, "notes.txt,s,w", WRITE, "63, FILE EXISTS");
    assert_eq!(folder.text("disk/Notes.txt"), "OLD");
    folder.ok(&on(&folder, "@0:notes.txt,s,w", WRITE));
    assert_eq!(folder.text("disk/Notes.txt"), "NW");
    folder.ok(&on(&folder, "r:newer=new", COMMAND));
    folder.ok(&on(&folder, "s:notes*", COMMAND));
    assert_eq!(folder.list("disk"), ["newer"]);
}

#[test]
fn without_save_disk_a_folder_only_gains_files() {
    let folder = folder();
    for (name, options, said) in [
        ("@0:notes.txt,s,w", WRITE, "replaced disk"),
        ("r:other=notes.txt", COMMAND, "renamed disk"),
        ("s:*", COMMAND, "scratched disk"),
        ("new,s,w", WRITE, "returned"),
    ] {
        assert_eq!(folder.list("disk"), ["Notes.txt"]);
        folder.exits(
            0,
            &on(&folder, name, options).replace("--save-disk disk", ""),
            &[said],
        );
        assert_eq!(folder.text("disk/Notes.txt"), "OLD");
    }
    assert_eq!(folder.text("disk/new"), "NW");
}

#[test]
fn a_failed_run_changes_nothing_and_no_run_changes_its_source() {
    let folder = folder();
    for name in ["@0:notes.txt,s,w", "new,s,w"] {
        let arguments = on(&folder, name, "-D WRITE --until name");
        folder.exits(1, &arguments, &["the run failed, so disk is as it was"]);
    }
    assert_eq!(folder.list("disk"), ["Notes.txt"]);
    assert_eq!(folder.text("disk/Notes.txt"), "OLD");
    for (name, options) in [("@0:t.s,s,w", WRITE), ("s:*", COMMAND)] {
        let arguments = on(&folder, name, options).replace(" disk", " .");
        folder.exits(1, &format!("{arguments} --force"), &["t.s is an input"]);
        assert_eq!(folder.list(""), ["disk", "outside", "t.s"]);
    }
}

#[test]
fn a_file_keeps_its_type_and_its_name_from_one_run_to_the_next() {
    for (name, first_byte, host_name) in [
        ("a,p", "$57", "a,p"),
        ("a,p", "1", "a"),
        ("a,s", "1", "a,s"),
        ("a.prg,p", "$57", "a.prg"),
        ("@a,s", "$57", "%40a"),
        ("Hi/5%,s", "$57", "%C8i%2F5%25"),
    ] {
        let folder = folder();
        for _ in 0..2 {
            folder.ok(&on(
                &folder,
                &format!("@0:{name},w"),
                &format!("-D WRITE={first_byte}"),
            ));
        }
        assert!(
            folder.list("disk").contains(&host_name.to_owned()),
            "{name}"
        );
        let printed = folder.ok(&on(&folder, &format!("0:{name},r"), READ));
        assert!(
            printed.starts_with('N') && printed.contains("00, OK"),
            "{name}: {printed}"
        );
    }
}

#[test]
fn a_file_that_is_never_closed_is_not_written() {
    let folder = folder();
    folder.exits(
        0,
        &on(&folder, "new,s,w", "-D WRITE -D CLOSE=0"),
        &["never closed"],
    );
    folder.ok(&on(&folder, "@0:notes.txt,s,w", "-D WRITE -D CLOSE=0"));
    assert_eq!(folder.list("disk"), ["Notes.txt"]);
    assert_eq!(folder.text("disk/Notes.txt"), "OLD");
}

#[test]
fn injected_errors_reach_the_program() {
    let folder = folder();
    for (error, name, action, status) in [
        ("write-protected", "new,s,w", WRITE, "26,"),
        ("FULL", "new,s,w", WRITE, "72,"),
        ("no-disk", "notes.txt", READ, "74,"),
        ("read-error:1", "notes.txt", READ, "23,"),
    ] {
        let options = format!("{action} --drive-error {error}");
        assert_prints(&folder, name, &options, status);
    }
    assert_eq!(folder.list("disk"), ["Notes.txt"]);
}

#[test]
fn a_name_with_a_path_in_it_stays_in_the_folder() {
    let folder = folder();
    let names = ["../outside", "..", "..\\outside", "./../t.s"];
    for name in names {
        assert_prints(&folder, name, READ, "62, FILE NOT FOUND");
        folder.ok(&on(&folder, &format!("@0:{name},s,w"), WRITE));
    }
    assert_eq!(folder.list("disk").len(), 1 + names.len());
    assert_eq!(folder.list(""), ["disk", "outside", "t.s"]);
    assert_eq!(folder.text("outside"), "PRIVATE");
}

#[test]
fn what_is_left_off_the_disk_is_never_replaced_or_removed() {
    let folder = folder();
    folder.write("disk/big", vec![0; 200_000]);
    folder.write("disk/sub/inner", "KEPT");
    for name in ["big", "sub"] {
        let arguments = on(&folder, &format!("@0:{name},s,w"), WRITE);
        folder.exits(1, &arguments, &["big is not on the disk", "has that name"]);
    }
    folder.exits(
        1,
        &on(&folder, "r:big=notes.txt", COMMAND),
        &["has that name"],
    );
    assert_eq!(folder.text("disk/Notes.txt"), "OLD");
    folder.ok(&on(&folder, "s:*", COMMAND));
    assert_eq!(folder.list("disk"), ["big", "sub"]);
    assert_eq!(folder.read("disk/big").len(), 200_000);
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_neither_read_nor_written() {
    let folder = folder();
    for (link, target) in [("link", "outside"), ("dangling", "absent")] {
        std::os::unix::fs::symlink(folder.path(target), folder.path("disk").join(link)).unwrap();
        assert_prints(&folder, link, READ, "62, FILE NOT FOUND");
        folder.exits(
            1,
            &on(&folder, &format!("@0:{link},s,w"), WRITE),
            &["has that name"],
        );
    }
    assert_eq!(folder.text("outside"), "PRIVATE");
    assert!(!folder.path("absent").exists());
}
