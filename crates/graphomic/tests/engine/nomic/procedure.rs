//! Proposing, voting and closing.

use super::*;

#[test]
fn a_proposal_closes_at_the_end_of_the_next_phase() {
    let mut game = nomic(json!({}));
    let opened = play(&mut game, 1, propose(json!({"sad_bonus": true})));
    assert_eq!(opened, json!([{"type": "proposal_opened", "proposal": 1, "closes_after": 2}]));
    let open = json!({"number": 1, "seat": 1, "changes": {"sad_bonus": true}, "closes_after": 2,
                      "votes": [null, true, null]});
    assert_eq!(json!(game.state().proposals), json!([open]));
    assert_eq!((game.to_move(), game.state().votes_needed), (vec![0, 1, 2], Some(2)));

    play(&mut game, 0, vote(1, true));
    assert!(close(&mut game).is_empty() && !game.rules().sad_bonus);
    play(&mut game, 2, vote(1, false));
    play(&mut game, 0, Move::Pass);
    play(&mut game, 1, Move::Pass);
    let closed = json!({"type": "proposal_closed", "number": 1, "seat": 1, "changes": {"sad_bonus": true},
                        "closes_after": 2, "votes": [true, true, false], "result": "passed"});
    assert_eq!(
        play(&mut game, 2, Move::Pass),
        json!([closed, {"type": "phase_started", "phase": 3}])
    );
    assert!(game.rules().sad_bonus && game.state().proposals == Some(vec![]));
}

#[test]
fn the_threshold_counts_only_those_still_playing() {
    for (threshold, in_favour, resigning, expected) in [
        ("majority", &[1][..], None, "rejected"),
        ("majority", &[1, 2], None, "passed"),
        ("majority", &[1], Some(3), "passed"),
        ("majority", &[1], Some(0), "rejected"),
        ("unanimous", &[1, 2], None, "rejected"),
        ("unanimous", &[1, 2], Some(3), "passed"),
    ] {
        let mut game = nomic(json!({"players": 4, "nomic": {"threshold": threshold}}));
        play(&mut game, 0, propose(json!({"bonus": true})));
        in_favour.iter().for_each(|&seat| drop(play(&mut game, seat, vote(1, true))));
        close(&mut game);
        resigning.into_iter().for_each(|seat| drop(game.resign(seat).unwrap()));
        assert_eq!(close(&mut game), [expected], "{threshold} {in_favour:?} {resigning:?}");
    }
}

#[test]
fn refusals_say_why() {
    let mut plain = game(json!({}));
    for action in [propose(json!({"bonus": true})), vote(1, true)] {
        assert_eq!(
            refusal(&mut plain, 0, action),
            json!({"reason": "optional_rule_off", "rule": "nomic"})
        );
    }
    let mut game = nomic(json!({"points": {}}));
    for same in
        [json!({}), json!({"bonus": null, "graphs": false}), json!({"points": {"target": 100}})]
    {
        assert_eq!(refusal(&mut game, 0, propose(same))["reason"], "proposal_changes_nothing");
    }
    assert_eq!(
        refusal(&mut game, 0, propose(json!({"max_phases": 10_001}))),
        json!({"key": "max_phases", "reason": "out_of_range", "least": 1, "most": 10_000, "value": 10_001})
    );
    play(&mut game, 0, propose(json!({"points": false})));
    assert_eq!(refusal(&mut game, 0, propose(json!({"shop": true})))["reason"], "already_proposed");
    assert_eq!(
        refusal(&mut game, 0, vote(1, false)),
        json!({"reason": "already_voted", "proposal": 1})
    );
    assert_eq!(
        refusal(&mut game, 1, vote(2, true)),
        json!({"reason": "no_such_proposal", "proposal": 2})
    );
    play(&mut game, 1, adapt(0, 0, 1));
    assert_eq!(refusal(&mut game, 1, vote(1, true))["reason"], "seat_out_of_moves");

    for changes in
        [json!({"players": 4}), json!({"start": null}), json!({"own_edges": null}), json!([])]
    {
        assert!(
            serde_json::from_value::<Move>(json!({"type": "propose", "changes": changes})).is_err()
        );
    }
}

#[test]
fn a_proposal_lapses_if_an_earlier_one_has_made_it_invalid_or_its_last_phase_is_past() {
    let mut game = nomic(json!({"neutrals": 9}));
    let proposals = [json!({"anti_cycle": "v2"}), json!({"bonus": true}), json!({"max_phases": 1})];
    assert_eq!(adopt(&mut game, &proposals), ["passed", "lapsed", "lapsed"]);
    assert_eq!((game.state().entities.len(), game.rules().max_phases), (12, 100));
}

#[test]
fn proposals_close_before_the_phase_limit_is_tested() {
    let mut longer = nomic(json!({"max_phases": 2}));
    adopt(&mut longer, &[json!({"max_phases": 3})]);
    assert_eq!((longer.phase(), longer.outcome()), (3, None));

    let mut shorter = nomic(json!({}));
    adopt(&mut shorter, &[json!({"max_phases": 2})]);
    assert_eq!((shorter.phase(), result(&shorter)), (2, (vec![], "phase_limit")));
}

#[test]
fn a_new_threshold_holds_for_the_next_proposal_and_without_nomic_all_lapse() {
    let mut game = nomic(json!({}));
    play(&mut game, 0, propose(json!({"nomic": {"threshold": "unanimous"}})));
    play(&mut game, 1, propose(json!({"bonus": true})));
    play(&mut game, 2, vote(1, true));
    play(&mut game, 2, vote(2, true));
    close(&mut game);
    assert_eq!(close(&mut game), ["passed", "rejected"]);

    play(&mut game, 0, propose(json!({"nomic": null})));
    close(&mut game);
    play(&mut game, 1, vote(3, true));
    play(&mut game, 2, vote(3, true));
    play(&mut game, 2, propose(json!({"shop": true})));
    assert_eq!(close(&mut game), ["passed", "lapsed"]);
    assert_eq!(game.state().proposals, None);
}

#[test]
fn a_held_phase_closes_its_proposals_only_when_it_is_ended() {
    let mut game = nomic(json!({"players": 2}));
    play(&mut game, 0, propose(json!({"sad_bonus": true})));
    play(&mut game, 1, vote(1, true));
    close(&mut game);
    game.hold_phases();
    assert_eq!(
        json!(game.end_phase().unwrap_err()),
        json!({"reason": "phase_not_over", "seat": 0, "phase": 2})
    );
    assert!(close(&mut game).is_empty() && game.to_move().is_empty() && game.outcome().is_none());
    assert_eq!(json!(game.end_phase().unwrap())[0]["result"], "passed");
    assert_eq!((game.phase(), game.rules().sad_bonus), (3, true));
}

fn items(count: usize) -> Move {
    let item = |number| json!({"name": format!("{number}"), "price": 0, "holder": 0});
    propose(json!({"items": Vec::from_iter((0..count).map(item))}))
}

#[test]
fn a_proposal_keeps_to_the_limits_of_a_new_game() {
    let mut full = nomic(json!({"neutrals": 28}));
    let both = propose(json!({"bonus": true, "shop": true}));
    assert_eq!(
        refusal(&mut full, 0, both),
        json!({"key": "shop", "reason": "too_many_entities", "most": 32})
    );
    assert_eq!(refusal(&mut full, 0, items(65))["reason"], "too_many_items");

    // A Shop that was voted out is still an entity.
    let mut game = nomic(json!({"neutrals": 9, "shop": true}));
    let law = propose(json!({"shop": false, "anti_cycle": "v2"}));
    assert_eq!(refusal(&mut game, 0, law)["count"], 13);
}

#[test]
fn proposals_cannot_pile_up() {
    let mut game = nomic(json!({"players": 5}));
    (0..4).for_each(|seat| drop(play(&mut game, seat, items(64))));
    assert_eq!(
        refusal(&mut game, 4, items(1)),
        json!({"reason": "too_many_items_proposed", "most": 256})
    );

    // Each counts as 65, so 76 of them leave room for 60.
    for _ in 4..76 {
        close(&mut game);
        if game.phase() == 2 {
            close(&mut game);
        }
        play(&mut game, 0, items(64));
    }
    assert_eq!(
        refusal(&mut game, 1, items(60)),
        json!({"reason": "too_many_proposals", "most": 5_000})
    );
    play(&mut game, 1, items(59));
    assert!(!game.legal_moves(2).iter().any(|it| matches!(it, Move::Propose { .. })));
}
