//! Worked examples of each optional rule.

mod adventurer;
mod anti_cycle;
mod bonuses;
mod firing;
mod power_debuff;
mod trade;

use graphomic::Move;
use serde_json::json;

use crate::support::*;

#[test]
fn an_action_whose_rule_is_off_names_the_rule() {
    let mut game = game(json!({}));
    assert_refused(&mut game, 0, fire(), "`points`");
    assert_refused(&mut game, 0, Move::Advance { to: 1 }, "`adventurer`");
    assert_refused(&mut game, 0, Move::Weaken { to: 1, graph: 0 }, "`power_debuff`");
    assert_refused(&mut game, 0, Move::Give { item: "key".into(), to: 1 }, "`items`");
    assert_refused(&mut game, 0, Move::Buy { item: "key".into() }, "`shop`");
    assert_refused(&mut game, 0, Move::Sell { item: "key".into() }, "`shop`");
    assert_refused(&mut game, 0, Move::Adapt { from: 0, to: 1, delta: 1, graph: 1 }, "no graph 1");
}

#[test]
fn own_edges_off_puts_your_row_and_column_out_of_bounds() {
    let mut game = game(json!({"own_edges": false}));
    for (from, to) in [(0, 1), (1, 0), (0, 0)] {
        assert_refused(&mut game, 0, adapt(from, to, 1), "your own row or column");
    }
    assert_eq!(game.legal_moves(0).len(), 2 * 2 * 2 + 1);
}

#[test]
fn a_path_never_mixes_graphs_but_each_opponent_may_be_reached_in_either() {
    let mut game = game(json!({"graphs": 2}));
    play(&mut game, 0, adapt(0, 1, 1));
    play(&mut game, 1, Move::Adapt { from: 1, to: 2, delta: 1, graph: 1 });
    assert_eq!(game.outcome(), None);
    play(&mut game, 2, Move::Adapt { from: 0, to: 2, delta: 1, graph: 1 });
    assert_eq!(result(&game), (vec![0], "paths"));
    assert_eq!(
        Vec::from_iter(game.outcome().unwrap().witnesses.iter().map(|witness| witness.graph)),
        [0, 1]
    );
}
