//! The results of positions, of moves and of whole games.

use serde::Serialize;

use super::cells::with_words_for;
use super::prover::Prover;
use crate::position::opponent;
use crate::{Budget, Game, Move, MoveError, Outcome};

/// The nodes that each open question gets at first. Every round doubles it, so a hard question
/// cannot starve the easy ones.
const FIRST_SLICE: u64 = 64;

/// What perfect play gives one player. Anything but `Unknown` is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailVerdict))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The player can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win, which happens only under `taylor`.
    Draw,
    /// The budget ran out.
    Unknown,
}

impl Verdict {
    pub(super) fn of(outcome: &Outcome, seat: usize) -> Self {
        match outcome.winners[..] {
            [] => Self::Draw,
            [winner] if winner == seat => Self::Win,
            _ => Self::Loss,
        }
    }

    /// The same result from the opponent's side.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }

    /// The stable name: `win`, `loss`, `draw` or `unknown`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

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

/// A move that was played, with its player's prospects on either side of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailReviewedMove))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who played it.
    pub seat: usize,
    /// The move.
    #[serde(rename = "move")]
    pub step: Move,
    /// That seat's result before the move.
    pub before: Verdict,
    /// That seat's result after it.
    pub after: Verdict,
    /// Whether it is proved that the seat had a win before the move, and none after.
    pub threw_away_win: bool,
    /// A move that would have kept a win which this one threw away.
    pub better: Option<Move>,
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
    with_words_for!(game, N => Prover::<N>::new(game, budget).solve(game, u64::MAX))
}

/// Finds the result of a position and of every legal move.
pub fn analyse(game: &Game, budget: &Budget) -> Analysis {
    with_words_for!(game, N => Prover::<N>::new(game, budget).analyse(game))
}

/// Judges each of the moves that were played from `start`, within one budget for them all.
pub fn review(
    start: &Game,
    moves: &[Move],
    budget: &Budget,
) -> Result<Vec<ReviewedMove>, MoveError> {
    let (mut games, mut played) = (vec![start.clone()], Vec::new());
    for step in moves {
        let mut game = games[played.len()].clone();
        played.push(game.play(game.position.mover(), step)?);
        games.push(game);
    }
    Ok(with_words_for!(start, N => Prover::<N>::new(start, budget).review(&games, played)))
}

impl<const N: usize> Prover<'_, N> {
    pub(super) fn solve(&self, game: &Game, nodes: u64) -> Analysis {
        let seat = game.position.mover();
        let outcome = self.verdict(game, seat, nodes);
        let successors = game.successors();
        let mut verdicts: Vec<_> = successors.iter().map(|to| self.verdict(to, seat, 0)).collect();
        if matches!(outcome, Verdict::Win | Verdict::Draw) {
            // The book or a crowded table can know a result without knowing the move.
            self.settle(&successors, seat, &mut verdicts, |found| found.contains(&outcome));
        }
        self.summarise(game, outcome, &successors, verdicts)
    }

    fn analyse(&self, game: &Game) -> Analysis {
        let seat = game.position.mover();
        let successors = game.successors();
        let mut verdicts = vec![Verdict::Unknown; successors.len()];
        self.settle(&successors, seat, &mut verdicts, |_| false);
        self.summarise(game, self.verdict(game, seat, 0), &successors, verdicts)
    }

    /// Replaces `Unknown` verdicts in rounds, until `enough` or the budget says to stop.
    fn settle(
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
                || self.meter.is_exhausted()
            {
                return;
            }
            slice = slice.saturating_mul(2);
        }
    }

    fn summarise(
        &self,
        game: &Game,
        known: Verdict,
        successors: &[Game],
        mut verdicts: Vec<Verdict>,
    ) -> Analysis {
        let by_merit = [Verdict::Win, Verdict::Unknown, Verdict::Draw, Verdict::Loss];
        let outcome = match known {
            Verdict::Unknown => {
                by_merit.into_iter().find(|v| verdicts.contains(v)).unwrap_or(known)
            }
            _ => known,
        };
        if outcome == Verdict::Loss {
            verdicts.fill(Verdict::Loss);
        }
        let wanted = if verdicts.contains(&outcome) { outcome } else { Verdict::Unknown };
        let candidates = successors.iter().zip(&verdicts).filter(|&(_, &found)| found == wanted);
        let best = candidates.map(|(next, _)| next).max_by_key(|next| self.appeal(next, wanted));
        let moves = successors.iter().zip(verdicts.iter().copied());
        debug_assert_eq!(successors.is_empty(), game.outcome().is_some());
        Analysis {
            outcome,
            best: best.map(Game::last_move),
            moves: moves
                .map(|(to, outcome)| AnalysedMove { step: to.last_move(), outcome })
                .collect(),
            nodes: self.meter.spent(),
        }
    }

    /// Ranks moves of equal verdict: the simplest win, the most stubborn loss, the best guess.
    fn appeal(&self, next: &Game, verdict: Verdict) -> (i64, i32) {
        let sign = if verdict == Verdict::Win { -1 } else { 1 };
        if next.outcome().is_some() {
            return (-sign, 0);
        }
        let node = self.node(next, next.position.mover());
        let effort = match verdict {
            Verdict::Win | Verdict::Loss => i64::from(self.enter(node).numbers.work),
            Verdict::Draw | Verdict::Unknown => 0,
        };
        (sign * effort, -super::estimate::lead(&node, &self.arena))
    }

    fn review(&self, games: &[Game], played: Vec<Move>) -> Vec<ReviewedMove> {
        const SEAT: usize = 0;
        let mut verdicts = vec![Verdict::Unknown; games.len()];
        self.settle(games, SEAT, &mut verdicts, |_| false);
        let review = |(index, step): (usize, Move)| {
            let seat = opponent(games[index + 1].position.mover());
            let [before, after] = [verdicts[index], verdicts[index + 1]]
                .map(|verdict| if seat == SEAT { verdict } else { verdict.reversed() });
            let threw_away_win =
                before == Verdict::Win && matches!(after, Verdict::Loss | Verdict::Draw);
            let choices = threw_away_win.then(|| self.solve(&games[index], u64::MAX).moves);
            let better = choices.into_iter().flatten().find(|it| it.outcome == Verdict::Win);
            let better = better.map(|choice| choice.step);
            ReviewedMove { seat, step, before, after, threw_away_win, better }
        };
        played.into_iter().enumerate().map(review).collect()
    }
}
