//! What can be asked of a tournament. The model judges each change, and `log` commits it.

#![expect(clippy::too_many_arguments, reason = "the constructor takes each dependency")]

mod auto_advance;
mod editions;
mod entrants;
mod invitations;
mod log;
mod oversight;
mod reading;
mod reports;
mod rounds;

pub use auto_advance::AutoAdvance;
pub use editions::Edition;
pub use entrants::NewLinks;
use log::{Author, ChangeRequest};
pub use log::{Changed, MOST_CONFLICTS, TournamentLog};
use model::games::setup_cost;
use model::tournaments::decide::promotion::NewFinal;
use model::tournaments::decide::regrouping::NewGroups;
use model::tournaments::decide::{promotion, regrouping, undo};
use model::tournaments::{Draft, Family, NewTournament, decide};
pub use reports::Reports;

use crate::access::Access;
use crate::attendance::Attendance;
use crate::compute;
use crate::fair_play::FairPlay;
use crate::identities::Identities;
use crate::keyed_locks::KeyedLocks;
use crate::limits::Limits;
use crate::players::Players;
use crate::prelude::*;
use crate::shares::Share;

/// A player's request about one tournament.
#[derive(Clone, Copy)]
pub struct Call {
    pub id: TournamentId,
    pub player: PlayerId,
}

impl Call {
    fn as_organiser(self) -> ChangeRequest {
        ChangeRequest::new(self.id, Author::Organiser(self.player))
    }

    fn as_anyone(self) -> ChangeRequest {
        ChangeRequest::new(self.id, Author::Anyone(self.player))
    }

    /// An organiser's request that applies once for each idempotency key.
    fn once(
        self,
        path: &str,
        key: Option<&str>,
        request: &impl Serialize,
    ) -> Result<ChangeRequest> {
        let path = format!("{}/{path}", self.id);
        let receipt = key.map(|key| Receipt::new(self.player, &path, key, request)).transpose()?;
        Ok(ChangeRequest { receipt, ..self.as_organiser() })
    }
}

#[derive(new)]
pub struct Tournaments {
    db: Database,
    log: Arc<TournamentLog>,
    limits: Arc<Limits>,
    identities: Arc<Identities>,
    access: Arc<Access>,
    fair_play: Arc<FairPlay>,
    attendance: Arc<Attendance>,
    players: Arc<Players>,
    /// An event's rosters take turns on this node, so that they see each other.
    #[new(default)]
    rosters: KeyedLocks,
    #[new(value = "editions::no_rosters()")]
    rosters_among: editions::Rosters,
}

impl Tournaments {
    pub async fn create(
        &self,
        player: PlayerId,
        request: NewTournament,
        key: Option<&str>,
    ) -> Result<Family> {
        let receipt =
            key.map(|key| Receipt::new(player, "tournaments", key, &request)).transpose()?;
        self.check_founders(player, request.co_organisers()).await?;
        let cost = setup_cost(request.rules.as_ref());
        let parts = compute::run(cost, move || request.into_parts(player)).await?;
        self.log.create(player, parts, receipt).await
    }

    pub async fn finish(&self, call: Call, early: bool) -> Result<Family> {
        self.change(call.as_organiser(), move |draft| decide::finish(draft, early)).await
    }

    pub async fn split(&self, call: Call, request: NewGroups, key: Option<&str>) -> Result<Family> {
        self.change(call.once("groups", key, &request)?, move |draft| {
            regrouping::split(draft, call.player, request)
        })
        .await
    }

    pub async fn join_groups(&self, call: Call, key: Option<&str>) -> Result<Family> {
        self.change(call.once("join-groups", key, &())?, regrouping::join).await
    }

    pub async fn move_entrant(
        &self,
        call: Call,
        entrant: PlayerId,
        group: TournamentId,
    ) -> Result<Family> {
        self.change(call.as_organiser(), move |draft| {
            regrouping::move_entrant(draft, entrant, group)
        })
        .await
    }

    pub async fn withdraw_final(&self, call: Call, key: Option<&str>) -> Result<Family> {
        self.change(call.once("withdraw-final", key, &())?, undo::withdraw_final).await
    }

    pub async fn reopen(&self, call: Call, key: Option<&str>) -> Result<Family> {
        let parent = match self.log.require_organiser(call.id, call.player).await?.setup.parent {
            Some(event) => Some(self.log.load_one(event).await?),
            None => None,
        };
        self.change(call.once("reopen", key, &())?, move |draft| {
            undo::reopen(draft, parent.as_deref())
        })
        .await
    }

    pub async fn promote(
        &self,
        call: Call,
        request: NewFinal,
        key: Option<&str>,
    ) -> Result<Family> {
        let erased =
            store::players::erased(&self.db, &self.log.read(call.id).await?.players()).await?;
        let once = call.once("final", key, &request)?;
        self.change(once, move |draft| promotion::promote(draft, call.player, &request, &erased))
            .await
    }

    /// Returns the whole event that the tournament is, or is part of.
    pub async fn require_organiser(&self, call: Call) -> Result<TournamentId> {
        Ok(self.log.require_organiser(call.id, call.player).await?.root())
    }

    fn share_of(&self, call: Call) -> Share {
        self.limits.shares.of(call.player.into())
    }

    async fn change(
        &self,
        request: ChangeRequest,
        decide: impl Fn(&mut Draft) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Family> {
        Ok(self.log.change(request, decide).await?.family)
    }
}
