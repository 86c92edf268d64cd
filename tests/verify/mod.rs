//! `green64 verify`: what it measures, and that each kind of fault makes it fail.

mod blame;

use green64_life_model::{Edges, Rule};

use crate::common::{self, Folder, GLIDER};

const CLASSIC: &str = "--engine classic --pattern gun --size 56x34";

/// A folder with `life.prg` and `life.vs`, built with `options`.
fn built(options: &str) -> Folder {
    let folder = Folder::new();
    folder.ok(&format!("build {options} --no-verify -o life.prg"));
    folder
}

fn address(folder: &Folder, label: &str) -> usize {
    let labels = folder.text("life.vs");
    let suffix = format!(" .{label}");
    let line = labels.lines().find_map(|line| line.strip_suffix(&suffix));
    usize::from_str_radix(line.expect(label).trim_start_matches("al C:"), 16).unwrap()
}

#[test]
fn labels_are_found_in_capitals_and_read_in_utf16() {
    let folder = built("--pattern glider");
    let labels = format!("\u{feff}{}", folder.text("life.vs")).replace('\n', "\r\n");
    let wide: Vec<u8> = labels.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("COPY.VS", wide);
    folder.write("COPY.PRG", folder.read("life.prg"));
    folder.write("COPY.P00", common::wrapped(&folder.read("life.prg")));
    for name in ["COPY.PRG", "COPY.P00"] {
        folder.ok(&format!("verify --prg {name} --pattern glider -g 3"));
        folder.ok(&format!("run {name} --until gen_done"));
    }
}

/// Changes the bytes of `life.prg` from a label on.
fn patch(folder: &Folder, label: &str, change: impl FnOnce(&mut [u8])) {
    let mut prg = folder.read("life.prg");
    change(&mut prg[address(folder, label) + 2 - 0x801..]);
    folder.write("life.prg", prg);
}

/// A folder whose `src` is a tiny program. It shows a black screen, which is right for the empty
/// field of `STAND_IN`, counts generations, and runs `each_generation`.
fn stand_in(each_generation: &str) -> Folder {
    let folder = Folder::new();
    folder.write("empty.rle", "x = 80, y = 50, rule = B3/S23:T80,50\n!");
    let source = format!(
        "
        *= $0801
        .byte $0b, $08, 10, 0, $9e, $32, $30, $36, $31, 0, 0, 0
        sei
        lda #0
        sta $d011
        sta $d020
gen_done
        inc generation
step    {each_generation}
        jmp gen_done
generation .word 0, 0
population .word 0
births  .word 0
deaths  .word 0
gen_cycles .word 0, 0
"
    );
    folder.write("src/life.s", source);
    folder
}

const STAND_IN: &str = "verify --src src --pattern empty.rle";

#[test]
fn cycles_are_those_from_one_gen_done_to_the_next() {
    // `inc` takes 6 cycles and `jmp` 3. Generation N also counts down from N, at 5 a turn less 1.
    let folder = stand_in("ldx generation\nloop dex\n bne loop");
    let report = folder.json(&format!("{STAND_IN} --bare -g 10 --from 7 --json"));
    let cycles = |generation: u64| 6 + 4 + 5 * generation - 1 + 3;
    assert_eq!(report["cpu_cycles"]["max"], cycles(10));
    assert_eq!(report["cpu_cycles"]["mean"], cycles(9) as f64);
    assert_eq!(report["generations"], 10);
}

#[test]
fn json_has_the_figures_of_the_bytes_that_build_writes() {
    let folder = built(CLASSIC);
    let report = folder.json(&format!("verify {CLASSIC} -g 30 --json"));
    assert_eq!(
        (&report["ok"], &report["population"]),
        (&true.into(), &41.into())
    );
    assert_eq!(report["prg_bytes"], folder.read("life.prg").len());
    assert!(report["startup_cycles"].as_u64().unwrap() > 0);
    for figure in ["mean", "max"] {
        let [cpu, elapsed] =
            ["cpu_cycles", "elapsed_cycles"].map(|kind| report[kind][figure].as_f64());
        assert!(
            cpu.unwrap() < elapsed.unwrap(),
            "bad lines must add to the {figure}"
        );
    }
    assert_eq!(
        folder.json(&format!("verify {CLASSIC} -g 30 --json --prg life.prg")),
        report
    );

    let ntsc = folder.json(&format!("verify {CLASSIC} -g 30 --json --ntsc"));
    assert_ne!(ntsc["elapsed_cycles"], report["elapsed_cycles"]);
}

#[test]
fn save_writes_the_whole_field_so_that_a_run_can_go_on() {
    let folder = Folder::new();
    folder.write("glider.rle", GLIDER);
    let start = "verify --bare --pattern glider.rle --size 12x10 --edges dead --rule B36/S23";
    folder.ok(&format!("{start} -g 0 --save 0.rle"));
    folder.ok(&format!("{start} -g 4 --save 4.rle"));
    assert!(
        folder
            .text("4.rle")
            .starts_with("x = 12, y = 10, rule = B36/S23:P12,10\n")
    );
    assert_eq!(
        folder.field("4.rle"),
        common::moved(&folder.field("0.rle"), 1, 1)
    );

    folder.ok("verify --bare --pattern 4.rle -g 20 --save 24.rle");
    let mut expected = folder.field("0.rle");
    for _ in 0..24 {
        expected.step("B36/S23".parse::<Rule>().unwrap(), Edges::Dead);
    }
    assert_eq!(folder.field("24.rle"), expected);
}

#[test]
fn a_damaged_table_byte_fails_with_a_drawing() {
    let folder = built(CLASSIC);
    patch(&folder, "toggle_top_left", |table| table[0] ^= 1);
    let causes = ["generation 1:", "from the model", "+ alive only on the C64"];
    folder.exits(1, &format!("verify {CLASSIC} --prg life.prg"), &causes);
}

#[test]
fn a_program_for_other_options_fails() {
    let soup = "--pattern soup.rle";
    let folder = Folder::new();
    folder.write(
        "soup.rle",
        std::fs::read(common::checkout("workloads/soup-80x48.rle")).unwrap(),
    );
    folder.ok(&format!("build {soup} --no-verify -o life.prg"));
    for (options, cause) in [
        ("--pattern soup.rle --rule B36/S23", "generation 1:"),
        ("--pattern soup.rle --edges dead", "generation 1:"),
        ("--pattern glider", "generation 0:"),
        ("--pattern glider --size 40x40", "outside the field"),
        ("--pattern soup.rle --bare", "outside the field"),
    ] {
        folder.exits(1, &format!("verify --prg life.prg {options}"), &[cause]);
    }
    folder.ok(&format!("build {soup} --bare --no-verify -o life.prg"));
    folder.exits(1, &format!("verify --prg life.prg {soup}"), &["--bare"]);
}

#[test]
fn each_wrong_counter_fails() {
    for (counter, byte, cause) in [
        ("generation", 3, "is 16777217, but should be 1"),
        ("population", 1, "is 256, but should be 0"),
        ("births", 0, "is 1, but should be 0"),
        ("deaths", 1, "is 256, but should be 0"),
        ("gen_cycles", 0, "is 1, but"),
    ] {
        let folder = stand_in(&format!("inc {counter}+{byte}"));
        folder.exits(1, STAND_IN, &["generation 1:", counter, cause]);
    }
}

#[test]
fn the_timer_may_be_out_by_64_cycles_and_no_more() {
    // The first generation takes 24 cycles, and leaves the count at 0.
    let claim = |cycles: u8| {
        stand_in(&format!(
            "lda generation\n lsr a\n beq first\n lda #{cycles}\nfirst sta gen_cycles\n nop"
        ))
    };
    claim(24 + 64).ok(&format!("{STAND_IN} -g 2"));
    claim(24 + 65).exits(
        1,
        &format!("{STAND_IN} -g 2"),
        &["generation 2:", "`gen_cycles` is 89"],
    );
}

#[test]
fn a_program_that_hangs_or_jams_fails_and_says_where() {
    let folder = built(CLASSIC);
    let verify = format!("verify {CLASSIC} --prg life.prg");
    let place = format!("${:04X} (engine_step)", address(&folder, "engine_step"));

    patch(&folder, "engine_step", |code| code[0] = 0x02);
    folder.exits(1, &verify, &["generation 1:", "jammed", &place]);

    let folder = stand_in("jmp step");
    folder.exits(1, STAND_IN, &["generation 1:", "hangs", "(step)"]);
}

#[test]
fn a_program_that_returns_to_basic_or_calls_a_rom_fails() {
    stand_in("rts").exits(1, STAND_IN, &["generation 1:", "BASIC"]);
    stand_in("jsr $b7f7").exits(1, STAND_IN, &["generation 1:", "$B7F7"]);
}

#[test]
fn an_unstable_opcode_fails_whether_it_is_assembled_or_made_while_running() {
    let causes = ["unstable opcode $8B"];
    stand_in("jmp gen_done\n xaa #1").exits(1, &format!("{STAND_IN} --bare"), &causes);
    stand_in("lda #$8b\n sta made\nmade lda #1").exits(1, &format!("{STAND_IN} --bare"), &causes);
    stand_in("jmp gen_done\n .byte $8b\n lax $02").ok(&format!("{STAND_IN} --bare"));
}

#[test]
fn max_cycles_is_exact_and_applies_to_measured_generations_only() {
    let folder = Folder::new();
    let verify = format!("verify --bare {CLASSIC} -g 20");
    let max = folder.json(&format!("{verify} --json"))["cpu_cycles"]["max"]
        .as_u64()
        .unwrap();
    folder.ok(&format!("{verify} --max-cycles {max}"));
    let over = format!("{verify} --max-cycles {}", max - 1);
    folder.exits(
        1,
        &over,
        &[&format!("took {max} CPU cycles"), "--max-cycles"],
    );

    let slow_at_first =
        stand_in("lda generation\n cmp #3\n bcs quick\n ldx #0\nloop dex\n bne loop\nquick");
    let verify = format!("{STAND_IN} --bare -g 9 --max-cycles 100");
    slow_at_first.exits(1, &format!("{verify} --from 1"), &["generation 2:"]);
    slow_at_first.ok(&format!("{verify} --from 2"));
}

#[test]
fn a_failure_is_in_the_json_and_replaces_no_file() {
    let folder = stand_in("inc $d020");
    let verify = format!("{STAND_IN} --bare --json --save");
    folder.write("earlier.rle", GLIDER);
    let run = folder
        .green64(&format!("{verify} earlier.rle"))
        .assert()
        .code(1);
    let report: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(
        (&report["ok"], &report["generations"]),
        (&false.into(), &0.into())
    );
    assert!(
        report["error"]
            .as_str()
            .unwrap()
            .contains("4000 cells differ")
    );
    folder.exits(1, &format!("{verify} new/../earlier.rle"), &[]);
    assert_eq!(folder.text("earlier.rle"), GLIDER);

    // The model's field is empty; the one saved is the C64's.
    folder.exits(1, &format!("{verify} new.rle"), &[]);
    assert_eq!(folder.field("new.rle").population(), 4000);
}

#[test]
fn a_missing_or_broken_prg_is_named() {
    let folder = built(CLASSIC);
    let verify = format!("verify {CLASSIC} --prg");
    folder.exits(1, &format!("{verify} absent.prg"), &["absent.prg"]);
    folder.write("alone.prg", folder.read("life.prg"));
    folder.exits(1, &format!("{verify} alone.prg"), &["alone.vs", "labels"]);
    folder.write("alone.vs", "");
    folder.exits(1, &format!("{verify} alone.prg"), &["gen_done"]);
    folder.write("life.prg", [1]);
    folder.exits(1, &format!("{verify} life.prg"), &["load"]);
}

/// A folder whose `src` is the program with one text of one file replaced.
fn edited(file: &str, old: &str, new: &str) -> Folder {
    let folder = Folder::new();
    folder.ok("export-src src");
    let path = format!("src/{file}");
    let source = folder.text(&path);
    assert!(source.contains(old), "{file} has no `{old}`");
    folder.write(&path, source.replacen(old, new, 1));
    folder
}

#[test]
fn late_counts_are_checked_where_they_are_published() {
    // Each step publishes the generation before, and then leaves rubbish in `births`.
    let counting = |mistake: &str| {
        stand_in(&format!(
            "ldx generation\n dex\n stx counted_generation\n lda #0\n sta births\n {mistake}
counts_done inc births\n jmp gen_done\ncounted_generation .word 0, 0"
        ))
    };
    let report = counting("").json(&format!("{STAND_IN} -g 1 --json"));
    assert_eq!(report["checked"]["counts"], 1);
    let causes = ["generation 1:", "`deaths` is 1, but should be 0"];
    counting("inc deaths").exits(1, STAND_IN, &causes);
    let causes = ["generation 1:", "`counted_generation` is 256"];
    counting("inc counted_generation+1").exits(1, STAND_IN, &causes);
}

#[test]
fn wrong_digits_in_the_status_row_fail() {
    let report = Folder::new().json("verify --speed 10 -g 60 --json");
    assert!(report["checked"]["status_rows"].as_u64().unwrap() >= 4);
    let folder = edited("shell/base/number.s", r#"adc #"0"+10"#, r#"adc #"1"+10"#);
    folder.exits(
        1,
        "verify --src src",
        &[
            "the status row shows \"Gen ",
            "last written by",
            "number.s:",
        ],
    );
}

#[test]
fn a_wrong_pace_fails() {
    for machine in ["", "--ntsc"] {
        for speed in [2, 25, 50] {
            let verify = format!(
                "verify --pattern glider --speed {speed} -g {} --json",
                2 * speed
            );
            let report = Folder::new().json(&format!("{verify} {machine}"));
            let pace = report["checked"]["pace"].as_f64().unwrap();
            assert!((pace / f64::from(speed) - 1.0).abs() < 0.02, "{report}");
        }
    }
    for (cost, pace) in [("#25", "runs at 4.0 "), ("#60", "runs at 1.7 ")] {
        let folder = edited("shell/run/run.s", "sbc frame_rate", &format!("sbc {cost}"));
        let causes = [pace, "its pace is 2"];
        folder.exits(1, "verify --src src --speed 2 -g 12", &causes);
    }
}

#[test]
fn only_what_was_checked_is_claimed() {
    let folder = built("--engine fast");
    let verify = "verify --prg life.prg --engine counts";
    folder.exits(1, &format!("{verify} --speed 1"), &["its pace is 1"]);
    let said = folder.ok(&format!("{verify} --speed 1 -g 1"));
    assert!(said.contains("(80x48 torus, B3/S23)"), "{said}");
    assert!(said.contains("not checked: the run is too short"), "{said}");
    assert!(folder.json(&format!("{verify} --json"))["engine"].is_null());
    assert!(folder.ok("verify --prg life.prg").contains("(fast engine"));
}

#[test]
fn json_is_printed_whatever_goes_wrong() {
    let folder = stand_in("lda nowhere");
    for (arguments, status, cause) in [
        ("--pattern missing.rle", 1, "missing.rle"),
        ("--src src", 1, "cannot assemble"),
        ("--bare -g 0 --save src/life.s", 1, "a source file"),
        ("--from 9 -g 3", 2, "nothing to measure"),
        ("--speed 3", 2, "the speeds are"),
    ] {
        let mut command = folder.green64(&format!("verify --json {arguments}"));
        let run = command.assert().code(status);
        let report: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert_eq!(report["ok"], false);
        assert!(
            report["error"].as_str().unwrap().contains(cause),
            "{report}"
        );
    }
}
