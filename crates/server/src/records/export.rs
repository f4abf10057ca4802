//! Records out: of one match, or of many as a stream.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::future::try_join_all;
use futures_util::{FutureExt, Stream, StreamExt, TryStreamExt, stream};

use super::Record;
use crate::app::App;
use crate::compute::{self, Cost};
use crate::ids::MatchId;
use crate::json::to_text;
use crate::matches::Timeline;
use crate::problem::{Problem, Result};
use crate::store::if_readable;
use crate::store::listing::{self, Filter};

const IDS_PER_QUERY: usize = 500;
/// Matches read at once, and so the most that an export holds in memory.
const BATCH: usize = 16;

pub async fn record(app: &App, timeline: Arc<Timeline>) -> Result<String> {
    let names = app.identities.names(timeline.current().participants()).await?;
    compute::run(timeline.length_cost(), move || {
        Record::of(&timeline, &names).map(|record| to_text(&record))
    })
    .await
}

/// One line for each match that the filter finds, newest first. It reads only as fast as it is read.
pub fn lines(app: Arc<App>, filter: Filter) -> impl Stream<Item = Result<Bytes>> {
    let pool = app.db.pool.clone();
    let pages = stream::try_unfold(filter, move |filter| {
        let pool = pool.clone();
        async move {
            let ids = listing::find(&pool, filter, IDS_PER_QUERY).await?;
            let rest = ids.last().map(|&last| Filter { before: Some(last), ..filter });
            let batches: Vec<_> = ids.chunks(BATCH).map(<[MatchId]>::to_vec).collect();
            Ok::<_, Problem>(rest.map(|rest| (stream::iter(batches).map(Ok), rest)))
        }
    });
    pages.try_flatten().and_then(move |ids| batch(app.clone(), ids))
}

/// Done whole before any of it is sent. Work left half done while a client is slow to read would
/// keep its database connection, or its turn to compute, from everyone else.
async fn batch(app: Arc<App>, ids: Vec<MatchId>) -> Result<Bytes> {
    let loads = ids.into_iter().map(|id| app.log.load(id).map(if_readable));
    let timelines: Vec<_> = try_join_all(loads).await?.into_iter().flatten().collect();
    let players = timelines.iter().flat_map(|timeline| timeline.current().participants());
    let names = app.identities.names(players.collect()).await?;
    compute::run(Cost::Long, move || {
        let line = |timeline| Ok(to_text(&Record::of(timeline, &names)?) + "\n");
        timelines.iter().map(line).collect::<Result<String>>().map(Bytes::from)
    })
    .await
}
