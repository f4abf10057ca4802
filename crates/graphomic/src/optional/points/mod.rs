//! `points`: firing pulses for points, and winning on them instead of on paths.

mod flood;
mod tree;

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::{Effect, Game, Move, MoveError, OptionalRule, Outcome, Reason, Rules, SetupError};

/// The highest target, price or value.
///
/// A phase moves a score by less than 10¹¹ (a flood of 10 × 2³¹, and 64 items at this limit), so
/// after 10,000 phases scores are still exact in an `i64`, and in a JSON reader's `f64` too.
pub(crate) const MAX_AMOUNT: i64 = 1_000_000_000;

/// The settings of the points game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicPoints))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Points {
    /// The score that wins.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1000000000))]
    pub target: i64,
    /// How a pulse travels.
    #[serde(deserialize_with = "crate::json::by_name")]
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::firing))]
    pub firing: Firing,
}

impl Default for Points {
    fn default() -> Self {
        Self { target: 100, firing: Firing::Flood }
    }
}

/// How a pulse travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicFiring))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Firing {
    /// Along every route at once. Reaching a cycle scores -10.
    #[default]
    Flood,
    /// Into each reachable entity exactly once.
    Tree,
}

pub(crate) fn validate(rules: &Rules) -> Result<(), SetupError> {
    let Some(rule) = rules.points else {
        return Ok(());
    };
    SetupError::unless_within("points.target", rule.target, 1..=MAX_AMOUNT)
}

pub(crate) fn win(game: &Game, rule: &Points) -> Option<Outcome> {
    // An action changes only the actor's score, so this win is never shared.
    let winner = game.contenders().find(|&seat| game.seats[seat].points >= rule.target)?;
    Some(Outcome::without_witnesses(vec![winner], Reason::Points))
}

/// Who wins at the phase limit: nobody, if the rule is off.
pub(crate) fn leaders(game: &Game) -> Vec<usize> {
    if game.rules().points.is_none() {
        return Vec::new();
    }
    let highest = game.contenders().map(|seat| game.seats[seat].points).max();
    game.contenders().filter(|&seat| Some(game.seats[seat].points) == highest).collect()
}

pub(crate) fn legal_moves(game: &Game, seat: usize) -> Vec<Move> {
    let Some(rule) = game.rules().points.filter(|_| !game.seats[seat].this_phase.fired) else {
        return Vec::new();
    };
    let firings = game.graphs.iter().enumerate().map(|(index, graph)| Move::Fire {
        graph: index,
        edges: (rule.firing == Firing::Tree).then(|| tree::best_traversal(graph, seat)),
    });
    firings.collect()
}

pub(crate) fn fire(
    game: &mut Game,
    seat: usize,
    graph: usize,
    edges: Option<&[[usize; 2]]>,
) -> Result<Vec<Effect>, MoveError> {
    let rule =
        game.rules().points.ok_or(MoveError::OptionalRuleOff { rule: OptionalRule::Points })?;
    require!(!game.seats[seat].this_phase.fired, MoveError::AlreadyFired);
    let graph = game.graphs.get(graph)?;
    let (points, endless) = match rule.firing {
        Firing::Flood => {
            require!(edges.is_none(), MoveError::FloodTakesNoEdges);
            let score = flood::score(graph, seat);
            (score.unwrap_or(flood::ENDLESS_SCORE), score.is_none())
        }
        Firing::Tree => (tree::score(graph, seat, edges)?, false),
    };

    let player = &mut game.seats[seat];
    player.points += points;
    player.this_phase.fired = true;
    player.this_phase.moves_used += 1;
    Ok(vec![Effect::Fired { seat, points, endless }])
}
