//! Pattern files as people have them: what is read, where it goes, and what is refused.

use std::fs;

use green64_life_model::{Grid, MAX_FILE_BYTES, Pattern, Rule, Size};

const GLIDERS: [&str; 4] = [
    "glider.rle",
    "glider.cells",
    "glider-105.lif",
    "glider-106.lif",
];

/// A file of `tests/files/`.
fn case(name: &str) -> String {
    fs::read_to_string(format!("tests/files/{name}")).expect(name)
}

fn parse(file: impl AsRef<[u8]>) -> Pattern {
    let file = file.as_ref();
    Pattern::parse(file).unwrap_or_else(|error| panic!("{}: {error}", file.escape_ascii()))
}

/// A file's rule with its grid, and its rows on a field: by default the file's own, or 80x48.
fn outcome(file: &[u8], size: Option<Size>) -> Result<[String; 2], Box<dyn std::error::Error>> {
    let pattern = Pattern::parse(file)?;
    let field = pattern.place(size.or(pattern.size()).unwrap_or(Size::new(80, 48)))?;
    let mut rule = pattern
        .rule()
        .map_or("-".to_owned(), |rule| rule.to_string());
    if let Some((size, edges)) = pattern.size().zip(pattern.edges()) {
        rule += &Grid { size, edges }.to_string();
    }
    Ok([rule, field.to_string().trim_end().replace('\n', "/")])
}

#[test]
fn each_file_gives_its_rule_and_cells_or_its_refusal() {
    let table = case("expected.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [name, rule, expected] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        if rule == "refused" {
            let message = outcome(case(name).as_bytes(), None)
                .expect_err(name)
                .to_string();
            assert!(message.starts_with(expected), "{name}: {message}");
        } else {
            let rows: Vec<_> = expected.split('/').collect();
            let size = Size::new(rows[0].len(), rows.len());
            assert_eq!(
                outcome(case(name).as_bytes(), Some(size)).expect(name),
                [rule, expected],
                "{name}"
            );
        }
    }
    for entry in fs::read_dir("tests/files").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_case = !["expected.tsv", ".gitattributes"].contains(&&*name);
        assert_eq!(table.contains(&format!("\n{name}\t")), is_case, "{name}");
    }
}

#[test]
fn every_format_survives_every_way_of_saving_it() {
    for text in &GLIDERS.map(case) {
        let result = |file: &[u8]| outcome(file, Some(Size::new(6, 6))).unwrap();
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let marked = format!("\u{feff}{text}");
        for file in [
            text.clone().into(),
            text.trim_end().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\r\r\n").into(),
            text.replace('\n', " \t\n  ").into(),
            text.replace(' ', "\u{a0}").into(),
            text.to_uppercase().into(),
            text.to_lowercase().into(),
            format!("\n\n{text}\n\n\x1a").into(),
            format!("My first glider (2024)!\n\n{text}").into(),
            [b"#C Andr\xe9\n", text.as_bytes()].concat(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
        ] {
            let shown = file.escape_ascii();
            assert_eq!(result(&file), result(text.as_bytes()), "{shown}");
            assert_eq!(parse(&file).name().unwrap().to_lowercase(), "glider");
        }
    }
}

#[test]
fn rle_with_every_row_may_lack_its_end_mark() {
    for text in ["x = 3, y = 3\nbo$2bo$2o", "bo$2bo$"] {
        assert!(parse(text).lacks_end(), "{text}");
    }
    for whole in ["x = 3, y = 9\n3o!", "x = 0, y = 0", ".O\nOO"] {
        assert!(!parse(whole).lacks_end(), "{whole}");
    }
}

#[test]
fn a_given_rule_replaces_any_rule_of_two_state_cells() {
    let replaced = |rule, cells| {
        let file = format!("x = 2, y = 1, rule = {rule}\n{cells}!");
        Pattern::parse_with_rule(file.as_bytes(), Some(Rule::CONWAY))
            .map(|pattern| (pattern.rule(), pattern.size(), pattern.population()))
            .map_err(|error| error.to_string())
    };
    let (conway, torus) = (Some(Rule::CONWAY), Some(Size::new(8, 8)));
    assert_eq!(replaced("B36/S23", "xo"), Ok((conway, None, 2)));
    assert_eq!(replaced("B2-a/S12:T8", "2o"), Ok((conway, torus, 2)));
    assert_eq!(replaced("LifeHistory", "DA"), Ok((conway, None, 1)));
    for (rule, cause) in [
        ("WireWorld", "two states"),
        ("B3/S23:K8*,8", "Klein bottle"),
    ] {
        assert!(replaced(rule, "AD").unwrap_err().contains(cause), "{rule}");
    }
}

#[test]
fn a_name_is_one_short_printable_line() {
    let pattern = parse(format!("#N a\x1b[2J\tb{}\no!", "c".repeat(200)));
    let name = pattern.name().unwrap();
    assert!(name.starts_with("a[2J bc") && name.len() == 80, "{name}");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let long = Pattern::parse(&vec![b'o'; MAX_FILE_BYTES + 1]).unwrap_err();
    assert!(long.to_string().contains("over the limit"));
}

#[test]
fn mangled_files_are_refused_in_place_or_lose_no_cell() {
    let mut random = fastrand::Rng::with_seed(64);
    let likely = b"0123456789999bo$!#.*O-=,:/xyPRT \n\r\xff\xfe\0";
    let bounded = "#CXRLE Pos=-4,-3\nx = 8, y = 6, rule = B3/S23:T8,6\nbo$2bo$3o!";
    let originals = [&GLIDERS.map(case)[..], &[bounded.to_owned()]].concat();
    let (mut placed, mut refused) = (0, 0);
    for _ in 0..50_000 {
        let mut file = random.choice(&originals).unwrap().as_bytes().to_vec();
        for _ in 0..random.usize(1..5) {
            let start = random.usize(..=file.len());
            let end = (start + random.usize(..3)).min(file.len());
            let byte = [random.u8(..), *random.choice(likely).unwrap()][random.usize(..2)];
            file.splice(start..end, vec![byte; [0, 1, 1, 9][random.usize(..4)]]);
        }
        match Pattern::parse(&file) {
            Ok(pattern) => {
                if let Ok(field) = pattern.place(pattern.size().unwrap_or(Size::new(20, 20))) {
                    assert_eq!(field.population() as u64, pattern.population());
                    placed += 1;
                }
            }
            Err(error) => {
                let (line, column) = error.place.unwrap_or((1, 1));
                assert!(line.max(column) <= file.len() + 1);
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                refused += 1;
            }
        }
    }
    assert!(placed > 5_000 && refused > 5_000, "{placed}, {refused}");
}
