//! The download's disk, and the table by which its loader knows the files.

use green64_c64::{Disk, DiskError, FileKind, Prg};

use super::{Contents, Download, Files};

/// The loader needs six sectors' time for a block, and a block that misses its turn costs three
/// times that. This still works at 320 rpm.
pub(super) const INTERLEAVE: u8 = 7;
/// At the usual 3, a 1541 that looks for a name misses each block of the directory, and waits a
/// whole turn for it.
pub(super) const DIRECTORY_STRIDE: u8 = 9;

/// The loader comes first, so that `LOAD"*",8` finds it. The drive's code looks for the other
/// programs only among the first eight files.
pub(super) fn lay_out(
    loader: &[u8],
    contents: &Contents,
    patterns: &Files,
) -> Result<Disk, DiskError> {
    let mut disk = Disk::new(Download::NAME);
    disk.add(Download::NAME, FileKind::Prg, loader)?;
    for (name, prg) in contents.programs() {
        let name = format!("{} {name}", Download::NAME);
        disk.add(&name, FileKind::Prg, &prg.to_bytes())?;
    }
    let field = |name: &str| name.split(' ').next().map(str::to_owned);
    for ring in patterns.chunk_by(|a, b| field(&a.0) == field(&b.0)) {
        for (index, (name, rle)) in ring.iter().enumerate() {
            // Each names its neighbours, since reading the directory would take too long.
            let [before, after] =
                [ring.len() - 1, 1].map(|step| &ring[(index + step) % ring.len()].0);
            let links = format!("#< {before}\n#> {after}\n");
            disk.add(name, FileKind::Seq, &[links.as_bytes(), rle].concat())?;
        }
    }
    Ok(disk)
}

/// A call of the macro `file` in `download/disk.s` for each program.
pub(super) fn table(contents: &Contents) -> String {
    let line = |(name, prg): (&str, &Prg)| {
        let (start, last, (sum, weighted)) = (prg.load_address(), prg.last_address(), sums(prg));
        format!("        #file \"{name:.1}\", {start}, {last}+1, {sum}, {weighted}\n")
    };
    contents.programs().map(line).collect()
}

/// The sum of a program's bytes, and the sum of that sum's value after each of them.
fn sums(prg: &Prg) -> (u16, u16) {
    prg.content().iter().fold((0, 0), |(sum, weighted), &byte| {
        let sum = sum.wrapping_add(byte.into());
        (sum, weighted.wrapping_add(sum))
    })
}
