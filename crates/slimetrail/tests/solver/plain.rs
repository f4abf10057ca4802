//! Exhaustive search through the public rules, with none of the solver's reasoning.

use std::collections::HashMap;

use slimetrail::{Game, Move, Verdict};

/// Serves one game. The token, the sorted slime and any swap also tell whose turn it is.
#[derive(Default)]
pub struct Plain(HashMap<(String, Vec<String>, bool), Verdict>);

impl Plain {
    pub fn after(&mut self, game: &Game, step: &Move) -> Verdict {
        let (seat, mut next) = (game.to_move().unwrap(), game.clone());
        next.play(seat, step).unwrap();
        match next.outcome().map(|outcome| &outcome.winners[..]) {
            None => self.verdict(&next).reversed(),
            Some([]) => Verdict::Draw,
            Some(&[winner]) if winner == seat => Verdict::Win,
            Some(_) => Verdict::Loss,
        }
    }

    pub fn verdict(&mut self, game: &Game) -> Verdict {
        let mut state = game.state();
        state.slime.sort();
        let key = (state.token, state.slime, state.swapped);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut best = Verdict::Loss;
        for step in game.legal_moves() {
            match self.after(game, &step) {
                Verdict::Loss => {}
                better => best = better,
            }
            if best == Verdict::Win {
                break;
            }
        }
        self.0.insert(key, best);
        best
    }
}
