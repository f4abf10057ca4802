//! Records out, a page of events at a time, so that no record is too large to send.

use bytes::Bytes;
use futures_util::{Stream, TryStreamExt, stream};
use model::problem::if_readable;
use model::records::{Record, move_list};
use store::StoredEvent;
use store::listing::Filter;

use super::Records;
use crate::compute;
use crate::prelude::*;

/// What an export holds in memory: so many matches, so much of their rules, and the first events of each.
const MATCHES_AT_ONCE: usize = 64;
const RULES_AT_ONCE: usize = 128 << 10;
const FIRST_EVENTS: usize = 64;
/// The rest of a long log is read in pages of this many events.
const LATER_EVENTS: usize = 1_000;

/// A record that is being written.
struct Writing {
    state: Arc<Match>,
    text: String,
    written_version: u32,
    has_actions: bool,
    ending: String,
}

impl Writing {
    fn begin(state: Arc<Match>, names: &Names, line_end: &str) -> Result<Self> {
        let (text, ending) = Record::around_actions(&state, names)?;
        Ok(Self { state, text, written_version: 1, has_actions: false, ending: ending + line_end })
    }

    /// `rows` are the next events of the log, which may have moved on since the match was read.
    fn write(mut self, rows: &[StoredEvent]) -> Result<Self> {
        let left = (self.state.version - self.written_version) as usize;
        let entries = StoredEvent::parse_all(&rows[..left.min(rows.len())])?;
        let last = entries.last().map_or(self.state.version, |entry| entry.version);
        if last != self.written_version + entries.len() as u32 {
            return Err(Problem::internal(format_args!("the log of {} has a gap", self.state.id)));
        }
        for action in Record::actions(&self.state, &entries) {
            self.text.extend(std::mem::replace(&mut self.has_actions, true).then_some(','));
            self.text += &action;
        }
        self.written_version += entries.len() as u32;
        if self.is_done() {
            self.text += &self.ending;
        }
        Ok(self)
    }

    fn is_done(&self) -> bool {
        self.written_version == self.state.version
    }
}

impl Records {
    pub async fn record(
        self: Arc<Self>,
        viewer: Viewer,
        id: MatchId,
    ) -> Result<impl Stream<Item = Result<Bytes>>> {
        let state = self.matches.view(viewer, id).await?.current().clone();
        let writing = self.begin_each(viewer, vec![state], "").await?.remove(0)?;
        Ok(self.send(writing))
    }

    pub async fn move_list(&self, viewer: Viewer, id: MatchId) -> Result<String> {
        let timeline = self.matches.view(viewer, id).await?;
        let state = timeline.current().clone();
        let cost = Cost::of_parsing(state.setup.rules.text().len());
        let state = compute::run(cost, move || move_list::check(&state).map(|()| state)).await?;
        // A game on a grid is short, however long others can be.
        let log = self.history.stretch(&timeline, 1, usize::MAX).await?;
        compute::run(log.cost(), move || move_list::write(&state, &log.entries)).await
    }

    /// One line for each match that the filter finds, newest first. It reads only as fast as it is read.
    pub fn export(
        self: Arc<Self>,
        viewer: Viewer,
        filter: Filter,
    ) -> impl Stream<Item = Result<Bytes>> {
        let records = self.clone();
        let batches = stream::try_unfold(Some(filter), move |filter| {
            let records = records.clone();
            async move {
                let Some(filter) = filter else { return Ok::<_, Problem>(None) };
                let (states, next) =
                    records.matches.list(viewer, filter, MATCHES_AT_ONCE, RULES_AT_ONCE).await?;
                let begun = records.begin_each(viewer, states, "\n").await?.into_iter();
                let readable = begun.filter_map(|writing| if_readable(writing).transpose());
                Ok(Some((
                    stream::iter(readable),
                    next.map(|last| Filter { before: Some(last), ..filter }),
                )))
            }
        });
        batches.try_flatten().map_ok(move |writing| self.clone().send(writing)).try_flatten()
    }

    /// Writes the start of each record, which for most is all of it.
    async fn begin_each(
        &self,
        viewer: Viewer,
        states: Vec<Arc<Match>>,
        line_end: &'static str,
    ) -> Result<Vec<Result<Writing>>> {
        let players: Vec<_> = states.iter().flat_map(|it| it.participants()).collect();
        let sight = self.access.to_players(&[viewer], &players).await?;
        let after_creation: Vec<_> = states.iter().map(|state| (state.id, 1)).collect();
        let pages = self.log.read_pages(&after_creation, FIRST_EVENTS).await?;
        let begin = move |(state, rows): (Arc<Match>, Vec<_>)| {
            let names = sight.names_in(viewer, &state);
            Writing::begin(state, &names, line_end)?.write(&rows)
        };
        Ok(compute::run(Cost::Short, || states.into_iter().zip(pages).map(begin).collect()).await)
    }

    /// Each part is done whole before it is sent. Work left half done while a client is slow to read
    /// would keep its database connection, or its turn to compute, from everyone else.
    fn send(self: Arc<Self>, writing: Writing) -> impl Stream<Item = Result<Bytes>> {
        stream::try_unfold(writing, move |mut writing| {
            let log = self.log.clone();
            async move {
                if writing.text.is_empty() {
                    if writing.is_done() {
                        return Ok(None);
                    }
                    let after = [(writing.state.id, writing.written_version)];
                    let rows = log.read_pages(&after, LATER_EVENTS).await?.remove(0);
                    writing = compute::run(Cost::Short, move || writing.write(&rows)).await?;
                }
                Ok(Some((std::mem::take(&mut writing.text).into(), writing)))
            }
        })
    }
}
