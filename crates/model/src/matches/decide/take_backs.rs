//! Asking to take a move back, and answering.

use super::Draft;
use crate::matches::{Event, TakeBackRequest};
use crate::prelude::*;

impl Draft {
    /// Needs consent only if another person holds a seat.
    pub(super) fn take_back(&mut self, player: PlayerId, request: &TakeBackRequest) -> Result<()> {
        let state = &self.state;
        let seat = self.seat_off_turn(player, request.seat)?;
        let taken_back = state.taking_back(seat)?;
        self.require_version(request.expected_version)?;
        if !state.has_person_other_than(player) {
            return self.record(taken_back);
        }
        match state.take_backs.asked_by {
            Some(asker) if asker == seat => Err(Refusal::TakeBackAlreadyAsked.into()),
            Some(_) => Err(Refusal::TakeBackAwaitsAnswer.into()),
            None if state.seats[seat].was_refused_take_back => Err(Refusal::TakeBackRefused.into()),
            None => self.record(Event::TakeBackAsked { seat }),
        }
    }

    pub(super) fn accept_take_back(
        &mut self,
        player: PlayerId,
        request: &TakeBackRequest,
    ) -> Result<()> {
        let (seat, asker) = self.answering(player, request)?;
        refuse_if(seat == asker, Refusal::OwnTakeBack)?;
        self.record(self.state.taking_back(asker)?)
    }

    /// The seat that asked may do this too, to withdraw.
    pub(super) fn decline_take_back(
        &mut self,
        player: PlayerId,
        request: &TakeBackRequest,
    ) -> Result<()> {
        let (seat, _) = self.answering(player, request)?;
        self.record(Event::TakeBackDeclined { seat })
    }

    /// The seat that answers, and the one that asked.
    fn answering(&self, player: PlayerId, request: &TakeBackRequest) -> Result<(usize, usize)> {
        let seat = self.seat_off_turn(player, request.seat)?;
        self.require_version(request.expected_version)?;
        Ok((seat, self.state.take_backs.asked_by.ok_or(Refusal::NoTakeBackAsked)?))
    }

    /// Whoever holds several seats and names none means the one that moved last.
    fn seat_off_turn(&self, player: PlayerId, asked: Option<usize>) -> Result<usize> {
        let state = &self.state;
        let off_turn = state.seats_of(player).find(|seat| !state.to_move.contains(seat));
        self.acting_seat(player, asked.or(off_turn), |_| false)
    }
}
