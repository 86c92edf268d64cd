//! What holds for every subcommand: help, wrong usage, colour, closed pipes and unwritable folders.

mod bench;
mod outputs;
mod patterns;
mod tables;

use std::process::{Command, Stdio};

use crate::common::{Folder, checkout};

fn subcommands(folder: &Folder) -> Vec<String> {
    let help = folder.ok("--help");
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let list = list
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    let names = list.filter_map(|line| line.split_whitespace().next());
    let names: Vec<String> = names
        .filter(|&name| name != "help")
        .map(String::from)
        .collect();
    assert!(names.len() >= 10, "{help}");
    names
}

#[test]
fn every_help_has_an_example() {
    let folder = Folder::new();
    for name in subcommands(&folder) {
        let help = folder.ok(&format!("{name} --help"));
        let examples = help.split_once("Example").map_or("", |(_, rest)| rest);
        assert!(examples.contains(&format!("green64 {name}")), "{help}");
    }
}

#[test]
fn completions_know_every_subcommand() {
    let folder = Folder::new();
    let names = subcommands(&folder);
    for shell in ["bash", "ZSH", "fish", "powershell"] {
        let script = folder.ok(&format!("completions {shell}"));
        assert!(names.iter().all(|name| script.contains(name)), "{shell}");
        assert!(script.contains("max-cycles"), "{shell}");
    }
}

#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let folder = Folder::new();
    let coloured = |variables: &[&str]| {
        ["patterns", "verify --rule x"].map(|arguments| {
            let mut command = folder.green64(arguments);
            let output = command
                .envs(variables.iter().map(|name| (name, "1")))
                .output()
                .unwrap();
            [output.stdout, output.stderr].concat().contains(&0x1b)
        })
    };
    assert_eq!(coloured(&[]), [false; 2]);
    assert_eq!(coloured(&["CLICOLOR_FORCE"]), [true; 2]);
    assert_eq!(coloured(&["CLICOLOR_FORCE", "NO_COLOR"]), [false; 2]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::new();
    for arguments in [
        "patterns",
        "completions bash",
        "tables",
        "export-src",
        "build --bare",
        "verify --bare -g 1",
        "verify --bare -g 1 --json",
        "bench --engine classic --bare",
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_green64"));
        command
            .current_dir(folder.path("."))
            .args(arguments.split(' '));
        command.stdout(closed.try_clone().unwrap());
        let output = command.stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), &*output.stderr),
            (Some(1), &[][..]),
            "{arguments}"
        );
        assert_eq!(
            command.stderr(closed).status().unwrap().code(),
            Some(1),
            "{arguments}"
        );
    }
}

#[test]
fn export_src_writes_the_sources_and_never_overwrites_an_edit() {
    let folder = Folder::new();
    folder.ok("export-src");
    assert!(folder.read("asm-src/life.s") == std::fs::read(checkout("asm-src/life.s")).unwrap());

    std::fs::remove_file(folder.path("asm-src/memory.s")).unwrap();
    assert!(folder.ok("export-src").contains("(1 written)"));

    std::fs::remove_file(folder.path("asm-src/memory.s")).unwrap();
    folder.write("asm-src/life.s", "; mine");
    for command in ["export-src", "export-src new/../asm-src"] {
        folder.exits(1, command, &["life.s", "nothing was written"]);
    }
    assert_eq!(folder.text("asm-src/life.s"), "; mine");
    assert!(!folder.path("asm-src/memory.s").exists());
}
