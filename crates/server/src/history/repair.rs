//! Gives checkpoints to a log that lacks them, as one that an earlier release stored does.

use model::matches::Stretch;
use store::{StoredEvent, Tip};

use super::History;
use crate::compute;
use crate::prelude::*;

/// How many events are replayed in one job.
const REBUILT_AT_ONCE: usize = 256;

/// Whether a match that took a replay to read should be given a checkpoint, to spare the next reader.
pub fn lacks_checkpoint(replayed: &Stretch, end: &Match) -> bool {
    !replayed.entries.is_empty() && (end.status.is_over() || end.game.cost() != Cost::Trivial)
}

impl History {
    /// If this fails, the next reader replays the same events and tries again.
    pub async fn save_checkpoints(&self, checkpoints: Vec<(MatchId, Tip, Raw)>) {
        if !checkpoints.is_empty() {
            let _logged = store::save_checkpoints(&self.db, &checkpoints).await;
        }
    }

    /// Replays a log from its creation to a version, or to its end, and stores checkpoints on the way.
    pub(super) async fn rebuild(&self, mut state: Match, last: u32) -> Result<Stretch> {
        loop {
            let wanted = REBUILT_AT_ONCE.min((last - state.version) as usize);
            let rows = self.page(state.id, state.version, wanted).await?;
            let is_done = rows.len() < REBUILT_AT_ONCE;
            let cost = if state.game.cost() == Cost::Trivial { Cost::Short } else { Cost::Long };
            let replayed = compute::run(cost, move || {
                let mut checkpoints = Vec::new();
                for entry in StoredEvent::parse_all(&rows)? {
                    state.replay(&entry)?;
                    let due = state.checkpoint_if_due(entry.version - 1);
                    checkpoints.extend(due.map(|it| (state.id, Tip::of(&state), it)));
                }
                if is_done
                    && state.version > 1
                    && checkpoints.last().is_none_or(|it| it.1 != Tip::of(&state))
                {
                    checkpoints.push((state.id, Tip::of(&state), state.checkpoint()));
                }
                Ok::<_, Problem>((state, checkpoints))
            });
            let checkpoints;
            (state, checkpoints) = replayed.await?;
            self.save_checkpoints(checkpoints).await;
            if is_done {
                return Ok(Stretch { start: Arc::new(state), entries: Vec::new() });
            }
        }
    }
}
