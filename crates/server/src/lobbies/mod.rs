//! Ways into a new match: creating one, a join code, a rematch and quick pairing.

pub mod code;
pub mod pairing;
mod rematch;

use std::sync::{Arc, LazyLock};

use tokio::sync::MutexGuard;

pub use rematch::rematch;

use crate::analysis::fair_play;
use crate::app::App;
use crate::db::Promptly;
use crate::games::setup_cost;
use crate::ids::PlayerId;
use crate::keyed_locks::KeyedLocks;
use crate::limits::MOST_OPEN_LOBBIES;
use crate::live::{self, history};
use crate::matches::{Match, NewMatch, Receipt, Setup, Timeline};
use crate::problem::{Code, Problem, Result};
use crate::store::{Appended, Writes};
use crate::{compute, players};

/// Join codes are short, so a new one is now and then taken.
const MOST_ATTEMPTS: usize = 5;

/// A match as its creation left it.
pub struct Created {
    pub state: Arc<Match>,
    pub join_code: Option<String>,
}

pub async fn create(
    app: &Arc<App>,
    player: PlayerId,
    request: NewMatch,
    key: Option<&str>,
) -> Result<Created> {
    let receipt = key.map(|key| Receipt::new(player, "matches", key, &request)).transpose()?;
    let _turn = creator_turn(app, player).await;
    if let Some(created) = created_before(app, receipt).await? {
        return Ok(created);
    }
    if !request.bots.is_empty() {
        app.limits.charge_bots(player)?;
        fair_play::check_new_opponents(app, player, &request.bots).await?;
    }
    let now = app.cluster.now();
    let setup =
        compute::run(setup_cost(request.rules.as_ref()), move || request.setup(player, now))
            .await?;
    for _ in 0..MOST_ATTEMPTS {
        if let Some(created) = open(app, setup.clone(), receipt).await? {
            return Ok(created);
        }
    }
    Err(Problem::internal("no free join code was found"))
}

/// Stores a match that a player asked for. `None` means that its join code, or its place as the
/// one rematch of another, was taken.
async fn open(app: &Arc<App>, setup: Setup, receipt: Option<Receipt>) -> Result<Option<Created>> {
    check_invited(app, &setup).await?;
    check_open_lobbies(app, &setup).await?;
    let has_unreserved_seat =
        setup.seats.iter().zip(&setup.reserved).any(|seat| seat == (&None, &None));
    let join_code = (has_unreserved_seat && !setup.is_listed()).then(code::generate);
    let timeline = begin(app, setup, receipt).await?;
    let state = timeline.current().clone();
    if !state.bots().is_empty() {
        fair_play::check_start(app, &state).await?;
    }
    let writes = Writes::creating(&state, receipt.map(|receipt| receipt.key), join_code.as_deref());
    match store(app, timeline, writes).await? {
        Appended::Stored => Ok(Some(Created { state, join_code })),
        Appended::Conflict => created_before(app, receipt).await,
    }
}

async fn begin(app: &App, setup: Setup, receipt: Option<Receipt>) -> Result<Timeline> {
    let now = app.cluster.now();
    compute::run(setup_cost(Some(&setup.rules)), move || Timeline::begin(setup, now, receipt)).await
}

/// Commits a new match. That goes on if the caller leaves, so that the news of it gets out.
pub async fn store(app: &Arc<App>, timeline: Timeline, writes: Writes) -> Result<Appended> {
    let app = app.clone();
    let stored = app.in_flight.clone().spawn(async move {
        let entries: Vec<_> = timeline.entries().iter().collect();
        let appended = live::commit(&app, None, timeline.current(), &entries, writes).await?;
        if appended == Appended::Stored {
            app.rooms.adopt(Arc::new(timeline));
        }
        Ok(appended)
    });
    stored.await.map_err(Problem::internal)?
}

/// The first answer to a creation, if this is a retry.
pub async fn created_before(app: &Arc<App>, receipt: Option<Receipt>) -> Result<Option<Created>> {
    let Some(receipt) = receipt else { return Ok(None) };
    let Some((id, join_code)) = app.log.creations.find(receipt.key).await? else { return Ok(None) };
    let timeline = app.rooms.read(app, id).await?;
    let version =
        timeline.recall(receipt)?.ok_or_else(|| Problem::internal("a creation has no receipt"))?;
    Ok(Some(Created { state: history::version(timeline, version).await?, join_code }))
}

async fn check_invited(app: &App, setup: &Setup) -> Result<()> {
    let invited: Vec<_> = setup.reserved.iter().flatten().copied().collect();
    if !invited.is_empty()
        && let Some(missing) = players::missing(app, &invited).await?.first()
    {
        return Err(Code::InvalidInvitation.because(match setup.rematch_of {
            Some(_) => format!("player {missing} has been erased, so there can be no rematch"),
            None => format!("invite: there is no player {missing}"),
        }));
    }
    Ok(())
}

async fn check_open_lobbies(app: &App, setup: &Setup) -> Result<()> {
    if app.limits.quotas.is_none() || !setup.has_free_seat() {
        return Ok(());
    }
    let query =
        sqlx::query_scalar("SELECT count(*) FROM matches WHERE creator = $1 AND status = 'open'");
    let open: i64 = query.bind(setup.creator).fetch_one(&app.db.pool).promptly().await?;
    (open < MOST_OPEN_LOBBIES).then_some(()).ok_or_else(|| {
        Code::TooManyLobbies
            .because(format_args!("you have {MOST_OPEN_LOBBIES} open lobbies; cancel one first"))
    })
}

/// Makes one player's creations take turns on this node, so that they count each other.
async fn creator_turn(app: &App, player: PlayerId) -> Option<MutexGuard<'static, ()>> {
    static TURNS: LazyLock<KeyedLocks> = LazyLock::new(KeyedLocks::default);
    app.limits.quotas.as_ref()?;
    Some(TURNS.lock(player).await)
}
