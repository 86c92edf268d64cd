//! Test specs: what the format means, that each expectation can fail, and what is refused.

mod common;

use green64_c64::{Machine, Model};
use green64_runner::spec::{Files, Outcome, Spec, Suite, junit};
use quick_xml::events::Event;

const FORMAT_1: &str = include_str!("format-1.toml");
const SOURCE: &str = r#" *=$c000|buffer = BASE|count = $c700
init lda #9| sta count| rts
add adc #STEP| rts
tick .block| inc count|done jmp tick| .bend
finish sta $d7ff
echo jsr $ffe4| beq echo| jmp $ffd2
stick lda $dc00| and #16| rts
save lda #1| ldx #8| ldy #1| jsr $ffba| lda #3| ldx #<name| ldy #>name| jsr $ffbd
 lda #<count| sta $fb| lda #>count| sta $fc| lda #$fb| ldx #<count+1| ldy #>count| jmp $ffd8
name .text "out"
crash nop| .byte 2
long ldy #0|outer ldx #0|inner dex| bne inner| dey| bne outer| rts"#;

struct NoFiles;

impl Files for NoFiles {}

fn run(text: &str) -> Vec<Outcome> {
    let spec = Spec::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let program = common::program(SOURCE, &spec.options);
    let machine = Machine::new(spec.model);
    spec.tests
        .iter()
        .map(|test| test.run(&program, &machine, &NoFiles))
        .collect()
}

/// A spec whose one test has these lines, separated by `|`. The first is line 5.
fn one_test(lines: &str) -> String {
    let head = "source = 't.s'|defines = { STEP = 3, BASE = 0xc800 }|[[test]]|name = 't'";
    format!("{head}|{lines}").replace('|', "\n")
}

fn cases(file: &str) -> impl Iterator<Item = (&str, String)> {
    let cases = file
        .lines()
        .skip(1)
        .map(|line| line.split_once(" => ").unwrap());
    cases.map(|(lines, wanted)| (lines, wanted.replace("\\n", "\n")))
}

#[test]
fn format_1_keeps_its_meaning() {
    let spec = Spec::parse(FORMAT_1).unwrap();
    assert_eq!(
        (spec.model, spec.include),
        (Model::Ntsc, vec!["lib".to_owned()])
    );
    let outcomes = run(FORMAT_1);
    assert_eq!(outcomes.len(), 5);
    for outcome in outcomes {
        assert_eq!(outcome.failure.map(|failure| failure.to_string()), None);
    }
}

#[test]
fn a_routine_is_timed_without_the_kernals_interrupt_but_with_bad_lines() {
    let outcome = &run(&one_test("CALL = 'Long'|Expect.Max-Cycles = 329223"))[0];
    assert_eq!((&outcome.failure, outcome.cycles), (&None, 329_223));
    let outcome = &run(&one_test(
        "call = 'long'|expect.max_elapsed_cycles = 340000",
    ))[0];
    assert!(outcome.failure.is_some());
}

#[test]
fn colours_have_four_bits_and_only_while_the_chips_are_banked_in() {
    let fault = |lines: &str| {
        let failure = run(&one_test(lines)).remove(0).failure;
        failure.map(|failure| failure.faults[0].message.clone())
    };
    let colors = "set.memory = { '$d020' = 2, '$dbe7' = 2 }|expect.memory";
    assert_eq!(
        fault(&format!("{colors} = {{ '$d020' = 2, '$dbe7' = 0xf2 }}")),
        None
    );
    assert_eq!(
        fault(&format!("{colors} = {{ '$d020' = 3 }}")).unwrap(),
        "$d020: expected $03 (3), got $02 (2)"
    );
    for banking in ["0x33", "0x34"] {
        let ram = format!("set.memory = {{ 1 = {banking}, '$d020' = 0x12 }}|expect.memory");
        assert_eq!(fault(&format!("{ram}.'$d020' = 0x12")), None);
        assert!(fault(&format!("{ram}.'$d020' = 2")).is_some());
    }
}

#[test]
fn text_is_found_on_a_lower_case_screen() {
    let screen = "set.memory = { '$d018' = 0x16, '$0400' = [0x48, 9] }";
    let outcome = &run(&one_test(&format!(
        "{screen}|expect.screen_contains = 'Hi'"
    )))[0];
    assert_eq!(outcome.failure, None);
}

#[test]
fn every_expectation_can_fail_and_says_how() {
    for (lines, wanted) in cases(include_str!("failing.txt")) {
        let failure = run(&one_test(lines))
            .remove(0)
            .failure
            .expect(lines)
            .to_string();
        assert!(failure.contains(&wanted), "{lines}:\n{failure}");
    }
}

#[test]
fn expressions_bounds_and_spans_pass_where_they_should() {
    for (lines, wanted) in cases(include_str!("passing.txt")) {
        let outcome = run(&(one_test("") + &lines.replace(" | ", "\n"))).remove(0);
        assert_eq!(outcome.failure, None, "{lines}");
        assert!(
            outcome.cost().ends_with(&wanted),
            "{lines}: {}",
            outcome.cost()
        );
    }
}

#[test]
fn a_faulty_spec_is_refused_with_its_line() {
    for (lines, wanted) in cases(include_str!("refused.txt")) {
        let message = Spec::parse(&one_test(lines)).expect_err(lines).to_string();
        assert!(message.contains(&wanted), "{lines}: {message}");
    }
    for (text, wanted) in [
        ("", "names no program"),
        ("source = 't.s'", "has no tests"),
        (
            "future = 1\nformat = 2",
            "line 2: this spec needs a newer green64",
        ),
    ] {
        assert!(
            Spec::parse(text).unwrap_err().to_string().contains(wanted),
            "{text}"
        );
    }
}

#[test]
fn mangled_specs_are_refused_or_run() {
    let mut random = fastrand::Rng::with_seed(6);
    let program = common::program(SOURCE, &Spec::parse(FORMAT_1).unwrap().options);
    let machine = Machine::new(Model::Ntsc);
    let (mut refused, mut failed) = (0, 0);
    for _ in 0..500 {
        let mut text = FORMAT_1.to_owned();
        let at = random.usize(..text.len());
        text.replace_range(
            at..=at,
            random.choice(["", "0", "99", "-", "é", "*", "["]).unwrap(),
        );
        let Ok(spec) = Spec::parse(&text) else {
            refused += 1;
            continue;
        };
        let outcomes = spec
            .tests
            .iter()
            .map(|test| test.run(&program, &machine, &NoFiles));
        failed += outcomes.filter(|outcome| outcome.failure.is_some()).count();
    }
    assert!(refused > 100 && failed > 10, "{refused}, {failed}");
}

#[test]
fn junit_escapes_users_text_and_counts_each_kind_of_result() {
    let more = r#"expect.a=0|[[test]]|name="<a & \"b\">\u0001"|call='init'|expect.output=']]>'"#;
    let suite = |name: &str, outcomes| Suite {
        name: name.into(),
        outcomes,
    };
    let xml = junit(&[
        suite("a&b.toml", Ok(run(&one_test(more)))),
        suite("c.toml", Err("<broken>".to_owned())),
    ]);
    assert!(xml.contains(r#"<testsuites name="green64" tests="3" failures="1" errors="1">"#));
    assert!(!xml.contains("]]>"));
    let mut reader = quick_xml::Reader::from_str(&xml);
    let mut names = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == b"testcase" => {
                let name = tag.try_get_attribute("name").unwrap().unwrap();
                names.push(name.unescape_value().unwrap().into_owned());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(names, ["t", "<a & \"b\">\u{fffd}", "c.toml"]);
}
