//! Entering, and putting entries right.

use serde_with::rust::double_option;

use super::{absences, latecomers, oversight};
use crate::bots;
use crate::games::Level;
use crate::players::check_text;
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant, Play};
use crate::tournaments::draft::Draft;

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
    pub name: Option<String>,
    /// Shows the name as "(hidden)" throughout the event.
    pub hidden: Option<bool>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    school: Option<Option<String>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<u32>)]
    rating: Option<Option<u32>>,
}

impl EntrantEdits {
    /// Refuses a school or a rating that [`edit`] would.
    pub fn check(&self, id: PlayerId) -> Result<()> {
        entrant(id, &self.school.clone().flatten(), self.rating.flatten()).map(drop)
    }
}

pub(super) fn entrant(
    id: PlayerId,
    school: &Option<String>,
    rating: Option<u32>,
) -> Result<Entrant> {
    let school = school.as_deref().filter(|school| !school.trim().is_empty());
    let mut details = tournament::Entrant::new(id.to_string());
    details.rating = rating;
    details.checked()?;
    let school = school.map(|it| check_text("school", it, sheets::MAX_SCHOOL_CHARS)).transpose()?;
    Ok(Entrant { id, school: school.map(Into::into), rating })
}

/// After this many, only an organiser can bring an entrant back. Otherwise one could use up the
/// tournament's changes.
const MOST_RETURNS: usize = 20;

/// Joining again changes nothing, unless the entrant had withdrawn.
pub fn join(draft: &mut Draft, player: PlayerId, request: &SignUp) -> Result<()> {
    let stage = draft.stage_of(player).state.clone();
    if stage.is_active(player) {
        return Ok(());
    }
    let is_closed = !draft.state.options.sign_up;
    let is_kept_out = stage.log.iter().rev().find_map(|entry| match entry.change {
        Change::Withdrew { entrant } if entrant == player => Some(entry.by != Some(player)),
        // No organiser can bring back one who is no longer entered.
        Change::Unbarred { player: lifted } if lifted == player && !stage.has_entered(player) => {
            Some(is_closed)
        }
        _ => None,
    });
    let is_invited = draft.state.is_invited(player);
    refuse_if(!is_invited && is_kept_out.unwrap_or(is_closed), Refusal::SignUpClosed)?;
    let is_return =
        |change: &Change| matches!(*change, Change::Returned { entrant } if entrant == player);
    let returns = stage.log.iter().filter(|entry| is_return(&entry.change)).count();
    refuse_if(returns >= MOST_RETURNS, Refusal::SignUpClosed)?;
    match stage.has_entered(player) {
        true => absences::bring_back(draft, player),
        false => admit(draft, vec![entrant(player, &request.school, None)?]),
    }
}

pub(super) fn admit(draft: &mut Draft, entrants: Vec<Entrant>) -> Result<()> {
    draft.record(Change::Entered { entrants: entrants.clone(), late: false })?;
    latecomers::give_groups(draft, entrants)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    #[schema(min_items = 1)]
    pub entrants: Vec<PlayerId>,
}

/// Takes them out of the whole event, and their schools out of its audit trail.
pub fn remove(draft: &mut Draft, mistakes: &[PlayerId]) -> Result<()> {
    refuse_if(draft.state.setup.parent.is_some(), Refusal::RemoveInWholeEvent)?;
    if mistakes.is_empty() {
        return Err(Problem::from(Refusal::NoneNamed).at_key("entrants"));
    }
    mistakes.iter().try_for_each(|&it| draft.stage_of(it).state.index(it).map(drop))?;
    let remove = |draft: &mut Draft| {
        let mut entrants = mistakes.to_vec();
        entrants.retain(|&entrant| draft.state.has_entered(entrant));
        if entrants.is_empty() { Ok(()) } else { draft.record(Change::Removed { entrants }) }
    };
    draft.children.iter_mut().try_for_each(remove)?;
    remove(draft)?;
    oversight::erase_schools(draft, mistakes)
}

/// For one who has been erased. Once they have been paired, their row must stay.
pub fn remove_unless_paired(draft: &mut Draft, entrant: PlayerId) -> Result<()> {
    let stages = || [&*draft].into_iter().chain(&draft.children).map(|stage| &stage.state);
    let theirs: Vec<_> = stages().filter(|stage| stage.has_entered(entrant)).collect();
    let is_untouched = theirs.iter().all(|stage| stage.round() == 0 && !stage.event.is_finished());
    if is_untouched && !theirs.is_empty() { remove(draft, &[entrant]) } else { Ok(()) }
}

/// An edit in an event reaches its groups and final too.
pub fn edit(draft: &mut Draft, id: PlayerId, edits: &EntrantEdits) -> Result<()> {
    let edit = |draft: &mut Draft| {
        let old = draft.state.entrant(draft.state.index(id)?);
        let school = edits.school.as_ref().unwrap_or(&old.school);
        let entrant = entrant(id, school, edits.rating.unwrap_or(old.rating))?;
        draft.record(Change::EntrantEdited { entrant })
    };
    let mut stages = draft.children.iter_mut().filter(|child| child.state.has_entered(id));
    let in_stages = stages.try_fold(false, |_, child| edit(child).map(|()| true))?;
    if in_stages && !draft.state.has_entered(id) { Ok(()) } else { edit(draft) }
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBot {
    pub level: Level,
}

pub fn enter_bot(draft: &mut Draft, request: NewBot) -> Result<()> {
    let state = &draft.state;
    refuse_if(state.setup.play != Play::Online, Refusal::BotOnBoard)?;
    refuse_if(state.setup.rated, Refusal::BotInRatedTournament)?;
    let id = bots::free_player(request.level, |bot| state.has_entered(bot));
    let id = id.ok_or(Refusal::AllBotsEntered)?;
    admit(draft, vec![Entrant { id, school: None, rating: None }])
}
