//! Bulk export.

use chrono::{DateTime, Days};
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::helpers::*;
use crate::support::server;

#[tokio::test]
async fn finished_matches_are_filtered_by_game_player_and_date() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let first = seat(&[&ana, &rui], slimetrail()).await;
    let second = seat(&[&rui, &eva], slimetrail()).await;
    let table = seat(&[&ana, &rui, &eva], graphomic()).await;
    let hidden = seat(&[&ana, &rui], json!({"game": "slimetrail", "visibility": "unlisted"})).await;
    for id in [&first, &second, &table, &hidden] {
        rui.act(id, "resign").await.ok();
    }
    eva.act(&table, "resign").await.ok();
    seat(&[&ana, &rui], slimetrail()).await;
    ana.act(&seat(&[&ana, &rui], slimetrail()).await, "abort").await.ok();

    let all = export(&node, "").await;
    assert_eq!(all[0], record(&node, &table).await);
    let day = |index: usize| {
        DateTime::from_timestamp_millis(ms(&all[index]["created_at"])).unwrap().date_naive()
    };
    let (first_day, last_day, of_ana) = (day(2), day(0), format!("player={}", ana.id));
    let queries = [
        (String::new(), json!([table, second, first])),
        ("game=slimetrail".into(), json!([second, first])),
        (of_ana.clone(), json!([table, first])),
        (format!("game=graphomic&{of_ana}"), json!([table])),
        (format!("from={first_day}&to={last_day}"), json!([table, second, first])),
        (format!("from={}", last_day + Days::new(1)), json!([])),
        (format!("to={}&{of_ana}", first_day - Days::new(1)), json!([])),
    ];
    for (query, ids) in queries {
        assert_eq!(each(&export(&eva, &query).await, "id"), ids, "{query}");
    }
    assert_eq!(each(&export(&ana, &of_ana).await, "id"), json!([hidden, table, first]));
    for query in ["from=01/02/2024", "to=1969-12-31", "game=chess", "since=2024-01-02"] {
        node.get(&format!("/records?{query}")).await.refused(400, "invalid_query");
    }
}

#[tokio::test]
async fn an_export_longer_than_one_query_has_each_match_once() {
    let node = server().await;
    let [ana] = players(&node).await;
    let finishing = stream::iter(0..520).map(async |_| {
        let id = ana.create(json!({"game": "slimetrail", "seat": "all"})).await;
        ana.post(&format!("/matches/{id}/resign"), json!({"seat": 0})).await.ok();
        id
    });
    let mut ids: Vec<_> = finishing.buffer_unordered(32).collect().await;
    ids.sort_by(|earlier, later| later.cmp(earlier));
    assert_eq!(each(&export(&node, "").await, "id"), json!(ids));
}
