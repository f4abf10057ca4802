//! Commands for a match that has not started.

use rand::seq::IteratorRandom;

use super::{Draft, not_seated};
use crate::games::Level;
use crate::ids::PlayerId;
use crate::matches::command::{SeatChoice, SeatWord};
use crate::matches::{AbortReason, BotRequest, Event, JoinRequest, Status};
use crate::problem::{Code, Problem, Result};

/// Joining and leaving are the only events that play does not bound.
const MOST_LOBBY_EVENTS: u32 = 1_000;

impl Draft {
    pub(super) fn join(&mut self, player: PlayerId, request: &JoinRequest) -> Result<()> {
        let state = &self.state;
        if state.is_seated(player) {
            return Ok(());
        }
        self.require_not_over()?;
        if state.status == Status::Playing {
            return Err(Code::MatchFull.because("every seat is taken"));
        }
        if state.version >= MOST_LOBBY_EVENTS {
            return Err(Code::MatchFull.because("too many have come and gone; open a new lobby"));
        }
        let mut free = (0..state.seats.len()).filter(|&seat| {
            state.seats[seat].player.is_none() && state.setup.reserved[seat].is_none()
        });
        let seat = match (request.seat, state.seat_reserved_for(player)) {
            (Some(SeatChoice::Word(SeatWord::All | SeatWord::None)), _) => {
                return Err(
                    Code::InvalidSeat.because("seat: to join, give a seat's number or \"random\"")
                );
            }
            (Some(SeatChoice::Number(seat)), kept) => Some(self.chosen_seat(seat, kept)?),
            (_, Some(kept)) => Some(kept),
            (Some(SeatChoice::Word(SeatWord::Random)), None) => free.choose(&mut rand::rng()),
            (None, None) => free.next(),
        };
        let seat = seat.ok_or_else(|| {
            Code::SeatReserved.because("every free seat is kept for an invited player")
        })?;
        self.record(Event::Joined { seat, player })
    }

    pub(super) fn add_bot(&mut self, player: PlayerId, request: &BotRequest) -> Result<()> {
        if self.state.setup.creator != Some(player) {
            return Err(Code::NotCreator.because("only the lobby's creator can seat a bot"));
        }
        self.require_open("it has no seat for a bot")?;
        let bot = self.state.setup.bot(request.level, |bot| self.state.is_seated(bot))?;
        self.join(bot, &JoinRequest { seat: request.seat })
    }

    fn chosen_seat(&self, seat: usize, kept: Option<usize>) -> Result<usize> {
        self.state.check_seat(seat)?;
        match kept {
            Some(kept) if kept == seat => Ok(seat),
            Some(kept) => {
                Err(Code::InvalidSeat.because(format_args!("you are invited to seat {kept}")))
            }
            None if self.state.seats[seat].player.is_some() => {
                Err(Code::SeatTaken.because(format_args!("seat {seat} is taken")))
            }
            None if self.state.setup.reserved[seat].is_some() => Err(Code::SeatReserved
                .because(format_args!("seat {seat} is kept for an invited player"))),
            None => Ok(seat),
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId) -> Result<()> {
        let seat = self.state.seats_of(player).next().ok_or_else(not_seated)?;
        self.require_open("resign or abort instead")?;
        self.record(Event::Left { seat })?;
        // A lobby that its creator hosts without a seat is meant to start empty.
        let is_nobody = |seat: Option<PlayerId>| seat.is_none_or(|it| Level::of(it).is_some());
        let hosted = self.state.setup.seats.iter().copied().all(is_nobody);
        if !hosted && self.state.occupants().all(is_nobody) {
            self.abort(AbortReason::Abandoned, player)?;
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self, player: PlayerId) -> Result<()> {
        if self.state.setup.creator != Some(player) {
            return Err(Code::NotCreator.because("only the lobby's creator can cancel it"));
        }
        self.require_open("it can no longer be cancelled")?;
        self.abort(AbortReason::Cancelled, player)
    }

    pub(super) fn decline(&mut self, player: PlayerId) -> Result<()> {
        if self.state.seat_reserved_for(player).is_none() {
            return Err(self.not_invited(player));
        }
        self.require_open("it can no longer be declined")?;
        self.abort(AbortReason::Declined, player)
    }

    fn not_invited(&self, player: PlayerId) -> Problem {
        let setup = &self.state.setup;
        if setup.creator == Some(player) && setup.reserved.iter().any(Option::is_some) {
            Code::OwnChallenge.because("this is your own challenge; cancel it instead")
        } else {
            Code::NotInvited.because("you are not invited to this match")
        }
    }

    pub(super) fn abort(&mut self, reason: AbortReason, player: PlayerId) -> Result<()> {
        self.record(Event::Aborted { reason, player: Some(player) })
    }

    fn require_open(&self, advice: &str) -> Result<()> {
        self.require_not_over()?;
        match self.state.status {
            Status::Open => Ok(()),
            _ => Err(Code::MatchStarted.because(format_args!("the match has started; {advice}"))),
        }
    }
}
