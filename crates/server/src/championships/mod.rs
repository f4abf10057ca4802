//! What can be asked of a championship. To anyone but its organisers, it does not exist.

mod roster;

pub use roster::Enrolment;

use model::championships::{Adjustments, Championship, MOST_ENTRANTS, NewChampionship};
use model::tournaments::Family;
use model::tournaments::reports::Named;
use store::Appended;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::compute;
use crate::erasure::Erasure;
use crate::keyed_locks::KeyedLocks;
use crate::limits::Limits;
use crate::prelude::*;
use crate::tournaments::{MOST_CONFLICTS, TournamentLog, Tournaments};

#[derive(new)]
pub struct Championships {
    db: Database,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    access: Arc<Access>,
    log: Arc<TournamentLog>,
    tournaments: Arc<Tournaments>,
    erasure: Arc<Erasure>,
    /// Changes to one championship take turns on this node.
    #[new(default)]
    turns: KeyedLocks,
}

impl Championships {
    pub async fn create(
        &self,
        player: PlayerId,
        request: NewChampionship,
        key: Option<&str>,
    ) -> Result<Championship> {
        let receipt =
            key.map(|key| Receipt::new(player, "championships", key, &request)).transpose()?;
        self.tournaments
            .check_founders(player, request.co_organisers.as_deref().unwrap_or_default())
            .await?;
        let championship = request.create(new_id(), player, self.cluster.now())?;
        store::championships::create(&self.db, championship, receipt).await
    }

    pub async fn get(&self, player: PlayerId, id: ChampionshipId) -> Result<Championship> {
        let found = store::championships::get(&self.db, id).await?;
        let own = found.filter(|found| found.organisers().any(|it| it == player));
        Ok(own.ok_or(Refusal::UnknownChampionship { id })?)
    }

    /// With their entrants' names.
    pub async fn tournaments_of(
        &self,
        player: PlayerId,
        championship: &Championship,
    ) -> Result<Vec<Named>> {
        self.with_names(player, self.families(championship.id).await?).await
    }

    /// Newest first.
    pub async fn run_by(
        &self,
        player: PlayerId,
        before: Option<ChampionshipId>,
        limit: usize,
    ) -> Result<Vec<Championship>> {
        store::championships::run_by(
            &self.db,
            player,
            before.unwrap_or(ChampionshipId::LAST),
            limit,
        )
        .await
    }

    pub async fn adjust(
        &self,
        player: PlayerId,
        id: ChampionshipId,
        request: Adjustments,
    ) -> Result<Championship> {
        let _turn = self.turns.lock(id).await;
        let old = self.get(player, id).await?;
        if !request.names_organisers() {
            let new = request.applied_to(&old)?;
            return store::championships::update(&self.db, &new).await.map(|()| new);
        }
        let is_in_charge = self.tournaments.is_in_charge(old.organiser, player).await?;
        refuse_if(!is_in_charge, Refusal::OnlyFounderNamesOrganisers)?;
        let (known, named) = (Vec::from_iter(old.organisers()), request.co_organisers.as_deref());
        self.tournaments.check_changed_organisers(player, &known, named, request.organiser).await?;
        let new = request.applied_to(&old)?;
        self.change_organisers(Some(player), &old, &new).await.map(|()| new)
    }

    /// For the operator.
    pub async fn transfer(&self, old: &Championship, organiser: PlayerId) -> Result<()> {
        let request = Adjustments::handing_over_to(organiser);
        self.change_organisers(None, old, &request.applied_to(old)?).await
    }

    async fn change_organisers(
        &self,
        by: Option<PlayerId>,
        old: &Championship,
        new: &Championship,
    ) -> Result<()> {
        // The tournaments first, so that after a failure the same player can ask again.
        self.share_organisers(by, old, new).await?;
        store::championships::update(&self.db, new).await?;
        self.access.narrowed_by(by.unwrap_or(new.organiser)).await
    }

    async fn share_organisers(
        &self,
        by: Option<PlayerId>,
        old: &Championship,
        new: &Championship,
    ) -> Result<()> {
        for _ in 0..MOST_CONFLICTS {
            let (families, now) = (self.families(new.id).await?, self.cluster.now());
            let (old, new) = (old.clone(), new.clone());
            let drafted = compute::run(Cost::Medium, move || {
                let drafts = families.iter().map(|family| family.draft(now, by, new_id));
                drafts
                    .map(|mut draft| new.share_organisers(&old, &mut draft).map(|()| draft))
                    .collect::<Result<_>>()
            });
            if self.log.commit_together(drafted.await?).await? == Appended::Stored {
                return Ok(());
            }
        }
        Err(Refusal::TournamentBusy.into())
    }

    /// Deletes its tournaments too, and so erases their pupils. `by` is `None` for the operator.
    pub async fn delete(&self, by: Option<PlayerId>, id: ChampionshipId) -> Result<()> {
        let _turn = self.turns.lock(id).await;
        if let Some(player) = by {
            let founder = self.get(player, id).await?.organiser;
            let is_in_charge = self.tournaments.is_in_charge(founder, player).await?;
            refuse_if(!is_in_charge, Refusal::OnlyFounderDeletes)?;
        }
        // Again, if another node has taken a roster meanwhile.
        while !store::championships::delete_if_empty(&self.db, id).await? {
            for tournament in store::championships::tournaments(&self.db, id).await? {
                self.erasure.delete_event(tournament, None).await?;
            }
        }
        Ok(())
    }

    async fn families(&self, id: ChampionshipId) -> Result<Vec<Family>> {
        let (mut families, mut entrants) = (Vec::new(), 0);
        for tournament in store::championships::tournaments(&self.db, id).await? {
            // On boards there are no ended matches to count first.
            let family = match self.log.load_family(tournament).await {
                Err(deleted) if deleted.code == Code::UnknownTournament => continue,
                loaded => loaded?,
            };
            // Each tournament takes entries by itself too, and could grow far beyond this.
            entrants += family.state.players.len();
            refuse_if(
                entrants > MOST_ENTRANTS,
                Refusal::ChampionshipTooLarge { most: MOST_ENTRANTS },
            )?;
            families.push(family);
        }
        Ok(families)
    }

    async fn with_names(&self, player: PlayerId, families: Vec<Family>) -> Result<Vec<Named>> {
        let mut named = Vec::new();
        for family in families {
            named.push(self.tournaments.with_names(player.into(), family).await?);
        }
        Ok(named)
    }
}
