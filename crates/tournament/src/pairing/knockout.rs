//! Knockouts: a fixed bracket for pairs, and a fresh snake each round for larger tables.

use std::collections::BTreeSet;

use super::history::History;
use super::{seats, tables};
use crate::{Pairing, Tournament};

/// Everyone who could still win.
pub(crate) fn contenders(event: &Tournament) -> impl Iterator<Item = usize> {
    unbeaten(event, usize::MAX).into_iter().filter(|&entrant| !event.is_withdrawn(entrant))
}

/// Who goes on to the next round, by seed, with one entrant standing in for each open table.
pub(crate) fn survivors(event: &Tournament) -> Vec<usize> {
    let mut survivors = unbeaten(event, 1);
    if event.settings.table_size > 2 {
        let open = event.open_tables().into_iter();
        let stand_ins: BTreeSet<_> = open
            .flat_map(|table| event.table(event.rounds.len(), table))
            .map(|t| t.entrants[0])
            .collect();
        survivors.retain(|entrant| stand_ins.contains(entrant) || !event.is_withdrawn(*entrant));
    }
    survivors
}

/// Those who are through, and up to `per_open_table` of those still playing, by seed.
fn unbeaten(event: &Tournament, per_open_table: usize) -> Vec<usize> {
    let mut seeds = event.seeds();
    let Some(round) = event.rounds.last() else { return seeds };
    let mut left: BTreeSet<_> = round.allocated_byes().collect();
    for (_, series) in event.pairings(round) {
        if series.open_games() > 0 {
            left.extend(series.tables[0].entrants.iter().take(per_open_table));
        } else {
            left.extend(series.winner());
        }
    }
    seeds.retain(|entrant| left.contains(entrant));
    seeds
}

pub(crate) fn rounds_left(event: &Tournament) -> usize {
    let (survivors, size) = (survivors(event), event.settings.table_size);
    let mut rounds = 0;
    if size > 2 {
        let mut left = survivors.len();
        while left > 1 {
            (left, rounds) = (tables::sizes(left, size).len(), rounds + 1);
        }
    } else {
        let mut left = bracket(event, &survivors);
        while left.len() > 1 {
            (left, rounds) = (meetings(&left).map(|meeting| meeting[0]).collect(), rounds + 1);
        }
    }
    rounds
}

pub(super) fn pair(event: &Tournament, survivors: &[usize], history: &History) -> Pairing {
    let mut pairing = Pairing::default();
    if event.settings.table_size > 2 {
        let count = tables::sizes(survivors.len(), event.settings.table_size).len();
        let mut tables = vec![Vec::new(); count];
        for (seed, &entrant) in survivors.iter().enumerate() {
            tables[snake(seed, count)].push(entrant);
        }
        pairing.tables = tables.iter().map(|table| seats::rotate(table, history)).collect();
        return pairing;
    }
    for meeting in meetings(&bracket(event, survivors)) {
        if let [a, b] = meeting {
            let (higher, lower) = if a.seed < b.seed { (a, b) } else { (b, a) };
            pairing.tables.push(seats::order(higher.entrant, lower.entrant, true, history));
        } else {
            pairing.byes.push(meeting[0].entrant);
        }
    }
    pairing
}

/// The table, from 0, that a seed is dealt to.
pub(super) fn snake(seed: usize, tables: usize) -> usize {
    let (pot, at) = (seed / tables, seed % tables);
    if pot % 2 == 0 { at } else { tables - 1 - at }
}

#[derive(Clone, Copy)]
struct Line {
    /// The position in the first round's bracket, from the top.
    slot: usize,
    seed: usize,
    entrant: usize,
}

/// The seeds, from 0, from the top of a full bracket down. Of 8, they stand 1 8 4 5 2 7 3 6.
pub(super) fn slots(entrants: usize) -> Vec<usize> {
    let mut slots = vec![0];
    while slots.len() < entrants {
        let last = 2 * slots.len() - 1;
        slots = slots.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    slots
}

/// The survivors from the top of the bracket down.
fn bracket(event: &Tournament, survivors: &[usize]) -> Vec<Line> {
    let seeds = event.seeds();
    let slots = slots(seeds.len());
    let survivors: BTreeSet<_> = survivors.iter().collect();
    let line = |(slot, seed): (usize, usize)| Some(Line { slot, seed, entrant: *seeds.get(seed)? });
    let lines = slots.into_iter().enumerate().filter_map(line);
    lines.filter(|line| survivors.contains(&line.entrant)).collect()
}

/// The pairs and the lone lines at the earliest stage of the bracket at which anyone meets.
fn meetings(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    let stages = lines.windows(2).map(|pair| (pair[0].slot ^ pair[1].slot).ilog2() + 1);
    let stage = stages.min().unwrap_or(0);
    lines.chunk_by(move |a, b| a.slot >> stage == b.slot >> stage)
}
