//! A match that starts after some moves, as when a player tries a game again from where it turned.
//! The moves are ordinary events, stored in the commit that creates the match.

use super::{Entry, Event, Match, Receipt, Setup, Step};
use crate::bots;
use crate::prelude::*;

/// A move for each vertex of the largest graph but the start, and a swap.
const MOST_GIVEN_MOVES: usize = 1_024;

impl Setup {
    /// Nobody else is made to play on from moves that they did not choose.
    pub(super) fn give_moves(&mut self, moves: Vec<Raw>) -> Result<()> {
        if moves.is_empty() {
            return Ok(());
        }
        let most = MOST_GIVEN_MOVES;
        refuse_if(moves.len() > most, Refusal::TooManyGivenMoves { most })?;
        refuse_if(!self.start()?.has_take_backs(), Refusal::GameTakesNoGivenMoves)?;
        let agrees = |seat: &Option<PlayerId>| {
            seat.is_some_and(|it| Some(it) == self.creator || bots::level_of(it).is_some())
        };
        refuse_if(!self.seats.iter().all(agrees), Refusal::GivenMovesNeedBots)?;
        (self.given_moves, self.moves_to_give) = (moves.len() as u32, moves);
        Ok(())
    }

    /// What [`Match::open`] costs.
    pub fn opening_cost(&self) -> Cost {
        let of_moves = if self.moves_to_give.is_empty() { Cost::Trivial } else { Cost::Medium };
        self.rules.start_cost().max(of_moves)
    }
}

impl Match {
    /// A new match after any moves that it is given, with their entries.
    pub fn open(id: MatchId, at: Time, setup: Arc<Setup>) -> Result<(Arc<Self>, Vec<Entry>)> {
        let (mut state, mut entries) = (Arc::new(Self::create(id, at, setup.clone())?), Vec::new());
        for (index, action) in setup.moves_to_give.iter().enumerate() {
            let event =
                Event::Move { seat: state.to_move[0], action: action.clone(), forced: false };
            let step = Step::take(&state, Entry::new(state.version + 1, at, event));
            let Step { entry, after, .. } = step.map_err(|problem| {
                problem.with_code(Code::IllegalMove).at(Place::Move { move_number: index + 1 })
            })?;
            refuse_if(after.status.is_over(), Refusal::GivenMovesEndTheGame)?;
            entries.push(Entry { checkpoint: after.checkpoint_if_due(state.version), ..entry });
            state = after;
        }
        Ok((state, entries))
    }

    /// The log of a match that was just opened. The receipt goes on its last entry, so that a retry
    /// gets the same answer.
    pub fn first_entries(&self, given: Vec<Entry>, receipt: Option<Receipt>) -> Vec<Entry> {
        let mut entries = vec![self.creation(None)];
        entries.extend(given);
        entries.last_mut().into_iter().for_each(|last| last.receipt = receipt);
        entries
    }
}
