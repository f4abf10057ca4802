//! A part of a match's log, able to show each version in it.

use super::{Entry, Match, Step};
use crate::prelude::*;

/// The most events of a cheap game that are replayed on an async worker.
const SHORT_REPLAY: usize = 64;
/// The same for a costly game, in the queue for short work.
const SHORT_COSTLY_REPLAY: usize = 4;

#[derive(Clone)]
pub struct Stretch {
    pub start: Arc<Match>,
    /// Those that follow the start.
    pub entries: Vec<Entry>,
}

impl Stretch {
    pub fn last_version(&self) -> u32 {
        self.start.version + self.entries.len() as u32
    }

    /// Whether it reaches back to this version. Version 0 is the nothing before the creation.
    pub fn reaches_back_to(&self, version: u32) -> bool {
        self.start.version <= version.max(1)
    }

    /// The version must be within the stretch.
    pub fn at(&self, version: u32) -> Result<Arc<Match>> {
        let mut state = self.start.clone();
        for entry in &self.entries[..(version - state.version) as usize] {
            Arc::make_mut(&mut state).replay(entry)?;
        }
        Ok(state)
    }

    /// What it costs a reader to go through it.
    pub fn cost(&self) -> Cost {
        match (self.start.game.cost(), self.entries.len()) {
            (_, 0) | (Cost::Trivial, ..=SHORT_REPLAY) => Cost::Trivial,
            (Cost::Trivial, _) | (_, ..=SHORT_COSTLY_REPLAY) => Cost::Short,
            (_, ..=SHORT_REPLAY) => Cost::Medium,
            _ => Cost::Long,
        }
    }

    /// Each step after a version that it reaches back to, with the match before that step. The
    /// creation has none.
    pub fn steps_after(
        &self,
        version: u32,
    ) -> impl Iterator<Item = Result<(Option<Arc<Match>>, Step)>> {
        let creation = (version == 0).then(|| {
            let (entry, after) = (self.start.creation(None), self.start.clone());
            Ok((None, Step { entry, effects: None, after }))
        });
        let mut previous: Option<Arc<Match>> = None;
        let later = self.entries.iter().skip_while(move |entry| entry.version <= version);
        creation.into_iter().chain(later.map(move |entry| {
            let before = previous.take().map_or_else(|| self.at(entry.version - 1), Ok)?;
            let step = Step::take(&before, entry.clone()).map_err(|it| it.in_stored(before.id))?;
            previous = Some(step.after.clone());
            Ok((Some(before), step))
        }))
    }

    /// Everyone whom any of its versions names.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = self.start.participants();
        players.extend(self.entries.iter().filter_map(|entry| entry.event.newcomer()));
        players
    }
}
