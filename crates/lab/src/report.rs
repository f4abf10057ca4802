//! What came of an experiment.

use std::collections::{BTreeMap, BTreeSet};

use model::games::Game;
use model::json::to_value;
use serde::Serialize;
use serde_json::Value;

use crate::played::Played;
use crate::{Experiment, Length, Share};

/// What came of an experiment. Every game is one seat's win, a shared win or a draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The game's name.
    pub game: &'static str,
    /// The rules, with every default filled in.
    pub rules: Value,
    /// What makes the rules degenerate, if anything.
    pub warnings: Vec<String>,
    /// The number of games played.
    pub games: u64,
    /// How many of them differ. If few do, the intervals say little about the rules.
    pub distinct_games: u64,
    /// The experiment's seed.
    pub seed: u64,
    /// The most positions that a bot could search for one move.
    pub nodes: u64,
    /// The results of each seat.
    pub seats: Vec<Record>,
    /// If the bots changed seats, the results of each, in the order of the first game's seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bots: Option<Vec<Record>>,
    /// The games with more than one winner.
    pub shared_wins: Share,
    /// The games with no winner.
    pub draws: Share,
    /// The games that ended for each reason.
    pub endings: BTreeMap<String, Share>,
    /// The length of a game in actions, free ones included.
    pub actions: Length,
    /// The length of a game in phases, in Graphomic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phases: Option<Length>,
    /// How many times in a game a proposal passed, or several at once. Only if any did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_changes: Option<Length>,
}

/// The results of one seat or bot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// Its level. A seat has none if the bots changed seats.
    pub level: Option<&'static str>,
    /// The games that it won alone.
    pub wins: Share,
    /// The games that it won with others.
    pub shared_wins: Share,
}

impl Report {
    /// The order of the games makes no difference.
    pub(crate) fn of(
        experiment: &Experiment,
        game: &'static str,
        opening: &dyn Game,
        levels: &[&'static str],
        games: &[Played],
    ) -> Self {
        let share = |counts: &dyn Fn(&Played) -> bool| {
            Share::of(games.iter().filter(|game| counts(game)).count() as u64, games.len() as u64)
        };
        let record = |level, seat_in: &dyn Fn(&Played) -> usize| Record {
            level,
            wins: share(&|game| game.ending.winners == [seat_in(game)]),
            shared_wins: share(&|game| {
                game.ending.winners.len() > 1 && game.ending.winners.contains(&seat_in(game))
            }),
        };
        let seat = |seat: usize| record((!experiment.rotate).then_some(levels[seat]), &|_| seat);
        let bot = |bot: usize| record(Some(levels[bot]), &|game| (bot + game.shift) % levels.len());
        let reasons = BTreeSet::from_iter(games.iter().map(|game| &game.ending.reason));
        let ending =
            |reason: &String| (reason.clone(), share(&|game| game.ending.reason == *reason));
        let distinct = BTreeSet::from_iter(games.iter().map(|game| game.fingerprint));
        let phases: Option<Vec<u64>> = games.iter().map(|game| game.phases).collect();
        let rule_changes = Vec::from_iter(games.iter().map(|game| game.rule_changes));
        Self {
            game,
            rules: to_value(&opening.rules()),
            warnings: opening.warnings().into_iter().map(|warning| warning.detail).collect(),
            games: games.len() as u64,
            distinct_games: distinct.len() as u64,
            seed: experiment.seed,
            nodes: experiment.nodes,
            seats: (0..levels.len()).map(seat).collect(),
            bots: experiment.rotate.then(|| (0..levels.len()).map(bot).collect()),
            shared_wins: share(&|game| game.ending.winners.len() > 1),
            draws: share(&|game| game.ending.winners.is_empty()),
            endings: reasons.into_iter().map(ending).collect(),
            actions: Length::of(games.iter().map(|game| game.actions).collect()),
            phases: phases.map(Length::of),
            rule_changes: Some(rule_changes)
                .filter(|all| all.iter().any(|&it| it > 0))
                .map(Length::of),
        }
    }
}
