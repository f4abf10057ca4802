//! Recovery codes, devices and QR codes.

use reqwest::Method;

use super::*;
use crate::support::Answer;

#[tokio::test]
async fn a_recovery_code_outlasts_every_device_until_it_is_replaced() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"visibility": "private"})), 0).await;
    let teacher = &event.organiser;
    assert_eq!(teacher.get("/players/me").await.ok()["has_recovery_code"], false);
    let old = teacher.post("/players/me/recovery-code", json!({})).await.created();
    let new = teacher.post("/players/me/recovery-code", json!({})).await.created();
    teacher.post("/players/me/link", json!({})).await.created();
    assert_includes(
        &teacher.get("/sign-out").await.ok(),
        &json!({"has_recovery_code": true, "sole_organiser_of": 1}),
    );
    teacher.post("/sign-out", json!({})).await.done();

    node.post("/sign-in", json!({"code": old["code"]})).await.refused(404, "unknown_code");
    node.post("/sign-in", json!({"link": new["code"]})).await.refused(404, "unknown_code");
    let link = json!({"link": text(&new["link"]).strip_prefix("/sign-in#")});
    node.post("/sign-in", link.clone()).await.created();
    node.post("/sign-in", link).await.refused(404, "unknown_code");
    for _ in 0..2 {
        let back =
            node.as_player(&node.post("/sign-in", json!({"code": new["code"]})).await.created());
        event.by(&back).adjust(json!({"name": "Mine again"})).await.ok();
        back.post("/sign-out", json!({})).await.done();
    }
}

#[tokio::test]
async fn signing_a_pupil_out_also_voids_a_recovery_code_that_the_finder_of_her_slip_made() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let made = class.pupils[0].post("/players/me/recovery-code", json!({})).await.created();
    class
        .event
        .post("/links", json!({"entrants": [class.pupils[0].id], "sign_out": true}))
        .await
        .created();
    node.post("/sign-in", json!({"code": made["code"]})).await.refused(404, "unknown_code");
}

#[tokio::test]
async fn a_token_is_listed_with_the_browser_and_system_that_it_was_given_to() {
    let node = node().await;
    let ana = node.player("Ana").await;
    let code = ana.post("/players/me/recovery-code", json!({})).await.created()["code"].clone();
    let phone = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
    let request = node.request(Method::POST, "/sign-in").header("User-Agent", phone);
    Answer::to(request.json(&json!({"code": code}))).await.created();
    let devices = json!([{"browser": null, "system": null, "current": true}, {"browser": "Firefox", "system": "Android"}]);
    assert_includes(&json!(ana.all("/players/me/tokens").await), &devices);
}

#[tokio::test]
async fn qr_codes_come_in_order_and_within_limits() {
    let node = node().await;
    let ana = node.player("Ana").await;
    let made = ana.post("/qr-codes", json!({"texts": ["a", "é".repeat(150)]})).await.ok();
    let sizes: Vec<_> = list(&made["items"]).iter().map(|code| list(&code["rows"]).len()).collect();
    assert_eq!(sizes, [21, 69]);
    let top = text(&made["items"][0]["rows"][0]);
    assert!(top.starts_with("11111110") && top.ends_with("01111111"), "{top}");
    for texts in [vec![], vec!["a".to_owned(); 201], vec!["a".repeat(301)]] {
        ana.post("/qr-codes", json!({"texts": texts})).await.refused(422, "invalid_request");
    }
}
