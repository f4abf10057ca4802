//! Swiss pairing for tables of two.

use std::cmp::Reverse;

use super::history::History;
use super::look_ahead::LookAhead;
use super::matching::{Matching, by_cost, cheapest};
use super::seats::{self, ABSOLUTE};
use crate::points::POINT;
use crate::{Pairing, Tournament};

// What each flaw of a pair costs. A step away from the ideal opponent costs 1.
const SCHOOLMATES: i64 = 1 << 45;
const ABSOLUTE_CLAIM_DENIED: i64 = 1 << 39;
const HALF_POINT_APART_SQUARED: i64 = 1 << 22;
const CLAIM_DENIED: i64 = 1 << 15;

/// The largest field that is matched as a whole. Time grows with its cube and memory with its square.
const WHOLE_FIELD: usize = 1024;
/// The most that are matched together in a larger field.
const SECTION: usize = 512;
/// How many of the best pairings are tried, for each choice of the bye, to find one with a future.
const CANDIDATES: usize = 40;

pub(super) fn pair(event: &Tournament, due: &[usize], history: &History) -> Option<Pairing> {
    let mut ranked = event.by_seed(due.iter().copied());
    ranked.sort_by_key(|&entrant| Reverse(history[entrant].score));

    let mut byes = vec![None];
    if ranked.len() % 2 == 1 {
        byes = ranked.iter().rev().copied().map(Some).collect();
        byes.sort_by_key(|bye| bye.map(|entrant| history[entrant].allocated_byes));
    }
    let mut fields = byes.into_iter().map(|bye| Field::new(&ranked, bye, history));

    let Some(future) = LookAhead::new(event, history) else {
        return fields.find_map(|field| Some(field.seat(&field.best()?)));
    };
    fields.filter(|field| future.allows_bye(field.bye)).find_map(|field| {
        let best = by_cost(field.players.len(), |a, b| field.cost(a, b)).take(CANDIDATES);
        // Those are all much alike, so if none will do, turn to pairings known to have a future.
        let known = std::iter::once_with(|| {
            let known = future.openings(field.bye).map(|pairs| field.matching_of(&pairs));
            known.min_by_key(|pairs| pairs.iter().flat_map(|&(a, b)| field.cost(a, b)).sum::<i64>())
        });
        let mut best = best.filter(|pairs| future.follows(&field.entrants_of(pairs), field.bye));
        best.next().or_else(|| known.flatten().next()).map(|pairs| field.seat(&pairs))
    })
}

/// Those to be paired once the bye is chosen, from the leader down.
struct Field<'a> {
    players: Vec<Player>,
    bye: Option<usize>,
    history: &'a History,
}

struct Player {
    entrant: usize,
    half_points: i64,
    claim: i64,
    /// How many places apart the ideal pairs of their score group are: top half against bottom half.
    stride: usize,
}

impl<'a> Field<'a> {
    fn new(ranked: &[usize], bye: Option<usize>, history: &'a History) -> Self {
        let playing: Vec<_> = ranked.iter().copied().filter(|&e| Some(e) != bye).collect();
        let mut players = Vec::new();
        for group in playing.chunk_by(|&a, &b| history[a].score == history[b].score) {
            // After an odd number of higher scores, one of this group plays up.
            let stride = (group.len() - players.len() % 2) / 2;
            players.extend(group.iter().map(|&entrant| Player {
                entrant,
                half_points: (2 * history[entrant].score / POINT) as i64,
                claim: seats::claim(&history[entrant]),
                stride,
            }));
        }
        Self { players, bye, history }
    }

    fn cost(&self, higher: usize, lower: usize) -> Option<i64> {
        let (a, b) = (&self.players[higher], &self.players[lower]);
        if self.history.meetings(a.entrant, b.entrant) > 0 {
            return None;
        }
        let gap = a.half_points - b.half_points;
        let steps = (lower - higher).abs_diff(if gap == 0 { a.stride } else { 1 });
        let denied = if a.claim * b.claim > 0 { a.claim.abs().min(b.claim.abs()) } else { 0 };
        let first_move = if denied >= ABSOLUTE {
            (denied - ABSOLUTE + 1) * ABSOLUTE_CLAIM_DENIED
        } else {
            denied * CLAIM_DENIED
        };
        let school = i64::from(self.history.kept_apart(a.entrant, b.entrant)) * SCHOOLMATES;
        Some(school + first_move + gap * gap * HALF_POINT_APART_SQUARED + steps.min(1024) as i64)
    }

    fn best(&self) -> Option<Matching> {
        let mut pairs = Vec::new();
        for section in self.sections() {
            let best = cheapest(section.len(), |a, b| self.cost(section[a], section[b]))?;
            pairs.extend(best.into_iter().map(|(a, b)| (section[a], section[b])));
        }
        pairs.sort_unstable();
        Some(pairs)
    }

    /// Deals a large field into sections that each resemble the whole, keeping runs of ideal pairs
    /// together. Every section is so much larger than the number of rounds that it can be paired.
    fn sections(&self) -> Vec<Vec<usize>> {
        const RUN: usize = 64;
        let n = self.players.len();
        if n <= WHOLE_FIELD {
            return vec![(0..n).collect()];
        }
        let mut ideal = Vec::with_capacity(n);
        for group in self.players.chunk_by(|a, b| a.half_points == b.half_points) {
            let (end, stride) = (ideal.len() + group.len(), group[0].stride);
            if ideal.len() % 2 == 1 {
                ideal.push(ideal.len());
            }
            let top = ideal.len();
            ideal.extend((top..top + stride).flat_map(|place| [place, place + stride]));
            ideal.extend(ideal.len()..end);
        }
        let count = n.div_ceil(SECTION);
        let mut sections = vec![Vec::new(); count];
        for (at, run) in ideal.chunks(RUN).enumerate() {
            sections[at % count].extend(run);
        }
        sections.iter_mut().for_each(|section| section.sort_unstable());
        sections
    }

    fn entrants_of(&self, pairs: &Matching) -> Vec<[usize; 2]> {
        pairs.iter().map(|&(a, b)| [self.players[a].entrant, self.players[b].entrant]).collect()
    }

    fn matching_of(&self, pairs: &[[usize; 2]]) -> Matching {
        let place = |entrant| self.players.iter().take_while(|p| p.entrant != entrant).count();
        let places = pairs.iter().map(|pair| pair.map(place));
        let mut pairs: Matching = places.map(|[a, b]| (a.min(b), a.max(b))).collect();
        pairs.sort_unstable();
        pairs
    }

    fn seat(&self, pairs: &Matching) -> Pairing {
        let tables = self.entrants_of(pairs).into_iter().enumerate();
        let tables = tables.map(|(at, [a, b])| seats::order(a, b, at % 2 == 0, self.history));
        Pairing { tables: tables.collect(), byes: self.bye.into_iter().collect() }
    }
}
