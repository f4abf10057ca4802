//! What a position holds: the paths still lacking, and the moves that win at once.

use serde::Serialize;

use crate::budget::Meter;
use crate::game::adaptation::Adaptation;
use crate::optional::{adventurer, nomic, points, power_debuff, shop};
use crate::{Budget, Game, Move, Outcome, Reason};

/// How near each player is to a path win, and the moves that win at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAnalysis))]
#[non_exhaustive]
pub struct Analysis {
    /// For each seat, the opponents that it has no positive path to. A resigned seat has an empty
    /// list, and is in nobody's.
    pub missing_paths: Vec<Vec<usize>>,
    /// The moves that can be played now and that end the game with a winner.
    pub winning_moves: Vec<WinningMove>,
    /// Whether every move was tried. If not, `winning_moves` may lack some.
    pub complete: bool,
}

/// A move that ends the game with a winner, who need not be the one who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicWinningMove))]
#[non_exhaustive]
pub struct WinningMove {
    /// The move.
    #[serde(rename = "move")]
    pub action: Move,
    /// The seats that can play it now with this result, ascending.
    pub seats: Vec<usize>,
    /// The seats that win, ascending.
    pub winners: Vec<usize>,
    /// What ends the game.
    pub reason: Reason,
}

/// Analyses a position. Each adaptation is tried once for all seats, so there are 4,096 of those
/// at most. Of the tree firings, only each graph's best is tried.
///
/// ```
/// use graphomic::{Budget, Game, Move, Rules, analyse};
///
/// let mut game = Game::new(Rules::default())?;
/// game.play(0, &Move::Adapt { from: 0, to: 1, delta: 1, graph: 0 })?;
///
/// let analysis = analyse(&game, &Budget::nodes(u64::MAX));
/// assert_eq!(analysis.missing_paths, [vec![2], vec![0, 2], vec![0, 1]]);
/// let for_seat_2 = analysis.winning_moves.iter().find(|it| it.winners == [2]).unwrap();
/// assert_eq!(for_seat_2.action, Move::Adapt { from: 2, to: 0, delta: 1, graph: 0 });
/// assert_eq!(for_seat_2.seats, [1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(game: &Game, budget: &Budget) -> Analysis {
    let missing = |seat| match game.has_resigned(seat) {
        true => Vec::new(),
        false => Vec::from_iter(game.missing_paths(seat)),
    };
    let mut meter = Meter::new(budget, u64::MAX);
    let mut winning_moves = other_wins(game, &mut meter);
    winning_moves.extend(adaptation_wins(game, &mut meter));
    Analysis {
        missing_paths: (0..game.players()).map(missing).collect(),
        winning_moves,
        complete: !meter.has_refused(),
    }
}

impl WinningMove {
    fn of(action: Move, seats: Vec<usize>, outcome: &Outcome) -> Option<Self> {
        let (winners, reason) = (outcome.winners.clone(), outcome.reason);
        (!winners.is_empty()).then_some(Self { action, seats, winners, reason })
    }
}

/// Wins by anything but an adaptation. A gift, a proposal or a vote changes no score, path or
/// allowance, so those are left out.
fn other_wins(game: &Game, meter: &mut Meter) -> Vec<WinningMove> {
    let mut wins: Vec<WinningMove> = Vec::new();
    for seat in game.to_move() {
        let actions = if power_debuff::is_owed(&game.position, seat) {
            game.legal_moves(seat)
        } else {
            let listed = [points::legal_moves, adventurer::legal_moves, shop::legal_moves];
            listed.iter().flat_map(|list| list(&game.position, seat)).chain([Move::Pass]).collect()
        };
        for action in actions.into_iter().take_while(|_| meter.take()) {
            let next = game.after(seat, &action);
            let outcome = next.as_ref().and_then(Game::outcome);
            wins.extend(outcome.and_then(|outcome| WinningMove::of(action, vec![seat], outcome)));
        }
    }
    wins
}

fn adaptation_wins(game: &Game, meter: &mut Meter) -> Vec<WinningMove> {
    // An adaptation scores nothing, so under `points` it wins only by ending a phase that decides.
    let is_for_points = game.rules().points.is_some();
    let phase_end_decides = nomic::is_any_due(&game.position)
        || (is_for_points && game.phase() == game.rules().max_phases);
    if is_for_points && !phase_end_decides {
        return Vec::new();
    }
    let mut movers = game.to_move();
    movers.retain(|&seat| !power_debuff::is_owed(&game.position, seat));
    let mut wins = Vec::new();
    for change in Adaptation::all(&game.position) {
        let mut seats = movers.clone();
        seats.retain(|&seat| change.is_open_to(&game.position, seat));
        if seats.is_empty() {
            continue;
        }
        if !meter.take() {
            break;
        }
        let mut adapted = game.clone();
        change.apply(&mut adapted.position);
        let mut outcome = adapted.win();
        if outcome.is_none() && phase_end_decides {
            // The phase ends in the same way whoever ends it.
            seats.retain(|&seat| {
                let ending = after_spending_a_move(adapted.clone(), seat);
                ending.map(|ending| outcome = Some(ending)).is_some()
            });
        }
        wins.extend(outcome.and_then(|outcome| WinningMove::of(change.into(), seats, &outcome)));
    }
    wins
}

fn after_spending_a_move(mut game: Game, seat: usize) -> Option<Outcome> {
    game.position.seats[seat].this_phase.moves_used += 1;
    game.settle();
    game.outcome().cloned()
}
