//! The ways in which the drive can be made to fail, and their names.

use std::str::FromStr;

/// A way for the drive to fail, for [`Machine::set_disk_fault`](crate::Machine::set_disk_fault).
///
/// It parses from `no-drive`, `no-disk`, `write-protected`, `full` or `read-error`. The last two
/// may end in `:N`, the bytes that are transferred before the error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskFault {
    /// Nothing answers on the serial bus: device not present.
    NoDrive,
    /// The drive is empty: error 74.
    NoDisk,
    /// Nothing can be written, scratched or renamed: error 26.
    WriteProtected,
    /// The disk takes this many more bytes: then error 72.
    FullAfter(usize),
    /// Every file is unreadable after this many bytes: error 23.
    ReadErrorAfter(usize),
}

/// Text that names no [`DiskFault`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a drive error; use no-drive, no-disk, write-protected, full[:BYTES] or \
     read-error[:BYTES]"
)]
pub struct ParseDiskFaultError(String);

impl FromStr for DiskFault {
    type Err = ParseDiskFaultError;

    fn from_str(text: &str) -> Result<DiskFault, ParseDiskFaultError> {
        let plain = text.to_lowercase().replace('_', "-");
        let (name, bytes) = plain.split_once(':').unwrap_or((&plain, "0"));
        match (name.trim(), bytes.trim().parse()) {
            ("no-drive", Ok(0)) => Ok(DiskFault::NoDrive),
            ("no-disk", Ok(0)) => Ok(DiskFault::NoDisk),
            ("write-protected", Ok(0)) => Ok(DiskFault::WriteProtected),
            ("full", Ok(bytes)) => Ok(DiskFault::FullAfter(bytes)),
            ("read-error", Ok(bytes)) => Ok(DiskFault::ReadErrorAfter(bytes)),
            _ => Err(ParseDiskFaultError(text.to_owned())),
        }
    }
}
