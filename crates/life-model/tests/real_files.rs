//! Third-party pattern files, against the populations that bgolly gives for them.

use std::fs;
use std::path::PathBuf;

use green64_life_model::{Pattern, Plane, library};

/// The files that name a rule or a grid which the model does not run.
const REFUSED: [(&str, &str); 5] = [
    ("briansbrainp3.rle", "Generations"),
    ("pole2rotor.rle", "non-totalistic"),
    ("pole3rotor.rle", "non-totalistic"),
    ("pole4rotor.rle", "non-totalistic"),
    ("sphere.rle", "sphere"),
];

/// The files that bgolly misreads, with its figures for a copy that it can read. It does not know
/// `Life` or `LifeHistory` as a rule, and it takes the letters of indented comments for live cells.
const CORRECTED: [(&str, [&str; 2]); 3] = [
    ("lifehistoryexample.rle", ["35", "39"]),
    ("figure8on22p36.rle", ["36", "64"]),
    ("pseudobarberpole_synth.rle", ["116", "116"]),
];

fn shared(name: &str) -> Vec<u8> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");
    let folder = PathBuf::from(std::env::var_os("GREEN64_TEST_DATA").unwrap_or(beside.into()));
    fs::read(folder.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn populations_at_0_and_10(pattern: &Pattern) -> [String; 2] {
    let mut field = pattern
        .place(pattern.size().unwrap_or(pattern.extent()))
        .unwrap();
    let (first, mut plane) = (field.population(), Plane::from(&field));
    let rule = pattern.rule().unwrap_or_default();
    for _ in 0..10 {
        match pattern.edges() {
            Some(edges) => field.step(rule, edges),
            None => plane.step(rule),
        };
    }
    let last = pattern
        .edges()
        .map_or(plane.population(), |_| field.population());
    [first, last].map(|count| count.to_string())
}

#[test]
#[ignore = "needs GREEN64_TEST_DATA"]
fn shared_patterns_give_their_populations_or_the_true_cause() {
    let index = String::from_utf8(shared("patterns/INDEX.tsv")).unwrap();
    let (mut agreed, mut refused) = (0, 0);
    for line in index.lines().skip(1) {
        let columns: Vec<&str> = line.split('\t').collect();
        let (name, expected) = (columns[0], &columns[2..4]);
        let result = Pattern::parse(&shared(&format!("patterns/{name}")));
        if let Some((_, cause)) = REFUSED.iter().find(|(file, _)| name.ends_with(file)) {
            let error = result.unwrap_err();
            assert!(error.to_string().contains(cause), "{name}: {error}");
            assert!(error.place.is_some(), "{name}: {error}");
            refused += 1;
            continue;
        }
        let pattern = result.unwrap_or_else(|error| panic!("{name}: {error}"));
        let corrected = CORRECTED.iter().find(|(file, _)| name.ends_with(file));
        let expected = corrected.map_or(expected, |(_, populations)| populations);
        assert_eq!(populations_at_0_and_10(&pattern), expected, "{name}");
        agreed += 1;
    }
    assert_eq!((agreed, refused), (275, REFUSED.len()));
}

#[test]
fn the_gun_eater_workload_is_the_built_in_pattern() {
    let file = include_bytes!("../../../workloads/gun-eater-80x48.rle");
    let workload = Pattern::parse(file).unwrap();
    let built_in = library::find("gun-eater").unwrap().pattern();
    let size = workload.size().unwrap();
    assert_eq!(built_in.place(size).unwrap(), workload.place(size).unwrap());
}
