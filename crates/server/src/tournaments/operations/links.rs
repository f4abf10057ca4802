//! The personal links with which organisers sign their entrants in.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Call, require_organiser};
use crate::ids::PlayerId;
use crate::players::links::{self, SignInCode};
use crate::problem::Result;
use crate::tournaments::read;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLinks {
    /// By default, everyone whom an organiser entered.
    entrants: Option<Vec<PlayerId>>,
    /// Also signs them out wherever they are signed in, as after a lost slip.
    #[serde(default)]
    sign_out: bool,
}

/// Each new code replaces the entrant's old one.
pub async fn issue(call: Call<'_>, request: NewLinks) -> Result<Vec<(PlayerId, SignInCode)>> {
    let root = require_organiser(call.app, call.id, call.player).await?.root();
    let family = read(call.app, call.id).await?;
    let players = match request.entrants {
        Some(chosen) => {
            chosen.iter().try_for_each(|&player| family.stage_of(player).map(drop))?;
            links::require_entered_in(call.app, root, &chosen).await?
        }
        None => links::entered_in(call.app, root, &family.players()).await?,
    };
    links::issue_lasting(call.app, players, request.sign_out).await
}
