//! Entrants in rank order.

use std::collections::{HashMap, HashSet};

use sheets::{Cell, Sheet};
use tournament::{Standing, Tiebreak};

use super::words::{Language, NAME, POINTS, RANK, SCHOOL, STANDINGS, WITHDRAWN};
use super::{Named, Selection};
use crate::prelude::*;
use crate::tournaments::Family;
use crate::tournaments::state::State;

#[serde_with::serde_as]
#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct StandingRow {
    /// Shared by entrants whom nothing separates.
    pub rank: usize,
    pub entrant: PlayerId,
    pub name: String,
    pub school: Option<String>,
    pub points: f64,
    /// By name, in the order in which they apply.
    #[serde_as(as = "serde_with::Map<_, _>")]
    #[schema(value_type = std::collections::HashMap<String, f64>)]
    tiebreaks: Vec<(Tiebreak, f64)>,
    pub withdrawn: bool,
    /// Whether they quit a round robin before half of it, so that their games count for nobody.
    pub annulled: bool,
    /// The games that they turned up for, in a group and in the final together.
    pub played: usize,
    /// Where the points were scored: in an event with groups, a group or the final.
    pub tournament: TournamentId,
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
            annulled: standing.annulled,
            played: standing.played,
            tournament: stage.id,
        }
    }
}

/// The columns that the standings and the crosstable share.
pub(super) struct Columns {
    language: Language,
    /// Those that any stage uses.
    tiebreaks: Vec<Tiebreak>,
    has_withdrawals: bool,
}

impl Columns {
    pub fn of(family: &Family, language: Language) -> Self {
        let events = || family.stages().iter().rev().map(|stage| &stage.event);
        let (all, mut seen) = (events().flat_map(|it| &it.settings().tiebreaks), HashSet::new());
        let tiebreaks = all.copied().filter(|&tiebreak| seen.insert(tiebreak)).collect();
        let has_withdrawals = events().any(|it| it.active().count() < it.entrants().len());
        Self { language, tiebreaks, has_withdrawals }
    }

    /// With `middle` before the points.
    pub fn titles(&self, middle: Vec<String>) -> Vec<String> {
        let mut titles = [self.language.titles([RANK, NAME, SCHOOL]), middle].concat();
        titles.push(self.language.say(POINTS));
        titles.extend(self.tiebreaks.iter().map(Tiebreak::to_string));
        titles.extend(self.has_withdrawals.then(|| self.language.say(WITHDRAWN)));
        titles
    }

    pub fn cells(&self, row: StandingRow, middle: Vec<Cell>) -> Vec<Cell> {
        let value = |wanted: &Tiebreak| {
            row.tiebreaks.iter().find(|it| it.0 == *wanted).map(|it| it.1).into()
        };
        let mut cells =
            [vec![row.rank.into(), row.name.into(), row.school.into()], middle].concat();
        cells.push(row.points.into());
        cells.extend(self.tiebreaks.iter().map(value));
        cells.extend(self.has_withdrawals.then(|| self.language.mark(row.withdrawn)));
        cells
    }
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
    let is_finalist = |(group, it): &mut (&State, Standing)| {
        last.iter().any(|last| last.has_entered(group.players[it.entrant]))
    };
    let promoted = rest.extract_if(.., is_finalist);
    let played: HashMap<_, _> =
        promoted.map(|(group, it)| (group.players[it.entrant], it.played)).collect();
    for (last, standing) in &mut all {
        standing.played += played.get(&last.players[standing.entrant]).unwrap_or(&0);
    }
    let place = |standing: &Standing| (standing.annulled, standing.rank);
    rest.sort_by(|(_, a), (_, b)| place(a).cmp(&place(b)).then(b.points.total_cmp(&a.points)));
    for tie in rest.chunk_by(|(_, a), (_, b)| (place(a), a.points) == (place(b), b.points)) {
        let rank = all.len() + 1;
        all.extend(tie.iter().cloned().map(|(group, mut standing)| {
            standing.rank = rank;
            (group, standing)
        }));
    }
    all
}

/// Each row with the stage in which its points were scored.
pub fn each<'a>(
    named: &'a Named,
    wanted: &Selection,
) -> impl Iterator<Item = (&'a State, StandingRow)> {
    let ranked = ranked(&named.family).into_iter();
    let rows = ranked.map(|(stage, standing)| (stage, StandingRow::new(named, stage, standing)));
    rows.filter(|(_, row)| wanted.has_school(row.school.as_deref()))
}

pub fn rows(named: &Named, wanted: &Selection) -> Vec<StandingRow> {
    each(named, wanted).map(|(_, row)| row).collect()
}

pub fn sheet(named: &Named, wanted: &Selection) -> Sheet {
    let columns = Columns::of(&named.family, wanted.language);
    let rows = each(named, wanted).map(|(stage, row)| (stage, columns.cells(row, Vec::new())));
    named.sheet(wanted.language, STANDINGS, columns.titles(Vec::new()), rows)
}
