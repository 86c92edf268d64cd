//! Commands and their output, as files. `CONTRIBUTING.md` says how to add one.

#[test]
fn cases() {
    trycmd::TestCases::new().case("tests/cases/**/*.trycmd");
}
