//! Pattern files as people have them: what is read, where it goes, and what is refused.

use green64_life_model::{Edges, Format, MAX_FILE_BYTES, Pattern, Rule, Size};

const GLIDER_FIELD: &str = "......\n......\n...O..\n....O.\n..OOO.\n......\n";

const GLIDERS: [(Format, &str); 4] = [
    (Format::Rle, "#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n"),
    (Format::Plaintext, "!Name: Glider\n.O\n..O\nOOO\n"),
    (
        Format::Life105,
        "#Life 1.05\n#D Name: Glider\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    ),
    (
        Format::Life106,
        "#Life 1.06\n#N Glider\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    ),
];

fn parse(file: impl AsRef<[u8]>) -> Pattern {
    let file = file.as_ref();
    Pattern::parse(file).unwrap_or_else(|error| panic!("{}: {error}", file.escape_ascii()))
}

fn picture(file: impl AsRef<[u8]>, width: usize, height: usize) -> String {
    match parse(file).place(Size::new(width, height)) {
        Ok(field) => field.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_format_survives_every_way_of_saving_it() {
    for (format, text) in GLIDERS {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let marked = format!("\u{feff}{text}");
        for file in [
            text.into(),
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
            assert_eq!(picture(&file, 6, 6), GLIDER_FIELD, "{shown}");
            assert_eq!(parse(&file).format(), format, "{shown}");
            assert_eq!(parse(&file).name().unwrap().to_lowercase(), "glider");
        }
    }
}

#[test]
fn loosely_written_gliders_are_gliders() {
    for text in [
        "bo$2bo$3o!",
        "bo$2bo$3o",
        "A glider\nbob$\nbbo$\nooo$!",
        "x=3,y=3,rule=23/3\n.A$2.A$3A!",
        "X = 3 Y = 3 RULE = Life\nbx$2by$zqo!",
        "x = 3, y = 3,\nrule = s23/b3\n#C late\nb o $ 2\nb o $ 3\no ! 5o$ é",
        "x = 1, y = 1\nbo$2bo$3o!",
        "x = 300, y = 99999999999999999999999\nbo$2bo$3o!",
        "x = 300, y = 300\n9$9bbo$11bo$9b3o!",
        "#CXRLE Pos=100,100\nx = 3, y = 3\nbo$2bo$3o!",
        "#R -1 -1\n#Released 1/2\nx = 3, y = 3\nbo$2bo$3o!",
        ". O .\n. . O\nO O O",
        ".*.\n..*\n***",
        "   X\n    X\n  XXX",
        "Glider(1970) = \"featherweight\"\nbo$2bo$3o!",
        "```\nx = 3, y = 3\nbo$2bo$3o!\n```\nTry g.show()",
        "Box\nbo$2bo$3o!",
        "Bee 2\nbo\n$2bo$3o!",
        "x = 3, y = 3\nbo$2bo$3o2!",
        "x = 3, y = 3, rule = LifeHistory\nBAD$.DC\n$ECA!",
        "#C Rule: LifeHistory\nBAD$.DC$ECA!",
        "P30\nbo$2bo$3o!",
        "Glider\n------\nbo$2bo$3o!",
        "Box\n.O\n..O\nOOO",
        "1970\n====\n.O\n..O\nOOO",
        "x = 3, y = 3\n.O\n..O\nOOO",
        "bo$2bo$3o!\nx = 5 is where it ends",
        "bo$2bo$3o!\n\nx = 2, y = 2\n2o$2o!",
        "#C Rule: be kind\nx = 3, y = 3, rule = Life\nbo$2bo$\n3o! Found by Guy",
        "#P 5 5\n.*\n#P 5 6\n..*\n***",
        "11 10\n12,11\n10\t12\n+11 12\n12 12\n12 12",
    ] {
        assert_eq!(picture(text, 6, 6), GLIDER_FIELD, "{text}");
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
fn a_count_goes_on_over_a_line_end() {
    assert_eq!(parse("x = 12, y = 1\n1\r\n2o!").population(), 12);
}

#[test]
fn an_empty_line_is_a_dead_row_in_plaintext_alone() {
    assert_eq!(parse("O.\n\n\nO\n").extent(), Size::new(1, 4));
    assert_eq!(parse("#Life 1.05\n*\n\n*\n").extent(), Size::new(1, 2));
}

#[test]
fn patterns_may_have_no_cells() {
    for text in ["x = 0, y = 0\n!", "x = 0, y = 0\nb!", "#Life 1.06", "..."] {
        assert_eq!(picture(text, 2, 1), "..\n", "{text}");
    }
}

#[test]
fn the_rule_is_found_wherever_a_format_keeps_it() {
    for text in [
        "x = 1, y = 1, rule = B36/S23\no!",
        "#r 23/36\nx = 1, y = 1\no!",
        "#r23/36\nx = 1, y = 1\no!",
        "#Life 1.05\n#R 23/36\n*",
        "#Life 1.06\n#R 23/36\n0 0",
        "!Rule: HighLife\nO",
        "#Life 1.05\n#R 23/36\n#N\n*",
        "#C Rule: B36/S23\nx = 1, y = 1\no!",
        "x = 1, y = 1, rule = B36/S23\n#C Rule: Life\no!",
        "Rule: B36/S23\n.O\nOO",
        "Rule: 23/36 (HighLife)\n.O\nOO",
        "#C Rule: Bell's (B36/S23)\no!",
        "#C Rule: B36/S23, as above\no!",
        "#C Rule: B36/S23 (once 23/36)\no!",
        "#C Rule: B36/S23:T8,8 for now\no!",
        "#C Rule: HighLife (a variant)\no!",
        "#C Rule: HighLife, a variant\no!",
        "#C Rule: B36S23 (HighLife)\no!",
        "!Rule: B36 / S23 (HighLife)\nO",
        "#C Rule: B2c/S\nx = 1, y = 1, rule = B36/S23\no!",
        "x = 1, y = 1, rule = B36/S23History\nA!",
        "#C Rule: HighLife.\no!",
        "x = 2, y = 2, rule = B36/S23\n.O\nOO",
        "[code]x = 1, y = 1, rule = B36/S23\no![/code]",
    ] {
        assert_eq!(parse(text).rule(), "B36/S23".parse().ok(), "{text}");
    }
    assert_eq!(parse("o!").rule(), None);
    assert_eq!(parse("#Ref http://example.org 2\no!").rule(), None);
    assert!(Pattern::parse(b"#rB2-a/S12\no!").is_err());
    let bounded = parse("x = 1, y = 1, rule = B3/S23:P40,25\no!");
    assert_eq!(bounded.rule(), Some(Rule::CONWAY));
    assert_eq!(bounded.size(), Some(Size::new(40, 25)));
    assert_eq!(bounded.edges(), Some(Edges::Dead));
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
    assert!(
        replaced("WireWorld", "AD")
            .unwrap_err()
            .contains("more than two states")
    );
    assert!(
        replaced("B3/S23:K8*,8", "2o")
            .unwrap_err()
            .contains("Klein bottle")
    );
}

#[test]
fn the_box_is_centred_with_each_half_rounded_down() {
    assert_eq!(picture("3o!", 6, 1), "..OOO.\n");
    assert_eq!(picture("2o!", 5, 1), ".OO..\n");
    assert_eq!(picture("x = 5, y = 2\no!", 5, 2), "O....\n.....\n");
    assert_eq!(picture("O....\n.....", 5, 2), "O....\n.....\n");
}

#[test]
fn a_position_counts_from_the_centre_of_a_bounded_grid() {
    let file = |position| format!("#CXRLE Pos={position} Gen=7\nx=1,y=1,rule=B3/S23:T5,2\no!");
    assert_eq!(picture(file("-2,-1"), 5, 2), "O....\n.....\n");
    assert_eq!(picture(file("-2,-1"), 3, 1), ".O.\n");
    assert!(picture(file("3,0"), 5, 2).contains("outside the 5x2 grid"));
    let commented = format!("#C first\n{}", file("-2,-1"));
    assert_eq!(picture(commented, 5, 2), ".....\n..O..\n");
}

#[test]
fn a_pattern_that_does_not_fit_gives_both_sizes() {
    assert_eq!(
        picture("999999999o$999999999o!", 80, 48),
        "the pattern is 999999999x2 and does not fit a field of 80x48"
    );
    let corners = "-1000000000 -1000000000\n1000000000 1000000000";
    assert!(picture(corners, 80, 48).contains("2000000001x2000000001"));
}

#[test]
fn a_name_is_one_short_printable_line() {
    let pattern = parse(format!("#N a\x1b[2J\tb{}\no!", "c".repeat(200)));
    let name = pattern.name().unwrap();
    assert!(name.starts_with("a[2J bc") && name.len() == 80, "{name}");
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, start) in [
        (" \n", "the file is empty"),
        ("#C nothing\n", "no pattern found"),
        ("Dear reader,\nnothing here.", "no pattern found"),
        ("this costs $5 today!", "line 1, column 3: no pattern"),
        ("[M2] (golly 3.3)\n.*$", "this is a Golly macrocell"),
        ("\x7fELF\x02\0\0\x01", "this is a binary file"),
        ("o\0!\0", "this is a binary file, or UTF-16 without a"),
        (
            "g.setrule(\"B3/S135\")\n3o$o!",
            "line 1, column 1: this is a script",
        ),
        (
            "-- Wicks\nlocal a = [[\n3o$o!]]",
            "line 2, column 1: this is a script",
        ),
        (
            "# Gun\ngun = r\"\"\"\nx = 3, y = 1\n3o!\"\"\"",
            "line 2, column 1: this is a script",
        ),
        (
            "const rle = `\n3o$o!`;",
            "line 1, column 1: this is a script",
        ),
        ("x = 3, y = ?\no!", "line 1, column 12: malformed header"),
        ("x = 3, z = 3\no!", "line 1, column 8: malformed header"),
        (
            "\nx=1,y=1,rule=B2c/S\no!",
            "line 2, column 14: the rule `B2c",
        ),
        (
            "x=3,y=3\r\nbo$\r\n 2b?!",
            "line 3, column 4: unexpected '?'",
        ),
        ("bo$2b?o$\n3o!", "line 1, column 6: unexpected '?'"),
        ("x=3,y=3\nbo$2", "line 2, column 4: this count has no cell"),
        (
            "x = 3, y = 3\nbo$2b",
            "the file is cut short: it has 2 of 3 rows, and no `!`",
        ),
        (
            "x = 3, y = 3\nbo$\n",
            "the file is cut short: it has 1 of 3 rows, and no `!`",
        ),
        (
            "#C Rule: WireWorld\no!",
            "line 1, column 10: unknown rule `WireWorld`",
        ),
        (
            "#C Rule: seeds and/or soup\no!",
            "line 1, column 10: unknown rule",
        ),
        (
            "#C Rule: Life on the edge\no!",
            "line 1, column 10: unknown rule",
        ),
        ("x=2,y=1,rule=LifeHistory\nAF!", "line 2, column 2: state 6"),
        (
            "x=2,y=1,rule=LifeHistory\nAG!",
            "line 2, column 2: these cells have more",
        ),
        (
            "x=2,y=1,rule=Life\nAD!",
            "line 2, column 2: these cells have more",
        ),
        (
            "box\nbo$2bo$3o!",
            "line 1, column 1: this line could be a title or cells",
        ),
        (
            "1970\nbo$2bo$3o!",
            "line 1, column 1: this line could be a title or cells",
        ),
        (
            "x=3,y=3\nBox\nbo$2bo$3o!",
            "line 2, column 1: this line is words",
        ),
        ("x=3,y=3\n", "there are no cells below the header"),
        (
            "x=3,y=3\nbo$2bo$3o\nFound by Guy",
            "line 3, column 1: this line is words",
        ),
        ("x=3,y=1\nBlinker\n3o!", "line 2, column 1: this line is"),
        ("Rule: B2c/S\n.O", "line 1, column 7: the rule `B2c"),
        ("2.A$A2B!", "line 1, column 7: these cells have more"),
        ("999999999999o!", "line 1, column 1: this run count is over"),
        ("999999999b9bo!", "line 1, column 13: this coordinate"),
        ("O.Q\n...", "line 1, column 3: unexpected 'Q'"),
        ("#Life 1.05\n#P 1\n*", "line 2, column 1: expected two"),
        ("#Life 1.06\n1 2 3", "line 2, column 1: expected two"),
        (
            "0 99999999999999999999",
            "line 1, column 1: this coordinate",
        ),
    ] {
        let message = Pattern::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
    let long = Pattern::parse(&vec![b'o'; MAX_FILE_BYTES + 1]).unwrap_err();
    assert!(long.to_string().contains("over the limit"));
}

#[test]
fn mangled_files_are_refused_in_place_or_lose_no_cell() {
    let mut random = fastrand::Rng::with_seed(64);
    let likely = b"0123456789999bo$!#.*O-=,:/xyPRT \n\r\xff\xfe\0";
    let bounded = "#CXRLE Pos=-4,-3\nx = 8, y = 6, rule = B3/S23:T8,6\nbo$2bo$3o!";
    let originals = Vec::from_iter(GLIDERS.iter().map(|(_, text)| *text).chain([bounded]));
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
