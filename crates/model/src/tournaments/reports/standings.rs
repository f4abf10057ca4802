//! Entrants in rank order.

use std::collections::HashSet;

use serde::Serialize;
use sheets::{Cell, Sheet};
use tournament::{Standing, Tiebreak};
use utoipa::ToSchema;

use super::Named;
use crate::ids::{PlayerId, TournamentId};
use crate::tournaments::Family;
use crate::tournaments::state::State;

#[serde_with::serde_as]
#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct StandingRow {
    /// Shared by entrants whom nothing separates.
    rank: usize,
    entrant: PlayerId,
    name: String,
    school: Option<String>,
    points: f64,
    /// By name, in the order in which they apply.
    #[serde_as(as = "serde_with::Map<_, _>")]
    #[schema(value_type = std::collections::HashMap<String, f64>)]
    tiebreaks: Vec<(Tiebreak, f64)>,
    withdrawn: bool,
    /// Where the points were scored: in an event with groups, a group or the final.
    tournament: TournamentId,
}

impl StandingRow {
    pub(super) fn new(named: &Named, stage: &State, standing: Standing) -> Self {
        let entrant = stage.entrant(standing.entrant);
        Self {
            rank: standing.rank,
            entrant: entrant.id,
            name: named.name(entrant.id),
            school: entrant.school,
            points: standing.points,
            tiebreaks: standing.tiebreaks,
            withdrawn: stage.event.is_withdrawn(standing.entrant),
            tournament: stage.id,
        }
    }

    /// The cells under [`header`], with `middle` before the points.
    pub(super) fn cells(self, middle: Vec<Cell>, tiebreaks: &[Tiebreak]) -> Vec<Cell> {
        let value = |wanted: &Tiebreak| {
            self.tiebreaks.iter().find(|(name, _)| name == wanted).map(|(_, value)| *value).into()
        };
        let values: Vec<Cell> = tiebreaks.iter().map(value).collect();
        let who = vec![self.rank.into(), self.name.into(), self.school.into()];
        [who, middle, vec![self.points.into()], values].concat()
    }
}

pub(super) fn header(middle: Vec<String>, tiebreaks: &[Tiebreak]) -> Vec<String> {
    let who = ["Rank", "Name", "School"].map(String::from).into_iter();
    who.chain(middle)
        .chain(["Points".into()])
        .chain(tiebreaks.iter().map(|it| it.to_string()))
        .collect()
}

/// Those that any stage uses.
pub(super) fn tiebreaks(family: &Family) -> Vec<Tiebreak> {
    let all = family.stages().iter().rev().flat_map(|stage| &stage.event.settings().tiebreaks);
    let mut seen = HashSet::new();
    all.copied().filter(|&tiebreak| seen.insert(tiebreak)).collect()
}

/// In an event with groups the finalists come first, as the final ranks them. The rest follow by
/// their rank in their group and then by points.
fn ranked(family: &Family) -> Vec<(&State, Standing)> {
    fn of(stage: &State) -> impl Iterator<Item = (&State, Standing)> {
        stage.event.standings().into_iter().map(move |standing| (stage, standing))
    }
    if !family.state.is_split() {
        return of(&family.state).collect();
    }
    let (groups, last) = family.children.split_at(family.state.groups.len());
    let mut all: Vec<_> = last.iter().flat_map(|stage| of(stage)).collect();
    let mut rest: Vec<_> = groups.iter().flat_map(|group| of(group)).collect();
    rest.retain(|(group, it)| !last.iter().any(|last| last.has_entered(group.players[it.entrant])));
    rest.sort_by(|(_, a), (_, b)| a.rank.cmp(&b.rank).then(b.points.total_cmp(&a.points)));
    for tie in rest.chunk_by(|(_, a), (_, b)| (a.rank, a.points) == (b.rank, b.points)) {
        let rank = all.len() + 1;
        all.extend(tie.iter().cloned().map(|(group, mut standing)| {
            standing.rank = rank;
            (group, standing)
        }));
    }
    all
}

pub fn rows(named: &Named) -> Vec<StandingRow> {
    let ranked = ranked(&named.family).into_iter();
    ranked.map(|(stage, standing)| StandingRow::new(named, stage, standing)).collect()
}

pub fn sheet(named: &Named) -> Sheet {
    let tiebreaks = tiebreaks(&named.family);
    let rows = ranked(&named.family).into_iter().map(|(stage, standing)| {
        (stage, StandingRow::new(named, stage, standing).cells(Vec::new(), &tiebreaks))
    });
    named.sheet("Standings", header(Vec::new(), &tiebreaks), rows)
}
