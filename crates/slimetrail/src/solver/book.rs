//! The opening book: the result of every position in the first moves of the default 7×7 game.
//!
//! The file is a sorted list of big-endian 64-bit words. Each is the signature of a reduced node's
//! key, with its lowest bit replaced by whether the mover wins.

use super::keys::Key;

use super::table::{Numbers, signature};
use crate::Board;

const FILE: &[u8] = include_bytes!("../../book/7x7.bin");
/// The search effort that a book position is credited with: more than any real search takes.
pub(super) const WORK: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Book(&'static [[u8; 8]]);

impl Book {
    /// Empty for any board but the default, since a key does not say which board it is for.
    pub fn for_board(board: &Board) -> Self {
        if *board == Board::default() { Self(FILE.as_chunks().0) } else { Self::default() }
    }

    pub fn get(&self, key: Key) -> Option<Numbers> {
        let position = |word: &[u8; 8]| u64::from_be_bytes(*word) >> 1;
        let index = self.0.binary_search_by_key(&(signature(key) >> 1), position).ok()?;
        Some(Numbers::settled(self.0[index][7] & 1 == 1, WORK))
    }
}
