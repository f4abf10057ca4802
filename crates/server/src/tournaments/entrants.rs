//! Entering, withdrawing and correcting entrants, and giving them ways to sign in.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use model::access::AccessKey;
use model::players::{Pass, check_name};
use model::tournaments::decide::entrants::{EntrantEdits, NewBot, Removal, SignUp};
use model::tournaments::decide::rosters::Seating;
use model::tournaments::decide::{absences, entrants, rosters};
use model::tournaments::reports::Selection;
use model::tournaments::reports::entrants::{namesakes, rows};
use model::tournaments::{Family, NewEntrant, Repeats};
use store::players::rosters::entered_in;
use tournament::RequestedBye;

use super::log::MOST_CONFLICTS;
use super::{Call, ChangeRequest, Changed, Tournaments};
use crate::compute;
use crate::players::Existing;
use crate::prelude::*;

/// About how much JSON an entrant is.
const ENTRANT_BYTES: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLinks {
    /// Replaces these entrants' codes. By default, only those who have no code get one.
    entrants: Option<Vec<PlayerId>>,
    /// Replaces everyone's code, so that every printed slip stops working.
    #[serde(default)]
    all: bool,
    /// Also signs them out wherever they are signed in, as after a lost slip. Needs `entrants` or `all`.
    #[serde(default)]
    sign_out: bool,
}

impl Tournaments {
    /// Makes a player for each row of a roster, or for none.
    pub async fn enter(
        &self,
        call: Call,
        roster: Arc<Vec<NewEntrant>>,
        (repeats, seating): (Option<Repeats>, Option<Seating>),
        key: Option<&str>,
    ) -> Result<Changed> {
        self.share_of(call)
            .store_many(roster.len(), self.enter_now(call, roster, (repeats, seating), key))
            .await
    }

    async fn enter_now(
        &self,
        call: Call,
        roster: Arc<Vec<NewEntrant>>,
        (repeats, seating): (Option<Repeats>, Option<Seating>),
        key: Option<&str>,
    ) -> Result<Changed> {
        let event = self.require_organiser(call).await?;
        let _turn = self.rosters.lock(event).await;
        // Names are not in the log. So they are read first, and again if someone has entered since.
        for _ in 0..MOST_CONFLICTS {
            let named = self.with_names(call.player.into(), self.log.read(event).await?).await?;
            let cost = named.family.cost().max(Cost::of_parsing(roster.len() * ENTRANT_BYTES));
            let (roster, sent) = (roster.clone(), roster.clone());
            let key = key.map(str::to_owned);
            let compared = compute::run(cost, move || {
                let seen: HashSet<_> = named.family.players().into_iter().collect();
                let is_repeat =
                    namesakes(&rows(&named, &Selection::default())).repeated_in(sent.iter());
                let path = if seating.is_some() { "entrants?seat" } else { "entrants" };
                (seen, is_repeat, call.once(path, key.as_deref(), &*sent))
            });
            let (seen, is_repeat, once) = compared.await;
            let is_stale = Arc::new(AtomicBool::new(false));
            let found_stale = is_stale.clone();
            let entered = self.log.change(ChangeRequest { cost, ..once? }, move |draft| {
                let stages = [&*draft].into_iter().chain(&draft.children);
                let has_news = stages.flat_map(|it| &it.state.players).any(|it| !seen.contains(it));
                found_stale.store(has_news, Relaxed);
                if has_news {
                    return Ok(());
                }
                let newcomers = rosters::newcomers(&roster, &is_repeat, repeats, draft.new_id)?;
                rosters::enter(draft, newcomers.into_iter().flatten(), seating)
            });
            let entered = entered.await?;
            if entered.is_new || !is_stale.load(Relaxed) {
                return Ok(entered);
            }
        }
        Err(Refusal::TournamentBusy.into())
    }

    pub async fn enter_bot(
        &self,
        call: Call,
        request: NewBot,
        key: Option<&str>,
    ) -> Result<Family> {
        self.limits.charge(Quota::BotRequests, call.player)?;
        self.fair_play.check_new_opponents(call.player, &[request.level]).await?;
        self.change(call.once("bots", key, &request)?, move |draft| {
            entrants::enter_bot(draft, request)
        })
        .await
    }

    pub async fn join(
        &self,
        call: Call,
        request: SignUp,
        key: Option<AccessKey>,
    ) -> Result<Family> {
        let (state, viewer) =
            (self.log.load_one(call.id).await?, Viewer::from(call.player).with_key(key));
        if !self.may_sign_up(viewer, &state).await? {
            self.log.check_sight(viewer, &state).await?;
            return Err(Refusal::SignUpClosed.into());
        }
        refuse_if(self.is_barred(&state, call.player).await?, Refusal::Barred)?;
        self.change(call.as_anyone(), move |draft| entrants::join(draft, call.player, &request))
            .await
    }

    /// Those from a roster who never signed in are erased too.
    pub async fn remove(
        &self,
        call: Call,
        Removal { entrants: mut ids }: Removal,
    ) -> Result<Family> {
        ids.sort_unstable();
        ids.dedup();
        let mistakes = ids.clone();
        let family = self
            .change(call.as_organiser(), move |draft| entrants::remove(draft, &mistakes))
            .await?;
        self.players.erase_unused(call.id, &ids).await?;
        Ok(family)
    }

    pub async fn edit(&self, call: Call, entrant: PlayerId, edits: EntrantEdits) -> Result<Family> {
        let event = self.require_organiser(call).await?;
        let name = edits.name.as_deref().map(check_name).transpose()?.map(str::to_owned);
        if name.is_some() || edits.hidden.is_some() {
            self.log.read(call.id).await?.stage_of(entrant)?;
        }
        if name.is_some() {
            self.require_entered_in(event, &[entrant]).await?;
        }
        let is_erased = !store::players::erased(&self.db, &[entrant]).await?.is_empty();
        refuse_if(is_erased, Refusal::NotYourEntrant { id: entrant })?;
        edits.check(entrant)?;
        // Names first, so that those who are told of the change find the new one.
        if let Some(is_hidden) = edits.hidden {
            self.players.set_hidden(event, entrant, is_hidden).await?;
        }
        if let Some(name) = name {
            self.players.rename(entrant, &name).await?;
        }
        self.change(call.as_organiser(), move |draft| entrants::edit(draft, entrant, &edits)).await
    }

    pub async fn leave(&self, call: Call) -> Result<Family> {
        self.log.check_sight(call.player.into(), &*self.log.load_one(call.id).await?).await?;
        self.change(call.as_anyone(), move |draft| absences::withdraw(draft, call.player)).await
    }

    pub async fn withdraw(&self, call: Call, entrant: PlayerId) -> Result<Family> {
        self.change(call.as_organiser(), move |draft| absences::withdraw(draft, entrant)).await
    }

    /// For a player who is being erased or banned.
    pub async fn withdraw_everywhere(&self, player: PlayerId) -> Result<()> {
        self.decline_all(player, None).await?;
        for id in store::tournaments::unfinished_with_entrant(&self.db, player).await? {
            let call = Call { id, player };
            self.change(call.as_anyone(), move |draft| {
                absences::withdraw_if_playing(draft, player)
            })
            .await?;
        }
        Ok(())
    }

    pub async fn reinstate(&self, call: Call, entrant: PlayerId) -> Result<Family> {
        self.refuse_barred(call, entrant).await?;
        self.change(call.as_organiser(), move |draft| absences::bring_back(draft, entrant)).await
    }

    /// With no `kind`, takes the request back.
    pub async fn request_bye(
        &self,
        call: Call,
        entrant: PlayerId,
        round: usize,
        kind: Option<RequestedBye>,
    ) -> Result<Family> {
        self.change(call.as_organiser(), move |draft| {
            absences::request_bye(draft, entrant, round, kind)
        })
        .await
    }

    /// Returns the passes with their holders' names.
    pub async fn issue_passes(&self, call: Call, request: NewLinks) -> Result<(Vec<Pass>, Names)> {
        let event = self.require_organiser(call).await?;
        let existing = match (request.all || request.entrants.is_some(), request.sign_out) {
            (true, true) => Existing::ReplaceAndSignOut,
            (true, false) => Existing::Replace,
            (false, false) => Existing::Keep,
            (false, true) => return Err(Refusal::SignOutWhom.into()),
        };
        let family = self.log.read(call.id).await?;
        let players = match request.entrants {
            Some(chosen) => {
                chosen.iter().try_for_each(|&player| family.stage_of(player).map(drop))?;
                self.require_entered_in(event, &chosen).await?
            }
            None => entered_in(&self.db, event, &family.players()).await?,
        };
        let passes = self.players.issue_slips(&players, existing).await?;
        let holders = passes.iter().map(|pass| pass.player).collect();
        let names = self.access.names(call.player.into(), None, holders).await?;
        Ok((passes, names))
    }

    /// An organiser must never be able to take over a player who signed up by themselves.
    async fn require_entered_in(
        &self,
        event: TournamentId,
        players: &[PlayerId],
    ) -> Result<Vec<PlayerId>> {
        let found = entered_in(&self.db, event, players).await?;
        let known: HashSet<_> = found.iter().collect();
        match players.iter().find(|player| !known.contains(player)) {
            Some(&id) => Err(Refusal::NotYourEntrant { id }.into()),
            None => Ok(found),
        }
    }
}
