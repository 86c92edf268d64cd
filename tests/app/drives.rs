//! Drives that are no 1541, each as a stand-in that bends the emulated one where its firmware differs.

use std::collections::VecDeque;

use green64_c64::{Disk, DiskFault, FileKind, Key, Stop};
use green64_life_build::Engine;
use green64_life_model::{Edges, Rule};

use super::disk::{assert_same_rle, disk, text_of};
use super::user::{User, placed, soup};
use crate::common::GLIDER;

const OPEN: u16 = 0xffc0;
const CLRCHN: u16 = 0xffcc;
const CHRIN: u16 = 0xffcf;
const CHROUT: u16 = 0xffd2;
/// The KERNAL's variables.
const STATUS: u16 = 0x90;
const NAME_LENGTH: u16 = 0xb7;
const CHANNEL: u16 = 0xb9;
const NAME: u16 = 0xbb;
const OK: &str = "00, OK,00,00\r";

#[derive(Clone, Copy, PartialEq)]
enum Firmware {
    /// It answers 00 to a rename, and does nothing.
    KungFuFlash,
    /// It opens a file at the first transfer, writes over any, and keeps an error until a command.
    Pi1541,
    /// It has folders. A USR file stands for one, whose files are `other_folder`.
    Sd2iec,
    /// As a 1541, with room for more files.
    Plain,
}

struct Drive {
    user: User,
    firmware: Firmware,
    /// The folder that CD enters, or the one that it has left.
    other_folder: Disk,
    command: Vec<u8>,
    /// The status, where it is not the emulated drive's, and what is unread of it.
    status: Option<&'static str>,
    unread: VecDeque<u8>,
    is_absent: bool,
    last_byte: u8,
    directory_bytes: usize,
}

impl Drive {
    fn new(firmware: Firmware, files: Disk) -> Self {
        let mut user = User::editing(Engine::Fast, &soup(20, 10));
        user.machine().insert_disk(files);
        Self {
            user,
            firmware,
            other_folder: Disk::default(),
            command: Vec::new(),
            status: (firmware == Firmware::Pi1541).then_some(OK),
            unread: VecDeque::new(),
            is_absent: false,
            last_byte: 0,
            directory_bytes: 0,
        }
    }

    /// Presses each key, or types each "word", and lets the program come to rest.
    fn keys(&mut self, script: &str) {
        for word in script.split(' ') {
            let letters = word.trim_matches('"').chars();
            let keys = match Key::from_name(word) {
                Some(key) => vec![key],
                None => letters.map(|c| Key::for_char(c).unwrap().0).collect(),
            };
            for key in keys {
                self.user.machine().press(key);
                self.run(40_000, &[]);
                self.user.machine().release(key);
                self.run(40_000, &[]);
            }
            let resting = ["editor_wait", "key_none"].map(|label| self.user.address(label));
            assert!(matches!(
                self.run(60_000_000, &resting),
                Stop::Breakpoint(_)
            ));
        }
    }

    fn run(&mut self, cycles: u64, ends: &[u16]) -> Stop {
        let stops = [&[OPEN, CLRCHN, CHRIN, CHROUT], ends].concat();
        let end = self.user.machine().elapsed_cycles() + cycles;
        loop {
            let left = end.saturating_sub(self.user.machine().elapsed_cycles());
            let stop = self.user.machine().run(left, &stops);
            let channel = self.user.machine().peek(CHANNEL) & 15;
            match stop {
                Stop::Breakpoint(OPEN) if channel != 15 => self.open(channel),
                Stop::Breakpoint(CHROUT) if channel == 15 => self.listen(),
                Stop::Breakpoint(CHRIN) => self.talk(channel),
                Stop::Breakpoint(CLRCHN) => self.obey(),
                Stop::Breakpoint(OPEN | CHROUT) => {}
                _ => return stop,
            }
        }
    }

    fn open(&mut self, channel: u8) {
        let machine = self.user.machine();
        let at = u16::from_le_bytes([machine.peek(NAME), machine.peek(NAME + 1)]);
        let length = u16::from(machine.peek(NAME_LENGTH));
        let name: String = (at..at + length)
            .map(|at| machine.peek(at) as char)
            .collect();
        if self.firmware != Firmware::Pi1541 {
            self.status = None;
        } else if name.ends_with(",W") {
            machine.poke(at, b'@');
        } else {
            let file = machine.disk().unwrap().file(&name[name.len().min(2)..]);
            self.is_absent = channel != 0 && file.is_none();
        }
    }

    /// Notes a byte of a command. The emulated drive gets an `I` for one that is not its business.
    fn listen(&mut self) {
        let mut registers = self.user.machine().registers();
        self.command.push(registers.a);
        if let (Firmware::KungFuFlash, b"R") | (Firmware::Sd2iec, b"C") =
            (self.firmware, &self.command[..])
        {
            registers.a = b'I';
            self.user.machine().set_registers(registers);
        }
    }

    fn obey(&mut self) {
        let command = std::mem::take(&mut self.command);
        if self.firmware == Firmware::Pi1541 && !command.is_empty() {
            self.status = Some(OK);
        } else if [&b"CD:SHIPS"[..], b"CD:SHIPS.D64", b"CD:\x5f"].contains(&&command[..]) {
            let left = self.user.machine().disk().unwrap().clone();
            let entered = std::mem::replace(&mut self.other_folder, left);
            self.user.machine().insert_disk(entered);
            self.status = Some(OK);
        }
    }

    /// Lets CHRIN finish, and changes what it has read.
    fn talk(&mut self, channel: u8) {
        let machine = self.user.machine();
        let top = 0x100 + u16::from(machine.registers().sp);
        let caller = u16::from_le_bytes([machine.peek(top + 1), machine.peek(top + 2)]);
        machine.run(10_000, &[caller + 1]);
        let mut registers = machine.registers();
        match (channel, self.status) {
            (15, Some(status)) => {
                if self.unread.is_empty() {
                    self.unread.extend(status.bytes());
                }
                registers.a = self.unread.pop_front().unwrap();
                machine.poke(STATUS, if self.unread.is_empty() { 0x40 } else { 0 });
            }
            (0, _) => {
                self.directory_bytes += 1;
                registers.a = match (self.last_byte, registers.a) {
                    (b' ', b'U') => b'D',
                    (b'D', b'S') => b'I',
                    (_, byte) => byte,
                };
                self.last_byte = registers.a;
            }
            (2, _) if self.is_absent => self.status = Some("62,FILE NOT FOUND,00,00\r"),
            _ => {}
        }
        machine.set_registers(registers);
    }

    fn names(&mut self) -> Vec<String> {
        let files = self.user.machine().disk().unwrap().files().iter();
        files.map(|file| file.host_name()).collect()
    }

    #[track_caller]
    fn has_the_field(&mut self, name: &str) {
        let wanted = soup(20, 10).to_rle(Rule::CONWAY, Edges::Wrap);
        assert_same_rle(&text_of(&mut self.user, name), &wanted);
    }
}

fn programs(names: &[&str]) -> Disk {
    let mut disk = Disk::new("card");
    for name in names {
        disk.add(name, FileKind::Prg, GLIDER.as_bytes()).unwrap();
    }
    disk
}

#[test]
fn a_kung_fu_flash_has_the_replaced_file_under_its_name() {
    let mut drive = Drive::new(Firmware::KungFuFlash, disk(&[("old", GLIDER)]));
    drive.keys("s \"old\" return y");
    drive.user.sees("Saved old");
    assert_eq!(drive.names(), ["old"]);
    drive.has_the_field("old");
}

#[test]
fn a_kung_fu_flash_that_fills_up_says_where_the_field_is() {
    let length = soup(20, 10).to_rle(Rule::CONWAY, Edges::Wrap).len();
    let mut drive = Drive::new(Firmware::KungFuFlash, disk(&[("old", GLIDER)]));
    let fault = DiskFault::FullAfter(length + 50);
    drive.user.machine().set_disk_fault(Some(fault));
    drive.keys("s \"old\" return y");
    drive.user.sees("The field is saved, but as new.0");
    drive.has_the_field("new.0");
}

#[test]
fn a_pi1541_is_not_left_to_refuse_a_name_that_is_taken() {
    let mut drive = Drive::new(Firmware::Pi1541, programs(&["old", "new.0"]));
    drive.keys("s \"old\" return");
    drive.user.sees("Replace it?");
    drive.keys("n");
    assert_eq!(text_of(&mut drive.user, "old"), GLIDER);
    drive.keys("s \"old\" return y");
    drive.user.sees("Saved old");
    drive.has_the_field("old");
    assert_eq!(text_of(&mut drive.user, "new.0"), GLIDER);
}

#[test]
fn a_pi1541_works_again_after_an_error() {
    let mut drive = Drive::new(Firmware::Pi1541, programs(&["glider"]));
    drive.keys("l \"absent\" return");
    drive.user.sees("62,file not found");
    drive.keys("space s \"mine\" return");
    drive.user.sees("Saved mine");
    drive.has_the_field("mine");
    drive.keys("l \"absent\" return space l \"glider\" return");
    drive.user.shows(&placed(GLIDER, soup(20, 10).size()));
}

/// It wraps every file but a PRG, and a rename leaves the wrapper's name on the card.
#[test]
fn an_sd2iec_gets_bare_files_even_in_place_of_a_wrapped_one() {
    let mut drive = Drive::new(Firmware::Sd2iec, disk(&[("old.rle", GLIDER)]));
    drive.keys("s \"old.rle\" return y s \"mine.rle\" return");
    assert_eq!(drive.names(), ["old.rle", "mine.rle"]);
    for name in drive.names() {
        let file = drive.user.machine().disk().unwrap().file(&name).unwrap();
        assert_eq!(file.kind(), FileKind::Prg);
        drive.has_the_field(&name);
    }
}

#[test]
fn an_sd2iecs_folders_are_entered_and_left() {
    let mut root = disk(&[("block", "2o$2o!")]);
    root.add("ships", FileKind::Usr, &[0]).unwrap();
    let mut drive = Drive::new(Firmware::Sd2iec, root);
    drive.other_folder = programs(&["glider"]);
    drive.keys("l");
    drive.user.sees("  ships              folder");
    drive.keys("\"shi\" return down down return");
    assert_eq!(drive.user.field().population(), 5);
    drive.keys("l");
    drive.user.sees("  ..                 folder\n> glider");
    drive.keys("down return");
    assert!(!drive.user.text().contains(".."));
    drive.keys("down return");
    assert_eq!(drive.user.field().population(), 4);
}

#[test]
fn an_sd2iecs_disk_image_is_entered_as_a_folder() {
    let mut root = Disk::new("card");
    root.add("ships.d64", FileKind::Prg, &[0; 600 * 254])
        .unwrap();
    let mut drive = Drive::new(Firmware::Sd2iec, root);
    drive.other_folder = programs(&["glider"]);
    drive.keys("l");
    drive.user.sees("  ships.d64          folder");
    drive.keys("down return down down return");
    assert_eq!(drive.user.field().population(), 5);
}

#[test]
fn a_save_reads_one_page_of_a_1581s_290_files() {
    let names = Vec::from_iter((0..290).map(|number| number.to_string()));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let mut drive = Drive::new(Firmware::Plain, programs(&names));
    drive.keys("s \"mine\" return");
    drive.user.sees("Saved mine");
    assert!(drive.directory_bytes < 25 * 32, "{}", drive.directory_bytes);
}
