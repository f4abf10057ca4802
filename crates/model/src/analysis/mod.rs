//! Analysis of a position, hints, and reviews of finished matches.

mod hint;
mod review;

pub use hint::{Hint, HintRequest};
pub use review::Review;

use crate::games::{Game, GoOn, Kind, Likeness, schemas};
use crate::prelude::*;

const MOST_MOVES: usize = 2_000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "slimetrail", "moves": [{"to": "d4"}]})))]
pub struct Position {
    game: Kind,
    /// The game's defaults if left out.
    #[schema(value_type = Option<schemas::Rules>)]
    rules: Option<Raw>,
    /// A preset's name from `GET /games`, in place of `rules`.
    preset: Option<String>,
    /// Played from the start.
    #[serde(default)]
    #[schema(value_type = Vec<schemas::Move>, max_items = 2_000)]
    moves: Vec<Raw>,
    /// Who played each move. By default it is the lowest seat on turn.
    seats: Option<Vec<usize>>,
}

impl Position {
    /// Refuses what is plainly wrong, before it waits for its turn to be searched.
    pub fn check_form(&self) -> Result<()> {
        let is_too_long = self.moves.len() > MOST_MOVES;
        refuse_if(is_too_long, Refusal::TooManyMovesToAnalyse { most: MOST_MOVES })?;
        if self.seats.as_ref().is_some_and(|seats| seats.len() != self.moves.len()) {
            return Err(Refusal::SeatForEachMove.into());
        }
        Ok(())
    }

    pub fn analyse(self, go_on: GoOn) -> Result<Finding> {
        let rules = self.game.chosen_rules(self.rules, self.preset.as_deref())?;
        let (mut game, mut before) = (self.game.start(rules.as_ref())?, None);
        for (index, action) in self.moves.iter().enumerate() {
            refuse_if(!go_on(), Refusal::NoTimeToReplay)?;
            before = (index + 1 == self.moves.len()).then(|| game.likeness());
            let given = self.seats.as_ref().map(|seats| seats[index]);
            let seat = given.or(game.to_move().first().copied()).unwrap_or(0);
            game.play(seat, action).map_err(|problem| {
                problem.with_code(Code::IllegalMove).at(Place::Move { move_number: index + 1 })
            })?;
        }
        Ok(Finding::of(&*game, before, go_on))
    }
}

/// An answer, with the positions that it would help someone to play.
pub struct Finding<Answer = Raw> {
    pub answer: Answer,
    pub positions: Vec<Likeness>,
}

impl Finding {
    /// `before` is the game before its last move.
    pub fn of_game(before: Option<&dyn Game>, game: &dyn Game, go_on: GoOn) -> Self {
        Self::of(game, before.map(Game::likeness), go_on)
    }

    /// It also judges the move that led here, so a player could try each of theirs in turn.
    fn of(game: &dyn Game, before: Option<Likeness>, go_on: GoOn) -> Self {
        let positions = before.into_iter().chain([game.likeness()]).collect();
        Self { answer: game.analyse(go_on), positions }
    }
}
