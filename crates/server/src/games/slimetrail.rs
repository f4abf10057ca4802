//! The adapter for the `slimetrail` engine.

use serde_json::Value;
use slimetrail::{Move, MoveError, Rules};

use super::{Consequences, Game, Outcome, Preset};
use crate::compute::Cost;
use crate::json::{Raw, to_value};
use crate::problem::{Code, Problem, Result};

pub fn start(rules: Rules) -> Result<Box<dyn Game>> {
    Ok(Box::new(slimetrail::Game::new(rules).map_err(|error| Code::InvalidRules.because(error))?))
}

pub fn presets() -> Vec<Preset> {
    let presets = slimetrail::presets().into_iter();
    presets
        .map(|preset| Preset::new(preset.name, preset.description, start(preset.rules)))
        .collect()
}

impl Game for slimetrail::Game {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn seats(&self) -> usize {
        2
    }

    fn rules(&self) -> Raw {
        Raw::normalised(self.rules())
    }

    fn state(&self) -> Value {
        to_value(&self.state())
    }

    fn to_move(&self) -> Vec<usize> {
        self.to_move().into_iter().collect()
    }

    fn legal_moves(&self, seat: usize) -> Raw {
        Raw::of(&if self.to_move() == Some(seat) { self.legal_moves() } else { Vec::new() })
    }

    fn play(&mut self, seat: usize, action: &Raw) -> Result<Consequences> {
        let asked: Move = action.read(Code::IllegalMove, "move")?;
        let played = self.play(seat, &asked).map_err(refusal)?;
        Ok(Consequences { spelling: (played != asked).then(|| Raw::of(&played)), effects: None })
    }

    fn resign(&mut self, seat: usize) -> Result<Consequences> {
        self.resign(seat).map_err(refusal)?;
        Ok(Consequences::default())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome().map(|outcome| Outcome::new(&outcome.winners, outcome.reason.as_str()))
    }

    fn cost(&self) -> Cost {
        Cost::Trivial
    }

    fn board(&self) -> Option<Raw> {
        Some(Raw::of(&self.geometry()))
    }
}

fn refusal(error: MoveError) -> Problem {
    match error {
        MoveError::GameOver => Code::MatchOver,
        MoveError::NotYourTurn { .. } => Code::NotYourTurn,
        _ => Code::IllegalMove,
    }
    .because(error)
}
