//! Matches as handlers reach them. Every read names its viewer.

use model::access::Sight;
use model::games::{LegalMoves, setup_cost};
use model::matches::Document;
use model::pictures;
use model::tournaments::reports::words::Language;
use model::weighted_cache::{WeightedCache, weighted_cache};
use store::listing;
use store::listing::Filter;

use crate::access::Access;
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
    access: Arc<Access>,
    /// A match that is over changes only with a name, or a restore. Either starts a new generation.
    /// One with a pupil in it is not kept, since her name depends on who reads it.
    #[new(value = "weighted_cache(MOST_BYTES_KEPT, |it| 1_024 + 4 * it.document.text().len())")]
    ended: WeightedCache<(MatchId, u64), Listed>,
}

#[derive(Clone)]
struct Listed {
    state: Arc<Match>,
    document: Raw,
}

/// A match may have moved on since it was found.
fn is_shown(state: &Match, sight: &Sight, viewer: Viewer, filter: Filter) -> bool {
    let may_show = match filter.tournament {
        Some(_) => sight.may_see_match(viewer, state),
        None => sight.may_list(viewer, state),
    };
    may_show && filter.status.is_none_or(|status| status == state.status)
}

impl Matches {
    /// The match with every event that any node had confirmed before this call.
    pub async fn view(&self, viewer: Viewer, id: MatchId) -> Result<Arc<Timeline>> {
        let timeline = self.rooms.read(id).await?;
        self.access.check_match(viewer, timeline.current()).await?;
        Ok(timeline)
    }

    /// The rematch that has started, if the viewer may follow the players into it.
    pub async fn rematch_of(&self, viewer: Viewer, original: MatchId) -> Result<Arc<Match>> {
        self.view(viewer, original).await?;
        let started = store::matches::started_rematches(&self.db, &[original]).await?;
        let &(_, id) = started.first().ok_or(Refusal::NoRematch)?;
        let rematch = self.rooms.read(id).await?.current().clone();
        let sight = self.access.to_matches(&[viewer], std::slice::from_ref(&rematch)).await?;
        refuse_if(!sight.may_follow_into(viewer, &rematch), Refusal::NoRematch).map(|()| rematch)
    }

    /// An SVG picture of a match that the viewer has read.
    pub async fn picture(
        &self,
        viewer: Viewer,
        state: Arc<Match>,
        language: Language,
        has_names: bool,
    ) -> Result<String> {
        let names = match has_names {
            true => self.access.names(viewer, state.event(), state.participants()).await?,
            false => Names::default(),
        };
        Ok(compute::run(Cost::Medium, move || pictures::svg(&state, &names, language)).await)
    }

    pub async fn count_running(&self) -> Result<i64> {
        store::matches::count_running(&self.db).await
    }

    /// Refuses a filter by a tournament that the viewer may not see.
    pub async fn check_filter(&self, viewer: Viewer, filter: Filter) -> Result<()> {
        let Some(id) = filter.tournament else { return Ok(()) };
        let event = store::tournaments::event_of(&self.db, id).await?;
        let sight = self.access.to_events(&[viewer], event, Default::default()).await?;
        let may_see = event.is_some_and(|event| sight.may_see_event(viewer, event));
        refuse_if(!may_see, Refusal::UnknownTournament { id })
    }

    async fn find(&self, viewer: Viewer, filter: Filter, limit: usize) -> Result<Vec<MatchId>> {
        self.check_filter(viewer, filter).await?;
        // Even the cursors of empty pages would show when a pupil has played, outside an event.
        let other =
            filter.player.filter(|_| filter.player != viewer.player && filter.tournament.is_none());
        if self.identities.people(other.as_slice()).await?.has_pupil(other) {
            return Ok(Vec::new());
        }
        listing::find(&self.db, viewer, filter, limit).await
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
        let found = self.find(viewer, filter, limit + 1).await?;
        let states = self.rooms.glance(&found[..found.len().min(limit)], most_bytes).await?;
        let next = (states.len() < found.len()).then(|| found[states.len() - 1]);
        let mut states: Vec<_> = states.into_iter().flatten().collect();
        let sight = self.access.to_matches(&[viewer], &states).await?;
        states.retain(|state| is_shown(state, &sight, viewer, filter));
        Ok((states, next))
    }

    /// The same as [`Document`]s, which end early once they have `most_bytes` together.
    pub async fn page(
        &self,
        viewer: Viewer,
        filter: Filter,
        limit: usize,
        most_bytes: usize,
    ) -> Result<(Vec<Raw>, Option<MatchId>)> {
        let found = self.find(viewer, filter, limit + 1).await?;
        let (mut documents, mut bytes, mut read) = (Vec::new(), 0, 0);
        for ids in found[..found.len().min(limit)].chunks(WRITTEN_AT_ONCE) {
            let wanted = read + ids.len();
            for shown in self.write_each(viewer, filter, ids, most_bytes - bytes).await? {
                if bytes < most_bytes {
                    bytes += shown.as_ref().map_or(0, |document| document.text().len());
                    documents.extend(shown);
                    read += 1;
                }
            }
            if read < wanted || bytes >= most_bytes {
                break;
            }
        }
        Ok((documents, (read < found.len()).then(|| found[read - 1])))
    }

    /// In order, with `None` for one that cannot be read or shown. It may stop early, as
    /// [`Rooms::glance`] does.
    async fn write_each(
        &self,
        viewer: Viewer,
        filter: Filter,
        ids: &[MatchId],
        most_bytes: usize,
    ) -> Result<Vec<Option<Raw>>> {
        let generation = self.identities.generation();
        let known: Vec<_> = ids.iter().map(|&id| self.ended.get(&(id, generation?))).collect();
        let unknown: Vec<_> =
            ids.iter().zip(&known).filter(|(_, it)| it.is_none()).map(|(id, _)| *id).collect();
        let states = self.rooms.glance(&unknown, most_bytes).await?;
        let all = known.iter().flatten().map(|it| &it.state).chain(states.iter().flatten());
        let sight =
            Arc::new(self.access.to_matches(&[viewer], &all.cloned().collect::<Vec<_>>()).await?);
        let for_names = sight.clone();
        let write = move |state: Arc<Match>| Listed {
            document: Raw::of(&Document::new(&state, &for_names.names_in(viewer, &state))),
            state,
        };
        let cost = if states.is_empty() { Cost::Trivial } else { Cost::Short };
        let written: Vec<_> =
            compute::run(cost, move || states.into_iter().map(|it| it.map(&write)).collect()).await;
        for listed in written.iter().flatten().filter(|it| it.state.status.is_over()) {
            if let Some(generation) =
                generation.filter(|_| !sight.people.has_pupil(listed.state.people()))
            {
                self.ended.insert((listed.state.id, generation), listed.clone());
            }
        }
        let mut written = written.into_iter();
        let each = known.into_iter().map_while(|known| known.map(Some).or_else(|| written.next()));
        let shown = |it: Listed| is_shown(&it.state, &sight, viewer, filter).then_some(it.document);
        Ok(each.map(|listed| listed.and_then(shown)).collect())
    }

    /// A match that the viewer has read or changed, with its players' names filled in.
    pub async fn document(&self, viewer: impl Into<Viewer>, state: &Match) -> Result<Document> {
        self.access.document(viewer.into(), state).await
    }

    /// Returns the match as the command left it.
    pub async fn execute(&self, id: MatchId, command: Command) -> Result<Document> {
        self.document(command.player, &*self.rooms.execute(id, command).await?).await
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
pub async fn legal_moves(
    state: Arc<Match>,
    seat: Option<usize>,
) -> Result<(Option<usize>, LegalMoves)> {
    let seat = match (seat, state.to_move.as_slice()) {
        (Some(seat), _) => Some(state.check_seat(seat)?),
        (None, [] | [_]) => state.to_move.first().copied(),
        (None, _) => return Err(Refusal::SeveralSeatsOnTurn.into()),
    };
    // The reasons and proposals for a long list of items take about as long as reading it does.
    let cost = state.game.cost().for_reader().max(setup_cost(Some(&state.rules)));
    let moves = match seat.filter(|seat| state.to_move.contains(seat)) {
        Some(seat) => compute::run(cost, move || state.game.legal_moves(seat)).await,
        None => LegalMoves::none(),
    };
    Ok((seat, moves))
}
