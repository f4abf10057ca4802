//! What becomes of a position when its rules change.

use super::*;

fn entities(game: &Game) -> Value {
    json!(game.state().entities[3..])
}

#[test]
fn bonus_and_the_shop_join_last_and_keep_their_numbers() {
    let mut game = nomic(json!({"neutrals": 1, "start": [matrix(4, &[(0, 3, 2)])]}));
    adopt(
        &mut game,
        &[json!({"shop": true, "bonus": true, "items": [{"name": "key", "price": 1}]})],
    );
    assert_eq!(entities(&game), json!(["neutral", "bonus", "shop"]));
    assert_eq!(game.state().graphs, [matrix(6, &[(0, 3, 2)])]);
    assert_eq!(json!(game.state().holders), json!({"key": 5}));

    play(&mut game, 1, adapt(3, 4, 1));
    assert_eq!(game.state().players[0].moves_allowed, 2);
    close(&mut game);
    adopt(&mut game, &[json!({"bonus": false})]);
    assert_eq!(
        (entities(&game), game.state().players[0].moves_allowed),
        (json!(["neutral", "neutral", "shop"]), 1)
    );
    adopt(&mut game, &[json!({"bonus": true})]);
    assert_eq!(
        (entities(&game), game.state().players[0].moves_allowed),
        (json!(["neutral", "bonus", "shop"]), 2)
    );
}

#[test]
fn a_second_graph_and_adventurers_are_discarded_but_points_stay() {
    let start = [matrix(4, &[(1, 1, 4)]), matrix(4, &[(0, 3, 5)])];
    let mut game = nomic(json!({"neutrals": 1, "graphs": 2, "adventurer": true, "start": start}));
    play(&mut game, 0, Move::Advance { to: 3 });
    play(&mut game, 1, Move::Advance { to: 1 });
    adopt(&mut game, &[json!({"graphs": 1, "adventurer": false})]);
    assert_eq!((game.state().graphs.len(), game.state().adventurers), (1, None));

    adopt(&mut game, &[json!({"graphs": 2, "adventurer": true})]);
    let state = game.state();
    assert_eq!(state.graphs, [matrix(4, &[(1, 1, 4)]), matrix(4, &[])]);
    assert_eq!(
        (json!(state.adventurers)[0].take(), state.points),
        (json!({"at": 0, "gold": 0}), vec![0, 4, 0])
    );
}

#[test]
fn an_item_that_is_still_listed_keeps_its_holder() {
    let item = |name, holder| json!({"name": name, "price": 1, "holder": holder});
    let start = [matrix(3, &[(0, 1, 1)])];
    let mut game = nomic(json!({"items": [item("map", 0), item("key", 0)], "start": start}));
    play(&mut game, 0, Move::Give { item: "key".into(), to: 1 });
    adopt(&mut game, &[json!({"items": [item("key", 2), item("orb", 2)]})]);
    assert_eq!(json!(game.state().holders), json!({"key": 1, "orb": 2}));
}

#[test]
fn a_law_first_applies_at_the_next_adaptation() {
    let mut game = nomic(json!({"start": [matrix(3, &[(0, 0, 3)])]}));
    adopt(&mut game, &[json!({"anti_cycle": "v1"})]);
    assert_eq!(game.state().graphs[0][0][0], 3);
    play(&mut game, 0, adapt(1, 2, -1));
    assert_eq!(game.state().graphs[0][0][0], 2);
}

#[test]
fn the_win_is_tested_once_all_have_closed() {
    let start = [matrix(3, &[(0, 1, 1), (0, 2, 1)])];
    let mut game = nomic(json!({"points": {}, "start": start}));
    adopt(&mut game, &[json!({"points": null}), json!({"points": {"target": 5}})]);
    assert_eq!(game.outcome(), None);
    adopt(&mut game, &[json!({"points": null})]);
    assert_eq!((result(&game), game.outcome().unwrap().witnesses.len()), ((vec![0], "paths"), 2));
}

#[test]
fn under_a_lower_target_the_highest_scores_win() {
    let start = [matrix(4, &[(0, 3, 2), (1, 3, 3), (2, 3, 3)])];
    let mut game = nomic(json!({"points": {}, "neutrals": 1, "start": start}));
    (0..3).for_each(|seat| drop(play(&mut game, seat, fire())));
    adopt(&mut game, &[json!({"points": {"target": 2}})]);
    assert_eq!(result(&game), (vec![1, 2], "points"));
}
