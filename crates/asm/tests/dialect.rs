//! Runs the sources under `dialect/`, and the table of cases that the original programs were run on.
//!
//! `docs/assembler.md` lists the comments in which a source states its result.

use green64_asm::{Assembly, Diagnostics, MemorySources, Options, Style, assemble};

use crate::common::{dialect_files, hex, lenient, serve, strict};

fn check(name: &str, source: &str, sources: &mut MemorySources) -> Result<(), String> {
    let options = Options {
        strict: source.lines().any(|line| line == "; strict"),
        ..Options::default()
    };
    if !source.contains("; refused: ") {
        return check_with(name, source, sources, &options);
    }
    check_with(
        name,
        &source.replace("; refused: ", "; error: "),
        sources,
        &options,
    )?;
    check_with(
        name,
        &source.replace("; refused: ", "; warning: "),
        sources,
        &lenient(),
    )
}

fn check_with(
    name: &str,
    source: &str,
    sources: &mut MemorySources,
    options: &Options,
) -> Result<(), String> {
    let result = assemble(name, sources, options);
    let diagnostics = result.as_ref().map_or_else(|all| all, Assembly::warnings);
    let printed = diagnostics.printed().iter().map(|line| line.text.as_str());
    let stated = source
        .lines()
        .filter_map(|line| Some(line.split_once("; prints: ")?.1));
    if !stated.eq(printed) {
        return Err(format!("printed {:#?}", diagnostics.printed()));
    }
    let said = diagnostics.render(Style::OneLine);
    let mut said: Vec<&str> = said.lines().collect();
    let mut bytes = Vec::new();
    for (number, line) in (1..).zip(source.lines()) {
        bytes.extend(line.split_once("; bytes: ").map(|(_, hex)| hex.trim()));
        for severity in ["error", "warning"] {
            let Some((_, text)) = line.split_once(&format!("; {severity}: ")) else {
                continue;
            };
            let (place, kind) = (format!("{name}:{number}:"), format!(" {severity}: "));
            let is_it =
                |one: &&str| one.starts_with(&place) && one.contains(&kind) && one.contains(text);
            let missing = || format!("line {number}: no {severity} `{text}` in {said:#?}");
            said.remove(said.iter().position(is_it).ok_or_else(missing)?);
        }
    }
    if !said.is_empty() {
        return Err(format!("unexpected {said:#?}"));
    }
    match (result.as_ref().map(hex), bytes.join(" ")) {
        (Ok(_), wanted) if wanted.is_empty() => Err("it states neither bytes nor an error".into()),
        (Ok(got), wanted) if got != wanted => Err(format!("wanted {wanted}\n   got {got}")),
        _ => Ok(()),
    }
}

#[test]
fn each_source_gives_what_it_states() {
    let files = dialect_files();
    let mut sources = serve(&files);
    let tests = Vec::from_iter(files.iter().filter(|(name, _)| name.ends_with(".s")));
    assert!(!tests.is_empty());
    let failures: Vec<String> = tests
        .iter()
        .filter_map(|(name, bytes)| {
            let failure = check(name, &String::from_utf8_lossy(bytes), &mut sources).err()?;
            Some(format!("{name}: {failure}"))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The source, the wanted result, and which program gives that result.
fn cases() -> impl Iterator<Item = [&'static str; 3]> {
    let fields = |row: &'static str| row.split('\t').collect::<Vec<_>>().try_into().unwrap();
    include_str!("cases.tsv").lines().skip(1).map(fields)
}

/// In a case, ` | ` separates lines, and `*=$1000` comes first unless it starts with `~`.
fn run_case(case: &str, options: &Options) -> Result<Assembly, Diagnostics> {
    let source = case
        .strip_prefix('~')
        .map_or_else(|| format!("*=$1000 | {case}"), str::to_owned);
    let mut sources = MemorySources::new()
        .with("t.s", source.replace(" | ", "\n"))
        .with("b.bin", [1, 2, 3, 4, 5, 6, 7, 8])
        .with("i.s", "inc1 .byte 7\n")
        .with("e.s", " .byte 7\n .end\n .byte 8\n")
        .with("m.s", "mm .macro\n .byte \\1\n .endm\n")
        .with("self.s", " .include \"self.s\"\n")
        .with("sub/d.s", " .include \"i.s\"\n");
    assemble("t.s", &mut sources, options)
}

fn outcome(case: &str, options: &Options) -> String {
    run_case(case, options).map_or_else(|_| "error".to_owned(), |assembly| hex(&assembly))
}

/// Cases that only a lenient assembly takes.
const REFUSED: [&str; 6] = [
    " jmp ($12ff)",
    " .binary \"b.bin\",2,3",
    " .binary \"b.bin\",20 | nop",
    " nop | *=$1000 | rts",
    " .if 1 | nop",
    " nop | .endif",
];

#[test]
fn each_case_gives_the_wanted_result() {
    for [case, wanted, _] in cases() {
        assert_eq!(outcome(case, &lenient()), wanted, "{case}");
        let wanted = if REFUSED.contains(&case) {
            "error"
        } else {
            wanted
        };
        assert_eq!(outcome(case, &Options::default()), wanted, "{case}");
    }
}

/// Cases that TMPx takes, but for which it gives wrong bytes. Strict mode gives the right ones.
const MISASSEMBLED_BY_TMPX: [&str; 8] = [
    " .byte 0 | .eor 1 | .byte 0",
    "~*=$ffff | nop",
    " nop | *=$0300 | .offs $1001-* | l jmp l",
    " .offs $1000 | l jmp l",
    " .if 0 | .end | .endif | nop",
    "m .macro | lda \\1,y | .endm | #m ($10)",
    "m .macro | lda \\1,y | .endm | #m 0+($10)",
    "m .macro | jmp e | e .endm | #m",
];

#[test]
fn strict_mode_takes_the_cases_that_tmpx_takes() {
    let wrong: Vec<_> = cases()
        .filter(|[case, wanted, basis]| {
            let is_taken = basis.starts_with("TMPx") || MISASSEMBLED_BY_TMPX.contains(case);
            outcome(
                case,
                &Options {
                    lenient: true,
                    ..strict()
                },
            ) != if is_taken { wanted } else { "error" }
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
