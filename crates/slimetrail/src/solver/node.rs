//! A position as the search sees it: from the side of the player to move, with two results only.

use super::arena::Arena;
use super::cells::Cells;
use crate::Variant;
use crate::position::Position;
use crate::seats::opponent;

/// Indexes of the two players in a [`Node`].
pub(super) const MOVER: usize = 0;
pub(super) const WAITER: usize = 1;

/// What a dead end with no goal in it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DeadEnds {
    /// Nobody may enter one. This serves `strict` as well as `classic`: a player who is blocked
    /// under the first has to enter the opponent's goal under the second, and loses either way.
    Forbidden,
    /// Whoever is blocked loses.
    Losing,
    /// A draw, counted as a win for this player. Asking both ways gives the three-way result.
    WonBy(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<const N: usize> {
    pub token: usize,
    /// The cells that the token may yet enter, goals aside.
    pub open: Cells<N>,
    /// For each player, the cells from which they win if it is their turn. At first these are
    /// the neighbours of their goals.
    pub scoring: [Cells<N>; 2],
    pub dead_ends: DeadEnds,
}

impl<const N: usize> Node<N> {
    /// The game must not be over. A draw counts as a win for the side `draws_to`.
    pub fn new(arena: &Arena<N>, position: &Position, variant: Variant, draws_to: usize) -> Self {
        let (token, mover) = (usize::from(position.token()), position.mover());
        let slime: Cells<N> = position.trail().iter().map(|&cell| usize::from(cell)).collect();
        let board: Cells<N> = (0..arena.neighbours.len()).collect();
        let dead_ends = match variant {
            Variant::Classic | Variant::Strict => DeadEnds::Forbidden,
            Variant::Rastros => DeadEnds::Losing,
            Variant::Taylor => DeadEnds::WonBy(if draws_to == mover { MOVER } else { WAITER }),
        };
        Self {
            token,
            open: (board - slime - arena.goals[0] - arena.goals[1]).without(token),
            scoring: [mover, opponent(mover)].map(|side| arena.around(arena.goals[side])),
            dead_ends,
        }
    }

    /// The steps that do not hand the opponent a scoring cell.
    pub fn moves(&self, arena: &Arena<N>) -> Cells<N> {
        (arena.neighbours[self.token] & self.open) - self.scoring[WAITER]
    }

    pub fn after(&self, to: usize) -> Self {
        Self {
            token: to,
            open: self.open.without(to),
            scoring: [self.scoring[WAITER], self.scoring[MOVER]],
            dead_ends: match self.dead_ends {
                DeadEnds::WonBy(player) => DeadEnds::WonBy(opponent(player)),
                same => same,
            },
        }
    }
}
