//! Records out: of one match, or of many as a stream.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};

use super::Record;
use crate::app::App;
use crate::compute;
use crate::ids::MatchId;
use crate::json::to_text;
use crate::matches::Timeline;
use crate::problem::{Problem, Result};
use crate::store::listing::{self, Filter};

const IDS_PER_QUERY: usize = 500;
/// Matches read at once, and so the most that an export holds in memory.
const READ_AHEAD: usize = 16;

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
            Ok::<_, Problem>(rest.map(|rest| (stream::iter(ids).map(Ok::<_, Problem>), rest)))
        }
    });
    pages.try_flatten().map_ok(move |id| line(app.clone(), id)).try_buffered(READ_AHEAD)
}

async fn line(app: Arc<App>, id: MatchId) -> Result<Bytes> {
    let timeline = Arc::new(app.log.load(id).await?);
    Ok((record(&app, timeline).await? + "\n").into())
}
