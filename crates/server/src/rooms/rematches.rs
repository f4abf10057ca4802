//! Finds the rematches that the watchers of finished matches have yet to hear of.

use super::room::Task;
use super::{MATCHES_PER_QUERY, Rooms};
use crate::prelude::*;

impl Rooms {
    /// Tells the watchers of a match that its rematch has started.
    pub fn show_rematch(self: &Arc<Self>, id: MatchId, rematch: MatchId) {
        if self.slots.lock().contains_key(&id) {
            self.submit(id, Task::Rematch(rematch));
        }
    }

    /// Makes up for lost hints.
    pub async fn look_for_rematches(self: &Arc<Self>) -> Result<()> {
        let finished = self.collect(|room| room.has_watchers_of_result().then_some(room.id));
        for ids in finished.chunks(MATCHES_PER_QUERY) {
            let started = store::matches::started_rematches(&self.services.db, ids).await?;
            started.into_iter().for_each(|(id, rematch)| self.show_rematch(id, rematch));
        }
        Ok(())
    }
}
