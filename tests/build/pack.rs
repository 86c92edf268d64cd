//! `--pack`, for `build` and `asm`.

use crate::common::{Folder, x64sc};

/// A program that exits with 42 if it finds its table whole. It is entered at `main`.
fn source(head: &str) -> String {
    format!("{head}\n{}", include_str!("../cases/build/pack.in/sum.s"))
}

const SYS_LINE: &str =
    " *= $0801\n .word $080b,10\n .byte $9e\n .null \"2064\"\n .word 0\n *= 2064";

fn heads() -> [String; 5] {
    let at = |address| format!(" *= {address}");
    [
        SYS_LINE.to_owned(),
        at("$0400"),
        at("$a000"),
        at("$c000"),
        at("$f81a"),
    ]
}

#[test]
fn a_packed_program_runs_from_any_load_address() {
    let folder = Folder::new();
    for head in heads() {
        folder.write("a.s", source(&head));
        folder.exits(0, "asm a.s --pack", &["packed from"]);
        let packed = folder.read("a.prg");
        assert!(packed.len() < 400 && packed.starts_with(&[0x01, 0x08]));
        folder.exits(42, "run a.prg", &["$D7FF"]);
    }
}

/// The ratio is that of a bare build, since a third of a full one is packed already.
#[test]
fn a_packed_build_is_three_quarters_or_less_and_verifies() {
    let folder = Folder::new();
    folder.ok("build --bare --no-verify -o plain.prg");
    folder.ok("build --bare --pack -o packed.prg");
    let [plain, packed] = ["plain.prg", "packed.prg"].map(|file| folder.read(file).len());
    assert!(4 * packed <= 3 * plain, "{plain} bytes became {packed}");
    folder.ok("build --pack");
    folder.ok("verify --prg out/gun-eater.prg -g 5");
}

#[test]
#[ignore = "needs VICE"]
fn vice_runs_a_packed_program_from_any_load_address() {
    let folder = Folder::new();
    for head in heads() {
        folder.write("a.s", source(&head));
        folder.ok("asm a.s --pack");
        let run = x64sc()
            .arg("-debugcart")
            .args(["-limitcycles", "20000000", "-autostartprgmode", "1"])
            .arg("-autostart")
            .arg(folder.path("a.prg"))
            .output();
        assert_eq!(run.unwrap().status.code(), Some(42), "{head}");
    }
}
