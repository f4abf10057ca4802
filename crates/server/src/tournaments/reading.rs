//! Reading and listing tournaments, for a viewer.

use model::problem::if_readable;
use model::tournaments::reports::Document;
use model::tournaments::{Family, State};
use store::tournaments::Filter;

use super::Tournaments;
use crate::compute;
use crate::prelude::*;

impl Tournaments {
    /// The tournament with everything that any node had confirmed before this call.
    pub async fn view(&self, viewer: Viewer, id: TournamentId) -> Result<Family> {
        let family = self.log.read(id).await?;
        self.log.check_sight(viewer, &family.state).await?;
        Ok(family)
    }

    /// The same for its document alone, which also shows whoever may sign up what they would enter.
    pub async fn preview(&self, viewer: Viewer, id: TournamentId) -> Result<Family> {
        let family = self.log.read(id).await?;
        if !self.may_sign_up(viewer, &family.state).await? {
            self.log.check_sight(viewer, &family.state).await?;
        }
        Ok(family)
    }

    pub(super) async fn may_sign_up(&self, viewer: Viewer, state: &State) -> Result<bool> {
        if !state.is_private() || viewer.player.is_some_and(|it| state.is_invited(it)) {
            return Ok(true);
        }
        let sight = self.access.to_events(&[viewer], [state.root()], Default::default()).await?;
        Ok(sight.may_sign_up(viewer, state.root()))
    }

    pub async fn count_running(&self) -> Result<i64> {
        store::tournaments::count_running(&self.db).await
    }

    /// Whole events as [`Document`]s, newest first, and the id to go on from if there are more. It ends
    /// early once they have `most_bytes` together. One that cannot be read is left out.
    pub async fn page(
        &self,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<Raw>, Option<TournamentId>)> {
        let found = store::tournaments::find(&self.db, filter, limit + 1).await?;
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

            bytes += summary.as_ref().map_or(0, |it| it.text().len());
            read += 1;
            documents.extend(summary);
        }
        Ok((documents, (read < found.len()).then(|| found[read - 1])))
    }

    /// Stores it too, so that until the event changes no list has to read its log.
    async fn summarise(&self, id: TournamentId) -> Result<Raw> {
        let family = self.log.load_family(id).await?;
        let made = compute::run(Cost::Short, move || (Raw::of(&Document::of(&family)), family));
        let (summary, family) = made.await;
        let _made_again_next_time =
            store::tournaments::save_summary(&self.db, &family, &summary).await;
        Ok(summary)
    }
}
