//! What organisers, entrants and time can do to a tournament.

pub mod absences;
pub mod bots;
pub mod entrants;
pub(super) mod games;
pub mod groups;
pub mod links;
pub mod promotion;
pub mod results;
pub mod rounds;

use std::sync::Arc;

use serde::Serialize;

use super::change::Change;
use super::draft::Draft;
use super::ledger::{self, Amendment};
use super::{Adjustments, Family, NewTournament};
use crate::app::App;
use crate::games::setup_cost;
use crate::ids::{PlayerId, TournamentId};
use crate::matches::Receipt;
use crate::problem::{Code, Problem, Result};
use crate::store::Appended;
use crate::{compute, players};

pub use ledger::require_organiser;

/// A request about one tournament.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub app: &'a Arc<App>,
    pub id: TournamentId,
    pub player: PlayerId,
}

impl Call<'_> {
    fn as_organiser(self) -> Amendment {
        Amendment::by_organiser(self.id, self.player)
    }

    /// An organiser's request that applies once for each idempotency key.
    fn once(self, path: &str, key: Option<&str>, request: &impl Serialize) -> Result<Amendment> {
        let path = format!("{}/{path}", self.id);
        let receipt = key.map(|key| Receipt::new(self.player, &path, key, request)).transpose()?;
        Ok(Amendment { receipt, ..self.as_organiser() })
    }
}

pub async fn create(
    app: &Arc<App>,
    player: PlayerId,
    request: NewTournament,
    key: Option<&str>,
) -> Result<Family> {
    let receipt = key.map(|key| Receipt::new(player, "tournaments", key, &request)).transpose()?;
    require_players(app, request.co_organisers()).await?;
    let cost = setup_cost(request.rules.as_ref());
    let (charter, options) = compute::run(cost, move || request.found(player)).await?;
    let mut draft = Draft::create(charter, options, app.cluster.now(), player)?;
    draft.sign(receipt);
    let created = Family { state: draft.state.clone(), children: Vec::new() };
    match (ledger::commit(app, draft).await?, receipt) {
        (Appended::Stored, _) => Some(created),
        (_, Some(receipt)) => ledger::creation(app, receipt).await?,
        (_, None) => None,
    }
    .ok_or_else(|| Problem::internal("a new tournament met a conflict"))
}

/// An event's groups and final take on its changes of pace too.
pub async fn adjust(call: Call<'_>, request: Adjustments) -> Result<Family> {
    require_players(call.app, request.co_organisers.as_deref().unwrap_or_default()).await?;
    let player = call.player;
    let adjusted = call.as_organiser().make(call.app, move |draft| {
        if request.co_organisers.is_some() && player != draft.state.charter.organiser {
            return Err(Code::NotOrganiser.because("only the organiser can name co-organisers"));
        }
        let pace = Adjustments { name: None, co_organisers: None, sign_up: None, ..request };
        draft.children.iter_mut().try_for_each(|child| set_options(child, pace.clone()))?;
        set_options(draft, request.clone())
    });
    Ok(adjusted.await?.0)
}

fn set_options(draft: &mut Draft, request: Adjustments) -> Result<()> {
    let state = &draft.state;
    let options = request.applied_to(&state.options, state.charter.organiser)?;
    if options == state.options { Ok(()) } else { draft.record(Change::Adjusted { options }) }
}

/// Finishing an event finishes its groups and final.
pub async fn finish(call: Call<'_>, early: bool) -> Result<Family> {
    let finished = call.as_organiser().make(call.app, move |draft| {
        groups::finish_children(draft, early)?;
        close(draft, early || draft.state.is_split())
    });
    Ok(finished.await?.0)
}

fn close(draft: &mut Draft, early: bool) -> Result<()> {
    if !early {
        draft.state.event.clone().finish()?;
    }
    draft.record(Change::Finished)
}

async fn require_players(app: &App, co_organisers: &[PlayerId]) -> Result<()> {
    if !co_organisers.is_empty()
        && let Some(missing) = players::missing(app, co_organisers).await?.first()
    {
        let cause = format_args!("co_organisers: there is no player {missing}");
        return Err(Code::InvalidSettings.because(cause));
    }
    Ok(())
}

/// Refuses what only a tournament with rounds of its own can do.
fn require_unsplit(draft: &Draft) -> Result<()> {
    match draft.state.is_split() {
        true => Err(Code::SplitIntoGroups
            .because("this event is split into groups; do this in a group or in the final")),
        false => Ok(()),
    }
}
