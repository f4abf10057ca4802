//! A tournament at one revision, and how a change takes it to the next. Stored tournaments replay
//! through this file, so what an existing change does must never change.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use tournament::{Pairing, Tournament};

use super::change::{Change, Entrant, Entry, Options, Play, Stall, TournamentSetup};
use crate::matches::Visibility;
use crate::prelude::*;

/// A tournament is `open` until it is paired or split into groups.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Open,
    Playing,
    Finished,
}

#[derive(Clone)]
pub struct State {
    pub id: TournamentId,
    pub setup: Arc<TournamentSetup>,
    pub options: Options,
    /// Its entrants are named by their ids.
    pub event: Tournament,
    /// The player behind each of the event's entrants.
    pub players: Vec<PlayerId>,
    indices: HashMap<PlayerId, usize>,
    /// By round and table: the match, and its replays.
    games: BTreeMap<(usize, usize), Vec<MatchId>>,
    /// By table of the latest round: the match whose result is awaited.
    pub running: BTreeMap<usize, MatchId>,
    /// By round and table: the organiser whose result stands.
    authors: BTreeMap<(usize, usize), PlayerId>,
    pub barred: BTreeSet<PlayerId>,
    pub groups: Vec<TournamentId>,
    pub r#final: Option<TournamentId>,
    /// Since when the latest round has had all its results.
    pub complete_since: Option<Time>,
    pub log: Vec<Arc<Entry>>,
}

impl State {
    pub fn create(id: TournamentId, first: Arc<Entry>) -> Result<Self> {
        let Change::Created { setup, options } = &first.change else {
            return Err(Problem::internal(format_args!("the log of {id} lacks its creation")));
        };
        Ok(Self {
            id,
            event: Tournament::new(setup.settings.clone())?,
            setup: setup.clone(),
            options: options.clone(),
            players: Vec::new(),
            indices: HashMap::new(),
            games: BTreeMap::new(),
            running: BTreeMap::new(),
            authors: BTreeMap::new(),
            barred: BTreeSet::new(),
            groups: Vec::new(),
            r#final: None,
            complete_since: None,
            log: vec![first],
        })
    }

    /// Moves on by one change. After a refusal the state must be thrown away.
    pub fn apply(&mut self, entry: Arc<Entry>) -> Result<()> {
        match entry.change {
            Change::Created { .. } => return Err(Problem::internal("created twice")),
            Change::Adjusted { ref options } => self.options = options.clone(),
            Change::VisibilityChanged { visibility, full_names } => {
                let setup = Arc::make_mut(&mut self.setup);
                (setup.visibility, setup.full_names) = (visibility, full_names);
            }
            Change::HandedOver { organiser } => {
                Arc::make_mut(&mut self.setup).organiser = organiser;
                self.options.co_organisers.retain(|&other| other != organiser);
            }
            Change::Barred { player } => _ = self.barred.insert(player),
            Change::Unbarred { player } => _ = self.barred.remove(&player),
            Change::SchoolsErased { ref entrants } => self.erase_schools(entrants)?,
            Change::Deleted => self.running.clear(),
            Change::Entered { ref entrants } => {
                for entrant in entrants {
                    self.indices.insert(entrant.id, self.event.add_entrant(details(entrant))?);
                    self.players.push(entrant.id);
                }
            }
            Change::Removed { ref entrants } => {
                let removed = self.indices(entrants)?.into_iter().collect();
                self.event.remove_entrants(&removed)?;
                self.players.retain(|player| !removed.contains(&self.indices[player]));
                self.indices = self.players.iter().copied().zip(0..).collect();
            }
            Change::EntrantEdited { ref entrant } => {
                self.event.edit_entrant(self.index(entrant.id)?, details(entrant))?
            }
            Change::Withdrew { entrant } => self.event.withdraw(self.index(entrant)?)?,
            Change::Returned { entrant } => self.event.reinstate(self.index(entrant)?)?,
            Change::ByeRequested { entrant, round, kind } => {
                self.event.request_bye(self.index(entrant)?, round, kind)?
            }
            Change::ByeCancelled { entrant, round } => {
                self.event.cancel_bye(self.index(entrant)?, round)?
            }
            Change::ByeMissed { entrant, round } => {
                self.event.miss_bye(self.index(entrant)?, round)?
            }
            Change::Seeded { ref entrants, rounds, .. } => {
                self.event.set_seeding(self.indices(entrants)?)?;
                rounds.into_iter().try_for_each(|rounds| self.event.set_rounds(rounds))?
            }
            Change::Paired { ref tables, ref byes, .. } => {
                let tables = tables.iter().map(|table| self.indices(table));
                let tables = tables.collect::<Result<_>>()?;
                self.event.add_round(&Pairing { tables, byes: self.indices(byes)? })?;
                self.complete_since = None;
            }
            Change::Swapped { round, entrants: [one, other] } => {
                let swapped = [self.index(one)?, self.index(other)?];
                self.event.swap(swapped[0], swapped[1])?;
                let latest = self.event.round(round)?;
                let tables = swapped.map(|entrant| latest.table_of(entrant));
                tables.into_iter().flatten().for_each(|table| self.discard_game(table));
            }
            Change::GamesStarted { ref games } => {
                for game in games {
                    self.games.entry((self.round(), game.table)).or_default().push(game.r#match);
                    self.running.insert(game.table, game.r#match);
                }
            }
            Change::Result { round, table, ref result, .. } => {
                let reseated = self.event.set_result(round, table, result.clone())?;
                reseated.into_iter().for_each(|table| self.discard_game(table));
                if round == self.round() {
                    self.running.remove(&table);
                }
                match entry.by {
                    Some(organiser) => self.authors.insert((round, table), organiser),
                    None => self.authors.remove(&(round, table)),
                };
            }
            Change::ResultCleared { round, table } => {
                self.event.clear_result(round, table)?;
                self.authors.remove(&(round, table));
                self.complete_since = None;
            }
            Change::Split { ref groups } => self.groups = groups.clone(),
            Change::GroupsPaired { .. } | Change::Stalled(_) => {}
            Change::Promoted { r#final } => self.r#final = Some(r#final),
            Change::Finished => self.event.finish_early()?,
        }
        if matches!(entry.change, Change::Paired { .. } | Change::Result { .. }) {
            let is_complete = !self.event.has_open_table();
            self.complete_since = is_complete.then(|| self.complete_since.unwrap_or(entry.at));
        }
        self.log.push(entry);
        Ok(())
    }

    fn erase_schools(&mut self, players: &[PlayerId]) -> Result<()> {
        for index in players.iter().filter_map(|player| self.indices.get(player)) {
            let without = Entrant { school: None, ..self.entrant(*index) };
            self.event.edit_entrant(*index, details(&without))?;
        }
        let players: HashSet<_> = players.iter().collect();
        let is_theirs =
            |entrant: &Entrant| entrant.school.is_some() && players.contains(&entrant.id);
        for entry in self.log.iter_mut().filter(|it| it.change.entrants().iter().any(is_theirs)) {
            let entrants = Arc::make_mut(entry).change.entrants_mut().iter_mut();
            entrants.filter(|entrant| is_theirs(entrant)).for_each(|entrant| entrant.school = None);
        }
        Ok(())
    }

    /// Forgets the match of a table that now seats other entrants.
    fn discard_game(&mut self, table: usize) {
        self.running.remove(&table);
        self.games.remove(&(self.round(), table));
    }

    /// The tournament as it was at an earlier revision.
    pub fn at(&self, revision: u32) -> Result<Self> {
        let mut state = Self::create(self.id, self.log[0].clone())?;
        self.log[1..revision as usize].iter().try_for_each(|entry| state.apply(entry.clone()))?;
        Ok(state)
    }

    /// In units of about what one entrant's round takes, in memory or in a report.
    pub fn size(&self) -> usize {
        self.players.len() * (3 + self.round())
    }

    /// What it costs to copy it, to change it or to write a report of it.
    pub fn cost(&self) -> Cost {
        cost_of([self])
    }

    pub fn revision(&self) -> u32 {
        self.log.len() as u32
    }

    /// The number of the latest round, or 0.
    pub fn round(&self) -> usize {
        self.event.rounds().len()
    }

    pub fn status(&self) -> Status {
        match self.event.is_finished() {
            true => Status::Finished,
            false if self.round() > 0 || self.is_split() => Status::Playing,
            false => Status::Open,
        }
    }

    pub fn is_split(&self) -> bool {
        !self.groups.is_empty()
    }

    /// The groups, and then the final.
    pub fn children(&self) -> impl Iterator<Item = TournamentId> {
        self.groups.iter().copied().chain(self.r#final)
    }

    /// The whole event that this is, or is part of.
    pub fn root(&self) -> TournamentId {
        self.setup.parent.unwrap_or(self.id)
    }

    pub fn is_listed(&self) -> bool {
        self.setup.visibility == Visibility::Public
    }

    pub fn is_private(&self) -> bool {
        self.setup.visibility == Visibility::Private
    }

    pub fn is_deleted(&self) -> bool {
        self.log.last().is_some_and(|entry| matches!(entry.change, Change::Deleted))
    }

    pub fn organisers(&self) -> impl Iterator<Item = PlayerId> {
        [self.setup.organiser].into_iter().chain(self.options.co_organisers.iter().copied())
    }

    /// When the next round is paired, or the tournament finished, with nobody asking.
    pub fn due_at(&self) -> Option<Time> {
        let advances = self.options.auto_advance
            && !self.event.is_finished()
            && self.recorded_stall().is_none();
        let pause = if self.event.rounds_left() > 0 { self.options.break_ms } else { 0 };
        self.complete_since.filter(|_| advances).map(|since| since + pause)
    }

    /// Why `auto_advance` waits for an organiser, if it does.
    pub fn stall(&self) -> Option<Stall> {
        let awaits_no_game = self.setup.play == Play::Online && self.running.is_empty();
        if self.options.auto_advance
            && awaits_no_game
            && self.round() > 0
            && self.complete_since.is_none()
        {
            // What is left is undecided, and has had all its replays.
            let (round, tables) = (self.round(), self.event.open_tables());
            return Some(Problem::from(tournament::Error::RoundStillOpen { round, tables }).into());
        }
        self.recorded_stall().cloned()
    }

    fn recorded_stall(&self) -> Option<&Stall> {
        match &self.log.last()?.change {
            Change::Stalled(stall) => Some(stall),
            _ => None,
        }
    }

    /// The organiser who entered the table's result, unless it has none or the server gave it.
    pub fn entered_by(&self, round: usize, table: usize) -> Option<PlayerId> {
        self.authors.get(&(round, table)).copied()
    }

    pub fn games(&self, round: usize, table: usize) -> &[MatchId] {
        self.games.get(&(round, table)).map_or(&[], Vec::as_slice)
    }

    pub fn has_entered(&self, player: PlayerId) -> bool {
        self.indices.contains_key(&player)
    }

    pub fn is_active(&self, player: PlayerId) -> bool {
        self.indices.get(&player).is_some_and(|&index| !self.event.is_withdrawn(index))
    }

    pub fn index(&self, player: PlayerId) -> Result<usize> {
        self.indices
            .get(&player)
            .copied()
            .ok_or_else(|| Refusal::NotEntered { name: player.to_string() }.into())
    }

    fn indices(&self, players: &[PlayerId]) -> Result<Vec<usize>> {
        players.iter().map(|&player| self.index(player)).collect()
    }

    pub fn ids(&self, entrants: &[usize]) -> Vec<PlayerId> {
        entrants.iter().map(|&entrant| self.players[entrant]).collect()
    }

    pub fn entrant(&self, index: usize) -> Entrant {
        let details = &self.event.entrants()[index];
        Entrant { id: self.players[index], school: details.school.clone(), rating: details.rating }
    }
}

pub(super) fn cost_of<'a>(states: impl IntoIterator<Item = &'a State>) -> Cost {
    match states.into_iter().map(|state| state.size() + state.log.len() / 10).sum() {
        ..=3_000_usize => Cost::Short,
        3_001..=100_000 => Cost::Medium,
        _ => Cost::Long,
    }
}

fn details(entrant: &Entrant) -> tournament::Entrant {
    let mut details = tournament::Entrant::new(entrant.id.to_string());
    (details.school, details.rating) = (entrant.school.clone(), entrant.rating);
    details
}
