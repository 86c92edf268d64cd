//! A 1541 as the serial bus sees it: sixteen channels that receive and send bytes.
//!
//! A secondary address selects a channel. The bytes that follow are its data, or else a name or a
//! command, which `dos` carries out when the transfer ends. The drive's processor is not emulated.

use std::sync::Arc;

use super::{BLOCK, CAPACITY, Disk, DiskFault, DiskFile, FileKind, MAX_FILES, status::Status};
use crate::{Doubt, petscii};

pub(super) const COMMAND_CHANNEL: usize = 15;
/// More than the longest command, which is 41 characters.
const COMMAND_BUFFER: usize = 256;

#[derive(Clone, Default)]
pub(super) enum Channel {
    #[default]
    Closed,
    Reading {
        data: Arc<[u8]>,
        position: usize,
    },
    Writing {
        name: Vec<u8>,
        kind: FileKind,
        data: Vec<u8>,
        /// How many of the drive's unlisted blocks are this file's.
        blocks: usize,
    },
}

/// What the drive does with a byte sent to it.
pub(crate) enum Reply {
    Taken,
    /// An error has just closed the channel.
    GaveUp,
    /// The channel is not open for writing.
    NotListening,
}

/// What the bytes now being transferred mean, and on which channel.
#[derive(Clone, Copy, Default)]
enum Transfer {
    #[default]
    None,
    Name(usize),
    Data(usize),
}

#[derive(Clone, Default)]
pub(crate) struct Drive {
    connected: bool,
    pub(super) disk: Disk,
    pub(super) fault: Option<DiskFault>,
    /// The blocks and the files that the disk can hold.
    pub(super) capacity: (usize, usize),
    /// Blocks taken by files that have not been closed. If they never are, only validating the
    /// disk frees them.
    pub(super) unlisted_blocks: usize,
    pub(super) channels: [Channel; COMMAND_CHANNEL],
    status: Status,
    status_position: usize,
    transfer: Transfer,
    /// The name or the command being received.
    text: Vec<u8>,
    /// How many bytes of its memory the drive still owes for an `M-R`.
    pub(super) memory_bytes: usize,
    /// What the latest name or command asked for that is not emulated.
    pub doubt: Option<Doubt>,
    /// The first name that was not found.
    pub missing: Option<String>,
}

impl Drive {
    /// A disk that already holds more than a real one can gets an empty disk's free space.
    pub(crate) fn insert(&mut self, disk: Disk) {
        let room = |used: usize, limit: usize| if used > limit { used + limit } else { limit };
        let capacity = (
            room(disk.blocks(), CAPACITY) - disk.reserved,
            room(disk.files.len(), MAX_FILES),
        );
        *self = Drive {
            connected: true,
            disk,
            capacity,
            fault: self.fault,
            ..Drive::default()
        };
    }

    pub(crate) fn disk(&self) -> Option<&Disk> {
        self.connected.then_some(&self.disk)
    }

    pub(crate) fn set_fault(&mut self, fault: Option<DiskFault>) {
        self.fault = fault;
    }

    pub(crate) fn is_present(&self) -> bool {
        match self.fault {
            Some(DiskFault::NoDrive) => false,
            Some(DiskFault::NoDisk) => true,
            _ => self.connected,
        }
    }

    pub(crate) fn note_missing(&mut self, name: &[u8]) {
        self.missing.get_or_insert_with(|| petscii::to_text(name));
    }

    /// Whether the bytes now being transferred are a file's.
    pub(crate) fn is_on_file(&self) -> bool {
        matches!(self.transfer, Transfer::Data(..COMMAND_CHANNEL))
    }

    pub(crate) fn is_sending_memory(&self) -> bool {
        self.memory_bytes > 0 && matches!(self.transfer, Transfer::Data(COMMAND_CHANNEL))
    }

    pub(super) fn report(&mut self, status: Status) {
        (self.status, self.status_position) = (status, 0);
    }

    /// Receives a secondary address: a channel, and whether to open it, close it or use it.
    pub(crate) fn select(&mut self, secondary: u8) {
        let channel = usize::from(secondary & 0x0f);
        self.transfer = match secondary & 0xf0 {
            0xf0 => Transfer::Name(channel),
            0xe0 if channel == COMMAND_CHANNEL => {
                (0..COMMAND_CHANNEL).for_each(|channel| self.close(channel));
                Transfer::None
            }
            0xe0 => {
                self.close(channel);
                Transfer::None
            }
            _ => Transfer::Data(channel),
        };
    }

    /// The end of a transfer, which is when a name or a command takes effect.
    pub(crate) fn release(&mut self) {
        let text = std::mem::take(&mut self.text);
        let outcome = match std::mem::take(&mut self.transfer) {
            _ if text.is_empty() => return,
            Transfer::Name(channel @ ..COMMAND_CHANNEL) => self.open(channel, &text),
            _ => self.execute(&text),
        };
        self.report(outcome.unwrap_or_else(|error| error));
    }

    pub(crate) fn receive(&mut self, byte: u8) -> Reply {
        match self.transfer {
            Transfer::None => Reply::NotListening,
            Transfer::Data(channel @ ..COMMAND_CHANNEL) => self.write(channel, byte),
            _ => {
                if self.text.len() < COMMAND_BUFFER {
                    self.text.push(byte);
                }
                Reply::Taken
            }
        }
    }

    fn write(&mut self, channel: usize, byte: u8) -> Reply {
        let is_full = self.blocks_free() == 0;
        let Channel::Writing { data, blocks, .. } = &mut self.channels[channel] else {
            return Reply::NotListening;
        };
        let needs_block = !data.is_empty() && data.len().is_multiple_of(BLOCK);
        let error = match &mut self.fault {
            Some(DiskFault::NoDisk) => Status::NOT_READY,
            Some(DiskFault::WriteProtected) => Status::WRITE_PROTECTED,
            Some(DiskFault::FullAfter(0)) => Status::DISK_FULL,
            _ if needs_block && is_full => Status::DISK_FULL,
            fault => {
                if let Some(DiskFault::FullAfter(left)) = fault {
                    *left -= 1;
                }
                *blocks += usize::from(needs_block);
                self.unlisted_blocks += usize::from(needs_block);
                data.push(byte);
                return Reply::Taken;
            }
        };
        self.abandon(channel, error);
        Reply::GaveUp
    }

    /// An error frees the channel. A new file is then left unclosed in the directory.
    fn abandon(&mut self, channel: usize, error: Status) {
        self.channels[channel] = Channel::Closed;
        self.report(error);
    }

    pub(super) fn blocks_free(&self) -> usize {
        let closed = self.disk.files.iter().filter(|file| file.closed);
        let used = closed.map(DiskFile::blocks).sum::<usize>() + self.unlisted_blocks;
        self.capacity.0.saturating_sub(used)
    }

    /// The next byte and whether it is the last, or `None` if there is none to send.
    pub(crate) fn send(&mut self) -> Option<(u8, bool)> {
        let Transfer::Data(channel) = self.transfer else {
            return None;
        };
        if self.is_sending_memory() {
            // No drive has these zeros in its ROM, so a fast loader does not take it for a 1541.
            self.memory_bytes -= 1;
            return Some((0, self.memory_bytes == 0));
        } else if channel == COMMAND_CHANNEL {
            let byte = self.status.message().as_bytes()[self.status_position];
            self.status_position += 1;
            if byte == b'\r' {
                self.report(Status::OK);
            }
            return Some((byte, byte == b'\r'));
        }
        let Channel::Reading { data, position } = &mut self.channels[channel] else {
            return None;
        };
        let byte = *data.get(*position)?;
        let error = match self.fault {
            Some(DiskFault::ReadErrorAfter(good)) if *position >= good => Status::READ_ERROR,
            Some(DiskFault::NoDisk) => Status::NOT_READY,
            _ => {
                *position += 1;
                return Some((byte, *position == data.len()));
            }
        };
        self.abandon(channel, error);
        None
    }

    pub(super) fn close(&mut self, channel: usize) {
        if let Channel::Writing {
            name,
            kind,
            data,
            blocks,
        } = std::mem::take(&mut self.channels[channel])
        {
            self.unlisted_blocks -= blocks;
            let data = if data.is_empty() {
                Arc::from(*b"\r")
            } else {
                data.into()
            };
            if let Some(index) = self.disk.position(&name) {
                self.disk.files[index] = DiskFile {
                    name,
                    kind,
                    data,
                    closed: true,
                    locked: self.disk.files[index].locked,
                };
            }
        }
    }
}
