//! Rules that change by vote, wherever a match can be read.

use serde_json::{Value, json};

use crate::common::*;
use crate::support::{Node, server};

fn propose(changes: Value) -> Value {
    json!({"type": "propose", "changes": changes})
}

#[tokio::test]
async fn the_rules_change_at_the_version_where_a_proposal_passes() {
    let server = server().await;
    // A table of this size has a checkpoint at every version.
    let (id, table) = server.started(graphomic(json!({"nomic": {}, "neutrals": 4}))).await;
    let mut socket = server.socket(&format!("?match={id}")).await;
    let mut watched = socket.next_of("snapshot").await["match"].take();
    let opening = watched["rules"].clone();

    let changes = json!({"shop": true, "graphs": 2, "items": [{"name": "key", "price": 2}]});
    let mut moves =
        vec![(0, propose(changes)), (2, json!({"type": "vote", "proposal": 1, "for": true}))];
    moves.extend([0, 1, 2, 0, 1, 2].map(|seat| (seat, pass())));
    moves.push((1, json!({"type": "adapt", "from": 7, "to": 0, "delta": 1, "graph": 1})));
    let (mut seen, mut changed_at) = (Vec::new(), Vec::new());
    for (seat, action) in moves {
        let answer = table[seat].play(&id, action).await.ok();
        let diff = socket.next_of("diff").await;
        apply(&mut watched, &diff);
        assert_eq!(watched, answer);
        if list(&diff["patch"]).iter().any(|operation| operation["path"] == "/rules") {
            assert_eq!(diff["event"]["effects"][0]["result"], "passed");
            changed_at.push(diff["version"].clone());
        }
        seen.push(answer);
    }
    assert_eq!((changed_at, &seen[6]["rules"]), (vec![seen[7]["version"].clone()], &opening));
    let key = json!({"name": "key", "price": 2, "value": 2, "holder": 7});
    assert_includes(
        &watched["rules"],
        &json!({"shop": true, "graphs": 2, "items": [key], "neutrals": 4}),
    );

    let other = Node::start(&server.db).await;
    assert_eq!(other.all("/matches").await, [watched.clone()]);
    for document in &seen {
        assert_eq!(version(&other, &id, &document["version"]).await, *document);
    }

    table[0].act(&id, "resign").await.ok();
    let ended = table[1].act(&id, "resign").await.ok();
    let record = server.get(&format!("/matches/{id}/record")).await.ok();
    assert_eq!(record["rules"], opening);
    let copy = table[0].post("/records", record).await.created();
    assert_eq!((&copy["rules"], &copy["state"]), (&ended["rules"], &ended["state"]));
    assert_eq!(table[0].act(&id, "rematch").await.created()["rules"], opening);
}

#[tokio::test]
async fn an_invalid_proposal_is_refused_as_the_same_rules_would_be_at_creation() {
    let server = server().await;
    let (id, table) = server.started(graphomic(json!({"nomic": {}, "neutrals": 10}))).await;
    for mut changes in
        [json!({"anti_cycle": "v2"}), json!({"items": [{"name": "key", "price": 1}]})]
    {
        let proposed = table[0].play(&id, propose(changes.clone())).await;
        proposed.refused(422, "illegal_move");
        changes["neutrals"] = json!(10);
        let created = table[0].post("/matches", graphomic(changes)).await.json();
        assert_includes(
            &proposed.json(),
            &json!({"reason": created["reason"], "params": created["params"]}),
        );
    }
    let fixed_key = table[0].play(&id, propose(json!({"players": 4}))).await;
    assert_mentions(&fixed_key.refused(422, "illegal_move"), "unknown field `players`");
}

#[tokio::test]
async fn analysis_sees_a_win_that_a_closing_proposal_brings() {
    let start = [[[0, 1], [0, 0]]];
    let rules = json!({"players": 2, "nomic": {}, "points": {}, "start": start});
    let vote = json!({"type": "vote", "proposal": 1, "for": true});
    let moves = [propose(json!({"points": null})), pass(), vote, pass(), pass()];
    let position = json!({"game": "graphomic", "rules": rules, "moves": moves});
    let analysis = server().await.post("/analysis", position).await.ok();
    let by_passing = json!({"move": pass(), "seats": [1], "winners": [0], "reason": "paths"});
    assert!(list(&analysis["winning_moves"]).contains(&by_passing), "{analysis}");
}
