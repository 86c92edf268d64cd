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
    // The last line of the labels says which bytes they are for.
    let labels = folder.text("life.vs");
    folder.write("life.vs", labels.split(';').next().unwrap());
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
fn a_program_that_jams_fails_and_says_where() {
    let folder = built(CLASSIC);
    let verify = format!("verify {CLASSIC} --prg life.prg");
    let place = format!("${:04X} (engine_step)", address(&folder, "engine_step"));

    patch(&folder, "engine_step", |code| code[0] = 0x02);
    folder.exits(1, &verify, &["generation 1:", "jammed", &place]);
}

#[test]
fn max_cycles_is_exact() {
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
}

#[test]
fn a_failure_is_in_the_json_and_replaces_no_file() {
    let folder = Folder::new();
    for name in [
        "empty.rle",
        "head.s",
        "tail.s",
        "counters.s",
        "flash/life.s",
    ] {
        let path = common::checkout("tests/cases/verify/stand-in.in").join(name);
        folder.write(name, std::fs::read(path).unwrap());
    }
    let verify = "verify --pattern empty.rle --src flash --bare --json --save";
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
    folder.exits(1, &format!("{verify} new/../earlier.rle"), &["differ"]);
    assert_eq!(folder.text("earlier.rle"), GLIDER);

    // The model's field is empty; the one saved is the C64's.
    folder.exits(1, &format!("{verify} new.rle"), &["differ"]);
    assert_eq!(folder.field("new.rle").population(), 4000);
}

#[test]
fn a_prg_needs_its_labels() {
    let folder = built(CLASSIC);
    let verify = format!("verify {CLASSIC} --prg");
    folder.write("alone.prg", folder.read("life.prg"));
    folder.exits(1, &format!("{verify} alone.prg"), &["alone.vs", "labels"]);
    folder.write("alone.vs", "");
    folder.exits(1, &format!("{verify} alone.prg"), &["gen_done"]);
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
        let folder = edited("shell/app/pace.s", "sbc frame_rate", &format!("sbc {cost}"));
        let causes = [pace, "its pace is 2"];
        folder.exits(1, "verify --src src --speed 2 -g 12", &causes);
    }
}
