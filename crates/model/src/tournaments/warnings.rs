//! What an organiser should know, though nothing was refused.

use super::change::Change;
use super::{Family, State};
use crate::prelude::*;

/// Keeps an event's document small.
const MOST_WARNINGS: usize = 200;

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentWarning)]
pub struct Warning {
    /// The tournament, group or final that it is about.
    pub tournament: TournamentId,
    #[serde(flatten)]
    cause: Cause,
    detail: String,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "code", rename_all = "snake_case")]
#[schema(as = TournamentWarningCause)]
enum Cause {
    /// A Swiss has more rounds than its entrants have opponents.
    TooManyRounds { rounds: usize, most_rounds: usize, entrants: usize },
    /// After a correction in this group, the final no longer follows from it. With nobody `entering`
    /// or `leaving`, only its seeds have changed.
    FinalOutdated {
        /// Those outside the final who now rank level with a finalist, or above.
        entering: Vec<PlayerId>,
        /// The finalists whom they reach or pass.
        leaving: Vec<PlayerId>,
    },
}

impl Warning {
    pub fn all(family: &Family) -> Vec<Self> {
        let outdated = family.groups().filter_map(|group| final_outdated(family, group));
        let too_long = family.stages().iter().filter_map(|stage| too_many_rounds(stage));
        outdated.chain(too_long).take(MOST_WARNINGS).collect()
    }
}

fn too_many_rounds(stage: &State) -> Option<Warning> {
    let (entrants, rounds) = (stage.event.field_too_small()?, stage.event.planned_rounds());
    let most_rounds = stage.event.settings().most_rounds(entrants);
    Some(Warning {
        tournament: stage.id,
        cause: Cause::TooManyRounds { rounds, most_rounds, entrants },
        detail: format!(
            "{}: {entrants} entrants can play only {most_rounds} of the {rounds} rounds without \
             meeting twice; change `rounds`, or add entrants",
            stage.options.name
        ),
    })
}

fn final_outdated(family: &Family, group: &State) -> Option<Warning> {
    let last = family.final_stage()?;
    let (promoted_at, tied_out) = family.state.latest(|entry| match &entry.change {
        Change::Promoted { tied_out, .. } => Some((entry.at, tied_out)),
        _ => None,
    })?;
    let mut since = group.log.iter().rev().take_while(|entry| entry.at >= promoted_at);
    since.find(|entry| matches!(entry.change, Change::Result { .. }))?;

    let mut standings = group.event.standings();
    standings.retain(|row| !group.event.is_withdrawn(row.entrant));
    let ranks = standings.iter().map(|row| (group.players[row.entrant], row.rank));
    let (finalists, others): (Vec<_>, Vec<_>) = ranks.partition(|it| last.has_entered(it.0));
    let reaches = |&(other, rank): &(PlayerId, usize), finalists_rank: usize| {
        rank < finalists_rank || rank == finalists_rank && !tied_out.contains(&other)
    };
    let lowest = finalists.last()?.1;
    let entering: Vec<_> = others.into_iter().filter(|other| reaches(other, lowest)).collect();
    let leaving = finalists.iter().filter(|it| entering.iter().any(|other| reaches(other, it.1)));
    if entering.is_empty() && are_seeded_by_rank(last, &finalists) {
        return None;
    }
    Some(Warning {
        tournament: group.id,
        cause: Cause::FinalOutdated {
            leaving: leaving.map(|it| it.0).collect(),
            entering: entering.iter().map(|it| it.0).collect(),
        },
        detail: format!(
            "{}: since a correction, the final no longer follows from this group; while it is \
             unpaired, promote again with `reseat`",
            group.options.name
        ),
    })
}

/// `finalists` are one group's, each with their rank there now.
fn are_seeded_by_rank(last: &State, finalists: &[(PlayerId, usize)]) -> bool {
    let seeds = last.latest(|entry| match &entry.change {
        Change::Seeded { entrants, .. } => Some(entrants),
        _ => None,
    });
    let rank_of = |seed: &PlayerId| finalists.iter().find(|it| it.0 == *seed).map(|it| it.1);
    seeds.into_iter().flatten().filter_map(rank_of).is_sorted()
}
