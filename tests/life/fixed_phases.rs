//! Phases that last until their deadline, and proposals that close at one.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::server;

fn nomic(clock: Value) -> Value {
    json!({"game": "graphomic", "rules": {"nomic": {}}, "clock": clock})
}

fn propose(changes: Value) -> Value {
    json!({"type": "propose", "changes": changes})
}

fn vote_for(proposal: u32) -> Value {
    json!({"type": "vote", "proposal": proposal, "for": true})
}

#[tokio::test]
async fn a_fixed_phase_waits_for_its_deadline_and_keeps_its_rhythm() {
    let node = server().await;
    let (id, table) = node.started(nomic(json!({"phase_ms": DAY, "fixed": true}))).await;
    table[0].play(&id, propose(json!({"max_phases": 2}))).await.ok();
    table[1].play(&id, vote_for(1)).await.ok();
    for player in &table {
        player.play(&id, pass()).await.ok();
    }
    let waiting = node.look(&id).await;
    assert_eq!((&waiting["status"], &waiting["to_move"]), (&json!("playing"), &json!([])));
    assert_eq!((&waiting["state"]["phase"], &waiting["clock"]["fixed"]), (&json!(1), &json!(true)));
    refused(&node, table[0].play(&id, pass()), 409, "not_your_turn").await;

    node.db.pass_time(DAY + HOUR).await;
    let next = node.look(&id).await;
    assert_eq!((&next["state"]["phase"], &next["to_move"]), (&json!(2), &json!([0, 1, 2])));
    // A starved machine can cause an outage, and so give time back, at any moment.
    let gap = ms(&next["clock"]["deadline"]) - ms(&waiting["clock"]["deadline"]);
    assert!((DAY..DAY + HOUR / 2).contains(&gap), "{gap}");

    table[1].play(&id, strengthen(1, 1)).await.ok();
    node.db.pass_time(DAY).await;
    await_stored(&node.db, &id, "finished").await;
    let ended = node.look(&id).await;
    assert_eq!(
        (&ended["result"]["reason"], &ended["clock"]["deadline"]),
        (&json!("phase_limit"), &json!(null))
    );
    assert_eq!(events_of(&node, &id, "phase_ended").await[1]["effects"][0]["result"], "passed");

    let original = record(&node, &id).await;
    let copy = table[0].post("/records", original.clone()).await.created();
    assert_eq!((&copy["state"], &copy["rules"]), (&ended["state"], &ended["rules"]));
    let again = record(&node, text(&copy["id"])).await;
    assert_eq!((&again["actions"], &again["fixed_phases"]), (&original["actions"], &json!(true)));
}

#[tokio::test]
async fn only_a_phase_clock_can_be_fixed_and_only_a_fixed_phase_can_be_ended() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let request = json!({"game": "slimetrail", "clock": {"initial_ms": HOUR, "fixed": true}});
    refused(&node, ana.post("/matches", request), 422, "invalid_clock").await;
    for (game, reason) in [("graphomic", "phase_not_over"), ("slimetrail", "no_phase_to_end")] {
        let record =
            json!({"game": game, "fixed_phases": true, "actions": [{"type": "end_phase"}]});
        assert_eq!(ana.post("/records", record).await.json()["reason"], reason);
    }
}

#[tokio::test]
async fn an_ordinary_phase_that_runs_out_closes_proposals_too() {
    let node = server().await;
    let (id, table) = node.started(nomic(json!({"phase_ms": HOUR}))).await;
    table[0].play(&id, propose(json!({"bonus": true}))).await.ok();
    table[2].play(&id, vote_for(1)).await.ok();
    for has_passed in [false, true] {
        node.db.pass_time(HOUR + MINUTE).await;
        assert_eq!(node.look(&id).await["rules"]["bonus"], has_passed);
    }
}
