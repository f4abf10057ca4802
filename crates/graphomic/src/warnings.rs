//! Set-ups that are allowed but make a poor game.

use serde::Serialize;

use crate::{AntiCycle, Game, Move, Rules};

/// A reason to think again about a set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A stable name: `first_move_wins`, `no_path_win` or `no_lasting_cycles`.
    pub code: &'static str,
    /// What is wrong, and what would help.
    pub detail: String,
}

impl Game {
    /// What makes the set-up degenerate, if anything. The answer does not change during play.
    ///
    /// ```
    /// use graphomic::{Game, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.players = 2;
    /// assert_eq!(Game::new(rules)?.warnings()[0].code, "first_move_wins");
    /// # Ok::<(), graphomic::SetupError>(())
    /// ```
    pub fn warnings(&self) -> Vec<Warning> {
        warnings_of(&self.restarted())
    }
}

fn warnings_of(game: &Game) -> Vec<Warning> {
    let warnings = [
        (
            first_move_wins(game),
            "first_move_wins",
            "With two players the first move wins. Add players, or play for `points`.",
        ),
        (
            no_path_win(game.rules()),
            "no_path_win",
            "With two players, no other entity and `own_edges` off, nobody may make an edge \
             between the players, so no path win is possible. Add players.",
        ),
        (
            no_lasting_cycles(game.rules()),
            "no_lasting_cycles",
            "Under `anti_cycle` v1 no cycle lasts, so `power_bonus` and `sad_bonus` have \
             nothing to use. Try v2, or no law.",
        ),
    ];
    warnings
        .into_iter()
        .filter(|&(applies, ..)| applies)
        .map(|(_, code, detail)| Warning { code, detail: detail.to_owned() })
        .collect()
}

/// Tries the move, since `start` and the optional rules can each take the quick win away.
fn first_move_wins(opening: &Game) -> bool {
    if opening.players() != 2 {
        return false;
    }
    let wins_at_once = |seat, graph| {
        let mut trial = opening.clone();
        let edge_to_opponent = Move::Adapt { from: seat, to: 1 - seat, delta: 1, graph };
        trial.play(seat, &edge_to_opponent).is_ok() && trial.outcome().is_some()
    };
    (0..2).any(|seat| (0..opening.rules().graphs).any(|graph| wins_at_once(seat, graph)))
}

fn no_path_win(rules: &Rules) -> bool {
    // A starting edge between the two could still be made to pay by way of a self-loop.
    let starts_linked =
        || rules.start.iter().flatten().any(|rows| rows[0][1] != 0 || rows[1][0] != 0);
    rules.opening_size() == 2 && !rules.own_edges && rules.points.is_none() && !starts_linked()
}

fn no_lasting_cycles(rules: &Rules) -> bool {
    rules.anti_cycle == Some(AntiCycle::V1) && (rules.power_bonus || rules.sad_bonus)
}
