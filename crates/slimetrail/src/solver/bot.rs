//! The built-in opponents' choice of move.

use serde::{Deserialize, Serialize};

use super::cells::with_words_for;
use super::prover::Prover;
use crate::random::Random;
use crate::{Budget, Game, Move, Verdict};

/// How well a built-in opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailLevel))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Wanders at random, but steps onto its own goal when it can.
    Beginner,
    /// Mostly heads for its goal, and sees no traps.
    Easy,
    /// Mostly heads for its goal, and sees short traps.
    Medium,
    /// Sees long traps, but can go wrong in the opening.
    Hard,
    /// Plays perfectly wherever the book and the budget reach.
    Best,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The stable name, such as `beginner`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }

    fn nodes(self) -> u64 {
        match self {
            Self::Beginner | Self::Easy => 0,
            Self::Medium => 4,
            Self::Hard => 1_200,
            Self::Best => u64::MAX,
        }
    }

    /// The percentage of its moves that are random, among those it sees as equal.
    fn wandering(self) -> u64 {
        match self {
            Self::Beginner => 100,
            Self::Easy => 40,
            Self::Medium => 35,
            Self::Hard => 15,
            Self::Best => 0,
        }
    }
}

/// Picks a legal move for the seat on turn, however small the budget, or `None` if the game is over.
///
/// With one thread, and a budget that its watcher does not cut short, the same arguments give the
/// same move. One seed can serve for a whole game.
pub fn choose_move(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
    let seat = game.to_move()?;
    let mut budget = *budget;
    budget.nodes = budget.nodes.min(level.nodes());
    budget.book &= level == Level::Best;
    let turn = game.position.trail().len() as u64;
    let mut random = Random::new(Random::new(seed).next() ^ turn);
    with_words_for!(game, N => Prover::<N>::new(game, &budget).choose(game, seat, level, &mut random))
}

impl<const N: usize> Prover<'_, N> {
    fn choose(&self, game: &Game, seat: usize, level: Level, random: &mut Random) -> Option<Move> {
        let successors = game.successors();
        let verdicts: Vec<Verdict> = if level.nodes() == 0 {
            let at_once = |next: &Game| next.outcome().map(|outcome| Verdict::of(outcome, seat));
            successors.iter().map(|next| at_once(next).unwrap_or(Verdict::Unknown)).collect()
        } else {
            let solved = self.solve(game);
            // Beside a move that keeps the position's draw, an unknown one can only be worse.
            let has_draw = solved.outcome == Verdict::Draw
                && solved.moves.iter().any(|choice| choice.outcome == Verdict::Draw);
            let judge =
                |found| if has_draw && found == Verdict::Unknown { Verdict::Loss } else { found };
            solved.moves.iter().map(|choice| judge(choice.outcome)).collect()
        };
        let wanders = random.below(100) < level.wandering();
        let merit = |&(next, verdict): &(&Game, Verdict)| {
            let rank = match verdict {
                Verdict::Win => 2,
                Verdict::Unknown | Verdict::Draw => 1,
                Verdict::Loss => 0,
            };
            (rank, (!wanders).then(|| self.appeal(next, verdict)), random.next())
        };
        successors.iter().zip(verdicts).max_by_key(merit).map(|(next, _)| next.last_move())
    }
}
