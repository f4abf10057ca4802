//! The ranking by school. In an event with groups it counts the groups, where everyone plays.

use std::num::NonZero;

use sheets::Sheet;
use tournament::{SchoolStanding, Tournament, rank_schools};

use super::words::{ENTRANTS, POINTS, RANK, SCHOOL, SCHOOLS};
use super::{Named, Selection};

/// Over one tournament, or all of a championship's.
pub fn rows(tournaments: &[&Named], wanted: &Selection) -> Vec<SchoolStanding> {
    fn counted<'a>(named: &&'a Named) -> Vec<&'a Tournament> {
        let stages = named.family.stages().iter();
        let groups = stages.filter(|stage| Some(stage.id) != named.family.state.r#final);
        groups.map(|group| &group.event).collect()
    }
    let tournaments: Vec<_> = tournaments.iter().map(counted).collect();
    let mut rows = rank_schools(&tournaments, wanted.best.map(NonZero::get));
    rows.retain(|row| wanted.has_school(Some(&row.school)));
    rows
}

pub fn sheet(tournaments: &[&Named], wanted: &Selection) -> Sheet {
    let rows = rows(tournaments, wanted).into_iter().map(|row| {
        vec![row.rank.into(), row.school.into(), row.points.into(), row.entrants.into()]
    });
    let header = wanted.language.titles([RANK, SCHOOL, POINTS, ENTRANTS]);
    Sheet { name: wanted.language.say(SCHOOLS), header, rows: rows.collect() }
}
