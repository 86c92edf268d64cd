//! Routine tests written in TOML. `docs/testing.md` describes the format.
//!
//! The format is stored in users' projects: a key, once released, keeps its meaning, and
//! `tests/format.rs` holds a spec that uses every one.

mod cases;
mod check;
mod data;
mod execute;
mod junit;
mod node;
mod prepare;
mod read;
mod scope;
mod screenshot;
mod spans;
mod wanted;
mod writes;

use green64_asm::Options;
use green64_c64::{CiaModel, DiskFault, Machine, Model};

use crate::inquest::Entered;
use crate::registers::Register;
use crate::script::Held;
use crate::{Program, Script};
use data::{Data, Number};
pub use junit::{Suite, junit};
pub use scope::Files;
use scope::Scope;
use wanted::Wanted;

type Result<T, E = SpecError> = std::result::Result<T, E>;

/// The longest spec, in bytes.
pub const MAX_SPEC_BYTES: usize = 4 << 20;

const CYCLE_KEYS: [&str; 4] = [
    "cycles",
    "max_cycles",
    "elapsed_cycles",
    "max_elapsed_cycles",
];

/// A file of tests for one program.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The source file, PRG or D64 image, relative to the spec.
    pub source: String,
    /// A PRG's label file, relative to the spec.
    pub labels: Option<String>,
    /// More folders to look for included files in, relative to the spec.
    pub include: Vec<String>,
    pub options: Options,
    pub model: Model,
    pub cia: CiaModel,
    /// The D64 image that is in the drive when each test starts, relative to the spec.
    pub disk: Option<String>,
    /// At least one test, and no two with the same name.
    pub tests: Vec<Test>,
}

/// One test: a list of steps on a fresh machine. At least one of them expects something.
#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    line: usize,
    /// The spec's `setup` steps, which every test shares.
    setup: std::sync::Arc<[Step]>,
    /// Its `for`.
    variables: Vec<cases::Variable>,
    steps: Vec<Step>,
    /// Whether the spec may have a `peek`, for which each step keeps a copy of the machine.
    may_peek: bool,
}

/// A fault in a spec.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SpecError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

/// The result of a test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub name: String,
    /// The line of the spec on which the test starts.
    pub line: usize,
    /// The CPU cycles of the last step that ran; with `for`, the most of any case.
    pub cycles: u64,
    pub failure: Option<Failure>,
    /// Whether that step called a stand-in, whose real time `cycles` leaves out.
    is_untimed: bool,
    /// For a test with `for` that passed: the number of cases, and the fewest cycles of any.
    cases: Option<(u64, u64)>,
    /// How many spans `each` has timed, and the most CPU cycles of any.
    spans: (u64, u64),
}

impl Outcome {
    /// Text such as `109 cycles`, or with `for` `256 cases, 130 to 162 cycles`.
    pub fn cost(&self) -> String {
        let most = self.cycles;
        let cost = match self.cases {
            None => format!("{most} cycles"),
            Some((1, _)) => format!("1 case, {most} cycles"),
            Some((cases, least)) if least == most => format!("{cases} cases, {most} cycles"),
            Some((cases, least)) => format!("{cases} cases, {least} to {most} cycles"),
        };
        let rom = if self.is_untimed {
            ", and the ROM's"
        } else {
            ""
        };
        match self.spans {
            (0, _) => cost + rom,
            (1, cycles) => format!("{cost}{rom}; 1 span of {cycles}"),
            (spans, most) => format!("{cost}{rom}; {spans} spans of at most {most}"),
        }
    }
}

/// Why a test did not pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// At least one thing that was not as the spec says, each with the spec's line.
    pub faults: Vec<SpecError>,
    /// Where the program was, and its last instructions. Empty if nothing ran.
    pub context: String,
}

impl Spec {
    /// Reads a spec's text, whose lines end in LF or CRLF.
    pub fn parse(text: &str) -> Result<Self, SpecError> {
        read::spec(text)
    }
}

impl Test {
    /// Runs the test on a copy of `machine`, which has no program yet. If it has no disk, the copy
    /// gets an empty one.
    pub fn run(&self, program: &Program, machine: &Machine, files: &dyn Files) -> Outcome {
        let scope = Scope {
            program,
            files,
            values: &[],
            may_peek: self.may_peek,
            machine: None,
        };
        execute::test(self, scope, machine.clone())
    }

    fn all_steps(&self) -> impl Iterator<Item = &Step> {
        self.setup.iter().chain(&self.steps)
    }
}

/// Sets registers, memory and files, runs, and then checks.
#[derive(Clone, Debug, Default)]
struct Step {
    line: usize,
    set: State,
    drive_error: Option<Option<DiskFault>>,
    keys: Option<Script>,
    hold: Held,
    entry: Option<Entry>,
    end: Option<End>,
    /// Elapsed cycles after which the step has failed.
    limit: u64,
    /// Whether the step itself gives that. If not, the cycles that it expects may raise it.
    has_own_limit: bool,
    expect: State,
    results: Vec<(usize, Expected)>,
    each: Vec<spans::Each>,
}

impl Step {
    fn expects(&self, is_wanted: impl Fn(&Expected) -> bool) -> bool {
        self.results.iter().any(|(_, result)| is_wanted(result))
    }
}

/// A step's `call` or `interrupt`.
#[derive(Clone, Debug)]
struct Entry {
    kind: Entered,
    place: Number,
}

/// What ends a step.
#[derive(Clone, Debug)]
enum End {
    /// The return of the call, or of the program, or a write to $D7FF.
    Finish,
    /// An address and perhaps a condition, reached so many times.
    Until(Number, Option<Number>),
    /// So many elapsed cycles.
    After(Number),
    /// The end of the key script.
    Keys,
}

/// What can be both set and expected.
#[derive(Clone, Debug, Default)]
struct State {
    registers: Vec<(Register, Wanted)>,
    memory: Vec<(Number, Data)>,
    /// The spec's line, the name, and the content or `None` for no such file.
    files: Vec<(usize, String, Option<Data>)>,
}

/// What can only be expected.
#[derive(Clone, Debug)]
enum Expected {
    Cycles {
        elapsed: bool,
        count: Wanted,
    },
    Output(String),
    OutputContains(String),
    ScreenContains(String),
    Exit(Wanted),
    /// Addresses, and ranges of them.
    WritesOnly(Vec<Number>),
    RasterLine(Wanted),
    RasterCycle(Wanted),
    /// The name of a PNG beside the spec.
    Picture(String),
}

impl SpecError {
    fn new(line: usize, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { line, message }
    }
}
