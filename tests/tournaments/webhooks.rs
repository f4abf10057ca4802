//! Webhooks, against a receiver on loopback. The scenarios take turns on one clock.

use std::time::{Duration, SystemTime};

use chrono::DateTime;
use serde_json::{Value, json};

use crate::common::duel;
use crate::helpers::*;
use crate::receiver::Receiver;
use crate::support::{Client, Database, Node, Player, eventually};

async fn start(db: &Database, receiver: &Receiver) -> Node {
    Node::start_with(db, &["--no-rate-limits", "--webhook-hosts", &receiver.host]).await
}

#[tokio::test]
async fn webhooks_are_signed_retried_and_kept_through_a_crash() {
    let (db, mut receiver) = (Database::create().await, Receiver::start().await);
    let node = start(&db, &receiver).await;
    only_allowed_hosts_and_own_tournaments(&node, &receiver).await;
    matches_rounds_and_events_are_announced(&node, &mut receiver).await;
    failures_back_off_and_redirects_are_not_followed(&node, &mut receiver).await;
    a_busy_receiver_is_left_alone_and_a_gone_one_for_good(&node, &mut receiver).await;
    the_outbox_survives_a_kill(node, &mut receiver).await;
}

fn ms(time: &Value) -> i64 {
    DateTime::parse_from_rfc3339(text(time)).unwrap().timestamp_millis()
}

async fn await_delivery(owner: &Client, hook: &Value, is_it: impl Fn(&Value) -> bool) -> Value {
    let path = format!("/webhooks/{}/deliveries", text(&hook["id"]));
    eventually("a delivery", async || owner.all(&path).await.into_iter().next().filter(&is_it))
        .await
}

async fn only_allowed_hosts_and_own_tournaments(node: &Node, receiver: &Receiver) {
    let (ana, unlisted) = (node.player("Ana").await, Receiver::start().await);
    let hook = async |request| {
        ana.post("/webhooks", with(json!({"url": receiver.url("/")}), request)).await
    };
    hook(json!({"url": unlisted.url("/")})).await.refused(403, "host_not_allowed");
    hook(json!({"url": receiver.host})).await.refused(422, "invalid_request");
    for (path, cause) in [("/#\0", "U+0000"), ("/?a#\n", "U+000A"), ("/\u{85}", "U+0085")] {
        let answer = hook(json!({"url": receiver.url(path)})).await;
        assert_mentions(&answer.refused(422, "invalid_request"), cause);
    }
    hook(json!({"events": ["round.finished"]})).await.refused(422, "invalid_request");
    let event = Event::create(node, board(json!({})), 0).await;
    hook(json!({"tournament": event.id})).await.refused(403, "not_organiser");

    let own = hook(json!({})).await.created();
    let listed = ana.all("/webhooks").await;
    assert_eq!((&listed[0]["id"], listed[0].get("secret")), (&own["id"], None));
    let path = format!("/webhooks/{}", text(&own["id"]));
    event.organiser.get(&format!("{path}/deliveries")).await.refused(404, "unknown_webhook");
    event.organiser.delete(&path).await.refused(404, "unknown_webhook");
    assert_eq!(ana.delete(&path).await.status, 204);
    assert!(ana.all("/webhooks").await.is_empty());
}

#[tokio::test]
async fn no_host_is_allowed_by_default() {
    let (node, receiver) = (node().await, Receiver::start().await);
    let refused =
        node.player("Ana").await.post("/webhooks", json!({"url": receiver.url("/")})).await;
    assert_mentions(&refused.refused(403, "host_not_allowed"), &receiver.host);
}

async fn matches_rounds_and_events_are_announced(node: &Node, receiver: &mut Receiver) {
    let event = Event::create(node, online(json!({"rounds": 1})), 4).await;
    let request = json!({"url": receiver.url("/all"), "tournament": event.id});
    let hook = event.organiser.post("/webhooks", request).await.created();
    let mut next = async || receiver.next().await.verified(&hook["secret"]);
    let (field, round) = (event.sign_in().await, event.pair().await);

    field.win(&round["tables"][0], 0).await;
    assert_includes(
        &next().await,
        &json!({"type": "match.finished", "data": event.results().await[0]}),
    );
    event.set(1, 2, json!({"winners": []})).await.ok();
    let mut both = [next().await, next().await];
    both.sort_by_key(|body| body["type"].to_string());
    let expected = json!([{"type": "match.finished", "data": {"match": null, "table": 2}},
        {"type": "round.finished", "data": event.round(1).await}]);
    assert_includes(&json!(both), &expected);
    let finished = event.finish().await.ok();
    assert_includes(&next().await, &json!({"type": "tournament.finished", "data": finished}));

    // An event's webhook hears of its groups, and only what it asked for.
    let parent = Event::create(node, board(json!({"rounds": 1})), 4).await;
    let request =
        json!({"url": receiver.url("/"), "tournament": parent.id, "events": ["round.finished"]});
    let hook = parent.organiser.post("/webhooks", request).await.created();
    let groups = parent.post("/groups", json!({"size": 2})).await.created();
    let group = parent.stage(&groups["items"][1]["id"]);
    group.settle(&group.pair().await).await;
    assert_eq!(receiver.next().await.verified(&hook["secret"])["data"]["tournament"], group.id);
    let pending = "SELECT count(*) FROM deliveries WHERE due_at IS NOT NULL";
    eventually("an empty outbox", async || (node.db.count(pending).await == 0).then_some(())).await;
    assert_eq!(node.db.count("SELECT count(*) FROM deliveries").await, 5);
}

async fn failures_back_off_and_redirects_are_not_followed(node: &Node, receiver: &mut Receiver) {
    let (id, blue, red) = duel(node).await;
    let hook = blue.post("/webhooks", json!({"url": receiver.url("/mine")})).await.created();
    let (mut first_id, mut wait) = (None, 0);
    for (attempt, status, pause) in
        [(1, 500, 5_000), (2, 307, 30_000), (3, 404, 5 * MINUTE), (4, 200, 0)]
    {
        receiver.answer_with(status);
        let before = ms(&node.get("/time").await.ok()["time"]);
        match attempt {
            1 => drop(red.act(&id, "resign").await.ok()),
            _ => node.db.pass_time(wait).await,
        }
        let call = receiver.next().await;
        assert_eq!(call.verified(&hook["secret"])["data"]["match"], id);
        assert_eq!(call.path, "/mine");
        assert_eq!(
            call.header("webhook-id"),
            first_id.get_or_insert(call.header("webhook-id").to_owned())
        );
        let is_noted = |it: &Value| match it["failure"].as_str() {
            Some(failure) => failure.contains(&status.to_string()),
            None => it["next_attempt_at"].is_null(),
        };
        let delivery = await_delivery(&blue, &hook, is_noted).await;
        assert_eq!(delivery["attempts"], attempt);
        assert!(pause == 0 || ms(&delivery["next_attempt_at"]) >= before + pause, "{delivery}");
        wait = pause;
    }
}

/// Has the player finish a match.
async fn finish_a_match(player: &Player) {
    let id = player.create(json!({"game": "slimetrail", "seat": "all"})).await;
    player.post(&format!("/matches/{id}/resign"), json!({"seat": 0})).await.ok();
}

async fn a_busy_receiver_is_left_alone_and_a_gone_one_for_good(
    node: &Node,
    receiver: &mut Receiver,
) {
    let ana = node.player("Ana").await;
    let hook = ana.post("/webhooks", json!({"url": receiver.url("/")})).await.created();
    assert_eq!(hook.get("disabled_at"), Some(&Value::Null));
    let in_three_hours = httpdate::fmt_http_date(SystemTime::now() + Duration::from_hours(3));
    for (status, retry_after, minutes) in
        [(503, "7200", 120), (429, &in_three_hours, 180), (500, "99999999999", 24 * 60)]
    {
        receiver.answer_with(status);
        receiver.ask_to_wait(retry_after);
        let before = ms(&node.get("/time").await.ok()["time"]);
        finish_a_match(&ana).await;
        receiver.next().await;
        let failed = await_delivery(&ana, &hook, |it| it["failure"].is_string()).await;
        let wait = ms(&failed["next_attempt_at"]) - before;
        assert!((wait - minutes * MINUTE).abs() < 10 * MINUTE, "{retry_after}: {wait}");

        finish_a_match(&ana).await;
        node.db.pass_time(wait / 2_000 * 1_000).await;
        let held = await_delivery(&ana, &hook, |it| it["id"] != failed["id"]).await;
        assert_includes(
            &held,
            &json!({"attempts": 0, "next_attempt_at": failed["next_attempt_at"]}),
        );
        assert!(receiver.calls.is_empty());
        receiver.answer_with(204);
        node.db.pass_time(minutes * MINUTE).await;
        receiver.next().await;
        receiver.next().await;
    }

    receiver.answer_with(410);
    finish_a_match(&ana).await;
    receiver.next().await;
    let last = await_delivery(&ana, &hook, |it| it["failure"].is_string()).await;
    assert_includes(&last, &json!({"attempts": 1, "next_attempt_at": null}));
    assert!(ana.all("/webhooks").await[0]["disabled_at"].is_string());
    receiver.answer_with(204);
    finish_a_match(&ana).await;
    node.db.pass_time(10 * MINUTE).await;
    assert_eq!(await_delivery(&ana, &hook, |_| true).await, last);
    assert!(receiver.calls.is_empty());
}

#[tokio::test]
async fn a_name_leads_to_a_private_address_only_in_a_listed_network() {
    let (db, mut receiver) = (Database::create().await, Receiver::start().await);
    // To the client this is a name, and the system resolves it to 127.0.0.1 with no DNS.
    let host = receiver.host.replace("127.0.0.1", "127.1");
    let mut node = Node::start_with(&db, &["--no-rate-limits", "--webhook-hosts", &host]).await;
    let ana = node.player("Ana").await;
    let hook = ana.post("/webhooks", json!({"url": format!("http://{host}/")})).await.created();
    finish_a_match(&ana).await;
    let failed = await_delivery(&ana, &hook, |it| it["failure"].is_string()).await;
    assert_mentions(text(&failed["failure"]), "private network");
    node.kill().await;
    assert!(receiver.calls.is_empty());

    let _node = Node::start_with(&db, &["--webhook-hosts", &format!("{host},127.0.0.0/8")]).await;
    db.pass_time(10 * MINUTE).await;
    assert_eq!(receiver.next().await.header("webhook-id"), failed["id"]);
}

async fn the_outbox_survives_a_kill(mut sender: Node, receiver: &mut Receiver) {
    let (id, blue, red) = duel(&sender).await;
    let hook = blue.post("/webhooks", json!({"url": receiver.url("/")})).await.created();
    sender.kill().await;
    // With no hosts allowed this node sends nothing, so only the commit can have kept the delivery.
    let mut mute = Node::start(&sender.db).await;
    red.on(&mute).act(&id, "resign").await.ok();
    mute.kill().await;
    assert!(receiver.calls.is_empty());

    let _restarted = start(&sender.db, receiver).await;
    assert_eq!(receiver.next().await.verified(&hook["secret"])["data"]["match"], id);
}

#[tokio::test]
async fn a_player_who_asks_is_told_once_of_each_turn() {
    let (db, mut receiver) = (Database::create().await, Receiver::start().await);
    let node = start(&db, &receiver).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let request = json!({"url": receiver.url("/"), "events": ["match.your_turn"]});
    let hook = ana.post("/webhooks", request.clone()).await.created();
    let unasked = rui.post("/webhooks", json!({"url": receiver.url("/")})).await.created();
    assert_eq!(unasked["events"], json!(["match.finished"]));
    let event = Event::create(&node, board(json!({})), 0).await;
    let for_event =
        event.organiser.post("/webhooks", with(request, json!({"tournament": event.id})));
    assert_eq!(for_event.await.json()["reason"], "event_not_for_tournament");

    let rules = json!({"players": 2, "nomic": {}});
    let request = json!({"game": "graphomic", "rules": rules, "seat": 1, "visibility": "unlisted"});
    let id = ana.create(request).await;
    let pass = || json!({"type": "pass"});
    let mut expect = async |document: Value| {
        let call = receiver.next().await.verified(&hook["secret"]);
        assert_eq!(call["type"], "match.your_turn");
        assert_eq!(call["data"], json!({"match": document, "seats": [1]}));
    };
    expect(rui.act(&id, "join").await.ok()).await;
    ana.play(&id, json!({"type": "propose", "changes": {"bonus": true}})).await.ok();
    ana.play(&id, pass()).await.ok();
    expect(rui.play(&id, pass()).await.ok()).await;
    rui.play(&id, pass()).await.ok();
    for (owner, hook, count) in [(&ana, &hook, 2), (&rui, &unasked, 0)] {
        let path = format!("/webhooks/{}/deliveries", text(&hook["id"]));
        assert_eq!(owner.all(&path).await.len(), count);
    }
}
