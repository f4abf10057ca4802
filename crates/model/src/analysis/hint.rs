//! A move suggested to someone who plays against built-in opponents.

use slimetrail::Verdict;

use super::Finding;
use crate::games::{GoOn, Level, schemas};
use crate::matches::{Match, Status};
use crate::prelude::*;

/// A move for the seat on turn.
#[derive(Serialize, ToSchema)]
pub struct Hint {
    /// The version of the match that it is for.
    version: u32,
    seat: usize,
    #[schema(value_type = schemas::Move)]
    r#move: Raw,
    /// What the move leads to with best play. Anything but `unknown` is proved.
    outcome: Verdict,
}

/// A player's right to a hint in one position.
pub struct HintRequest {
    state: Arc<Match>,
    seat: usize,
}

impl HintRequest {
    pub fn new(state: Arc<Match>, player: PlayerId) -> Result<Self> {
        refuse_if(!state.is_seated(player), Refusal::NotSeated)?;
        refuse_if(state.status.is_over(), Refusal::MatchOver)?;
        refuse_if(state.status == Status::Open, Refusal::MatchNotStarted)?;
        let is_practice = !state.setup.is_contested()
            && !state.has_person_other_than(player)
            && !state.bots().is_empty();
        refuse_if(!is_practice, Refusal::HintNeedsBots)?;
        let seat = *state.seats_on_turn(player).first().ok_or(Refusal::HintOutOfTurn)?;
        Ok(Self { state, seat })
    }

    /// Looks for a proof while `may_prove`, and without one plays as the best bot would.
    pub fn answer(self, seed: u64, may_prove: GoOn, go_on: GoOn) -> Result<Finding<Hint>> {
        let Self { state, seat } = self;
        let (r#move, outcome) = match state.game.proved_move(may_prove) {
            Some(proved) => proved,
            None => {
                let guess = state.game.choose(seat, Level::Best, seed, u64::MAX, go_on);
                let guess = guess.ok_or_else(|| Problem::internal("a seat on turn has no move"))?;
                let mut after = state.game.clone();
                after.play(seat, &guess)?;
                let wins = after.outcome().is_some_and(|it| it.winners.contains(&seat));
                (guess, if wins { Verdict::Win } else { Verdict::Unknown })
            }
        };
        // As with an analysis, its outcome also judges the move that led here.
        let before = state.game.before(1).map(|game| game.likeness());
        let positions = before.into_iter().chain([state.game.likeness()]).collect();
        Ok(Finding { answer: Hint { version: state.version, seat, r#move, outcome }, positions })
    }
}
