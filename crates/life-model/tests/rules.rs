//! Every spelling of a rule and a size, and the refusal of the rest.

use green64_life_model::{Grid, Rule, Size};

#[test]
fn each_spelling_gives_its_rule_and_grid_or_its_refusal() {
    for row in include_str!("rules.tsv").lines().skip(1) {
        let (text, expected) = row.split_once('\t').unwrap();
        let shown = |(rule, grid): (_, Option<Grid>)| {
            format!(
                "{rule}{}",
                grid.map(|grid| grid.to_string()).unwrap_or_default()
            )
        };
        let found = Rule::parse_with_grid(text).map(shown);
        match expected.strip_prefix("refused: ") {
            Some(cause) => assert!(found.unwrap_err().to_string().contains(cause), "{row}"),
            None => assert_eq!(found.as_deref(), Ok(expected), "{row}"),
        }
    }
    assert!("B3/S23:T8".parse::<Rule>().is_err());
}

#[test]
fn every_rule_reads_back_from_its_display() {
    for birth in (0..512).step_by(2) {
        for survival in (0..512).step_by(7) {
            let rule = Rule::from_masks(birth, survival).unwrap();
            assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }
    assert_eq!(Rule::from_masks(1, 0), None);
    assert_eq!(Rule::from_masks(8, 512), None);
}

#[test]
fn next_follows_the_counts() {
    let rule: Rule = "B36/S08".parse().unwrap();
    let counts = |alive| Vec::from_iter((0..=255).filter(|&n| rule.next(alive, n)));
    assert_eq!((counts(false), counts(true)), (vec![3, 6], vec![0, 8]));
}

#[test]
fn sizes_ignore_case_and_spacing() {
    for text in ["80x48", "80X48", " 80 x 48 ", "80×48"] {
        assert_eq!(text.parse(), Ok(Size::new(80, 48)));
    }
    for text in ["80", "0x4", "-2x4", "4x4x4", "4097x1", "x"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}
