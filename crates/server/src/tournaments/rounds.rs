//! Pairing rounds, and entering their results.

use model::tournaments::decide::results::Replacement;
use model::tournaments::decide::rounds::NewRound;
use model::tournaments::decide::{groups, results, rounds};
use model::tournaments::{Family, Play};

use super::{Call, ChangeRequest, Changed, Tournaments};
use crate::prelude::*;

impl Tournaments {
    pub async fn pair(&self, call: Call, request: NewRound, key: Option<&str>) -> Result<Changed> {
        let once = ChangeRequest { cost: Cost::Medium, ..call.once("rounds", key, &request)? };
        let paired = self.log.change(once, move |draft| rounds::pair_round(draft, request.number));
        self.share_of(call).store_many(self.entrants_seated(call).await?, paired).await
    }

    pub async fn pair_groups(
        &self,
        call: Call,
        request: NewRound,
        key: Option<&str>,
    ) -> Result<Changed> {
        let once =
            ChangeRequest { cost: Cost::Medium, ..call.once("groups/rounds", key, &request)? };
        let paired = self.log.change(once, move |draft| groups::pair_all(draft, request));
        self.share_of(call).store_many(self.entrants_seated(call).await?, paired).await
    }

    /// How many get a match when a round is paired. A round on boards is one row, however many play.
    async fn entrants_seated(&self, call: Call) -> Result<usize> {
        let state = self.log.require_organiser(call.id, call.player).await?;
        Ok(if state.setup.play == Play::Online { state.players.len() } else { 0 })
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
        let absentees = match self.log.require_organiser(call.id, call.player).await?.setup.play {
            Play::Online => Some(self.attendance.absentees(&[call.id]).await?),
            Play::Board => None,
        };
        let once =
            call.once(&format!("rounds/{round}/tables/{table}/result"), key, &replacement)?;
        self.change(once, move |draft| {
            results::replace(draft, (round, table), &replacement, absentees.as_ref())
        })
        .await
    }
}
