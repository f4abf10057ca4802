//! A tournament with its entrants' names. Readers who know the same rosters share an edition of it.

use std::collections::BTreeSet;

use model::access::People;
use model::tournaments::Family;
use model::tournaments::reports::{Named, fingerprint};
use quick_cache::sync::Cache;

use super::Tournaments;
use crate::compute;
use crate::prelude::*;

const MOST_KEPT: usize = 10_000;

/// Everything that a tournament's reports depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Edition {
    moment: Moment,
    /// The rosters whose pupils have their full names.
    known: Vec<TournamentId>,
}

/// A tournament's history, and the generation of its entrants' names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Moment(TournamentId, [u8; 32], u64);

/// The rosters that a tournament's entrants are on.
pub(super) type Rosters = Cache<Moment, BTreeSet<TournamentId>>;

pub(super) fn no_rosters() -> Rosters {
    Cache::new(MOST_KEPT)
}

impl Tournaments {
    /// The tournament, and the edition for each of the viewers who may see it.
    pub async fn editions(
        &self,
        viewers: &[Viewer],
        id: TournamentId,
    ) -> Result<(Family, HashMap<Viewer, Edition>)> {
        let family = self.log.read(id).await?;
        let (event, is_private) = (family.state.root(), family.state.is_private());
        // While the generation is unknown, nothing that was kept counts.
        let generation = self.identities.generation().unwrap_or_else(rand::random);
        let moment = Moment(id, fingerprint(&family), generation);
        let find = async { self.people_and_rosters(&family).await.map(|(_, rosters)| rosters) };
        let rosters = self.rosters_among.get_or_insert_async(&moment, find).await?;
        let sight =
            self.access.to_events(viewers, is_private.then_some(event), rosters.clone()).await?;
        let admitted = viewers.iter().filter(|&&it| !is_private || sight.may_see_event(it, event));
        let editions = admitted.map(|&viewer| {
            let known = rosters.iter().copied().filter(|&it| sight.knows(viewer, Some(event), it));
            (viewer, Edition { moment, known: known.collect() })
        });
        Ok((family, editions.collect()))
    }

    pub async fn named_as(&self, family: Family, edition: &Edition) -> Result<Named> {
        let people = self.people_in(&family).await?;
        Ok(name(family, people, edition.known.clone()).await)
    }

    /// A family that the viewer has read or changed, with its entrants' names.
    pub async fn with_names(&self, viewer: Viewer, family: Family) -> Result<Named> {
        let (people, rosters) = self.people_and_rosters(&family).await?;
        let event = Some(family.state.root());
        let sight = self.access.to_events(&[viewer], [], rosters.clone()).await?;
        let known = rosters.into_iter().filter(|&roster| sight.knows(viewer, event, roster));
        Ok(name(family, people, known.collect()).await)
    }

    /// The same, with only the name that one entrant's row needs.
    pub async fn with_name_of(
        &self,
        viewer: Viewer,
        family: Family,
        entrant: PlayerId,
    ) -> Result<Named> {
        let names = self.access.names(viewer, Some(family.state.root()), vec![entrant]).await?;
        Ok(Named::new(family, names))
    }

    async fn people_and_rosters(
        &self,
        family: &Family,
    ) -> Result<(People, BTreeSet<TournamentId>)> {
        let people = self.people_in(family).await?;
        let (rosters, people) =
            compute::run(listing_cost(family), move || (people.rosters(), people)).await;
        Ok((people, rosters))
    }

    async fn people_in(&self, family: &Family) -> Result<People> {
        let (cost, family) = (listing_cost(family), family.clone());
        self.identities.people(&compute::run(cost, move || family.players()).await).await
    }
}

async fn name(family: Family, people: People, known: Vec<TournamentId>) -> Named {
    compute::run(listing_cost(&family), move || {
        let (players, event) = (people.0.keys().copied(), Some(family.state.root()));
        Named::new(family, people.names(players, event, |roster| known.contains(&roster)))
    })
    .await
}

/// Listing the entrants is far less work than a report of them.
fn listing_cost(family: &Family) -> Cost {
    if family.cost() == Cost::Short { Cost::Trivial } else { family.cost() }
}
