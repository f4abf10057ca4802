//! Personal links, and the page that they open.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client, Node};

async fn sign_in(node: &Client, code: &str) -> Answer {
    node.post("/sign-in", json!({"code": code})).await
}

fn secret(pass: &Value) -> &str {
    text(&pass["link"]).strip_prefix("/sign-in#").unwrap()
}

/// An event with one entrant, and their link and code.
async fn slip(node: &Node) -> (Event, Value) {
    let event = Event::create(node, online(json!({})), 1).await;
    let pass = event.post("/links", json!({})).await.created()["items"][0].take();
    (event, pass)
}

#[tokio::test]
async fn a_link_works_once_and_does_not_give_the_code_away() {
    let node = node().await;
    let (_, pass) = slip(&node).await;
    assert_ne!(secret(&pass), pass["code"]);
    node.post("/sign-in", json!({"link": pass["code"]})).await.refused(404, "unknown_code");
    node.post("/sign-in", json!({})).await.refused(422, "invalid_request");
    let uses = ["link", "code", "link", "code"].map(|key| json!({key: secret(&pass)}));
    let answers = join_all(uses.map(|body| node.post("/sign-in", body))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 404, 404, 404]);

    let pupil = node.as_player(&sign_in(&node, text(&pass["code"])).await.created());
    for by_link in [true, false] {
        let own = pupil.post("/players/me/link", json!({})).await.created();
        let (link, code) = (secret(&own), text(&own["code"]));
        sign_in(&node, if by_link { link } else { code }).await.created();
        for spent in [link, code] {
            sign_in(&node, spent).await.refused(404, "unknown_code");
        }
    }
}

#[tokio::test]
async fn after_signing_out_only_the_slip_signs_in() {
    let node = node().await;
    let (event, pass) = slip(&node).await;
    let pupil = node.as_player(&sign_in(&node, text(&pass["code"])).await.created());
    let own = pupil.post("/players/me/link", json!({})).await.created();
    let outlook = json!({"other_tokens": 0, "is_on_roster": true, "sole_organiser_of": 0});
    assert_includes(&pupil.get("/sign-out").await.ok(), &outlook);
    assert_eq!(pupil.post("/sign-out", json!({})).await.status, 204);
    for void in [secret(&pass), secret(&own), text(&own["code"])] {
        sign_in(&node, void).await.refused(404, "unknown_code");
    }
    let again = node.as_player(&sign_in(&node, text(&pass["code"])).await.created());
    assert_eq!(again.post("/sign-out", json!({})).await.status, 204);
    event.post("/remove-entrants", json!({"entrants": [pupil.id]})).await.ok();
    assert_eq!(event.organiser.get(&format!("/players/{}", pupil.id)).await.ok()["name"], "P0");

    assert_eq!(event.organiser.get("/sign-out").await.ok()["sole_organiser_of"], 1);
    event.adjust(json!({"co_organisers": [node.player("Colleague").await.id]})).await.ok();
    assert_eq!(event.organiser.get("/sign-out").await.ok()["sole_organiser_of"], 0);
}

#[tokio::test]
async fn a_slip_outlasts_the_limit_on_tokens() {
    let node = node().await;
    let (_, pass) = slip(&node).await;
    let mut lessons = Vec::new();
    for _ in 0..52 {
        lessons.push(node.as_player(&sign_in(&node, text(&pass["code"])).await.created()));
        lessons[lessons.len() - 1].get("/players/me").await.ok();
    }
    lessons[1].get("/players/me").await.refused(401, "invalid_token");
    assert_eq!(lessons[2].all("/players/me/tokens").await.len(), 50);
}

#[tokio::test]
async fn a_repeated_request_voids_no_slip() {
    let node = node().await;
    let (mut event, first) = slip(&node).await;
    assert_eq!(event.post("/links", json!({})).await.created()["items"], json!([]));
    event.post("/links", json!({"sign_out": true})).await.refused(422, "invalid_request");
    event.enter(json!([{"name": "Late"}])).await;
    let racing = join_all([(); 4].map(|()| event.post("/links", json!({})))).await;
    let late: Vec<_> = racing.iter().flat_map(|it| list(&it.created()["items"]).to_vec()).collect();
    assert_eq!(column(&late, "name"), json!(["Late"]));
    for pass in [&first, &late[0]] {
        sign_in(&node, text(&pass["code"])).await.created();
    }

    let all = event.post("/links", json!({"all": true})).await.created();
    assert_eq!(column(list(&all["items"]), "entrant"), json!(event.entrants));
    for void in [text(&first["code"]), secret(&first)] {
        sign_in(&node, void).await.refused(404, "unknown_code");
    }
    sign_in(&node, text(&all["items"][0]["code"])).await.created();
}

#[tokio::test]
async fn a_code_signs_its_entrant_in_until_it_is_replaced() {
    let other = node().await;
    let node = Node::start_with(&other.db, &["--log", "trace"]).await;
    let event = Event::create(&node, online(json!({})), 2).await;
    let issue =
        async |request: Value| event.post("/links", request).await.created()["items"].clone();
    let links = issue(json!({})).await;
    assert_eq!(column(list(&links), "entrant"), json!(event.entrants));
    let (first, untouched) = (text(&links[0]["code"]), text(&links[1]["code"]));

    let signed_in = sign_in(&node, &first.to_lowercase().replace('-', " ")).await.created();
    assert_includes(&signed_in, &json!({"id": event.entrants[0], "name": "P0"}));
    let entrant = other.as_player(&signed_in);
    let own = entrant.post("/players/me/link", json!({})).await.created();
    assert_eq!(sign_in(&node, text(&own["code"])).await.created()["id"], entrant.id);

    let own = entrant.post("/players/me/link", json!({})).await.created();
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
    for code in [untouched, text(&third[0]["code"]), secret(&third[0])] {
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
