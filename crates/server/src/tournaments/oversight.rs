//! Who runs an event, who sees it and who is kept out of it, and its part in erasures.

use model::championships::Championship;
use model::matches::PlayerView;
use model::tournaments::decide::{entrants, oversight};
use model::tournaments::{Adjustments, Family, State, decide};

use super::{Author, Call, ChangeRequest, Tournaments};
use crate::prelude::*;

impl Tournaments {
    pub async fn adjust(&self, call: Call, mut request: Adjustments) -> Result<Family> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        let known = Vec::from_iter(state.organisers());
        self.check_changed_organisers(
            call.player,
            &known,
            request.co_organisers.as_deref(),
            request.organiser,
        )
        .await?;
        if let Some(id) = state.setup.championship.filter(|_| state.setup.parent.is_none()) {
            refuse_if(request.organiser.is_some(), Refusal::HandOverChampionship)?;
            if let Some(named) = &mut request.co_organisers {
                let championship = store::championships::get(&self.db, id).await?;
                named.extend(championship.iter().flat_map(Championship::organisers));
            }
        }
        let is_in_charge = self.is_in_charge(state.setup.organiser, call.player).await?;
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
        let request = ChangeRequest::new(event, Author::Server);
        self.change(request, move |draft| {
            refuse_if(draft.state.setup.championship.is_some(), Refusal::HandOverChampionship)?;
            oversight::hand_over(draft, organiser)
        })
        .await?;
        self.access.narrowed_by(organiser).await
    }

    /// For a new organiser whom the operator names.
    pub async fn check_fit_to_organise(&self, player: PlayerId) -> Result<()> {
        self.access.company(&[player]).await?.check_organiser(player, player)
    }

    /// Of an event's organisers: its `founder`, or any once she has been erased.
    pub async fn is_in_charge(&self, founder: PlayerId, player: PlayerId) -> Result<bool> {
        Ok(player == founder || !store::players::erased(&self.db, &[founder]).await?.is_empty())
    }

    /// For a new event.
    pub async fn check_founders(
        &self,
        founder: PlayerId,
        co_organisers: &[PlayerId],
    ) -> Result<()> {
        let is_pupil = self.identities.people(&[founder]).await?.has_pupil([founder]);
        refuse_if(is_pupil, Refusal::PupilRunsNoEvent)?;
        self.check_new_organisers(founder, co_organisers, "co_organisers").await
    }

    /// For an event that the `known` run so far.
    pub async fn check_changed_organisers(
        &self,
        asker: PlayerId,
        known: &[PlayerId],
        co_organisers: Option<&[PlayerId]>,
        organiser: Option<PlayerId>,
    ) -> Result<()> {
        let added = co_organisers.into_iter().flatten().filter(|it| !known.contains(it));
        self.check_new_organisers(asker, &Vec::from_iter(added.copied()), "co_organisers").await?;
        self.check_new_organisers(asker, organiser.as_slice(), "organiser").await
    }

    /// `key` is where the request names them.
    async fn check_new_organisers(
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

    pub(super) async fn refuse_barred(&self, call: Call, entrant: PlayerId) -> Result<()> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        if !self.is_barred(&state, entrant).await? {
            return Ok(());
        }
        let names = self.access.names_by_id(call.player.into(), &[entrant]).await?;
        Err(Refusal::EntrantBarred { name: names.player(entrant).name.to_string() }.into())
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
            let may_delete = oversight::is_emptied_section_of(&state, player)
                || self.is_in_charge(state.setup.organiser, player).await?;
            refuse_if(!may_delete, Refusal::OnlyFounderDeletes)?;
        }
        oversight::require_whole_event(&state).map(|()| state.setup.organiser)
    }

    /// Its pupils are left to the caller.
    pub async fn delete(&self, event: TournamentId, organiser: PlayerId) -> Result<()> {
        self.change(ChangeRequest::new(event, Author::Server), oversight::delete).await?;
        self.access.narrowed_by(organiser).await
    }
}
