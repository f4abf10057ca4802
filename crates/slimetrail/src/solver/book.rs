//! The opening book: the result of every position in the first moves of the default 7×7 game.
//!
//! The file is a sorted list of big-endian 64-bit words. Each is the signature of a reduced node's
//! key, with its lowest bit replaced by whether the mover wins.

use std::collections::BTreeSet;

use super::keys::Key;
use super::prover::Prover;
use super::table::{Numbers, signature};
use crate::{Board, Budget, Game, Rules, Variant};

const FILE: &[u8] = include_bytes!("../../book/7x7.bin");
/// The book's positions rank as the hardest of all.
pub(super) const WORK: u32 = u32::MAX;
/// How many moves deep it goes. `strict` has the same nodes as `classic`, and `taylor` is harder.
const DEPTHS: [(Variant, usize); 3] =
    [(Variant::Classic, 6), (Variant::Rastros, 6), (Variant::Taylor, 7)];

#[derive(Default)]
pub(super) struct Book(&'static [[u8; 8]]);

impl Book {
    /// A key describes goals and slime, and takes the board for granted.
    pub fn for_board(board: &Board) -> Self {
        if *board == Board::default() { Self(FILE.as_chunks().0) } else { Self::default() }
    }

    pub fn get(&self, key: Key) -> Option<Numbers> {
        let position = |word: &[u8; 8]| u64::from_be_bytes(*word) >> 1;
        let index = self.0.binary_search_by_key(&(signature(key) >> 1), position).ok()?;
        Some(Numbers::settled(self.0[index][7] & 1 == 1, WORK))
    }
}

/// Solves the opening book's positions afresh, and returns the bytes of the book's file, or `None`
/// if the budget runs out. They are the same whatever the memory and the number of threads.
pub fn build_book(budget: &Budget) -> Option<Vec<u8>> {
    let start = |variant| Game::new(Rules { variant, ..Rules::default() }).ok();
    let prover = Prover::<1>::new(&start(Variant::Classic)?, &budget.without_book());
    let mut words = BTreeSet::new();
    for (variant, depth) in DEPTHS {
        prover.record(&start(variant)?, depth, &mut words)?;
    }
    Some(words.into_iter().flat_map(u64::to_be_bytes).collect())
}

impl Prover<'_, 1> {
    fn record(&self, game: &Game, depth: usize, words: &mut BTreeSet<u64>) -> Option<()> {
        if game.outcome().is_some() {
            return Some(());
        }
        if depth > 0 {
            game.successors().iter().try_for_each(|next| self.record(next, depth - 1, words))?;
        }
        for draws_to in [0, 1] {
            let entry = self.enter(self.node(game, draws_to));
            let mover_wins = self.search(entry, u64::MAX).mover_wins()?;
            if entry.key != 0 {
                words.insert(signature(entry.key) & !1 | u64::from(mover_wins));
            }
        }
        Some(())
    }
}
