//! What else must be stored in the commit that stores a match's events. An ordinary move in a
//! friendly match with no clock has none but the next player's turn.
//!
//! The store passes these to the SQL function `append_events` as JSON, so a list's name is a key
//! that it looks for, and a row's fields are a table's columns.

pub mod rows;

use uuid::Uuid;

use crate::matches::{Match, Status};
use crate::prelude::*;

/// Every game passes through one of a few positions before this, so those stay open to analysis.
const FIRST_GUARDED_MOVE: u32 = 3;
/// A game with no deadline may be abandoned for good, and must not close its position for good.
const LONGEST_GUARD: i64 = 7 * DAY;

/// A struct of lists, which can be joined to another of its kind.
macro_rules! lists {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$meta:meta])* pub $list:ident: $type:ident$(<$row:ty>)?,)+ }) => {
        $(#[$doc])*
        #[serde_with::apply(Vec => #[serde(skip_serializing_if = "Vec::is_empty")])]
        #[derive(Clone, Default, serde::Serialize)]
        pub struct $name {
            $($(#[$meta])* pub $list: $type$(<$row>)?,)+
        }

        impl $name {
            pub fn append(&mut self, other: &mut Self) {
                $(self.$list.append(&mut other.$list);)+
            }
        }
    };
}
pub(crate) use lists;

lists! {
    pub struct Effects {
        pub created: Vec<rows::NewMatch>,
        pub statuses: Vec<rows::NewStatus>,
        pub participants_removed: Vec<rows::Participant>,
        pub participants_added: Vec<rows::Participant>,
        pub timers_cleared: Vec<MatchId>,
        pub timers_set: Vec<rows::Timer>,
        /// The commit loses a race unless every one of these is still waiting.
        pub seeks_paired: Vec<rows::PairedSeek>,
        pub in_play: Vec<rows::GameInPlay>,
        pub out_of_play: Vec<MatchId>,
        /// Matches that their tournaments have yet to count.
        pub games_ended: Vec<rows::TournamentGame>,
        /// Each also goes to the webhooks that want it.
        pub results: Vec<rows::GameResult>,
        /// People whose turn begins, for their webhooks. Nearly every move has one, so these go to
        /// the database as columns, and not in the JSON.
        #[serde(skip)]
        pub turns: Vec<rows::Turn>,
    }
}

impl Effects {
    /// For a new match, in the state in which it is first stored.
    pub fn creating(state: &Match, creation_key: Option<Uuid>, join_code: Option<String>) -> Self {
        let setup = &state.setup;
        let mut effects = Self::default();
        effects.created.push(rows::NewMatch {
            id: state.id,
            game: setup.game,
            status: state.status,
            listed: setup.is_listed(),
            creator: setup.creator,
            creation_key,
            join_code,
            rematch_of: setup.rematch_of,
            rules_bytes: setup.rules.text().len(),
            tournament_id: setup.tournament.map(|table| table.id),
            parent_id: setup.tournament.and_then(|table| table.parent),
        });
        // Anyone can import a record that names anyone, so it goes into nobody's history.
        if !setup.imported {
            effects.participants_added = participants(state, None);
            effects.move_timer(None, state);
            effects.track_play(state);
            effects.turns = turns(None, state);
        }
        effects
    }

    pub fn changing(before: &Match, after: &Match) -> Self {
        let mut effects = Self::overruling(before, after);
        if let Some(table) = after.setup.tournament.filter(|_| after.status.is_over()) {
            effects
                .games_ended
                .push(rows::TournamentGame { tournament_id: table.id, match_id: after.id });
        }
        effects
    }

    /// For a change by the match's own tournament, which need not be told of it.
    pub fn overruling(before: &Match, after: &Match) -> Self {
        let mut effects = Self::default();
        let same_status = before.status == after.status;
        // The lists learn of a finish from its result; see the store's `listing::file_results`.
        if after.status != Status::Finished && (!same_status || after.status == Status::Open) {
            if !same_status {
                effects.statuses.push(rows::NewStatus { id: after.id, status: after.status });
            }
            effects.participants_removed = participants(before, same_status.then_some(after));
            effects.participants_added = participants(after, same_status.then_some(before));
        }
        effects.move_timer(Some(before), after);
        effects.track_play(after);
        effects.turns = turns(Some(before), after);
        effects.results.extend(result(after));
        effects
    }

    /// For a new match between those who made these seeks.
    pub fn pairing(state: &Match, seeks: &[SeekId]) -> Self {
        let paired = seeks.iter().map(|&id| rows::PairedSeek { id, match_id: state.id });
        Self { seeks_paired: paired.collect(), ..Self::creating(state, None, None) }
    }

    fn move_timer(&mut self, before: Option<&Match>, after: &Match) {
        match after.wake_at() {
            due_at if due_at == before.and_then(Match::wake_at) => {}
            Some(due_at) => self.timers_set.push(rows::Timer { match_id: after.id, due_at }),
            None => self.timers_cleared.push(after.id),
        }
    }

    /// Keeps what the checks of fair play need to know of a rated or tournament game.
    fn track_play(&mut self, state: &Match) {
        match state.status {
            _ if !state.setup.is_contested() => {}
            Status::Open => {}
            Status::Playing => {
                let entrants = (state.seats.iter())
                    .filter(|seat| state.setup.tournament.is_some() && !seat.has_resigned);
                self.in_play.push(rows::GameInPlay {
                    match_id: state.id,
                    entrants: entrants.filter_map(|seat| seat.player).collect(),
                    likeness: (state.moves >= FIRST_GUARDED_MOVE).then(|| state.game.likeness()),
                    lapses_at: state.deadline().is_none().then(|| state.updated_at + LONGEST_GUARD),
                });
            }
            Status::Finished | Status::Aborted => self.out_of_play.push(state.id),
        }
    }
}

/// A match's participants, but for those whom `other` has too.
fn participants(state: &Match, other: Option<&Match>) -> Vec<rows::Participant> {
    let unchanged = other.map(Match::participants).unwrap_or_default();
    let players = state.participants().into_iter().filter(|player| !unchanged.contains(player));
    let row = |player_id| rows::Participant {
        player_id,
        status: state.status,
        game: state.setup.game,
        match_id: state.id,
        listed: state.setup.is_listed(),
    };
    players.map(row).collect()
}

/// One for each person whose turn has begun, however many seats they hold.
fn turns(before: Option<&Match>, after: &Match) -> Vec<rows::Turn> {
    let seats = after.new_turns(before).map(|seat| after.seats[seat]).filter(|it| it.is_person());
    let mut players: Vec<_> = seats.filter_map(|seat| seat.player).collect();
    players.dedup();
    let (match_id, version, at) = (after.id, after.version, after.updated_at);
    players.into_iter().map(|player_id| rows::Turn { player_id, match_id, version, at }).collect()
}

fn result(state: &Match) -> Option<rows::GameResult> {
    let result = state.result.as_ref()?;
    // Those who played to the end without winning still come before those who gave up.
    let rank = |seat: usize| match (result.winners.contains(&seat), state.seats[seat].has_resigned)
    {
        (true, _) => 1,
        (false, false) => 2,
        (false, true) => 3,
    };
    Some(rows::GameResult {
        match_id: Some(state.id),
        game: state.setup.game.into(),
        listed: state.setup.is_listed(),
        seats: state.occupants().flatten().collect(),
        winners: result.winners.clone(),
        reason: result.reason.clone(),
        ranks: state.setup.rated.then(|| (0..state.seats.len()).map(rank).collect()),
        finished_at: state.updated_at,
        venue: state.setup.tournament.map(|table| rows::Venue {
            tournament_id: table.id,
            parent_id: table.parent,
            round: table.round,
            table_number: table.table,
            corrects: table.replaces_result,
            seats_out: None,
        }),
    })
}
