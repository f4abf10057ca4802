//! Who may act, and how turns and phases move on.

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

    pub(super) fn may_act(&self, seat: usize) -> bool {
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
    pub(crate) fn settle(&mut self) -> Option<Effect> {
        self.outcome = self.win();
        if self.outcome.is_some() || self.hand_on_turn() {
            return None;
        }
        if self.position.phase == self.position.rules.max_phases {
            self.outcome = Some(self.at_phase_limit());
            return None;
        }
        self.position.phase += 1;
        self.turn = 0;
        for seat in &mut self.position.seats {
            seat.this_phase = PhaseRecord::default();
        }
        self.hand_on_turn();
        Some(Effect::PhaseStarted { phase: self.position.phase })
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
