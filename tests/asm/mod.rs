//! `green64 asm` from the outside: files, options and exit status.

use std::fs;

use assert_cmd::Command;
use green64_asm::{MemorySources, Options, analyse, assemble};
use green64_c64::{Machine, Model, Prg, Stop};
use green64_life_build::{Config, Engine, Speed, generated};
use green64_life_model::{Edges, Field, Size};

use crate::common::{self, Folder, checkout};

fn project(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        folder.write(name, text);
    }
    folder
}

#[test]
fn writes_the_program_and_every_report() {
    let main = " *=$c000\nstart lda #colour\n .include \"my lib.s\"";
    let folder = project(&[("demo.s", main), ("my lib.s", " rts")]);
    let arguments = "asm demo.s -D colour=$0e --labels l --listing s --map m --deps d";
    let run = folder.green64(arguments).assert().success();
    run.stdout("").stderr("demo.prg: $c000-$c002, 5 bytes\n");
    assert_eq!(folder.read("demo.prg"), [0x00, 0xc0, 0xa9, 0x0e, 0x60]);
    assert_eq!(
        folder.text("l"),
        "al C:c000 .start\n; for $c000-$c002, hash $708bb37a\n"
    );
    assert!(folder.text("s").contains("c002  60           6"));
    assert!(folder.text("m").contains("$c000-$c002      3  used"));
    let rule = "demo.prg: demo.s my\\ lib.s\n\nmy\\ lib.s:\n";
    assert_eq!(folder.text("d"), rule);
}

#[test]
fn raw_output_from_standard_input() {
    let folder = Folder::new();
    let mut command = folder.green64("asm - --raw -q");
    command.write_stdin(" lda #1").assert().success().stderr("");
    assert_eq!(folder.read("out.bin"), [0xa9, 0x01]);
}

#[test]
fn a_dash_is_standard_output_for_one_output() {
    let folder = project(&[("t.s", "start rts")]);
    assert_eq!(folder.ok("asm t.s -o -"), "\x00\x10\x60");
    assert_eq!(folder.ok("asm t.s --to-text -o -"), "start rts");
    let both = "asm t.s --map - --labels -";
    folder.exits(1, both, &["only one output"]);
    folder.green64(both).assert().stdout("");
    assert_eq!(folder.list(""), ["t.s"]);
    assert!(
        folder
            .ok("asm t.s --labels -")
            .starts_with("al C:1000 .start\n")
    );
}

#[test]
fn a_failed_run_writes_nothing_and_keeps_the_earlier_output() {
    let folder = project(&[("t.s", " nop\n lda nowhere"), ("old.prg", "old")]);
    for output in ["old.prg", "new.prg"] {
        let arguments = format!("asm t.s -o {output} --labels l --listing s");
        folder.exits(1, &arguments, &["`nowhere` is not defined"]);
    }
    assert_eq!(folder.text("old.prg"), "old");
    assert_eq!(folder.list(""), ["old.prg", "t.s"]);
}

#[test]
fn one_unwritable_output_holds_back_the_others() {
    let folder = project(&[("t.s", " nop")]);
    folder.exits(1, "asm t.s --labels l -o t.s/x.prg", &["cannot write"]);
    assert_eq!(folder.list(""), ["t.s"]);
}

#[test]
fn a_source_is_never_overwritten() {
    let folder = project(&[("t.prg", " .include \"i.s\""), ("i.s", " nop")]);
    folder.exits(1, "asm t.prg", &["is an input"]);
    folder.exits(1, "asm t.prg -o o --listing i.s", &["is an input"]);
    folder.exits(1, "asm i.s --to-text -o ./i.s", &["is an input"]);
    assert_eq!(folder.text("i.s"), " nop");
    assert_eq!(folder.list(""), ["i.s", "t.prg"]);
}

#[test]
fn a_source_without_bytes_says_so() {
    let folder = project(&[("t.s", "a = 1")]);
    folder.exits(1, "asm t.s", &["emits no bytes"]);
    folder.exits(0, "asm t.s --lenient", &["emits no bytes"]);
    assert_eq!(folder.list(""), ["t.s"]);
}

#[test]
#[ignore = "a wide sweep"]
fn a_thousand_includes_in_the_wrong_case_are_found_among_other_files() {
    let include = |n| format!(" .include \"LIB/F{n}.S\"\n");
    let folder = Folder::new();
    folder.write("main.s", (0..1_000).map(include).collect::<String>());
    for n in 0..2_000 {
        folder.write(&format!("lib/f{n}.s"), format!(" .word {n}"));
    }
    folder.ok("asm main.s --raw");
    let words: Vec<u8> = (0..1_000u16).flat_map(u16::to_le_bytes).collect();
    assert_eq!(folder.read("main.bin"), words);
}

#[test]
fn print_goes_to_standard_error_once() {
    let folder = project(&[("a.s", " lda zp\n .print \"at \",*\nzp = 2")]);
    let run = folder.green64("asm a.s -q -o -").assert().success();
    run.stdout(&[0, 0x10, 0xa5, 2][..])
        .stderr("a.s:2: at 4098 ($1002)\n");
}

/// A folder whose `main.s` includes a file of that name.
fn including(name: &str) -> Folder {
    let main = format!(" .include \"{name}\"");
    project(&[("main.s", &main), (name, " nop")])
}

#[cfg(unix)]
#[test]
fn deps_escapes_a_name_for_make_or_refuses_it() {
    let rule = including("a:b%c d#$.s").ok("asm main.s --deps -");
    assert_eq!(
        rule,
        "main.prg: main.s a\\:b%c\\ d\\#$$.s\n\na\\:b\\%c\\ d\\#$$.s:\n"
    );
    for name in ["a;b.s", "a|b.s", "a=b.s", "a\tb.s", "a(b)"] {
        let folder = including(name);
        folder.exits(1, "asm main.s --deps main.d", &["Make cannot name"]);
        assert!(!folder.path("main.prg").exists());
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs make"]
fn make_reads_the_rule() {
    for name in [
        "a:b.s",
        "a%b.s",
        "a b#$.s",
        "a*b?.s",
        "a[1](2).s",
        "a[1].s",
        "it's~.s",
    ] {
        let folder = including(name);
        folder.ok("asm main.s --deps main.d");
        // Newer files that a wildcard would match.
        folder.write("a1.s", "");
        folder.write("axby.s", "");
        folder.write("Makefile", "main.prg:\n\t@echo made\ninclude main.d\n");
        let is_stale = || {
            let mut make = Command::new("make");
            let run = make.current_dir(folder.path(".")).assert().success();
            run.stderr("").get_output().stdout.starts_with(b"made")
        };
        assert!(!is_stale(), "{name}");
        fs::remove_file(folder.path(name)).unwrap();
        assert!(is_stale(), "{name}");
    }
}

#[test]
fn the_exported_sources_assemble_to_a_plain_build() {
    let folder = Folder::new();
    folder.ok("export-src mine");
    folder.ok("build --no-verify -o built.prg --listing built.lst --map built.map");
    let mut inside = folder.green64("asm life.s --listing life.lst --map life.map");
    inside.current_dir(folder.path("mine")).assert().success();
    for kind in ["prg", "lst", "map"] {
        let [built, own] =
            ["built", "mine/life"].map(|name| folder.read(&format!("{name}.{kind}")));
        assert!(built == own, "the two .{kind} files differ");
    }
    folder.ok("asm mine/life.s -o outside.prg");
    assert!(folder.read("outside.prg") == folder.read("built.prg"));
}

#[test]
fn a_build_refuses_an_edited_table_of_its_sources_and_warns_of_any_other() {
    let folder = Folder::new();
    folder.ok("export-src mine");
    folder.ok("tables");
    let said = |options| folder.exits(0, &format!("build --no-verify {options}"), &[]);
    let config = folder.text("mine/build/config.s");
    folder.write("mine/build/config.s", config.replace('\n', "\r\n"));
    assert_eq!(said("--src mine"), "");
    assert_eq!(said("--src mine --rule B36/S23 --engine counts"), "");
    for (copy, status, causes) in [
        ("tables", 0, ["warning: tables/", "no part of this build"]),
        ("mine/tables", 1, ["error: mine/tables/", "green64 asm"]),
    ] {
        for table in folder.list(copy) {
            let path = format!("{copy}/{table}");
            folder.write(&path, folder.text(&path) + " .byte 1\n");
        }
        folder.exits(status, "build --no-verify --src mine", &causes);
    }
}

#[test]
fn the_examples_assemble_without_a_warning() {
    for example in fs::read_dir(checkout("examples")).unwrap() {
        let main = example.unwrap().path().join("src/main.s");
        let mut command = Folder::new().green64("asm -q -o -");
        let run = command.current_dir(checkout(".")).arg(main).assert();
        run.success().stderr("");
    }
}

/// A build is silent about the order of operators, so this asks the assembler itself.
#[test]
fn the_life_sources_assemble_without_a_warning() {
    let sizes = [
        (Engine::Fast, [(80, 48), (40, 24)]),
        (Engine::Counts, [(80, 50), (79, 25)]),
        (Engine::Classic, [(80, 50), (8, 8)]),
        (Engine::Hires, [(320, 200), (160, 96)]),
    ];
    for (engine, sizes) in sizes {
        for kind in 0..8 {
            let (width, height) = sizes[kind & 1];
            let field = Field::from_fn(Size::new(width, height), |x, y| (x, y) == (3, 3));
            let mut config = Config::new(engine, field);
            config.bare = kind & 2 != 0;
            if kind & 4 != 0 {
                config.edges = Edges::Dead;
                config.rule = "B2/S0".parse().unwrap();
                config.speed = Speed::paced(5).unwrap();
            }
            let mut sources = common::sources();
            for (name, text) in generated(&config) {
                sources.insert(name, text);
            }
            let assembly = assemble("life.s", &mut sources, &Options::default());
            let assembly = assembly.unwrap_or_else(|errors| panic!("{config}: {errors}"));
            let warnings = assembly.warnings();
            assert!(warnings.is_empty(), "{config}: {warnings}");
        }
    }
}

/// A random loop, with random work before it, inside it and after it.
fn random_loop(rng: &mut fastrand::Rng) -> String {
    const WORK: &str = "inx|iny|dex|dey|tax|tay|txa|tya|clc|sec|clv|nop|asl|lsr|rol|ror|tsx|\
        lda #N|ldx #N|ldy #N|adc #N|sbc #N|cmp #N|cpx #N|cpy #N|and #N|ora #N|eor #N|axs #N|\
        bit $10|inc $10|asl $10|ror $10|lax $10|dcp $10|isc $10|adc $10|sta $10|\
        lda $20f0,x|cmp $20f0,y|lda ($10),y";
    const BRANCHES: [&str; 8] = ["bne", "beq", "bpl", "bmi", "bcc", "bcs", "bvc", "bvs"];
    let work: Vec<&str> = WORK.split('|').collect();
    let mut text = String::from(" lda #N\n ldx #N\n ldy #N\n sec\n");
    for part in ["-\n", " COUNT\n BRANCH -\n", " BRANCH +\n nop\n+\n"] {
        for _ in 0..rng.u8(..3) {
            text += &format!(" {}\n", work[rng.usize(..work.len())]);
        }
        let count = ["dex", "iny", "sbc #N", "asl", "lsr", "inx\n cpx #N"][rng.usize(..6)];
        text += &part
            .replace("COUNT", count)
            .replace("BRANCH", BRANCHES[rng.usize(..8)]);
    }
    let pieces = text.split_inclusive('N');
    pieces
        .map(|piece| piece.replace('N', &rng.u8(..).to_string()))
        .collect()
}

#[test]
fn the_machine_takes_the_cycles_that_the_assembler_counts() {
    const RTS_CYCLES: u64 = 6;
    let (mut rng, mut exact_loops) = (fastrand::Rng::with_seed(0), 0);
    let mut machine = Machine::new(Model::Pal);
    for _ in 0..2_000 {
        let (body, start) = (random_loop(&mut rng), rng.u16(0xc0e0..0xc100));
        let source = format!("m .macro\n{body} .endm\n *={start}\n #m\n rts");
        let mut sources = MemorySources::new().with("t.s", source.as_str());
        let analysis = analyse("t.s", &mut sources, &Options::default());
        let Some(counted) = analysis.emissions("t.s").next().unwrap().cycles() else {
            continue;
        };
        let prg = assemble("t.s", &mut sources, &Options::default())
            .unwrap()
            .prg();
        machine.load(&Prg::parse(&prg).unwrap());
        // With no interrupt to add its cycles, and no pointer into I/O.
        let mut registers = machine.registers();
        registers.p = rng.u8(..) & 0xc3 | green64_c64::Registers::INTERRUPT_DISABLE;
        machine.set_registers(registers);
        machine.poke(0x10, rng.u8(..));
        machine.poke(0x11, 0x20);
        let before = machine.cpu_cycles();
        assert_eq!(machine.call(start, 1_000_000), Stop::Returned, "{source}");
        let taken = (machine.cpu_cycles() - before - RTS_CYCLES) as u32;
        assert!(
            counted.contains(&taken),
            "{taken} is not in {counted:?}:\n{source}"
        );
        exact_loops += usize::from(counted.start() == counted.end() && taken > 60);
    }
    assert!(exact_loops > 100, "{exact_loops}");
}
