//! Compares bytes with 64tass, on what the two read alike: in its Turbo Assembler mode, and for
//! the extensions in its own.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use green64_asm::{MemorySources, assemble};
use green64_isa::{Mnemonic, Mode, OPCODES, Opcode};

use crate::common::{build, lenient, line_at};
use crate::extended;

fn assert_same(source: &str) {
    assert_same_as(source, source, &["-T"]);
}

/// Both may include `data.bin`, which holds the bytes from 0 to 255.
fn assert_same_as(source: &str, their_source: &str, mode: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let data = Vec::from_iter(0..=255);
    fs::write(folder.path().join("t.s"), their_source).unwrap();
    fs::write(folder.path().join("data.bin"), &data).unwrap();
    // `-a` converts strings to PETSCII, as Turbo Assembler does.
    let run = Command::new("64tass")
        .args(mode)
        .args(["-q", "-i", "-a", "t.s", "-o", "t.prg"])
        .current_dir(&folder)
        .output()
        .expect("64tass must be installed");
    let messages = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success(), "{messages}\n{source}");
    let mut sources = MemorySources::new()
        .with("t.s", source)
        .with("data.bin", data);
    let ours = assemble("t.s", &mut sources, &lenient())
        .unwrap_or_else(|errors| panic!("{errors}\n{source}"));
    let theirs = fs::read(folder.path().join("t.prg")).unwrap();
    let differs = ours.prg().iter().zip(&theirs).position(|(a, b)| a != b);
    let line =
        differs.and_then(|at| line_at(&ours, ours.load_address() + at.saturating_sub(2) as u16));
    assert!(ours.prg() == theirs, "they differ at {line:?}\n{source}");
}

/// One opcode for each mnemonic and mode. `anc` has two bytes, and the assemblers choose differently.
fn instructions() -> Vec<Opcode> {
    let is_shared = |o: &Opcode| !matches!(o.mnemonic, Mnemonic::Jam | Mnemonic::Anc);
    let is_first = |o: &Opcode| Opcode::find(o.mnemonic, o.mode) == Some(*o);
    Vec::from_iter(OPCODES.into_iter().filter(is_shared).filter(is_first))
}

fn written(opcode: Opcode, byte: &str, word: &str, target: &str) -> String {
    let operand = match opcode.mode {
        Mode::Implied => String::new(),
        Mode::Accumulator => "a".into(),
        Mode::Immediate => format!("#{byte}"),
        Mode::ZeroPage => byte.into(),
        Mode::ZeroPageX => format!("{byte},x"),
        Mode::ZeroPageY => format!("{byte},y"),
        Mode::Absolute => word.into(),
        Mode::AbsoluteX => format!("{word},x"),
        Mode::AbsoluteY => format!("{word},y"),
        Mode::Indirect => format!("({word})"),
        Mode::IndirectX => format!("({byte},x)"),
        Mode::IndirectY => format!("({byte}),y"),
        Mode::Relative => target.into(),
    };
    format!(" {} {operand}\n", opcode.mnemonic.name())
}

#[test]
fn every_opcode_assembles_to_its_byte() {
    for opcode in instructions() {
        let line = written(opcode, "$34", "$1234", "*+$36");
        let bytes = [opcode.byte, 0x34, 0x12];
        assert_eq!(
            build(line.as_str()).unwrap().bytes(),
            &bytes[..opcode.size().into()],
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs 64tass"]
fn every_opcode_in_every_mode_matches() {
    let mut source = String::from(" *=$1000\n");
    for opcode in instructions() {
        source += &written(opcode, "$00", "$0100", "*-126");
        source += &written(opcode, "$ff", "$fffe", "*+129");
        source += &written(opcode, "$12", "!$12", "*").replace("(!", "(");
    }
    assert_same(&source);
}

const LABELS: usize = 12;
const CONSTANTS: usize = 8;

/// Writes a program whose names are used before and after their definitions.
struct Generator {
    rng: Rng,
    instructions: Vec<Opcode>,
    loops: usize,
}

impl Generator {
    fn atom(&mut self, depth: u8) -> String {
        match self.rng.u8(..8) {
            0 => self.rng.u16(..).to_string(),
            1 => format!("${:x}", self.rng.u16(..)),
            2 => format!("%{:b}", self.rng.u8(..)),
            3 => format!("\"{}\"", self.rng.alphanumeric()),
            4 => format!("z{}", self.rng.usize(..CONSTANTS)),
            5 if depth < 3 => format!("({})", self.expression(depth + 1)),
            6 => "*".into(),
            _ => format!("l{}", self.rng.usize(..LABELS)),
        }
    }

    /// 64tass wraps each step at 16 bits, so a result is masked before it is divided or used.
    fn expression(&mut self, depth: u8) -> String {
        let mut text = format!("0+{}", self.atom(depth));
        for _ in 0..self.rng.u8(..3) {
            text += &match self.rng.choice("+-*&.:/".as_bytes()).unwrap() {
                b'/' => format!("&$ffff/{}", self.rng.u8(1..)),
                &sign => format!("{}{}", char::from(sign), self.atom(depth)),
            };
        }
        text + "&$ffff"
    }

    fn byte(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => format!("<{}", self.expression(0)),
            1 => format!(">{}", self.expression(0)),
            _ => format!("z{}", self.rng.usize(..CONSTANTS)),
        }
    }

    /// An address whose size does not depend on the layout, which might then settle in two ways.
    fn address(&mut self) -> String {
        match self.rng.u8(..3) {
            0 => format!("z{}+{}", self.rng.usize(..CONSTANTS), self.rng.u8(..)),
            1 => format!("l{}", self.rng.usize(..LABELS)),
            _ => format!("{}.$100", self.expression(0)),
        }
    }

    fn statements(&mut self, depth: u8) -> String {
        (0..self.rng.u8(1..6))
            .map(|_| self.statement(depth))
            .collect()
    }

    fn statement(&mut self, depth: u8) -> String {
        let (byte, address) = (self.byte(), self.address());
        let constant = self.rng.usize(..CONSTANTS);
        match self.rng.u8(..if depth < 2 { 18 } else { 14 }) {
            // 64tass would apply a `>` to the items after it as well.
            0 => format!(" .byte z{constant},{byte}\n"),
            1 => format!(" .word {}\n", self.expression(0)),
            2 => format!(" .rta l{}\n", self.rng.usize(..LABELS)),
            3 => {
                let text: String = (0..self.rng.u8(1..9))
                    .map(|_| self.rng.alphanumeric())
                    .collect();
                let directive = self.rng.choice(["text", "null", "shift"]).unwrap();
                // 64tass refuses to shift a string that has bit 7 set already.
                let text = if directive == "shift" {
                    text.to_lowercase()
                } else {
                    text
                };
                format!(" .{directive} \"{text}\"\n")
            }
            4 => format!(" #put z{constant},l{}\n", self.rng.usize(..LABELS)),
            5 => format!(" *=*+{}\n nop\n", self.rng.u8(1..5)),
            14 => format!(
                " .block\n jmp own\n{}own\n .bend\n",
                self.statements(depth + 1)
            ),
            15 | 16 => {
                let test = self
                    .rng
                    .choice(["if", "ifne", "ifeq", "ifpl", "ifmi"])
                    .unwrap();
                format!(
                    " .{test} z{constant}&1*$8000\n{} .endif\n",
                    self.statements(depth + 1)
                )
            }
            17 if depth == 0 => {
                self.loops += 1;
                let (n, body) = (self.loops, self.statements(2));
                format!(
                    "v .var 3\nm{n} .lbl\n .byte v\n{body}v .var v-1\n .if v\n .goto m{n}\n .endif\n"
                )
            }
            _ => {
                let opcode = self.rng.choice(&self.instructions).copied().unwrap();
                // 64tass would apply a `<` or `>` to the index as well.
                let is_plain = matches!(opcode.mode, Mode::Immediate | Mode::ZeroPage);
                let byte = if is_plain {
                    byte
                } else {
                    format!("z{constant}")
                };
                written(
                    opcode,
                    &byte,
                    &address,
                    &format!("*+{}", self.rng.u8(..130)),
                )
            }
        }
    }

    fn program(&mut self) -> String {
        let mut parts: Vec<String> = (0..CONSTANTS)
            .map(|i| format!("z{i} = {}\n", self.rng.u8(..)))
            .collect();
        parts.extend((0..LABELS).map(|i| format!("l{i}\n{}", self.statements(0))));
        self.rng.shuffle(&mut parts);
        let put = "put .macro\nwait lda \\1\n bne wait\n sta \\2,x\n .endm\n";
        format!(
            " *=${:x}\n{put} nop\n{}",
            self.rng.u16(0x200..0xc000),
            parts.concat()
        )
    }
}

#[test]
#[ignore = "needs 64tass"]
fn random_programs_match() {
    for seed in 0..500 {
        let mut generator = Generator {
            rng: Rng::with_seed(seed),
            instructions: instructions(),
            loops: 0,
        };
        assert_same(&generator.program());
    }
}

#[test]
#[ignore = "needs 64tass"]
fn random_programs_with_extensions_match() {
    // A label that is not assembled cannot be used, here or there.
    let is_usable = |source: &String| {
        let errors = build(source.as_str()).err().unwrap_or_default();
        !errors.to_string().contains("not assembled")
    };
    let sources: Vec<_> = (0..1_000)
        .map(extended::program)
        .filter(is_usable)
        .take(500)
        .collect();
    assert_eq!(sources.len(), 500);
    for source in sources {
        let theirs = source.replace("::", ".").replace(".incbin", ".binary");
        assert_same_as(&source, &theirs, &[]);
    }
}

#[test]
#[ignore = "needs 64tass"]
fn sine_tables_match() {
    for (steps, scale) in [(256, 127), (200, 1_000), (37, -32_000), (1_024, 255)] {
        for wave in ["sin", "cos"] {
            let table = |value: &str| {
                format!(" *=$1000\n .for i=0, i<{steps}, i=i+1\n .word {value}&$ffff\n .next\n")
            };
            let ours = table(&format!("{wave}(i,{steps},{scale})"));
            let theirs = table(&format!("int(round({scale}*{wave}(2*pi*i/{steps})))"));
            assert_same_as(&ours, &theirs, &[]);
        }
    }
}

/// Each warning offers the brackets of the usual order, and of ours.
#[test]
#[ignore = "needs 64tass"]
fn the_usual_order_is_that_of_64tass() {
    let mut rng = Rng::with_seed(0);
    let (mut usual, mut plain) = (String::from(" *=$1000\n"), String::from(" *=$1000\n"));
    let mut warned = 0;
    for _ in 0..1_000 {
        let mut row = rng.u8(1..).to_string();
        for _ in 0..rng.u8(2..6) {
            let sign = rng
                .choice(["+", "*", "%", "&", ".", ":", "-", " == "])
                .unwrap();
            let sign = if row.contains("==") && sign == " == " {
                "+"
            } else {
                sign
            };
            row += &format!("{sign}{}", rng.u8(1..));
        }
        let line = |row: &str| format!(" .word ({row})&$ffff\n");
        let assembly = build(line(&row)).unwrap();
        let help = assembly
            .warnings()
            .iter()
            .find_map(|warning| warning.help());
        let offers: Vec<&str> = help.unwrap_or_default().split('`').collect();
        if let [_, _, _, as_it_is, _] = offers[..] {
            let bracketed = build(line(as_it_is)).unwrap();
            assert!(bracketed.warnings().is_empty() && bracketed.bytes() == assembly.bytes());
            warned += 1;
        }
        usual += &line(offers.get(1).unwrap_or(&row.as_str()));
        plain += &line(&row.replace('.', "|").replace(':', "^"));
    }
    assert!((500..1_000).contains(&warned));
    assert_same_as(&usual, &plain, &[]);
}
