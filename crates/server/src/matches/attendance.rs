//! Tournament matches, in which each entrant has a set time to make a first move.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Match;
use crate::ids::TournamentId;
use crate::time::Time;

/// Where in a tournament a match is played.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Placement {
    pub id: TournamentId,
    /// The event, if the tournament is one of its groups or its final.
    pub parent: Option<TournamentId>,
    pub round: usize,
    pub table: usize,
    /// How long each seat has for its first move, from when it is first on turn.
    pub no_show_ms: i64,
}

impl Match {
    /// Starts the wait for each seat that is on turn for the first time.
    pub(super) fn expect_seats(&mut self) {
        let Some(placement) = self.setup.tournament else { return };
        // A flag that falls before a first move is a no-show too.
        let flag = self.clock.as_ref().and_then(|clock| clock.running.and(clock.deadline));
        let limit = self.updated_at + placement.no_show_ms;
        for &seat in &self.to_move {
            self.seats[seat].expected_by.get_or_insert(flag.map_or(limit, |flag| flag.min(limit)));
        }
    }

    fn awaited(&self, seat: usize) -> Option<Time> {
        let seat = self.seats[seat];
        seat.expected_by.filter(|_| !seat.has_moved && !seat.has_resigned)
    }

    /// When a seat on turn that has never moved forfeits.
    pub fn no_show_at(&self) -> Option<Time> {
        self.setup.tournament?;
        self.to_move.iter().filter_map(|&seat| self.awaited(seat)).min()
    }

    /// The seats that had let their time for a first move pass by then.
    pub fn seats_absent(&self, at: Time) -> Vec<usize> {
        (0..self.seats.len())
            .filter(|&seat| self.awaited(seat).is_some_and(|by| by <= at))
            .collect()
    }

    /// The others that are still in the game.
    pub fn seats_present(&self, at: Time) -> Vec<usize> {
        let absent = self.seats_absent(at);
        let is_present = |seat: &usize| !self.seats[*seat].has_resigned && !absent.contains(seat);
        (0..self.seats.len()).filter(is_present).collect()
    }
}
