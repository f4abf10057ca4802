//! Stores a draft in one commit with the matches that it starts and calls off.

use model::matches;
use model::matches::{Step, Visibility};
use model::tournaments::{CalledOff, Draft, Family, TournamentEffects};
use store::Appended;

use super::TournamentLog;
use crate::compute;
use crate::news::Hint;
use crate::prelude::*;

impl TournamentLog {
    /// `None` if another writer came first.
    pub(super) async fn commit(self: &Arc<Self>, draft: Draft) -> Result<Option<Family>> {
        let family = Family::after(&draft);
        let appended =
            self.tasks.finish(self.clone().store(family.cost(), draft.flatten())).await?;
        Ok((appended == Appended::Stored).then_some(family))
    }

    /// Stores the drafts of several board tournaments, or none of them if another writer came first.
    pub async fn commit_together(self: &Arc<Self>, drafts: Vec<Draft>) -> Result<Appended> {
        let drafts = drafts.into_iter().flat_map(Draft::flatten).collect();
        self.tasks.finish(self.clone().store(Cost::Medium, drafts)).await
    }

    async fn store(self: Arc<Self>, cost: Cost, mut drafts: Vec<Draft>) -> Result<Appended> {
        drafts.retain(|draft| !draft.unstored().is_empty());
        if drafts.is_empty() {
            return Ok(Appended::Stored);
        }
        // All the tables of an event start from the same position, so one check serves.
        let mut asked_for =
            drafts.iter().filter(|draft| draft.by.is_some()).flat_map(|it| &it.started);
        let with_a_bot = asked_for.find(|game| !game.bots().is_empty());
        if let Some(game) = with_a_bot {
            self.fair_play.check_start(game).await?;
        }
        let mut aborted = Vec::new();
        for game in drafts.iter().flat_map(|it| it.called_off.clone()).collect::<Vec<_>>() {
            match self.abort(game).await? {
                Some(abort) => aborted.push(abort),
                None => return Ok(Appended::Conflict),
            }
        }
        for draft in drafts.iter_mut().filter(|draft| draft.state.is_listed()) {
            self.unlist_pupils(&mut draft.started).await?;
        }
        drafts.iter().for_each(|draft| self.attendance.forget(&draft.awaited));
        let invited: Vec<_> = drafts.iter().flat_map(Draft::invitations_changed).collect();
        let gathered = compute::run(cost, move || {
            let (mut states, mut started, mut effects) =
                (vec![], vec![], TournamentEffects::default());
            for mut draft in drafts {
                effects.append(&mut draft.take_effects());
                started.extend(draft.started);
                states.push(draft.state);
            }
            (states, started, effects)
        });
        let (states, started, effects) = gathered.await;
        let appended = self.rooms.commit_with_tournament(cost, started, aborted, effects).await?;
        for state in states.into_iter().filter(|_| appended == Appended::Stored) {
            self.cluster.announce(Hint::Tournament(state.id));
            self.cluster.announce(Hint::Tournament(state.root()));
            self.keep(state);
        }
        for player in invited.into_iter().filter(|_| appended == Appended::Stored) {
            self.cluster.announce(Hint::Invitation(player));
        }
        Ok(appended)
    }

    /// A public event leads to its pupils' games, but no list does.
    async fn unlist_pupils(&self, games: &mut [Match]) -> Result<()> {
        let players: Vec<_> = games.iter().flat_map(Match::participants).collect();
        let people = self.identities.people(&players).await?;
        for game in games.iter_mut().filter(|game| people.has_pupil(game.participants())) {
            Arc::make_mut(&mut game.setup).visibility = Visibility::Unlisted;
        }
        Ok(())
    }

    /// The step that calls a match off. `None` if it has just ended, and must be counted first.
    async fn abort(
        &self,
        CalledOff { id, only_if_not_begun }: CalledOff,
    ) -> Result<Option<(Arc<Match>, Step)>> {
        let state = self.rooms.read(id).await?.current().clone();
        if state.status.is_over() {
            return Ok(None);
        }
        let has_begun = only_if_not_begun && state.seats.iter().any(|seat| seat.has_moved);
        refuse_if(has_begun, Refusal::PlayHasBegun { id })?;
        let step = matches::Draft::overrule(state.clone(), self.cluster.now())?;
        Ok(Some((state, step)))
    }
}
