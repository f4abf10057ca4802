//! The ranking by school. In an event with groups it counts the groups, where everyone plays.

use std::num::NonZero;

use sheets::Sheet;
use tournament::{SchoolStanding, rank_schools};

use super::Named;

pub fn rows(named: &Named, best: Option<NonZero<usize>>) -> Vec<SchoolStanding> {
    let stages = named.family.stages().iter();
    let groups = stages.filter(|stage| Some(stage.id) != named.family.state.r#final);
    rank_schools(&groups.map(|group| &group.event).collect::<Vec<_>>(), best.map(NonZero::get))
}

pub fn sheet(named: &Named, best: Option<NonZero<usize>>) -> Sheet {
    let rows = rows(named, best).into_iter().map(|row| {
        vec![row.rank.into(), row.school.into(), row.points.into(), row.entrants.into()]
    });
    let header = ["Rank", "School", "Points", "Entrants"].map(String::from).into();
    Sheet { name: "Schools".into(), header, rows: rows.collect() }
}
