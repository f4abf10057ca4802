//! A finished match's moves judged, and what they add up to for each player.

use slimetrail::{ReviewedMove, Verdict};

use super::Finding;
use crate::games::GoOn;
use crate::matches::{Match, Stretch, standing_moves};
use crate::prelude::*;

#[derive(Serialize, ToSchema)]
pub struct Review {
    /// One for each move that was not taken back, in order.
    items: Vec<ReviewedMove>,
    /// One for each seat.
    summaries: Vec<Summary>,
    /// How many of the first moves come before the part that is wholly judged.
    unjudged_moves: usize,
}

/// How the game went for one seat.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = ReviewSummary)]
struct Summary {
    story: Story,
    /// The position that the story is about, as the number of moves played. Null if there is none.
    after_move: Option<usize>,
}

/// `let_win_go` and `won_back` are about the position before the seat's last move that threw away a
/// win, `kept_win` about the first of its unbroken run of won positions, and `stopped_early` about the
/// last position, which was won. `never_had_win` is proved. `unjudged` is about the last position that
/// was not judged, if the seat's move from there is proved to lose.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ReviewStory)]
enum Story {
    LetWinGo,
    WonBack,
    KeptWin,
    StoppedEarly,
    NeverHadWin,
    Unjudged,
}

impl Review {
    /// Of a match that has finished, given its whole log.
    pub fn of(state: &Match, log: &Stretch, go_on: GoOn) -> Result<Finding<Self>> {
        let mut game = log.start.game.clone();
        let items = game.review(&standing_moves(&log.entries), go_on)?;
        let mut positions = vec![game.likeness()];
        for item in &items {
            game.play(item.seat, &Raw::of(&item.step))?;
            positions.push(game.likeness());
        }
        let winners = state.result.as_ref().map_or(&[][..], |result| &result.winners);
        let given = state.setup.given_moves as usize;
        let summary = |seat| Summary::of(&items, given, seat, winners.contains(&seat));
        let summaries = (0..state.seats.len()).map(summary).collect();
        let is_open = |item: &ReviewedMove| [item.before, item.after].contains(&Verdict::Unknown);
        let unjudged_moves = items.iter().rposition(is_open).map_or(0, |index| index + 1);
        Ok(Finding { answer: Self { items, summaries, unjudged_moves }, positions })
    }
}

impl Summary {
    /// Nobody chose the first `given` moves, so the story starts after them.
    fn of(items: &[ReviewedMove], given: usize, seat: usize, has_won: bool) -> Self {
        let given = given.min(items.len());
        let (prospects, items) = (&prospects(items, seat)[given..], &items[given..]);
        let slip = items.iter().rposition(|item| item.seat == seat && item.threw_away_win);
        let won_from = prospects.iter().rposition(|&it| it != Verdict::Win).map_or(0, |at| at + 1);
        let ends_won = won_from < prospects.len();
        let is_judged = !prospects.is_empty() && !prospects.contains(&Verdict::Unknown);
        let (story, after_move) = match slip {
            _ if ends_won && !has_won => (Story::StoppedEarly, Some(items.len())),
            Some(_) if has_won => (Story::WonBack, slip),
            Some(_) => (Story::LetWinGo, slip),
            None if ends_won => (Story::KeptWin, Some(won_from)),
            None if is_judged => (Story::NeverHadWin, None),
            None => {
                let last_open = prospects.iter().rposition(|&it| it == Verdict::Unknown);
                let loses = |item: &ReviewedMove| item.seat == seat && item.after == Verdict::Loss;
                (Story::Unjudged, last_open.filter(|&at| items.get(at).is_some_and(loses)))
            }
        };
        Self { story, after_move: after_move.map(|moves| given + moves) }
    }
}

/// A seat's result with best play in each position, from the first to the last.
fn prospects(items: &[ReviewedMove], seat: usize) -> Vec<Verdict> {
    let first = items.first().map(|item| (item.seat, item.before));
    let all = first.into_iter().chain(items.iter().map(|item| (item.seat, item.after)));
    all.map(|(mover, verdict)| if mover == seat { verdict } else { verdict.reversed() }).collect()
}

#[cfg(test)]
mod tests {
    use slimetrail::{Board, Budget, Game, Move, Rules};

    use super::*;

    #[test]
    fn a_game_that_is_judged_only_at_its_end_claims_no_more() {
        let mut rules = Rules::default();
        (rules.board, rules.start) = (Board::Square { width: 19, height: 19 }, Some("n14".into()));
        let moves = ["o15", "p16", "q17", "r17", "r18", "s19"].map(Move::new);
        let game = Game::new(rules).unwrap();
        let items = slimetrail::review(&game, &moves, &Budget::nodes(2_000)).unwrap();
        let told = |story, after_move| Summary { story, after_move };
        assert_eq!(Summary::of(&items, 0, 0, false), told(Story::Unjudged, Some(4)));
        assert_eq!(Summary::of(&items, 0, 1, true), told(Story::KeptWin, Some(5)));
        assert_eq!(Summary::of(&items[..2], 0, 0, false), told(Story::Unjudged, None));
        assert_eq!(Summary::of(&[], 0, 0, false), told(Story::Unjudged, None));
    }
}
