//! A tournament at one revision.

mod apply;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tournament::Tournament;

use super::change::{Change, Entrant, Entry, Options, Play, Stall, TournamentSetup};
use super::invitations::InvitationStatus;
use super::tables::Tables;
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
    pub tables: Tables,
    /// By round: see [`Change::Paired`].
    left_out: BTreeMap<usize, BTreeSet<PlayerId>>,
    pub barred: BTreeSet<PlayerId>,
    pub invitations: BTreeMap<PlayerId, InvitationStatus>,
    pub groups: Vec<TournamentId>,
    pub r#final: Option<TournamentId>,
    /// Since when the latest round has had all its results.
    pub complete_since: Option<Time>,
    /// Whether `auto_advance` waits, since it would redo at once what an organiser has just taken back.
    pub is_paused: bool,
    /// Those of the groups and finals that it no longer has.
    pub dropped_revisions: u32,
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
            tables: Tables::default(),
            left_out: BTreeMap::new(),
            barred: BTreeSet::new(),
            invitations: BTreeMap::new(),
            groups: Vec::new(),
            r#final: None,
            complete_since: None,
            is_paused: false,
            dropped_revisions: 0,
            log: vec![first],
        })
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
            && !self.is_paused
            && !self.event.is_finished()
            && self.recorded_stall().is_none();
        let pause = if self.event.rounds_left() > 0 { self.options.break_ms } else { 0 };
        self.complete_since.filter(|_| advances).map(|since| since + pause)
    }

    /// Why `auto_advance` waits for an organiser, if it does.
    pub fn stall(&self) -> Option<Stall> {
        let awaits_no_game = self.setup.play == Play::Online && self.tables.running.is_empty();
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

    /// Those who were left out of a round, since they had missed a game and not shown up since.
    pub fn left_out(&self, round: usize) -> impl Iterator<Item = PlayerId> {
        self.left_out.get(&round).into_iter().flatten().copied()
    }

    pub fn is_left_out(&self, player: PlayerId) -> bool {
        self.left_out.get(&self.round()).is_some_and(|players| players.contains(&player))
    }

    /// What `pick` finds in the latest change in which it finds anything.
    pub fn latest<'a, T>(&'a self, pick: impl Fn(&'a Entry) -> Option<T>) -> Option<T> {
        self.log.iter().rev().find_map(|entry| pick(entry))
    }

    /// Those whose invitation waits for an answer.
    pub fn invited(&self) -> impl Iterator<Item = PlayerId> {
        self.invitations.keys().copied().filter(|&player| self.is_invited(player))
    }

    pub fn is_invited(&self, player: PlayerId) -> bool {
        self.invitations.get(&player) == Some(&InvitationStatus::Waiting)
    }

    /// The audit trail. Who was invited, and who declined, is for the organisers alone.
    pub fn changes_for(&self, reader: Option<PlayerId>) -> impl Iterator<Item = &Arc<Entry>> {
        let organises = self.organisers().any(|it| Some(it) == reader);
        self.log.iter().filter(move |entry| organises || !entry.change.is_about_invitations())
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
