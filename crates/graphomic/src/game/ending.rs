//! The ways a game ends.

use crate::graph::EntitySet;
use crate::optional::points;
use crate::witness::WitnessFinder;
use crate::{Game, Outcome, Reason};

impl Game {
    pub(crate) fn win(&self) -> Option<Outcome> {
        if self.position.contenders().count() == 1 {
            return Some(Outcome::without_witnesses(
                self.position.contenders().collect(),
                Reason::Resignation,
            ));
        }
        match &self.position.rules.points {
            Some(rule) => points::win(&self.position, rule),
            None => self.win_by_paths(),
        }
    }

    pub(crate) fn at_phase_limit(&self) -> Outcome {
        Outcome::without_witnesses(points::leaders(&self.position), Reason::PhaseLimit)
    }

    fn win_by_paths(&self) -> Option<Outcome> {
        let reaches_all = |&seat: &usize| self.missing_paths(seat) == EntitySet::EMPTY;
        let winners: Vec<usize> = self.position.contenders().filter(reaches_all).collect();
        (!winners.is_empty()).then(|| Outcome::without_witnesses(winners, Reason::Paths))
    }

    /// The seat's opponents: the others who have not resigned.
    pub(crate) fn rivals(&self, seat: usize) -> impl Iterator<Item = usize> {
        self.position.contenders().filter(move |&other| other != seat)
    }

    /// The opponents that the seat has no positive path to.
    pub(crate) fn missing_paths(&self, seat: usize) -> EntitySet {
        self.rivals(seat)
            .filter(|&other| !self.position.graphs.has_positive_path(seat, other))
            .collect()
    }

    /// Proves a win by paths, if there is one.
    pub(super) fn add_witnesses(&mut self) {
        let Some(mut outcome) = self.outcome.take_if(|it| it.reason == Reason::Paths) else {
            return;
        };
        let finders: Vec<_> = self
            .position
            .graphs
            .iter()
            .enumerate()
            .map(|(index, graph)| WitnessFinder::new(index, graph))
            .collect();
        outcome.witnesses = (outcome.winners.iter())
            .flat_map(|&winner| self.rivals(winner).map(move |opponent| (winner, opponent)))
            .filter_map(|(winner, opponent)| {
                finders.iter().find_map(|finder| finder.find(winner, opponent))
            })
            .collect();
        self.outcome = Some(outcome);
    }
}
