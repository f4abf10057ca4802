//! The pie rule: the second player may take over the first move, so the first has to make it fair.

use crate::{Game, Move, MoveError};

impl Game {
    /// The side that a seat plays, which is also its index in the rules' `goals`: 0 for Blue and 1
    /// for Red.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.pie = true;
    /// let mut game = Game::new(rules)?;
    /// game.play(0, &Move::new("d4"))?;
    /// game.play(1, &Move::Swap)?;
    ///
    /// // Seat 0 is Red now, and it is still Red's turn.
    /// assert_eq!((game.side_of(0), game.to_move()), (1, Some(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn side_of(&self, seat: usize) -> usize {
        seat ^ usize::from(self.swapped)
    }

    /// The seat that plays a side.
    pub fn seat_of(&self, side: usize) -> usize {
        self.side_of(side)
    }

    pub(crate) fn may_swap(&self) -> bool {
        self.rules().pie && self.steps() == 1 && !self.swapped
    }

    /// Whether the next move can be answered with a swap.
    pub(crate) fn cuts_the_pie(&self) -> bool {
        self.rules().pie && self.steps() == 0
    }

    pub(crate) fn swap(&mut self) -> Result<Move, MoveError> {
        if !self.rules().pie {
            return Err(MoveError::SwapWithoutPie);
        }
        if !self.may_swap() {
            return Err(MoveError::SwapOutOfPlace);
        }
        self.swapped = true;
        Ok(Move::Swap)
    }
}
