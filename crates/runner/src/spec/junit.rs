//! Results as JUnit XML, which CI services display.

use std::fmt;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Failure, Outcome};

/// The results of one spec.
#[derive(Clone, Debug)]
pub struct Suite {
    pub name: String,
    /// Its tests, or why none could be run.
    pub outcomes: Result<Vec<Outcome>, String>,
}

impl Suite {
    fn report(&self) -> TestSuite {
        let case = |name: &str, line: usize, status| {
            let mut case = TestCase::new(legal(name), status);
            case.set_classname(legal(&self.name));
            case.extra.insert("file".into(), legal(&self.name).into());
            case.extra.insert("line".into(), line.to_string().into());
            case
        };
        let mut suite = TestSuite::new(legal(&self.name));
        if let Err(error) = &self.outcomes {
            suite.add_test_case(case(&self.name, 1, failed(NonSuccessKind::Error, error)));
        }
        for outcome in self.outcomes.iter().flatten() {
            let mut case = case(&outcome.name, outcome.line, TestCaseStatus::success());
            if let Some(failure) = &outcome.failure {
                case.status = failed(NonSuccessKind::Failure, &failure.to_string());
            } else {
                case.set_system_out(outcome.cost());
            }
            suite.add_test_case(case);
        }
        suite
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults
            .iter()
            .try_for_each(|fault| writeln!(f, "{fault}"))?;
        f.write_str(&self.context)
    }
}

/// A report of every suite. A spec that could not be run is one test with an `error`.
pub fn junit(suites: &[Suite]) -> String {
    let mut report = quick_junit::Report::new("green64");
    report.add_test_suites(suites.iter().map(Suite::report));
    report.to_string().expect("writing to memory cannot fail")
}

fn failed(kind: NonSuccessKind, text: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(legal(text.lines().next().unwrap_or_default()));
    status.set_description(legal(text));
    status
}

/// Replaces what XML cannot hold even when it is escaped, and tabs, which `quick_junit` would drop.
fn legal(text: &str) -> String {
    let is_illegal = |c| matches!(c, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, "\u{fffd}").replace('\t', " ")
}
