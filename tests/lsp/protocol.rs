//! Whatever an editor asks, and whatever becomes of the files, the server goes on.

use std::fs;

use serde_json::{Value, json};

use super::client::framed;
use super::{Editor, assert_says, project, span};
use crate::common::Folder;

#[test]
fn characters_are_counted_in_utf16_with_any_line_end() {
    let source = "\u{feff}a .text \"é😀\",b,c\nb = 1 ; ü\n lda #b\n";
    for end in ["\n", "\r\n", "\r"] {
        let text = source.replace('\n', end);
        let (_folder, mut editor) = project(&[("a.s", &text)]);
        let accent = "`é` is emitted as";
        editor.shows(&[("a.s:0:1-18 error", accent), ("a.s:0:17-18 error", "`c`")]);
        assert_eq!(editor.places("definition", "a.s", 0, 15), ["a.s:1:0-1"]);
        assert_eq!(editor.places("definition", "a.s", 0, 14), [""; 0]);
        assert_eq!(
            editor.places("references", "a.s", 1, 0),
            ["a.s:0:15-16", "a.s:2:6-7"]
        );
        assert_eq!(span(&editor.ask("hover", "a.s", 0, 1)["range"]), "0:1-2");
        assert_says(&editor.hover("a.s", 2, 2), &["a9 01"]);

        let [from, to] = [16, 18].map(|character| json!({"line": 0, "character": character}));
        let cut = json!({"range": {"start": from, "end": to}, "text": ""});
        let message = editor.edit_message("a.s", cut);
        editor.write(message);
        editor.shows(&[("a.s:0:1-16 error", accent)]);
        editor.quit();
    }
}

#[test]
fn a_closed_file_is_counted_as_the_editor_will_show_it() {
    let folder = Folder::new();
    let units = "\u{feff} .text \"😀\",b\r\n".encode_utf16();
    folder.write(
        "wide.s",
        units.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    folder.write("latin.s", b" .text \"\xe9\",b\r\n");
    let mut editor = Editor::new(&folder.path(""));
    editor.open_with("a.s", "b = 1\n .include \"wide.s\"\n .include \"latin.s\"");
    assert_eq!(
        editor.places("references", "a.s", 0, 0),
        ["latin.s:0:11-12", "wide.s:0:12-13"]
    );
    editor.quit();
}

#[test]
fn paths_may_have_spaces_and_special_characters() {
    let folder = Folder::new();
    folder.write(
        "my démo #1/main file.s",
        " .include \"SUB DIR\\100%.s\"\n lda value",
    );
    folder.write("my démo #1/sub dir/100%.s", "value = 7");
    let mut editor = Editor::new(&folder.path("my démo #1"));
    editor.open("sub dir/100%.s");
    assert_eq!(
        editor.places("references", "sub dir/100%.s", 0, 0),
        ["main%20file.s:1:5-10"]
    );
    editor.open("main file.s");
    editor.close("sub dir/100%.s");
    assert_eq!(
        editor.places("definition", "main file.s", 1, 5),
        ["sub%20dir/100%25.s:0:0-5"]
    );
    editor.quit();
}

#[test]
fn a_file_has_one_uri_whether_it_is_open_or_closed() {
    for (top, part) in [("c64 (old)", "b.s"), ("plain", "it's (b)+[1].s")] {
        let folder = Folder::new();
        folder.write(&format!("{top}/{part}"), " lda gone");
        let mut editor = Editor::new(&folder.path(top));
        editor.open_with("a.s", &format!(" .include \"{part}\""));
        for step in [
            Editor::close,
            |it: &mut Editor, name: &str| drop(it.open(name)),
            Editor::close,
        ] {
            step(&mut editor, part);
            editor.diagnostics();
            assert!(
                editor
                    .shown
                    .keys()
                    .eq(&[editor.uri("a.s"), editor.uri(part)])
            );
            assert_says(&editor.shown[&editor.uri(part)].to_string(), &["`gone`"]);
        }
        editor.quit();
    }
}

#[test]
fn an_old_source_can_be_read_leniently() {
    let folder = Folder::new();
    let settings = json!({"initializationOptions": {"lenient": true}});
    for (arguments, more) in [(&["--lenient"][..], json!({})), (&[], settings)] {
        let mut editor = Editor::spawn(&folder.path(""), arguments).initialized(more);
        editor.open_with("a.s", " .word 70000");
        editor.shows(&[("a.s:0:7-12 warning", "16 bits")]);
        editor.quit();
    }
}

#[cfg(unix)]
#[test]
fn a_linked_workspace_keeps_the_editors_paths() {
    let folder = Folder::new();
    folder.write("real/src/a.s", " .include \"../b.s\"\n lda b");
    folder.write("real/b.s", "b = 1");
    std::os::unix::fs::symlink("real", folder.path("link")).unwrap();
    std::os::unix::fs::symlink("..", folder.path("real/src/round")).unwrap();
    let mut editor = Editor::new(&folder.path("link"));
    editor.open("src/a.s");
    assert_eq!(editor.places("definition", "src/a.s", 1, 5), ["b.s:0:0-1"]);
    editor.open_with("b.s", "c = 1");
    editor.shows(&[("src/a.s:1:5-6 error", "`b`")]);
    editor.quit();
}

#[test]
fn a_file_may_be_closed_deleted_or_never_saved() {
    let (folder, mut editor) = project(&[("a.s", " .include \"b.s\""), ("b.s", " nop")]);
    editor.open_with("b.s", " lda gone");
    editor.shows(&[("a.s:0:1-15 note", "`gone`"), ("b.s:0:5-9 error", "`gone`")]);
    editor.close("b.s");
    editor.shows(&[]);

    fs::remove_file(folder.path("b.s")).unwrap();
    let change = json!({"uri": editor.uri("b.s"), "type": 3});
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({"changes": [change]}),
    );
    assert_eq!(editor.awaited("a.s").len(), 1);
    editor.shows(&[("a.s:0:1-15 error", "cannot find `b.s`")]);
    editor.open_with("b.s", " nop");
    editor.shows(&[]);

    // Nothing tells the server of these.
    fs::remove_file(folder.path("a.s")).unwrap();
    folder.write("b.s", " lda saved");
    editor.close("b.s");
    editor.shows(&[
        ("a.s:0:1-15 note", "`saved`"),
        ("b.s:0:5-10 error", "`saved`"),
    ]);
    editor.close("a.s");
    editor.shows(&[]);
    editor.edit("a.s", " closed");
    editor.close("a.s");
    assert_eq!(editor.ask("hover", "a.s", 0, 1), Value::Null);

    editor.open_with("untitled:1", "here jmp here\n .include \"b.s\"");
    assert_eq!(
        editor.places("definition", "untitled:1", 0, 9),
        ["untitled:1:0:0-4"]
    );
    editor.shows(&[("untitled:1:1:1-15 error", "save this file first")]);
    editor.quit();
}

#[test]
fn a_wrong_or_unknown_request_is_refused_and_the_next_is_answered() {
    let (folder, mut editor) = project(&[("a.s", "a rts")]);
    for (method, code) in [
        ("textDocument/rename", -32601),
        ("textDocument/hover", -32602),
        ("initialize", -32600),
    ] {
        assert_eq!(
            editor.exchange(method, json!({"position": -1}))["error"]["code"],
            code
        );
        assert_says(&editor.hover("a.s", 0, 0), &["a = $1000"]);
    }
    for broken in [
        framed("[]"),
        framed("{\"id\": "),
        framed("[".repeat(100_000)),
    ] {
        let run = folder.green64("lsp").write_stdin(broken).assert().code(1);
        run.stderr(predicates::str::contains("cannot talk to the editor"));
    }
    editor.write(framed(r#"{"id": 77, "result": null}"#));
    editor.notify("$/unknown", json!({}));
    editor.notify("textDocument/didChange", json!({"textDocument": 1}));
    assert_eq!(editor.ask("hover", "a.s", u32::MAX, u32::MAX), Value::Null);
    let last = editor.heard.last().unwrap().to_string();
    assert_says(&last, &["`textDocument/didChange` is ignored"]);
    editor.quit();
}

#[test]
fn requests_are_refused_before_initialize_and_after_shutdown() {
    let folder = Folder::new();
    let mut editor = Editor::spawn(&folder.path(""), &["--stdio", "--clientProcessId=12"]);
    assert_eq!(
        editor.exchange("shutdown", Value::Null)["error"]["code"],
        -32002
    );
    let mut editor = editor.initialized(json!({}));
    editor.request("shutdown", Value::Null);
    assert_eq!(
        editor.exchange("textDocument/hover", json!({}))["error"]["code"],
        -32600
    );
    assert_eq!(editor.exit(), Some(0));
    assert_eq!(Editor::new(&folder.path("")).exit(), Some(1));
    assert_eq!(folder.exits(1, "lsp", &[]), "");
}

#[test]
fn a_source_that_runs_into_a_limit_gets_an_error() {
    let (_folder, mut editor) = project(&[("a.s", "")]);
    for (source, words) in [
        ("l .lbl\n .goto l".to_owned(), "lines"),
        ("m .macro\n #m\n .endm\n #m".to_owned(), "macro"),
        (" .include \"a.s\"".to_owned(), "include"),
        (format!(" .byte {}1", "(".repeat(10_000)), "bracket"),
        (" lda nothing\n".repeat(1_000), "more errors"),
    ] {
        editor.edit("a.s", &source);
        assert_says(&json!(editor.awaited("a.s")).to_string(), &[words]);
        assert!(editor.ask("documentSymbol", "a.s", 0, 0).is_array());
    }
    editor.edit("a.s", " rts");
    editor.shows(&[]);
    editor.quit();
}

#[test]
fn a_burst_of_edits_is_assembled_once() {
    let (_folder, mut editor) = project(&[("a.s", "")]);
    editor.shows(&[]);
    editor.assemblies();
    // Small enough for a pipe to take whole.
    let edit = |count| editor.edit_message("a.s", json!({"text": format!(" lda n{count}")}));
    let burst: String = (1..=20).map(edit).collect();
    editor.write(burst);
    assert_says(&editor.awaited("a.s")[0].to_string(), &["`n20`"]);
    editor.hover("a.s", 0, 2);
    assert_eq!(editor.assemblies(), 1);
    editor.quit();
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a wide sweep"]
fn memory_does_not_grow_over_a_thousand_edits() {
    let (_folder, mut editor) = project(&[("a.s", "")]);
    let padding = format!("; {}\n", "-".repeat(10_000));
    let mut kilobytes_after = |edits: std::ops::Range<u32>| {
        for count in edits {
            editor.edit("a.s", &format!("n{count} lda m{count}\n{padding}"));
            assert_says(&editor.hover("a.s", 0, 0), &[&format!("n{count}")]);
        }
        editor.kilobytes().unwrap()
    };
    let (before, after) = (kilobytes_after(0..100), kilobytes_after(100..1_100));
    // The texts alone would be 10,000.
    assert!(after < before + 1_000, "{before} KB grew to {after} KB");
    editor.quit();
}

#[test]
fn an_editor_that_can_is_asked_to_watch_files_and_to_refresh_hints() {
    let folder = Folder::new();
    let workspace = json!({
        "didChangeWatchedFiles": {"dynamicRegistration": true},
        "inlayHint": {"refreshSupport": true},
    });
    let abilities = json!({"capabilities": {"workspace": workspace}, "trace": "off"});
    let mut editor = Editor::spawn(&folder.path(""), &[]).initialized(abilities);
    editor.open_with("b.s", "b = 1");
    editor.open_with("a.s", " .include \"b.s\"\n lda b");
    editor.shows(&[]);
    assert_eq!(editor.heard[0]["method"], "client/registerCapability");
    editor.heard.clear();
    editor.edit("b.s", "b = $100");
    assert_eq!(editor.ask("inlayHint", "a.s", 0, 0)[0]["label"], "4");
    assert_eq!(editor.heard[0]["method"], "workspace/inlayHint/refresh");
    editor.quit();
}
