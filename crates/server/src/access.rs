//! Gathers the facts by which the model decides who may see what, and who may play whom. Among
//! players who are not pupils, and outside tournaments, they are all in the cache.

use std::collections::BTreeSet;

use model::access::{Company, People, Purpose, Sight};
use model::matches::{Document, Status};

use crate::cluster::Cluster;
use crate::identities::Identities;
use crate::prelude::*;

#[derive(new)]
pub struct Access {
    db: Database,
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
}

impl Access {
    /// Enough to name these players to the viewers.
    pub async fn to_players(&self, viewers: &[Viewer], players: &[PlayerId]) -> Result<Sight> {
        let people = self.identities.people(players).await?;
        self.gather(viewers, people.rosters(), people, BTreeSet::new()).await
    }

    /// Enough to say which of the viewers may see these events, and who is told whose names from these rosters.
    pub async fn to_events(
        &self,
        viewers: &[Viewer],
        events: impl IntoIterator<Item = TournamentId>,
        rosters: BTreeSet<TournamentId>,
    ) -> Result<Sight> {
        self.gather(viewers, rosters, People::default(), events.into_iter().collect()).await
    }

    /// Enough to say which of the viewers may see these matches, and to name their players.
    pub async fn to_matches(&self, viewers: &[Viewer], states: &[Arc<Match>]) -> Result<Sight> {
        let players: Vec<_> = states.iter().flat_map(|state| state.people()).collect();
        let people = self.identities.people(&players).await?;
        let has_outsider = |state: &&Arc<Match>| !viewers.iter().all(|it| it.takes_part_in(state));
        let watched: Vec<_> = states.iter().filter(has_outsider).collect();
        let events = watched.iter().filter_map(|state| state.event()).collect();
        let mut sight = self.gather(viewers, people.rosters(), people, events).await?;
        let keyed: Vec<_> =
            watched.iter().filter(|it| it.event().is_none()).map(|it| it.id.into()).collect();
        if !keyed.is_empty() && viewers.iter().any(|viewer| viewer.key.is_some()) {
            let keys = store::access::keys(&self.db, &keyed, Purpose::Watch).await?;
            sight.match_keys = keys.into_iter().map(|(id, key)| (id.into(), key)).collect();
        }
        Ok(sight)
    }

    async fn gather(
        &self,
        viewers: &[Viewer],
        rosters: BTreeSet<TournamentId>,
        people: People,
        mut events: BTreeSet<TournamentId>,
    ) -> Result<Sight> {
        let mut sight = Sight { people, ..Sight::default() };
        if rosters.is_empty() && events.is_empty() {
            return Ok(sight);
        }
        let players: Vec<_> = viewers.iter().filter_map(|viewer| viewer.player).collect();
        if !rosters.is_empty() {
            sight.people.0.extend(self.identities.people(&players).await?.0);
        }
        // Classmates know each other without a query, so their moves need none.
        let is_known = |&roster: &_| viewers.iter().all(|&it| sight.knows(it, None, roster));
        events.extend(rosters.into_iter().filter(|roster| !is_known(roster)));
        if !events.is_empty() {
            let events = Vec::from_iter(events);
            sight.gates = Box::pin(store::access::gates(&self.db, &events, &players)).await?;
        }
        Ok(sight)
    }

    pub async fn check_match(&self, viewer: Viewer, state: &Arc<Match>) -> Result<()> {
        if viewer.takes_part_in(state) {
            return Ok(());
        }
        let states = std::slice::from_ref(state);
        Box::pin(self.to_matches(&[viewer], states)).await?.check_match(viewer, state)
    }

    /// Refuses a command from someone to whom the match does not exist, or who may not sit in it.
    pub async fn check_command(&self, state: &Arc<Match>, command: &Command) -> Result<()> {
        let player = command.player;
        if !command.has_code {
            self.check_match(player.into(), state).await?;
        }
        if matches!(command.action, Action::Join(_))
            && state.status == Status::Open
            && !state.involves(player)
        {
            let players = [state.people(), vec![player]].concat();
            Box::pin(self.company(&players)).await?.check_join(state, player, command.has_code)?;
        }
        Ok(())
    }

    /// A match that the viewer may see, with its players' names filled in.
    pub async fn document(&self, viewer: Viewer, state: &Match) -> Result<Document> {
        let sight = self.to_players(&[viewer], &state.participants()).await?;
        Ok(Document::new(state, &sight.names_in(viewer, state)))
    }

    /// For the players of something that the viewer may see, within an event or outside any.
    pub async fn names(
        &self,
        viewer: Viewer,
        event: Option<TournamentId>,
        players: Vec<PlayerId>,
    ) -> Result<Names> {
        Ok(self.to_players(&[viewer], &players).await?.names(viewer, event, players))
    }

    /// See [`Sight::names_by_id`].
    pub async fn names_by_id(&self, viewer: Viewer, players: &[PlayerId]) -> Result<Names> {
        Ok(self.to_players(&[viewer], players).await?.names_by_id(viewer, players))
    }

    pub async fn company(&self, players: &[PlayerId]) -> Result<Company> {
        let mut company =
            Company { people: self.identities.people(players).await?, ..Company::default() };
        if company.people.0.values().any(|identity| identity.has_blocks) {
            company.blocks = store::players::blocks::among(&self.db, players).await?;
        }
        if company.people.has_pupil(players.iter().copied()) {
            company.events = store::access::events_of(&self.db, players).await?;
        }
        Ok(company)
    }

    /// To be called once a player has taken sight of something from others. When it returns, every node
    /// checks its watchers again before it tells them more.
    pub async fn narrowed_by(&self, player: PlayerId) -> Result<()> {
        self.cluster.await_all_nodes(store::players::touch(&self.db, player).await?).await;
        Ok(())
    }
}
