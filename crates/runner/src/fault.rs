//! The names by which users ask for a failing drive.

use green64_c64::DiskFault;

/// Reads `no-drive`, `no-disk`, `write-protected`, `full` or `read-error`. The last two may end
/// in `:N`, the bytes that are transferred before the error.
///
/// # Errors
/// A message that lists the names.
pub fn parse_disk_fault(text: &str) -> Result<DiskFault, String> {
    let plain = text.trim().to_lowercase().replace('_', "-");
    let (name, bytes) = plain.split_once(':').unwrap_or((&plain, "0"));
    match (name.trim(), bytes.trim().parse()) {
        ("no-drive", Ok(0)) => Ok(DiskFault::NoDrive),
        ("no-disk", Ok(0)) => Ok(DiskFault::NoDisk),
        ("write-protected", Ok(0)) => Ok(DiskFault::WriteProtected),
        ("full", Ok(bytes)) => Ok(DiskFault::FullAfter(bytes)),
        ("read-error", Ok(bytes)) => Ok(DiskFault::ReadErrorAfter(bytes)),
        _ => Err(format!(
            "`{text}` is not a drive error; use no-drive, no-disk, write-protected, \
             full[:BYTES] or read-error[:BYTES]"
        )),
    }
}
