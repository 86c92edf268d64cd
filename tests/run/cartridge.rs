//! Cartridges in `run` and in specs. Their images are put together here, and not by our writer.

use crate::common::{Folder, x64sc};

const PLAIN: u8 = 0;
const MAGIC_DESK: u8 = 19;

/// Copies itself to RAM, and records what shows in each area under every map and several values of
/// the Magic Desk's register, and last what the KERNAL takes for the top of the memory.
const PROBE: &str = "
        *= $8000
        .word reset, reset
        .text \"CBM80\"
reset   jsr $ff84
        jsr $ff87
        ldx #0
-       lda stored,x
        sta $0400,x
        inx
        bne -
        jmp $0400
double  asl a
        rts
stored  *= $0400
        .offs stored-*
        lda #$34
        sta 1
        lda #$5a
        sta $9fff
        sta $a001
        sta $d028
        ldy #4
value   lda #$37
        sta 1
        lda values,y
        sta $de00,y
map     lda $9fff
        jsr record
        lda $a001
        jsr record
        lda $d028
        jsr record
        dec 1
        lda 1
        and #7
        cmp #7
        bne map
        dey
        bpl value
        lda $0284
        jsr record
        lda #$37
        sta 1
exit    sty $d7ff
record  eor #$5a
        beq +
        eor #$5a
        cmp #$a0
        bcc other
        cmp #$c0
        bcc +
other   lda #1                  ; not the RAM, and not a bank's mark
+       sta $0c00,x
        inx
        rts
values  .byte $00, $83, $06, $03, $01
";
const RECORDED: usize = 5 * 8 * 3 + 1;

fn crt(kind: u8, lines: [u8; 2], chips: &[(u8, u16, &[u8])]) -> Vec<u8> {
    let header = b"C64 CARTRIDGE   \0\0\0\x40\x01\0\0";
    let mut file = [&header[..], &[kind], &lines, &[0; 38]].concat();
    for &(bank, address, data) in chips {
        let bytes = data.len() as u16;
        let numbers = [0, bytes + 16, 0, bank.into(), address, bytes];
        file.extend([b"CHIP", numbers.map(u16::to_be_bytes).as_flattened(), data].concat());
    }
    file
}

/// Writes the probe in every form, and gives each file's name and the kind of cartridge that it is.
fn probes(folder: &Folder) -> [(&'static str, &'static str); 7] {
    folder.write("probe.s", PROBE);
    folder.ok("asm probe.s --raw --labels probe.vs");
    let bank = |mark: u8| {
        let mut bank = folder.read("probe.bin");
        bank.resize(0x2000, mark);
        bank
    };
    let banks = [0xa0, 0xa1, 0xa2, 0xa3].map(bank);
    let high = [0xa1; 0x2000];
    let both = [&banks[0][..], &high].concat();
    let in_banks = Vec::from_iter((0..).zip(&banks).map(|(n, bank)| (n, 0x8000, &bank[..])));
    let files = [
        ("8.crt", "8", crt(PLAIN, [0, 1], &[(0, 0x8000, &banks[0])])),
        ("8.bin", "8", banks[0].clone()),
        ("8.prg", "8", [&[0, 0x80], &banks[0][..]].concat()),
        ("16.crt", "16", crt(PLAIN, [0, 0], &[(0, 0x8000, &both)])),
        ("16.rom", "16", both.clone()),
        (
            "two.crt",
            "16",
            crt(PLAIN, [0, 0], &[(0, 0x8000, &banks[0]), (0, 0xa000, &high)]),
        ),
        ("desk.crt", "desk", crt(MAGIC_DESK, [0, 1], &in_banks)),
    ];
    files.map(|(name, kind, bytes)| {
        folder.write(name, bytes);
        (name, kind)
    })
}

/// What the probe must record, by the C64's table of memory maps.
fn expected(kind: &str) -> Vec<u8> {
    let (ram, other) = (0, 1);
    let under = |register: u8, map: u8| {
        let low = match (kind, register) {
            _ if map & 3 != 3 => ram,
            ("desk", 0x80..) => ram,
            ("desk", _) => 0xa0 + register % 4,
            _ => 0xa0,
        };
        let high = match (kind, map & 3) {
            ("16", 2 | 3) => 0xa1,
            (_, 3) => other,
            _ => ram,
        };
        let is_ram = map & 3 == 0 || kind == "16" && map == 1;
        [low, high, if is_ram { ram } else { other }]
    };
    let maps = |register| (0..8).rev().flat_map(move |map| under(register, map));
    let registers = [0x01, 0x03, 0x06, 0x83, 0x00].into_iter();
    registers.flat_map(maps).chain([other]).collect()
}

#[test]
fn each_kind_of_cartridge_shows_under_the_right_maps() {
    let folder = Folder::new();
    for (name, kind) in probes(&folder) {
        let spec = format!(
            "source = \"{name}\"\nlabels = \"probe.vs\"\n\
             [[test]]\nname = \"maps\"\nuntil = \"exit\"\n\
             expect = {{ memory = {{ \"$0c00\" = {:?}, \"$0284\" = 0x80 }} }}\n\
             [[test]]\nname = \"a routine\"\ncall = \"double\"\nset = {{ a = 21 }}\nexpect = {{ a = 42 }}\n",
            expected(kind)
        );
        // The labels are not those of the padded PRG.
        folder.write("probe.vs", folder.text("probe.vs").replace("; for", ";"));
        folder.write("probe.toml", spec);
        assert!(folder.ok("test probe.toml").contains("2 passed"), "{name}");
        folder.exits(255, &format!("run {name}"), &[]);
    }
    folder.exits(255, "run probe.s", &[]);
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_each_kind_of_cartridge_under_the_same_maps() {
    let folder = Folder::new();
    let last = 0x0c00 + RECORDED - 1;
    let script = format!("break store d7ff\nx\nbsave \"seen\" 0 0c00 {last:04x}\nquit\n");
    folder.write("script", script);
    for (name, kind) in probes(&folder)
        .iter()
        .filter(|it| it.0 == format!("{}.crt", it.1))
    {
        let mut vice = x64sc();
        vice.current_dir(folder.path(""));
        vice.args([
            "-cartcrt",
            name,
            "-moncommands",
            "script",
            "-limitcycles",
            "9000000",
        ]);
        assert!(vice.output().unwrap().status.success(), "{name}");
        assert_eq!(folder.read("seen"), expected(kind), "{name}");
    }
}

#[test]
fn a_cartridge_starts_with_no_chip_set_up_or_in_the_place_of_basic() {
    let folder = Folder::new();
    // lda $dc02 / sta $d7ff: the direction of a port, which the KERNAL sets to $ff.
    let exits = b"\xad\x02\xdc\x8d\xff\xd7";
    let mut rom = [
        &b"\x09\x80\x09\x80\xc3\xc2\xcd80"[..],
        exits,
        &[0; 0x1ff1],
        b"\x09\x80",
    ]
    .concat();
    rom.resize(0x4000, 0);
    folder.write("reset.crt", crt(PLAIN, [0, 0], &[(0, 0x8000, &rom)]));
    folder.exits(0, "run reset.crt", &[]);
    folder.exits(255, "run reset.crt --start $8009", &[]);
    rom[4] = 0;
    folder.write("language.crt", crt(PLAIN, [0, 0], &[(0, 0x8000, &rom)]));
    folder.exits(255, "run language.crt", &[]);
}

#[test]
fn other_kinds_and_damaged_images_are_refused_with_the_cause() {
    let folder = Folder::new();
    let rom = [&b"\x09\x80\x09\x80\xc3\xc2\xcd80"[..], &[0xea; 0x2000 - 9]].concat();
    let one = |kind, lines, bank, address| crt(kind, lines, &[(bank, address, &rom)]);
    let plain = one(PLAIN, [0, 1], 0, 0x8000);
    for (content, cause) in [
        (
            one(32, [1, 0], 0, 0x8000),
            "its kind is EasyFlash, number 32",
        ),
        (one(5, [0, 0], 0, 0x8000), "its kind is Ocean"),
        (one(200, [0, 0], 0, 0x8000), "its kind is number 200"),
        (one(PLAIN, [1, 0], 0, 0xe000), "its kind is Ultimax"),
        (
            one(PLAIN, [0, 1], 0, 0xa000),
            "no place for 8192 bytes at $A000",
        ),
        (one(PLAIN, [0, 1], 1, 0x8000), "in bank 1"),
        (one(MAGIC_DESK, [0, 1], 128, 0x8000), "in bank 128"),
        (crt(PLAIN, [0, 1], &[(0, 0x8000, &[0; 0x2000])]), "no CBM80"),
        (crt(PLAIN, [0, 1], &[]), "truncated"),
        (plain[..20].to_vec(), "truncated"),
        (plain[..0x1000].to_vec(), "truncated"),
        (
            [&plain[..], &[7; 16]].concat(),
            "byte 8272 should begin a CHIP",
        ),
        (rom.repeat(4), "needs a CRT header"),
        (b"some text".to_vec(), "neither the header"),
    ] {
        folder.write("a.crt", content);
        folder.exits(1, "run a.crt", &[cause]);
    }
}
