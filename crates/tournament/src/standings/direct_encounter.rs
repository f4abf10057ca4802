//! Ordering tied entrants by their games with each other (FIDE C.07, article 6).

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use crate::points::{POINT, Parts};
use crate::{Cell, Format, Outcome};

/// Each entrant's place within their tie, from 1, or 0 where the tie stays whole.
pub(super) fn places(format: Format, cells: &[Vec<Cell>], ties: &[Vec<usize>]) -> Vec<Parts> {
    let mut places = vec![0; cells.len()];
    for tie in ties {
        // Each part that is still tied starts again, with only its own games.
        let mut pending = vec![(1, tie.clone())];
        while let Some((mut place, tied)) = pending.pop() {
            let parts = split(format, cells, &tied);
            if parts.len() == 1 {
                continue;
            }
            for part in parts {
                part.iter().for_each(|&entrant| places[entrant] = place);
                let next = place + part.len() as Parts;
                pending.push((place, part));
                place = next;
            }
        }
    }
    places
}

/// An entrant's results against the rest of a tie.
struct Record {
    entrant: usize,
    score: Parts,
    /// The score had they also beaten everyone whom they did not meet.
    at_best: Parts,
}

fn split(format: Format, cells: &[Vec<Cell>], tied: &[usize]) -> Vec<Vec<usize>> {
    let members = tied.iter().copied().collect();
    let mut records: Vec<_> =
        tied.iter().map(|&entrant| record(format, cells, entrant, &members)).collect();
    records.sort_by_key(|record| Reverse(record.score));
    let entrants = |records: &[Record]| records.iter().map(|record| record.entrant).collect();

    if format == Format::RoundRobin || records.iter().all(|record| record.score == record.at_best) {
        return records.chunk_by(|a, b| a.score == b.score).map(entrants).collect();
    }
    // Some have not met, so only a lead that the missing games could not undo counts.
    let mut parts = Vec::new();
    let mut rest = &records[..];
    while let [leader, others @ ..] = rest
        && !others.is_empty()
        && others.iter().all(|other| other.at_best < leader.score)
    {
        parts.push(vec![leader.entrant]);
        rest = others;
    }
    parts.push(entrants(rest));
    parts
}

fn record(format: Format, cells: &[Vec<Cell>], entrant: usize, tied: &BTreeSet<usize>) -> Record {
    let mut games: BTreeMap<usize, Vec<Parts>> = BTreeMap::new();
    for (round, cell) in cells[entrant].iter().enumerate().filter(|(_, cell)| !cell.annulled) {
        if !(cell.was_played() || (format != Format::Swiss && cell.outcome != Outcome::Open)) {
            continue;
        }
        for &opponent in cell.opponents.iter().filter(|opponent| tied.contains(opponent)) {
            let taken = match cell.parts.cmp(&cells[opponent][round].parts) {
                Ordering::Greater => POINT,
                Ordering::Equal if cell.was_played() => POINT / 2,
                Ordering::Equal | Ordering::Less => 0,
            };
            games.entry(opponent).or_default().push(taken);
        }
    }
    let mean = |games: &Vec<Parts>| games.iter().sum::<Parts>() * POINT / games.len() as Parts;
    let score = games.values().map(mean).sum();
    let unmet = (tied.len() - 1 - games.len()) as Parts;
    Record { entrant, score, at_best: score + unmet * POINT * POINT }
}
