//! Ratings, histories and leaderboards.

use futures_util::future::join_all;
use serde_json::{Value, json};
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use crate::helpers::*;
use crate::support::{HeldCommits, Node, Player, server};

fn rated() -> Value {
    json!({"game": "slimetrail", "rated": true})
}

async fn beat(winner: &Player, loser: &Player) -> String {
    let id = seat(&[winner, loser], rated()).await;
    loser.act(&id, "resign").await.ok();
    id
}

async fn ratings(player: &Player) -> Value {
    player.get(&format!("/players/{}", player.id)).await.ok()["ratings"].take()
}

fn history(player: &Player) -> String {
    format!("/players/{}/ratings/slimetrail", player.id)
}

fn tally(rating: &Value) -> [i64; 3] {
    ["wins", "draws", "losses"].map(|key| rating[key].as_i64().unwrap())
}

#[track_caller]
fn assert_rating(shown: &Value, rating: f64, deviation: f64) {
    let is_near = |key: &str, expected: f64| (shown[key].as_f64().unwrap() - expected).abs() < 1e-6;
    assert!(is_near("rating", rating), "{shown} is not {rating}");
    assert!(is_near("deviation", deviation), "{shown} is not ± {deviation}");
}

fn glicko(ratings: &mut [Glicko2Rating], first: usize, second: usize, outcome: Outcomes) {
    (ratings[first], ratings[second]) =
        glicko2(&ratings[first], &ratings[second], &outcome, &Glicko2Config::new());
}

#[tokio::test]
async fn slimetrail_is_rated_by_glicko_2() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let mut expected = [Glicko2Rating::new(); 3];

    let won = seat(&[&ana, &rui], rated()).await;
    walk(&won, [&ana, &rui], &BLUE_WINS).await;
    glicko(&mut expected, 0, 1, Outcomes::WIN);
    let first = &ratings(&ana).await[0];
    let rounded = ["rating", "deviation", "score"].map(|key| first[key].as_f64().unwrap().round());
    assert_eq!(rounded, [1662.0, 290.0, 1082.0]);

    let drawn = seat(&[&eva, &ana], rated()).await;
    eva.act(&drawn, "offer-draw").await.ok();
    ana.act(&drawn, "offer-draw").await.ok();
    glicko(&mut expected, 2, 0, Outcomes::DRAW);
    let timed = json!({"game": "slimetrail", "rated": true, "clock": {"initial_ms": 1}});
    let flagged = seat(&[&ana, &rui], timed).await;
    await_stored(&node.db, &flagged, "finished").await;
    glicko(&mut expected, 0, 1, Outcomes::LOSS);
    let casual = seat(&[&ana, &rui], slimetrail()).await;
    ana.act(&casual, "resign").await.ok();

    let tallies = [(&ana, [1, 1, 1]), (&rui, [1, 0, 1]), (&eva, [0, 1, 0])];
    for ((player, results), expected) in tallies.into_iter().zip(expected) {
        let shown = ratings(player).await;
        assert_eq!(each(list(&shown), "game"), json!(["slimetrail"]));
        assert_rating(&shown[0], expected.rating, expected.deviation);
        assert_eq!(tally(&shown[0]), results);
    }
    let changes = node.all(&format!("{}?limit=2", history(&ana))).await;
    assert_eq!(each(&changes, "match"), json!([flagged, drawn, won]));
    assert_rating(&changes[0], expected[0].rating, expected[0].deviation);
    let total: f64 = changes.iter().map(|change| change["change"].as_f64().unwrap()).sum();
    assert_rating(&changes[0], 1500.0 + total, expected[0].deviation);
    assert_eq!(each(&node.all("/results").await, "rated"), json!([true, true, true, false]));
}

#[tokio::test]
async fn graphomic_tables_and_shared_wins_are_rated_by_weng_lin() {
    let node = server().await;
    let table: [Player; 4] = players(&node).await;
    let start = [[[0, 1, 0, 0], [1, 0, 0, 0], [0; 4], [0; 4]]];
    let request =
        json!({"game": "graphomic", "rated": true, "rules": {"players": 4, "start": start}});

    let shared = seat(&table.each_ref(), request.clone()).await;
    table[3].act(&shared, "resign").await.ok();
    let ended = table[2].play(&shared, strengthen(1, 2)).await.ok();
    assert_eq!(ended["result"]["winners"], json!([0, 1]));
    let drawn = seat(&table.each_ref(), request).await;
    table[0].act(&drawn, "resign").await.ok();
    for player in &table[1..] {
        player.act(&drawn, "offer-draw").await.ok();
    }

    let mut expected = vec![vec![WengLinRating::new()]; 4];
    for ranks in [[1, 1, 2, 3], [2, 1, 1, 1]] {
        let teams = expected.iter().map(Vec::as_slice).zip(ranks.map(MultiTeamOutcome::new));
        expected = weng_lin_multi_team(&teams.collect::<Vec<_>>(), &WengLinConfig::new());
    }
    let tallies = [[1, 0, 1], [1, 1, 0], [0, 1, 1], [0, 1, 1]];
    for ((player, expected), results) in table.iter().zip(expected).zip(tallies) {
        let shown = &ratings(player).await[0];
        assert_rating(shown, expected[0].rating, expected[0].uncertainty);
        assert_eq!((text(&shown["game"]), tally(shown)), ("graphomic", results));
    }
    assert!(node.all("/leaderboards/slimetrail").await.is_empty());
    assert_eq!(node.all("/leaderboards/graphomic").await[0]["name"], "Rui");
}

#[tokio::test]
async fn each_result_counts_once_through_a_crash_and_on_two_nodes() {
    let mut node = server().await;
    let db = node.db.clone();
    let [ana, rui] = players(&node).await;
    beat(&ana, &rui).await;
    ratings(&ana).await;

    // The lock holds the node in the middle of counting, which is where it dies.
    let holder = HeldCommits::to(&db, "rating_changes").await;
    for _ in 0..5 {
        beat(&ana, &rui).await;
    }
    let asking = tokio::spawn(ana.request(reqwest::Method::GET, "/players/me").send());
    holder.until_one_waits().await;
    node.kill().await;
    drop((asking, holder));

    let (one, two) = tokio::join!(Node::start(&db), Node::start(&db));
    join_all([&one, &two].repeat(3).into_iter().map(async |node| {
        beat(&ana.on(node), &rui.on(node)).await;
        ratings(&ana.on(node)).await
    }))
    .await;

    let mut expected = [Glicko2Rating::new(); 2];
    (0..12).for_each(|_| glicko(&mut expected, 0, 1, Outcomes::WIN));
    let shown = &ratings(&ana.on(&two)).await[0];
    assert_eq!(tally(shown), [12, 0, 0]);
    assert_rating(shown, expected[0].rating, expected[0].deviation);
    assert_eq!(one.all(&history(&rui)).await.len(), 12);
}

#[tokio::test]
async fn a_leaderboard_ranks_by_score_and_a_history_hides_unlisted_matches() {
    let node = server().await;
    let [ana, rui, eva, ivo] = players(&node).await;
    for (winner, loser) in [(&eva, &ana), (&eva, &rui), (&ana, &rui), (&eva, &ana)] {
        beat(winner, loser).await;
    }
    let alone = ivo.create(json!({"game": "slimetrail", "seat": "all"})).await;
    walk(&alone, [&ivo, &ivo], &BLUE_WINS).await;
    let leaders = node.all("/leaderboards/slimetrail?limit=2").await;
    assert_eq!(each(&leaders, "name"), json!(["Eva", "Ana", "Rui"]));
    assert_eq!(each(&leaders, "rank"), json!([1, 2, 3]));
    assert_eq!(leaders[1]["score"], ratings(&ana).await[0]["score"]);
    assert_eq!(ratings(&ivo).await, json!([]));

    let request = json!({"game": "slimetrail", "rated": true, "visibility": "unlisted"});
    let private = seat(&[&ana, &rui], request).await;
    ana.act(&private, "resign").await.ok();
    assert_eq!(rui.all(&history(&ana)).await[0]["match"], private);
    assert_eq!(eva.all(&history(&ana)).await[0]["match"], json!(null));

    let nobody = "/players/00000000-0000-7000-8000-000000000000/ratings/slimetrail";
    node.get(nobody).await.refused(404, "unknown_player");
    node.get("/leaderboards/chess").await.refused(400, "invalid_path");
}
