//! `green64 bench`: its figures, its filters and its baseline.

use green64_life_build::Baseline;

use crate::common::{self, Folder, checkout};

/// One quick row.
const BENCH: &str = "bench --engine classic --bare";
const ROW: &str = "classic gun-56x34 0-120 bare";

fn total(folder: &Folder) -> u64 {
    folder.json(&format!("{BENCH} --json"))["rows"][0]["cpu_cycles"]["total"]
        .as_u64()
        .unwrap()
}

#[test]
fn the_committed_baseline_has_every_workload_and_is_built_in() {
    let text = std::fs::read_to_string(checkout("tests/baseline.tsv")).unwrap();
    let baseline: Baseline = text.parse().unwrap();
    for (workload, _) in common::workloads() {
        assert!(
            baseline.get(&workload).is_some(),
            "{workload} is not in the baseline"
        );
    }
    Folder::new().exits(0, &format!("{BENCH} --check"), &["the built-in baseline"]);
}

#[test]
fn rows_have_the_figures_of_verify_and_each_build_has_its_peer() {
    let folder = Folder::new();
    let report = folder.json("bench --engine FAST --workload EATER --json");
    let [bare, full] = &report["rows"].as_array().unwrap()[..] else {
        panic!("{report}");
    };
    for (row, option, budget, peer, theirs) in [
        (bare, "--bare", 6_350, "List42", 24_589.0),
        (full, "", 7_000, "Xlife-8", 43_319.0),
    ] {
        let verified = folder.json(&format!("verify {option} --from 180 -g 300 --json"));
        assert_eq!(row["cpu_cycles"], verified["cpu_cycles"]);
        assert_eq!(
            (&row["budget"], &row["peer"]["name"]),
            (&budget.into(), &peer.into())
        );
        let figure = |value: &serde_json::Value| value.as_f64().unwrap();
        let mean = figure(&row["cpu_cycles"]["mean"]);
        assert!((figure(&row["peer"]["ratio"]) * mean - theirs).abs() < 1e-6);
        assert!((figure(&row["cycles_per_cell"]) * 3840.0 - mean).abs() < 1e-6);
        let elapsed = figure(&verified["elapsed_cycles"]["mean"]);
        assert!((figure(&row["generations_per_second"]) * elapsed - 985_248.0).abs() < 1e-3);
    }
}

#[test]
fn check_fails_on_one_cycle_more_and_passes_on_fewer() {
    let folder = Folder::new();
    folder.ok(&format!("{BENCH} --update-baseline --baseline base.tsv"));
    let (text, total) = (folder.text("base.tsv"), total(&folder));
    let record = |path, cycles: u64| {
        folder.write(path, text.replace(&total.to_string(), &cycles.to_string()))
    };
    let check = format!("{BENCH} --check --baseline base.tsv");
    assert!(folder.ok(&check).contains("same"));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes);
    folder.write("base.tsv", Vec::from_iter(utf16));
    assert!(folder.ok(&check).contains("same"));

    record("base.tsv", total + 1);
    folder.ok(&check);
    record("base.tsv", total - 1);
    folder.exits(
        1,
        &check,
        &[ROW, " 1 more", "the costliest:", "%  engine_step\n"],
    );
    folder.exits(
        1,
        "bench --engine classic --full --check --baseline base.tsv",
        &["not in the baseline"],
    );

    record("base.tsv", total);
    folder.exits(
        0,
        "bench --engine classic --check --baseline base.tsv",
        &["note: classic gun-56x34 0-120 full: not in the baseline"],
    );

    // The checkout's file comes before the built-in copy.
    record("tests/baseline.tsv", total - 1);
    folder.exits(1, &format!("{BENCH} --check"), &[ROW]);
}

#[test]
fn an_update_keeps_the_rows_that_did_not_run_and_never_replaces_another_file() {
    let folder = Folder::new();
    for build in ["--full", "--bare"] {
        folder.ok(&format!(
            "bench --engine classic {build} --update-baseline --baseline base.tsv"
        ));
    }
    folder.ok("bench --engine classic --check --baseline base.tsv");

    folder.write("notes.txt", "precious");
    for option in ["--check", "--update-baseline"] {
        folder.exits(
            1,
            &format!("{BENCH} {option} --baseline notes.txt"),
            &["notes.txt", "line 1"],
        );
    }
    assert_eq!(folder.text("notes.txt"), "precious");
}

/// Exports the sources, and makes each generation of the bare shell run `code` first.
fn edit_bare_shell(folder: &Folder, code: &str) {
    folder.ok("export-src src");
    let shell = folder.text("src/shell/bare.s");
    assert!(shell.contains("\ngen_done\n"));
    folder.write(
        "src/shell/bare.s",
        shell.replace("\ngen_done\n", &format!("\ngen_done\n{code}\n")),
    );
}

#[test]
fn a_missed_budget_is_shown_and_fails_only_as_an_increase() {
    let folder = Folder::new();
    folder.ok(&format!("{BENCH} --update-baseline --baseline base.tsv"));
    edit_bare_shell(&folder, " ldy #72\nwaste dex\n bne waste\n dey\n bne waste");
    let slow = format!("{BENCH} --src src --baseline base.tsv");
    assert!(folder.ok(&slow).contains("OVER BUDGET"));
    folder.exits(1, &format!("{slow} --check"), &[ROW]);
    folder.ok(&format!("{slow} --update-baseline"));
    assert!(
        folder
            .ok(&format!("{slow} --check"))
            .contains("OVER BUDGET")
    );
}

#[test]
fn a_slowdown_in_the_plane_is_named_by_its_label_and_its_line() {
    let folder = Folder::new();
    folder.ok("export-src src");
    let file = "src/engines/plane/step.s";
    let slower = folder
        .text(file)
        .replace("\nengine_step\n", "\nengine_step\n nop\n");
    folder.write(file, slower);
    let report = folder.exits(
        1,
        "verify --engine plane --bare --src src --max-cycles 100",
        &["generation 1: ", "against the built-in sources"],
    );
    let is_named =
        |name| (report.lines()).any(|row| row.trim().starts_with("+2 ") && row.ends_with(name));
    assert!(
        is_named("  engine_step") && is_named("  nop  (new)"),
        "{report}"
    );
}

#[test]
fn an_engine_that_is_quick_and_wrong_fails_and_is_not_recorded() {
    let folder = Folder::new();
    edit_bare_shell(&folder, " jmp gen_done");
    let update = format!("{BENCH} --src src --update-baseline --baseline base.tsv");
    folder.exits(1, &update, &[ROW, "generation 1:", "from the model"]);
    assert!(!folder.path("base.tsv").exists());
}
