//! Keeping the later rounds of a small Swiss possible.
//!
//! A rehearsal pairs every remaining round at random, ignoring scores. Its choices depend only on its
//! own number, the round, and who has met or had a bye. So a rehearsal that got to the end will do so
//! again after its first round has really been played, and an event that once had a way to the end
//! keeps one for as long as its field stays the same.

use super::history::History;
use super::matching::cheapest;
use super::scramble;
use crate::{MAX_SWISS_ROUNDS, Tournament};

const REHEARSALS: usize = 32;
/// In a larger field everyone always has half of it still to meet, which ensures a pairing.
const LARGEST_AT_RISK: usize = 2 * MAX_SWISS_ROUNDS + 2;

pub(super) struct LookAhead {
    /// Those who have not withdrawn, in order of entry. Everything else here indexes this.
    entrants: Vec<usize>,
    now: State,
    /// The number of each round to come, and who is present in it.
    rounds: Vec<(usize, Vec<usize>)>,
    /// Whether every bye can go to someone who has had the fewest.
    fair_byes: bool,
}

#[derive(Clone)]
struct State {
    met: Vec<Vec<bool>>,
    byes: Vec<usize>,
}

struct Rehearsed {
    pairs: Vec<[usize; 2]>,
    bye: Option<usize>,
}

impl State {
    fn play(&mut self, round: &Rehearsed) {
        for &[a, b] in &round.pairs {
            (self.met[a][b], self.met[b][a]) = (true, true);
        }
        round.bye.into_iter().for_each(|bye| self.byes[bye] += 1);
    }

    fn has_fewest_byes(&self, entrant: usize, present: &[usize]) -> bool {
        present.iter().all(|&other| self.byes[entrant] <= self.byes[other])
    }
}

impl LookAhead {
    /// `None` if this round's pairing makes no difference to how many more can follow.
    pub fn new(event: &Tournament, history: &History) -> Option<Self> {
        let entrants: Vec<_> = event.active().collect();
        if entrants.len() > LARGEST_AT_RISK {
            return None;
        }
        let met_by = |&a: &usize| entrants.iter().map(|&b| history.meetings(a, b) > 0).collect();
        let now = State {
            met: entrants.iter().map(met_by).collect(),
            byes: entrants.iter().map(|&entrant| history[entrant].allocated_byes).collect(),
        };
        let mut ahead = Self { entrants, now, rounds: Vec::new(), fair_byes: true };
        for round in event.rounds.len() + 1..=event.planned_rounds() {
            let present = event.present_in(round).into_iter().map(|e| ahead.index(e)).collect();
            ahead.rounds.push((round, present));
        }
        if !ahead.is_at_risk() {
            return None;
        }

        // Where the end is out of reach, aim for as many rounds as can be had.
        let mut reach = ahead.reach();
        if reach < ahead.rounds.len() {
            let unfair = Self { fair_byes: false, ..ahead };
            let further = unfair.reach();
            ahead = Self { fair_byes: further <= reach, ..unfair };
            reach = reach.max(further);
        }
        ahead.rounds.truncate(reach);
        (reach > 1).then_some(ahead)
    }

    pub fn allows_bye(&self, bye: Option<usize>) -> bool {
        let present = &self.rounds[0].1;
        !self.fair_byes || bye.is_none_or(|bye| self.now.has_fewest_byes(self.index(bye), present))
    }

    /// Whether the later rounds can be paired after this one.
    pub fn follows(&self, pairs: &[[usize; 2]], bye: Option<usize>) -> bool {
        let pairs = pairs.iter().map(|pair| pair.map(|entrant| self.index(entrant))).collect();
        let mut state = self.now.clone();
        state.play(&Rehearsed { pairs, bye: bye.map(|bye| self.index(bye)) });
        let later = self.rounds.len() - 1;
        (0..REHEARSALS).any(|rehearsal| self.rehearse(rehearsal, &state, 1).count() == later)
    }

    /// The first round of each rehearsal that gives this bye and gets to the end.
    pub fn openings(&self, bye: Option<usize>) -> impl Iterator<Item = Vec<[usize; 2]>> {
        (0..REHEARSALS).filter_map(move |rehearsal| {
            let mut rounds = self.rehearse(rehearsal, &self.now, 0);
            let first =
                rounds.next().filter(|first| first.bye.map(|at| self.entrants[at]) == bye)?;
            let pairs = first.pairs.iter().map(|pair| pair.map(|at| self.entrants[at]));
            (rounds.count() + 1 == self.rounds.len()).then(|| pairs.collect())
        })
    }

    fn index(&self, entrant: usize) -> usize {
        self.entrants.partition_point(|&other| other < entrant)
    }

    /// By Dirac's theorem, a round can be paired if everyone in it has half of the field to meet.
    fn is_at_risk(&self) -> bool {
        self.rounds.iter().enumerate().skip(1).any(|(before, (_, present))| {
            let met = |a: usize| present.iter().filter(|&&b| self.now.met[a][b]).count();
            present.iter().any(|&a| met(a) + before >= present.len() / 2)
        })
    }

    /// The most rounds that any rehearsal pairs.
    fn reach(&self) -> usize {
        let mut reach = 0;
        for rehearsal in 0..REHEARSALS {
            reach = reach.max(self.rehearse(rehearsal, &self.now, 0).count());
            if reach == self.rounds.len() {
                break;
            }
        }
        reach
    }

    /// Pairs round after round, until one cannot be paired.
    fn rehearse(
        &self,
        rehearsal: usize,
        state: &State,
        skip: usize,
    ) -> impl Iterator<Item = Rehearsed> {
        let mut state = state.clone();
        self.rounds[skip..].iter().map_while(move |(round, present)| {
            // In an odd field, one vertex more stands for the bye.
            let cost = |a: usize, b: usize| {
                let allowed = match present.get(b) {
                    Some(&b) => !state.met[present[a]][b],
                    None => !self.fair_byes || state.has_fewest_byes(present[a], present),
                };
                allowed.then(|| (scramble([rehearsal, *round, a, b]) % 16) as i64)
            };
            let mut rehearsed = Rehearsed { pairs: Vec::new(), bye: None };
            for (a, b) in cheapest(present.len().next_multiple_of(2), cost)? {
                match present.get(b) {
                    Some(&b) => rehearsed.pairs.push([present[a], b]),
                    None => rehearsed.bye = Some(present[a]),
                }
            }
            state.play(&rehearsed);
            Some(rehearsed)
        })
    }
}
