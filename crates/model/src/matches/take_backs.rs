//! Taking moves back. The log keeps every move, and a later event says how many no longer stand.

use super::state::TakeBacks;
use super::{Entry, Event, Match};
use crate::prelude::*;

/// Without a limit, a match's log could grow for ever.
const MOST_TAKE_BACKS: u32 = 100;

/// A seat's wish to take its last move back.
#[derive(PartialEq, Serialize, ToSchema)]
pub struct TakeBackOffer {
    pub seat: usize,
    /// How many moves would go: 1, or 2 if the other seat has replied.
    pub moves: u32,
}

impl Match {
    pub fn take_back_offer(&self) -> Option<TakeBackOffer> {
        self.take_backs.asked_by.map(|seat| TakeBackOffer { seat, moves: self.moves_back_to(seat) })
    }

    /// A game that has take-backs has two seats, which alternate.
    fn moves_back_to(&self, seat: usize) -> u32 {
        if self.to_move.contains(&seat) { 2 } else { 1 }
    }

    /// The event that undoes a seat's last move and any reply to it, if the match allows that.
    pub fn taking_back(&self, seat: usize) -> Result<Event> {
        refuse_if(!self.game.has_take_backs(), Refusal::GameHasNoTakeBacks)?;
        refuse_if(self.setup.is_contested(), Refusal::ContestedGameHasNoTakeBacks)?;
        let most = MOST_TAKE_BACKS;
        refuse_if(self.take_backs.count >= most, Refusal::TooManyTakeBacks { most })?;
        let moves = self.moves_back_to(seat);
        refuse_if(self.moves < self.setup.given_moves + moves, Refusal::NothingToTakeBack)?;
        Ok(Event::TakenBack { seat, moves })
    }

    /// Each move's number earns the increment once, so taking back and playing again gains no time.
    pub(super) fn has_earned_increment(&self) -> bool {
        self.moves > self.take_backs.furthest_move.max(self.setup.given_moves)
    }

    pub(super) fn undo(&mut self, at: Time, moves: u32) -> Result<()> {
        let rewound = self.game.before(moves);
        self.game = rewound.ok_or_else(|| Problem::internal("too many moves were taken back"))?;
        self.take_backs = TakeBacks {
            count: self.take_backs.count + 1,
            asked_by: None,
            furthest_move: self.take_backs.furthest_move.max(self.moves),
        };
        self.moves -= moves;
        self.seats.iter_mut().for_each(|seat| seat.was_refused_take_back = false);
        // A seat that stays on turn keeps its deadline. One that loses the turn pays for the time used.
        if self.game.to_move() != self.to_move {
            self.clock.iter_mut().for_each(|clock| clock.stop(at, 0));
            self.seats.iter_mut().for_each(|seat| seat.expected_by = None);
        }
        Ok(())
    }

    pub(super) fn refuse_take_back(&mut self) {
        if let Some(asker) = self.take_backs.asked_by.take() {
            self.seats[asker].was_refused_take_back = true;
        }
    }
}

/// The moves of a whole log that were not taken back.
pub fn standing_moves(entries: &[Entry]) -> Vec<Raw> {
    let mut standing = Vec::new();
    for entry in entries {
        match &entry.event {
            Event::Move { action, .. } => standing.push(action.clone()),
            Event::TakenBack { moves, .. } => {
                standing.truncate(standing.len().saturating_sub(*moves as usize))
            }
            _ => {}
        }
    }
    standing
}
