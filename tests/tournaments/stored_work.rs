//! Release 0.1.0 was killed with work of every kind under way, and every later release must carry
//! it on. If this fails, change the code: the fixture stands for data that people already have.

use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::helpers::*;
use crate::receiver::Receiver;
use crate::support::{Database, Node, eventually};

const FIXTURE: Fixture = Fixture {
    last_migration: 7,
    rows: include_str!("fixtures/0.1.0/mid-work/rows.sql"),
    answers: include_str!("fixtures/0.1.0/mid-work/answers.jsonl"),
};
/// What was left waiting, and the secrets whose hashes are among the rows.
const WAITING: &str = include_str!("fixtures/0.1.0/mid-work/waiting.json");

#[tokio::test]
async fn stored_work_is_carried_on() {
    let waiting: Value = serde_json::from_str(WAITING).unwrap();
    let (db, mut receiver) = (FIXTURE.load().await, Receiver::start().await);
    let (old_host, host) = (text(&waiting["webhook"]["host"]), &receiver.host);
    db.execute(&format!("UPDATE webhooks SET url = replace(url, '{old_host}', '{host}')")).await;
    go_back_to_a_minute_after_the_kill(&db).await;
    let node = Node::start_with(&db, &["--no-rate-limits", "--webhook-hosts", host]).await;

    FIXTURE.check_amended_answers(&node.with_token(text(&waiting["token"])), unrate).await;
    node.post("/analysis", json!({"game": "graphomic"})).await.refused(403, "analysis_off");
    codes_and_seeks_still_hold(&node, &waiting).await;
    failed_deliveries_are_sent_again(&mut receiver, &waiting["webhook"]).await;
    the_bot_moves_and_the_game_counts(&node, &waiting).await;
    the_clock_and_the_break_run_out(&node, &mut receiver, &waiting).await;
}

/// Both rated matches were resigned before any move, and such a match no longer counts.
fn unrate(path: &str, answer: &mut Value) {
    if path.starts_with("/leaderboards/") || path.contains("/ratings/") {
        answer["items"] = json!([]);
    } else if let Some(ratings) = answer.get_mut("ratings") {
        *ratings = json!([]);
    }
}

/// By today's date, everything would have expired.
pub async fn go_back_to_a_minute_after_the_kill(db: &Database) {
    let age = "SELECT extract(epoch FROM game_time() - last_beat)::bigint * 1000 FROM cluster";
    db.pass_time_in_outage(MINUTE - db.count(age).await).await;
}

async fn codes_and_seeks_still_hold(node: &Node, waiting: &Value) {
    let signed_in = node.post("/sign-in", json!({"code": waiting["sign_in_code"]})).await.created();
    assert_eq!(signed_in["name"], "Rui");
    let rui = node.as_player(&signed_in);
    let joined = rui.post("/join", json!({"code": waiting["join_code"]})).await.ok();
    assert_includes(&joined, &json!({"id": waiting["lobby"], "status": "playing"}));

    let paired = rui.post("/seeks", waiting["seek"]["request"].clone()).await.created();
    let ana = node.with_token(text(&waiting["token"]));
    let stored = ana.get(&format!("/seeks/{}", text(&waiting["seek"]["id"]))).await.ok();
    assert_includes(&stored, &json!({"status": "paired", "match": paired["match"]}));
}

async fn failed_deliveries_are_sent_again(receiver: &mut Receiver, webhook: &Value) {
    let mut unsent = webhook["deliveries"].as_object().unwrap().clone();
    while !unsent.is_empty() {
        let call = receiver.next().await;
        let first_attempt = unsent.remove(call.header("webhook-id")).expect("a pending delivery");
        assert_includes(&call.verified(&webhook["secret"]), &first_attempt);
    }
}

async fn the_bot_moves_and_the_game_counts(node: &Node, waiting: &Value) {
    // Nobody reads the match, so only its timer can wake the bot.
    let id = text(&waiting["match_with_a_bot_on_turn"]);
    let moves = format!("SELECT count(*) FROM events WHERE match_id = '{id}' AND version > 1");
    eventually("the bot to move", async || (node.db.count(&moves).await > 0).then_some(())).await;

    let id = text(&waiting["tournament_with_an_uncounted_game"]);
    let standings = node.get(&format!("/tournaments/{id}/standings")).await.ok();
    let expected = json!([{"name": "Rui", "points": 1.0}, {"name": "Eva Maria", "points": 0.0}]);
    assert_includes(&standings["items"], &expected);
}

async fn the_clock_and_the_break_run_out(node: &Node, receiver: &mut Receiver, waiting: &Value) {
    node.db.pass_time(11 * MINUTE).await;
    let call = receiver.next().await;
    let ended = json!({"match": waiting["match_on_the_clock"], "result": {"reason": "timeout"}});
    assert_includes(&call.unverified()["data"], &ended);

    let path = format!("/tournaments/{}", text(&waiting["tournament_in_a_break"]));
    eventually("round 2", async || (node.get(&path).await.ok()["round"] == 2).then_some(())).await;
}
