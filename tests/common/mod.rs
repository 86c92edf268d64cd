//! What the end-to-end tests share: the binary in a folder of its own, and builds made through
//! the libraries from the checkout's `asm-src/`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use green64_asm::MemorySources;
use green64_life_build::{Build, Config, Plan, Report, Workload, assemble, verify};
use green64_life_model::{Field, Pattern, Plane, Rule, Size};
use tempfile::TempDir;
use walkdir::WalkDir;

pub(crate) const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!\n";

/// A path in the checkout.
pub(crate) fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path in the folder of other people's data, which CONTRIBUTING.md describes.
pub(crate) fn test_data(path: &str) -> PathBuf {
    let folder = std::env::var("GREEN64_TEST_DATA");
    checkout(folder.as_deref().unwrap_or("../shared")).join(path)
}

/// VICE in warp mode, with its default settings and no sound.
pub(crate) fn x64sc() -> std::process::Command {
    let variable = |name| std::env::var(name).unwrap_or_else(|_| panic!("set ${name}"));
    let mut command = std::process::Command::new(variable("GREEN64_X64SC"));
    command.args(["-default", "-directory", &variable("GREEN64_VICE_DATA")]);
    command.args(["+logcolorize", "+sound", "-warp"]);
    command
}

/// A `.P00` or `.S00` file with this content.
pub(crate) fn wrapped(content: &[u8]) -> Vec<u8> {
    [b"C64File\0DEMO", &[0; 14][..], content].concat()
}

/// An empty folder in which to run `green64`.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The names in one of its folders, sorted.
    pub(crate) fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.collect();
        names.sort();
        names
    }

    /// `green64` with arguments that are separated by spaces.
    pub(crate) fn green64(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_green64"));
        command
            .current_dir(&self.0)
            .args(arguments.split_whitespace());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// Runs a command that must succeed, and gives its standard output.
    #[track_caller]
    pub(crate) fn ok(&self, arguments: &str) -> String {
        let run = self.green64(arguments).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// Runs a command that must succeed and print JSON.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(arguments)).unwrap()
    }

    /// Runs a command that must exit with `status`, and say each of `causes` on standard error.
    #[track_caller]
    pub(crate) fn exits(&self, status: i32, arguments: &str, causes: &[&str]) -> String {
        let run = self.green64(arguments).assert().code(status);
        let message = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        for cause in causes {
            assert!(
                message.contains(cause),
                "`{arguments}` did not say `{cause}`:\n{message}"
            );
        }
        message
    }

    /// The field in a file that `verify --save` wrote.
    pub(crate) fn field(&self, name: &str) -> Field {
        whole_field(&self.read(name))
    }
}

/// The field of an RLE file that names its grid.
pub(crate) fn whole_field(rle: &[u8]) -> Field {
    let pattern = Pattern::parse(rle).unwrap();
    pattern.place(pattern.size().unwrap()).unwrap()
}

/// Assembles the checkout's sources.
#[track_caller]
pub(crate) fn program(config: &Config) -> Build {
    let assembly = assemble(config, &mut sources());
    Build::new(&assembly.unwrap_or_else(|error| panic!("{config}: {error}"))).unwrap()
}

/// The checkout's `asm-src/`.
pub(crate) fn sources() -> MemorySources {
    let mut sources = MemorySources::new();
    let folder = checkout("asm-src");
    let entries = WalkDir::new(&folder).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&folder).unwrap().to_string_lossy();
        sources.insert(name.replace('\\', "/"), fs::read(file.path()).unwrap());
    }
    sources
}

/// Builds and verifies a program that must pass.
#[track_caller]
pub(crate) fn verified(config: &Config, plan: &Plan) -> Report {
    verify(&program(config), config, plan)
        .passed()
        .unwrap_or_else(|failure| {
            let start = match config.edges() {
                Some(edges) => config.field.to_rle(config.rule, edges),
                None => format!("{:?}", config.cells()),
            };
            panic!(
                "{config}, {:?}: {failure}\nfrom this field:\n{start}",
                plan.model
            )
        })
}

/// Every workload, with the build that it measures.
pub(crate) fn workloads() -> Vec<(Workload, Config)> {
    let table = fs::read_to_string(checkout("workloads/budgets.tsv")).unwrap();
    let with_config = |workload: Workload| {
        let file = fs::read(checkout(&format!("workloads/{}.rle", workload.pattern))).unwrap();
        let config = workload.config(&Pattern::parse(&file).unwrap()).unwrap();
        (workload, config)
    };
    Workload::parse_all(&table)
        .unwrap()
        .into_iter()
        .map(with_config)
        .collect()
}

/// A field in which each cell is alive with a chance of `percent`.
pub(crate) fn soup(random: &mut fastrand::Rng, size: Size, percent: u8) -> Field {
    Field::from_fn(size, |_, _| random.u8(..100) < percent)
}

/// The same cells moved right and down on a torus.
pub(crate) fn moved(field: &Field, right: usize, down: usize) -> Field {
    let Size { width, height } = field.size();
    Field::from_fn(field.size(), |x, y| {
        field.get(
            (x + width - right % width) % width,
            (y + height - down % height) % height,
        )
    })
}

/// The cells of an RLE text on the open plane, with the corner of their box at (`left`, `top`).
pub(crate) fn cells(rle: &str, left: i64, top: i64) -> Plane {
    let pattern = Pattern::parse(rle.as_bytes()).unwrap();
    let cells = Plane::from(&pattern.place(pattern.extent()).unwrap());
    cells
        .live_cells()
        .map(|(x, y)| (left + x, top + y))
        .collect()
}

pub(crate) fn together<'a>(parts: impl IntoIterator<Item = &'a Plane>) -> Plane {
    parts.into_iter().flat_map(Plane::live_cells).collect()
}

/// One of eight copies: bits 0 and 1 of `way` mirror x and y, after bit 2 has exchanged them.
pub(crate) fn turned(cells: &Plane, way: u8) -> Plane {
    let mirrored = |at: i64, bit: u8| if way & bit == 0 { at } else { -1 - at };
    let exchanged = |(x, y)| if way & 4 == 0 { (x, y) } else { (y, x) };
    let cells = cells.live_cells().map(exchanged);
    cells
        .map(|(x, y)| (mirrored(x, 1), mirrored(y, 2)))
        .collect()
}

/// What `bgolly` makes of cells on the open plane, cut to those that then live.
pub(crate) fn in_golly(cells: &Plane, rule: Rule, generations: u32) -> Field {
    let folder = Folder::new();
    folder.write("in.rle", cells.cropped().to_rle(rule, None));
    let mut bgolly = Command::new("bgolly");
    bgolly.args(["-q", "-q", "-m", &generations.to_string(), "-o"]);
    bgolly.args([folder.path("out.rle"), folder.path("in.rle")]);
    bgolly.assert().success();
    let pattern = Pattern::parse(&folder.read("out.rle")).unwrap();
    pattern.place(pattern.extent()).unwrap()
}

pub(crate) fn later(cells: &Plane, generations: u32) -> Plane {
    later_under(Rule::CONWAY, cells, generations)
}

pub(crate) fn later_under(rule: Rule, cells: &Plane, generations: u32) -> Plane {
    let mut cells = cells.clone();
    for _ in 0..generations {
        cells.step(rule);
    }
    cells
}
