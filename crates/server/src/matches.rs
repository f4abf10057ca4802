//! Matches as handlers reach them. Every read names its viewer.

use model::json::write_text;
use model::matches::Document;
use store::listing;
use store::listing::Filter;

use crate::compute;
use crate::identities::Identities;
use crate::prelude::*;
use crate::rooms::{Confirmed, Rooms};

/// How many of a page's matches are written out in one job.
const WRITTEN_AT_ONCE: usize = 128;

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

    /// The newest of those that the filter finds, that can be read and that the viewer may see, and the
    /// id to go on from if there are more. It ends early once their rules have `most_bytes` together.
    pub async fn list(
        &self,
        viewer: Viewer,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<Arc<Match>>, Option<MatchId>)> {
        let found = listing::find(&self.db, viewer, filter, limit + 1).await?;
        let states = self.rooms.glance(&found[..found.len().min(limit)], most_bytes).await?;
        let next = (states.len() < found.len()).then(|| found[states.len() - 1]);
        // A match may have moved on since it was found.
        let is_shown = |state: &Arc<Match>| {
            filter.status.is_none_or(|status| status == state.status)
                && viewer.may_see(Subject::Match(state))
        };
        Ok((states.into_iter().flatten().filter(is_shown).collect(), next))
    }

    /// The same as [`Document`]s with commas between, which end early once they have `most_bytes`.
    pub async fn page(
        &self,
        viewer: Viewer,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<u8>, Option<MatchId>)> {
        let (states, next) = self.list(viewer, filter, limit, most_bytes).await?;
        let (mut states, mut text) = (states.into_iter().peekable(), Vec::new());
        text.reserve(states.len() << 10);
        while states.peek().is_some() {
            let part: Vec<_> = states.by_ref().take(WRITTEN_AT_ONCE).collect();
            let players = part.iter().flat_map(|state| state.participants());
            let names = self.identities.names(players.collect()).await?;
            let written = compute::run(Cost::Short, move || {
                let last = part.iter().find(|state| {
                    text.extend((!text.is_empty()).then_some(b','));
                    write_text(&mut text, &Document::new(state, &names));
                    text.len() >= most_bytes
                });
                (last.map(|state| state.id), text)
            });
            match written.await {
                (None, so_far) => text = so_far,
                (last, whole) => return Ok((whole, last)),
            }
        }
        Ok((text, next))
    }

    /// A match that the caller has read or changed, with its players' names filled in.
    pub async fn document(&self, state: &Match) -> Result<Document> {
        self.identities.document(state).await
    }

    /// Returns the match as the command left it.
    pub async fn execute(&self, id: MatchId, command: Command) -> Result<Document> {
        self.document(&*self.rooms.execute(id, command).await?).await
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
