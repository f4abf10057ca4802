//! The two games behind one interface.

use std::hash::Hash;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// How one game went.
pub(crate) struct Ending {
    pub winners: Vec<usize>,
    pub reason: &'static str,
    pub phases: Option<u64>,
}

pub(crate) trait Engine: Clone + Sync + Sized {
    const NAME: &'static str;
    type Rules: DeserializeOwned;
    type Level: Copy + Sync;
    type Move: Hash;

    fn presets() -> Vec<(&'static str, Value)>;
    fn levels() -> Vec<(&'static str, Self::Level)>;
    fn start(rules: Self::Rules) -> Result<Self, String>;

    fn rules_in_full(&self) -> Value;
    fn warnings(&self) -> Vec<String>;
    fn seats(&self) -> usize;
    fn movers(&self) -> Vec<usize>;
    fn moves(&self, seat: usize) -> Vec<Self::Move>;
    fn choose(&self, seat: usize, level: Self::Level, seed: u64, nodes: u64) -> Option<Self::Move>;
    /// Whether the move was legal.
    fn make(&mut self, seat: usize, action: &Self::Move) -> bool;
    fn ending(&self) -> Option<Ending>;
}

impl Engine for slimetrail::Game {
    const NAME: &'static str = "slimetrail";
    type Rules = slimetrail::Rules;
    type Level = slimetrail::Level;
    type Move = slimetrail::Move;

    fn presets() -> Vec<(&'static str, Value)> {
        slimetrail::presets().into_iter().map(|preset| (preset.name, json!(preset.rules))).collect()
    }

    fn levels() -> Vec<(&'static str, Self::Level)> {
        Self::Level::ALL.iter().map(|&level| (level.as_str(), level)).collect()
    }

    fn start(rules: Self::Rules) -> Result<Self, String> {
        Self::new(rules).map_err(|why| why.to_string())
    }

    fn rules_in_full(&self) -> Value {
        json!(self.rules())
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn seats(&self) -> usize {
        2
    }

    fn movers(&self) -> Vec<usize> {
        Vec::from_iter(self.to_move())
    }

    fn moves(&self, _seat: usize) -> Vec<Self::Move> {
        self.legal_moves()
    }

    fn choose(&self, _: usize, level: Self::Level, seed: u64, nodes: u64) -> Option<Self::Move> {
        slimetrail::choose_move(self, level, seed, &slimetrail::Budget::nodes(nodes))
    }

    fn make(&mut self, seat: usize, action: &Self::Move) -> bool {
        self.play(seat, action).is_ok()
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        let (winners, reason) = (outcome.winners.clone(), outcome.reason.as_str());
        Some(Ending { winners, reason, phases: None })
    }
}

impl Engine for graphomic::Game {
    const NAME: &'static str = "graphomic";
    type Rules = graphomic::Rules;
    type Level = graphomic::Level;
    type Move = graphomic::Move;

    fn presets() -> Vec<(&'static str, Value)> {
        graphomic::presets().into_iter().map(|preset| (preset.name, json!(preset.rules))).collect()
    }

    fn levels() -> Vec<(&'static str, Self::Level)> {
        Self::Level::ALL.iter().map(|&level| (level.as_str(), level)).collect()
    }

    fn start(rules: Self::Rules) -> Result<Self, String> {
        Self::new(rules).map_err(|why| why.to_string())
    }

    fn rules_in_full(&self) -> Value {
        json!(self.rules())
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings().into_iter().map(|warning| warning.detail).collect()
    }

    fn seats(&self) -> usize {
        self.players()
    }

    fn movers(&self) -> Vec<usize> {
        self.to_move()
    }

    fn moves(&self, seat: usize) -> Vec<Self::Move> {
        self.legal_moves(seat)
    }

    fn choose(&self, seat: usize, level: Self::Level, seed: u64, nodes: u64) -> Option<Self::Move> {
        graphomic::choose_move(self, seat, level, seed, &graphomic::Budget::nodes(nodes))
    }

    fn make(&mut self, seat: usize, action: &Self::Move) -> bool {
        self.play(seat, action).is_ok()
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        let (winners, reason) = (outcome.winners.clone(), outcome.reason.as_str());
        Some(Ending { winners, reason, phases: Some(self.phase().into()) })
    }
}
