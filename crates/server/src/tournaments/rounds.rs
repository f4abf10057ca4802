//! Pairing rounds, and entering their results.

use model::tournaments::decide::results::{Clearing, Replacement};
use model::tournaments::decide::rounds::NewRound;
use model::tournaments::decide::{groups, latecomers, results, rounds, undo};
use model::tournaments::{Absentees, Family, Play, State, Warning};

use super::{Call, ChangeRequest, Changed, Tournaments};
use crate::compute;
use crate::prelude::*;

impl Tournaments {
    pub async fn pair(&self, call: Call, request: NewRound, key: Option<&str>) -> Result<Changed> {
        let once = ChangeRequest { cost: Cost::Medium, ..call.once("rounds", key, &request)? };
        let state = self.log.require_organiser(call.id, call.player).await?;
        let absentees = self.absentees(&state).await?;
        let paired = self.log.change(once, move |draft| {
            rounds::pair_round(draft, request.number, absentees.as_ref())
        });
        self.share_of(call).store_many(entrants_seated(&state), paired).await
    }

    pub async fn pair_groups(
        &self,
        call: Call,
        request: NewRound,
        key: Option<&str>,
    ) -> Result<Changed> {
        let once =
            ChangeRequest { cost: Cost::Medium, ..call.once("groups/rounds", key, &request)? };
        let state = self.log.require_organiser(call.id, call.player).await?;
        let absentees = self.absentees(&state).await?;
        let paired = self
            .log
            .change(once, move |draft| groups::pair_all(draft, request, absentees.as_ref()));
        self.share_of(call).store_many(entrants_seated(&state), paired).await
    }

    pub async fn unpair(&self, call: Call, round: usize, key: Option<&str>) -> Result<Family> {
        let unpaired =
            self.change(call.once("unpair", key, &round)?, move |draft| undo::unpair(draft, round));
        let state = self.log.require_organiser(call.id, call.player).await?;
        self.share_of(call).store_many(entrants_seated(&state), unpaired).await
    }

    pub async fn unpair_groups(
        &self,
        call: Call,
        round: usize,
        key: Option<&str>,
    ) -> Result<Family> {
        let unpaired = self.change(call.once("groups/unpair", key, &round)?, move |draft| {
            undo::unpair_groups(draft, round)
        });
        let state = self.log.require_organiser(call.id, call.player).await?;
        self.share_of(call).store_many(entrants_seated(&state), unpaired).await
    }

    pub async fn seat(
        &self,
        call: Call,
        round: usize,
        entrant: PlayerId,
        key: Option<&str>,
    ) -> Result<Family> {
        self.refuse_barred(call, entrant).await?;
        let once = call.once(&format!("rounds/{round}/seat"), key, &entrant)?;
        self.change(once, move |draft| latecomers::seat(draft, round, entrant)).await
    }

    /// Online: those of the tournament and its groups.
    async fn absentees(&self, state: &State) -> Result<Option<Absentees>> {
        if state.setup.play == Play::Board {
            return Ok(None);
        }
        self.attendance.absentees(&[&state.groups[..], &[state.id]].concat()).await.map(Some)
    }

    pub async fn swap(
        &self,
        call: Call,
        round: usize,
        entrants: [PlayerId; 2],
        key: Option<&str>,
    ) -> Result<Family> {
        let once = call.once(&format!("rounds/{round}/swap"), key, &entrants)?;
        self.change(once, move |draft| rounds::swap(draft, round, entrants)).await
    }

    pub async fn replace_result(
        &self,
        call: Call,
        (round, table): (usize, usize),
        replacement: Replacement,
        key: Option<&str>,
    ) -> Result<Family> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        let absentees = self.absentees(&state).await?;
        let once =
            call.once(&format!("rounds/{round}/tables/{table}/result"), key, &replacement)?;
        self.change(once, move |draft| {
            results::replace(draft, (round, table), &replacement, absentees.as_ref())
        })
        .await
    }

    pub async fn replay(
        &self,
        call: Call,
        (round, table): (usize, usize),
        request: Clearing,
        key: Option<&str>,
    ) -> Result<Family> {
        let once = call.once(&format!("rounds/{round}/tables/{table}/replay"), key, &request)?;
        self.change(once, move |draft| results::replay(draft, (round, table), &request)).await
    }

    /// What a result that was entered in this stage means for its event's final.
    pub async fn warnings_of_correction(&self, stage: &Family) -> Result<Vec<Warning>> {
        let (id, is_over) = (stage.state.id, stage.state.event.is_finished());
        let Some(event) = stage.state.setup.parent.filter(|_| is_over) else {
            return Ok(Vec::new());
        };
        let event = self.log.read(event).await?;
        let mut warnings = compute::run(event.cost(), move || Warning::all(&event)).await;
        warnings.retain(|warning| warning.tournament == id);
        Ok(warnings)
    }
}

/// How many get a match when a round is paired. A round on boards is one row, however many play.
fn entrants_seated(state: &State) -> usize {
    if state.setup.play == Play::Online { state.players.len() } else { 0 }
}
