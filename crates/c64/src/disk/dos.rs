//! The drive's DOS: what file names and commands mean.

use std::sync::Arc;

use super::directory::{kind_from_letter, listing, matches};
use super::drive::{Channel, Drive};
use super::{DiskFault, DiskFile, FileKind, status::Status};
use crate::Doubt;
use crate::petscii::{self, NAME_LENGTH};

const LONGEST_COMMAND: usize = 41;
/// A 1541 has buffers for this many sequential files at once.
const MAX_OPEN_FILES: usize = 3;

/// What follows the colon that ends a command or a drive number.
fn after_colon(text: &[u8]) -> Option<&[u8]> {
    text.iter()
        .position(|&code| code == b':')
        .map(|colon| &text[colon + 1..])
}

fn without_drive(name: &[u8]) -> &[u8] {
    let name = after_colon(name).unwrap_or(name);
    &name[..name.len().min(NAME_LENGTH)]
}

/// Drops the RETURN that PRINT# adds, and checks the length.
fn command_line(text: &[u8]) -> Result<&[u8], Status> {
    let text = text.strip_suffix(b"\r").unwrap_or(text);
    if text.len() > LONGEST_COMMAND {
        Err(Status::TOO_LONG)
    } else {
        Ok(text)
    }
}

fn check_new_name(name: &[u8]) -> Result<(), Status> {
    match name {
        [] => Err(Status::NO_NAME),
        _ if name.iter().any(|code| b"*?".contains(code)) => Err(Status::BAD_NAME),
        _ => Ok(()),
    }
}

impl Drive {
    fn check_disk(&self) -> Result<(), Status> {
        match self.fault {
            Some(DiskFault::NoDisk) => Err(Status::NOT_READY),
            _ => Ok(()),
        }
    }

    fn check_writable(&self) -> Result<(), Status> {
        match self.fault {
            Some(DiskFault::WriteProtected) => Err(Status::WRITE_PROTECTED),
            _ => Ok(()),
        }
    }

    /// Opens `$` with a filter, or `[@][0:]name[,type][,mode]`.
    pub(super) fn open(&mut self, channel: usize, text: &[u8]) -> Result<Status, Status> {
        self.channels[channel] = Channel::Closed;
        let text = command_line(text)?;
        self.check_disk()?;
        let is_open = |channel: &&Channel| !matches!(channel, Channel::Closed);
        if self.channels.iter().filter(is_open).count() >= MAX_OPEN_FILES {
            return Err(Status::NO_CHANNEL);
        }
        if text.starts_with(b"#") {
            // A buffer is of use only to the commands for blocks and memory, which are judged there.
            return Ok(Status::OK);
        } else if let [b'$', rest @ ..] = text {
            if channel != 0 {
                self.doubt = Some(Doubt::DriveCommand(format!("$ on channel {channel}")));
            }
            let filter = after_colon(rest).unwrap_or(rest.strip_prefix(b"0").unwrap_or(rest));
            let data = listing(&self.disk, filter, self.blocks_free()).into();
            self.channels[channel] = Channel::Reading { data, position: 0 };
            return Ok(Status::OK);
        }
        let mut parts = text.split(|&code| code == b',');
        let name = without_drive(parts.next().unwrap_or_default());
        let (mut kind, mut mode) = (None, b'R');
        for &letter in parts.filter_map(|part| part.first()) {
            match letter {
                b'R' | b'W' | b'A' | b'M' => mode = letter,
                b'L' => return self.lack(text),
                _ => kind = Some(kind_from_letter(letter).ok_or(Status::BAD_SYNTAX)?),
            }
        }
        // Channels 0 and 1 are those of LOAD and SAVE.
        if channel < 2 {
            mode = [b'R', b'W'][channel];
            kind = kind.or(Some(FileKind::Prg));
        }
        self.channels[channel] = if mode == b'W' {
            self.create(name, kind.unwrap_or(FileKind::Seq), text.starts_with(b"@"))?
        } else {
            self.open_existing(name, kind, mode)?
        };
        Ok(Status::OK)
    }

    fn open_existing(
        &mut self,
        pattern: &[u8],
        kind: Option<FileKind>,
        mode: u8,
    ) -> Result<Channel, Status> {
        let file = match self.disk.find(pattern, false) {
            Ok(Some(file)) => file,
            Ok(None) => {
                self.note_missing(pattern);
                return Err(Status::NOT_FOUND);
            }
            Err(reason) => {
                self.doubt = Some(Doubt::LeftOutFile(reason));
                return Err(Status::READ_ERROR);
            }
        };
        if kind.is_some_and(|kind| kind != file.kind) {
            return Err(Status::WRONG_TYPE);
        } else if !file.closed && mode != b'M' {
            return Err(Status::UNCLOSED);
        } else if self.fault == Some(DiskFault::ReadErrorAfter(0)) {
            return Err(Status::READ_ERROR);
        }
        if mode == b'A' {
            self.check_writable()?;
            return Ok(Channel::Writing {
                name: file.name.clone(),
                kind: file.kind,
                data: file.data.to_vec(),
                blocks: 0,
            });
        }
        Ok(Channel::Reading {
            data: Arc::clone(&file.data),
            position: 0,
        })
    }

    /// A file that is being replaced keeps its content until the new one is closed.
    fn create(&mut self, name: &[u8], kind: FileKind, replace: bool) -> Result<Channel, Status> {
        check_new_name(name)?;
        let existing = self
            .disk
            .position(name)
            .map(|index| self.disk.files[index].kind);
        match existing {
            Some(_) if !replace => return Err(Status::EXISTS),
            Some(old_kind) if old_kind != kind => return Err(Status::WRONG_TYPE),
            _ => self.check_writable()?,
        }
        let no_entry = existing.is_none() && self.disk.files.len() >= self.capacity.1;
        if no_entry || self.fault == Some(DiskFault::FullAfter(0)) {
            return Err(Status::DISK_FULL);
        } else if self.blocks_free() == 0 {
            return Err(Status::NO_FIRST_BLOCK);
        }
        self.unlisted_blocks += 1;
        if existing.is_none() {
            self.disk.files.push(DiskFile {
                name: name.to_vec(),
                kind,
                data: Arc::default(),
                closed: false,
                locked: false,
            });
        }
        Ok(Channel::Writing {
            name: name.to_vec(),
            kind,
            data: Vec::new(),
            blocks: 1,
        })
    }

    /// Carries out a command sent to channel 15.
    pub(super) fn execute(&mut self, text: &[u8]) -> Result<Status, Status> {
        self.memory_bytes = 0;
        let text = command_line(text)?;
        let arguments = after_colon(text).ok_or(Status::NO_NAME);
        match text {
            [] => Ok(Status::OK),
            [b'I', ..] => self
                .check_disk()
                .and(Ok(Status::OK))
                .or(Err(Status::NO_SYNC)),
            [b'U', b'I' | b'9', b'+' | b'-', ..] | [b'U', b'0', ..] => Ok(Status::OK),
            [b'M', b'-', b'R', rest @ ..] => {
                self.memory_bytes = rest
                    .get(2)
                    .map_or(1, |&count| usize::from(count.wrapping_sub(1)) + 1);
                self.run_code(&text[..3])
            }
            // Code is harmless until it is run, but the first page holds the DOS's own variables.
            [b'M', b'-', b'W', _, 1..=255, ..] => Ok(Status::OK),
            [b'M' | b'B', b'-', b'E', ..] | [b'M', b'-', b'W', ..] => self.run_code(&text[..3]),
            [b'U', b'3'..=b'8' | b'C'..=b'H', ..] => self.run_code(&text[..2]),
            [b'&', ..] => self.run_code(text),
            [b'B' | b'N' | b'P', ..] | [b'U', b'1' | b'2' | b'A' | b'B', ..] => self.lack(text),
            [b'C', ..] if text.contains(&b'=') => self.lack(text),
            [b'U', b'I' | b'J' | b'9' | b':', ..] => {
                self.channels = Default::default();
                Ok(Status::POWER_ON)
            }
            [b'V', ..] => {
                self.check_disk().and(self.check_writable())?;
                self.disk.files.retain(|file| file.closed);
                (self.channels, self.unlisted_blocks) = Default::default();
                Ok(Status::OK)
            }
            [b'S', ..] => self.scratch(arguments?),
            [b'R', ..] => self.rename(arguments?),
            _ => Err(Status::UNKNOWN_COMMAND),
        }
    }

    /// A command that a 1541 would have carried out.
    fn lack(&mut self, command: &[u8]) -> Result<Status, Status> {
        self.doubt = Some(Doubt::DriveCommand(petscii::to_text(command)));
        Err(Status::UNKNOWN_COMMAND)
    }

    /// A command for the drive's processor or memory, which is taken and does nothing.
    fn run_code(&mut self, command: &[u8]) -> Result<Status, Status> {
        self.doubt = Some(Doubt::DriveCode(petscii::to_text(command)));
        Ok(Status::OK)
    }

    fn scratch(&mut self, patterns: &[u8]) -> Result<Status, Status> {
        self.check_disk()?;
        let is_named = |file: &DiskFile| {
            !file.locked
                && patterns
                    .split(|&code| code == b',')
                    .any(|pattern| matches(without_drive(pattern), &file.name))
        };
        let files = self.disk.files.iter();
        let count = files.filter(|file| is_named(file)).count();
        if count > 0 {
            self.check_writable()?;
        }
        self.disk.files.retain(|file| !is_named(file));
        Ok(Status::scratched(count))
    }

    /// `new=old`
    fn rename(&mut self, names: &[u8]) -> Result<Status, Status> {
        self.check_disk()?;
        let mut names = names.split(|&code| code == b'=').map(without_drive);
        let (new, old) = names.next().zip(names.next()).ok_or(Status::BAD_SYNTAX)?;
        check_new_name(new)?;
        let index = self.disk.position(old).ok_or(Status::NOT_FOUND)?;
        if self.disk.position(new).is_some() {
            return Err(Status::EXISTS);
        }
        self.check_writable()?;
        self.disk.files[index].name = new.to_vec();
        Ok(Status::OK)
    }
}
