//! Ranking the moves of a position that may be too large to solve.

use super::node::{DeadEnds, Node};
use super::prover::Prover;
use super::tree::{Branch, Tree, next_to_try};
use crate::random::Random;
use crate::{Game, Verdict};

/// The nodes of one round. Rounds are short, because the budget may end at any moment.
const FOR_THE_POSITION: u64 = 256;
const FOR_THE_TREE: u64 = 640;
const FOR_THE_FAVOURITE: u64 = 256;

/// With chances below this, a sure draw is better than playing on.
const WORTH_PLAYING_ON: f32 = 0.4;

/// What the search thinks of a move, from worst to best. A number is how often it was tried.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Favour {
    Losing(u32),
    #[default]
    Indifferent,
    Open(u32),
    WelcomeDraw,
    Winning,
}

impl<const N: usize> Prover<'_, N> {
    /// Searches until the position is solved or the budget is spent, and ranks its `successors`.
    ///
    /// Each round tries to solve the position, grows the tree, and tries to solve the tree's
    /// favourite move. The last of these finds traps that are too deep for the tree.
    pub(super) fn explore(&self, game: &Game, successors: &[Game], random: Random) -> Vec<Favour> {
        let (seat, meter, moves) = (game.next_seat(), &self.shared.meter, successors.len());
        let nodes = Vec::from_iter(successors.iter().map(|next| self.node_without_draws(next)));
        let mut tree = Tree::new(&self.shared, moves, random);
        let mut draws = vec![false; moves];
        for (index, next) in successors.iter().enumerate() {
            tree.branches[index].wins = next.outcome().map(|outcome| outcome.winners == [seat]);
            draws[index] = next.outcome().is_some_and(|outcome| outcome.winners.is_empty());
        }
        // Before a possible swap, the opponent will have whichever side is better.
        let worth = |branch: &Branch| match branch.chance() {
            chance if game.cuts_the_pie() => chance.min(1.0 - chance),
            chance => chance,
        };
        let favour = |branch: &Branch| match branch.wins {
            None => Favour::Open(branch.visits),
            Some(true) if !game.cuts_the_pie() => Favour::Winning,
            Some(_) => Favour::Losing(branch.visits),
        };
        let favourite = |tree: &Tree<N>| {
            (0..moves).max_by_key(|&index| favour(&tree.branches[index])).expect("the game goes on")
        };
        while !meter.is_exhausted()
            && self.verdict(game, seat, FOR_THE_POSITION) == Verdict::Unknown
        {
            for _ in (0..FOR_THE_TREE).take_while(|_| meter.take(1, u64::MAX) == 1) {
                let Some(index) = next_to_try(&tree.branches[..moves], worth) else { break };
                tree.visit(index, nodes[index]);
            }
            let index = favourite(&tree);
            match self.verdict(&successors[index], seat, FOR_THE_FAVOURITE) {
                Verdict::Win => break,
                Verdict::Unknown => {}
                proved => {
                    tree.branches[index].wins = Some(false);
                    draws[index] = proved == Verdict::Draw;
                }
            }
        }
        let plays_on = worth(&tree.branches[favourite(&tree)]) >= WORTH_PLAYING_ON;
        let judge = |(branch, is_draw)| match (is_draw, plays_on) {
            (false, _) => favour(branch),
            (true, true) => Favour::Indifferent,
            (true, false) => Favour::WelcomeDraw,
        };
        tree.branches.iter().zip(draws).map(judge).collect()
    }

    /// The tree has two results only. Under `taylor` it plays as under `classic`, and leaves the
    /// draws to the solver.
    fn node_without_draws(&self, game: &Game) -> Node<N> {
        let mut node = self.node(game, 0);
        if let DeadEnds::WonBy(_) = node.dead_ends {
            node.dead_ends = DeadEnds::Forbidden;
        }
        node
    }
}
