//! What the editor is told of a source.

use serde_json::json;

use super::{Editor, assert_says, each, project, span};

const MAIN: &str = r#"        .include "lib.s"
        *= $10f8
loop    lda $2001,x     ; first
        #wait 3
        bne loop
draw    .block
loop    sta screen,y
        bne loop
        .bend
        jmp draw::loop
        #call
table   .byte 1,2,width
        .print "end ",width
"#;

const LIB: &str = "width   = 40
screen  = $0400
;---------
; Burns ``` time.
wait    .macro
        ldx #\\1
loop    dex
        bne loop
        .endm
call    .macro
        jsr $ffd2
        .endm
";

const FILES: [(&str, &str); 2] = [("main.s", MAIN), ("lib.s", LIB)];

#[test]
fn unsaved_text_is_assembled_and_no_file_is_written() {
    let (folder, mut editor) = project(&FILES);
    assert!(editor.awaited("main.s").is_empty());
    editor.open("lib.s");
    editor.edit("lib.s", &LIB.replace("screen ", "screem "));
    editor.shows(&[("main.s:6:12-18 error", "help: did you mean `screem`")]);
    editor.edit("lib.s", LIB);
    editor.shows(&[]);
    editor.quit();
    assert_eq!(folder.list(""), ["lib.s", "main.s"]);
    assert_eq!(folder.text("lib.s"), LIB);
}

#[test]
fn an_error_in_a_closed_file_comes_with_the_call_that_led_there() {
    let (_folder, mut editor) = project(&FILES);
    editor.edit("main.s", &MAIN.replace("#wait 3", "#wait 300"));
    editor.shows(&[
        ("lib.s:5:13-15 error", "300"),
        ("main.s:3:8-17 note", "(at lib.s:6)"),
    ]);
    let related = &editor.diagnostics()[0].1["relatedInformation"];
    assert_eq!(each(related, "message"), ["in the call of `wait`"]);
    assert_eq!(editor.place(&related[0]["location"]), "main.s:3:8-17");
    editor.quit();
}

#[test]
fn names_follow_their_scopes_with_and_without_errors() {
    let (_folder, mut editor) = project(&FILES);
    for text in [
        MAIN.to_owned(),
        MAIN.replace("$2001,x", "(2001,") + " .if\n.block",
    ] {
        editor.edit("main.s", &text);
        let mut at = |what, name, line, character| editor.places(what, name, line, character);
        assert_eq!(at("definition", "main.s", 4, 12), ["main.s:2:0-4"]);
        assert_eq!(at("definition", "main.s", 7, 16), ["main.s:6:0-4"]);
        assert_eq!(at("definition", "main.s", 3, 10), ["lib.s:4:0-4"]);
        assert_eq!(at("definition", "main.s", 0, 20), ["lib.s:0:0-0"]);
        assert_eq!(at("definition", "main.s", 2, 28), [""; 0]);
        assert_eq!(at("references", "main.s", 2, 0), ["main.s:4:12-16"]);
        assert_eq!(
            at("references", "main.s", 6, 0),
            ["main.s:7:12-16", "main.s:9:18-22"]
        );
        assert_eq!(at("references", "lib.s", 6, 0), ["lib.s:7:12-16"]);
        assert_eq!(
            at("references", "lib.s", 0, 0),
            ["main.s:11:18-23", "main.s:12:22-27"]
        );
    }
    let params = json!({
        "textDocument": {"uri": editor.uri("main.s")},
        "position": {"line": 4, "character": 12},
        "context": {"includeDeclaration": true},
    });
    let with_own = editor.request("textDocument/references", params);
    assert_eq!(editor.place(&with_own[0]), "main.s:2:0-4");
    editor.quit();
}

#[test]
fn the_outline_is_a_tree_if_the_editor_can_show_one() {
    let (folder, mut editor) = project(&FILES);
    let tree = editor.ask("documentSymbol", "main.s", 0, 0);
    assert_eq!(each(&tree, "name"), ["loop", "draw", "table"]);
    assert_eq!(each(&tree[1]["children"], "detail"), ["$1102"]);
    assert_eq!(tree[1]["range"]["end"], json!({"line": 8, "character": 13}));

    editor.edit("main.s", &"b .block\n".repeat(3_000));
    assert_eq!(
        each(&editor.ask("documentSymbol", "main.s", 0, 0), "name"),
        ["b"]
    );
    editor.quit();

    let mut plain = Editor::spawn(&folder.path(""), &[]).initialized(json!({"capabilities": {}}));
    plain.open("lib.s");
    let list = plain.ask("documentSymbol", "lib.s", 0, 0);
    assert_eq!(
        each(&list, "name"),
        ["width", "screen", "wait", "loop", "call"]
    );
    assert_eq!(list[3]["containerName"], "wait");
    plain.quit();
}

#[test]
fn completion_offers_what_can_stand_in_a_half_typed_line() {
    let (_folder, mut editor) = project(&FILES);
    let mut offered = |typed: &str| {
        editor.edit("main.s", &MAIN.replace("        #call", typed));
        let list = editor.ask("completion", "main.s", 10, typed.len() as u32);
        each(&list["items"], "label").join(" ")
    };
    for typed in [
        " lda ",
        " lda #",
        "LDA #",
        " lda (scr",
        " sbx #<w",
        "- bne l",
        " .byte 1,",
        " #wait w",
    ] {
        assert_eq!(offered(typed), "loop draw table width screen", "{typed}");
    }
    assert_eq!(offered("new = "), "loop draw new table width screen");
    for typed in [" #", "#wa", "new #", "new: #w", "+ #"] {
        assert_eq!(offered(typed), "wait call", "{typed}");
    }
    for typed in [" jmp draw::", " jmp draw::l"] {
        assert_eq!(offered(typed), "loop", "{typed}");
    }
    for typed in [
        "ne",
        "new:",
        " lda $d",
        " lda 1",
        " lda table,x",
        " rts ; w",
        " .text \"w",
    ] {
        assert_eq!(offered(typed), "", "{typed}");
    }
    assert_says(&offered(" .b"), &[".byte", ".block"]);
    assert_says(&offered("new ld"), &["lda ldx ldy"]);

    editor.edit("main.s", &MAIN.replace("sta screen,y", "jmp lo"));
    let list = editor.ask("completion", "main.s", 6, 14);
    let items = list["items"].as_array().unwrap().iter();
    let loops: Vec<_> = items.filter(|item| item["label"] == "loop").collect();
    assert_eq!(loops.len(), 1);
    assert_eq!(loops[0]["detail"], "label $1102");
    assert_eq!(span(&loops[0]["textEdit"]["range"]), "6:12-14");
    editor.quit();
}

#[test]
fn hover_gives_values_addresses_bytes_and_cycles() {
    let (_folder, mut editor) = project(&FILES);
    let mut main = |line, character| editor.hover("main.s", line, character);
    let indexed = "$10f8  bd 01 20  4 cycles, 5 if the index crosses a page (from 255)";
    assert_says(&main(2, 9), &[indexed]);
    assert_says(
        &main(4, 9),
        &["$1100  d0 f6     2 cycles, 4 if taken: it crosses a page"],
    );
    assert_says(&main(7, 9), &["2 cycles, 3 if taken\n"]);
    assert_says(
        &main(6, 13),
        &["screen = $0400 (1024)", "lib.s:2", "99 00 04  5 cycles\n"],
    );
    assert_says(&main(11, 20), &["width = 40 ($28)", "01 02 28  3 bytes"]);
    assert_says(&main(10, 10), &["3 bytes; cycles are not counted"]);
    assert_eq!(main(2, 28), "");
    // The loop's branch is the last of its page, and crosses back.
    let call = main(3, 10);
    assert_says(
        &call,
        &[
            "$10fb  5 bytes, 18 cycles",
            "; Burns ``` time.\nwait    .macro",
        ],
    );
    assert!(
        call.starts_with("````text\n") && !call.contains(";---"),
        "{call}"
    );

    editor.edit("main.s", &format!("{MAIN} #wait 7"));
    let twice = [
        "$10fb  a2 03     2 cycles\n$1110  a2 07",
        "As part of main.s",
    ];
    assert_says(&editor.hover("lib.s", 5, 9), &twice);
    editor.quit();
}

#[test]
fn hints_give_each_line_its_cycles() {
    let (_folder, mut editor) = project(&FILES);
    let hints = editor.ask("inlayHint", "main.s", 0, 0);
    assert_eq!(
        each(&hints, "label"),
        ["4+", "18", "2/4!", "5", "2/3", "3", "end 40 ($28)"]
    );
    assert_eq!(hints[0]["position"], json!({"line": 2, "character": 19}));
    assert_eq!(
        each(&editor.ask("inlayHint", "main.s", 9, 0), "label"),
        ["3", "end 40 ($28)"]
    );

    let twice = "get .macro\n lda \\1\n .endm\n #get 2\n #get $200\n lda unknown";
    editor.edit("main.s", twice);
    assert_eq!(
        each(&editor.ask("inlayHint", "main.s", 0, 0), "label"),
        ["3-4", "3", "4"]
    );
    editor.quit();
}

#[test]
#[ignore = "a wide sweep"]
fn every_start_of_a_source_gets_answers() {
    let (_folder, mut editor) = project(&FILES);
    editor.open("lib.s");
    let loops = " .for i=0, i<2, i+=1\n- lda 0+(é),x\n bne -\n .next\nm .macro\nr_@1 = \\2\n .endm\n #m \"a\",1";
    for (name, text) in [("lib.s", LIB), ("main.s", MAIN), ("main.s", loops)] {
        for (end, _) in text.char_indices() {
            editor.edit(name, &text[..end]);
            let line = text[..end].matches('\n').count() as u32;
            for what in [
                "completion",
                "definition",
                "references",
                "documentSymbol",
                "inlayHint",
            ] {
                assert!(!editor.ask(what, name, line, 999).is_null());
            }
            editor.hover(name, line, 9);
        }
    }
    editor.quit();
}
