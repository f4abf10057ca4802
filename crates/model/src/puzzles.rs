//! Puzzles as the API gives and takes them.

use puzzles::{AttemptError, Collection, LEVELS, Progress, Refutation, STARS_IN_A_LEVEL};
pub use puzzles::{Puzzle, Status, Theme, Try};
use slimetrail::{Move, Rules};

use crate::games::{Game, Likeness};
use crate::prelude::*;

/// No game on a puzzle's board gives one player more.
const MOST_MOVES: usize = 24;

pub fn find(id: &str) -> Result<&'static Puzzle> {
    Collection::built_in().find(id).ok_or_else(|| Refusal::UnknownPuzzle.into())
}

/// The positions that a puzzle's solution would help someone to play.
pub fn revealed_by_solution(puzzle: &Puzzle) -> Vec<Likeness> {
    puzzle.revealed_by_solution().iter().map(Game::likeness).collect()
}

/// A Slimetrail position in which exactly one move wins.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleView {
    #[schema(examples("e21d568f"))]
    id: String,
    /// With `moves`, it is what `POST /analysis` takes.
    rules: Rules,
    /// Played from the start, they lead to the position.
    moves: Vec<Move>,
    /// The seat that is to move and win.
    seat: usize,
    /// From 1, the easiest.
    level: u8,
    theme: Theme,
    /// The moves of her own that the quickest win takes against the best defence.
    moves_to_win: usize,
}

impl PuzzleView {
    pub fn of(puzzle: &Puzzle) -> Self {
        let game = puzzle.game();
        Self {
            id: puzzle.id.clone(),
            rules: game.rules().clone(),
            moves: puzzle.moves(),
            seat: game.to_move().expect("a puzzle has a move to find"),
            level: puzzle.level,
            theme: puzzle.theme,
            moves_to_win: puzzle.moves_to_win(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleWithSolution)]
pub struct WithSolution {
    puzzle: PuzzleView,
    /// The quickest win against the longest defence: both sides' moves, to the end of the game.
    solution: Vec<Move>,
}

impl WithSolution {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { puzzle: PuzzleView::of(puzzle), solution: puzzle.solution() }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PuzzleMoves, examples(json!({"moves": [{"to": "c3"}]})))]
pub struct OwnMoves {
    /// All of your own moves from the puzzle's position, without the replies.
    #[schema(value_type = Vec<Move>, min_items = 1, max_items = 24)]
    moves: Vec<Raw>,
}

impl OwnMoves {
    /// Refuses what is plainly wrong, before it waits for its turn to be judged.
    pub fn read(&self) -> Result<Vec<Move>> {
        if self.moves.is_empty() {
            return Err(Problem::from(Refusal::NoneNamed).at_key("moves"));
        }
        let is_too_long = self.moves.len() > MOST_MOVES;
        refuse_if(is_too_long, Refusal::TooManyMovesToAnalyse { most: MOST_MOVES })?;
        let read = |(number, step): (usize, &Raw)| {
            step.read(Code::IllegalMove, "move").map_err(|problem| in_move(number, problem))
        };
        (1..).zip(&self.moves).map(read).collect()
    }
}

fn in_move(move_number: usize, problem: Problem) -> Problem {
    problem.with_code(Code::IllegalMove).at(Place::Move { move_number })
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleAttempt)]
pub struct Attempt {
    pub status: Status,
    /// Your moves with the replies, from the puzzle's position. A wrong move is its last.
    line: Vec<Move>,
    /// What follows the line, if the status is `failed`.
    #[schema(required)]
    refutation: Option<Refutation>,
    /// Yours, once the attempt has ended. It is null without a token.
    #[schema(required)]
    pub progress: Option<ProgressView>,
}

impl Attempt {
    /// With the positions that it would help someone to play.
    pub fn judge(puzzle: &Puzzle, moves: &[Move]) -> Result<(Self, Vec<Likeness>)> {
        let judged = puzzle.judge(moves).map_err(|error| match error {
            AttemptError::Illegal { number, error } => in_move(number, error.into()),
            AttemptError::Unsolved => Problem::internal(error),
        })?;
        let puzzles::Attempt { status, line, refutation, revealed } = judged;
        let revealed = revealed.iter().map(Game::likeness).collect();
        Ok((Self { status, line, refutation, progress: None }, revealed))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleProgress)]
pub struct ProgressView {
    /// That of the puzzles that you are given.
    level: u8,
    /// The highest level.
    levels: u8,
    /// Earned towards the next level.
    stars: u8,
    stars_in_a_level: u8,
    /// The puzzles that you have solved, failed or asked the answer to.
    tried: usize,
    solved: usize,
}

impl ProgressView {
    pub fn after(tries: &[Try]) -> Self {
        let Progress { level, stars } = Progress::after(tries);
        Self {
            level,
            levels: LEVELS,
            stars,
            stars_in_a_level: STARS_IN_A_LEVEL,
            tried: tries.len(),
            solved: tries.iter().filter(|tried| tried.is_solved).count(),
        }
    }
}
