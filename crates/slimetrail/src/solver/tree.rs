//! Monte Carlo tree search, with a reduction and an estimate at each leaf in place of a random game.

use std::ops::Range;

use super::chances::chance;
use super::matching::Matching;
use super::node::Node;
use super::reduce::reduce;
use super::search::Shared;
use crate::random::Random;

/// How much a move gains from having been tried less than its siblings.
const CURIOSITY: f32 = 0.4;
/// Estimates are blurred by up to this much, so that the seed varies the games.
const BLUR: f32 = 0.02;
/// 12 MiB. A full tree goes on estimating its leaves.
const MOST_BRANCHES: usize = 1 << 19;

/// A move, and what has come of trying it.
#[derive(Clone, Default)]
pub(super) struct Branch {
    to: u16,
    /// Its replies' places in the tree.
    replies: Range<u32>,
    pub visits: u32,
    /// The sum of the chances found for whoever makes the move.
    total: f32,
    /// Whether they win, once that is known.
    pub wins: Option<bool>,
}

impl Branch {
    pub fn chance(&self) -> f32 {
        self.wins.map_or((self.total + 0.5) / (self.visits as f32 + 1.0), f32::from)
    }
}

/// The place of the move to try next: the best by `worth`, allowing for those that are little tried.
/// There is none if all of them lose.
pub(super) fn next_to_try(moves: &[Branch], worth: impl Fn(&Branch) -> f32) -> Option<usize> {
    let visits: u32 = moves.iter().map(|branch| branch.visits).sum();
    let curiosity = CURIOSITY * (visits as f32 + 2.0).ln().sqrt();
    let promise = |branch: &Branch| worth(branch) + curiosity / (branch.visits as f32 + 0.5).sqrt();
    let open = moves.iter().enumerate().filter(|(_, branch)| branch.wins != Some(false));
    let scored = open.map(|(index, branch)| (index, promise(branch)));
    scored.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

pub(super) struct Tree<'a, const N: usize> {
    shared: &'a Shared<'a, N>,
    matching: Matching<N>,
    random: Random,
    /// The first moves come first.
    pub branches: Vec<Branch>,
}

impl<'a, const N: usize> Tree<'a, N> {
    pub fn new(shared: &'a Shared<'a, N>, first_moves: usize, random: Random) -> Self {
        let branches = vec![Branch::default(); first_moves];
        Self { shared, matching: Matching::new(&shared.arena), random, branches }
    }

    /// Follows the most promising line from a move to a leaf, and returns the chance that it gives
    /// whoever made the move. `node` is the position after it.
    pub fn visit(&mut self, index: usize, node: Node<N>) -> f32 {
        let branch = &self.branches[index];
        let found = match (branch.wins, branch.replies.clone()) {
            (Some(wins), _) => Leaf::Known(wins),
            (None, replies) if replies.is_empty() => self.grow(index, node),
            (None, replies) => self.try_a_reply(replies.start as usize..replies.end as usize, node),
        };
        let branch = &mut self.branches[index];
        let chance = match found {
            Leaf::Known(wins) => f32::from(*branch.wins.insert(wins)),
            Leaf::Estimated(chance) => chance,
        };
        branch.visits += 1;
        branch.total += chance;
        chance
    }

    fn try_a_reply(&mut self, replies: Range<usize>, node: Node<N>) -> Leaf {
        let Some(offset) = next_to_try(&self.branches[replies.clone()], Branch::chance) else {
            return Leaf::Known(true);
        };
        let reply = replies.start + offset;
        let chance = self.visit(reply, node.after(self.branches[reply].to.into()));
        match self.branches[reply].wins {
            Some(true) => Leaf::Known(false),
            _ => Leaf::Estimated(1.0 - chance),
        }
    }

    fn grow(&mut self, index: usize, mut node: Node<N>) -> Leaf {
        let Shared { arena, keys, table, .. } = self.shared;
        let replier_wins = reduce(&mut node, arena, &mut self.matching)
            .or_else(|| table.get(keys.of(&node))?.mover_wins());
        if let Some(replier_wins) = replier_wins {
            return Leaf::Known(!replier_wins);
        }
        let first = self.branches.len();
        if first < MOST_BRANCHES {
            let reply = |to| Branch { to: to as u16, ..Branch::default() };
            self.branches.extend(node.moves(arena).iter().map(reply));
            self.branches[index].replies = first as u32..self.branches.len() as u32;
        }
        let blur = BLUR * (self.random.below(201) as f32 / 100.0 - 1.0);
        Leaf::Estimated(1.0 - chance(&node, arena) + blur)
    }
}

/// What the end of a line says, for whoever made a move on it.
enum Leaf {
    Known(bool),
    Estimated(f32),
}
