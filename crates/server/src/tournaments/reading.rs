//! Reading and listing tournaments, for a viewer.

use model::ids::{PlayerId, TournamentId};
use model::problem::{Result, if_readable};
use model::tournaments::Family;
use model::tournaments::reports::Named;
use model::viewer::{Subject, Viewer};
use store::tournaments::Filter;

use super::Tournaments;

impl Tournaments {
    /// The tournament with everything that any node had confirmed before this call.
    pub async fn view(&self, viewer: Viewer, id: TournamentId) -> Result<Family> {
        let family = self.log.read(id).await?;
        viewer.check(Subject::Tournament(&family.state))?;
        Ok(family)
    }

    /// Whole events, newest first. One whose log cannot be read is left out.
    pub async fn list(&self, viewer: Viewer, filter: Filter, limit: usize) -> Result<Vec<Family>> {
        let ids = store::tournaments::find(&self.db, viewer, filter, limit).await?;
        if let Some(all) = if_readable(self.log.load_families(ids.clone()).await)? {
            return Ok(all);
        }
        let mut readable = Vec::new();
        for &id in &ids {
            readable
                .extend(if_readable(self.log.load_families(vec![id]).await)?.into_iter().flatten());
        }
        // Callers take a short list for the last one, so the gaps are filled from further on.
        if let Some(&last) = ids.get(limit - 1).filter(|_| readable.len() < limit) {
            let rest =
                self.list(viewer, Filter { before: Some(last), ..filter }, limit - readable.len());
            readable.extend(Box::pin(rest).await?);
        }
        Ok(readable)
    }

    /// A family that the caller has read or changed, with its entrants' names.
    pub async fn with_names(&self, family: Family) -> Result<Named> {
        let names = self.identities.names(family.players()).await?;
        Ok(Named::new(family, names))
    }

    /// The same, with only the name that one entrant's row needs.
    pub async fn with_name_of(&self, family: Family, entrant: PlayerId) -> Result<Named> {
        Ok(Named::new(family, self.identities.names(vec![entrant]).await?))
    }
}
