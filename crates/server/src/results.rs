//! The feed of finished matches and of tournaments' results.

use std::sync::Arc;

use derive_new::new;
use model::ids::TournamentId;
use model::problem::Result;
use model::results::{Cursor, ResultEntry};
use model::viewer::Viewer;
use store::results::{Scope, StoredResult};
use store::{Database, results};

use crate::identities::Identities;
use crate::tournaments::Tournaments;

#[derive(new)]
pub struct Results {
    db: Database,
    identities: Arc<Identities>,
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
        let names =
            self.identities.names(rows.iter().flat_map(StoredResult::players).collect()).await?;
        Ok((rows.into_iter().map(|row| row.with_names(&names)).collect::<Result<_>>()?, next))
    }

    /// For a webhook. The commit that queued its delivery has already decided that its owner may see this.
    pub async fn for_delivery(&self, entry: i64) -> Result<ResultEntry> {
        let row = results::entry(&self.db, entry).await?;
        let names = self.identities.names(row.players().collect()).await?;
        row.with_names(&names)
    }
}
