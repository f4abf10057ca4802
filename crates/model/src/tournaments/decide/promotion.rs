//! Seating the best of each group in a final.

use std::collections::{BTreeSet, HashSet};

use tournament::{Format, Origin, Settings, Tiebreak, qualifiers, tied_at_cut};

use super::groups::{child, finish_children, require_groups};
use crate::prelude::*;
use crate::problem::Tie;
use crate::tournaments::change::{Change, Entrant};
use crate::tournaments::draft::Draft;
use crate::tournaments::request::Shape;
use crate::tournaments::{State, Status};

/// These keep a refusal small.
const TIES_NAMED: usize = 5;
const NAMES_PER_TIE: usize = 20;

/// What is left out is as in the groups, or the default of a new `format`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFinal {
    /// How many go on from each group.
    #[schema(minimum = 1, examples(1))]
    promote: usize,
    /// Who goes on where equal ranks straddle the cut, as a play-off or a lot decided.
    tie_winners: Option<Vec<PlayerId>>,
    /// For the ties that remain. If left out, they are refused.
    ties: Option<Ties>,
    format: Option<Format>,
    /// For a Swiss. By default the groups' number, but enough to leave at most one finalist
    /// unbeaten, and no more than the finalists have opponents for.
    rounds: Option<usize>,
    double: Option<bool>,
    #[schema(minimum = 1, maximum = 2)]
    games: Option<usize>,
    tiebreaks: Option<Vec<Tiebreak>>,
    /// False if left out, since the leaders must meet whatever their schools.
    keep_schools_apart: Option<bool>,
    /// Goes ahead though some group has rounds left.
    early: Option<bool>,
    /// Seats an existing final afresh, as after a correction, until it is paired. Its settings
    /// stay, except that a Swiss's rounds are fitted to a new number of finalists.
    reseat: Option<bool>,
}

/// `all` promotes everyone who is tied, and `seed` the higher seeds.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TiesAtCut)]
enum Ties {
    All,
    Seed,
}

/// Finishes the groups, and seats their best in a final. Finalists who are `erased` are withdrawn
/// at once, since a group that had finished could not withdraw them.
pub fn promote(
    draft: &mut Draft,
    organiser: PlayerId,
    request: &NewFinal,
    erased: &[PlayerId],
) -> Result<()> {
    require_groups(draft)?;
    let existing = draft.state.r#final.and_then(|_| draft.children.pop());
    refuse_if(existing.is_some() && request.reseat != Some(true), Refusal::FinalExists)?;
    finish_children(draft, request.early.unwrap_or(false))?;
    let (entrants, origins): (Vec<_>, Vec<_>) =
        finalists(&draft.children, request)?.into_iter().unzip();
    let seeds = entrants.iter().map(|entrant| entrant.id).collect();
    refuse_if(entrants.len() < 2, Refusal::FinalTooSmall)?;
    let NewFinal { format, rounds, double, games, tiebreaks, keep_schools_apart, .. } =
        request.clone();
    let shape = Shape { format, rounds, double, games, tiebreaks, keep_schools_apart };
    let (mut last, new_rounds) = match existing {
        Some(before) => {
            let size = before.state.players.len();
            let last = reseat(before, shape, entrants, &draft.children)?;
            let fitted = fitting_rounds(last.state.event.settings(), last.state.players.len());
            let is_resized = rounds.is_none() && last.state.players.len() != size;
            (last, fitted.filter(|_| is_resized))
        }
        None => {
            let mut settings = shape.applied_to(draft.state.event.settings())?;
            settings.keep_schools_apart = keep_schools_apart.unwrap_or(false);
            settings.rounds = rounds.or(fitting_rounds(&settings, entrants.len()));
            (child(draft, organiser, "Final".into(), settings, entrants)?, None)
        }
    };
    let met = last_games(&draft.children, &last.state);
    last.record(Change::Seeded { entrants: seeds, origins, rounds: new_rounds, met })?;
    for &entrant in erased {
        if last.state.is_active(entrant) {
            last.record(Change::Withdrew { entrant })?;
        }
    }
    let tied = draft
        .children
        .iter()
        .flat_map(|Draft { state, .. }| state.ids(&tied_at_cut(&state.event, request.promote)));
    let tied_out = tied.filter(|&entrant| !last.state.has_entered(entrant)).collect();
    draft.record(Change::Promoted { r#final: last.state.id, tied_out })?;
    draft.children.push(last);
    Ok(())
}

/// The seats of the last game that any two finalists played against each other.
fn last_games(groups: &[Draft], last: &State) -> Vec<[PlayerId; 2]> {
    let mut games = BTreeSet::new();
    for Draft { state, .. } in groups {
        for (_, table) in (1..=state.round()).flat_map(|round| state.event.tables(round)) {
            if let [first, second] = state.ids(&table.entrants)[..]
                && last.has_entered(first)
                && last.has_entered(second)
                && table.result.as_ref().is_some_and(|result| !result.forfeit)
            {
                games.remove(&[second, first]);
                games.insert([first, second]);
            }
        }
    }
    games.into_iter().collect()
}

/// The rounds nearest to a Swiss's own that it can pair, and that leave at most one entrant unbeaten.
fn fitting_rounds(settings: &Settings, entrants: usize) -> Option<usize> {
    let fewest = (entrants - 1).ilog(settings.table_size) as usize + 1;
    let most = settings.most_rounds(entrants);
    (settings.format == Format::Swiss).then(|| settings.rounds.unwrap_or(0).clamp(fewest, most))
}

/// Those who still qualify stay as they are, and so does anyone who was entered in the final itself.
fn reseat(
    mut last: Draft,
    shape: Shape,
    mut entrants: Vec<Entrant>,
    groups: &[Draft],
) -> Result<Draft> {
    let state = last.state.clone();
    refuse_if(state.status() != Status::Open, Refusal::FinalStarted)?;
    let is_changed = shape.applied_to(state.event.settings())? != *state.event.settings();
    refuse_if(is_changed, Refusal::FinalSettingsFixed)?;
    let qualified: HashSet<_> = entrants.iter().map(|entrant| entrant.id).collect();
    let mut out = state.players.clone();
    out.retain(|&it| {
        !qualified.contains(&it) && groups.iter().any(|group| group.state.has_entered(it))
    });
    entrants.retain(|entrant| !state.has_entered(entrant.id));
    if !out.is_empty() {
        last.record(Change::Removed { entrants: out })?;
    }
    if !entrants.is_empty() {
        last.record(Change::Entered { entrants, late: false })?;
    }
    Ok(last)
}

/// The groups' winners first, then their runners-up, and so on.
fn finalists(groups: &[Draft], request: &NewFinal) -> Result<Vec<(Entrant, Origin)>> {
    let events: Vec<_> = groups.iter().map(|group| &group.state.event).collect();
    let places = qualifiers(&events, request.promote);
    let mut tie_winners = request.tie_winners.clone().unwrap_or_default();
    let (mut through, mut unsettled) = (Vec::new(), Vec::new());
    for (number, Draft { state, .. }) in groups.iter().enumerate() {
        let contested = places.iter().filter(|it| it.group == number && it.tied).count();
        let tied = tied_at_cut(&state.event, request.promote);
        let (mut chosen, others): (Vec<_>, Vec<_>) =
            tied.iter().partition(|&&entrant| tie_winners.contains(&state.players[entrant]));
        tie_winners.retain(|&winner| chosen.iter().all(|&it| state.players[it] != winner));
        match (contested.saturating_sub(chosen.len()), request.ties) {
            (0, _) => {}
            (_, Some(Ties::All)) => chosen.extend(others),
            (left, Some(Ties::Seed)) => chosen.extend(&others[..left]),
            (left, None) => {
                let names = others
                    .iter()
                    .take(NAMES_PER_TIE)
                    .map(|&it: &usize| state.players[it].to_string());
                let (group, count) = (state.options.name.clone(), others.len());
                unsettled.push(Tie { group, places: left, count, names: names.collect() });
            }
        }
        through.push(chosen.into_iter().map(|entrant| state.entrant(entrant)));
    }
    if let Some(other) = tie_winners.first() {
        return Err(Refusal::NotTiedAtCut { name: other.to_string() }.into());
    }
    if !unsettled.is_empty() {
        let count = unsettled.len();
        unsettled.truncate(TIES_NAMED);
        return Err(Refusal::TiedAtCut { count, ties: unsettled }.into());
    }
    let seat =
        |&tournament::Qualifier { group, entrant, place, tied, .. }: &tournament::Qualifier| {
            let entrant =
                if tied { through[group].next()? } else { groups[group].state.entrant(entrant) };
            Some((entrant, Origin { group, place }))
        };
    let mut finalists: Vec<_> = places.iter().filter_map(seat).collect();
    for (group, beyond_the_cut) in through.into_iter().enumerate() {
        let origin = Origin { group, place: request.promote };
        finalists.extend(beyond_the_cut.map(|entrant| (entrant, origin)));
    }
    Ok(finalists)
}
