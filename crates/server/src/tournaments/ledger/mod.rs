//! The one way in which tournaments are read and changed: catch up with the log, draft the changes,
//! commit them, and start again if another writer came first.

mod cache;
mod commit;
mod load;

use std::collections::HashSet;
use std::sync::Arc;

pub use commit::commit;
pub use load::{creation, states};

use super::attendance::Unseen;
use super::draft::Draft;
use super::operations::games;
use super::refusal::with_names;
use super::state::State;
use crate::app::App;
use crate::compute::{self, Cost};
use crate::ids::{PlayerId, TournamentId};
use crate::keyed_locks::KeyedLocks;
use crate::matches::Receipt;
use crate::problem::{Code, Problem, Result};
use crate::store::Appended;

pub(super) const MOST_CONFLICTS: usize = 100;

pub struct Ledger {
    cache: cache::States,
    /// Writers on one node take turns, so that only other nodes cause conflicts.
    turns: KeyedLocks,
}

impl Default for Ledger {
    fn default() -> Self {
        Self { cache: cache::empty(), turns: KeyedLocks::default() }
    }
}

/// A tournament with its groups and final, if it has any.
#[derive(Clone)]
pub struct Family {
    pub state: Arc<State>,
    pub children: Vec<Arc<State>>,
}

impl Family {
    /// Rises with every change to any of them.
    pub fn revision(&self) -> u32 {
        self.state.revision() + self.children.iter().map(|child| child.revision()).sum::<u32>()
    }

    /// Those in which games are played.
    pub fn stages(&self) -> &[Arc<State>] {
        if self.children.is_empty() { std::slice::from_ref(&self.state) } else { &self.children }
    }

    /// Every entrant once, in order of entry.
    pub fn players(&self) -> Vec<PlayerId> {
        let (all, mut seen) = ([&self.state].into_iter().chain(&self.children), HashSet::new());
        all.flat_map(|state| &state.players).copied().filter(|&it| seen.insert(it)).collect()
    }

    /// The furthest that an entrant has got, with their index there.
    pub fn stage_of(&self, player: PlayerId) -> Result<(&State, usize)> {
        let stage = self.children.iter().rfind(|child| child.has_entered(player));
        let stage = stage.unwrap_or(&self.state);
        Ok((stage, stage.index(player)?))
    }

    fn draft(&self, app: &App, by: Option<PlayerId>) -> Draft {
        // One time for all, by which `recall` finds the children's part of a change.
        let now = app.cluster.now();
        let draft = |state: &Arc<State>| Draft::new(state.clone(), now, by);
        let mut whole = draft(&self.state);
        whole.children = self.children.iter().map(draft).collect();
        whole
    }
}

/// The tournament with everything that any node had confirmed before this call, ended matches too.
pub async fn read(app: &Arc<App>, id: TournamentId) -> Result<Family> {
    let (family, ended) = load::family(app, id).await?;
    if ended.is_empty() {
        return Ok(family);
    }
    let _turn = app.ledger.turns.lock(id).await;
    count_ended_games(app, id).await
}

async fn count_ended_games(app: &Arc<App>, id: TournamentId) -> Result<Family> {
    for _ in 0..MOST_CONFLICTS {
        let (family, ended) = load::family(app, id).await?;
        if ended.is_empty() {
            return Ok(family);
        }
        let ended = ended.into_iter().map(|id| app.rooms.read(app, id));
        let ended = futures_util::future::try_join_all(ended).await?;
        let stages = ended.iter().filter_map(|game| Some(game.current().setup.tournament?.id));
        let unseen = Unseen::in_stages(app, stages.collect()).await?;
        let mut draft = family.draft(app, None);
        let counted = compute::run(Cost::Short, move || {
            ended.iter().try_for_each(|game| games::count(&mut draft, game.current(), &unseen))?;
            Ok::<_, Problem>(draft)
        });
        if let Some(family) = store(app, counted.await?).await? {
            return Ok(family);
        }
    }
    Err(too_busy())
}

/// Who asks for a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// Refused unless they run the tournament or its parent.
    Organiser(PlayerId),
    Anyone(PlayerId),
    Server,
}

pub struct Amendment {
    pub id: TournamentId,
    pub author: Author,
    pub receipt: Option<Receipt>,
    /// What drafting may cost.
    pub cost: Cost,
}

impl Amendment {
    pub fn by_organiser(id: TournamentId, player: PlayerId) -> Self {
        Self::new(id, Author::Organiser(player))
    }

    pub fn new(id: TournamentId, author: Author) -> Self {
        Self { id, author, receipt: None, cost: Cost::Short }
    }

    /// Commits what `decide` drafts, and returns the tournament as that left it, with whether
    /// anything changed. A retry gets the same.
    pub async fn make(
        self,
        app: &Arc<App>,
        decide: impl Fn(&mut Draft) -> Result<()> + Send + Sync + 'static,
    ) -> Result<(Family, bool)> {
        let by = match self.author {
            Author::Organiser(player) => {
                Some(require_organiser(app, self.id, player).await.map(|_| player)?)
            }
            Author::Anyone(player) => Some(player),
            Author::Server => None,
        };
        let (decide, _turn) = (Arc::new(decide), app.ledger.turns.lock(self.id).await);
        for _ in 0..MOST_CONFLICTS {
            let family = count_ended_games(app, self.id).await?;
            if let Some(first_answer) = recall(&family, self.receipt).await? {
                app.db.await_durability().await?;
                return Ok((first_answer, true));
            }
            let (mut draft, decide) = (family.draft(app, by), decide.clone());
            let drafted = compute::run(self.cost, move || {
                decide(&mut draft)?;
                draft.start_games()?;
                draft.children.iter_mut().try_for_each(Draft::start_games)?;
                draft.sign(self.receipt);
                Ok(draft)
            });
            let stored = match drafted.await {
                Ok(draft) => store(app, draft).await,
                Err(problem) => Err(with_names(app, problem).await),
            };
            if let Some(after) = stored? {
                let has_changed = after.revision() > family.revision();
                return Ok((after, has_changed));
            }
        }
        Err(too_busy())
    }
}

/// `None` if another writer came first.
async fn store(app: &Arc<App>, draft: Draft) -> Result<Option<Family>> {
    let children = draft.children.iter().map(|child| child.state.clone()).collect();
    let family = Family { state: draft.state.clone(), children };
    Ok((commit(app, draft).await? == Appended::Stored).then_some(family))
}

/// The tournament as the same request left it before, if this is a retry.
pub async fn recall(family: &Family, receipt: Option<Receipt>) -> Result<Option<Family>> {
    let Some(receipt) = receipt else { return Ok(None) };
    let signed = family.state.log.iter().find_map(|entry| {
        entry.receipt.filter(|stored| stored.key == receipt.key).map(|it| (entry.revision, it))
    });
    let Some((revision, stored)) = signed else { return Ok(None) };
    receipt.confirm(stored.fingerprint)?;
    let family = family.clone();
    compute::run(Cost::Long, move || {
        let state = family.state.at(revision)?;
        let then = state.log[revision as usize - 1].at;
        let children = family.children.iter().take(state.children().count()).map(|child| {
            let revision = child.log.partition_point(|entry| entry.at <= then).max(1);
            child.at(revision as u32).map(Arc::new)
        });
        let children = children.collect::<Result<_>>()?;
        Ok(Some(Family { state: Arc::new(state), children }))
    })
    .await
}

/// The tournament, if the player runs it or its parent.
pub async fn require_organiser(
    app: &App,
    id: TournamentId,
    player: PlayerId,
) -> Result<Arc<State>> {
    let runs = |state: &State| state.organisers().any(|organiser| organiser == player);
    let state = load::state(app, id).await?;
    match state.charter.parent {
        _ if runs(&state) => Ok(state),
        Some(parent) if runs(&*load::state(app, parent).await?) => Ok(state),
        _ => Err(Code::NotOrganiser.because("only the tournament's organisers can do this")),
    }
}

pub(super) fn too_busy() -> Problem {
    Code::Unavailable.because("the tournament is changing too fast; try again")
}
