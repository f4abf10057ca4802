//! Commands for a match in play.

use super::{Draft, not_seated};
use crate::ids::PlayerId;
use crate::matches::{AbortReason, Event, MoveRequest, Status};
use crate::problem::{Code, Result};

impl Draft {
    pub(super) fn play(&mut self, player: PlayerId, request: &MoveRequest) -> Result<()> {
        let state = &self.state;
        let seat = self.acting_seat(player, request.seat, |seat| state.to_move.contains(&seat))?;
        if let Some(expected) =
            request.expected_version.filter(|&version| version != u64::from(state.version))
        {
            return Err(Code::StaleVersion.because(format_args!(
                "the match is at version {}, not {expected}",
                state.version
            )));
        }
        match (request.expected_phase, state.game.phase()) {
            (Some(_), None) => {
                Err(Code::InvalidRequest.because("expected_phase: this game has no phases"))
            }
            (Some(expected), Some(phase)) if expected != u64::from(phase) => {
                Err(Code::StaleVersion
                    .because(format_args!("the match is in phase {phase}, not {expected}")))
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
        if self.state.setup.tournament.is_some() {
            return Err(Code::TournamentGame
                .because("a tournament's game cannot be aborted; resign instead"));
        }
        let all_have_moved = seats.iter().all(|seat| seat.has_moved || seat.has_resigned);
        if all_have_moved || self.state.game.phase().is_some_and(|phase| phase > 1) {
            return Err(Code::TooLateToAbort
                .because("everyone has had a turn; resign or offer a draw instead"));
        }
        self.abort(AbortReason::CalledOff, player)
    }

    pub(super) fn offer_draw(&mut self, player: PlayerId, seat: Option<usize>) -> Result<()> {
        let seat = self.seat_in_play(player, seat)?;
        let state = &self.state;
        // Agreeing to another's offer is always allowed; opening one is not, to stop pestering.
        let repeats = state.seats[seat].has_offered_draw && state.draw_offers().next().is_none();
        if state.seats[seat].offers_draw || repeats {
            return Err(Code::DrawAlreadyOffered.because("you have already offered a draw"));
        }
        self.record(Event::DrawOffered { seat })
    }

    pub(super) fn decline_draw(&mut self, player: PlayerId, seat: Option<usize>) -> Result<()> {
        let seat = self.seat_in_play(player, seat)?;
        if self.state.draw_offers().next().is_none() {
            return Err(Code::NoDrawOffer.because("nobody is offering a draw"));
        }
        self.record(Event::DrawDeclined { seat })
    }

    fn seat_in_play(&self, player: PlayerId, asked: Option<usize>) -> Result<usize> {
        let seats = &self.state.seats;
        let seat = self.acting_seat(player, asked, |seat| !seats[seat].has_resigned)?;
        match seats[seat].has_resigned {
            true => Err(Code::AlreadyResigned.because(format_args!("seat {seat} has resigned"))),
            false => Ok(seat),
        }
    }

    /// The seat that a player means. If none of theirs can act it is their first, so that the
    /// refusal can say why.
    fn acting_seat(
        &self,
        player: PlayerId,
        asked: Option<usize>,
        can_act: impl Fn(usize) -> bool,
    ) -> Result<usize> {
        let state = &self.state;
        let first = state.seats_of(player).next().ok_or_else(not_seated)?;
        if let Some(seat) = asked
            && state.seats[state.check_seat(seat)?].player != Some(player)
        {
            return Err(Code::NotYourSeat.because(format_args!("seat {seat} is not yours")));
        }
        self.require_not_over()?;
        if state.status == Status::Open {
            return Err(
                Code::MatchNotStarted.because("the match has not started: a seat is still free")
            );
        }
        let mut able = state.seats_of(player).filter(|&seat| can_act(seat));
        match (asked, able.next(), able.next()) {
            (Some(seat), ..) | (None, Some(seat), None) => Ok(seat),
            (None, None, _) => Ok(first),
            (None, Some(_), Some(_)) => Err(Code::SeatRequired
                .because("you hold several seats that could act; say which with `seat`")),
        }
    }
}
