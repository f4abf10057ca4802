//! A match with the latest part of its log, which is what a client that has fallen behind needs.

use super::checkpoint::CHECKPOINT_EVERY;
use super::{Entry, Match, Step, Stretch};
use crate::prelude::*;

/// A game whose moves are costly to play again is better read from its checkpoints.
const KEPT_OF_COSTLY_GAME: u32 = 2;

#[derive(Clone)]
pub struct Timeline {
    current: Arc<Match>,
    recent: Stretch,
    /// Where `recent` will start once enough events have followed.
    next_start: Arc<Match>,
}

impl Timeline {
    pub fn starting_at(state: Arc<Match>) -> Self {
        let recent = Stretch { start: state.clone(), entries: Vec::new() };
        Self { current: state.clone(), recent, next_start: state }
    }

    /// Replays a stretch that ends the log.
    pub fn replay(recent: Stretch) -> Result<Self> {
        let current = recent.at(recent.last_version())?;
        Ok(Self { next_start: current.clone(), current, recent })
    }

    /// Adopts a step that was taken from the current version.
    pub fn push(&mut self, Step { entry, after, .. }: Step) {
        self.current = after;
        self.recent.entries.push(Entry { checkpoint: None, ..entry });
        let is_cheap = self.current.game.cost() == Cost::Trivial;
        let kept = if is_cheap { CHECKPOINT_EVERY } else { KEPT_OF_COSTLY_GAME };
        if self.current.version - self.next_start.version >= kept {
            let start = std::mem::replace(&mut self.next_start, self.current.clone());
            self.recent.entries.drain(..(start.version - self.recent.start.version) as usize);
            self.recent.start = start;
        }
    }

    pub fn current(&self) -> &Arc<Match> {
        &self.current
    }

    pub fn version(&self) -> u32 {
        self.current.version
    }

    pub fn recent(&self) -> &Stretch {
        &self.recent
    }
}
