//! The results of positions and of their moves.

use serde::Serialize;

use super::cells::with_words_for;
use super::prover::Prover;
use super::{book, estimate};
use crate::{Budget, Game, Move, Verdict};

/// The nodes that each open question gets at first. Every round doubles it, so a hard question
/// cannot starve the easy ones.
const FIRST_SLICE: u64 = 64;

/// A position and its moves, judged for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailAnalysis))]
#[non_exhaustive]
pub struct Analysis {
    /// The position's result. Once the game is over, it is for the seat that would be next.
    pub outcome: Verdict,
    /// A move that achieves `outcome`, or the most promising one if that is a loss or unknown.
    /// There is none once the game is over.
    pub best: Option<Move>,
    /// Every legal move.
    pub moves: Vec<AnalysedMove>,
    /// The nodes that the search took.
    #[serde(skip)]
    pub nodes: u64,
}

/// A legal move and its result for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailAnalysedMove))]
#[non_exhaustive]
pub struct AnalysedMove {
    /// The move.
    #[serde(rename = "move")]
    pub step: Move,
    /// Its result.
    pub outcome: Verdict,
}

/// Finds a position's result and a best move. Other moves may be left `Unknown`.
///
/// ```
/// use slimetrail::{Board, Budget, Game, Rules, Verdict};
///
/// let mut rules = Rules::default();
/// rules.board = Board::Square { width: 4, height: 4 };
/// let solved = slimetrail::solve(&Game::new(rules)?, &Budget::nodes(10_000));
/// assert_eq!(solved.outcome, Verdict::Win);
/// # Ok::<(), slimetrail::SetupError>(())
/// ```
pub fn solve(game: &Game, budget: &Budget) -> Analysis {
    with_words_for!(game, N => Prover::<N>::new(game, budget).solve(game))
}

/// Finds the result of a position and of every legal move.
///
/// ```
/// use slimetrail::{Budget, Game, Rules, Verdict};
///
/// let mut rules = Rules::default();
/// rules.start = Some("b2".into());
/// let analysis = slimetrail::analyse(&Game::new(rules)?, &Budget::nodes(100));
///
/// // Blue can step onto its own goal.
/// let onto_goal = analysis.moves.iter().find(|choice| choice.step.to() == Some("a1")).unwrap();
/// assert_eq!((analysis.outcome, onto_goal.outcome), (Verdict::Win, Verdict::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(game: &Game, budget: &Budget) -> Analysis {
    with_words_for!(game, N => Prover::<N>::new(game, budget).analyse(game))
}

impl<const N: usize> Prover<'_, N> {
    pub(super) fn solve(&self, game: &Game) -> Analysis {
        let seat = game.next_seat();
        let outcome = self.verdict(game, seat, u64::MAX);
        let successors = game.successors();
        let mut verdicts: Vec<_> = successors.iter().map(|to| self.verdict(to, seat, 0)).collect();
        if matches!(outcome, Verdict::Win | Verdict::Draw) {
            // The result may have come from the book, or from a table that has since dropped the
            // moves. Search until some move is known to achieve it.
            self.settle(&successors, seat, &mut verdicts, |found| found.contains(&outcome));
        }
        self.summarise(outcome, &successors, verdicts)
    }

    fn analyse(&self, game: &Game) -> Analysis {
        let seat = game.next_seat();
        let successors = game.successors();
        let mut verdicts = vec![Verdict::Unknown; successors.len()];
        self.settle(&successors, seat, &mut verdicts, |_| false);
        self.summarise(self.verdict(game, seat, 0), &successors, verdicts)
    }

    /// Replaces `Unknown` verdicts in rounds, until `enough` or the budget says to stop.
    pub(super) fn settle(
        &self,
        games: &[Game],
        seat: usize,
        verdicts: &mut [Verdict],
        enough: impl Fn(&[Verdict]) -> bool,
    ) {
        let mut slice = FIRST_SLICE;
        loop {
            // In a review the last positions are the easiest, and help with the earlier ones.
            for index in (0..games.len()).rev() {
                if verdicts[index] == Verdict::Unknown && !enough(verdicts) {
                    verdicts[index] = self.verdict(&games[index], seat, slice);
                }
            }
            if enough(verdicts)
                || !verdicts.contains(&Verdict::Unknown)
                || self.shared.meter.is_exhausted()
            {
                return;
            }
            slice = slice.saturating_mul(2);
        }
    }

    fn summarise(
        &self,
        known: Verdict,
        successors: &[Game],
        mut verdicts: Vec<Verdict>,
    ) -> Analysis {
        let outcome = if known == Verdict::Unknown { Verdict::best_of(&verdicts) } else { known };
        if outcome == Verdict::Loss {
            verdicts.fill(Verdict::Loss);
        }
        let wanted = if verdicts.contains(&outcome) { outcome } else { Verdict::Unknown };
        let candidates = successors.iter().zip(&verdicts).filter(|&(_, &found)| found == wanted);
        let best =
            candidates.map(|(next, _)| next).max_by_key(|next| self.preference(next, wanted));
        let moves = successors.iter().zip(verdicts.iter().copied());
        Analysis {
            outcome,
            best: best.map(Game::last_move),
            moves: moves
                .map(|(to, outcome)| AnalysedMove { step: to.last_move(), outcome })
                .collect(),
            nodes: self.shared.meter.spent(),
        }
    }

    /// Ranks moves of equal verdict: the simplest win, the most stubborn loss, the best guess.
    /// In the book, the most stubborn loss is the one that leaves the fewest winning replies.
    pub(super) fn preference(&self, next: &Game, verdict: Verdict) -> (i64, i32) {
        let sign = if verdict == Verdict::Win { -1 } else { 1 };
        let Some(replier) = next.to_move() else { return (-sign, 0) };
        let node = self.node(next, replier);
        let effort = match verdict {
            Verdict::Win | Verdict::Loss => self.look_up(node).numbers.work,
            Verdict::Draw | Verdict::Unknown => 0,
        };
        let tie_break = match verdict {
            _ if effort != book::WORK => -estimate::lead(&node, &self.shared.arena),
            Verdict::Loss => {
                let wins = |reply: &&Game| self.verdict(reply, replier, 0) == Verdict::Win;
                -(next.successors().iter().filter(wins).count() as i32)
            }
            _ => 0,
        };
        (sign * i64::from(effort), tie_break)
    }
}
