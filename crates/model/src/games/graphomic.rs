//! The adapter for the `graphomic` engine.

use std::any::Any;
use std::time::Duration;

use graphomic::{Budget, Effect, Entity, Order, Rules, State, Verdict, Witness};
use json_patch::PatchOperation;

use super::likeness::Edge;
use super::{
    Consequences, Game, GoOn, Kind, LegalMoves, Level, Likeness, Outcome, Preset, RulesVersion,
    Unavailable, Warning,
};
use crate::json::diff_under;
use crate::prelude::*;

/// Up to this many players and neutrals, any move takes less time than handing it to a thread.
const SMALL_TABLE: usize = 6;
/// A bot tries out this many moves, the likeliest first, even with no time. Else it could only pass.
const FEWEST_TRIES: u64 = 16;

pub fn start(version: RulesVersion, rules: Rules) -> Result<Box<dyn Game>> {
    Ok(Box::new(graphomic::Game::with_version(version, rules)?))
}

pub fn presets() -> Vec<Preset> {
    let presets = graphomic::presets().into_iter();
    presets
        .map(|preset| Preset::new(Kind::Graphomic, preset.name, preset.description, &preset.rules))
        .collect()
}

#[derive(Serialize, ToSchema)]
pub struct GraphomicPosition {
    #[serde(flatten)]
    state: State,
    /// After a win by `paths`: a positive path from each winner to each opponent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    witnesses: Vec<Witness>,
}

impl GraphomicPosition {
    fn of(game: &graphomic::Game) -> Self {
        let witnesses = game.outcome().map(|outcome| outcome.witnesses.clone()).unwrap_or_default();
        Self { state: game.state(), witnesses }
    }
}

impl Game for graphomic::Game {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn seats(&self) -> usize {
        self.players()
    }

    fn rules(&self) -> Raw {
        Raw::normalised(self.rules())
    }

    fn state(&self) -> Raw {
        Raw::of(&GraphomicPosition::of(self))
    }

    fn state_patch(&self, before: &dyn Game) -> Vec<PatchOperation> {
        let before: &Self = (before as &dyn Any).downcast_ref().expect("a match keeps its game");
        let [before, after] = [before, self].map(|game| to_value(&GraphomicPosition::of(game)));
        diff_under("state", &before, &after)
    }

    fn to_move(&self) -> Vec<usize> {
        self.to_move()
    }

    fn legal_moves(&self, seat: usize) -> LegalMoves {
        let unavailable = self.unavailable(seat).into_iter().map(|it| Unavailable {
            r#type: it.action,
            item: it.item,
            refusal: Problem::from(it.refusal).explain(),
        });
        LegalMoves {
            firings: self.forecasts(seat),
            unavailable: unavailable.collect(),
            ..LegalMoves::of(&self.legal_moves(seat))
        }
    }

    fn play(&mut self, seat: usize, action: &Raw) -> Result<Consequences> {
        let effects = self.play(seat, &action.read(Code::IllegalMove, "move")?)?;
        Ok(consequences(self, &effects))
    }

    fn resign(&mut self, seat: usize) -> Result<Consequences> {
        let effects = self.resign(seat)?;
        Ok(consequences(self, &effects))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome().map(|outcome| Outcome::new(&outcome.winners, outcome.reason.as_str()))
    }

    fn checkpoint(&self) -> Raw {
        Raw::of(&self.checkpoint())
    }

    fn resume(&self, checkpoint: &str) -> Option<Box<dyn Game>> {
        Some(Box::new(self.resume(serde_json::from_str(checkpoint).ok()?)?))
    }

    fn cost(&self) -> Cost {
        if self.players() + self.rules().neutrals <= SMALL_TABLE {
            Cost::Trivial
        } else {
            Cost::Move
        }
    }

    fn choose(
        &self,
        seat: usize,
        level: Level,
        seed: u64,
        most_nodes: u64,
        go_on: GoOn,
    ) -> Option<Raw> {
        let watch = |nodes| nodes < FEWEST_TRIES || go_on();
        let budget = Budget::nodes(most_nodes).watch(&watch);
        graphomic::choose_move(self, seat, level, seed, &budget)
            .map(|action| Raw::normalised(&action))
    }

    fn choose_quietly(&self, seat: usize, level: Level, seed: u64, go_on: GoOn) -> Option<Raw> {
        let watch = |nodes| nodes < FEWEST_TRIES || go_on();
        let budget = Budget::nodes(u64::MAX).watch(&watch);
        graphomic::choose_quiet_move(self, seat, level, seed, &budget)
            .map(|action| Raw::normalised(&action))
    }

    fn pick_move(&self, seat: usize, pick: &mut dyn FnMut(usize) -> usize) -> Raw {
        let moves = self.legal_moves(seat);
        Raw::normalised(&moves[pick(moves.len())])
    }

    fn thinking_time(&self) -> Duration {
        Duration::from_millis(500)
    }

    fn analyse(&self, go_on: GoOn) -> Raw {
        Raw::of(&graphomic::analyse(self, &Budget::nodes(u64::MAX).watch(&|_nodes| go_on())))
    }

    /// Only the matrices count, since they show the winning moves whatever the phase or the turn.
    fn likeness(&self) -> Likeness {
        let State { graphs, entities, .. } = self.state();
        let mut edges = Vec::new();
        for (from, row) in graphs.iter().flat_map(|matrix| matrix.iter().enumerate()) {
            let weights = row.iter().enumerate().filter(|(_, weight)| **weight != 0);
            edges.extend(weights.map(|(to, &weight)| Edge {
                from,
                to,
                colour: weight.cast_unsigned().into(),
            }));
        }
        let is_player = entities.iter().map(|&entity| u64::from(entity == Entity::Player));
        Likeness::of(is_player.collect(), &edges)
    }

    fn warnings(&self) -> Vec<Warning> {
        let warnings = self.warnings().into_iter();
        warnings.map(|warning| Warning { code: warning.code, detail: warning.detail }).collect()
    }

    fn phase(&self) -> Option<u32> {
        Some(self.phase())
    }

    fn hold_phases(&mut self) {
        self.hold_phases();
    }

    fn end_phase(&mut self) -> Result<Consequences> {
        let effects = self.end_phase()?;
        Ok(consequences(self, &effects))
    }

    fn is_simultaneous(&self) -> bool {
        self.rules().order == Order::Free
    }

    fn default_move(&self, seat: usize) -> Option<Raw> {
        self.default_move(seat).map(|action| Raw::normalised(&action))
    }
}

fn consequences(game: &graphomic::Game, effects: &[Effect]) -> Consequences {
    let is_passing =
        |it: &Effect| matches!(it, Effect::ProposalClosed { result: Verdict::Passed, .. });
    Consequences {
        spelling: None,
        effects: Some(Raw::of(&effects)),
        rules: effects.iter().any(is_passing).then(|| Game::rules(game)),
    }
}
