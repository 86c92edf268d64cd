//! The program in VICE's `x64sc`, with the real ROMs and a true 1541, driven through its monitor.
//!
//! The monitor cannot press keys, so they are put in the program's own queue.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use green64_c64::{Disk, FileKind, Model};
use green64_life_build::{Config, Engine, RunningLife};
use green64_life_model::{Edges, Field, Pattern, Plane, Rule, Size};

use super::user::{conway, placed, soup};
use crate::common::{self, Folder, GLIDER};

const STOP: &str = "\x03";
const HOME: &str = "\x13";
const CLEAR: &str = "\x0c";
/// Where the KERNAL waits for a key, and its interrupt handler.
const BASIC_WAITS: u16 = 0xe5cd;
const KERNAL_IRQ: u16 = 0xea31;

struct Vice {
    process: Child,
    monitor: TcpStream,
    labels: HashMap<String, u16>,
    folder: Folder,
    /// The raster line and cycle at which the program began.
    began: (u16, u8),
}

impl Vice {
    /// Builds a field, and autostarts it from a disk that has so many blocks free.
    fn start(standard: &str, field: &Field, free: usize) -> Self {
        let folder = Folder::new();
        folder.write("start.rle", field.to_rle(Rule::CONWAY, Edges::Wrap));
        folder.ok("build --pattern start.rle -o life.prg");
        let prg = folder.read("life.prg");
        let filler = vec![0; (664 - free - prg.len().div_ceil(254)) * 254];
        let mut disk = Disk::new("life");
        disk.add("life", FileKind::Prg, &prg).unwrap();
        disk.add("filler", FileKind::Prg, &filler).unwrap();
        folder.write("life.d64", disk.to_d64().unwrap());
        let true_drive = ["-drive8truedrive", "+autostart-handle-tde"];
        Self::launch(folder, standard, &true_drive, "life.d64")
    }

    /// Autostarts a file of the folder, which holds the program's labels.
    fn launch(folder: Folder, standard: &str, drive: &[&str], file: &str) -> Self {
        let labels = green64_asm::read_vice_labels(&folder.text("life.vs"))
            .map(|(name, address)| (name.to_owned(), address))
            .collect();

        let unused = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
        let address = unused.unwrap();
        let process = common::x64sc()
            .arg(standard)
            .args(drive)
            .args(["-remotemonitor", "-remotemonitoraddress"])
            .arg(format!("ip4://{address}"))
            .arg("-autostart")
            .arg(folder.path(file))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let connect = |_| {
            sleep(Duration::from_millis(20));
            TcpStream::connect(address).ok()
        };
        let monitor = (0..500).find_map(connect).expect("VICE's monitor");
        let patience = Duration::from_secs(300);
        monitor.set_read_timeout(Some(patience)).unwrap();
        let mut vice = Self {
            process,
            monitor,
            labels,
            folder,
            began: (0, 0),
        };
        // Entering the monitor gives a prompt of its own.
        let mut answer = vice.command("r");
        while !answer.contains("ADDR") {
            answer = vice.answer();
        }
        vice.run_to(&[vice.labels["shell_start"]], 0);
        let registers = vice.command("r");
        let column = |n| registers.lines().nth(1).unwrap().split_whitespace().nth(n);
        vice.began = (
            column(8).unwrap().parse().unwrap(),
            column(9).unwrap().parse().unwrap(),
        );
        vice.run_to(&[vice.labels["gen_done"]], 0);
        vice
    }

    fn command(&mut self, command: &str) -> String {
        let line = format!("{command}\n");
        self.monitor.write_all(line.as_bytes()).unwrap();
        self.answer()
    }

    /// Everything up to the next prompt, such as `(C:$e5cd) `.
    fn answer(&mut self) -> String {
        let mut text = String::new();
        while !(text.ends_with(") ") && text[text.len().saturating_sub(10)..].starts_with("(C:$")) {
            let mut byte = [0];
            self.monitor.read_exact(&mut byte).unwrap();
            text.push(char::from(byte[0] & 0x7f));
        }
        text
    }

    fn run_to(&mut self, addresses: &[u16], ignored: u32) {
        for address in addresses {
            let answer = self.command(&format!("break {address:04x}"));
            let number = answer.split_whitespace().nth(1).unwrap();
            self.command(&format!("ignore {number} {ignored:x}"));
        }
        self.command("x");
        self.command("del");
    }

    fn frames(&mut self, frames: u32) {
        self.run_to(&[self.labels["irq_frame"]], frames - 1);
    }

    fn peek(&mut self, label: &str) -> u8 {
        self.peek_at(label, 0)
    }

    fn peek_at(&mut self, label: &str, offset: u16) -> u8 {
        let answer = self.command(&format!("m {0:04x} {0:04x}", self.labels[label] + offset));
        u8::from_str_radix(answer.split_whitespace().nth(1).unwrap(), 16).unwrap()
    }

    fn poke(&mut self, label: &str, offset: u8, value: u8) {
        let address = self.labels[label] + u16::from(offset);
        self.command(&format!("> {address:04x} {value:02x}"));
    }

    fn queue(&mut self, key: u8) {
        let tail = self.peek("key_tail");
        self.poke("key_queue", tail, key.to_ascii_uppercase());
        self.poke("key_tail", 0, (tail + 1) % 16);
        self.poke("attention", 0, 0xff);
    }

    fn keys(&mut self, keys: &str) {
        let resting = ["editor_wait", "key_none", "run_next"].map(|label| self.labels[label]);
        for key in keys.bytes() {
            self.queue(key);
            while self.peek("key_head") != self.peek("key_tail") {
                self.run_to(&resting, 0);
            }
        }
    }

    #[track_caller]
    fn sees(&mut self, words: &str) {
        let answer = self.command("screen 0400").to_lowercase();
        assert!(answer.contains(words), "no `{words}` in\n{answer}");
    }

    /// The last whole picture's rows of pixels.
    fn picture(&mut self) -> Vec<Vec<u8>> {
        let path = self.folder.path("screen.png");
        self.command(&format!("screenshot \"{}\" 2", path.display()));
        let decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        pixels.chunks(info.line_size).map(<[u8]>::to_vec).collect()
    }

    /// The disk, taken out and put back so that VICE writes its image.
    fn disk_image(&mut self) -> Vec<u8> {
        self.command("detach 8");
        let path = self.folder.path("life.d64");
        self.command(&format!("attach \"{}\" 8", path.display()));
        self.frames(200);
        self.folder.read("life.d64")
    }
}

impl Drop for Vice {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_autostarts_saves_loads_refuses_and_quits() {
    let field = soup(40, 24);
    let blocks = field.to_rle(Rule::CONWAY, Edges::Wrap).len().div_ceil(254);
    for standard in ["-pal", "-ntsc"] {
        let mut vice = Vice::start(standard, &field, blocks + 3);
        vice.keys("bssoup\r");
        vice.sees("aved soup");
        let saved = vice.disk_image();
        vice.keys("sagain\r");
        vice.sees("too full");
        vice.keys(&format!(" {CLEAR}ssoup\r"));
        vice.sees("too full");
        vice.keys(" labsent\r");
        vice.sees("file not found");
        vice.keys(" lsoup\r");
        vice.frames(150);
        vice.sees(&format!("op {} ", field.population()));
        assert!(vice.disk_image() == saved);

        vice.keys(" ");
        vice.frames(20);
        vice.queue(STOP.as_bytes()[0]);
        vice.run_to(&[BASIC_WAITS], 0);
        vice.command("keybuf print 6*7:load\"$\",8\\nlist\\n");
        vice.run_to(&[KERNAL_IRQ], 400);
        vice.sees(" 42");
        vice.sees("3 blocks free");
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_loads_an_rle_stored_as_prg_and_replaces_it() {
    let glider = placed(GLIDER, Size::new(16, 16));
    for standard in ["-pal", "-ntsc"] {
        let folder = Folder::new();
        folder.ok("build --pattern block --size 16x16 -o life.prg");
        let mut disk = Disk::new("life");
        for (name, data) in [("life", folder.read("life.prg")), ("old", GLIDER.into())] {
            disk.add(name, FileKind::Prg, &data).unwrap();
        }
        folder.write("life.d64", disk.to_d64().unwrap());
        let true_drive = ["-drive8truedrive", "+autostart-handle-tde"];
        let mut vice = Vice::launch(folder, standard, &true_drive, "life.d64");
        vice.keys("lold\rsold\r");
        vice.sees("eplace it?");
        vice.keys("y");
        vice.sees("aved old");
        let image = vice.disk_image();
        let saved = glider.to_rle(Rule::CONWAY, Edges::Wrap);
        assert!(image.windows(saved.len()).any(|at| at == saved.as_bytes()));
        vice.keys(&format!("{CLEAR}lnew.0\r"));
        vice.sees("file not found");
        vice.keys(" lold\r");
        assert_eq!(vice.peek("population"), 5);
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_lists_and_loads_from_its_folder_drive() {
    let folder = Folder::new();
    folder.ok("build --pattern block --size 16x16 -o life.prg");
    folder.write("glider.rle", GLIDER);
    let path = folder.path("").display().to_string();
    let drive = "+drive8truedrive -busdevice8 -devicebackend8 1 -autostartprgmode 1 -fs8";
    let drive: Vec<&str> = drive.split(' ').chain([&*path]).collect();
    let mut vice = Vice::launch(folder, "-pal", &drive, "life.prg");
    vice.keys("l");
    vice.sees("glider.rle");
    vice.keys("glider.rle\r");
    assert_eq!(vice.peek("population"), 5);
}

/// Our machine, about to start the program with its beam where VICE's was.
fn in_step_with(vice: &Vice, model: Model, config: &Config) -> RunningLife {
    const IDLE: u16 = 0xc000;
    const NOP_AND_JMP: [u8; 4] = [0xea, 0x4c, 0x00, 0xc0];
    let mut session = RunningLife::new(&common::program(config), config, model).unwrap();
    let machine = session.machine_mut();
    let mut registers = machine.registers();
    registers.p |= 0x04;
    machine.write_ram(IDLE, &NOP_AND_JMP);
    // Two and three cycles in random order reach every position sooner or later.
    let mut random = fastrand::Rng::with_seed(1);
    let arrived = (0..1_000_000).any(|_| {
        registers.pc = IDLE + random.u16(..2);
        machine.set_registers(registers);
        machine.step();
        (machine.raster().line, machine.raster().cycle) == vice.began
    });
    assert!(arrived, "{:?}", vice.began);
    registers.pc = vice.labels["shell_start"];
    machine.set_registers(registers);
    session
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_field_and_counts_the_same_cycles() {
    let field = soup(80, 48);
    for (standard, model, top) in [("-pal", Model::Pal, 35), ("-ntsc", Model::Ntsc, 23)] {
        let mut vice = Vice::start(standard, &field, 0);
        let mut ours = in_step_with(&vice, model, &Config::new(Engine::Fast, field.clone()));
        ours.next_generation().unwrap();
        for generation in 1..=100 {
            vice.run_to(&[vice.labels["gen_done"]], 0);
            ours.next_generation().unwrap();
            let theirs = u32::from_le_bytes([0, 1, 2, 3].map(|n| vice.peek_at("gen_cycles", n)));
            let count = ours.counters().unwrap().gen_cycles;
            assert_eq!(count, theirs, "{standard}, generation {generation}");
        }

        vice.keys(" ");
        vice.frames(10);
        let expected = conway(&field, vice.peek("generation").into());
        // The cursor's box covers the cells round the middle.
        vice.command("> d015 00");
        vice.frames(2);
        let picture = vice.picture();
        let bytes = picture[0].len() / 384;
        let shown = Field::from_fn(field.size(), |x, y| {
            picture[top + 4 * y][(32 + 4 * x) * bytes..][..3] != [0; 3]
        });
        assert!(shown == expected);
    }
}

/// Still lifes line the bottom of the field, so any slip of the split changes the picture.
#[test]
#[ignore = "needs VICE"]
fn vice_shows_a_steady_split() {
    for standard in ["-pal", "-ntsc"] {
        for size in [Size::new(80, 48), Size::new(320, 192)] {
            let blocks = Field::from_fn(size, |x, y| x % 4 >= 2 && y >= size.height - 2);
            let mut vice = Vice::start(standard, &blocks, 0);
            vice.keys("cq"); // plain green, since ash changes colour in `hires`
            let top = if standard == "-pal" { 35 } else { 23 };
            let lines = top + 190..top + 194;
            vice.frames(3);
            let first = vice.picture()[lines.clone()].to_vec();
            assert_eq!(first[0], first[1], "the field's last line is whole");
            assert_ne!(first[1], first[2], "the status row follows it");
            for frame in 0..80 {
                vice.frames(1);
                assert!(vice.picture()[lines.clone()] == first, "frame {frame}");
            }
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_cells_of_the_plane_and_saves_those_outside() {
    let parts = [
        ("bo$3bo$2o2b3o!", 20, 90),
        ("bo$2bo$3o!", 700, 500),
        ("3o!", -100, 150),
    ];
    let parts = parts.map(|(rle, left, top)| common::cells(rle, left, top));
    let start = common::together(&parts);
    let rle = start.cropped().to_rle(Rule::CONWAY, None);
    let start = Pattern::parse(rle.as_bytes()).unwrap();
    let start = start.place_open(Engine::Plane.largest()).unwrap();
    let expected = common::later(&start, 400);
    for (standard, top) in [("-pal", 35), ("-ntsc", 23)] {
        let folder = Folder::new();
        folder.write("start.rle", &rle);
        folder.ok("build --pattern start.rle -o life.prg --d64 life.d64");
        let true_drive = ["-drive8truedrive", "+autostart-handle-tde"];
        let mut vice = Vice::launch(folder, standard, &true_drive, "life.d64");
        vice.keys("g400\r");
        vice.run_to(&[vice.labels["editor_wait"]], 0);
        vice.sees(&format!("op {} ", expected.population()));
        vice.keys("sall\r");
        vice.sees("1 glider had left");
        let disk = green64_c64::D64::parse(&vice.disk_image()).unwrap().disk;
        let saved = Pattern::parse(disk.file("all").unwrap().data()).unwrap();
        // The glider is the last thing to the south.
        let rest: Plane = expected.live_cells().filter(|&(_, y)| y < 300).collect();
        assert!(saved.place(saved.extent()).unwrap() == rest.cropped());

        vice.keys(HOME);
        let corner = ["window_corner", "window_corner_y"].map(|label| vice.peek(label) as i8);
        let corner = corner.map(|tile| 8 * i64::from(tile));
        let window = expected.window(corner.into(), Engine::Plane.largest());
        vice.command("> d015 00");
        vice.frames(2);
        let picture = vice.picture();
        let bytes = picture[0].len() / 384;
        let alive = |x: usize, y: usize| picture[top + y][(32 + x) * bytes..][..3] != [0; 3];
        assert!(Field::from_fn(window.size(), alive) == window && window.population() > 100);
    }
}
