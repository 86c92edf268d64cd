//! Sources as people have them: from any editor, and from the C64 itself.

use green64_asm::{Encoding, MemorySources, Options, assemble, to_text};

use crate::common::{
    assert_says, build, build_with, hex, lenient, strict, tokenised, tokenised_sample,
};

const SOURCE: &str = "; caf\u{e9}\nstart\tlda #\"a\"\n\n  JMP start ; \u{2192}\n";
const BYTES: &str = "a9 41 4c 00 10";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn forms(source: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{source}");
    vec![
        source.into(),
        source.trim_end().into(),
        source.replace('\n', "\r\n").into(),
        source.replace('\n', "\r").into(),
        format!("{source}\x1a").into(),
        format!("{}\x1a\x1a\r\n", source.trim_end()).into(),
        source
            .chars()
            .map(|c| u8::try_from(c).unwrap_or(0xbb))
            .collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn every_form_of_text_gives_the_same_bytes() {
    for form in forms(SOURCE) {
        let assembly = build(form.clone()).unwrap();
        assert_eq!(hex(&assembly), BYTES, "{form:?}");
        assert!(assembly.warnings().is_empty());
    }
}

#[test]
fn every_form_of_text_gives_the_same_place_for_an_error() {
    for form in forms(&SOURCE.replace("JMP start", "JMP stop")) {
        let errors = build(form).unwrap_err();
        let place = errors.iter().next().unwrap().location().unwrap();
        assert_eq!(place.to_string(), "t.s:4:7");
    }
}

#[test]
fn strict_mode_refuses_files_that_tmpx_cannot_read() {
    assert!(build_with(SOURCE, &strict()).is_ok());
    for form in [
        format!("\u{feff}{SOURCE}").into(),
        format!("{SOURCE}\x1a").into(),
        tokenised_sample(),
    ] {
        assert_says(
            build_with(form, &strict()).unwrap_err(),
            "TMPx does not take",
        );
    }
}

const SAMPLE_TEXT: &str = r#";Demo
         *= $c000
my_ptr   = $fb

say      .macro
.text "@1"
         .byte \2
         .endm
start    lda #>start+1    ;high
         sta my_ptr
         sta !my_ptr
         lda (my_ptr),y
         asl a
         bne *-2
         .text "{clr}Hi{$22}{$61}"
         .byte %00000101,"a",2*(1.2)
         #say "ok",7
         .word 1000
"#;
const SAMPLE_BYTES: &str =
    "@c000 a9 c0 85 fb 8d fb 00 b1 fb 0a d0 fc 93 c8 49 22 61 05 41 06 4f 4b 07 e8 03";

fn text_of(file: &[u8]) -> String {
    String::from_utf8(to_text(file, Encoding::Auto).unwrap()).unwrap()
}

fn wrapped(content: &[u8]) -> Vec<u8> {
    [b"C64File\0DEMO\0\0\0\0\0\0\0\0\0\0\0\0\0\0", content].concat()
}

#[test]
fn a_tokenised_file_assembles_and_converts_bare_or_wrapped() {
    for file in [tokenised_sample(), wrapped(&tokenised_sample())] {
        assert_eq!(text_of(&file), SAMPLE_TEXT);
        assert_eq!(hex(&build(file).unwrap()), SAMPLE_BYTES);
    }
    assert_eq!(hex(&build(SAMPLE_TEXT).unwrap()), SAMPLE_BYTES);
}

#[test]
fn plain_turbo_assembler_keeps_its_text_4_kb_higher() {
    let mut file = tokenised_sample();
    file[21] += 0x10;
    assert_eq!(text_of(&file), SAMPLE_TEXT);
    assert_eq!(hex(&build(wrapped(&file)).unwrap()), SAMPLE_BYTES);
}

#[test]
fn utf16_without_its_mark_is_refused_by_name() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let errors = build(utf16(SOURCE, order)).unwrap_err();
        assert_says(errors, "UTF-16 is read only with its byte-order mark");
    }
}

#[test]
fn a_tokenised_string_keeps_every_byte() {
    for byte in 0..=255 {
        let file = tokenised(
            &[(0, &[0x02, 2, b'@', byte]), (0, &[0x03, 0x2e, byte])],
            &[],
        );
        assert_eq!(build(file).unwrap().bytes(), [b'@', byte, byte]);
    }
}

#[test]
fn only_a_tokenised_file_may_overwrite_its_own_output() {
    let old = tokenised(
        &[(0x80, b"\xea"), (0, b"\x06\x29\x00\x10"), (0x80, b"\x60")],
        &[],
    );
    assert_says(build(old.clone()).unwrap().warnings(), "overwrites");
    for (main, is_taken) in [
        (" .include \"old\"", true),
        (" .include \"old\"\n *=$1000\n inx", false),
    ] {
        let mut sources = MemorySources::new()
            .with("t.s", main)
            .with("old", old.clone());
        assert_eq!(
            assemble("t.s", &mut sources, &Options::default()).is_ok(),
            is_taken
        );
    }
}

#[test]
fn a_damaged_tokenised_file_names_its_line() {
    let file = tokenised(&[(0x80, b"\xea"), (0x80, b"\xad\x38\x05")], &["ONLY"]);
    assert_says(
        build(file).unwrap_err(),
        "line 2 of the tokenised file is damaged",
    );
}

#[test]
fn a_program_is_not_taken_for_source() {
    let errors = build(*b"\x01\x08\x0b\x08\x0a\x00\x9e2061\0\0\0\x60").unwrap_err();
    assert_eq!(errors.iter().count(), 1);
    assert_says(errors, "neither text nor a whole tokenised file");
}

#[test]
fn an_export_with_petscii_in_it_is_known_by_content() {
    let export =
        b"MY\xa4L LDA #\"A\" ;\xc3OMMENT\r .TEXT \"\x93\xc8I;\"\r .BYTE \"\"\"\r JMP MY\xa4L\r";
    assert_eq!(
        hex(&build(*export).unwrap()),
        "a9 41 93 c8 49 3b 22 4c 00 10"
    );
    let text = "my_l lda #\"a\" ;Comment\n .text \"{clr}Hi;\"\n .byte \"{$22}\"\n jmp my_l\n";
    assert_eq!(text_of(export), text);
}

#[test]
fn an_export_that_could_be_capitals_is_refused_unless_the_encoding_is_given() {
    let export = b" .TEXT \"HI\"\r";
    assert_says(build(*export).unwrap_err(), "may be a PETSCII export");
    let guessed = build_with(*export, &lenient()).unwrap();
    assert_eq!(hex(&guessed), "c8 c9");
    assert_says(guessed.warnings(), "may be a PETSCII export");
    for (encoding, bytes) in [(Encoding::Petscii, "48 49"), (Encoding::Text, "c8 c9")] {
        let options = Options {
            encoding,
            ..Options::default()
        };
        let assembly = build_with(*export, &options).unwrap();
        assert_eq!(hex(&assembly), bytes);
        assert!(assembly.warnings().is_empty());
    }
    assert_eq!(hex(&build(wrapped(export)).unwrap()), "48 49");
}
