//! The sending half of a WebSocket. Whoever has news writes it straight to the connection, so a
//! delivery costs one system call and wakes no task. Only what does not fit waits here.

use std::io::{ErrorKind, IoSlice};

use tokio::net::tcp::OwnedWriteHalf;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};

use super::unsent::Unsent;
use super::{Closing, Frame, Message};
use crate::prelude::*;
use crate::telemetry::METRICS;

/// A client that reads nothing for this long is dropped.
const LONGEST_STALL: Duration = Duration::from_secs(30);
const PIECES_PER_WRITE: usize = 16;

pub struct Outbox {
    connection: OwnedWriteHalf,
    pending: Mutex<Pending>,
    /// Signalled when the outbox empties after a stall, and when it closes.
    changed: Notify,
}

#[derive(Default)]
struct Pending {
    frames: Unsent,
    /// A task is waiting for the connection to take more.
    is_stalled: bool,
    is_closed: bool,
}

impl Outbox {
    pub fn new(connection: OwnedWriteHalf) -> Arc<Self> {
        Arc::new(Self { connection, pending: Mutex::default(), changed: Notify::new() })
    }

    pub fn send(self: &Arc<Self>, message: &Message) {
        self.send_frame(message.frame());
    }

    pub fn send_each(self: &Arc<Self>, messages: Vec<Message>) {
        messages.iter().for_each(|message| self.send(message));
    }

    pub fn send_frame(self: &Arc<Self>, frame: Frame) {
        self.queue(frame);
        self.flush();
    }

    pub fn ping(self: &Arc<Self>) {
        self.send_frame(Frame::new(OpCode::Control(Control::Ping), &[]));
    }

    /// Adds a frame for the next flush. A frame is never skipped: after one that does not fit,
    /// only the close follows.
    pub fn queue(&self, frame: Frame) {
        let mut pending = self.pending.lock();
        if pending.is_closed {
            return;
        }
        if pending.frames.is_too_much() {
            METRICS.slow_sockets.increment(1);
            pending.frames.keep_first_frame();
            return self.close_pending(&mut pending, Closing::TooSlow);
        }
        pending.frames.push(frame);
    }

    pub fn close(self: &Arc<Self>, why: Closing) {
        self.close_pending(&mut self.pending.lock(), why);
        self.flush();
    }

    fn close_pending(&self, pending: &mut Pending, why: Closing) {
        if !std::mem::replace(&mut pending.is_closed, true) {
            pending.frames.push(why.frame());
            self.changed.notify_waiters();
        }
    }

    pub fn flush(self: &Arc<Self>) {
        let mut pending = self.pending.lock();
        if !pending.is_stalled && !self.write(&mut pending) {
            pending.is_stalled = true;
            tokio::spawn(self.clone().outlast_stall());
        }
    }

    /// Writes what the connection will take, and says whether that was everything.
    fn write(&self, pending: &mut Pending) -> bool {
        loop {
            let written = {
                let mut pieces = pending.frames.pieces();
                match pieces.len() {
                    0 => return true,
                    1 => self.connection.try_write(pieces.next().unwrap_or_default()),
                    _ => {
                        let pieces: Vec<_> =
                            pieces.take(PIECES_PER_WRITE).map(IoSlice::new).collect();
                        self.connection.try_write_vectored(&pieces)
                    }
                }
            };
            match written {
                Ok(bytes) => pending.frames.note_written(bytes),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
                Err(_) => self.abandon(pending),
            }
        }
    }

    async fn outlast_stall(self: Arc<Self>) {
        loop {
            let writable = tokio::time::timeout(LONGEST_STALL, self.connection.writable()).await;
            let mut pending = self.pending.lock();
            if !matches!(writable, Ok(Ok(()))) {
                return self.abandon(&mut pending);
            }
            if self.write(&mut pending) {
                pending.is_stalled = false;
                pending.frames.shrink();
                return self.changed.notify_waiters();
            }
        }
    }

    fn abandon(&self, pending: &mut Pending) {
        *pending = Pending { is_closed: true, ..Pending::default() };
        self.changed.notify_waiters();
    }

    pub fn is_stalled(&self) -> bool {
        self.pending.lock().is_stalled
    }

    pub fn is_closed(&self) -> bool {
        self.pending.lock().is_closed
    }

    pub async fn closed(&self) {
        self.until(|pending| pending.is_closed).await;
    }

    /// Waits until the client has caught up, or the socket is closed.
    pub async fn ready(&self) {
        self.until(|pending| pending.is_closed || !pending.is_stalled).await;
    }

    /// Waits until the last frame has left, or the client is given up.
    pub async fn drained(&self) {
        self.until(|pending| !pending.is_stalled).await;
    }

    async fn until(&self, holds: impl Fn(&Pending) -> bool) {
        loop {
            let changed = self.changed.notified();
            if holds(&self.pending.lock()) {
                return;
            }
            changed.await;
        }
    }
}
