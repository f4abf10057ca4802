//! Reads any version of a match, from the nearest checkpoint.

mod repair;

use model::games::Game;
use model::matches::{EventView, Stretch};
pub use repair::lacks_checkpoint;
use store::{Excerpt, LATEST, Log, StoredEvent, Tip};

use crate::access::Access;
use crate::compute;
use crate::connections::{Frame, Message};

use crate::prelude::*;

/// A page of events ends early once it is this large.
const LARGEST_PAGE: usize = 4 << 20;
/// About how long an event's body is.
const EVENT_BYTES: usize = 100;

#[derive(new)]
pub struct History {
    db: Database,
    log: Arc<Log>,
    access: Arc<Access>,
}

impl History {
    /// The match as its log ends.
    pub async fn latest(self: &Arc<Self>, id: MatchId) -> Result<Timeline> {
        let stretch = self.open(self.log.read_latest(id).await?, LATEST).await?;
        let timeline = compute::run(stretch.cost(), || Timeline::replay(stretch)).await?;
        let state = timeline.current();
        if lacks_checkpoint(timeline.recent(), state) {
            let (history, checkpoint) = (self.clone(), (id, Tip::of(state), state.checkpoint()));
            tokio::spawn(async move { history.save_checkpoints(vec![checkpoint]).await });
        }
        Ok(timeline)
    }

    pub async fn version(&self, timeline: &Timeline, version: u32) -> Result<Arc<Match>> {
        let latest = timeline.version();
        if version == latest {
            return Ok(timeline.current().clone());
        }
        refuse_if(!(1..latest).contains(&version), Refusal::UnknownVersion { latest })?;
        let stretch = self.stretch(timeline, version, 0).await?;
        compute::run(stretch.cost(), move || stretch.at(version)).await
    }

    /// A stretch that reaches back to a version, and on for up to `most` events after it.
    pub async fn stretch(&self, timeline: &Timeline, from: u32, most: usize) -> Result<Stretch> {
        let (id, recent) = (timeline.current().id, timeline.recent());
        let last = timeline.version().min(from.saturating_add(most.try_into().unwrap_or(u32::MAX)));
        if recent.reaches_back_to(from) {
            let entries = recent.entries[..(last - recent.start.version) as usize].to_vec();
            return Ok(Stretch { start: recent.start.clone(), entries });
        }
        let from = from.max(1);
        let mut stretch = self.open(self.log.read_version(id, from).await?, from).await?;
        if last > from {
            let rows = self.page(id, from, (last - from) as usize).await?;
            let cost = Cost::of_parsing(rows.len() * EVENT_BYTES);
            stretch
                .entries
                .extend(compute::run(cost, move || StoredEvent::parse_all(&rows)).await?);
        }
        // The log has gone back since the timeline was read.
        refuse_if(stretch.last_version() != last, Refusal::MatchBusy)?;
        Ok(stretch)
    }

    /// Up to `most` diffs after a version.
    pub async fn diffs(
        &self,
        viewer: Viewer,
        timeline: &Timeline,
        since: u32,
        most: usize,
    ) -> Result<Vec<Frame>> {
        let stretch = self.stretch(timeline, since, most).await?;
        let names = self.access.names(viewer, stretch.start.event(), stretch.players()).await?;
        compute::run(stretch.cost(), move || diffs(&stretch, since, &names)).await
    }

    /// Up to `limit` events after a version, each an [`EventView`].
    pub async fn events(&self, timeline: &Timeline, after: u32, limit: usize) -> Result<Vec<Raw>> {
        let stretch = self.stretch(timeline, after, limit).await?;
        compute::run(stretch.cost(), move || {
            let (mut events, mut bytes) = (Vec::new(), 0);
            for step in stretch.steps_after(after) {
                let event = Raw::of(&EventView::new(&step?.1));
                bytes += event.text().len();
                events.push(event);
                if bytes > LARGEST_PAGE {
                    break;
                }
            }
            Ok(events)
        })
        .await
    }

    /// The game before the last move that led to one of its match's versions.
    pub async fn before_last_move(
        &self,
        timeline: &Timeline,
        state: &Match,
    ) -> Result<Option<Box<dyn Game>>> {
        // Its log may go back and forth, but such a game knows its own past.
        if state.game.has_take_backs() {
            return Ok(state.game.before(1));
        }
        for version in (1..state.version).rev().filter(|_| state.moves > 0) {
            let earlier = self.version(timeline, version).await?;
            if earlier.moves < state.moves {
                return Ok(Some(earlier.game.clone()));
            }
        }
        Ok(None)
    }

    async fn page(&self, id: MatchId, after: u32, most: usize) -> Result<Vec<StoredEvent>> {
        Ok(self.log.read_pages(&[(id, after)], most).await?.remove(0))
    }

    async fn open(&self, excerpt: Excerpt, version: u32) -> Result<Stretch> {
        let (opened, excerpt) =
            compute::run(excerpt.cost(), move || (excerpt.open(), excerpt)).await;
        match opened? {
            Some(stretch) => Ok(stretch),
            None => {
                let created = compute::run(excerpt.cost(), move || excerpt.created()).await?;
                Box::pin(self.rebuild(created, version)).await
            }
        }
    }
}

/// Every diff of a stretch after a version.
pub fn diffs(stretch: &Stretch, since: u32, names: &Names) -> Result<Vec<Frame>> {
    let steps = stretch.steps_after(since);
    steps
        .map(|step| step.map(|(before, step)| Message::diff(before.as_ref(), &step, names).frame()))
        .collect()
}
