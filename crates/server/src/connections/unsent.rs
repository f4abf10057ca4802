//! The frames that wait for a connection to take them.

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use bytes::{Buf, Bytes};

use super::Frame;

/// A client with this much unread, beyond what the kernel holds, is closed.
const MOST_BYTES: usize = 2 << 20;
/// Once all sockets together have this much unread, each may have only a little.
const MOST_BYTES_IN_ALL: usize = 64 << 20;
const MOST_BYTES_WHEN_FULL: usize = 256 << 10;
/// What a match's long rules count as, since every socket has the same copy of them.
const SHARED_RULES_BYTES: usize = 16 << 10;

static BYTES_IN_ALL: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
pub struct Unsent {
    pieces: VecDeque<Piece>,
    bytes: usize,
}

struct Piece {
    left: Bytes,
    counts_as: usize,
    starts_frame: bool,
}

impl Unsent {
    pub fn push(&mut self, Frame { start, rest }: Frame) {
        self.add(Piece { counts_as: start.len(), left: start, starts_frame: true });
        for [rules, text] in rest.iter().flat_map(|rest| rest.iter().cloned()) {
            self.add(Piece { counts_as: SHARED_RULES_BYTES, left: rules, starts_frame: false });
            self.add(Piece { counts_as: text.len(), left: text, starts_frame: false });
        }
    }

    fn add(&mut self, piece: Piece) {
        self.bytes += piece.counts_as;
        BYTES_IN_ALL.fetch_add(piece.counts_as, Relaxed);
        self.pieces.push_back(piece);
    }

    fn forget(&mut self, bytes: usize) {
        self.bytes -= bytes;
        BYTES_IN_ALL.fetch_sub(bytes, Relaxed);
    }

    pub fn is_too_much(&self) -> bool {
        self.bytes > MOST_BYTES
            || self.bytes > MOST_BYTES_WHEN_FULL && BYTES_IN_ALL.load(Relaxed) > MOST_BYTES_IN_ALL
    }

    /// Drops all but the first frame, which may be half written.
    pub fn keep_first_frame(&mut self) {
        let kept = 1 + self.pieces.iter().skip(1).take_while(|piece| !piece.starts_frame).count();
        let dropped = self.pieces.drain(kept..).map(|piece| piece.counts_as).sum();
        self.forget(dropped);
    }

    pub fn pieces(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.pieces.iter().map(|piece| &piece.left[..])
    }

    pub fn note_written(&mut self, mut bytes: usize) {
        while let Some(done) = self.pieces.pop_front_if(|piece| piece.left.len() <= bytes) {
            bytes -= done.left.len();
            self.forget(done.counts_as);
        }
        self.pieces.front_mut().into_iter().for_each(|piece| piece.left.advance(bytes));
    }

    pub fn shrink(&mut self) {
        self.pieces.shrink_to_fit();
    }
}

impl Drop for Unsent {
    fn drop(&mut self) {
        self.forget(self.bytes);
    }
}
