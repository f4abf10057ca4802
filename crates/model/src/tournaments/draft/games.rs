//! Gives online tables their matches.

use std::collections::hash_map::{Entry, HashMap};

use super::Draft;
use crate::matches::{Match, Placement, Setup};
use crate::prelude::*;
use crate::tournaments::change::{Change, Game, Play};
use crate::tournaments::state::State;

impl Draft {
    /// Gives a match to each online table that is due one, in the groups and the final too.
    pub fn start_games(&mut self) -> Result<()> {
        self.children.iter_mut().try_for_each(Draft::start_games)?;
        if self.state.setup.play != Play::Online || self.state.is_deleted() {
            return Ok(());
        }
        self.settle_without_the_withdrawn()?;
        let (state, round) = (&self.state, self.state.round());
        let (mut games, mut seated) = (Vec::new(), Vec::new());
        let mut setups = HashMap::<usize, Setup>::new();
        for table in next_games(state) {
            let played = state.tables.games(round, table).len();
            let is_replay = state.event.is_undecided(round, table);
            if is_replay && played > state.options.replays {
                continue;
            }
            let mut players = state.ids(&state.event.table(round, table)?.entrants);
            // The next seat starts each replay.
            let starter = state.tables.undecided_games(round, table) % players.len();
            players.rotate_left(starter);
            let setup = match setups.entry(players.len()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(state.setup.table(players.len())?),
            };
            let placement = Placement {
                id: state.id,
                parent: state.setup.parent,
                round,
                table,
                no_show_ms: setup.longest_wait(state.options.no_show_ms),
                replaces_result: !is_replay && (played > 0 || state.tables.was_unpaired(round)),
            };
            let seats = players.iter().copied().map(Some).collect();
            let mut setup = Setup { seats, tournament: Some(placement), ..setup.clone() };
            setup.limit_moves(placement.no_show_ms);
            seated.extend(players);
            let game = Match::create((self.new_id)().into(), self.now, Arc::new(setup))?;
            games.push(Game { table, r#match: game.id });
            self.started.push(game);
        }
        self.wait_for(seated);
        if games.is_empty() { Ok(()) } else { self.record(Change::GamesStarted { games }) }
    }

    /// A replay, or a pairing's later game, needs no match once a rival has withdrawn.
    fn settle_without_the_withdrawn(&mut self) -> Result<()> {
        let round = self.state.round();
        loop {
            let settled =
                |table| Some((table, self.state.event.result_by_withdrawal(round, table)?));
            let forfeits: Vec<_> = next_games(&self.state).filter_map(settled).collect();
            if forfeits.is_empty() {
                return Ok(());
            }
            let by = self.by.take();
            for (table, result) in forfeits {
                self.record(Change::Result { round, table, result, r#match: None })?;
            }
            self.by = by;
        }
    }
}

/// The first open table of each pairing in which no match is running.
fn next_games(state: &State) -> impl Iterator<Item = usize> {
    state.event.open_tables().into_iter().filter(|&table| {
        state.event.settings().tables_with(table).all(|other| {
            let comes_first = other < table && state.event.is_open(state.round(), other);
            !comes_first && !state.tables.running.contains_key(&other)
        })
    })
}
