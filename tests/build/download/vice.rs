//! Plays a script of VICE's monitor, which goes on each time that the machine stops.

use std::path::Path;
use std::process::Command;

use green64_asm::{Options, assemble};
use green64_c64::Model;
use green64_life_build::Choice;

use super::ENTRY;
use crate::common::{Folder, checkout, sources, x64sc};

/// Where BASIC begins a `LOAD`.
const BASIC_LOAD: u16 = 0xe168;
pub(super) const MODELS: [Model; 2] = [Model::Pal, Model::Ntsc];

pub(super) struct Vice {
    model: Model,
    is_c128: bool,
    options: Vec<String>,
    commands: Vec<String>,
    /// A name for each stop, and for each saved program the bytes that it must have.
    stops: Vec<&'static str>,
    programs: Vec<Vec<u8>>,
}

/// The emulated seconds at which a script passed each of its stops.
#[derive(Debug)]
pub(super) struct Times(Vec<(&'static str, f64)>);

impl Times {
    /// Asserts, and prints, how long it took from one stop to another.
    #[track_caller]
    pub(super) fn assert_within(&self, from: &str, to: &str, limit: f64) {
        let seconds = self.between(from, to);
        println!("{from} to {to}: {seconds:.2} s");
        assert!(seconds <= limit, "{from} to {to}: {self:?}");
    }

    pub(super) fn between(&self, from: &str, to: &str) -> f64 {
        let at = |name| self.0.iter().find(|stop| stop.0 == name).unwrap().1;
        at(to) - at(from)
    }
}

impl Vice {
    pub(super) fn new(model: Model, options: &[&str]) -> Self {
        let name = if model == Model::Pal { "c64" } else { "ntsc" };
        let options = ["-model", name].into_iter().chain(options.iter().copied());
        Self {
            model,
            is_c128: false,
            options: options.map(str::to_owned).collect(),
            commands: Vec::new(),
            stops: vec!["reset"],
            programs: Vec::new(),
        }
    }

    /// Types `LOAD"*",8` and `RUN` for the committed disk, as far as the stop "load".
    pub(super) fn with_disk(model: Model, options: &[&str]) -> Self {
        let image = checkout("out/green64.d64").display().to_string();
        let typed = r#"load"*",8\nrun\n"#;
        let disk = ["-attach8ro", "-8", &image, "-keybuf", typed];
        let mut vice = Self::new(model, &[options, &disk].concat());
        vice.until("load", &format!("exec {BASIC_LOAD:04x}"));
        vice
    }

    pub(super) fn with_cartridge(model: Model) -> Self {
        let image = checkout("out/green64.crt").display().to_string();
        Self::new(model, &["-cartcrt", &image, "-drive8type", "0"])
    }

    /// `x128` must lie beside `x64sc`. The cartridge puts it in its C64 mode.
    pub(super) fn c128_with_cartridge(model: Model) -> Self {
        let mut vice = Self::with_cartridge(model);
        vice.options[1] = if model == Model::Pal { "pal" } else { "ntsc" }.to_owned();
        vice.is_c128 = true;
        vice
    }

    /// Puts keys in a field's empty queue, since the monitor cannot press them.
    pub(super) fn type_keys(&mut self, choice: &Choice, keys: &str) {
        let mut poke = |label, bytes: &[u8]| {
            let address = choice.build.address(label).expect(label);
            let bytes: String = bytes.iter().map(|byte| format!(" {byte:02x}")).collect();
            self.command(&format!("> {address:04x}{bytes}"));
        };
        poke("key_queue", keys.to_ascii_uppercase().as_bytes());
        poke("key_head", &[0]);
        poke("key_tail", &[keys.len() as u8]);
        poke("attention", &[1]);
    }

    /// Runs until the low byte of the generation is `number`.
    pub(super) fn until_generation(&mut self, name: &'static str, choice: &Choice, number: u8) {
        let [done, counter] =
            ["gen_done", "generation"].map(|at| choice.build.address(at).unwrap());
        self.until(
            name,
            &format!("exec {done:04x} if @cpu:${counter:02x} == ${number:02x}"),
        );
    }

    pub(super) fn command(&mut self, command: &str) {
        self.commands.push(command.to_owned());
    }

    /// Runs until an event such as `exec 080d` or `store 3000`.
    pub(super) fn until(&mut self, name: &'static str, event: &str) {
        self.commands.push(format!("break {event}\nx\ndelete"));
        self.stops.push(name);
    }

    pub(super) fn until_label(&mut self, name: &'static str, choice: &Choice, label: &str) {
        let address = choice.build.address(label).expect(label);
        self.until(name, &format!("exec {address:04x}"));
    }

    /// Runs until the stop "title", and takes a field there. The monitor cannot hold a key down,
    /// so it goes to where the title has seen one.
    pub(super) fn choose(&mut self, number: usize) {
        let title = assemble("download/title.s", &mut sources(), &Options::default()).unwrap();
        let [looks, takes] = ["keys_read", "keys_read.take"].map(|at| title.address(at).unwrap());
        self.until(
            "title",
            &format!("exec {looks:04x} if (@cpu:$01 & $07) == $05"),
        );
        self.command(&format!("r x={number}, pc={takes:04x}"));
    }

    /// Runs until a field's program is entered, which must be whole, and on to its first picture.
    pub(super) fn until_running(&mut self, name: &'static str, choice: &Choice) {
        let prg = choice.build.prg();
        self.until("entered", &format!("exec {ENTRY:04x}"));
        let (file, last) = (self.programs.len(), prg.last_address());
        self.command(&format!("bsave \"{file}\" 0 0801 {last:04x}"));
        self.programs.push(prg.content().to_vec());
        self.until_label(name, choice, "gen_done");
    }

    pub(super) fn run(&self) -> Times {
        let folder = Folder::new();
        folder.write("script", self.commands.join("\n") + "\nquit\n");
        let mut vice = x64sc();
        if self.is_c128 {
            let mut x128 = Command::new(Path::new(vice.get_program()).with_file_name("x128"));
            x128.args(vice.get_args());
            vice = x128;
        }
        vice.current_dir(folder.path("")).args(&self.options);
        vice.args(["-limitcycles", "200000000", "-moncommands", "script"]);
        let output = vice.args(["-monlog", "-monlogname", "log"]).output();
        let log = folder.text("log");
        assert!(output.unwrap().status.success(), "{log}");

        // After a stop, the monitor shows the next instruction, and last the cycle.
        let shown = log.lines().filter(|line| line.starts_with(".C:"));
        let cycles = shown.filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok());
        let seconds = cycles.map(|cycle| cycle / f64::from(self.model.clock_hz()));
        let times: Vec<_> = self.stops.iter().copied().zip(seconds).collect();
        assert_eq!(times.len(), self.stops.len(), "{log}");
        for (file, program) in self.programs.iter().enumerate() {
            assert!(folder.read(&file.to_string()) == *program, "{log}");
        }
        Times(times)
    }
}
