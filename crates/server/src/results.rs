//! The feed of finished matches and of tournaments' results.

use model::results::{Cursor, ResultEntry};
use store::results;
use store::results::{Scope, StoredResult};

use crate::access::Access;
use crate::prelude::*;
use crate::tournaments::Tournaments;

#[derive(new)]
pub struct Results {
    db: Database,
    access: Arc<Access>,
    tournaments: Arc<Tournaments>,
}

impl Results {
    /// The results after a cursor, of one tournament or of all, and the cursor to go on from.
    pub async fn page(
        &self,
        viewer: Viewer,
        tournament: Option<TournamentId>,
        after: Cursor,
        limit: usize,
    ) -> Result<(Vec<ResultEntry>, Cursor)> {
        let scope = match tournament {
            // Reading it also enters any forfeit that is waiting.
            Some(id) => self.tournaments.view(viewer, id).await.map(|_| Scope::Tournament(id))?,
            None => Scope::VisibleTo(viewer),
        };
        let (rows, next) = results::page(&self.db, scope, after, limit).await?;
        Ok((self.with_names(viewer, rows).await?, next))
    }

    /// For a webhook, whose owner may have lost sight of the event since it was made.
    pub async fn for_delivery(&self, owner: PlayerId, entry: i64) -> Result<ResultEntry> {
        let row = results::entry(&self.db, entry).await?;
        if let Some(event) = row.event().filter(|_| row.players().all(|player| player != owner)) {
            self.tournaments.view(owner.into(), event).await?;
        }
        Ok(self.with_names(owner.into(), vec![row]).await?.remove(0))
    }

    async fn with_names(
        &self,
        viewer: Viewer,
        rows: Vec<StoredResult>,
    ) -> Result<Vec<ResultEntry>> {
        let players: Vec<_> = rows.iter().flat_map(StoredResult::players).collect();
        let sight = self.access.to_players(&[viewer], &players).await?;
        let named = |row: StoredResult| {
            let names = sight.names(viewer, row.event(), row.players());
            row.with_names(&names)
        };
        rows.into_iter().map(named).collect()
    }
}
