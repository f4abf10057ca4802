//! Matches as handlers reach them. Every read names its viewer.

use std::sync::Arc;

use derive_new::new;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use model::ids::MatchId;
use model::matches::{Command, Document, Match, Timeline};
use model::problem::{Result, if_readable};
use model::viewer::{Subject, Viewer};
use store::listing::Filter;
use store::{Database, listing};

use crate::history;
use crate::identities::Identities;
use crate::rooms::{Confirmed, Rooms};

/// How many of a list's matches are read at once.
const READ_AHEAD: usize = 32;

#[derive(new)]
pub struct Matches {
    db: Database,
    rooms: Arc<Rooms>,
    identities: Arc<Identities>,
}

impl Matches {
    /// The match with every event that any node had confirmed before this call.
    pub async fn view(&self, viewer: Viewer, id: MatchId) -> Result<Arc<Timeline>> {
        let timeline = self.rooms.read(id).await?;
        viewer.check(Subject::Match(timeline.current()))?;
        Ok(timeline)
    }

    /// Newest first.
    pub async fn find(&self, viewer: Viewer, filter: Filter, limit: usize) -> Result<Vec<MatchId>> {
        listing::find(&self.db, viewer, filter, limit).await
    }

    /// Those of the matches that can be read, in order. None is brought into memory.
    pub fn view_each(
        &self,
        viewer: Viewer,
        ids: Vec<MatchId>,
    ) -> impl Stream<Item = Result<Document>> {
        let read = move |id| async move {
            let Some(timeline) = if_readable(self.rooms.read_uncached(id).await)? else {
                return Ok(None);
            };
            viewer.check(Subject::Match(timeline.current()))?;
            self.document(timeline.current()).await.map(Some)
        };
        stream::iter(ids)
            .map(read)
            .buffered(READ_AHEAD)
            .try_filter_map(|found| std::future::ready(Ok(found)))
    }

    /// A match that the caller has read or changed, with its players' names filled in.
    pub async fn document(&self, state: &Match) -> Result<Document> {
        self.identities.document(state).await
    }

    /// Returns the match as the command left it.
    pub async fn execute(&self, id: MatchId, command: Command) -> Result<Document> {
        let Confirmed { timeline, version } = self.rooms.execute(id, command).await?;
        self.document(&*history::version(timeline, version).await?).await
    }

    /// Like [`Self::execute`], but does not wait. See [`Rooms::command`].
    pub fn submit(
        &self,
        id: MatchId,
        command: Command,
        reply: impl FnOnce(Result<Confirmed>) + Send + 'static,
    ) {
        self.rooms.command(id, command, reply);
    }
}
