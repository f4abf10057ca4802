//! Matches as handlers reach them. Every read names its viewer.

use model::matches::Document;
use model::weighted_cache::{WeightedCache, weighted_cache};
use store::listing;
use store::listing::Filter;

use crate::compute;
use crate::identities::Identities;
use crate::prelude::*;
use crate::rooms::{Confirmed, Rooms};

/// How many of a page's matches are written out in one job.
const WRITTEN_AT_ONCE: usize = 128;
const MOST_BYTES_KEPT: usize = 16 << 20;

#[derive(new)]
pub struct Matches {
    db: Database,
    rooms: Arc<Rooms>,
    identities: Arc<Identities>,
    /// A match that is over changes only with a name, or a restore. Either starts a new generation.
    #[new(value = "weighted_cache(MOST_BYTES_KEPT, |it| 1_024 + 4 * it.document.text().len())")]
    ended: WeightedCache<(MatchId, u64), Listed>,
}

#[derive(Clone)]
struct Listed {
    state: Arc<Match>,
    document: Raw,
}

/// A match may have moved on since it was found.
fn is_shown(state: &Match, viewer: Viewer, filter: Filter) -> bool {
    filter.status.is_none_or(|status| status == state.status)
        && viewer.may_see(Subject::Match(state))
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
        let shown = states.into_iter().flatten().filter(|state| is_shown(state, viewer, filter));
        Ok((shown.collect(), next))
    }

    /// The same as [`Document`]s, which end early once they have `most_bytes` together.
    pub async fn page(
        &self,
        viewer: Viewer,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<Raw>, Option<MatchId>)> {
        let found = listing::find(&self.db, viewer, filter, limit + 1).await?;
        let (mut documents, mut bytes, mut read) = (Vec::new(), 0, 0);
        for ids in found[..found.len().min(limit)].chunks(WRITTEN_AT_ONCE) {
            let wanted = read + ids.len();
            for listed in self.write_each(ids, most_bytes - bytes).await? {
                if bytes < most_bytes {
                    let shown = listed.filter(|it| is_shown(&it.state, viewer, filter));
                    bytes += shown.as_ref().map_or(0, |it| it.document.text().len());
                    documents.extend(shown.map(|it| it.document));
                    read += 1;
                }
            }
            if read < wanted || bytes >= most_bytes {
                break;
            }
        }
        Ok((documents, (read < found.len()).then(|| found[read - 1])))
    }

    /// In order, with `None` for one that cannot be read. It may stop early, as [`Rooms::glance`] does.
    async fn write_each(&self, ids: &[MatchId], most_bytes: usize) -> Result<Vec<Option<Listed>>> {
        let generation = self.identities.generation();
        let known: Vec<_> = ids.iter().map(|&id| self.ended.get(&(id, generation?))).collect();
        let unknown: Vec<_> =
            ids.iter().zip(&known).filter(|(_, it)| it.is_none()).map(|(id, _)| *id).collect();
        let states = self.rooms.glance(&unknown, most_bytes).await?;
        let players = states.iter().flatten().flat_map(|state| state.participants());
        let names = self.identities.names(players.collect()).await?;
        let write = move |state: Arc<Match>| Listed {
            document: Raw::of(&Document::new(&state, &names)),
            state,
        };
        let cost = if states.is_empty() { Cost::Trivial } else { Cost::Short };
        let written: Vec<_> =
            compute::run(cost, move || states.into_iter().map(|it| it.map(&write)).collect()).await;
        for listed in written.iter().flatten().filter(|it| it.state.status.is_over()) {
            generation.inspect(|&generation| {
                self.ended.insert((listed.state.id, generation), listed.clone())
            });
        }
        let mut written = written.into_iter();
        Ok(known
            .into_iter()
            .map_while(|known| known.map(Some).or_else(|| written.next()))
            .collect())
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

/// The moves open to a seat, with that seat. It may be left out if no more than one can act.
pub async fn legal_moves(state: Arc<Match>, seat: Option<usize>) -> Result<(Option<usize>, Raw)> {
    let seat = match (seat, state.to_move.as_slice()) {
        (Some(seat), _) => Some(state.check_seat(seat)?),
        (None, [] | [_]) => state.to_move.first().copied(),
        (None, _) => return Err(Refusal::SeveralSeatsOnTurn.into()),
    };
    let cost = state.game.cost().for_reader();
    let moves = match seat.filter(|seat| state.to_move.contains(seat)) {
        Some(seat) => compute::run(cost, move || state.game.legal_moves(seat)).await,
        None => Raw::of(&Vec::<()>::new()),
    };
    Ok((seat, moves))
}
