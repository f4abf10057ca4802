//! Bulk export.

use chrono::{DateTime, Days};
use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Node, PATIENCE, server};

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

/// The memory that a process has allocated and touched, in MB.
fn resident_mb(node: &Node) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", node.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

#[tokio::test]
#[ignore = "a measurement for docs/records.md, too slow for every run"]
async fn an_exports_memory_does_not_grow_with_its_length() {
    const MATCHES: usize = 50_000;
    let node = server().await;
    let [ana, rui] = players(&node).await;
    walk(&seat(&[&ana, &rui], slimetrail()).await, [&ana, &rui], &BLUE_WINS).await;
    node.db
        .execute(&format!(
            "WITH copies AS (SELECT gen_random_uuid() AS copy FROM generate_series(2, {MATCHES})),
             logs AS (
                 INSERT INTO events SELECT e.* FROM copies, events,
                     jsonb_populate_record(events, jsonb_build_object('match_id', copy)) e)
             INSERT INTO matches SELECT m.* FROM copies, matches,
                 jsonb_populate_record(matches, jsonb_build_object('id', copy)) m"
        ))
        .await;

    println!("before: {:.1} MB resident", resident_mb(&node));
    let request = node.request(Method::GET, "/records").timeout(PATIENCE * 10);
    let mut response = request.send().await.unwrap();
    let (mut lines, mut bytes, mut peak, mut peaks) = (0, 0, 0.0, Vec::new());
    while let Some(chunk) = response.chunk().await.unwrap() {
        lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
        bytes += chunk.len();
        peak = resident_mb(&node).max(peak);
        if lines >= (peaks.len() + 1) * MATCHES / 10 {
            println!("{lines} matches, {:.1} MB sent: peak {peak:.1} MB", bytes as f64 / 1e6);
            peaks.push(peak);
        }
    }
    assert_eq!(lines, MATCHES);
    assert!(peak - peaks[0] < bytes as f64 / 1e6 / 4.0);
}
