//! A position as its player to move sees it, small enough to search by the million.

use std::iter::once;

use crate::cell::{Cell, Cells, each, widened};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub token: Cell,
    /// The cells that the token could still come to, goals included.
    pub free: Cells,
    pub own_goal: Cell,
    pub other_goal: Cell,
}

impl Field {
    /// The usual start of a square board, with Blue to move.
    pub fn opening(side: u8) -> Self {
        let cells = (0..side).flat_map(|file| (0..side).map(move |rank| Cell::at(file, rank)));
        let token = Cell::at(side.div_ceil(2), side.div_ceil(2));
        Self {
            token,
            free: cells.filter(|&cell| cell != token).map(Cell::alone).sum(),
            own_goal: Cell::at(0, 0),
            other_goal: Cell::at(side - 1, side - 1),
        }
    }

    pub fn is_on_a_goal(self) -> bool {
        self.token == self.own_goal || self.token == self.other_goal
    }

    /// It is empty exactly when the game is over.
    pub fn moves(self) -> Cells {
        if self.is_on_a_goal() { 0 } else { widened(self.token.alone()) & self.free }
    }

    pub fn is_over(self) -> bool {
        self.moves() == 0
    }

    /// The opponent's view after a legal move.
    pub fn after(self, to: Cell) -> Self {
        let (open, mut reached) = (self.free & !to.alone(), 0);
        loop {
            let further = widened(reached | to.alone()) & open;
            if further == reached {
                let Self { own_goal: other_goal, other_goal: own_goal, .. } = self;
                return Self { token: to, free: reached, own_goal, other_goal };
            }
            reached = further;
        }
    }

    pub fn after_all(self, line: &[Cell]) -> Self {
        line.iter().fold(self, |field, &to| field.after(to))
    }

    /// This position, and the one after each move.
    pub fn along(self, line: &[Cell]) -> Vec<Self> {
        let later = line.iter().scan(self, |field, &to| {
            *field = field.after(to);
            Some(*field)
        });
        once(self).chain(later).collect()
    }

    pub fn reaches(self, cell: Cell) -> bool {
        cell == self.token || cell.is_in(self.free)
    }

    pub fn reaches_a_goal(self) -> bool {
        self.reaches(self.own_goal) || self.reaches(self.other_goal)
    }

    /// The legal moves, from the nearest to the mover's goal.
    pub fn moves_towards_goal(self) -> Vec<Cell> {
        let mut moves: Vec<_> = each(self.moves()).collect();
        moves.sort_by_key(|to| to.squared_distance(self.own_goal));
        moves
    }

    /// The same for a position's mirror image, for its twin with the colours swapped, and wherever
    /// the only difference is out of the token's reach.
    pub fn shape(self) -> [u64; 3] {
        let seen_from_goal = |is_mirrored: bool| {
            let place = |cell: Cell| {
                let [across, up] = cell.offsets(self.own_goal).map(|offset| offset as u8);
                if is_mirrored { Cell::at(up, across) } else { Cell::at(across, up) }.alone()
            };
            let other_goal = if self.reaches(self.other_goal) { place(self.other_goal) } else { 0 };
            [place(self.token), each(self.free).map(place).sum(), other_goal]
        };
        seen_from_goal(false).min(seen_from_goal(true))
    }
}
