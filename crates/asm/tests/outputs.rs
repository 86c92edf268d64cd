//! Symbols, the source map and printed values. The reports are cases of `green64 asm`.

use green64_asm::{Define, Options, SymbolKind};

use crate::common::{assert_says, build, build_with, line_at};

const PROGRAM: &str = include_str!("program.s");

#[test]
fn symbols_have_kinds_and_paths() {
    let assembly = build(PROGRAM).unwrap();
    let found = |path| assembly.symbol(path).map(|it| (it.kind, it.value));
    assert_eq!(found("width"), Some((SymbolKind::Constant, 40)));
    assert_eq!(found("i"), Some((SymbolKind::Variable, 2)));
    assert_eq!(found("draw.loop"), Some((SymbolKind::Label, 0x10f0)));
    assert_eq!(found("draw.put@2.skip"), Some((SymbolKind::Label, 0x10f5)));
    assert_eq!((found("loop"), found("put")), (None, None));
    assert_eq!(assembly.symbol("draw.loop").unwrap().name(), "loop");
}

#[test]
fn the_source_map_leads_back_to_lines() {
    let assembly = build(PROGRAM).unwrap();
    let store = line_at(&assembly, 0x10f4).unwrap();
    assert_eq!(
        (store.address, store.size, store.is_instruction),
        (0x10f2, 3, true)
    );
    assert_eq!((store.location.line, store.text.trim()), (5, "sta table,x"));
    assert_eq!(store.called_from.as_ref().unwrap().line, 11);
    assert!(!line_at(&assembly, 0x1104).unwrap().is_instruction);
    assert_eq!(line_at(&assembly, 0xc000).unwrap().stored_at, 0x1105);
    assert_eq!(line_at(&assembly, 0x1105), None);
}

#[test]
fn defines_are_constants() {
    let parsed = |text: &str| text.parse::<Define>().ok().map(|define| define.value);
    assert_eq!(
        ["a", "a=$10", "a=-2", "a=%11"].map(parsed),
        [1, 16, -2, 3].map(Some)
    );
    assert_eq!(["", "1a", "lda", "a=", "a=b"].map(parsed), [None; 5]);

    let options = Options::default().define("n", 1).define("n", 2);
    let with_default = build_with(" .ifndef n\nn=9\n .endif\n .byte n", &options);
    assert_eq!(with_default.unwrap().bytes(), [2]);
    let errors = build_with("n=9", &options).unwrap_err();
    assert_says(errors, "from outside the source");
}

#[test]
fn a_sine_is_the_rounded_true_value() {
    for (steps, scale) in [
        (256, 127),
        (360, 1_000),
        (97, -30_000),
        (1_000, 4_000_000_000i64),
    ] {
        let source = format!(
            " .for i=-{steps}, i<={steps}, i+=1\n .print sin(i,{steps},{scale})\n \
             .print cos(i,{steps},{scale})\n .next"
        );
        let assembly = build(source).unwrap();
        let printed = assembly.warnings().printed().iter();
        let found =
            printed.map(|line| line.text.split(' ').next().unwrap().parse::<f64>().unwrap());
        let turns = (-steps..=steps).map(|n| f64::from(n) / f64::from(steps));
        let waves =
            turns.flat_map(|turn| <[f64; 2]>::from((turn * std::f64::consts::TAU).sin_cos()));
        let wanted: Vec<f64> = waves.map(|wave| (wave * scale as f64).round()).collect();
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }
}
