//! Short ways to set up and play an event.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use tournament::{Entrant, Pairing, Settings, TableResult, Tournament};

pub fn rng(seed: usize) -> Rng {
    Rng::seed_from_u64(seed as u64)
}

/// An event of unrated entrants called `P0`, `P1` and so on.
pub fn event(settings: Settings, entrants: usize) -> Tournament {
    schools(settings, entrants, |_| None)
}

pub fn schools(
    settings: Settings,
    entrants: usize,
    school: impl Fn(usize) -> Option<usize>,
) -> Tournament {
    let mut event = Tournament::new(settings).unwrap();
    for index in 0..entrants {
        let mut entrant = Entrant::new(format!("P{index}"));
        entrant.school = school(index).map(|school| format!("S{school}"));
        event.add_entrant(entrant).unwrap();
    }
    event
}

pub fn with(mut settings: Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    change(&mut settings);
    settings
}

/// Pairs and adds the next round.
pub fn pair(event: &mut Tournament) -> Pairing {
    let pairing = event.pair_next().unwrap();
    event.add_round(&pairing).unwrap();
    pairing
}

/// Gives every open table a result, given its entrants.
pub fn settle(event: &mut Tournament, mut result: impl FnMut(&[usize]) -> TableResult) {
    let round = event.rounds().len();
    for table in event.open_tables() {
        let result = result(&event.table(round, table).unwrap().entrants);
        event.set_result(round, table, result).unwrap();
    }
}

pub fn play(event: &mut Tournament, result: impl FnMut(&[usize]) -> TableResult) -> Pairing {
    let pairing = pair(event);
    settle(event, result);
    pairing
}

/// Plays a round as written.
pub fn script(event: &mut Tournament, games: &[(&[usize], TableResult)], byes: &[usize]) {
    let tables = games.iter().map(|(entrants, _)| entrants.to_vec()).collect();
    event.add_round(&Pairing { tables, byes: byes.to_vec() }).unwrap();
    let mut results = games.iter().map(|(_, result)| result.clone());
    settle(event, |_| results.next().unwrap());
}

/// Whoever entered first wins.
pub fn favourite(entrants: &[usize]) -> TableResult {
    TableResult::win((0..entrants.len()).min_by_key(|&seat| entrants[seat]).unwrap())
}

/// A played game that anyone may win or, one time in five, nobody.
pub fn luck(seed: usize) -> impl FnMut(&[usize]) -> TableResult {
    let mut rng = rng(seed);
    move |entrants| match rng.random_range(0..5) {
        0 => TableResult::draw(),
        _ => TableResult::win(rng.random_range(0..entrants.len())),
    }
}

/// Points by entrant.
pub fn points(event: &Tournament) -> Vec<f64> {
    let mut standings = event.standings();
    standings.sort_by_key(|standing| standing.entrant);
    standings.iter().map(|standing| standing.points).collect()
}

/// `(rank, entrant)`, from the top.
pub fn ranks(event: &Tournament) -> Vec<(usize, usize)> {
    event.standings().iter().map(|standing| (standing.rank, standing.entrant)).collect()
}

/// The entrant's seat at each of their tables.
pub fn seats(event: &Tournament, entrant: usize) -> Vec<usize> {
    let tables = event.rounds().iter().flat_map(|round| &round.tables);
    tables.filter_map(|table| table.entrants.iter().position(|&e| e == entrant)).collect()
}

/// How often each two entrants have shared a table, the lower index first.
pub fn meetings(event: &Tournament) -> BTreeMap<(usize, usize), usize> {
    let mut meetings = BTreeMap::new();
    for table in event.rounds().iter().flat_map(|round| &round.tables) {
        for &a in &table.entrants {
            for &b in table.entrants.iter().filter(|&&b| a < b) {
                *meetings.entry((a, b)).or_default() += 1;
            }
        }
    }
    meetings
}

/// The meetings that were not the first of those two.
pub fn repeats(event: &Tournament) -> usize {
    meetings(event).values().map(|times| times - 1).sum()
}
