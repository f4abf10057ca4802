//! Writing the opening book, in the format that `book` reads.

use std::collections::BTreeSet;

use super::prover::Prover;
use super::table::signature;
use crate::{Budget, Game, Rules, Variant};

/// How many moves deep the book goes in each variant. `strict` needs no entry, since its nodes are
/// those of `classic`. `taylor` goes deeper because it is harder to solve.
const DEPTHS: [(Variant, usize); 3] =
    [(Variant::Classic, 6), (Variant::Rastros, 6), (Variant::Taylor, 7)];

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
            let entry = self.look_up(self.node(game, draws_to));
            let mover_wins = self.search(entry, u64::MAX).mover_wins()?;
            if entry.key != 0 {
                words.insert(signature(entry.key) & !1 | u64::from(mover_wins));
            }
        }
        Some(())
    }
}
