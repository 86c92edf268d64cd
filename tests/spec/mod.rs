//! `green64 test`: finding specs, reading them as people save them, and reporting.

use crate::common::{Folder, checkout};

const SOURCE: &str = " *=$c000\n .include \"step.s\"\nadd clc\n adc #step\n rts\n";
const SPEC: &str = r#"source = "../add.s"
include = ["../lib"]
defines.HALF = 2

[[test]]
name = "adds four"
set.a = 1
call = "add"
expect.a = 5
"#;

fn project() -> Folder {
    let folder = Folder::new();
    folder.write("add.s", SOURCE);
    folder.write("lib/step.s", "step = 2*HALF\n");
    folder.write("tests/add.toml", SPEC);
    folder
}

#[test]
fn specs_are_found_under_tests_or_else_in_the_current_folder() {
    let folder = project();
    folder.write("tests/deep/er.TOML", SPEC.replace("../", "..\\\\..\\\\"));
    folder.write("tests/other-tool.toml", "[paths]\nsource = 'x'\n");
    folder.write("Cargo.toml", "[[test]]\nname = 'x'\n");
    folder.write("here.toml", SPEC.replace("../", ""));
    assert!(folder.ok("test").ends_with("2 passed, 0 failed\n"));
    assert_eq!(folder.ok("test . --quiet"), "3 passed, 0 failed\n");
    std::fs::remove_dir_all(folder.path("tests")).unwrap();
    assert_eq!(
        folder.ok("test"),
        "ok    here.toml: adds four (10 cycles)\n1 passed, 0 failed\n"
    );
}

#[cfg(unix)]
#[test]
fn linked_folders_are_searched_once() {
    let folder = project();
    folder.write("more/other.toml", SPEC);
    for (link, target) in [
        ("more", "../more"),
        ("same", "../more"),
        ("up", ".."),
        ("here", "."),
    ] {
        std::os::unix::fs::symlink(target, folder.path("tests").join(link)).unwrap();
    }
    assert_eq!(folder.ok("test --quiet"), "2 passed, 0 failed\n");
}

#[cfg(unix)]
#[test]
fn a_broken_link_to_a_spec_is_reported_unless_it_is_hidden() {
    let folder = project();
    let link = |name| std::os::unix::fs::symlink("absent", folder.path(name)).unwrap();
    link("tests/.hidden.toml");
    folder.ok("test");
    link("tests/gone.toml");
    folder.exits(1, "test", &["cannot read tests/gone.toml"]);
}

#[test]
fn a_spec_reads_the_same_however_it_was_saved() {
    let folder = project();
    let expected = folder.ok("test");
    let marked = format!("\u{feff}{SPEC}");
    for file in [
        SPEC.replace('\n', "\r\n").into_bytes(),
        SPEC.replace('\n', "\r").into_bytes(),
        SPEC.replace('\n', "\n\n\t ").into_bytes(),
        SPEC.replace("[[test]]", "[[ TEST ]]")
            .replace("call", "Call")
            .into_bytes(),
        [b"# caf\xe9\n", SPEC.as_bytes()].concat(),
        [b"# caf\xc9\r", SPEC.replace('\n', "\r").as_bytes()].concat(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        folder.write("tests/add.toml", &file);
        assert_eq!(folder.ok("test"), expected, "{}", file.escape_ascii());
    }
}

#[test]
fn failures_and_broken_specs_are_reported_and_the_rest_still_run() {
    let folder = project();
    folder.write("tests/a-broken.toml", SPEC.replace("call", "cal"));
    folder.write("tests/a-unbuilt.toml", SPEC.replace("defines", "#"));
    folder.write("tests/a-wrong.toml", SPEC.replace("= 5", "= 6"));
    let causes = [
        "a-broken.toml: line 8: unknown key `cal`",
        "HALF",
        "cannot assemble",
    ];
    folder.exits(1, "test --junit out/results.xml", &causes);
    let printed = String::from_utf8(folder.green64("test").output().unwrap().stdout).unwrap();
    for wanted in [
        "a-wrong.toml:9: a: expected $06 (6), got $05 (5)",
        "add.s:4  adc #step",
        "1 passed, 1 failed; 2 of 4 specs could not be run",
    ] {
        assert!(printed.contains(wanted), "{printed}");
    }
    let xml = folder.text("out/results.xml");
    for wanted in [r#"tests="4" failures="1" errors="2""#, "step.s:1:", "HALF"] {
        assert!(xml.contains(wanted), "{xml}");
    }
    assert!(!xml.contains('\u{fffd}'), "{xml}");
    let alone = folder.green64("test tests/a-wrong.toml").assert().code(1);
    alone.stdout(predicates::str::ends_with("0 passed, 1 failed\n"));
    folder.exits(1, "test tests/add.toml --junit add.s", &["is an input"]);
    assert_eq!(folder.text("add.s"), SOURCE);
}

#[test]
#[ignore = "a wide sweep"]
fn a_multiply_is_right_for_all_its_inputs() {
    let folder = Folder::new();
    let mut command = folder.green64("test");
    let run = command.arg(checkout("crates/runner/benches")).assert();
    run.success()
        .stdout(predicates::str::contains("65536 cases, 140 to 172 cycles"));
}

#[test]
fn the_raster_demo_fails_when_it_is_a_cycle_late() {
    let folder = Folder::new();
    for name in [
        "src/main.s",
        "tests/raster.toml",
        "tests/fire.bin",
        "tests/fire.png",
    ] {
        folder.write(
            name,
            std::fs::read(checkout("examples/raster").join(name)).unwrap(),
        );
    }
    assert!(folder.ok("test").ends_with("5 passed, 0 failed\n"));

    let (source, picture) = (folder.text("src/main.s"), folder.read("tests/fire.png"));
    // The line is as long as before, but the window narrows a cycle later in it.
    let late = source
        .replace("ldx #NARROW ", "ldx narrow ")
        .replace("opened  bit busy", "opened  nop")
        .replace(
            "start   sei",
            "narrow = $fd\nstart   lda #NARROW\n sta narrow\n sei",
        );
    assert_ne!(late, source);
    folder.write("src/main.s", late);
    let run = folder.green64("test").assert().code(1);
    let said = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    for wanted in [
        "raster_cycle: expected 56, got 57",
        "pixels differ",
        "fire.diff.png",
    ] {
        assert!(said.contains(wanted), "{said}");
    }
    assert_eq!(folder.read("tests/fire.png"), picture);

    folder.ok("test --filter borders --update-pictures");
    assert_ne!(folder.read("tests/fire.png"), picture);
    assert_eq!(
        folder.read("tests/fire.png"),
        folder.read("tests/fire.got.png")
    );
    folder.ok("test --filter borders");
}
