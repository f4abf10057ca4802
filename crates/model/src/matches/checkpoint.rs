//! A match at one version, stored beside that version's event, so that reading a match does not
//! take longer as its log grows. The log can always rebuild one, so a release that changes what a
//! checkpoint holds raises `FORMAT`, and clears the old ones in a migration.

use serde_json::value::RawValue;

use super::clock::Reading;
use super::state::{Seat, TakeBacks};
use super::{Match, Status};
use crate::games::Outcome;
use crate::prelude::*;

const FORMAT: u32 = 1;
/// A log has a checkpoint in, or at the end of, the commit that holds each multiple of this.
pub const CHECKPOINT_EVERY: u32 = 64;

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Checkpoint<Game> {
    format: u32,
    status: Status,
    seats: Vec<Seat>,
    moves: u32,
    #[serde(default, skip_serializing_if = "TakeBacks::is_unused")]
    take_backs: TakeBacks,
    last_active_phase: u32,
    /// Present if moves have changed them.
    rules: Option<Raw>,
    game: Game,
    clock: Option<Reading>,
    result: Option<Outcome>,
}

impl Match {
    pub fn checkpoint(&self) -> Raw {
        Raw::of(&Checkpoint {
            format: FORMAT,
            status: self.status,
            seats: self.seats.clone(),
            moves: self.moves,
            take_backs: self.take_backs,
            last_active_phase: self.last_active_phase,
            rules: (self.rules != *self.setup.rules).then(|| self.rules.clone()),
            game: self.game.checkpoint(),
            clock: self.clock.as_ref().map(|clock| clock.reading()),
            result: self.result.clone(),
        })
    }

    /// A checkpoint, if the match has ended, or has come far enough since that version.
    pub fn checkpoint_if_due(&self, since: u32) -> Option<Raw> {
        let is_due =
            self.status.is_over() || self.version / CHECKPOINT_EVERY > since / CHECKPOINT_EVERY;
        is_due.then(|| self.checkpoint())
    }

    /// From the match at version 1, the match that a checkpoint saved. `None` if it cannot be read.
    pub fn resume(&self, version: u32, at: Time, checkpoint: &str) -> Option<Self> {
        let saved: Checkpoint<&RawValue> = serde_json::from_str(checkpoint).ok()?;
        if saved.format != FORMAT || saved.seats.len() != self.seats.len() {
            return None;
        }
        let game = self.game.resume(saved.game.get())?;
        Some(Self {
            id: self.id,
            setup: self.setup.clone(),
            version,
            created_at: self.created_at,
            updated_at: at,
            status: saved.status,
            seats: saved.seats,
            to_move: if saved.status == Status::Playing { game.to_move() } else { Vec::new() },
            moves: saved.moves,
            take_backs: saved.take_backs,
            last_active_phase: saved.last_active_phase,
            rules: saved.rules.unwrap_or_else(|| self.rules.clone()),
            game,
            clock: self
                .clock
                .clone()
                .zip(saved.clock)
                .map(|(clock, reading)| clock.set_to(reading)),
            result: saved.result,
        })
    }
}
