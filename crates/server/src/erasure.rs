//! Erases players and events, and takes the players out of play so that nobody waits for them for ever.

use model::matches::{SeatRequest, Status};
use model::problem::if_readable;
use store::listing;
use store::players::{PlayerChange, erasure, rosters};

use crate::cluster::Cluster;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::tournaments::{Call, Tournaments};

/// Keeps each commit short, since the heartbeats wait for its end.
const PUPILS_AT_ONCE: usize = 1_000;

#[derive(new)]
pub struct Erasure {
    db: Database,
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    tournaments: Arc<Tournaments>,
}

impl Erasure {
    /// Refused while an event would be left with nobody to run or delete it.
    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        erasure::check_erasable(&self.db, player).await?;
        self.erase_by(player, erasure::erase_if_erasable(&self.db, player)).await
    }

    /// For an organiser, and a pupil of her event's roster.
    pub async fn erase_entrant(&self, call: Call, entrant: PlayerId) -> Result<()> {
        let event = self.tournaments.require_own_pupil(call, entrant).await?;
        self.erase_by(entrant, erasure::erase(&self.db, &[entrant])).await?;
        self.tournaments.remove_erased(event, call.player, entrant).await
    }

    async fn erase_by(
        &self,
        player: PlayerId,
        erase: impl Future<Output = Result<PlayerChange>>,
    ) -> Result<()> {
        // First, so that a failure leaves the player a token to try again with.
        self.leave_everything(player).await?;
        self.tournaments.erase_schools(&[player], None).await?;
        self.cluster.await_all_nodes(erase.await?).await;
        // Again, for whatever began while the tokens still worked. The erasure stands either way.
        let _logged = self.leave_everything(player).await;
        let _logged = self.tournaments.erase_schools(&[player], None).await;
        Ok(())
    }

    /// Deletes a whole event, and erases the pupils that only it had. `by` is `None` for the operator.
    pub async fn delete_event(&self, event: TournamentId, by: Option<PlayerId>) -> Result<()> {
        let organiser = self.tournaments.require_deletable(event, by).await?;
        // First, so that a failure leaves the event there to try again with.
        self.cluster.await_all_nodes(rosters::hand_on(&self.db, event).await?).await;
        let pupils = rosters::only_in(&self.db, event).await?;
        self.erase_pupils(event, &pupils).await?;
        self.tournaments.delete(event, organiser).await?;
        // A roster may have come in meanwhile.
        let (erased, mut late) =
            (HashSet::<_>::from_iter(pupils), rosters::only_in(&self.db, event).await?);
        late.retain(|pupil| !erased.contains(pupil));
        self.erase_pupils(event, &late).await
    }

    async fn erase_pupils(&self, event: TournamentId, pupils: &[PlayerId]) -> Result<()> {
        let mut last_change = None;
        for pupils in pupils.chunks(PUPILS_AT_ONCE) {
            self.tournaments.erase_schools(pupils, Some(event)).await?;
            last_change = Some(erasure::erase(&self.db, pupils).await?);
        }
        if let Some(change) = last_change {
            self.cluster.await_all_nodes(change).await;
        }
        for pupils in pupils.chunks(PUPILS_AT_ONCE) {
            self.leave_matches(pupils, Some(event)).await?;
        }
        Ok(())
    }

    pub async fn leave_everything(&self, player: PlayerId) -> Result<()> {
        // Before any resignation, which could complete a round and have the next one paired.
        self.tournaments.withdraw_everywhere(player).await?;
        self.leave_matches(&[player], None).await
    }

    /// The games of an event that is `being_deleted` are called off, rather than lost.
    async fn leave_matches(
        &self,
        players: &[PlayerId],
        being_deleted: Option<TournamentId>,
    ) -> Result<()> {
        store::seeks::withdraw_all(&self.db, players).await?;
        // A lobby's creator need not have a seat in it.
        let created = store::matches::open_lobbies_of(&self.db, players).await?;
        let active = listing::current(&self.db, players, None).await?;
        for (player, id) in created.into_iter().chain(active.into_iter().map(|it| (it.0, it.1))) {
            self.leave(player, id, being_deleted).await?;
        }
        Ok(())
    }

    async fn leave(
        &self,
        player: PlayerId,
        id: MatchId,
        being_deleted: Option<TournamentId>,
    ) -> Result<()> {
        while let Some(timeline) = if_readable(self.rooms.read(id).await)?
            && (being_deleted.is_none() || timeline.current().event() != being_deleted)
            && let Some(action) = way_out(timeline.current(), player)
        {
            match self.rooms.execute(id, Command::new(player, action, None)?).await {
                // The match moved on meanwhile, so another way out is needed, or none.
                Err(problem) if problem.code.status() == 409 => {}
                left => drop(left?),
            }
        }
        Ok(())
    }
}

fn way_out(state: &Match, player: PlayerId) -> Option<Action> {
    let seat = state.seats_of(player).find(|&seat| !state.seats[seat].has_resigned);
    match state.status {
        Status::Open if state.setup.creator == Some(player) => Some(Action::Cancel),
        Status::Open if state.seat_reserved_for(player).is_some() => Some(Action::Decline),
        Status::Open => seat.map(|_| Action::Leave),
        Status::Playing => seat.map(|_| Action::Resign(SeatRequest { seat })),
        Status::Finished | Status::Aborted => None,
    }
}
