//! Ways into a new match: creating one, a join code and a rematch.

mod join_codes;
mod rematch;

use model::effects::Effects;
use model::games::setup_cost;
use model::matches::{NewMatch, Setup};
use store::Appended;
use store::matches::{Unfinished, unfinished_by};
use tokio::sync::MutexGuard;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::compute;
use crate::fair_play::FairPlay;
use crate::keyed_locks::KeyedLocks;
use crate::limits::{
    Limits, MOST_OPEN_LOBBIES, MOST_UNFINISHED, MOST_UNFINISHED_RULES, ORDINARY_RULES,
};
use crate::prelude::*;
use crate::rooms::{Created, Rooms};

/// Join codes are short, so a new one is now and then taken.
const MOST_ATTEMPTS: usize = 5;

#[derive(new)]
pub struct Lobbies {
    db: Database,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    access: Arc<Access>,
    fair_play: Arc<FairPlay>,
    rooms: Arc<Rooms>,
    #[new(default)]
    creators: KeyedLocks,
}

impl Lobbies {
    pub async fn create(
        &self,
        player: PlayerId,
        request: NewMatch,
        key: Option<&str>,
    ) -> Result<Created> {
        let receipt = key.map(|key| Receipt::new(player, "matches", key, &request)).transpose()?;
        let _turn = self.creator_turn(player).await;
        if let Some(created) = self.rooms.created_before(player, receipt).await? {
            return Ok(created);
        }
        if !request.bots.is_empty() {
            self.limits.charge(Quota::BotRequests, player)?;
            self.fair_play.check_new_opponents(player, &request.bots).await?;
        }
        if request.rules.as_ref().is_some_and(|rules| rules.text().len() > ORDINARY_RULES) {
            self.limits.charge(Quota::ImportsAndExports, player)?;
        }
        let now = self.cluster.now();
        let setup =
            compute::run(setup_cost(request.rules.as_ref()), move || request.setup(player, now))
                .await?;
        let setup = self.admit(setup, false).await?;
        for _ in 0..MOST_ATTEMPTS {
            if let Some(created) = self.open(player, setup.clone(), receipt).await? {
                return Ok(created);
            }
        }
        Err(Problem::internal("no free join code was found"))
    }

    /// Stores a match that a player asked for. `None` means that its join code, or its place as the
    /// one rematch of another, was taken.
    async fn open(
        &self,
        player: PlayerId,
        setup: Setup,
        receipt: Option<Receipt>,
    ) -> Result<Option<Created>> {
        self.check_unfinished(&setup).await?;
        let has_unreserved_seat =
            setup.seats.iter().zip(&setup.reserved).any(|seat| seat == (&None, &None));
        let join_code = (has_unreserved_seat && !setup.is_listed())
            .then(|| model::codes::random(join_codes::LENGTH));
        let (state, given) = self.rooms.begin(setup).await?;
        if !state.bots().is_empty() {
            self.fair_play.check_start(&state).await?;
        }
        let effects =
            Effects::creating(&state, receipt.map(|receipt| receipt.key), join_code.clone());
        match self.rooms.create(state.clone(), given, receipt, effects).await? {
            Appended::Stored => Ok(Some(Created { state, join_code })),
            Appended::Conflict => self.rooms.created_before(player, receipt).await,
        }
    }

    /// See [`model::access::Company::admit`].
    async fn admit(&self, mut setup: Setup, are_friends: bool) -> Result<Setup> {
        self.check_invited(&setup).await?;
        self.access.company(&setup.people()).await?.admit(&mut setup, are_friends).map(|()| setup)
    }

    async fn check_invited(&self, setup: &Setup) -> Result<()> {
        let invited: Vec<_> = setup.reserved.iter().flatten().copied().collect();
        match (store::players::first_missing(&self.db, &invited).await?, setup.rematch_of) {
            (None, _) => Ok(()),
            (Some(id), Some(_)) => Err(Refusal::RematchPlayerErased { id }.into()),
            (Some(id), None) => Err(Problem::from(Refusal::UnknownPlayer { id })
                .at_key("invite")
                .with_code(Code::InvalidInvitation)),
        }
    }

    async fn check_unfinished(&self, setup: &Setup) -> Result<()> {
        let Some(creator) = setup.creator.filter(|_| self.limits.quotas.is_some()) else {
            return Ok(());
        };
        let check = |unfinished: Unfinished| {
            let has_most_lobbies =
                setup.has_free_seat() && unfinished.lobbies as usize >= MOST_OPEN_LOBBIES;
            refuse_if(has_most_lobbies, Refusal::TooManyLobbies { most: MOST_OPEN_LOBBIES })?;
            let most = MOST_UNFINISHED;
            refuse_if(unfinished.matches as usize >= most, Refusal::TooManyUnfinished { most })?;
            let rules_bytes = unfinished.rules_bytes as usize + setup.rules.text().len();
            let most_mib = MOST_UNFINISHED_RULES >> 20;
            refuse_if(
                rules_bytes > MOST_UNFINISHED_RULES,
                Refusal::UnfinishedRulesTooLarge { most_mib },
            )
        };
        match check(unfinished_by(&self.db, creator).await?) {
            Err(problem) if problem.code == Code::TooManyMatches => {
                // Some may just have finished.
                store::listing::file_results(&self.db).await?;
                check(unfinished_by(&self.db, creator).await?)
            }
            verdict => verdict,
        }
    }

    /// Makes one player's creations take turns on this node, so that they count each other.
    async fn creator_turn(&self, player: PlayerId) -> Option<MutexGuard<'_, ()>> {
        self.limits.quotas.as_ref()?;
        Some(self.creators.lock(player).await)
    }
}
