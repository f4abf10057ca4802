//! What the server says about itself: its OpenAPI document, `/docs`, CORS and request ids.

use reqwest::Method;
use serde_json::{Value, json};

use crate::common::{OPENAPI, assert_includes, assert_mentions, duel, type_tags};
use crate::support::{Answer, Node, server};

#[tokio::test]
async fn openapi_yaml_is_current() {
    let printed = Node::command().arg("openapi").output().await.unwrap().stdout;
    assert!(
        printed == OPENAPI.as_bytes(),
        "openapi.yaml is stale: run `cargo run -- openapi > openapi.yaml`"
    );
}

#[test]
fn openapi_yaml_describes_both_games_and_the_socket() {
    let document: Value = yaml_serde::from_str(OPENAPI).unwrap();
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let target = reference.split('"').next().unwrap();
        assert!(document.pointer(target).is_some(), "{target} does not resolve");
    }
    let schemas = &document["components"]["schemas"];
    for part in ["Rules", "Move", "State"] {
        for game in ["Slimetrail", "Graphomic"] {
            assert_mentions(&schemas[part].to_string(), game);
        }
    }
    let guide = include_str!("../../docs/websocket.md");
    for side in ["ClientMessage", "ServerMessage"] {
        for kind in type_tags(&schemas[side]) {
            assert!(guide.contains(&format!("`{kind}`")), "docs/websocket.md lacks `{kind}`");
        }
    }
}

#[tokio::test]
async fn docs_load_nothing_from_another_site() {
    let server = server().await;
    for path in ["//healthz", "//readyz"] {
        assert_eq!(server.get(path).await.status, 200);
    }
    let printed = Node::command().arg("openapi").output().await.unwrap().stdout;
    assert!(server.get("//openapi.yaml").await.text.as_bytes() == printed);

    let page = server.get("//docs").await.text;
    let links = [r#"src=""#, r#"href=""#].into_iter().flat_map(|key| page.split(key).skip(1));
    let links: Vec<_> = links.map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(links.iter().any(|link| link.ends_with("swagger-ui-bundle.js")), "{page}");
    for link in links {
        assert!(!link.contains("//"), "{link} is on another site");
        assert_eq!(server.get(&format!("//docs/{link}")).await.status, 200, "{link}");
    }
    let settings = server.get("//docs/swagger-initializer.js").await.text;
    assert_mentions(&settings, r#""url": "/openapi.yaml""#);
    assert_mentions(&settings, r#""validatorUrl": "none""#);
    assert!(!settings.contains("://"), "{settings}");
}

#[tokio::test]
async fn a_page_on_another_origin_can_use_the_api() {
    let server = server().await;
    let from_page =
        |method, path| server.request(method, path).header("Origin", "http://localhost:3000");
    let headers = "authorization,content-type,idempotency-key";
    let preflight = from_page(Method::OPTIONS, "/players/me")
        .header("Access-Control-Request-Method", "PATCH")
        .header("Access-Control-Request-Headers", headers);
    let allowed = Answer::to(preflight).await;
    assert_eq!(allowed.status, 200);
    assert_eq!(allowed.headers["access-control-allow-origin"], "*");
    assert_eq!(allowed.headers["access-control-allow-methods"], "*");
    assert_eq!(allowed.headers["access-control-allow-headers"], headers);
    for path in ["/games", "/players/me", "/nothing", "//openapi.yaml"] {
        let answer = Answer::to(from_page(Method::GET, path)).await;
        assert_eq!(answer.headers["access-control-allow-origin"], "*", "{path}");
        assert_eq!(answer.headers["access-control-expose-headers"], "*", "{path}");
    }
}

#[tokio::test]
async fn every_answer_has_a_request_id_that_finds_its_log_line() {
    let server = server().await;
    let (id, blue, _) = duel(&server).await;
    let logged = |answer: &Answer| {
        let id = answer.headers["x-request-id"].to_str().unwrap();
        let log = server.log();
        let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        Value::from_iter(lines.filter(|line| line["request_id"] == id))
    };
    let line =
        json!({"method": "POST", "path": format!("/api/v1/matches/{id}/moves"), "status": 200});
    assert_includes(&logged(&blue.go(&id, "d4").await), &json!([line]));
    let line =
        json!({"path": "/api/v1/matches/{id}/moves", "status": 409, "code": "not_your_turn"});
    assert_includes(&logged(&blue.go(&id, "c3").await), &json!([line]));

    for (given, is_kept) in [("proxy-17", true), ("two words", false)] {
        let request = server.request(Method::GET, "/nothing").header("X-Request-Id", given);
        let answer = Answer::to(request).await;
        assert_eq!(answer.headers["x-request-id"] == given, is_kept);
        assert_includes(&logged(&answer), &json!([{"status": 404}]));
    }
}
