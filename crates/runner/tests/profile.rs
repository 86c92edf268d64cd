//! Where copied code came from, what each frame cost, and how two profiles differ.

mod common;

use green64_asm::Options;
use green64_c64::{Machine, Model, Stop};
use green64_runner::{Costs, ProfileText, Profiler, Program, Session};

const FRAME: u64 = 19_656;
const UNPACK: &str = include_str!("../../../asm-src/lib/unpack.s");

fn start(source: &str) -> (Program, Session) {
    let program = common::program(source, &Options::default());
    let mut machine = Machine::new(Model::Pal);
    program
        .start(&mut machine, program.address_of("start"))
        .unwrap();
    (program, Session::new(machine))
}

/// The profile of the `cycles` after the first `skipped`.
fn profile(source: &str, skipped: u64, cycles: u64) -> String {
    let (program, mut session) = start(source);
    session.run(skipped, &[]);
    let mut profiler = Profiler::new(session.origins(&program));
    let Ok(stop) = session.run_observed(cycles, &[], &mut profiler);
    assert!(!stop.is_crash(), "{stop}");
    ProfileText::new(&profiler.profile, &program).to_string()
}

/// Each of `rows` must end a line, whatever its spacing.
#[track_caller]
fn assert_has(report: &str, rows: &[&str]) {
    let lines = report
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    let lines = Vec::from_iter(lines.map(|line| format!(" {line}")));
    for row in rows {
        let row = format!(" {row}");
        assert!(
            lines.iter().any(|line| line.ends_with(&row)),
            "no `{row}` in\n{report}"
        );
    }
}

/// Copies `length` bytes, by way of the stack and two registers.
fn copy(from: &str, to: &str, length: u8) -> String {
    format!(" ldx #{length}|- ldy {from}-1,x| tya| pha| pla| sta {to}-1,x| dex| bne -")
}

#[test]
fn overlays_at_one_address_keep_their_own_lines_and_names() {
    let (one, two) = (copy("one", "$2000", 3), copy("two", "$2000", 3));
    let source = format!(
        " *=$c000|one inx| nop| rts|two iny| nop| rts|start|{one}| jsr $2000|{two}| jsr $2000| jsr $2000| rts"
    );
    let report = profile(&source, 0, FRAME);
    assert_has(
        &report,
        &[
            "1 2 c001 3 nop",
            "2 4 c004 6 nop",
            "10 10 1 10.0 10 10 0 one",
            "20 20 2 10.0 10 20 0 two",
        ],
    );
}

#[test]
fn a_copy_over_other_code_and_a_patch_of_code_are_told_apart() {
    let over = copy("new", "old", 3);
    let source = format!(
        " *=$c000|old inx| nop| rts|new inx| iny| rts|flip clc|site inx| rts\
         |start jsr old|{over}| jsr old| lda new+1| sta site| jsr flip| lda #$ca| sta site| jsr flip| rts"
    );
    let report = profile(&source, 0, FRAME);
    assert_has(
        &report,
        &[
            "1 2 c000 2 old inx",
            "1 2 c003 5 new inx",
            "1 2 c004 6 iny",
            "2 4 c007 9 site inx",
        ],
    );
}

#[test]
fn packed_blocks_that_share_an_address_are_followed_through_the_unpacker_and_a_copy() {
    let unpack = |block| {
        format!(
            " lda #<{block}| sta unpack_from| lda #>{block}| sta unpack_from+1\
             | lda #0| sta unpack_to| lda #$20| sta unpack_to+1| jsr unpack"
        )
    };
    let (one, two, moved) = (unpack("one"), unpack("two"), copy("again", "$3000", 5));
    let source = format!(
        " *=$c000|one .pack $2000|first inx| iny| dex| dey| rts|again inx| iny| dex| dey| rts| .endpack\
         |two .pack $2000|second inx| iny| dex| dey| dey| rts| .endpack\
         |start|{one}| jsr first|{moved}|{two}| jsr second| jsr second| jsr $3000| jsr $3000| jsr $3000| rts\
         |UNPACK_ZP = $40|{UNPACK}"
    );
    let report = profile(&source, 0, FRAME);
    assert_has(&report, &["5 14 first", "15 42 again", "12 32 second"]);
}

#[test]
fn a_routine_that_a_macro_makes_twice_is_one_unless_each_has_its_own_name() {
    let source = " *=$c000|m .macro|inner rts| .endm|n .macro| jsr own| jmp +|own nop| rts|+ nop| .endm\
                  |one #m|two #m|start jsr one| jsr two| #n| #n| rts";
    assert_has(
        &profile(source, 0, FRAME),
        &["6 6 0 one", "6 6 0 two", "16 16 2 8.0 8 16 0 n.own"],
    );
}

#[test]
fn code_without_source_is_among_the_costliest_by_address() {
    let source = " *=$c000| ldx #99| lda #$ea|- sta $2000,x| dex| bpl -| lda #$30| asl a| sta $2064\
                  | jsr $2000| jsr $2000| rts";
    let report = profile(source, 0, FRAME);
    assert_has(
        &report,
        &[
            "200 400 $2000 nop and 99 more (made by t.s:3 lda #$ea)",
            "2 12 $2064 rts",
            "202 412 $2000, without source",
        ],
    );
}

#[test]
fn a_copy_is_known_when_the_profile_or_the_crash_comes_long_after_it() {
    let moved = copy("hot", "$40", 7);
    let source = format!(
        " *=$c000|hot lda $fb| beq hot| nop| .byte 2, 2|start sei| lda #0| sta $fb|{moved}| jmp $40"
    );
    assert_has(&profile(&source, 2 * FRAME, 600), &["t.s:3 beq hot"]);

    let (program, mut session) = start(&source);
    session.run(FRAME, &[]);
    session.machine_mut().poke(0xfb, 1);
    assert!(matches!(session.run(FRAME, &[]), Stop::Jam { .. }));
    assert_has(
        &session.inquest(&program, &[]).to_string(),
        &["it got there from t.s:4 nop"],
    );
}

/// A program that waits, with a raster interrupt to `first` at line 50.
fn with_raster(handlers: &str) -> String {
    format!(
        " *=$c000|next .macro| lda #\\1| sta $d012| lda #<\\2| sta $fffe| lda #>\\2| sta $ffff| asl $d019| .endm\
         |start sei| lda #$35| sta 1| lda #$7f| sta $dc0d| bit $dc0d| lda #$1b| sta $d011| lda #1| sta $d01a\
         | #next 50, first| cli|idle jmp idle|work ldx #40|- dex| bne -| rts|{handlers}"
    )
}

/// The calls, missed frames and late calls of each raster handler in thirty frames.
fn handlers(handlers: &str) -> Vec<String> {
    let report = profile(&with_raster(handlers), 0, 30 * FRAME);
    let (_, table) = report.split_once("== Raster handlers\n\n").unwrap();
    let rows = table.lines().skip(1).take_while(|row| !row.is_empty());
    rows.map(|row| Vec::from_iter(row.split_whitespace().take(3)).join(" "))
        .collect()
}

#[test]
fn a_raster_handler_misses_frames_only_when_a_line_goes_by_unanswered() {
    let chain = |gap: u8| {
        handlers(&format!(
            "first jsr work| #next 50+{gap}, second| rti|second jsr work| #next 50+{gap}+{gap}, third| rti\
             |third jsr work| #next 50, first| rti"
        ))
    };
    assert_eq!(chain(20), ["30 0 0"; 3]);
    assert_eq!(chain(2), ["10 18 0", "10 18 10", "10 18 10"]);
    let one_for_all = "first jsr work| ldx row| lda rows,x| sta $d012| dex| bpl +| ldx #2|+ stx row\
                       | asl $d019| rti|row .byte 2|rows .byte 50, 54, 52";
    assert_eq!(handlers(one_for_all), ["30 0 20"]);
    let overrun = "first ldy #110|- jsr work| dey| bne -| asl $d019| rti";
    assert_eq!(handlers(overrun), ["15 14 14"]);
    // An interrupt that is turned on again while it is still raised, and for another line.
    let again = "first lda #0| sta $d01a| dec left| beq +| lda #200| sta $d012| lda #1| sta $d01a|+ rti|left .byte 2";
    assert_eq!(handlers(again), ["2 0 0"]);
    assert_eq!(handlers("first jmp first"), ["1 28 0"]);
    assert_eq!(
        handlers("first lda #0| sta $d01a| asl $d019| rti"),
        ["1 0 0"]
    );
}

#[test]
fn the_worst_frame_is_the_one_that_waits_least() {
    let seventh = "first jsr work| dec left| bne +| jsr work|+ asl $d019| rti|left .byte 7";
    let report = profile(&with_raster(seventh), FRAME, 20 * FRAME);
    assert_has(&report, &["207.0 207 414 6 work"]);
    assert!(
        report.contains("busy cycles in the worst, frame 6 (2."),
        "{report}"
    );
}

#[test]
fn a_comparison_names_what_changed_and_not_what_moved() {
    let costs = |source: String| profile(&source, 0, FRAME).parse::<Costs>().unwrap();
    let routine =
        |name, count, more| format!("{name} ldx #{count}|- nop|{more} dex ; {name}| bne -| rts");
    let main = "start jsr one| jsr two| rts";
    let (one, two) = (routine("one", 10, ""), routine("two", 20, ""));
    let old = costs(format!(" *=$c000|{main}|{one}|{two}"));
    let moved = costs(format!(" *=$4000|; moved|{two}|{main}|{one}"));
    assert_eq!(moved.changes_since(&old, 9), None);

    let slower = costs(format!(
        " *=$4000|{}|{main}|{one}",
        routine("two", 20, " nop|")
    ));
    let changes = slower.changes_since(&old, 9).unwrap();
    assert_has(&changes, &["+40 147 187 two", "+40 0 40 t.s:4 nop (new)"]);
    assert_eq!(changes.lines().count(), 8, "{changes}");
}

#[test]
fn only_a_whole_profile_is_read() {
    let report = profile(" *=$c000| ldx #9|- dex| bne -| rts", 0, FRAME);
    assert!(
        format!("HELLO\n{report}")
            .replace('\n', " \r\n")
            .parse::<Costs>()
            .is_ok()
    );
    for text in ["", "notes", "== Totals\n", &report[..report.len() - 100]] {
        assert!(text.parse::<Costs>().is_err(), "{text}");
    }
}
