//! Who gets a certificate, and of which place.

use sheets::Sheet;
use tournament::{Format, school_key};

use super::words::{CERTIFICATES, NAME, RANK, SCHOOL, TOURNAMENT};
use super::{Named, Selection, standings};
use crate::players::{ERASED_NAME, HIDDEN_NAME};
use crate::prelude::*;
use crate::tournaments::{State, Status};

const PLACES: usize = 3;

#[derive(Serialize, ToSchema)]
pub struct Certificate {
    entrant: PlayerId,
    name: String,
    school: Option<String>,
    /// The whole event.
    tournament: TournamentId,
    tournament_name: String,
    /// Null for a certificate of participation.
    place: Option<usize>,
}

/// By school, so that each teacher gets one pile, and then by tournament and rank.
pub fn rows(tournaments: &[&Named], wanted: &Selection) -> Vec<Certificate> {
    let mut all: Vec<_> = tournaments.iter().flat_map(|named| earned_in(named, wanted)).collect();
    all.sort_by_cached_key(|row| row.school.as_deref().map(school_key));
    all
}

fn earned_in(named: &Named, wanted: &Selection) -> impl Iterator<Item = Certificate> {
    let (event, last) = (&named.family.state, named.family.final_stage());
    let is_decided = last.unwrap_or(event).status() == Status::Finished;
    let places = if is_decided && has_places(last.unwrap_or(event)) {
        wanted.places.unwrap_or(PLACES)
    } else {
        0
    };
    standings::rows(named, wanted).into_iter().filter_map(move |row| {
        // They can be printed before play, for all who are expected.
        let takes_part = row.played > 0 || !(is_decided || row.withdrawn);
        let has_name = ![ERASED_NAME, HIDDEN_NAME].contains(&row.name.as_str());
        let can_place = !row.annulled && last.is_none_or(|last| last.id == row.tournament);
        (takes_part && has_name).then(|| Certificate {
            entrant: row.entrant,
            name: row.name,
            school: row.school,
            tournament: event.root(),
            tournament_name: event.options.name.clone(),
            place: Some(row.rank).filter(|&rank| can_place && rank <= places),
        })
    })
}

/// Groups without a final do not rank an event, and nor does a knockout that was cut short.
fn has_places(stage: &State) -> bool {
    let is_knockout = stage.event.settings().format == Format::Knockout;
    !(stage.is_split() || is_knockout && stage.event.planned_rounds() > stage.round())
}

pub fn sheet(tournaments: &[&Named], wanted: &Selection) -> Sheet {
    let rows = rows(tournaments, wanted).into_iter().map(|row| {
        vec![row.name.into(), row.school.into(), row.tournament_name.into(), row.place.into()]
    });
    let header = wanted.language.titles([NAME, SCHOOL, TOURNAMENT, RANK]);
    Sheet { name: wanted.language.say(CERTIFICATES), header, rows: rows.collect() }
}
