//! Slimetrail games as plain text.

use serde_json::json;

use crate::helpers::*;
use crate::support::{Answer, Client, Player, server};

async fn import(player: &Player, query: &str, list: &str) -> Answer {
    player.post_bytes(&format!("/records/move-list{query}"), list.to_owned()).await
}

async fn move_list(node: &Client, id: &str) -> Answer {
    node.get(&format!("/matches/{id}/move-list")).await
}

#[tokio::test]
async fn case_numbering_spacing_and_line_ends_do_not_matter() {
    let node = server().await;
    let [ana] = players(&node).await;
    let typings = [
        "1. d4 c3 2. b2 a1",
        "d4 c3 b2 a1",
        "D4 C3 B2 A1\n",
        "1.d4 c3\r\n2.b2 a1\r\n",
        "1) d4 c3\r2) b2 a1\r",
        "\u{feff}\n\n  1 .\td4\u{a0}c3 \n\n 2 :  b2,a1.",
        "1. d4 1... c3 2. b2 2… a1",
        "1 d4\n2 c3\n3 b2\n4 a1",
        "10. d4 c3 7. b2 a1",
        "01 - d4 – c3; 02 — b2 - a1",
        "1d4 c3 2b2 a1",
        "d4c3b2a1",
        "1º d4/c3 2º b2/a1",
        "#1 d4 c3 [2] b2 | a1",
        "\"1\",\"d4\",\"c3\"\n\"2\",\"b2\",\"a1\"",
        "1. d4 c3 2. b2 a1 1-0",
    ];
    for typed in typings {
        let copy = import(&ana, "", typed).await.created();
        assert_eq!(copy["result"], json!({"winners": [0], "reason": "goal"}), "{typed:?}");
        assert_eq!(move_list(&node, text(&copy["id"])).await.text, "1. d4 c3 2. b2 a1\n");
    }
    assert!(ana.all("/results").await.is_empty());
}

#[tokio::test]
async fn a_score_carries_an_ending_that_was_not_on_the_board() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    walk(&id, [&ana, &rui], &["D4", "c3", "c4"]).await;
    assert_eq!(move_list(&node, &id).await.text, "1. d4 c3 2. c4\n");
    ana.act(&id, "resign").await.ok();
    assert_eq!(move_list(&node, &id).await.text, "1. d4 c3 2. c4 0-1\n");

    let scores = [
        (&["1-0", "1 – 0", "1—0", "1:0"][..], json!({"winners": [0], "reason": "resignation"})),
        (&["0-1", "0  -  1"], json!({"winners": [1], "reason": "resignation"})),
        (&["1/2-1/2", "½–½", "0,5 - 0,5"], json!({"winners": [], "reason": "agreement"})),
        (&["", "*", "3."], json!(null)),
    ];
    for (spellings, result) in scores {
        for score in spellings {
            let copy = import(&ana, "", &format!("1. d4 c3 2. c4 {score}")).await.created();
            assert_eq!(copy["result"], result, "{score}");
        }
    }
}

#[tokio::test]
async fn a_fault_is_named_by_move_and_line() {
    let node = server().await;
    let [ana] = players(&node).await;
    let wrong = [
        ("1. d4 c3\n2. d4", "move 3 (line 2): d4 is slimed"),
        ("1. d4 c3\r\n\r\n2. b2 g7", "move 4 (line 3): g7 is not next to the token on b2"),
        ("1. d4\rcc3", "move 2 (line 2): `cc3` is not a cell such as d4"),
        ("d4 c3 b2 a1 a2", "move 5 (line 1): the game is over"),
        ("d4 1-0 c3", "move 2 (line 1): `c3` comes after the score"),
        ("d4 c3 b2 a1 0-1", "the score is wrong: the moves lead to 1-0"),
        (" 1.\n", "the move list has no moves"),
    ];
    for (list, detail) in wrong {
        assert_eq!(refused(&node, import(&ana, "", list), 422, "invalid_record").await, detail);
    }
}

#[tokio::test]
async fn a_move_list_is_for_any_grid_and_nothing_else() {
    let node = server().await;
    let [ana] = players(&node).await;
    let wide = r#"?rules={"board":{"type":"square","width":20,"height":20}}"#;
    let copy = import(&ana, wide, "1. j10 i9 2. J9").await.created();
    assert_eq!(copy["state"], json!({"token": "j9", "slime": ["k11", "j10", "i9"]}));
    let copy = import(&ana, "?preset=rastros", "d4").await.created();
    assert_eq!(copy["rules"]["variant"], "rastros");
    refused(&node, import(&ana, "?preset=chess", "d4"), 422, "invalid_rules").await;
    let detail = refused(&node, import(&ana, "?rules=hex", "d4"), 400, "invalid_query").await;
    assert!(detail.starts_with("rules: "), "{detail}");

    let graph = json!({
        "board": {"type": "graph", "edges": [["a", "b"], ["b", "c"]]},
        "start": "b", "goals": [["a"], ["c"]],
    });
    refused(&node, import(&ana, &format!("?rules={graph}"), "a"), 422, "no_move_list").await;
    for (game, rules) in [("slimetrail", graph), ("graphomic", json!({}))] {
        let id = ana.create(json!({"game": game, "rules": rules, "seat": "all"})).await;
        move_list(&node, &id).await.refused(422, "no_move_list");
    }
    move_list(&node, &ana.create(slimetrail()).await).await.refused(409, "match_not_started");
}
