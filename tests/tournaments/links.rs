//! Personal links, and the page that they open.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client, Node};

async fn sign_in(node: &Client, code: &str) -> Answer {
    node.post("/sign-in", json!({"code": code})).await
}

#[tokio::test]
async fn a_link_signs_its_entrant_in_until_it_is_issued_again() {
    let other = node().await;
    let node = Node::start_with(&other.db, &["--log", "trace"]).await;
    let event = Event::create(&node, online(json!({})), 2).await;
    let issue =
        async |request: Value| event.post("/links", request).await.created()["items"].clone();
    let links = issue(json!({})).await;
    assert_eq!(column(list(&links), "entrant"), json!(event.entrants));
    let (first, untouched) = (text(&links[0]["code"]), text(&links[1]["code"]));
    assert_eq!(links[0]["link"], format!("/sign-in#{first}"));

    let signed_in = sign_in(&node, &first.to_lowercase().replace('-', " ")).await.created();
    assert_includes(&signed_in, &json!({"id": event.entrants[0], "name": "P0"}));
    let entrant = other.as_player(&signed_in);
    let own = entrant.post("/players/me/link", json!({})).await.created();
    assert_eq!(sign_in(&node, text(&own["code"])).await.created()["id"], entrant.id);

    let second = issue(json!({"entrants": [entrant.id]})).await;
    sign_in(&node, first).await.refused(404, "unknown_code");
    entrant.get("/players/me").await.ok();
    let third = issue(json!({"entrants": [entrant.id], "sign_out": true})).await;
    entrant.get("/players/me").await.refused(401, "invalid_token");
    for replaced in [&second[0], &own] {
        sign_in(&node, text(&replaced["code"])).await.refused(404, "unknown_code");
    }

    let stored = "SELECT string_agg(row, ' ') FROM (
        SELECT c::text || encode(hash, 'escape') FROM sign_in_codes c
        UNION ALL SELECT body FROM tournament_changes) rows (row)";
    let stored: String =
        sqlx::query_scalar(stored).fetch_one(&mut node.db.connect().await).await.unwrap();
    for code in [untouched, text(&third[0]["code"])] {
        sign_in(&node, code).await.created();
        let kept = stored.clone() + &node.log();
        assert!(!kept.contains(code) && !kept.contains(&code.replace('-', "")));
    }
}

#[tokio::test]
async fn organisers_name_and_sign_in_only_the_players_whom_they_entered() {
    let node = node().await;
    let event = Event::create(&node, online(json!({})), 1).await;
    let pupil = event.sign_in().await.0[&event.entrants[0]].clone();
    let (ana, elsewhere) =
        (node.player("Ana").await, Event::create(&node, online(json!({})), 0).await);
    for (event, player) in [(&event, &ana), (&elsewhere, &pupil)] {
        event.by(player).post("/join", json!({})).await.ok();
        let request = json!({"entrants": [player.id], "sign_out": true});
        event.post("/links", request).await.refused(403, "not_your_entrant");
        let all = event.post("/links", json!({})).await.created();
        assert!(!all.to_string().contains(&player.id));
        let path = format!("/entrants/{}", player.id);
        event
            .send(Method::PATCH, &path, json!({"name": "X"}))
            .await
            .refused(403, "not_your_entrant");
        event.post("/remove-entrants", json!({"entrants": [player.id]})).await.ok();
        assert_ne!(player.get("/players/me").await.ok()["name"], "(erased)");
    }

    let renaming = pupil.request(Method::PATCH, "/players/me").json(&json!({"name": "Boss"}));
    Answer::to(renaming).await.refused(403, "not_organiser");
    let edits = json!({"name": "Inês", "school": "Évora", "rating": 1500});
    let path = format!("/entrants/{}", pupil.id);
    assert_includes(&event.send(Method::PATCH, &path, edits.clone()).await.ok(), &edits);
    let cleared = event.send(Method::PATCH, &path, json!({"rating": null})).await.ok();
    assert_includes(&cleared, &with(edits, json!({"rating": null})));
    assert_eq!(pupil.get("/players/me").await.ok()["name"], "Inês");
}

#[tokio::test]
async fn the_page_runs_only_its_own_files() {
    let node = node().await;
    let page = node.get("//sign-in").await;
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    assert_eq!(page.headers["referrer-policy"], "no-referrer");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    for rule in ["default-src 'none';", "script-src 'self';", "frame-ancestors 'none';"] {
        assert_mentions(policy, rule);
    }
    assert!(!policy.contains("unsafe") && !page.text.contains("://"));
    for (path, media_type) in
        [("assets/app.js", "text/javascript"), ("assets/styles/base.css", "text/css")]
    {
        assert_mentions(&page.text, &format!("\"/{path}\""));
        let file = node.get(&format!("//{path}")).await;
        assert_eq!(file.headers["content-type"], format!("{media_type}; charset=utf-8"));
        assert_eq!(file.headers["x-content-type-options"], "nosniff");
    }
}
