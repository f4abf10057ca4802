//! Commands for a match in play.

use super::Draft;
use crate::matches::{AbortReason, Event, MoveRequest, Status};
use crate::prelude::*;

impl Draft {
    pub(super) fn play(&mut self, player: PlayerId, request: &MoveRequest) -> Result<()> {
        let state = &self.state;
        let seat = self.acting_seat(player, request.seat, |seat| state.to_move.contains(&seat))?;
        self.require_version(request.expected_version)?;
        match (request.expected_phase, state.game.phase()) {
            (Some(_), None) => Err(Refusal::GameHasNoPhases.into()),
            (Some(expected), Some(phase)) if expected != u64::from(phase) => {
                Err(Refusal::StalePhase { phase, expected }.into())
            }
            _ => self.record(Event::Move { seat, action: request.action.clone(), forced: false }),
        }
    }

    pub(super) fn resign(&mut self, player: PlayerId, seat: Option<usize>) -> Result<()> {
        let seat = self.seat_in_play(player, seat)?;
        self.record(Event::Resigned { seat })
    }

    pub(super) fn call_off(&mut self, player: PlayerId) -> Result<()> {
        let seats = &self.state.seats;
        let any_seat = self.state.seats_of(player).find(|&seat| !seats[seat].has_resigned);
        self.seat_in_play(player, any_seat)?;
        refuse_if(self.state.setup.tournament.is_some(), Refusal::TournamentGameNotAborted)?;
        let all_have_moved = seats.iter().all(|seat| seat.has_moved || seat.has_resigned);
        let is_too_late = all_have_moved || self.state.game.phase().is_some_and(|phase| phase > 1);
        refuse_if(is_too_late, Refusal::TooLateToAbort)?;
        self.abort(AbortReason::CalledOff, player)
    }

    pub(super) fn offer_draw(&mut self, player: PlayerId, seat: Option<usize>) -> Result<()> {
        let seat = self.seat_in_play(player, seat)?;
        let state = &self.state;
        // Agreeing to another's offer is always allowed; opening one is not, to stop pestering.
        let repeats = state.seats[seat].has_offered_draw && state.draw_offers().next().is_none();
        refuse_if(state.seats[seat].offers_draw || repeats, Refusal::DrawAlreadyOffered)?;
        self.record(Event::DrawOffered { seat })
    }

    pub(super) fn decline_draw(&mut self, player: PlayerId, seat: Option<usize>) -> Result<()> {
        let seat = self.seat_in_play(player, seat)?;
        refuse_if(self.state.draw_offers().next().is_none(), Refusal::NoDrawOffer)?;
        self.record(Event::DrawDeclined { seat })
    }

    fn seat_in_play(&self, player: PlayerId, asked: Option<usize>) -> Result<usize> {
        let seats = &self.state.seats;
        let seat = self.acting_seat(player, asked, |seat| !seats[seat].has_resigned)?;
        match seats[seat].has_resigned {
            true => Err(Refusal::SeatHasResigned { seat }.into()),
            false => Ok(seat),
        }
    }

    /// The seat that a player means. If none of theirs can act it is their first, so that the
    /// refusal can say why.
    pub(super) fn acting_seat(
        &self,
        player: PlayerId,
        asked: Option<usize>,
        can_act: impl Fn(usize) -> bool,
    ) -> Result<usize> {
        let state = &self.state;
        let first = state.seats_of(player).next().ok_or(Refusal::NotSeated)?;
        if let Some(seat) = asked
            && state.seats[state.check_seat(seat)?].player != Some(player)
        {
            return Err(Refusal::NotYourSeat { seat }.into());
        }
        self.require_not_over()?;
        refuse_if(state.status == Status::Open, Refusal::MatchNotStarted)?;
        let mut able = state.seats_of(player).filter(|&seat| can_act(seat));
        match (asked, able.next(), able.next()) {
            (Some(seat), ..) | (None, Some(seat), None) => Ok(seat),
            (None, None, _) => Ok(first),
            (None, Some(_), Some(_)) => Err(Refusal::SeveralOwnSeats.into()),
        }
    }
}
