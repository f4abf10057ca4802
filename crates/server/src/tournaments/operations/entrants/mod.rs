//! Entering, and putting entries right.

pub mod repeats;
mod rosters;

use serde::Deserialize;
use serde_with::rust::double_option;
use utoipa::ToSchema;

pub use rosters::{NewEntrant, enter};

use super::{Call, absences, groups, require_organiser};
use crate::ids::PlayerId;
use crate::players::{self, check_name, check_text, links};
use crate::problem::{Code, Result};
use crate::tournaments::change::{Change, Entrant};
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::{Amendment, Author};
use crate::tournaments::{Family, read};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    #[schema(max_length = 120)]
    school: Option<String>,
}

/// A key that is left out stays as it is, and null clears it.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntrantEdits {
    /// Only for an entrant whom an organiser entered.
    name: Option<String>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    school: Option<Option<String>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<u32>)]
    rating: Option<Option<u32>>,
}

fn entrant(id: PlayerId, school: &Option<String>, rating: Option<u32>) -> Result<Entrant> {
    let school = school.as_deref().filter(|school| !school.trim().is_empty());
    let mut details = tournament::Entrant::new(id.to_string());
    details.rating = rating;
    details.checked()?;
    let school = school.map(|it| check_text("school", it, sheets::MAX_SCHOOL_CHARS)).transpose()?;
    Ok(Entrant { id, school: school.map(Into::into), rating })
}

/// Joining again changes nothing, unless the entrant had withdrawn.
pub async fn join(call: Call<'_>, request: SignUp) -> Result<Family> {
    let player = call.player;
    let joined = Amendment::new(call.id, Author::Anyone(player)).make(call.app, move |draft| {
        let stage = draft.stage_of(player).state.clone();
        if stage.is_active(player) {
            return Ok(());
        }
        let was_taken_out = stage.log.iter().rev().find_map(|entry| {
            matches!(entry.change, Change::Withdrew { entrant } if entrant == player)
                .then_some(entry.by != Some(player))
        });
        if was_taken_out.unwrap_or(!draft.state.options.sign_up) {
            return Err(Code::SignUpClosed.because("only an organiser can enter you"));
        }
        match stage.has_entered(player) {
            true => absences::bring_back(draft, player),
            false => admit(draft, vec![entrant(player, &request.school, None)?]),
        }
    });
    Ok(joined.await?.0)
}

pub(super) fn admit(draft: &mut Draft, entrants: Vec<Entrant>) -> Result<()> {
    draft.record(Change::Entered { entrants: entrants.clone() })?;
    groups::seat_late(draft, entrants)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    #[schema(min_items = 1)]
    entrants: Vec<PlayerId>,
}

/// Takes them out of the whole event. Those from a roster who never signed in are erased too.
pub async fn remove(call: Call<'_>, Removal { mut entrants }: Removal) -> Result<Family> {
    entrants.sort_unstable();
    entrants.dedup();
    let mistakes = entrants.clone();
    let removed = call.as_organiser().make(call.app, move |draft| {
        if draft.state.charter.parent.is_some() {
            return Err(Code::SplitIntoGroups.because("remove entrants in the whole event"));
        }
        if mistakes.is_empty() {
            return Err(Code::InvalidRequest.because("entrants: name at least one"));
        }
        mistakes.iter().try_for_each(|&it| draft.stage_of(it).state.index(it).map(drop))?;
        let remove = |draft: &mut Draft| {
            let mut entrants = mistakes.clone();
            entrants.retain(|&entrant| draft.state.has_entered(entrant));
            if entrants.is_empty() { Ok(()) } else { draft.record(Change::Removed { entrants }) }
        };
        draft.children.iter_mut().try_for_each(remove)?;
        remove(draft)
    });
    let (family, _) = removed.await?;
    players::erase_unused(call.app, call.id, &entrants).await?;
    Ok(family)
}

/// An edit in an event reaches its groups and final too.
pub async fn edit(call: Call<'_>, id: PlayerId, edits: EntrantEdits) -> Result<Family> {
    let root = require_organiser(call.app, call.id, call.player).await?.root();
    let name = edits.name.as_deref().map(check_name).transpose()?.map(str::to_owned);
    if name.is_some() {
        read(call.app, call.id).await?.stage_of(id)?;
        links::require_entered_in(call.app, root, &[id]).await?;
    }
    let edited = call.as_organiser().make(call.app, move |draft| {
        let edit = |draft: &mut Draft| {
            let old = draft.state.entrant(draft.state.index(id)?);
            let school = edits.school.as_ref().unwrap_or(&old.school);
            let entrant = entrant(id, school, edits.rating.unwrap_or(old.rating))?;
            draft.record(Change::EntrantEdited { entrant })
        };
        let mut stages = draft.children.iter_mut().filter(|child| child.state.has_entered(id));
        let in_stages = stages.try_fold(false, |_, child| edit(child).map(|()| true))?;
        if in_stages && !draft.state.has_entered(id) { Ok(()) } else { edit(draft) }
    });
    let (family, _) = edited.await?;
    if let Some(name) = name {
        players::rename_entrant(call.app, id, &name).await?;
    }
    Ok(family)
}
