//! A championship as its organisers see it.

use std::collections::BTreeMap;
use std::fmt;

use tournament::{Format, Tiebreak, school_key};

use super::Championship;
use crate::matches::PlayerView;
use crate::prelude::*;
use crate::tournaments::reports::{self, Named, Selection, entrants};

#[derive(Serialize, ToSchema)]
#[schema(as = Championship)]
pub struct Document {
    id: ChampionshipId,
    name: String,
    organiser: PlayerId,
    co_organisers: Vec<PlayerId>,
    /// How many pupils a school may have in each tournament.
    school_limit: Option<usize>,
    /// This and the next five are what each new tournament starts with.
    format: Format,
    rounds: Option<usize>,
    double: bool,
    games: usize,
    tiebreaks: Vec<Tiebreak>,
    keep_schools_apart: bool,
    /// One for each game and category, in the order of their names.
    tournaments: Vec<reports::Document>,
    over_limit: Vec<OverLimit>,
    created_at: Time,
}

/// A school with more pupils in a tournament than `school_limit`. Those who withdrew do not count.
#[derive(Serialize, ToSchema)]
pub struct OverLimit {
    tournament: TournamentId,
    tournament_name: String,
    school: String,
    /// How many it has there.
    entrants: usize,
    /// Those who were entered last.
    over: Vec<PlayerView>,
}

impl fmt::Display for OverLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tournament_name, school, entrants, .. } = self;
        let over: Vec<_> = self.over.iter().map(|pupil| pupil.name.to_string()).collect();
        write!(
            f,
            "{tournament_name}: {school} has {entrants} pupils; over its limit: {}",
            over.join(", ")
        )
    }
}

impl Document {
    pub fn of(championship: Championship, tournaments: &[Named]) -> Self {
        let over_limit = over_limit(&championship, tournaments);
        let Championship { id, name, organiser, co_organisers, school_limit, settings, created_at } =
            championship;
        Self {
            id,
            name,
            organiser,
            co_organisers,
            school_limit,
            format: settings.format,
            rounds: settings.rounds,
            double: settings.double,
            games: settings.games,
            tiebreaks: settings.tiebreaks,
            keep_schools_apart: settings.keep_schools_apart,
            tournaments: tournaments.iter().map(|it| reports::Document::of(&it.family)).collect(),
            over_limit,
            created_at,
        }
    }
}

pub fn over_limit(championship: &Championship, tournaments: &[Named]) -> Vec<OverLimit> {
    let Some(limit) = championship.school_limit else { return Vec::new() };
    let mut found = Vec::new();
    for named in tournaments {
        let mut schools = BTreeMap::new();
        for row in entrants::rows(named, &Selection::default()) {
            if let Some(school) = row.school.filter(|_| !row.withdrawn) {
                schools.entry(school_key(&school)).or_insert((school, Vec::new())).1.push(row.id);
            }
        }
        let too_large = schools.into_values().filter(|(_, pupils)| pupils.len() > limit);
        found.extend(too_large.map(|(school, pupils)| OverLimit {
            tournament: named.family.state.id,
            tournament_name: named.family.state.options.name.clone(),
            school,
            entrants: pupils.len(),
            over: pupils[limit..].iter().map(|&pupil| named.player(pupil)).collect(),
        }));
    }
    found
}
