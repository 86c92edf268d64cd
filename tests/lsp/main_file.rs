//! Which program a file is assembled as part of.

use std::path::Path;

use serde_json::json;

use super::{Editor, assert_says, project};
use crate::common::{Folder, checkout};

const PART: &str = " lda #value";

#[test]
fn the_main_file_is_the_nearest_that_nothing_includes() {
    let files = [
        ("demo/parts/part.s", PART),
        ("demo/parts/all.inc", " .include \"parts/part.s\""),
        ("demo/MAIN.ASM", "value = 1\n .include \"parts/all.inc\""),
        ("demo/parts/not.s", "value = 2 ; .include \"part.s\""),
        ("far.s", "value = 3\n .include \"demo/parts/part.s\""),
    ];
    let (folder, mut editor) = project(&files);
    editor.shows(&[]);
    assert_says(
        &editor.hover(files[0].0, 0, 7),
        &["value = 1", "demo/MAIN.ASM"],
    );
    editor.open("far.s");
    let both = ["demo/MAIN.ASM:0:0-5", "far.s:0:0-5"];
    assert_eq!(editor.places("definition", files[0].0, 0, 7), both);
    editor.quit();

    let mut loose = Editor::spawn(&folder.path(""), &[]).initialized(json!({"rootUri": null}));
    loose.open(files[0].0);
    assert_says(&loose.hover(files[0].0, 0, 7), &["value = 1"]);
    loose.quit();
}

#[test]
fn a_file_joins_and_leaves_a_program_as_its_include_is_typed() {
    let (folder, mut editor) = project(&[("part.s", PART), ("main.s", "value = 1")]);
    let alone = [("part.s:0:6-11 error", "`value`")];
    editor.open("main.s");
    editor.shows(&alone);
    editor.edit("main.s", "value = 1\n .include \"part.s\"");
    editor.shows(&[]);
    editor.close("main.s");
    editor.shows(&alone);
    folder.write(
        "new.s",
        "value = 1\nuse .macro\n .include \"@1.s\"\n .endm\n #use \"part\"",
    );
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": []}));
    editor.shows(&[]);
    editor.quit();
}

#[test]
fn a_file_that_a_condition_leaves_out_says_so() {
    let (_folder, mut editor) = project(&[
        ("ntsc/part.s", "own lda #value\n jmp own"),
        ("ntsc/all.s", " .include \"ntsc/part.s\""),
        ("main.s", " .ifdef value\n .include \"ntsc/all.s\"\n .endif"),
    ]);
    editor.shows(&[("ntsc/part.s:0:0-0 note", "main.s:2 is not reached")]);
    assert_eq!(
        editor.places("definition", "ntsc/part.s", 1, 6),
        ["ntsc/part.s:0:0-3"]
    );
    assert_eq!(editor.ask("inlayHint", "ntsc/part.s", 0, 0), json!([]));
    let settings = json!({"settings": {"green64": {"defines": {"value": 5}}}});
    editor.notify("workspace/didChangeConfiguration", settings);
    editor.shows(&[]);
    assert_says(&editor.hover("ntsc/part.s", 0, 10), &["value = 5", "a9 05"]);
    editor.quit();
}

#[test]
fn a_file_that_an_error_cuts_off_waits_for_its_program() {
    let main = "value = 1\n .include \"part.s\"";
    let (_folder, mut editor) = project(&[("main.s", main), ("part.s", PART)]);
    editor.open("part.s");
    editor.shows(&[]);
    let waiting = ("part.s:0:0-0 note", "main.s has errors");
    editor.edit("main.s", "value = 1\n .include \"p\"");
    editor.shows(&[("main.s:1:1-13 error", "cannot find"), waiting]);
    editor.edit("main.s", "value = 1\n .include \"pa\"");
    editor.shows(&[("main.s:1:1-14 error", "cannot find"), waiting]);
    editor.edit("main.s", main);
    editor.shows(&[]);
    editor.edit("main.s", " .include \"p\"");
    editor.shows(&[("main.s:0:1-13 error", "cannot find"), waiting]);
    editor.edit("main.s", "");
    editor.shows(&[("part.s:0:6-11 error", "`value`")]);
    editor.quit();
}

#[test]
fn settings_and_options_name_the_main_file_constants_and_folders() {
    let folder = Folder::new();
    folder.write("lib/part.s", PART);
    folder.write("lib/near.s", "value = 1\n .include \"part.s\"");
    folder.write("src/main.s", " .include \"part.s\"");
    let settings = json!({"main": "src/main.s", "defines": ["value=$20"], "include": ["lib"]});
    let spawn = |arguments| Editor::spawn(&folder.path(""), arguments);
    for mut editor in [
        spawn(&[]).initialized(json!({"initializationOptions": settings})),
        spawn(&["--main", "src/main.s", "-Dvalue=32", "-I", "lib"]).initialized(json!({})),
    ] {
        editor.notify(
            "workspace/didChangeConfiguration",
            json!({"settings": {"other": 1}}),
        );
        editor.open("lib/part.s");
        editor.shows(&[]);
        assert_says(
            &editor.hover("lib/part.s", 0, 7),
            &["value = 32", "src/main.s"],
        );
        editor.quit();
    }

    let wrong = json!({"main": "gone.s", "defines": ["a=b"], "includes": 1, "strict": true});
    let mut editor = spawn(&[]).initialized(json!({"initializationOptions": wrong}));
    editor.open_with("new.s", " .fill 1");
    editor.shows(&[
        ("gone.s:0:0-0 error", "there is no file"),
        ("new.s:0:1-6 error", "TMPx"),
    ]);
    let said = json!(editor.heard).to_string();
    assert_says(
        &said,
        &["`b` is not a 32-bit number", "`includes` is ignored"],
    );
    editor.quit();
}

#[test]
fn files_that_include_each_other_are_assembled() {
    let guarded = |name: &str, other: &str| {
        format!(" .ifndef {name}\n{name} = 1\n .include \"{other}.s\"\n .endif")
    };
    let (_folder, mut editor) =
        project(&[("p.s", &guarded("p", "q")), ("q.s", &guarded("q", "p"))]);
    editor.open("q.s");
    editor.shows(&[]);
    assert_says(&editor.hover("q.s", 1, 0), &["q = 1"]);
    editor.quit();
}

fn sources_in(top: &Path, folder: &str) -> Vec<String> {
    let entries = top.join(folder).read_dir().unwrap();
    let names = entries.map(|entry| format!("{folder}{}", entry.unwrap().file_name().display()));
    let all = names.flat_map(|name| match top.join(&name).is_dir() {
        true => sources_in(top, &(name + "/")),
        false => vec![name],
    });
    all.collect()
}

/// Opens every Life source in `folder` of the workspace `top`.
fn check_life(top: &Path, folder: &str) {
    let mut editor = Editor::new(top);
    for name in sources_in(top, folder) {
        editor.open(&name);
        let all = editor.diagnostics();
        let wrong = all.iter().find(|(_, one)| one["severity"] != 2);
        assert_eq!(wrong, None, "with {name} open");
    }
    let name = format!("{folder}life.s");
    let main = editor.open(&name);
    let line = main
        .lines()
        .position(|line| line.contains("jmp shell_start"));
    let line = line.unwrap() as u32;
    assert_says(&editor.hover(&name, line, 14), &["$080d  4c", "3 cycles"]);
    let shells = editor.places("definition", &name, line, 14).join(" ");
    assert_says(&shells, &["shell/bare.s"]);

    let name = format!("{folder}engines/hires/engine.s");
    let text = editor.open(&name);
    editor.edit(&name, &format!(" .word WIDTH, WIDHT\n{text}"));
    assert_says(
        &editor.hover(&name, 0, 8),
        &["build/config.s", "--engine hires"],
    );
    assert_says(
        &json!(editor.diagnostics()).to_string(),
        &["did you mean `WIDTH`"],
    );
    editor.quit();
}

#[test]
fn every_life_source_works_in_a_checkout() {
    check_life(&checkout(""), "asm-src/");
}

#[test]
#[ignore = "a wide sweep"]
fn every_life_source_works_in_its_own_folder_and_exported() {
    check_life(&checkout("asm-src"), "");
    let folder = Folder::new();
    folder.ok("export-src mine");
    check_life(&folder.path("mine"), "");
}
