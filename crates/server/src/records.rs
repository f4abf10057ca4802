//! Records out, one at a time or as a stream, and back in for replay.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use derive_new::new;
use futures_util::future::try_join_all;
use futures_util::{FutureExt, Stream, StreamExt, TryStreamExt, stream};
use model::cost::Cost;
use model::effects::Effects;
use model::ids::{MatchId, PlayerId};
use model::json::to_text;
use model::matches::{Match, Receipt};
use model::problem::{Problem, Result, if_readable};
use model::records::Record;
use model::records::replay::Replay;
use model::viewer::{Subject, Viewer};
use store::listing::Filter;
use store::{Appended, Database};

use crate::cluster::Cluster;
use crate::compute;
use crate::identities::Identities;
use crate::ids::new_id;
use crate::matches::Matches;
use crate::rooms::Rooms;

const IDS_PER_QUERY: usize = 500;
/// Matches read at once, and so the most that an export holds in memory.
const BATCH: usize = 16;
/// After this long, an import's replay lets other work have its turn, and stops if its caller has gone.
const SLICE: Duration = Duration::from_millis(20);

#[derive(new)]
pub struct Records {
    db: Database,
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
    rooms: Arc<Rooms>,
    matches: Arc<Matches>,
}

impl Records {
    pub async fn record(&self, viewer: Viewer, id: MatchId) -> Result<String> {
        let timeline = self.matches.view(viewer, id).await?;
        let names = self.identities.names(timeline.current().participants()).await?;
        compute::run(timeline.length_cost(), move || {
            Record::of(&timeline, &names).map(|record| to_text(&record))
        })
        .await
    }

    /// One line for each match that the filter finds, newest first. It reads only as fast as it is read.
    pub fn export(
        self: Arc<Self>,
        viewer: Viewer,
        filter: Filter,
    ) -> impl Stream<Item = Result<Bytes>> {
        let matches = self.matches.clone();
        let pages = stream::try_unfold(filter, move |filter| {
            let matches = matches.clone();
            async move {
                let ids = matches.find(viewer, filter, IDS_PER_QUERY).await?;
                let rest = ids.last().map(|&last| Filter { before: Some(last), ..filter });
                let batches: Vec<_> = ids.chunks(BATCH).map(<[MatchId]>::to_vec).collect();
                Ok::<_, Problem>(rest.map(|rest| (stream::iter(batches).map(Ok), rest)))
            }
        });
        pages.try_flatten().and_then(move |ids| self.clone().lines(viewer, ids))
    }

    /// Done whole before any of it is sent. Work left half done while a client is slow to read would
    /// keep its database connection, or its turn to compute, from everyone else.
    async fn lines(self: Arc<Self>, viewer: Viewer, ids: Vec<MatchId>) -> Result<Bytes> {
        let loads = ids.into_iter().map(|id| self.rooms.read_uncached(id).map(if_readable));
        let timelines: Vec<_> = try_join_all(loads).await?.into_iter().flatten().collect();
        timelines
            .iter()
            .try_for_each(|timeline| viewer.check(Subject::Match(timeline.current())))?;
        let players = timelines.iter().flat_map(|timeline| timeline.current().participants());
        let names = self.identities.names(players.collect()).await?;
        compute::run(Cost::Long, move || {
            let line = |timeline: &Arc<_>| Ok(to_text(&Record::of(timeline, &names)?) + "\n");
            timelines.iter().map(line).collect::<Result<String>>().map(Bytes::from)
        })
        .await
    }

    /// Every action is replayed before anything is stored. The match is unlisted, over, and in no
    /// feed, history or rating. `path` is where the request came to, which scopes its idempotency key.
    pub async fn import(
        &self,
        importer: PlayerId,
        record: Record,
        path: &'static str,
        key: Option<String>,
    ) -> Result<Arc<Match>> {
        let sign = move || (key.map(|key| Receipt::new(importer, path, &key, &record)), record);
        let (receipt, record) = compute::run(Cost::Long, sign).await;
        let receipt = receipt.transpose()?;
        if let Some(created) = self.rooms.created_before(receipt).await? {
            return Ok(created.state);
        }
        record.check_form()?;
        let known: Vec<_> =
            self.identities.names(record.player_ids()).await?.0.into_keys().collect();
        let now = self.cluster.now();
        let begin = move || Replay::begin(record, importer, &known, now, new_id);
        let (mut replay, guests) = compute::run(Cost::Long, begin).await?;
        while !replay.is_done() {
            let slice = move || {
                let started = Instant::now();
                replay.play_some(&|| started.elapsed() < SLICE)
            };
            replay = compute::run(Cost::Long, slice).await?;
        }
        let timeline = replay.end(receipt)?;
        store::players::create_guests(&self.db, guests).await?;

        let state = timeline.current().clone();
        let effects = Effects::creating(&state, receipt.map(|receipt| receipt.key), None);
        if self.rooms.import(timeline, effects).await? == Appended::Stored {
            return Ok(state);
        }
        let created = self.rooms.created_before(receipt).await?;
        created
            .map(|created| created.state)
            .ok_or_else(|| Problem::internal("an import conflicted"))
    }
}
