//! Reading and listing tournaments, for a viewer.

use model::problem::if_readable;
use model::tournaments::Family;
use model::tournaments::reports::{Document, Named};
use store::tournaments::Filter;

use super::Tournaments;
use crate::compute;
use crate::prelude::*;

impl Tournaments {
    /// The tournament with everything that any node had confirmed before this call.
    pub async fn view(&self, viewer: Viewer, id: TournamentId) -> Result<Family> {
        let family = self.log.read(id).await?;
        viewer.check(Subject::Tournament(&family.state))?;
        Ok(family)
    }

    /// Whole events as [`Document`]s, newest first, and the id to go on from if there are more. It ends
    /// early once they have `most_bytes` together. One that cannot be read, or that the viewer may not see,
    /// is left out.
    pub async fn page(
        &self,
        viewer: Viewer,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<Raw>, Option<TournamentId>)> {
        let found = store::tournaments::find(&self.db, viewer, filter, limit + 1).await?;
        let ids = &found[..found.len().min(limit)];
        let (mut documents, mut bytes, mut read) = (Vec::new(), 0, 0);
        for (&id, stored) in
            ids.iter().zip(store::tournaments::summaries(&self.db, ids, most_bytes).await?)
        {
            if bytes >= most_bytes {
                break;
            }
            let summary = match stored {
                Some(stored) => Some(Raw::stored(stored)?),
                None => if_readable(self.summarise(id).await)?,
            };
            let summary = summary.filter(|_| viewer.may_see(Subject::TournamentSummary(id)));
            bytes += summary.as_ref().map_or(0, |it| it.text().len());
            read += 1;
            documents.extend(summary);
        }
        Ok((documents, (read < found.len()).then(|| found[read - 1])))
    }

    /// Stores it too, so that until the event changes no list has to read its log.
    async fn summarise(&self, id: TournamentId) -> Result<Raw> {
        let family = self.log.load_family(id).await?;
        let revision = family.revision();
        let summary = compute::run(Cost::Short, move || Raw::of(&Document::of(&family))).await;
        let _made_again_next_time =
            store::tournaments::save_summary(&self.db, id, revision, &summary).await;
        Ok(summary)
    }

    /// A family that the caller has read or changed, with its entrants' names.
    pub async fn with_names(&self, family: Family) -> Result<Named> {
        // Listing the entrants is far less work than a report of them.
        let cost = if family.cost() == Cost::Short { Cost::Trivial } else { family.cost() };
        let (players, family) = compute::run(cost, move || (family.players(), family)).await;
        Ok(Named::new(family, self.identities.names(players).await?))
    }

    /// The same, with only the name that one entrant's row needs.
    pub async fn with_name_of(&self, family: Family, entrant: PlayerId) -> Result<Named> {
        Ok(Named::new(family, self.identities.names(vec![entrant]).await?))
    }
}
