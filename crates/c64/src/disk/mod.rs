//! A disk as a list of files in memory, the drive that serves it, and its D64 image.

mod d64;
mod d64_read;
mod directory;
mod dos;
mod drive;
mod fault;
mod host_name;
mod status;

use std::sync::Arc;

use crate::petscii;
pub use d64_read::D64;
pub(crate) use drive::{Drive, Reply};
pub use fault::{DiskFault, ParseDiskFaultError};

/// The data bytes in a block.
const BLOCK: usize = 254;
/// The blocks free on an empty disk.
const CAPACITY: usize = 664;
/// The entries in a full directory.
const MAX_FILES: usize = 144;
/// The ID and the DOS type of a disk that does not come from an image.
const DEFAULT_ID: [u8; 5] = *b"01\xa02A";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileKind {
    Seq,
    /// A program, with its load address.
    Prg,
    /// A user file, which the drive treats as sequential data.
    Usr,
}

/// Why a disk cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiskError {
    #[error("a file on a disk needs a name")]
    EmptyName,
    #[error(
        "the disk already has a file called \"{0}\" (names ignore case and keep 16 characters)"
    )]
    Duplicate(String),
    #[error("the disk is full: the files take {0} blocks of 254 bytes, and it has {CAPACITY}")]
    Full(usize),
    #[error("the disk's directory is full: there are {0} files, and it holds {MAX_FILES}")]
    TooManyFiles(usize),
    #[error("it has {0} bytes, and a D64 image of 35 tracks has 174848")]
    ImageSize(usize),
    #[error("its directory cannot be read: {0}")]
    NoDirectory(String),
}

/// A file on a [`Disk`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskFile {
    name: Vec<u8>,
    kind: FileKind,
    data: Arc<[u8]>,
    closed: bool,
    /// It cannot be scratched.
    locked: bool,
}

impl DiskFile {
    /// The name, in PETSCII.
    pub fn name(&self) -> &[u8] {
        &self.name
    }

    /// The name in lower case, safe as one component of a path on any host: whatever is not a
    /// letter, a digit or harmless punctuation is written `%XX`. [`Disk::add_host_file`] reads it
    /// back.
    pub fn host_name(&self) -> String {
        host_name::escape(&self.name)
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    /// The content. It is empty until the file has been closed.
    pub fn data(&self) -> &[u8] {
        &self.data
    }

    /// False for a file that is being written or was never finished: `*` in the directory.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    fn blocks(&self) -> usize {
        self.data.len().div_ceil(BLOCK).max(1)
    }
}

/// The files of a disk, in the order of its directory. Clones share the files' content.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Disk {
    name: Vec<u8>,
    id: Option<[u8; 5]>,
    files: Vec<DiskFile>,
    /// Blocks that an image marks as used, though none of `files` holds them.
    reserved: usize,
    left_out: Vec<LeftOut>,
    /// Whether the names are a host's, which may have an extension that the program does not give.
    has_host_names: bool,
}

/// A file of an image that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
struct LeftOut {
    name: Vec<u8>,
    is_program: bool,
    /// How many of the disk's files come before it.
    position: usize,
    /// Its name and what is wrong with it.
    reason: String,
}

impl Disk {
    /// The longest file that a real disk holds.
    pub const MAX_FILE_BYTES: usize = CAPACITY * BLOCK;

    /// An empty disk. Its name is converted as in [`Disk::add`].
    pub fn new(name: &str) -> Disk {
        Disk {
            name: petscii::file_name(name),
            ..Disk::default()
        }
    }

    /// Adds a file after the others. Its name is converted to one that a C64 can type and a drive
    /// takes literally: at most 16 characters, with `-` for any that is unusable. Only
    /// [`Disk::to_d64`] checks that the files fit on a real disk.
    pub fn add(&mut self, name: &str, kind: FileKind, data: &[u8]) -> Result<&DiskFile, DiskError> {
        self.push(petscii::file_name(name), kind, data)
    }

    /// As [`Disk::add`], but decodes the `%XX` escapes of [`DiskFile::host_name`].
    pub fn add_host_file(
        &mut self,
        name: &str,
        kind: FileKind,
        data: &[u8],
    ) -> Result<&DiskFile, DiskError> {
        let name = host_name::unescape(name).unwrap_or_else(|| petscii::file_name(name));
        self.has_host_names = true;
        self.push(name, kind, data)
    }

    fn push(&mut self, name: Vec<u8>, kind: FileKind, data: &[u8]) -> Result<&DiskFile, DiskError> {
        let file = DiskFile {
            name,
            kind,
            data: data.into(),
            closed: true,
            locked: false,
        };
        if file.name.is_empty() {
            return Err(DiskError::EmptyName);
        } else if self.position(&file.name).is_some() {
            return Err(DiskError::Duplicate(file.host_name()));
        }
        let index = self.files.len();
        self.files.push(file);
        Ok(&self.files[index])
    }

    pub fn files(&self) -> &[DiskFile] {
        &self.files
    }

    /// The file with this name, converted as in [`Disk::add`].
    pub fn file(&self, name: &str) -> Option<&DiskFile> {
        self.position(&petscii::file_name(name))
            .map(|index| &self.files[index])
    }

    fn id(&self) -> [u8; 5] {
        self.id.unwrap_or(DEFAULT_ID)
    }

    fn position(&self, name: &[u8]) -> Option<usize> {
        self.files.iter().position(|file| file.name == name)
    }

    fn blocks(&self) -> usize {
        self.files.iter().map(DiskFile::blocks).sum()
    }
}
