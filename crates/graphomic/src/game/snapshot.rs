//! A game as its players are shown it.

use crate::optional::{self, adventurer, items, nomic, power_debuff};
use crate::{Game, PlayerState, State};

impl Game {
    /// A snapshot to show to players.
    ///
    /// ```
    /// use graphomic::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.play(0, &Move::Adapt { from: 1, to: 2, delta: -1, graph: 0 })?;
    ///
    /// let state = game.state();
    /// assert_eq!(state.graphs[0], [[0, 0, 0], [0, 0, -1], [0, 0, 0]]);
    /// assert_eq!(state.players[0].moves_used, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self) -> State {
        let position = &self.position;
        State {
            phase: position.phase,
            graphs: position.graphs.to_rows(),
            points: position.seats.iter().map(|seat| seat.points).collect(),
            entities: position.entities().collect(),
            players: (0..self.players()).map(|seat| self.player_state(seat)).collect(),
            adventurers: adventurer::all(position),
            holders: items::holders(position),
            moved_items: items::moved_this_phase(position),
            proposals: nomic::open_proposals(position),
            votes_needed: nomic::votes_needed(position),
        }
    }

    fn player_state(&self, seat: usize) -> PlayerState {
        let position = &self.position;
        let done = position.seats[seat].this_phase;
        PlayerState {
            moves_used: done.moves_used,
            moves_allowed: self.allowance(seat),
            bonuses: optional::active_bonuses(position, seat).collect(),
            weakening_owed: self.has_action_left(seat) && power_debuff::is_owed(position, seat),
            weakened: done.weakened,
            fired: done.fired,
            advanced: done.advanced,
            proposed: position.rules.nomic.map(|_| done.proposed),
            passed: done.passed,
            resigned: self.has_resigned(seat),
        }
    }
}
