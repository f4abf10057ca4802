//! Built-in opponents as entrants.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Call;
use super::entrants::admit;
use crate::analysis::fair_play;
use crate::games::Level;
use crate::problem::{Code, Result};
use crate::tournaments::Family;
use crate::tournaments::change::{Entrant, Play};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBot {
    level: Level,
}

pub async fn enter(call: Call<'_>, request: NewBot, key: Option<&str>) -> Result<Family> {
    call.app.limits.charge_bots(call.player)?;
    fair_play::check_new_opponents(call.app, call.player, &[request.level]).await?;
    let entered = call.once("bots", key, &request)?.make(call.app, move |draft| {
        let state = &draft.state;
        if state.charter.play != Play::Online {
            return Err(Code::InvalidEntrant.because("a bot can only play online"));
        }
        if state.charter.rated {
            return Err(
                Code::BotsUnrated.because("a rated tournament cannot have built-in opponents")
            );
        }
        let id = request.level.player(|bot| state.has_entered(bot));
        let id =
            id.ok_or_else(|| Code::TournamentFull.because("every bot of this level has entered"))?;
        admit(draft, vec![Entrant { id, school: None, rating: None }])
    });
    Ok(entered.await?.0)
}
