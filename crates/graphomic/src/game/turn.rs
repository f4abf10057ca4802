//! Who may act, and how turns and phases move on.

use crate::optional::nomic;
use crate::position::PhaseRecord;
use crate::{Effect, Game, MoveError, Order, optional};

impl Game {
    /// How many moves the seat may make in this phase, as the graphs are now.
    pub(crate) fn allowance(&self, seat: usize) -> usize {
        1 + optional::active_bonuses(&self.position, seat).count()
    }

    /// Whether the seat may act in this phase as things stand, now or when its turn comes.
    pub(crate) fn has_action_left(&self, seat: usize) -> bool {
        let record = self.position.seats[seat].this_phase;
        self.check_playing(seat).is_ok()
            && seat >= self.turn
            && !record.passed
            && record.moves_used < self.allowance(seat)
    }

    pub(crate) fn may_act(&self, seat: usize) -> bool {
        seat < self.players()
            && (self.position.rules.order == Order::Free || seat == self.turn)
            && self.has_action_left(seat)
    }

    pub(super) fn check_playing(&self, seat: usize) -> Result<(), MoveError> {
        match self.position.seats.get(seat) {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            None => Err(MoveError::SeatNotInGame { seat }),
            Some(player) if player.resigned => Err(MoveError::SeatAlreadyResigned { seat }),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn check_turn(&self, seat: usize) -> Result<(), MoveError> {
        self.check_playing(seat)?;
        if self.may_act(seat) {
            return Ok(());
        }
        let phase = self.position.phase;
        Err(match self.position.rules.order {
            Order::Seats => MoveError::OtherSeatToMove { seat, to_move: self.turn },
            Order::Free if self.position.seats[seat].this_phase.passed => {
                MoveError::SeatHasPassed { seat, phase }
            }
            Order::Free => MoveError::SeatOutOfMoves { seat, phase },
        })
    }

    pub(super) fn pass(&mut self, seat: usize) -> Vec<Effect> {
        self.position.seats[seat].this_phase.passed = true;
        Vec::new()
    }

    /// Runs after every action: ends the game, or finds who acts next.
    pub(crate) fn settle(&mut self) -> Vec<Effect> {
        self.outcome = self.win();
        if self.outcome.is_some() || self.hand_on_turn() || self.holds_phases {
            return Vec::new();
        }
        self.finish_phase()
    }

    /// From now on, a phase in which nobody can act lasts until [`end_phase`](Self::end_phase).
    ///
    /// ```
    /// use graphomic::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.hold_phases();
    /// for seat in 0..3 {
    ///     game.play(seat, &Move::Pass)?;
    /// }
    /// assert_eq!((game.phase(), game.to_move()), (1, vec![]));
    /// game.end_phase()?;
    /// assert_eq!((game.phase(), game.to_move()), (2, vec![0, 1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hold_phases(&mut self) {
        self.holds_phases = true;
    }

    /// Ends a held phase in which nobody can act, and returns what followed from that.
    pub fn end_phase(&mut self) -> Result<Vec<Effect>, MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if let Some(&seat) = self.to_move().first() {
            return Err(MoveError::PhaseNotOver { seat, phase: self.phase() });
        }
        let effects = self.finish_phase();
        self.add_witnesses();
        Ok(effects)
    }

    fn finish_phase(&mut self) -> Vec<Effect> {
        let mut effects = nomic::close_due(&mut self.position);
        if !effects.is_empty() {
            self.outcome = self.win();
        }
        if self.outcome.is_none() && self.position.phase == self.position.rules.max_phases {
            self.outcome = Some(self.at_phase_limit());
        }
        if self.outcome.is_none() {
            self.position.phase += 1;
            self.renew_turns();
            effects.push(Effect::PhaseStarted { phase: self.position.phase });
        }
        effects
    }

    /// Gives every seat its actions back, as at the start of a phase.
    pub(crate) fn renew_turns(&mut self) {
        self.turn = 0;
        for seat in &mut self.position.seats {
            seat.this_phase = PhaseRecord::default();
        }
        self.hand_on_turn();
    }

    /// Returns whether anyone is left to act in this phase.
    fn hand_on_turn(&mut self) -> bool {
        let next = (0..self.players()).find(|&seat| self.has_action_left(seat));
        if let (Order::Seats, Some(seat)) = (self.position.rules.order, next) {
            self.turn = seat;
        }
        next.is_some()
    }
}
