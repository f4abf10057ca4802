//! Stores an imported match, in commits that hold up no move.

use std::sync::Arc;

use crate::app::App;
use crate::db::Promptly;
use crate::matches::Timeline;
use crate::problem::{Problem, Result};
use crate::store::{Appended, Writes};

/// Few enough to commit well within a query's deadline.
const EVENTS_PER_COMMIT: usize = 2_000;

/// Nothing leads to the match until the last commit, which has the writes. It goes on if the caller leaves.
pub async fn store(app: &Arc<App>, timeline: Timeline, writes: Writes) -> Result<Appended> {
    let app = app.clone();
    let stored = app.in_flight.clone().spawn(async move {
        let appended = append(&app, &timeline, writes).await;
        match appended {
            Ok(Appended::Stored) => app.rooms.adopt(Arc::new(timeline)),
            Ok(Appended::Conflict) => {
                let query = sqlx::query("DELETE FROM events WHERE match_id = $1");
                let query = query.bind(timeline.current().id);
                let _harmless_if_left = query.execute(&app.db.pool).promptly().await;
            }
            // The last commit may yet land, so its events must stay.
            Err(_) => {}
        }
        appended
    });
    stored.await.map_err(Problem::internal)?
}

async fn append(app: &App, timeline: &Timeline, writes: Writes) -> Result<Appended> {
    let id = timeline.current().id;
    let (mut parts, mut writes) = (timeline.entries().chunks(EVENTS_PER_COMMIT), Some(writes));
    while let Some(part) = parts.next() {
        let writes = writes.take_if(|_| parts.len() == 0).unwrap_or_default();
        let events = part.iter().map(|entry| (id, entry)).collect();
        if app.log.append_apart(events, writes).await? == Appended::Conflict {
            return Ok(Appended::Conflict);
        }
    }
    Ok(Appended::Stored)
}
