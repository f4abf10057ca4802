//! A match with its whole log, able to show any earlier version.

use std::collections::HashMap;

use uuid::Uuid;

use super::{Entry, Event, Match, Receipt, Setup, Step};
use crate::games::setup_cost;
use crate::prelude::*;

/// No earlier version is more than this many events from a kept one.
const CHECKPOINT_EVERY: u32 = 256;
/// The longest stretch of a cheap game that is replayed on an async worker.
const SHORT_REPLAY: usize = 64;

#[derive(Clone)]
pub struct Timeline {
    current: Arc<Match>,
    entries: Vec<Entry>,
    checkpoints: Vec<Arc<Match>>,
    versions_by_key: HashMap<Uuid, u32>,
}

impl Timeline {
    /// A new match at version 1.
    pub fn begin(id: MatchId, setup: Setup, at: Time, receipt: Option<Receipt>) -> Result<Self> {
        let entry = Entry { version: 1, at, event: Event::Created(Arc::new(setup)), receipt };
        Self::replay(id, vec![entry])
    }

    /// Gives the last entry its receipt, before the match is first stored.
    pub fn sign_last(&mut self, receipt: Option<Receipt>) {
        let version = self.version();
        self.entries[version as usize - 1].receipt = receipt;
        self.versions_by_key.extend(receipt.map(|receipt| (receipt.key, version)));
    }

    /// Rebuilds a match from its log, which must not be empty.
    pub fn replay(id: MatchId, entries: Vec<Entry>) -> Result<Self> {
        let mut entries = entries.into_iter();
        let Some(ref first @ Entry { version: 1, event: Event::Created(ref setup), .. }) =
            entries.next()
        else {
            return Err(Problem::internal(format_args!(
                "the log of {id} does not start with its creation"
            )));
        };
        let current = Arc::new(
            Match::create(id, first.at, setup.clone()).map_err(|fault| fault.in_stored(id))?,
        );
        let mut timeline = Self {
            current,
            entries: Vec::new(),
            checkpoints: Vec::new(),
            versions_by_key: HashMap::new(),
        };
        timeline.keep(first.clone());
        for entry in entries {
            timeline.extend(entry).map_err(|fault| fault.in_stored(id))?;
        }
        Ok(timeline)
    }

    /// What [`Self::replay`] costs.
    pub fn replay_cost(entries: &[Entry]) -> Cost {
        match entries {
            [Entry { event: Event::Created(setup), .. }] => setup_cost(Some(&setup.rules)),
            _ if entries.len() <= SHORT_REPLAY => Cost::Short,
            _ => Cost::Long,
        }
    }

    /// Applies an event in place.
    fn extend(&mut self, entry: Entry) -> Result<()> {
        if entry.version != self.version() + 1 {
            let id = self.current.id;
            return Err(Problem::internal(format_args!("the log of {id} has a gap")));
        }
        Arc::make_mut(&mut self.current).apply(entry.at, &entry.event)?;
        self.keep(entry);
        Ok(())
    }

    /// Adopts a step that was taken from the current version.
    pub fn push(&mut self, step: Step) {
        self.current = step.after;
        self.keep(step.entry);
    }

    /// Notes an entry that has just been applied.
    fn keep(&mut self, entry: Entry) {
        if let Some(receipt) = entry.receipt {
            self.versions_by_key.insert(receipt.key, entry.version);
        }
        if entry.version % CHECKPOINT_EVERY == 1 {
            self.checkpoints.push(self.current.clone());
        }
        self.entries.push(entry);
    }

    pub fn current(&self) -> &Arc<Match> {
        &self.current
    }

    pub fn version(&self) -> u32 {
        self.current.version
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The version that the same request led to before, if this is a retry.
    pub fn recall(&self, receipt: Receipt) -> Result<Option<u32>> {
        let Some(&version) = self.versions_by_key.get(&receipt.key) else { return Ok(None) };
        let stored = self.entries[version as usize - 1].receipt;
        stored.map_or(Ok(()), |stored| receipt.confirm(stored.fingerprint))?;
        Ok(Some(version))
    }

    pub fn at(&self, version: u32) -> Result<Arc<Match>> {
        if version == self.version() {
            return Ok(self.current.clone());
        }
        let latest = self.version();
        refuse_if(!(1..latest).contains(&version), Refusal::UnknownVersion { latest })?;
        let mut state =
            Match::clone(&self.checkpoints[((version - 1) / CHECKPOINT_EVERY) as usize]);
        for entry in &self.entries[state.version as usize..version as usize] {
            state
                .apply(entry.at, &entry.event)
                .map_err(|fault| fault.in_stored(self.current.id))?;
        }
        Ok(Arc::new(state))
    }

    /// What it costs to show the versions from this one on.
    pub fn history_cost(&self, version: u32) -> Cost {
        match self.current.game.cost() {
            _ if version == self.version() => Cost::Trivial,
            cost if self.entries.len() <= SHORT_REPLAY => cost,
            _ => Cost::Long,
        }
    }

    /// What it costs to write out every entry.
    pub fn length_cost(&self) -> Cost {
        if self.entries.len() <= SHORT_REPLAY { Cost::Trivial } else { Cost::Long }
    }

    /// Each step after `version`, with the match before it; version 1 has none.
    pub fn steps_after(
        &self,
        version: u32,
    ) -> impl Iterator<Item = Result<(Option<Arc<Match>>, Step)>> {
        let mut previous: Option<Arc<Match>> = None;
        self.entries.iter().skip(version as usize).map(move |entry| {
            let before = match previous.take() {
                None if entry.version > 1 => Some(self.at(entry.version - 1)?),
                previous => previous,
            };
            let step = match &before {
                Some(before) => Step::take(before, entry.clone())?,
                None => Step { entry: entry.clone(), effects: None, after: self.at(1)? },
            };
            previous = Some(step.after.clone());
            Ok((before, step))
        })
    }

    /// Everyone whom any version names.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = self.checkpoints[0].participants();
        players.extend(self.entries.iter().filter_map(|entry| entry.event.newcomer()));
        players
    }
}

impl Event {
    pub fn newcomer(&self) -> Option<PlayerId> {
        match self {
            Event::Joined { player, .. } => Some(*player),
            _ => None,
        }
    }
}
