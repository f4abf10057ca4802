//! What to play, and the checks on it.

use std::num::NonZero;

use clap::Args;
use clap::builder::BoolishValueParser;
use model::games::{Game, Kind};
use model::json::{Raw, to_value};
use serde_json::{Map, Value};

use crate::Error;
use crate::bot::Bot;

const DEFAULT_LEVEL: &str = "medium";
const DEFAULT_GAMES: u64 = 200;
const DEFAULT_NODES: u64 = 1_000_000;
const MAX_GAMES: u64 = 1_000_000;
const MAX_THREADS: u64 = 256;

/// A series of games between bots.
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct Experiment {
    /// The game: slimetrail or graphomic.
    #[arg(long, env = "EDGEWISE_SIMULATE_GAME", value_name = "NAME")]
    pub game: String,

    /// A preset to take the rules from. Without one, the game's defaults apply.
    #[arg(long, env = "EDGEWISE_SIMULATE_PRESET", value_name = "NAME")]
    pub preset: Option<String>,

    /// The rules, as a JSON object. With a preset, each key given replaces the preset's.
    #[arg(long, env = "EDGEWISE_SIMULATE_RULES", value_name = "JSON")]
    pub rules: Option<String>,

    /// One level for each seat, separated by commas, or one for all: random, beginner, easy,
    /// medium, hard, best or, in Slimetrail, baseline.
    #[arg(
        long,
        env = "EDGEWISE_SIMULATE_LEVELS",
        default_value = DEFAULT_LEVEL,
        value_delimiter = ',',
        value_name = "LEVEL"
    )]
    pub levels: Vec<String>,

    /// Move every bot on by one seat after each game, to compare levels fairly.
    #[arg(long, env = "EDGEWISE_SIMULATE_ROTATE", value_parser = BoolishValueParser::new())]
    pub rotate: bool,

    /// How many games to play.
    #[arg(long, env = "EDGEWISE_SIMULATE_GAMES", default_value_t = DEFAULT_GAMES, value_name = "N")]
    pub games: u64,

    /// The same seed gives the same report.
    #[arg(long, env = "EDGEWISE_SIMULATE_SEED", default_value_t = 0, value_name = "N")]
    pub seed: u64,

    /// The most positions that a bot may search for one move.
    #[arg(long, env = "EDGEWISE_SIMULATE_NODES", default_value_t = DEFAULT_NODES, value_name = "N")]
    pub nodes: u64,

    /// Games to play at once, by default one for each core. The report does not depend on it.
    #[arg(long, env = "EDGEWISE_SIMULATE_THREADS", value_name = "N")]
    pub threads: Option<u64>,
}

impl Experiment {
    /// 200 games between `medium` bots, under the game's default rules.
    pub fn new(game: impl Into<String>) -> Self {
        Self {
            game: game.into(),
            preset: None,
            rules: None,
            levels: vec![DEFAULT_LEVEL.to_owned()],
            rotate: false,
            games: DEFAULT_GAMES,
            seed: 0,
            nodes: DEFAULT_NODES,
            threads: None,
        }
    }

    pub(crate) fn check_counts(&self) -> Result<(), Error> {
        let counts =
            [("games", self.games, MAX_GAMES), ("threads", self.threads.unwrap_or(1), MAX_THREADS)];
        match counts.into_iter().find(|&(_, given, most)| !(1..=most).contains(&given)) {
            Some((what, given, most)) => Err(Error::Count { what, most, given }),
            None => Ok(()),
        }
    }

    pub(crate) fn thread_count(&self) -> u64 {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get) as u64;
        self.threads.unwrap_or_else(cores).min(self.games)
    }

    pub(crate) fn opening(&self, game: Kind) -> Result<Box<dyn Game>, Error> {
        let presets = game.presets().iter().map(|preset| (preset.name, &preset.rules_as_written));
        let mut rules = match &self.preset {
            Some(name) => to_value(find("preset", name, presets.collect())?.1),
            None => Value::Object(Map::new()),
        };
        if let Some(text) = &self.rules {
            let given: Map<String, Value> = serde_json::from_str(text)
                .map_err(|why| Error::Rules(format!("they must be a JSON object ({why})")))?;
            given.into_iter().for_each(|(key, value)| rules[key] = value);
        }
        game.start(Some(&Raw::of(&rules))).map_err(|why| Error::Rules(why.to_string()))
    }

    /// Each seat's bot in the first game.
    pub(crate) fn bots(&self, game: Kind, seats: usize) -> Result<Vec<Bot>, Error> {
        let known = || Bot::all_for(game).into_iter().map(|bot| (bot.name(), bot)).collect();
        let bots = self.levels.iter().map(|name| find("level", name, known()).map(|(_, bot)| bot));
        let bots = bots.collect::<Result<Vec<_>, _>>()?;
        match bots.len() {
            1 => Ok(bots.repeat(seats)),
            levels if levels == seats => Ok(bots),
            levels => Err(Error::Seating { levels, seats }),
        }
    }
}

/// Looks a name up as people type it: in any case, and perhaps after a space.
pub(crate) fn find<T>(
    kind: &'static str,
    name: &str,
    mut choices: Vec<(&'static str, T)>,
) -> Result<(&'static str, T), Error> {
    match choices.iter().position(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
        Some(index) => Ok(choices.swap_remove(index)),
        None => {
            let known = choices.into_iter().map(|(known, _)| known).collect();
            Err(Error::Unknown { kind, name: name.to_owned(), known })
        }
    }
}
