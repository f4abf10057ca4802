//! A match as an SVG picture, and the pages that other sites may frame.

use roxmltree::Document;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Client, server};

/// The picture's texts in order, its title first. It must be well formed, and hold only shapes and text.
async fn texts(client: &Client, id: &str, query: &str) -> Vec<String> {
    let answer = client.get(&format!("/matches/{id}/image?{query}")).await;
    assert_eq!(answer.headers["content-type"], "image/svg+xml", "{}", answer.text);
    assert!(!answer.text.contains("NaN") && !answer.text.contains("inf"));
    let picture = Document::parse(&answer.text).unwrap();
    let allowed = ["svg", "title", "g", "rect", "circle", "polygon", "polyline", "text"];
    assert!(
        picture
            .descendants()
            .filter(|it| it.is_element())
            .all(|it| allowed.contains(&it.tag_name().name()))
    );
    picture.descendants().filter(|it| it.is_text()).map(|it| it.text().unwrap().into()).collect()
}

#[tokio::test]
async fn a_slimetrail_picture_shows_any_version_in_either_language() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    walk(&id, [&ana, &rui], &BLUE_WINS).await;
    for (query, title, trail, sides) in [
        ("", "After move 4 · Won by: Blue", &["1", "2", "3"][..], ["Ana", "Rui"]),
        ("version=1", "At the start · Waiting for players", &[], ["Ana", "Red"]),
        (
            "version=5&language=pt&names=false",
            "Após a jogada 3 · A jogar: Vermelho",
            &["1", "2"],
            ["Azul", "Vermelho"],
        ),
    ] {
        let lettering = "a 1 2 3 4 5 6 7 b c d e f g".split(' ').collect();
        let expected = [vec![title], trail.into(), lettering, vec![title], sides.into()].concat();
        assert_eq!(texts(&node, &id, query).await, expected);
    }
    rui.delete("/players/me").await.done();
    assert_eq!(texts(&node, &id, "language=pt").await.last().unwrap(), "(apagado)");
    node.get(&format!("/matches/{id}/image?version=7")).await.refused(404, "unknown_version");
}

#[tokio::test]
async fn a_graphomic_picture_has_the_matrix_by_rows_and_every_preset_has_a_picture() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = seat(&[&ana, &rui, &eva], graphomic()).await;
    ana.play(&id, json!({"type": "adapt", "from": 1, "to": 2, "delta": -1})).await.ok();
    let title = "Phase 1 · To move: B, C";
    let (matrix, ring) = ("↱ A A 0 0 0 B B 0 0 −1 C C 0 0 0", "A B C −1");
    assert_eq!(
        texts(&node, &id, "").await.join(" "),
        format!("{title} {matrix} {ring} {title} A Ana B Rui C Eva")
    );

    for game in list(&node.get("/games").await.ok()["items"]) {
        for preset in list(&game["presets"]) {
            let id = ana.create(json!({"game": game["name"], "preset": preset["name"]})).await;
            assert!(texts(&node, &id, "").await.iter().any(|it| it.starts_with("Ana")), "{preset}");
        }
    }
}

#[tokio::test]
async fn names_stay_text_and_no_position_breaks_the_picture() {
    let node = server().await;
    let (name, vertex) = ("</text><script>alert('&')</script>", "<a href=\"x\">]]>\u{ffff}");
    let ana = node.player(name).await;
    for far in [0.0, 1e-320, 1.0, 1.7e308] {
        let board = json!({
            "type": "graph", "edges": [["b", vertex], [vertex, "r"]],
            "positions": {"b": [-far, 0], vertex: [0, far], "r": [far, 0]},
        });
        let rules = json!({"board": board, "start": vertex, "goals": [["b"], ["r"]]});
        let shown =
            texts(&node, &ana.create(json!({"game": "slimetrail", "rules": rules})).await, "")
                .await;
        assert!(
            shown.contains(&name.into()) && shown.contains(&vertex.replace('\u{ffff}', "\u{fffd}")),
            "{shown:?}"
        );
    }
}

#[tokio::test]
async fn only_the_embeds_may_be_framed() {
    let node = server().await;
    let embed = node.get("//assets/embed.html").await;
    for (path, is_embed) in [
        ("embed/matches/1?theme=dark", true),
        ("embed/tournaments/1", true),
        ("", false),
        ("matches/1", false),
        ("tournaments/embed/matches/1", false),
        ("assets/index.html", false),
    ] {
        let page = node.get(&format!("//{path}")).await;
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert_eq!(policy.contains("frame-ancestors 'none'"), !is_embed, "{path}");
        assert!(policy.contains("script-src 'self'"), "{path}");
        assert_eq!((page.status, page.text == embed.text), (200, is_embed), "{path}");
    }
    // A sandboxed frame has no origin, so even this site's scripts are another's to it.
    assert_eq!(embed.headers["access-control-allow-origin"], "*");
}

#[tokio::test]
async fn a_tall_board_fits_a_page_and_two_graphs_are_told_apart() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let board = json!({"type": "square", "width": 3, "height": 26});
    let tall = ana.create(json!({"game": "slimetrail", "rules": {"board": board}})).await;
    let picture = node.get(&format!("/matches/{tall}/image")).await.text;
    let picture = Document::parse(&picture).unwrap();
    let height: f64 = picture.root_element().attribute("height").unwrap().parse().unwrap();
    assert!(height < 1_000.0, "{height}");

    let id = ana.create(json!({"game": "graphomic", "rules": {"graphs": 2}})).await;
    let shown = texts(&node, &id, "language=pt").await;
    assert!(shown.contains(&"Grafo 1".into()) && shown.contains(&"Grafo 2".into()), "{shown:?}");
}
