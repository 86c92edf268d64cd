//! Reads messages on a thread of its own, so that the server can see what is waiting.
//!
//! `lsp_server::Connection` cannot tell whether a further message has begun to arrive, which is
//! how a burst of edits is known.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use lsp_server::{Message, Notification};

/// How long to wait for the rest of a message that has begun to arrive.
const REST_OF_MESSAGE: Duration = Duration::from_millis(500);

type Incoming = io::Result<Message>;

pub(crate) struct Inbox {
    /// Each message, and whether the next has begun to arrive.
    receiver: Receiver<(Incoming, bool)>,
    waiting: VecDeque<Incoming>,
    next_has_begun: bool,
}

impl Inbox {
    pub(crate) fn new(input: impl Read + Send + 'static) -> io::Result<Inbox> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut input = BufReader::with_capacity(1 << 16, input);
            while let Some(incoming) = Message::read(&mut input).transpose() {
                let next_has_begun = !input.buffer().trim_ascii().is_empty();
                if sender.send((incoming, next_has_begun)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Inbox {
            receiver,
            waiting: VecDeque::new(),
            next_has_begun: false,
        })
    }

    fn add(&mut self, (incoming, next_has_begun): (Incoming, bool)) {
        self.waiting.push_back(incoming);
        self.next_has_begun = next_has_begun;
    }

    /// Waits for the next message. `None` once the stream has ended.
    pub(crate) fn next(&mut self) -> Option<Incoming> {
        if self.waiting.is_empty() {
            self.add(self.receiver.recv().ok()?);
        }
        self.waiting.pop_front()
    }

    /// Whether a message is waiting, or comes within `timeout`.
    pub(crate) fn has_more(&mut self, timeout: Duration) -> bool {
        let timeout = match self.next_has_begun {
            true => REST_OF_MESSAGE,
            false => timeout,
        };
        if self.waiting.is_empty()
            && let Ok(arrival) = self.receiver.recv_timeout(timeout)
        {
            self.add(arrival);
        }
        !self.waiting.is_empty()
    }

    /// Whether such a notification is among the messages that have arrived.
    pub(crate) fn holds(&mut self, is_wanted: impl Fn(&Notification) -> bool) -> bool {
        while let Ok(arrival) = self.receiver.try_recv() {
            self.add(arrival);
        }
        let mut waiting = self.waiting.iter();
        waiting.any(|one| matches!(one, Ok(Message::Notification(one)) if is_wanted(one)))
    }
}
