//! Strips a position of all that cannot change its result.
//!
//! A *pocket* is a region that the token can enter through one cell only, its *door*. The door is
//! slimed on the way in, so play in a pocket is a game of its own. When that game's result is known
//! without search, the pocket is deleted, and its door becomes a scoring cell of each player who
//! would win by going in. The whole board is a pocket whose door is the token.

use super::arena::Arena;
use super::cells::Cells;
use super::matching::Matching;
use super::node::{DeadEnds, MOVER, Node, WAITER};

/// Simplifies the node, and returns whether its mover wins if that is now plain.
pub(super) fn reduce<const N: usize>(
    node: &mut Node<N>,
    arena: &Arena<N>,
    matching: &mut Matching<N>,
) -> Option<bool> {
    let token = node.token;
    if node.scoring[MOVER].contains(token) {
        return Some(true);
    }
    if let DeadEnds::WonBy(player) = node.dead_ends
        && !node.scoring[WAITER].contains(token)
        && !arena.neighbours[token].meets(node.open)
    {
        return Some(player == MOVER);
    }
    // This drops the edges to the waiter's scoring cells, which the mover has no use for.
    node.scoring[WAITER] |= Cells::only(token);

    let mut walk = Walk { node, arena, matching, unseen: Cells::EMPTY };
    loop {
        let before = walk.node.scoring;
        if walk.node.dead_ends == DeadEnds::Losing {
            // Having to enter a cell that both score from is the same as being blocked.
            walk.node.open -= before[MOVER] & before[WAITER];
        }
        walk.unseen = walk.node.open;
        walk.visit(token);
        walk.node.open -= walk.unseen;
        if walk.node.scoring[MOVER].contains(token) {
            return Some(true);
        }
        if walk.node.moves(arena).is_empty() {
            return Some(false);
        }
        if walk.node.scoring == before {
            node.scoring = before.map(|cells| cells & node.open);
            return None;
        }
    }
}

/// A depth-first walk, in which a subtree is a pocket if it borders on its parent alone.
struct Walk<'a, const N: usize> {
    node: &'a mut Node<N>,
    arena: &'a Arena<N>,
    matching: &'a mut Matching<N>,
    unseen: Cells<N>,
}

impl<const N: usize> Walk<'_, N> {
    /// Returns what is left of the cell's subtree, and that subtree's neighbours.
    fn visit(&mut self, cell: usize) -> (Cells<N>, Cells<N>) {
        let links = self.links(cell);
        let (mut subtree, mut border) = (Cells::only(cell), links);
        while let Some(next) = (links & self.unseen).first() {
            self.unseen = self.unseen.without(next);
            let (below, below_border) = self.visit(next);
            let exits = (below_border & self.node.open.with(self.node.token)) - below;
            if !(exits.without(cell).is_empty() && self.close_pocket(cell, below)) {
                subtree |= below;
                border |= below_border;
            }
        }
        (subtree, border)
    }

    /// Only its owner can afford to enter a scoring cell, and the opponent moves on from it. So
    /// nobody steps between two scoring cells of one player.
    fn links(&self, cell: usize) -> Cells<N> {
        let shunned = |cells: Cells<N>| if cells.contains(cell) { cells } else { Cells::EMPTY };
        let [movers, waiters] = self.node.scoring;
        self.arena.neighbours[cell] - shunned(movers) - shunned(waiters)
    }

    /// Deletes the pocket if its result is known.
    #[inline(never)]
    fn close_pocket(&mut self, door: usize, pocket: Cells<N>) -> bool {
        let Some(winners) = self.winners_on_entering(door, pocket) else { return false };
        self.node.open -= pocket;
        for player in [MOVER, WAITER] {
            if winners[player] {
                self.node.scoring[player] |= Cells::only(door);
            }
        }
        true
    }

    /// For each player, whether they win by stepping from the door into the pocket.
    fn winners_on_entering(&mut self, door: usize, pocket: Cells<N>) -> Option<[bool; 2]> {
        let scoring = self.node.scoring.map(|cells| cells & pocket);
        let can_score = scoring.map(|cells| !cells.is_empty());
        if can_score == [true, true] {
            return None;
        }
        match self.node.dead_ends {
            DeadEnds::Forbidden => Some(can_score),
            DeadEnds::WonBy(player) => {
                (!can_score[1 - player]).then_some([player == MOVER, player == WAITER])
            }
            DeadEnds::Losing if can_score == [false, false] => {
                self.matching.pair_up(self.arena, pocket, Cells::EMPTY);
                Some([self.matching.admit(self.arena, door); 2])
            }
            DeadEnds::Losing => {
                // If every cell has a partner or scores, the owner always has an answer.
                let spare = scoring[MOVER] | scoring[WAITER];
                let decided = self.matching.pair_up(self.arena, pocket, spare)
                    && ((door == self.node.token && can_score[WAITER])
                        || self.matching.admit(self.arena, door));
                decided.then_some(can_score)
            }
        }
    }
}
