//! Who can take a seat in the lab.

use std::any::Any;

use model::games::{Game, Kind, Level};
use model::json::Raw;
use rand::RngExt;
use slimetrail::{BASELINE_DEPTH, baseline_move};

#[derive(Clone, Copy)]
pub(crate) enum Bot {
    /// Picks evenly among the legal moves.
    Random,
    /// Slimetrail's plain alpha-beta search.
    Baseline,
    BuiltIn(Level),
}

impl Bot {
    pub fn all_for(game: Kind) -> Vec<Self> {
        let built_in = Level::ALL.iter().copied().map(Self::BuiltIn);
        let baseline = (game == Kind::Slimetrail).then_some(Self::Baseline);
        [Self::Random].into_iter().chain(built_in).chain(baseline).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Baseline => "baseline",
            Self::BuiltIn(level) => level.as_str(),
        }
    }

    /// The seat must be on turn.
    pub fn choose(self, game: &dyn Game, seat: usize, nodes: u64, random: &mut impl RngExt) -> Raw {
        let action = match self {
            Self::Random => Some(game.pick_move(seat, &mut |moves| random.random_range(0..moves))),
            Self::Baseline => (game as &dyn Any)
                .downcast_ref()
                .and_then(|game| baseline_move(game, BASELINE_DEPTH, random.random()))
                .map(|step| Raw::of(&step)),
            Self::BuiltIn(level) => game.choose(seat, level, random.random(), nodes, &|| true),
        };
        action.expect("a seat that may act has a move")
    }
}
