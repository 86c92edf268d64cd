//! Up to a limit a source assembles; past it, the answer is an error that names the limit.

use green64_asm::limits::*;

use crate::common::{assert_says, build};

fn refusal(source: impl Into<Vec<u8>>) -> String {
    let text = build(source).unwrap_err().to_string();
    assert!(text.len() < 50_000, "the report has {} bytes", text.len());
    text
}

fn assert_over(source: impl Into<Vec<u8>>, limit: usize, what: &str) {
    let message = format!("over the limit of {limit} {what}");
    assert_says(refusal(source), &message);
}

fn forever(body: &str) -> String {
    format!("again .lbl\n{body}\n .goto again")
}

#[test]
fn a_long_data_line_assembles_until_it_passes_the_end_of_memory() {
    let text = |length| format!(" .text \"{}\"", "a".repeat(length));
    assert_eq!(build(text(5_000)).unwrap().bytes(), [0x41; 5_000]);
    assert!(refusal(text(70_000)).contains("the output passes $ffff"));
}

#[test]
fn all_of_memory_can_be_written() {
    let assembly = build(" *=0\n .fill $10000,1\nend").unwrap();
    assert_eq!(assembly.ranges(), [0..=0xffff]);
    assert_eq!(assembly.symbol("end").unwrap().value, 0x1_0000);
    assert!(assembly.memory_map().contains("65536 bytes used, 0 free"));
}

#[test]
fn brackets() {
    let nested = |depth| format!(" .byte {}7{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(build(nested(BRACKET_DEPTH)).unwrap().bytes(), [7]);
    assert_over(nested(100_000), BRACKET_DEPTH, "brackets");
    assert_over(
        nested(100_000).replace('(', "-abs("),
        BRACKET_DEPTH,
        "brackets",
    );
}

#[test]
fn long_expressions_and_deep_blocks_need_no_stack() {
    let sum = format!(" .word {}0{}", "-".repeat(50_000), "+1".repeat(50_000));
    assert_eq!(build(sum).unwrap().bytes(), 50_000u16.to_le_bytes());
    let (open, close) = (
        " .block\n .if 1\n".repeat(50_000),
        " .endif\n .bend\n".repeat(50_000),
    );
    let assembly = build(format!("{open}l .byte >l\n{close}")).unwrap();
    assert_eq!(assembly.bytes(), [0x10]);
    assert_says(assembly.vice_labels(), "al C:1000 ._._._._._._._._.l\n;");
}

#[test]
fn macro_depth() {
    let recursion =
        |depth| format!("m .macro\n .if \\1-1\n #m \\1-1\n .endif\n .endm\n #m {depth}\n nop");
    assert!(build(recursion(MACRO_DEPTH)).is_ok());
    assert_over(recursion(MACRO_DEPTH + 1), MACRO_DEPTH, "macro calls");
}

#[test]
fn macros_that_multiply() {
    let doubling = "m .macro\n .if \\1\n #m \\1-1\n #m \\1-1\n .endif\n .endm\n #m 60";
    assert_over(doubling, LINES, "lines");
    let growing = "m .macro\n #m \"@1@1\"\n .endm\n #m \"x\"";
    assert_over(growing, SOURCE_BYTES, "bytes of source");
}

#[test]
fn loops_that_do_much_on_few_lines() {
    assert_over(
        forever(" *=0\n .fill $10000"),
        EMITTED_BYTES,
        "bytes emitted",
    );
    let skipped = format!(" .if 0\n{} .endif", " nop\n".repeat(10_000));
    assert_over(forever(&skipped), STEPS, "steps");
    assert_over(forever(" .block\na=1\nb=1\nc=1\n .bend"), SYMBOLS, "names");
}

#[test]
fn source_size() {
    assert_over(
        vec![b';'; SOURCE_BYTES + 1],
        SOURCE_BYTES,
        "bytes of source",
    );
    let name = |length| format!("{} nop", "n".repeat(length));
    assert!(build(name(NAME_LENGTH)).is_ok());
    assert_over(name(NAME_LENGTH + 1), NAME_LENGTH, "characters");
    let calls = format!(
        "m .macro\n{}:\n .endm\n .rept 70000\n #m\n .next",
        "n".repeat(250)
    );
    assert_over(calls, NAME_BYTES, "bytes in names");
}

#[test]
fn a_long_chain_of_forward_names_takes_as_many_passes() {
    let links: String = (0..500).map(|i| format!("n{i} = n{}+1\n", i + 1)).collect();
    let assembly = build(format!(" .word n0\n{links}n500 = 0")).unwrap();
    assert_eq!(assembly.bytes(), 500u16.to_le_bytes());
}

#[test]
fn errors_are_cut_off() {
    let errors = build(" lda #256\n".repeat(1_000)).unwrap_err();
    assert_eq!(errors.iter().count(), DIAGNOSTICS + 1);
    assert!(errors.to_string().contains("more errors than are shown"));
}

#[test]
fn a_for_that_never_ends() {
    let endless = |body| format!(" .for i=0, 1, i=i+1\n{body}\n .next");
    assert_over(endless(" .fill 1000"), EMITTED_BYTES, "bytes emitted");
    assert_over(endless(" .print i"), PRINTED_BYTES, "bytes printed");
    assert!(refusal(" .rept 4000001\n .next").contains("must be from 0 to 4000000"));
}

#[test]
fn a_delay_too_long_to_follow() {
    let nops = " nop\n".repeat(20);
    let loops = format!(" ldy #0\n ldx #0\n-\n{nops} dex\n bne -\n dey\n bne -");
    let source = format!(" .cycles 9999999\n{loops}\n .endcycles");
    assert_over(source, COUNTED_INSTRUCTIONS, "instructions");
}
