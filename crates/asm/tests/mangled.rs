//! Seeded damage to real sources: whatever comes of it, nothing panics.
//!
//! Set `MANGLED_ROUNDS` for a longer run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use green64_asm::{Encoding, MemorySources, Options, Severity, Style, analyse, assemble, to_text};

use crate::common::{dialect_files, serve, tokenised_sample};

const SCRAPS: &str = "\"|'|(|)|,|;|:|#|*=|@1|\\1|{|}|-|<<|!|\n|\r|\t|\u{e9}|\u{feff}|\0|$ffff|$ffffffff|/0|sbx #\
                      |\n .endm\n|\n .bend\n|\n .block\n|\n .else\n|\n .end\n|\n .offs |\n .cycles 9\n|\n .endcycles\n\
                      |\n .align |\n .repeat |\n .proff\n|+|::|%|abs(|\n- |\n .next\n|\n .print ";

fn mangle(rng: &mut Rng, source: &mut Vec<u8>, other: &[u8]) {
    let part = |rng: &mut Rng, length: usize| {
        let start = rng.usize(..=length);
        start..length.min(start + rng.usize(..40))
    };
    let range = part(rng, source.len());
    let at = range.start;
    match rng.u8(..7) {
        0 => drop(source.drain(range)),
        1 => source.truncate(at),
        2 => source.insert(at, rng.u8(..)),
        3 => source[range]
            .iter_mut()
            .take(2)
            .for_each(|byte| *byte = rng.u8(..)),
        4 => drop(source.splice(at..at, other[part(rng, other.len())].to_vec())),
        _ => {
            let scraps: Vec<&str> = SCRAPS.split('|').collect();
            source.splice(at..at, scraps[rng.usize(..scraps.len())].bytes());
        }
    }
}

/// Asks for everything that a caller can. True if the source assembled.
fn exercise(name: &str, sources: &mut MemorySources, options: &Options) -> bool {
    let analysis = analyse(name, sources, options);
    for definition in analysis.definitions() {
        for range in analysis.references(definition) {
            let at = range.start;
            assert!(analysis.name_at(&at.file, at.line, at.column).is_some());
            let _ = analysis.visible_at(&at.file, at.line);
        }
    }
    analysis.emissions(name).for_each(|one| _ = one.cycles());
    match assemble(name, sources, options) {
        Ok(assembly) => {
            let mut warnings = assembly.warnings().iter();
            assert!(warnings.all(|one| one.severity() == Severity::Warning));
            let mapped: usize = assembly.source_map().iter().map(|entry| entry.size).sum();
            assert!(mapped >= assembly.ranges().iter().map(|range| range.len()).sum());
            assert_eq!(assembly.listing().is_some(), options.listing);
            let _ = (
                assembly.vice_labels(),
                assembly.memory_map(),
                assembly.warnings().to_string(),
            );
            true
        }
        Err(errors) => {
            assert!(errors.iter().any(|one| one.severity() == Severity::Error));
            assert_eq!(
                errors.render(Style::OneLine).lines().count(),
                errors.iter().count()
            );
            assert!(errors.render(Style::Coloured).len() > errors.render(Style::Plain).len());
            false
        }
    }
}

#[test]
fn mangled_sources_never_panic() {
    let rounds = std::env::var("MANGLED_ROUNDS").map_or(4_000, |text| text.parse().unwrap());
    let mut files = dialect_files();
    let mut sources = serve(&files);
    // Running into a limit is slow, and has its own tests.
    files.retain(|(name, _)| !name.contains("endless") && !name.contains("never-settle"));
    files.extend(vec![("native".to_owned(), tokenised_sample()); 10]);
    let mut assembled = 0;
    for seed in 0..rounds {
        let mut rng = Rng::with_seed(seed);
        let (name, mut source) = files[rng.usize(..files.len())].clone();
        // A broken loop may run into a limit too, so loops are picked less often.
        let is_loop = |word: &[u8]| matches!(word, b".goto" | b".for " | b".rept");
        if source.windows(5).any(is_loop) && rng.u8(..30) > 0 {
            continue;
        }
        for _ in 0..rng.u8(1..5) {
            let other = &files[rng.usize(..files.len())].1;
            mangle(&mut rng, &mut source, other);
        }
        let options = Options {
            strict: rng.u8(..4) == 0,
            listing: rng.bool(),
            ..Options::default()
        };
        let name = format!("{name}.mangled");
        sources.insert(&name, source.clone());
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let _ = to_text(&source, Encoding::Petscii);
            exercise(&name, &mut sources, &options)
        }));
        let ok = outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", source.escape_ascii()));
        assembled += u64::from(ok);
    }
    assert!(
        (rounds / 20..rounds).contains(&assembled),
        "{assembled} of {rounds} assembled"
    );
}
