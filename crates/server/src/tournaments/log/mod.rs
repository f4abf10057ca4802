//! The one way in which tournaments are read and changed: catch up with the log, draft the changes,
//! commit them, and start again if another writer came first.

mod cache;
mod commit;
mod load;

use model::tournaments::decide::games;
use model::tournaments::{Draft, Family, Options, State, TournamentSetup};

use crate::access::Access;
use crate::attendance::Attendance;
use crate::cluster::Cluster;
use crate::compute;
use crate::fair_play::FairPlay;
use crate::identities::Identities;
use crate::keyed_locks::KeyedLocks;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::shared_reads::SharedReads;
use crate::tasks::Tasks;

pub const MOST_CONFLICTS: usize = 100;

/// Who asks for a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// Refused unless they run the tournament or its parent.
    Organiser(PlayerId),
    Anyone(PlayerId),
    Server,
}

pub struct ChangeRequest {
    pub id: TournamentId,
    pub author: Author,
    pub receipt: Option<Receipt>,
    /// The least that drafting costs, however small the tournament.
    pub cost: Cost,
}

impl ChangeRequest {
    pub fn new(id: TournamentId, author: Author) -> Self {
        Self { id, author, receipt: None, cost: Cost::Short }
    }
}

/// A tournament as a request left it.
pub struct Changed {
    pub family: Family,
    /// False if it was already as the request wanted it.
    pub is_new: bool,
}

#[derive(new)]
pub struct TournamentLog {
    db: Database,
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
    access: Arc<Access>,
    fair_play: Arc<FairPlay>,
    attendance: Arc<Attendance>,
    rooms: Arc<Rooms>,
    tasks: Tasks,
    /// Writers on one node take turns, so that only other nodes cause conflicts.
    #[new(default)]
    turns: KeyedLocks,
    #[new(default)]
    loads: KeyedLocks,
    #[new(default)]
    reads: SharedReads<TournamentId, Result<Family>>,
    #[new(value = "cache::empty()")]
    cache: cache::States,
}

impl TournamentLog {
    /// The tournament with everything that any node had confirmed before this call, ended matches too.
    pub async fn read(self: &Arc<Self>, id: TournamentId) -> Result<Family> {
        self.reads.share(id, self.read_alone(id)).await
    }

    async fn read_alone(self: &Arc<Self>, id: TournamentId) -> Result<Family> {
        let (family, ended) = self.load_with_ended(id).await?;
        if ended.is_empty() {
            return Ok(family);
        }
        let _turn = self.turns.lock(id).await;
        self.count_ended_games(id).await
    }

    async fn count_ended_games(self: &Arc<Self>, id: TournamentId) -> Result<Family> {
        for _ in 0..MOST_CONFLICTS {
            let (family, ended) = self.load_with_ended(id).await?;
            if ended.is_empty() {
                return Ok(family);
            }
            let is_all = ended.len() < load::GAMES_AT_ONCE;
            let ended: Option<Vec<_>> =
                self.rooms.glance(&ended, usize::MAX).await?.into_iter().collect();
            let ended =
                ended.ok_or_else(|| Problem::internal("a tournament's match cannot be read"))?;
            let stages = ended.iter().filter_map(|game| Some(game.setup.tournament?.id));
            let absentees = self.attendance.absentees(&stages.collect::<Vec<_>>()).await?;
            let mut draft = family.draft(self.cluster.now(), None, new_id);
            let counted = compute::run(family.cost(), move || {
                games::count(&mut draft, &ended, &absentees).map(|()| draft)
            });
            let committed = self.commit(counted.await?).await?;
            compute::discard(family);
            if let Some(family) = committed.filter(|_| is_all) {
                return Ok(family);
            }
        }
        Err(Refusal::TournamentBusy.into())
    }

    /// Commits a new tournament. A retry gets the first one.
    pub async fn create(
        self: &Arc<Self>,
        organiser: PlayerId,
        (setup, options): (TournamentSetup, Options),
        receipt: Option<Receipt>,
    ) -> Result<Family> {
        let mut draft = Draft::create(setup, options, self.cluster.now(), organiser, new_id)?;
        draft.sign(receipt);
        let mut created = self.commit(draft).await?;
        if let Some(receipt) = receipt.filter(|_| created.is_none())
            && let Some(id) = store::tournaments::with_receipt(&self.db, receipt).await?
        {
            created = first_answer(&self.load_family(id).await?, Some(receipt)).await?;
        }
        created.ok_or_else(|| Problem::internal("a new tournament met a conflict"))
    }

    /// Commits what `decide` drafts, which it may be asked to do more than once. A retry gets the
    /// same answer.
    pub async fn change(
        self: &Arc<Self>,
        request: ChangeRequest,
        decide: impl Fn(&mut Draft) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Changed> {
        let ChangeRequest { id, author, receipt, cost } = request;
        let by = match author {
            Author::Organiser(player) => {
                Some(self.require_organiser(id, player).await.map(|_| player)?)
            }
            Author::Anyone(player) => Some(player),
            Author::Server => None,
        };
        let (decide, _turn) = (Arc::new(decide), self.turns.lock(id).await);
        for _ in 0..MOST_CONFLICTS {
            let before = self.count_ended_games(id).await?;
            if let Some(family) = first_answer(&before, receipt).await? {
                self.db.await_durability().await?;
                return Ok(Changed { family, is_new: true });
            }
            let (mut draft, decide) =
                (before.draft(self.cluster.now(), by, new_id), decide.clone());
            let drafted = compute::run(cost.max(before.cost()), move || {
                decide(&mut draft)?;
                draft.start_games()?;
                draft.sign(receipt);
                Ok(draft)
            });
            let stored = match drafted.await {
                Ok(draft) => self.commit(draft).await,
                Err(problem) => Err(self.name_players_in(problem, by.into()).await),
            };
            if let Some(family) = stored? {
                let is_new = family.revision() > before.revision();
                compute::discard(before);
                return Ok(Changed { is_new, family });
            }
        }
        Err(Refusal::TournamentBusy.into())
    }

    async fn name_players_in(&self, problem: Problem, viewer: Viewer) -> Problem {
        let names = self.access.names_by_id(viewer, &problem.players()).await.unwrap_or_default();
        problem.with_names(|player| names.shown.get(&player).map(ToString::to_string))
    }

    /// To anyone who may not see it, it does not exist. Its groups and final are as private as an event is.
    pub async fn check_sight(&self, viewer: Viewer, state: &State) -> Result<()> {
        if !state.is_private() || state.organisers().any(|it| Some(it) == viewer.player) {
            return Ok(());
        }
        let sight = self.access.to_events(&[viewer], [state.root()], Default::default()).await?;
        refuse_if(
            !sight.may_see_event(viewer, state.root()),
            Refusal::UnknownTournament { id: state.id },
        )
    }

    /// The tournament, if the player runs it or its parent.
    pub async fn require_organiser(
        &self,
        id: TournamentId,
        player: PlayerId,
    ) -> Result<Arc<State>> {
        let runs = |state: &State| state.organisers().any(|organiser| organiser == player);
        let state = self.load_one(id).await?;
        match state.setup.parent {
            _ if runs(&state) => Ok(state),
            Some(parent) if runs(&*self.load_one(parent).await?) => Ok(state),
            _ => {
                self.check_sight(player.into(), &state).await.and(Err(Refusal::NotOrganiser.into()))
            }
        }
    }
}

/// The tournament as the same request left it before, if this is a retry.
async fn first_answer(family: &Family, receipt: Option<Receipt>) -> Result<Option<Family>> {
    let Some(revision) = receipt.map(|it| family.recall(it)).transpose()?.flatten() else {
        return Ok(None);
    };
    let family = family.clone();
    compute::run(family.cost().max(Cost::Medium), move || family.at(revision).map(Some)).await
}
