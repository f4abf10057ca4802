//! Who runs an event, who sees it and who is kept out of it, and its part in erasures.

use model::matches::PlayerView;
use model::tournaments::decide::{entrants, oversight};
use model::tournaments::{Adjustments, Family, State, decide};

use super::{Author, Call, ChangeRequest, Tournaments};
use crate::prelude::*;

impl Tournaments {
    pub async fn adjust(&self, call: Call, request: Adjustments) -> Result<Family> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        let lists = [
            ("co_organisers", request.co_organisers.clone().unwrap_or_default()),
            ("organiser", Vec::from_iter(request.organiser)),
        ];
        for (key, mut named) in lists {
            named.retain(|&it| key == "organiser" || state.organisers().all(|known| known != it));
            self.check_new_organisers(call.player, &named, key).await?;
        }
        let is_in_charge = self.is_in_charge(&state, call.player).await?;
        let may_shut_out = request.may_shut_out();
        let family = self
            .change(call.as_organiser(), move |draft| decide::adjust(draft, &request, is_in_charge))
            .await?;
        if may_shut_out {
            self.access.narrowed_by(call.player).await?;
        }
        Ok(family)
    }

    /// For the operator.
    pub async fn transfer(&self, event: TournamentId, organiser: PlayerId) -> Result<()> {
        self.access.company(&[organiser]).await?.check_organiser(organiser, organiser)?;
        let request = ChangeRequest::new(event, Author::Server);
        self.change(request, move |draft| oversight::hand_over(draft, organiser)).await?;
        self.access.narrowed_by(organiser).await
    }

    /// Of a tournament's organisers: the first, or any once she has been erased.
    async fn is_in_charge(&self, state: &State, player: PlayerId) -> Result<bool> {
        let founder = state.setup.organiser;
        Ok(player == founder || !store::players::erased(&self.db, &[founder]).await?.is_empty())
    }

    /// `key` is where the request names them.
    pub(super) async fn check_new_organisers(
        &self,
        asker: PlayerId,
        named: &[PlayerId],
        key: &str,
    ) -> Result<()> {
        if let Some(id) = store::players::first_missing(&self.db, named).await? {
            return Err(Problem::from(Refusal::UnknownPlayer { id })
                .at_key(key)
                .with_code(Code::InvalidSettings));
        }
        let company = self.access.company(&[named, &[asker]].concat()).await?;
        named
            .iter()
            .try_for_each(|&id| company.check_organiser(asker, id))
            .map_err(|it| it.at_key(key))
    }

    pub async fn bars(&self, call: Call) -> Result<Vec<PlayerView>> {
        let event = self.log.require_organiser(call.id, call.player).await?;
        oversight::require_whole_event(&event)?;
        let barred = Vec::from_iter(event.barred.iter().copied());
        let names = self.access.names_by_id(call.player.into(), &barred).await?;
        Ok(barred.into_iter().map(|id| names.player(id)).collect())
    }

    pub async fn bar(&self, call: Call, player: PlayerId) -> Result<()> {
        self.require_organiser(call).await?;
        let is_unknown = store::players::first_missing(&self.db, &[player]).await?.is_some();
        refuse_if(is_unknown, Refusal::UnknownPlayer { id: player })?;
        self.change(call.as_organiser(), move |draft| oversight::bar(draft, player)).await?;
        self.access.narrowed_by(call.player).await
    }

    pub async fn unbar(&self, call: Call, player: PlayerId) -> Result<()> {
        self.change(call.as_organiser(), move |draft| oversight::unbar(draft, player))
            .await
            .map(drop)
    }

    pub(super) async fn is_barred(&self, stage: &State, player: PlayerId) -> Result<bool> {
        Ok(match stage.setup.parent {
            Some(event) => self.log.load_one(event).await?.barred.contains(&player),
            None => stage.barred.contains(&player),
        })
    }

    /// Returns the whole event, whose roster the entrant is on, erased or not.
    pub async fn require_own_pupil(&self, call: Call, entrant: PlayerId) -> Result<TournamentId> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        oversight::require_whole_event(&state)?;
        let roster = self.identities.people(&[entrant]).await?.roster_of(entrant);
        refuse_if(roster != Some(state.id), Refusal::NotYourEntrant { id: entrant })
            .map(|()| state.id)
    }

    pub async fn remove_erased(
        &self,
        id: TournamentId,
        by: PlayerId,
        entrant: PlayerId,
    ) -> Result<()> {
        let request = Call { id, player: by }.as_organiser();
        self.change(request, move |draft| entrants::remove_unless_paired(draft, entrant))
            .await
            .map(drop)
    }

    /// For players who are being erased. An event that is `being_deleted` needs no such change.
    pub async fn erase_schools(
        &self,
        players: &[PlayerId],
        being_deleted: Option<TournamentId>,
    ) -> Result<()> {
        let events = store::tournaments::with_entrants(&self.db, players).await?;
        for event in events.into_iter().filter(|&event| Some(event) != being_deleted) {
            let (request, players) = (ChangeRequest::new(event, Author::Server), players.to_vec());
            self.change(request, move |draft| oversight::erase_schools(draft, &players)).await?;
        }
        Ok(())
    }

    /// Returns the event's organiser. `by` is `None` for the operator.
    pub async fn require_deletable(
        &self,
        event: TournamentId,
        by: Option<PlayerId>,
    ) -> Result<PlayerId> {
        let state = self.log.load_one(event).await?;
        if let Some(player) = by {
            self.log.require_organiser(event, player).await?;
            refuse_if(!self.is_in_charge(&state, player).await?, Refusal::OnlyFounderDeletes)?;
        }
        oversight::require_whole_event(&state).map(|()| state.setup.organiser)
    }

    /// Its pupils are left to the caller.
    pub async fn delete(&self, event: TournamentId, organiser: PlayerId) -> Result<()> {
        self.change(ChangeRequest::new(event, Author::Server), oversight::delete).await?;
        self.access.narrowed_by(organiser).await
    }
}
