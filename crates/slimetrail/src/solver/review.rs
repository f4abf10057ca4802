//! Where a game was won and lost.

use serde::Serialize;

use super::cells::with_words_for;
use super::prover::Prover;
use crate::{Budget, Game, Move, MoveError, Verdict};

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

/// Judges each of the moves that were played from `start`, within one budget for them all.
///
/// ```
/// use slimetrail::{Board, Budget, Game, Move, Rules};
///
/// let mut rules = Rules::default();
/// rules.board = Board::Square { width: 3, height: 3 };
/// rules.start = Some("b2".into());
///
/// // Blue steps onto Red's goal instead of its own.
/// let moves = [Move::new("c3")];
/// let reviewed = slimetrail::review(&Game::new(rules)?, &moves, &Budget::nodes(1_000))?;
/// assert!(reviewed[0].threw_away_win);
/// assert_eq!(reviewed[0].better, Some(Move::new("a1")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    start: &Game,
    moves: &[Move],
    budget: &Budget,
) -> Result<Vec<ReviewedMove>, MoveError> {
    let (mut games, mut played) = (vec![start.clone()], Vec::new());
    for step in moves {
        let mut game = games[played.len()].clone();
        played.push(game.play(game.next_seat(), step)?);
        games.push(game);
    }
    Ok(with_words_for!(start, N => Prover::<N>::new(start, budget).review(&games, played)))
}

impl<const N: usize> Prover<'_, N> {
    fn review(&self, games: &[Game], played: Vec<Move>) -> Vec<ReviewedMove> {
        const SEAT: usize = 0;
        let mut verdicts = vec![Verdict::Unknown; games.len()];
        self.settle(games, SEAT, &mut verdicts, |_| false);
        let review = |(index, step): (usize, Move)| {
            let seat = games[index].next_seat();
            let [before, after] = [verdicts[index], verdicts[index + 1]]
                .map(|verdict| if seat == SEAT { verdict } else { verdict.reversed() });
            let threw_away_win =
                before == Verdict::Win && matches!(after, Verdict::Loss | Verdict::Draw);
            let choices = threw_away_win.then(|| self.solve(&games[index]).moves);
            let better = choices.into_iter().flatten().find(|it| it.outcome == Verdict::Win);
            let better = better.map(|choice| choice.step);
            ReviewedMove { seat, step, before, after, threw_away_win, better }
        };
        played.into_iter().enumerate().map(review).collect()
    }
}
