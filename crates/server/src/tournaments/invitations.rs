//! Inviting players to a tournament, and their answers. Accepting is joining.

use model::problem::if_readable;
use model::tournaments::State;
use model::tournaments::decide::invitations::{self, NewInvitations};
use model::tournaments::decide::oversight;
use model::tournaments::invitations::{Invitation, Invitee};
use store::invitations::Waiting;

use super::{Call, Tournaments};
use crate::limits::MOST_INVITATIONS_SHOWN;
use crate::prelude::*;

impl Tournaments {
    /// Invites them all, or none. Returns all the event's invitees.
    pub async fn invite(&self, call: Call, request: NewInvitations) -> Result<Vec<Invitee>> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        self.limits.charge(Quota::ImportsAndExports, call.player)?;
        let (players, asker) = (request.players()?, Viewer::from(call.player));
        if let Some(id) = store::players::first_missing(&self.db, &players).await? {
            let unknown = Problem::from(Refusal::UnknownPlayer { id }).at_key("players");
            return Err(unknown.with_code(Code::InvalidInvitation));
        }
        if let Some(&barred) = players.iter().find(|it| state.barred.contains(it)) {
            self.refuse_barred(call, barred).await?;
        }
        let company = self.access.company(&[&players[..], &[call.player]].concat()).await?;
        let sight = self.access.to_players(&[asker], &players).await?;
        for &id in players.iter().filter(|&&it| !state.has_entered(it) && !state.is_invited(it)) {
            company.check_invitation(call.player, id, !sight.is_sheltered_from(asker, id))?;
        }
        let invited =
            self.change(call.as_organiser(), move |draft| invitations::invite(draft, &players));
        self.name_invitees(call, &invited.await?.state).await
    }

    pub async fn invitees(&self, call: Call) -> Result<Vec<Invitee>> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        oversight::require_whole_event(&state)?;
        self.name_invitees(call, &state).await
    }

    async fn name_invitees(&self, call: Call, event: &State) -> Result<Vec<Invitee>> {
        let players = Vec::from_iter(event.invitations.keys().copied());
        let names = self.access.names_by_id(call.player.into(), &players).await?;
        let invitee = |(&id, &status)| Invitee { id, name: names.player(id).name, status };
        Ok(event.invitations.iter().map(invitee).collect())
    }

    pub async fn uninvite(&self, call: Call, player: PlayerId) -> Result<()> {
        self.change(call.as_organiser(), move |draft| invitations::take_back(draft, player))
            .await
            .map(drop)
    }

    pub async fn decline(&self, call: Call) -> Result<()> {
        let state = self.log.load_one(call.id).await?;
        if !state.invitations.contains_key(&call.player) {
            self.log.check_sight(call.player.into(), &state).await?;
        }
        self.change(call.as_anyone(), move |draft| invitations::decline(draft, call.player))
            .await
            .map(drop)
    }

    /// Declines those from one organiser, or from all.
    pub async fn decline_all(&self, player: PlayerId, from: Option<PlayerId>) -> Result<()> {
        for id in store::invitations::events_of(&self.db, player, from).await? {
            match self.decline(Call { id, player }).await {
                // It has gone meanwhile.
                Err(problem) if problem.code.status() < 500 => {}
                declined => declined?,
            }
        }
        Ok(())
    }

    /// Those that wait for the player's answer.
    pub async fn invitations_of(&self, player: PlayerId) -> Result<Vec<Invitation>> {
        let mut invitations = Vec::new();
        for waiting in
            store::invitations::waiting_for(&self.db, &[player], MOST_INVITATIONS_SHOWN).await?
        {
            invitations.extend(self.invitation(&waiting).await?);
        }
        Ok(invitations)
    }

    /// `None` if it has gone since it was found.
    pub async fn invitation(
        &self,
        &Waiting { player, event, by }: &Waiting,
    ) -> Result<Option<Invitation>> {
        let state = if_readable(self.log.load_one(event).await)?;
        let Some(state) = state.filter(|state| state.is_invited(player)) else { return Ok(None) };
        Ok(Some(Invitation {
            tournament: event,
            name: state.options.name.clone(),
            game: state.setup.game,
            by: self.access.names(player.into(), None, vec![by]).await?.player(by),
        }))
    }
}
