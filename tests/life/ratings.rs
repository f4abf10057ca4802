//! Ratings, histories and leaderboards.

use futures_util::future::join_all;
use serde_json::{Value, json};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use crate::helpers::*;
use crate::support::{Database, HeldCommits, Node, Player, server};

fn rated() -> Value {
    json!({"game": "slimetrail", "rated": true})
}

async fn beat(winner: &Player, loser: &Player) -> String {
    let id = seat(&[winner, loser], rated()).await;
    walk(&id, [winner, loser], &BLUE_WINS[..2]).await;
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
    walk(&drawn, [&eva, &ana], &BLUE_WINS[..2]).await;
    eva.act(&drawn, "offer-draw").await.ok();
    ana.act(&drawn, "offer-draw").await.ok();
    glicko(&mut expected, 2, 0, Outcomes::DRAW);
    let timed = json!({"game": "slimetrail", "rated": true, "clock": {"initial_ms": HOUR}});
    let flagged = seat(&[&ana, &rui], timed).await;
    walk(&flagged, [&ana, &rui], &BLUE_WINS[..2]).await;
    node.db.pass_time(2 * HOUR).await;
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
    table[3].play(&shared, pass()).await.ok();
    table[3].act(&shared, "resign").await.ok();
    let ended = table[2].play(&shared, strengthen(1, 2)).await.ok();
    assert_eq!(ended["result"]["winners"], json!([0, 1]));
    let drawn = seat(&table.each_ref(), request).await;
    for player in &table {
        player.play(&drawn, pass()).await.ok();
    }
    table[0].act(&drawn, "resign").await.ok();
    for player in &table[1..] {
        player.act(&drawn, "offer-draw").await.ok();
    }

    // Each row is a seat, against each seat.
    let (won, drew, lost) = (Some(Outcomes::WIN), Some(Outcomes::DRAW), Some(Outcomes::LOSS));
    let shared = [
        [None, drew, won, won],
        [drew, None, won, won],
        [lost, lost, None, None],
        [lost, lost, lost, None],
    ];
    let drawn = [
        [None, lost, lost, lost],
        [won, None, drew, drew],
        [won, drew, None, drew],
        [won, drew, drew, None],
    ];
    let mut expected = [WengLinRating::new(); 4];
    for outcomes in [shared, drawn] {
        let before = expected;
        for (seat, other) in (0..4).flat_map(|seat| (0..4).map(move |other| (seat, other))) {
            let Some(outcome) = outcomes[seat][other] else { continue };
            let (alone, _) =
                weng_lin(&before[seat], &before[other], &outcome, &WengLinConfig::new());
            expected[seat].rating += (alone.rating - before[seat].rating) / 3.0;
            expected[seat].uncertainty += (alone.uncertainty - before[seat].uncertainty) / 3.0;
        }
    }
    let tallies = [[1, 0, 1], [1, 1, 0], [0, 1, 1], [0, 1, 1]];
    for ((player, expected), results) in table.iter().zip(expected).zip(tallies) {
        let shown = &ratings(player).await[0];
        assert_rating(shown, expected.rating, expected.uncertainty);
        assert_eq!((text(&shown["game"]), tally(shown)), ("graphomic", results));
    }
    assert!(node.all("/leaderboards/slimetrail").await.is_empty());
    assert_eq!(node.all("/leaderboards/graphomic").await[0]["name"], "Rui");
}

/// The first seat wins a rated match of Graphomic, since the others resign. Only `movers` move.
async fn outlast(table: &[Player], movers: usize) {
    let request = json!({"game": "graphomic", "rated": true, "rules": {"players": table.len()}});
    let id = seat(&table.iter().collect::<Vec<_>>(), request).await;
    for player in &table[..movers] {
        player.play(&id, pass()).await.ok();
    }
    for player in &table[1..] {
        player.act(&id, "resign").await.ok();
    }
}

#[tokio::test]
async fn a_win_at_sixteen_seats_is_worth_one_win_and_no_loser_gains() {
    let node = server().await;
    let table = join_all((0..16).map(|_| node.player("Pupil"))).await;
    outlast(&table, 16).await;
    let leaders = node.all("/leaderboards/graphomic").await;
    let newcomer = WengLinRating::new();
    let (duel, _) = weng_lin(&newcomer, &newcomer, &Outcomes::WIN, &WengLinConfig::new());
    assert_rating(&leaders[0], duel.rating, duel.uncertainty);
    assert_eq!(leaders.len(), 16);
    assert!(leaders[1..].iter().all(|loser| loser["score"].as_f64().unwrap() < 0.0));
}

#[tokio::test]
async fn a_newcomer_gains_no_score_by_losing_to_the_leader() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    beat(&ana, &rui).await;
    ratings(&ana).await;
    node.db.execute("UPDATE ratings SET rating = 1900, deviation = 60").await;
    let eva = node.player("Eva").await;
    beat(&ana, &eva).await;
    let shown = &ratings(&eva).await[0];
    assert!(shown["score"].as_f64().unwrap() <= 1500.0 - 2.0 * 350.0, "{shown}");
    assert!(shown["rating"].as_f64().unwrap() < 1500.0, "{shown}");
}

#[tokio::test]
async fn whoever_never_moved_neither_gives_nor_takes_a_rating() {
    let node = server().await;
    let table: [Player; 3] = players(&node).await;
    let [ana, rui, eva] = &table;
    let resigned = seat(&[ana, rui], rated()).await;
    ana.go(&resigned, "d4").await.ok();
    rui.act(&resigned, "resign").await.ok();
    let agreed = seat(&[ana, rui], rated()).await;
    ana.act(&agreed, "offer-draw").await.ok();
    rui.act(&agreed, "offer-draw").await.ok();
    outlast(&table, 1).await;

    // The server moves for Rui, who loses one of these matches and wins the other.
    let phased = json!({"game": "graphomic", "rated": true, "rules": {"players": 2},
        "clock": {"phase_ms": HOUR}});
    let ids = [seat(&[ana, rui], phased.clone()).await, seat(&[ana, rui], phased).await];
    for id in &ids {
        ana.play(id, pass()).await.ok();
    }
    node.db.pass_time(HOUR + MINUTE).await;
    for (id, loser) in ids.iter().zip([rui, ana]) {
        assert_eq!(loser.act(id, "resign").await.ok()["state"]["phase"], 2);
    }
    for player in &table {
        assert_eq!(ratings(player).await, json!([]));
    }

    outlast(&table, 2).await;
    let [won, lost] = [ratings(ana).await, ratings(rui).await].map(|it| it[0]["rating"].as_f64());
    assert_eq!([won, lost].map(|rating| (rating.unwrap() * 100.0).round()), [2764.0, 2236.0]);
    assert_eq!(ratings(eva).await, json!([]));
}

#[tokio::test]
async fn absence_widens_a_deviation_and_sinks_a_leader() {
    let node = server().await;
    let [ana, rui, eva, ivo] = players(&node).await;
    let win_both_games = async |winner: &Player, loser: &Player| {
        beat(winner, loser).await;
        outlast(&[winner.clone(), loser.clone()], 2).await;
    };
    win_both_games(&ana, &rui).await;
    let fresh = ratings(&ana).await;
    node.db.pass_time(100 * DAY + HOUR).await;
    win_both_games(&eva, &ivo).await;

    let rusty = ratings(&ana).await;
    for (index, game, variance_per_day) in [(0, "slimetrail", 64.0), (1, "graphomic", 0.04)] {
        let [rating, deviation] =
            ["rating", "deviation"].map(|key| fresh[index][key].as_f64().unwrap());
        assert_rating(&rusty[index], rating, (deviation.powi(2) + 100.0 * variance_per_day).sqrt());
        let leaders = node.all(&format!("/leaderboards/{game}")).await;
        assert_eq!(each(&leaders[..2], "name"), json!(["Eva", "Ana"]));
        assert_eq!(leaders[1]["score"], rusty[index]["score"]);
    }

    node.db.pass_time(3_000 * DAY).await;
    assert_eq!(each(list(&ratings(&ana).await), "deviation"), json!([350.0, 25.0 / 3.0]));
    let mut expected = [ratings(&ana).await, ratings(&rui).await].map(|shown| Glicko2Rating {
        rating: shown[0]["rating"].as_f64().unwrap(),
        ..Glicko2Rating::new()
    });
    beat(&ana, &rui).await;
    glicko(&mut expected, 0, 1, Outcomes::WIN);
    let after = ratings(&ana).await[0]["rating"].as_f64().unwrap();
    assert!((after - expected[0].rating).abs() < 0.01, "{after}");
}

#[tokio::test]
async fn an_upgrade_counts_old_results_again() {
    let db = Database::empty().await;
    sqlx::migrate!("../../migrations").run_to(4, &mut db.connect().await).await.unwrap();
    db.execute(include_str!("../api/fixtures/0.1.0/rows.sql")).await;
    db.execute(
        "INSERT INTO ratings SELECT id, 'slimetrail', 9000, 0.008, 0.06, 9000, 7, 7, 7 FROM players;
         UPDATE result_cursors SET entry = (SELECT max(entry) FROM results)",
    )
    .await;
    let leaders = Node::start(&db).await.all("/leaderboards/slimetrail").await;
    let rounded = leaders.iter().map(|it| (it["rating"].as_f64().unwrap().round(), tally(it)));
    assert_eq!(rounded.collect::<Vec<_>>(), [(1662.0, [1, 0, 0]), (1338.0, [0, 0, 1])]);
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

    let (eva, ivo) = (one.player("Eva").await, one.player("Ivo").await);
    for _ in 0..12 {
        beat(&eva, &ivo).await;
    }
    let shown = ratings(&ana.on(&two)).await;
    assert_eq!(tally(&shown[0]), [12, 0, 0]);
    assert_eq!(shown, ratings(&eva).await, "as if nothing had crashed");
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
    ana.go(&private, "d4").await.ok();
    ana.act(&private, "resign").await.ok();
    assert_eq!(rui.all(&history(&ana)).await[0]["match"], private);
    assert_eq!(eva.all(&history(&ana)).await[0]["match"], json!(null));

    let nobody = "/players/00000000-0000-7000-8000-000000000000/ratings/slimetrail";
    node.get(nobody).await.refused(404, "unknown_player");
    node.get("/leaderboards/chess").await.refused(400, "invalid_path");
}
