//! Symbols, the source map, the listing, the memory map and the text of diagnostics.

use green64_asm::{Define, MemorySources, Options, Style, SymbolKind, assemble};

use crate::common::{assert_says, build, build_with};

const PROGRAM: &str = r#"ptr = $fb
width = 40
put     .macro
skip    lda #\1
        sta @2,x
        .endm
        *= $10f0
i       .var 1
draw
        .block
loop    #put width,"table"
        #put i,"ptr"
        lda table,x     ; may cross
        bne loop
        beq far
        .bend
table   .byte 1,2,3,4,5
far     *= $c000
        .offs far-*
moved   rts
i       .var 2
"#;

#[test]
fn symbols_have_kinds_and_paths() {
    let assembly = build(PROGRAM).unwrap();
    let found = |path| assembly.symbol(path).map(|it| (it.kind, it.value));
    assert_eq!(found("width"), Some((SymbolKind::Constant, 40)));
    assert_eq!(found("i"), Some((SymbolKind::Variable, 2)));
    assert_eq!(found("draw.loop"), Some((SymbolKind::Label, 0x10f0)));
    assert_eq!(found("draw.put@2.skip"), Some((SymbolKind::Label, 0x10f5)));
    assert_eq!((found("loop"), found("put")), (None, None));
    assert_eq!(assembly.symbol("draw.loop").unwrap().name(), "loop");
}

#[test]
fn vice_labels_leave_out_plain_constants_and_register_names() {
    let expected = "\
al C:00fb .ptr
al C:10f0 .draw.loop
al C:10f0 .draw.put.skip
al C:10f0 .draw
al C:10f5 .draw.put@2.skip
al C:1100 .table
al C:1105 .far
al C:c000 .moved
; for $10f0-$1106, hash $";
    let labels = build(format!("{PROGRAM}x nop")).unwrap().vice_labels();
    assert!(labels.starts_with(expected), "{labels}");
}

#[test]
fn the_source_map_leads_back_to_lines() {
    let assembly = build(PROGRAM).unwrap();
    let store = assembly.line_at(0x10f4).unwrap();
    assert_eq!(
        (store.address, store.size, store.is_instruction),
        (0x10f2, 3, true)
    );
    assert_eq!((store.location.line, store.text.trim()), (5, "sta table,x"));
    assert_eq!(store.called_from.as_ref().unwrap().line, 11);
    assert!(!assembly.line_at(0x1104).unwrap().is_instruction);
    assert_eq!(assembly.line_at(0xc000).unwrap().stored_at, 0x1105);
    assert_eq!(assembly.line_at(0x1105), None);
}

fn listing(source: impl Into<Vec<u8>>) -> String {
    let options = Options {
        listing: true,
        ..Options::default()
    };
    build_with(source, &options).unwrap().listing().unwrap()
}

#[test]
fn the_listing_has_addresses_bytes_expansions_and_cycles() {
    let listing = listing(PROGRAM.replace("$10f0", "$10f1"));
    let expected = r#"
    11  10f1                       loop    #put width,"table"
     4+ 10f1  a9 28        2       skip    lda #\1
     5+ 10f3  9d 01 11     5               sta table,x
     6+                                    .endm
    12                                     #put i,"ptr"
     4+ 10f6  a9 01        2       skip    lda #\1
     5+ 10f8  95 fb        4               sta ptr,x
     6+                                    .endm
    13  10fa  bd 01 11     4+              lda table,x     ; may cross
    14  10fd  d0 f2        2/3             bne loop
    15  10ff  f0 05        2/3             beq far
    16                                     .bend
    17  1101  01 02 03 04          table   .byte 1,2,3,4,5
        1105  05
    18  1106                       far     *= $c000
    19                                     .offs far-*
; $c000 is stored at $1106
    20  c000  60           6       moved   rts
    21        = $02                i       .var 2
"#;
    assert!(listing.ends_with(expected), "{listing}");
}

#[test]
fn the_listing_marks_a_branch_into_another_page() {
    assert_says(listing(" bne *-1"), "1000  d0 fd        2/4!");
}

#[test]
fn the_listing_can_be_turned_off_in_part() {
    let source =
        "m .macro\n inx\n .endm\n .proff\n iny\n .pron\n .hidemac\n #m\n .showmac\n #m\n dex";
    let listing = listing(source);
    let shown = ["1000  c8", "1001  e8", "1002  e8", "1003  ca"].map(|row| listing.contains(row));
    assert_eq!(shown, [false, false, true, true]);
}

#[test]
fn the_memory_map_covers_all_of_memory() {
    let expected = "\
range        bytes  use
$0000-$10ef   4336  free
$10f0-$1104     21  used  t.s:11  draw
$1105-$1105      1  used  t.s:20  moved  (runs at $c000-$c000)
$1106-$ffff  61178  free
22 bytes used, 65514 free
";
    assert_eq!(build(PROGRAM).unwrap().memory_map(), expected);
}

#[test]
fn an_error_shows_its_macro_and_include_chain() {
    let mut sources = MemorySources::new()
        .with("main.s", " nop\n .include \"lib/io.s\"")
        .with("lib/io.s", "put .macro\n lda #\\1\n .endm\n\n #put 300");
    let errors = assemble("main.s", &mut sources, &Options::default()).unwrap_err();
    let expected = r#"error: 300 ($12c) does not fit in a byte
  ┌─ lib/io.s:2:7
  │
2 │  lda #\1
  │       ^^
  ·
5 │  #put 300
  │  -------- in the call of `put`
  │
  ┌─ main.s:2:2
  │
2 │  .include "lib/io.s"
  │  ------------------- in the file included
  │
  = help: `<` before an expression takes its low byte, and `>` its high byte"#;
    assert_eq!(errors.render(Style::Plain), expected);
    let line = errors.render(Style::OneLine);
    assert!(line.starts_with("lib/io.s:2:7: error: 300"));
}

#[test]
fn defines_are_constants() {
    let parsed = |text: &str| text.parse::<Define>().ok().map(|define| define.value);
    assert_eq!(
        ["a", "a=$10", "a=-2", "a=%11"].map(parsed),
        [1, 16, -2, 3].map(Some)
    );
    assert_eq!(["", "1a", "lda", "a=", "a=b"].map(parsed), [None; 5]);

    let options = Options::default().define("n", 1).define("n", 2);
    let with_default = build_with(" .ifndef n\nn=9\n .endif\n .byte n", &options);
    assert_eq!(with_default.unwrap().bytes(), [2]);
    let errors = build_with("n=9", &options).unwrap_err();
    assert_says(errors, "from outside the source");
}

#[test]
fn a_break_is_a_breakpoint_in_the_label_file_and_anonymous_labels_are_not_there() {
    let assembly = build("- nop\n .rept 2\n .break\n .next\nstop .break\n bne -").unwrap();
    assert!(
        assembly
            .vice_labels()
            .starts_with("al C:1001 .stop\nbreak 1001\n;")
    );
    assert_eq!(assembly.bytes(), [0xea, 0xd0, 0xfd]);
}

#[test]
fn the_listing_has_the_cycles_of_a_region() {
    let region = |bounds, line| format!(" .cycles {bounds}\n {line}\n .endcycles\n");
    let source = region("9", "nop") + &region("2,2", "nop") + &region("2,9", "lda $1001,x");
    let listing = listing(source);
    for row in ["at most      2", "exactly      2", "4 to         5"] {
        assert_says(&listing, row);
    }
}

#[test]
fn a_sine_is_the_rounded_true_value() {
    for (steps, scale) in [
        (256, 127),
        (360, 1_000),
        (97, -30_000),
        (1_000, 4_000_000_000i64),
    ] {
        let source = format!(
            " .for i=-{steps}, i<={steps}, i+=1\n .print sin(i,{steps},{scale})\n \
             .print cos(i,{steps},{scale})\n .next"
        );
        let assembly = build(source).unwrap();
        let printed = assembly.warnings().printed().iter();
        let found =
            printed.map(|line| line.text.split(' ').next().unwrap().parse::<f64>().unwrap());
        let turns = (-steps..=steps).map(|n| f64::from(n) / f64::from(steps));
        let waves =
            turns.flat_map(|turn| <[f64; 2]>::from((turn * std::f64::consts::TAU).sin_cos()));
        let wanted: Vec<f64> = waves.map(|wave| (wave * scale as f64).round()).collect();
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }
}
