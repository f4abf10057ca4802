//! Only organisers change a tournament.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::Answer;

/// Every operation under a tournament that is not a read, each with a body that it would accept.
fn changes(entrants: &[String]) -> Vec<(Method, String, Value)> {
    let document: Value = yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap();
    let mut changes = Vec::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        let Some(rest) = path.strip_prefix("/api/v1/tournaments/{id}") else { continue };
        let body = match rest.rsplit('/').next().unwrap() {
            // Entrants do these for themselves.
            "join" | "leave" | "decline" => continue,
            "entrants" | "roster" => json!([{"name": "Intruder"}]),
            "remove-entrants" | "swap" => json!({"entrants": entrants[..2]}),
            "invitations" => json!({"players": entrants[..1]}),
            "{round}" => json!({"kind": "half"}),
            "result" => json!({"winners": [0]}),
            "bots" => json!({"level": "easy"}),
            "seat" => json!({"entrant": entrants[0]}),
            "move" => json!({"group": UNKNOWN_ID}),
            "groups" => json!({"size": 2}),
            "final" => json!({"promote": 1}),
            _ => json!({}),
        };
        let rest = rest
            .replace("{entrant}", &entrants[0])
            .replace("{player}", &entrants[0])
            .replace("{round}", "1");
        for method in operations.as_object().unwrap().keys().filter(|&method| method != "get") {
            let body = if method == "delete" { json!({}) } else { body.clone() };
            let method = method.to_uppercase().parse().unwrap();
            changes.push((method, rest.replace("{table}", "1"), body));
        }
    }
    changes
}

#[tokio::test]
async fn nobody_but_its_organisers_can_change_a_tournament() {
    let node = node().await;
    let former = node.player("Former helper").await;
    let event = Event::create(&node, board(json!({"co_organisers": [former.id]})), 4).await;
    event.by(&former).pair().await;
    event.adjust(json!({"co_organisers": []})).await.ok();
    assert!(former.all("/players/me/tournaments").await.is_empty());
    let entrant = event.sign_in().await.0[&event.entrants[0]].clone();
    let rival = Event::create(&node, board(json!({})), 0).await.organiser;
    let before = event.get("").await.ok();

    let changes = changes(&event.entrants);
    assert_eq!(changes.len(), 37);
    for (method, rest, body) in changes {
        for player in [&former, &entrant, &rival] {
            let answer = event.by(player).send(method.clone(), &rest, body.clone()).await;
            answer.refused(403, "not_organiser");
        }
        let anonymous = node.request(method, &event.path(&rest)).json(&body);
        Answer::to(anonymous).await.refused(401, "missing_token");
    }
    event.by(&rival).post("/join", json!({})).await.refused(403, "sign_up_closed");
    assert_eq!(event.get("").await.ok(), before);
}

#[tokio::test]
async fn a_co_organiser_runs_the_event_or_the_one_group_that_names_them() {
    let node = node().await;
    let (helper, teacher) = (node.player("Helper").await, node.player("Teacher").await);
    let event = Event::create(&node, board(json!({"co_organisers": [helper.id]})), 8).await;
    let helped = event.by(&helper);
    helped.adjust(json!({"co_organisers": [teacher.id]})).await.refused(403, "not_organiser");
    let groups = helped.post("/groups", json!({"size": 4})).await.created();
    let [own, other] = [0, 1].map(|group| event.stage(&groups["items"][group]["id"]));
    own.adjust(json!({"co_organisers": [teacher.id]})).await.ok();

    own.by(&teacher).settle(&own.by(&helper).pair().await).await;
    other.by(&teacher).post("/rounds", json!({})).await.refused(403, "not_organiser");
    event.by(&teacher).finish().await.refused(403, "not_organiser");
    let outsider = json!({"entrants": [other.items("/entrants").await[0]["id"]]});
    own.by(&teacher).post("/links", outsider).await.refused(404, "unknown_entrant");
}
