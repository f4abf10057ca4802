//! Commands for a match that has not started.

use rand::seq::IteratorRandom;

use super::Draft;
use crate::bots;
use crate::matches::command::SeatWord;
use crate::matches::{AbortReason, BotRequest, Event, JoinRequest, SeatChoice, Status};
use crate::prelude::*;

/// Joining and leaving are the only events that play does not bound.
const MOST_LOBBY_EVENTS: u32 = 1_000;

impl Draft {
    pub(super) fn join(&mut self, player: PlayerId, request: &JoinRequest) -> Result<()> {
        let state = &self.state;
        if state.is_seated(player) {
            return Ok(());
        }
        self.require_not_over()?;
        refuse_if(state.status == Status::Playing, Refusal::MatchFull)?;
        refuse_if(state.version >= MOST_LOBBY_EVENTS, Refusal::LobbyWornOut)?;
        let mut free = (0..state.seats.len()).filter(|&seat| {
            state.seats[seat].player.is_none() && state.setup.reserved[seat].is_none()
        });
        let seat = match (request.seat, state.seat_reserved_for(player)) {
            (Some(SeatChoice::Word(SeatWord::All | SeatWord::None)), _) => {
                return Err(Refusal::SeatWordNotForJoining.into());
            }
            (Some(SeatChoice::Number(seat)), kept) => Some(self.chosen_seat(seat, kept)?),
            (_, Some(kept)) => Some(kept),
            (Some(SeatChoice::Word(SeatWord::Random)), None) => free.choose(&mut rand::rng()),
            (None, None) => free.next(),
        };
        let seat = seat.ok_or(Refusal::AllSeatsReserved)?;
        self.record(Event::Joined { seat, player })
    }

    pub(super) fn add_bot(&mut self, player: PlayerId, request: &BotRequest) -> Result<()> {
        refuse_if(self.state.setup.creator != Some(player), Refusal::OnlyCreatorSeatsBots)?;
        self.require_open(Refusal::TooLateForBot)?;
        let bot = self.state.setup.bot(request.level, |bot| self.state.is_seated(bot))?;
        self.join(bot, &JoinRequest { seat: request.seat })
    }

    fn chosen_seat(&self, seat: usize, kept: Option<usize>) -> Result<usize> {
        self.state.check_seat(seat)?;
        match kept {
            Some(kept) if kept == seat => Ok(seat),
            Some(kept) => Err(Refusal::InvitedToOtherSeat { seat: kept }.into()),
            None if self.state.seats[seat].player.is_some() => {
                Err(Refusal::SeatTaken { seat }.into())
            }
            None if self.state.setup.reserved[seat].is_some() => {
                Err(Refusal::SeatReserved { seat }.into())
            }
            None => Ok(seat),
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId) -> Result<()> {
        let seat = self.state.seats_of(player).next().ok_or(Refusal::NotSeated)?;
        self.require_open(Refusal::TooLateToLeave)?;
        self.record(Event::Left { seat })?;
        // A lobby that its creator hosts without a seat is meant to start empty.
        let is_nobody = |seat: Option<PlayerId>| seat.is_none_or(|it| bots::level_of(it).is_some());
        let hosted = self.state.setup.seats.iter().copied().all(is_nobody);
        if !hosted && self.state.occupants().all(is_nobody) {
            self.abort(AbortReason::Abandoned, player)?;
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self, player: PlayerId) -> Result<()> {
        refuse_if(self.state.setup.creator != Some(player), Refusal::OnlyCreatorCancels)?;
        self.require_open(Refusal::TooLateToCancel)?;
        self.abort(AbortReason::Cancelled, player)
    }

    pub(super) fn decline(&mut self, player: PlayerId) -> Result<()> {
        if self.state.seat_reserved_for(player).is_none() {
            return Err(self.not_invited(player));
        }
        self.require_open(Refusal::TooLateToDecline)?;
        self.abort(AbortReason::Declined, player)
    }

    fn not_invited(&self, player: PlayerId) -> Problem {
        let setup = &self.state.setup;
        if setup.creator == Some(player) && setup.reserved.iter().any(Option::is_some) {
            Problem::from(Refusal::OwnChallenge)
        } else {
            Problem::from(Refusal::NotInvited)
        }
    }

    pub(super) fn abort(&mut self, reason: AbortReason, player: PlayerId) -> Result<()> {
        self.record(Event::Aborted { reason, player: Some(player) })
    }

    fn require_open(&self, if_started: Refusal) -> Result<()> {
        self.require_not_over()?;
        refuse_if(self.state.status != Status::Open, if_started)
    }
}
