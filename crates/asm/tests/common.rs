//! What the assembler's tests share.

use std::fs;
use std::path::{Path, PathBuf};

use green64_asm::{Assembly, Diagnostics, MapEntry, MemorySources, Options, assemble};

/// Assembles one file, called `t.s`.
pub(crate) fn build(source: impl Into<Vec<u8>>) -> Result<Assembly, Diagnostics> {
    build_with(source, &Options::default())
}

pub(crate) fn build_with(
    source: impl Into<Vec<u8>>,
    options: &Options,
) -> Result<Assembly, Diagnostics> {
    let mut sources = MemorySources::new().with("t.s", source);
    assemble("t.s", &mut sources, options)
}

#[track_caller]
pub(crate) fn assert_says(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "`{words}` is not in:\n{text}");
}

/// The line whose bytes run at an address.
pub(crate) fn line_at(assembly: &Assembly, address: u16) -> Option<&MapEntry> {
    let holds = |line: &&MapEntry| usize::from(address.wrapping_sub(line.address)) < line.size;
    assembly.source_map().iter().rfind(holds)
}

pub(crate) fn strict() -> Options {
    Options {
        strict: true,
        ..Options::default()
    }
}

pub(crate) fn lenient() -> Options {
    Options {
        lenient: true,
        ..Options::default()
    }
}

/// The bytes in hex, after `@address` unless they load at `$1000`.
pub(crate) fn hex(assembly: &Assembly) -> String {
    let address = assembly.load_address();
    let origin = (address != 0x1000).then(|| format!("@{address:04x}"));
    let bytes = assembly.bytes().iter().map(|byte| format!("{byte:02x}"));
    Vec::from_iter(origin.into_iter().chain(bytes)).join(" ")
}

/// Every file under `tests/dialect`, as its `folder/name` and its bytes.
pub(crate) fn dialect_files() -> Vec<(String, Vec<u8>)> {
    let entries = |folder: &Path| -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    };
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut files = Vec::new();
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dialect")) {
        for file in entries(&folder) {
            let name = format!("{}/{}", name(&folder), name(&file));
            files.push((name, fs::read(file).unwrap()));
        }
    }
    files.sort();
    files
}

/// A provider of those files.
pub(crate) fn serve(files: &[(String, Vec<u8>)]) -> MemorySources {
    let add = |sources: MemorySources, (name, bytes): &(String, Vec<u8>)| {
        sources.with(name, bytes.clone())
    };
    files.iter().fold(MemorySources::new(), add)
}

/// A tokenised file with these lines, each given as the flags of its index byte and its bytes.
pub(crate) fn tokenised(lines: &[(u8, &[u8])], names: &[&str]) -> Vec<u8> {
    let text = Vec::from_iter(lines.iter().rev().flat_map(|line| line.1));
    let mut file = vec![0; 256];
    file[0] = 9;
    file[18..20].copy_from_slice(&(lines.len() as u16 - 1).to_le_bytes());
    file[20..22].copy_from_slice(&(0x7feb - text.len() as u16).to_le_bytes());
    file.extend(text);
    file.extend(b"?TURBO");
    file.extend(lines.iter().map(|(flags, bytes)| flags | bytes.len() as u8));
    file.extend([0; 96]);
    for name in names {
        file.extend(name.bytes());
        *file.last_mut().unwrap() |= 0x80;
    }
    file
}

/// A tokenised file with every kind of line and of token.
pub(crate) fn tokenised_sample() -> Vec<u8> {
    let lines: [(u8, &[u8]); 18] = [
        (0x00, b"\x80\xc4EMO"),
        (0x00, b"\x06\x29\x00\xc0"),
        (0x00, b"\x30\x01\x05\x28\xfb"),
        (0x00, b""),
        (0x00, b"\x30\x02\x07"),
        (0x00, b"\x49.TEXT \"@1\""),
        (0x00, b"\x03\x2f2"),
        (0x00, b"\x08"),
        (0xc0, b"\x30\x00\xa9\x44\x30\x00\x40\x2a\x01\x9aHIGH"),
        (0x80, b"\x8d\x38\x01"),
        (0x80, b"\x8d\x46\x38\x01"),
        (0x80, b"\xb1\x38\x01"),
        (0x80, b"\x0a"),
        (0x80, b"\xd0\x25\x41\x2a\x02"),
        (0x00, b"\x02\x05\x93\xc8I\x22\x61"),
        (
            0x00,
            b"\x03\x2c\x05\x2eA\x22\x02\x42\x4a\x22\x01\x48\x22\x02\x5b",
        ),
        (0x00, b"\x09\x38\x02\x4f\x02OK\x2a\x07"),
        (0x00, b"\x04\x2b\xe8\x03"),
    ];
    tokenised(&lines, &["START", "MY[PTR", "SAY"])
}
