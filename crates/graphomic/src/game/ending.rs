//! The ways a game ends.

use crate::optional::points;
use crate::witness::WitnessFinder;
use crate::{Game, Outcome, Reason};

impl Game {
    pub(super) fn win(&self) -> Option<Outcome> {
        if self.contenders().count() == 1 {
            return Some(Outcome::without_witnesses(
                self.contenders().collect(),
                Reason::Resignation,
            ));
        }
        match &self.rules.points {
            Some(rule) => points::win(self, rule),
            None => self.win_by_paths(),
        }
    }

    pub(super) fn at_phase_limit(&self) -> Outcome {
        Outcome::without_witnesses(points::leaders(self), Reason::PhaseLimit)
    }

    fn win_by_paths(&self) -> Option<Outcome> {
        let opponents = |seat| self.contenders().filter(move |&other| other != seat);
        let winners: Vec<usize> = self
            .contenders()
            .filter(|&seat| opponents(seat).all(|other| self.graphs.has_positive_path(seat, other)))
            .collect();
        if winners.is_empty() {
            return None;
        }
        let finders: Vec<_> = self
            .graphs
            .iter()
            .enumerate()
            .map(|(index, graph)| WitnessFinder::new(index, graph))
            .collect();
        let witnesses = (winners.iter())
            .flat_map(|&winner| opponents(winner).map(move |opponent| (winner, opponent)))
            .filter_map(|(winner, opponent)| {
                finders.iter().find_map(|finder| finder.find(winner, opponent))
            })
            .collect();
        Some(Outcome { winners, reason: Reason::Paths, witnesses })
    }
}
