//! Each bug that is planted in the program is reported with its line.

use super::edited;

const ENGINE: &str = "engines/classic/engine.s";

/// Plants `code` at the start of the classic engine's step. The report must name the line of it
/// that is marked `; here`, and say each of `causes`.
#[track_caller]
fn planted(code: &str, causes: &[&str]) {
    let code = code.replace('|', "\n");
    let folder = edited(
        ENGINE,
        "\nengine_step\n",
        &format!("\nengine_step\n{code}\n"),
    );
    let source = folder.text(&format!("src/{ENGINE}"));
    let line = source
        .lines()
        .position(|line| line.ends_with("; here"))
        .unwrap()
        + 1;
    let place = format!("engine.s:{line}  ");
    let causes = [causes, &[&place]].concat();
    folder.exits(1, "verify --src src --engine classic", &causes);
    folder.exits(1, "build --src src --engine classic", &causes);
}

#[test]
fn a_push_or_a_pull_too_many() {
    let causes = ["this return went astray", "called by", "line/cy"];
    planted(" pha ; here", &[&causes[..], &["had no pull"]].concat());
    planted(" pla ; here", &["this return went astray", "had no push"]);
}

#[test]
fn a_hang() {
    planted(
        " jmp * ; here",
        &["hangs", "it was at", "engine_step, called by"],
    );
}

#[test]
fn a_counter_that_is_overwritten() {
    planted(
        " lda #7| sta generation ; here",
        &["`generation` is 8", "$00 to $07"],
    );
}

#[test]
fn a_count_that_is_overwritten_long_before_it_is_published() {
    let code = "\nengine_step\n inc population+1 ; stray\n";
    let folder = edited(ENGINE, "\nengine_step\n", code);
    let causes = ["`population` is", "inc population+1 ; stray"];
    folder.exits(1, "verify --src src --engine classic", &causes);
}

#[test]
fn a_build_goes_on_until_it_has_seen_the_counts() {
    let folder = edited(
        "shell/field/figures.s",
        "\ncounts_done\n",
        "\n inc population\ncounts_done\n",
    );
    for options in ["", "--pattern block", "--size 320x192"] {
        folder.exits(
            1,
            &format!("build --src src {options}"),
            &["`population` is"],
        );
    }
}

#[test]
fn a_stray_cell() {
    planted(" lda #1| sta SCREEN+900 ; here", &["1 cell differs"]);
}

#[test]
fn a_stack_that_is_not_level() {
    let folder = edited(
        "shell/bare.s",
        "        jmp gen_done",
        " php ; leak\n jmp gen_done",
    );
    let causes = [
        "generation 1: the stack is not level",
        "had no pull",
        "php ; leak",
    ];
    folder.exits(1, "verify --src src --bare", &causes);
}

#[test]
fn a_wrong_ending() {
    for (pattern, ending) in [("diehard", " at "), ("pi-heptomino", " since ")] {
        let verify = format!("verify --src src --pattern {pattern} --speed 50 -g 260");
        let said = format!("{ending}\"");
        let folder = edited("shell/run/status.s", &said, &said);
        folder.ok(&verify);
        let source = folder.text("src/shell/run/status.s");
        folder.write(
            "src/shell/run/status.s",
            source.replace(&said, &format!("{ending}1\"")),
        );
        folder.exits(1, &verify, &["the status row shows", "but the field"]);
    }
}
