//! The one interface through which the server meets a game. A new game is an engine crate, an
//! adapter beside this file, and a variant of [`Kind`].

mod graphomic;
mod likeness;
pub mod schemas;
mod slimetrail;

use std::any::Any;
use std::sync::LazyLock;
use std::time::Duration;

pub use game_basics::{Level, RulesVersion};
use json_patch::PatchOperation;
pub use likeness::Likeness;
use serde_json::{Map, Value};
use strum::IntoStaticStr;

use crate::prelude::*;
use crate::problem::Explanation;

/// A search asks this whether it may go on.
pub type GoOn<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = GameName)]
pub enum Kind {
    Slimetrail,
    Graphomic,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Slimetrail, Kind::Graphomic];

    /// Sets up a game as it is played today. No rules means the defaults.
    pub fn start(self, rules: Option<&Raw>) -> Result<Box<dyn Game>> {
        self.start_version(RulesVersion::LATEST, rules)
    }

    /// Sets up a game as it was played under a version of the rules.
    pub fn start_version(
        self,
        version: RulesVersion,
        rules: Option<&Raw>,
    ) -> Result<Box<dyn Game>> {
        match self {
            Kind::Slimetrail => slimetrail::start(version, read_rules(rules)?),
            Kind::Graphomic => graphomic::start(version, read_rules(rules)?),
        }
    }

    pub fn presets(self) -> &'static [Preset] {
        static SLIMETRAIL: LazyLock<Vec<Preset>> = LazyLock::new(slimetrail::presets);
        static GRAPHOMIC: LazyLock<Vec<Preset>> = LazyLock::new(graphomic::presets);
        match self {
            Kind::Slimetrail => &SLIMETRAIL,
            Kind::Graphomic => &GRAPHOMIC,
        }
    }

    pub fn preset(self, name: &str) -> Result<&'static Preset> {
        self.presets().iter().find(|preset| preset.name == name).ok_or_else(|| {
            let names: Vec<_> = self.presets().iter().map(|preset| preset.name).collect();
            Problem::from(Refusal::UnknownPreset { preset: name.into(), choices: names })
        })
    }

    /// The rules with so many seats, in a game that can have any number.
    pub fn rules_for_table(self, rules: Option<&Raw>, seats: usize) -> Result<Option<Raw>> {
        match self {
            Kind::Slimetrail if seats == 2 => Ok(rules.cloned()),
            Kind::Slimetrail => Err(Refusal::SlimetrailSeatsTwo.into()),
            Kind::Graphomic => {
                let mut rules: Map<String, Value> = read_rules(rules)?;
                rules.insert("players".into(), seats.into());
                Ok(Some(Raw::normalised(&rules)))
            }
        }
    }

    /// The rules that a request gives either in full or by a preset's name.
    pub fn chosen_rules(self, rules: Option<Raw>, preset: Option<&str>) -> Result<Option<Raw>> {
        match (rules, preset) {
            (Some(_), Some(_)) => Err(Refusal::RulesAndPreset.into()),
            (None, Some(name)) => Ok(Some(self.preset(name)?.rules.clone())),
            (rules, None) => Ok(rules),
        }
    }
}

fn read_rules<T: serde::de::DeserializeOwned + Default>(rules: Option<&Raw>) -> Result<T> {
    rules.map_or_else(|| Ok(T::default()), |rules| rules.read(Code::InvalidRules, "rules"))
}

/// What it costs to set up a game with these rules.
pub fn setup_cost(rules: Option<&Raw>) -> Cost {
    match rules.map_or(0, |rules| rules.text().len()) {
        ..=1_024 => Cost::Trivial,
        bytes => Cost::of_parsing(bytes).max(Cost::Short),
    }
}

pub trait Game: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Game>;

    fn seats(&self) -> usize;

    /// As they stand, with every default filled in.
    fn rules(&self) -> Raw;

    fn state(&self) -> Raw;

    /// What changed under a match's `/state` since the same game, one event earlier.
    fn state_patch(&self, before: &dyn Game) -> Vec<PatchOperation>;

    /// Ascending, and empty once the game is over or while a held phase waits for its end.
    fn to_move(&self) -> Vec<usize>;

    fn legal_moves(&self, seat: usize) -> LegalMoves;

    fn play(&mut self, seat: usize, action: &Raw) -> Result<Consequences>;

    fn resign(&mut self, seat: usize) -> Result<Consequences>;

    fn outcome(&self) -> Option<Outcome>;

    /// Everything that moves have changed.
    fn checkpoint(&self) -> Raw;

    /// The game that a checkpoint saved, of which this is the opening. `None` if it cannot be read.
    fn resume(&self, checkpoint: &str) -> Option<Box<dyn Game>>;

    /// What one move may cost.
    fn cost(&self) -> Cost;

    /// A built-in opponent's move for a seat on turn, however soon it is told to stop.
    fn choose(
        &self,
        seat: usize,
        level: Level,
        seed: u64,
        most_nodes: u64,
        go_on: GoOn,
    ) -> Option<Raw>;

    /// The same, but it leaves the game going if it can. A game whose first move wins only
    /// in a puzzle need not tell the two apart.
    fn choose_quietly(&self, seat: usize, level: Level, seed: u64, go_on: GoOn) -> Option<Raw> {
        self.choose(seat, level, seed, u64::MAX, go_on)
    }

    /// One of a seat's legal moves. Given how many there are, `pick` says which.
    fn pick_move(&self, seat: usize, pick: &mut dyn FnMut(usize) -> usize) -> Raw;

    /// The longest that [`Self::choose`] is given when no clock presses.
    fn thinking_time(&self) -> Duration;

    fn analyse(&self, go_on: GoOn) -> Raw;

    /// The same for every position whose analysis would give this one's away.
    fn likeness(&self) -> Likeness;

    fn has_reviews(&self) -> bool {
        false
    }

    /// Judges each of the moves played from here.
    fn review(&self, _moves: &[Raw], _go_on: GoOn) -> Result<Vec<::slimetrail::ReviewedMove>> {
        Err(Refusal::NoReview.into())
    }

    /// The best move for the seat on turn with its result, if that can be proved in time.
    fn proved_move(&self, _go_on: GoOn) -> Option<(Raw, ::slimetrail::Verdict)> {
        None
    }

    /// If so, it has two seats that alternate, and [`Self::before`] works.
    fn has_take_backs(&self) -> bool {
        false
    }

    /// The game as it was so many moves ago. `None` if it cannot go back so far.
    fn before(&self, _moves: u32) -> Option<Box<dyn Game>> {
        None
    }

    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// The phase being played, in a game that has phases.
    fn phase(&self) -> Option<u32> {
        None
    }

    /// Makes each phase last until [`Self::end_phase`], in a game that has phases.
    fn hold_phases(&mut self) {}

    fn end_phase(&mut self) -> Result<Consequences> {
        Err(Refusal::NoPhaseToEnd.into())
    }

    /// Whether several seats may be on turn at once.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// What the server plays for a seat that lets a phase's deadline pass.
    fn default_move(&self, _seat: usize) -> Option<Raw> {
        None
    }

    /// Vertices and edges to draw, in a game that has a board.
    fn board(&self) -> Option<Raw> {
        None
    }
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// What a seat may do now, with what a player would want to know before choosing.
#[derive(Serialize, ToSchema)]
#[schema(as = Choices)]
pub struct LegalMoves {
    /// Empty if the seat cannot act. For tree firing, the best traversal of each graph. Of the
    /// proposals, those that turn one rule on or off.
    #[schema(value_type = Vec<schemas::Move>)]
    pub items: Raw,
    /// Graphomic only: what each firing among the items would do. Left out if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub firings: Vec<::graphomic::Forecast>,
    /// Graphomic only: the actions that the rules have but the items lack. Left out if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unavailable: Vec<Unavailable>,
}

impl LegalMoves {
    pub fn of<Move: Serialize>(moves: &[Move]) -> Self {
        Self { items: Raw::of(&moves), firings: Vec::new(), unavailable: Vec::new() }
    }

    pub fn none() -> Self {
        Self::of::<()>(&[])
    }
}

/// An action that a seat cannot take now, with the refusal that says why.
#[derive(Serialize, ToSchema)]
#[schema(as = UnavailableAction)]
pub struct Unavailable {
    pub r#type: ::graphomic::Action,
    /// The item to give, buy or sell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    #[serde(flatten)]
    pub refusal: Explanation,
}

#[derive(Default)]
pub struct Consequences {
    /// The move as the game writes it, where the player may write it in other ways too.
    pub spelling: Option<Raw>,
    /// A list of what followed by itself.
    pub effects: Option<Raw>,
    /// The rules from now on, if the move changed them.
    pub rules: Option<Raw>,
}

/// How a match ended. No winners is a draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MatchResult)]
pub struct Outcome {
    /// Seats, ascending.
    pub winners: Vec<usize>,
    /// `goal`, `blocked`, `paths`, `points`, `phase_limit`, `resignation`, `timeout` or `agreement`.
    pub reason: String,
}

impl Outcome {
    pub fn new(winners: &[usize], reason: &str) -> Self {
        Self { winners: winners.to_vec(), reason: reason.to_owned() }
    }
}

/// Says why a set-up, though allowed, makes a poor game.
#[derive(Serialize, ToSchema)]
pub struct Warning {
    pub code: &'static str,
    pub detail: String,
}

#[derive(Serialize, ToSchema)]
pub struct Preset {
    pub name: &'static str,
    pub description: &'static str,
    #[schema(value_type = schemas::Rules)]
    pub rules: Raw,
    /// Without the defaults that follow from other keys, so that any key can be changed.
    #[serde(skip)]
    pub rules_as_written: Raw,
}

impl Preset {
    fn new(
        game: Kind,
        name: &'static str,
        description: &'static str,
        rules: &impl Serialize,
    ) -> Self {
        let rules_as_written = Raw::normalised(rules);
        let game = game.start(Some(&rules_as_written)).expect("an engine accepts its own presets");
        Self { name, description, rules: game.rules(), rules_as_written }
    }
}
