//! The personal links with which organisers sign their entrants in.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Call, require_organiser};
use crate::ids::PlayerId;
use crate::players::links::{self, Existing, Pass};
use crate::problem::{Code, Result};
use crate::tournaments::read;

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

pub async fn issue(call: Call<'_>, request: NewLinks) -> Result<Vec<Pass>> {
    let root = require_organiser(call.app, call.id, call.player).await?.root();
    let existing = match (request.all || request.entrants.is_some(), request.sign_out) {
        (true, true) => Existing::ReplaceAndSignOut,
        (true, false) => Existing::Replace,
        (false, false) => Existing::Keep,
        (false, true) => {
            return Err(
                Code::InvalidRequest.because("sign_out: say whom, with `entrants` or `all`")
            );
        }
    };
    let family = read(call.app, call.id).await?;
    let players = match request.entrants {
        Some(chosen) => {
            chosen.iter().try_for_each(|&player| family.stage_of(player).map(drop))?;
            links::require_entered_in(call.app, root, &chosen).await?
        }
        None => links::entered_in(call.app, root, &family.players()).await?,
    };
    links::issue_lasting(call.app, &players, existing).await
}
