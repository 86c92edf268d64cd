//! Every spelling of a rule, a size and an edge, and the refusal of the rest.

use green64_life_model::{Edges, Grid, Rule, Size};

#[test]
fn every_spelling_of_conway_is_conway() {
    let spellings =
        "B3/S23|b3s23|S23/B3|s23b3|23/3|32/3|B3/23|B3_S23| b3 / s 2 3 |Life|Conway's Life";
    for text in spellings.split('|') {
        assert_eq!(text.parse(), Ok(Rule::CONWAY), "{text}");
    }
}

#[test]
fn either_set_may_be_empty() {
    for (text, shown) in [
        ("/2", "B2/S"),
        ("b2s", "B2/S"),
        ("23/", "B/S23"),
        ("B2", "B2/S"),
        ("s23", "B/S23"),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), shown);
    }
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
fn other_rules_and_grids_are_refused_by_name() {
    for (text, cause) in [
        ("B03/S23", "has B0"),
        ("B2-a/S12", "non-totalistic"),
        ("B2c3c/S", "non-totalistic"),
        ("B3/S2-i34q", "non-totalistic"),
        ("B2/S34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("/2/3", "Generations"),
        ("LifeHistory", "multi-state"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("B3/S23:K40*,20", "Klein bottle"),
        ("B3/S23:C40,20", "cross-surface"),
        ("B3/S23:S100", "sphere"),
        ("B3/S23:T30+5,20", "shifted"),
        ("B3/S23:T0,20", "unbounded in one direction"),
        ("B3/S23:T99999999999999999999999", "out of range"),
        ("B3/S23:Q4", "not a grid"),
        ("B9/S23", "unknown rule `B9/S23`"),
        ("23", "unknown rule"),
        ("B0", "has B0"),
        ("B2a", "non-totalistic"),
        ("B3/B3", "unknown rule"),
        ("S2S3", "unknown rule"),
        ("WireWorld", "unknown rule `WireWorld`"),
        ("", "unknown rule"),
    ] {
        let message = Rule::parse_with_grid(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_suffix_gives_the_grid() {
    let grid = |text| Rule::parse_with_grid(text).unwrap().1;
    let (size, edges) = (Size::new(40, 25), Edges::Dead);
    assert_eq!(grid("23/3 : p40, 25"), Some(Grid { size, edges }));
    assert_eq!(grid("Life:T8").unwrap().to_string(), ":T8,8");
    assert_eq!(grid("B3/S23:T0,0"), None);
    assert!("B3/S23:T8".parse::<Rule>().is_err());
}

#[test]
fn sizes_and_edges_ignore_case_and_spacing() {
    for text in ["80x48", "80X48", " 80 x 48 ", "80×48"] {
        assert_eq!(text.parse(), Ok(Size::new(80, 48)));
    }
    for text in ["80", "0x4", "-2x4", "4x4x4", "4097x1", "x"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    assert_eq!("WRAP".parse(), Ok(Edges::Wrap));
    assert_eq!("Dead".parse(), Ok(Edges::Dead));
    assert!("mirror".parse::<Edges>().is_err());
}
