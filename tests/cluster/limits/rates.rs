//! Who is charged for a request. The rates are scaled down, so that no test has to be fast to
//! exceed them.

use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Client, Database, Node, eventually};

/// Far more than any scaled burst.
const ENOUGH: usize = 300;

async fn strict_node(factor: &str, more: &[&str]) -> Node {
    Node::start_with(&Database::create().await, &[&["--rate-factor", factor], more].concat()).await
}

/// The first refusal, and how many requests came before it.
async fn exhaust(mut request: impl AsyncFnMut(usize) -> Answer) -> (usize, Answer) {
    for sent in 0..ENOUGH {
        let answer = request(sent).await;
        if answer.status == 429 {
            return (sent, answer);
        }
    }
    panic!("nothing was refused");
}

async fn sign_up_from(node: &Client, forwarded: &str) -> Answer {
    let request = node.request(Method::POST, "/players").header("X-Forwarded-For", forwarded);
    Answer::to(request.json(&json!({"name": "Ana"}))).await
}

#[tokio::test]
async fn a_player_is_charged_apart_from_their_address_and_their_neighbours() {
    let node = strict_node("0.01", &[]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    rui.get("/players/me").await.ok();

    let (taken, refusal) = exhaust(async |_| ana.get("/time").await).await;
    assert!(taken >= 5);
    assert!(refusal.refused(429, "rate_limited").contains("requests by one player"));
    node.get("/time").await.ok();

    let (_, refusal) = exhaust(async |_| node.get("/time").await).await;
    assert!(refusal.refused(429, "rate_limited").contains("without a token"));
    let (_, refusal) = exhaust(async |n| node.with_token(&n.to_string()).get("/time").await).await;
    assert!(refusal.refused(429, "rate_limited").contains("without a token"));
    assert_eq!(node.metric("edgewise_database_up").await, 1.0);
    for path in ["//healthz", "//readyz"] {
        assert_eq!(node.get(path).await.status, 200);
    }
    rui.get("/time").await.ok();
    eventually("the quota to refill", async || {
        (ana.get("/time").await.status == 200).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_socket_that_talks_too_fast_gets_errors_and_stays_open() {
    let node = strict_node("0.01", &[]).await;
    let (mut chatty, mut quiet) = (node.socket("").await, node.socket("").await);
    for id in 0..ENOUGH {
        chatty.send(json!({"type": "ping", "id": id.to_string()})).await;
    }
    let error = chatty.next_of("error").await;
    assert_eq!((&error["code"], &error["retry_after"]), (&json!("rate_limited"), &json!(1)));
    assert!(error["id"].as_str().unwrap().parse::<usize>().unwrap() >= 20);
    assert!(quiet.drain().await.is_empty());

    for _ in 1..ENOUGH {
        chatty.next().await;
    }
    eventually("the quota to refill", async || {
        chatty.send(json!({"type": "ping"})).await;
        (chatty.next().await["type"] == "pong").then_some(())
    })
    .await;
}

#[tokio::test]
async fn forwarded_addresses_are_ignored_unless_the_proxy_is_trusted() {
    for flags in [&[][..], &["--trusted-proxies", "192.0.2.0/24"]] {
        let node = strict_node("0.002", flags).await;
        let (taken, refusal) =
            exhaust(async |n| sign_up_from(&node, &format!("198.51.100.{}", n % 250)).await).await;
        assert!(taken >= 4);
        assert!(refusal.refused(429, "rate_limited").contains("sign-ups"));
    }
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_client_has_its_own_quota() {
    let node = strict_node("0.002", &["--trusted-proxies", "192.0.2.1, 127.0.0.1"]).await;
    // What a client writes itself stands before what the proxies add.
    let forged = |n: usize| format!("203.0.113.{}, 198.51.100.7, 192.0.2.1", n % 250);
    exhaust(async |n| sign_up_from(&node, &forged(n)).await).await;
    sign_up_from(&node, "198.51.100.8, 192.0.2.1").await.created();

    exhaust(async |n| sign_up_from(&node, &format!("2001:db8:0:1::{n:x}")).await).await;
    sign_up_from(&node, "2001:db8:0:2::1").await.created();
}

#[tokio::test]
async fn no_rate_limits_lifts_them_all() {
    let node = strict_node("0.001", &["--no-rate-limits"]).await;
    let (player, mut socket) = (node.player("Ana").await, node.socket("").await);
    for _ in 0..20 {
        node.player("Rui").await;
        player.get("/time").await.ok();
        assert!(socket.drain().await.is_empty());
    }
}
