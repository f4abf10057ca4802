//! Whatever the server stores must be in a fixture, or nothing would notice it becoming unreadable.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{OPENAPI, list, text, type_tags};
use crate::support::Database;

const TRANSIENT_TABLES: [&str; 5] = [
    // Written by the migrator, which loads every fixture.
    "_sqlx_migrations",
    // Each running node writes its own rows of these again, and those of dead nodes are ignored.
    "interests",
    "nodes",
    "presence",
    // Made again from the logs.
    "tournament_summaries",
];

/// The rows of all fixtures, as SQL, by table.
fn fixture_rows() -> HashMap<String, Vec<String>> {
    let mut rows = HashMap::<_, Vec<_>>::new();
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.ends_with("rows.sql") {
            for insert in fs::read_to_string(path).unwrap().split("\nINSERT INTO ").skip(1) {
                let table = insert.split(' ').next().unwrap().to_owned();
                let values = insert.lines().filter(|line| line.starts_with('('));
                rows.entry(table).or_default().extend(values.map(String::from));
            }
        }
    }
    rows
}

#[tokio::test]
async fn every_table_has_a_row_in_a_fixture() {
    let mut connection = Database::create().await.connect().await;
    let query =
        sqlx::query_scalar("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
    let mut tables: Vec<String> = query.fetch_all(&mut connection).await.unwrap();
    let rows = fixture_rows();
    tables.retain(|table| !rows.contains_key(table));
    tables.sort();
    assert_eq!(tables, TRANSIENT_TABLES, "only transient tables may be in no fixture");
}

#[test]
fn every_type_of_event_and_change_is_in_a_fixture() {
    let document: Value = yaml_serde::from_str(OPENAPI).unwrap();
    let (schemas, rows) = (&document["components"]["schemas"], fixture_rows());
    let abort_reasons = list(&schemas["AbortReason"]["enum"]).iter().map(text).collect();
    for (table, pointer, values) in [
        ("events", "/type", type_tags(&schemas["EventBody"])),
        ("events", "/reason", abort_reasons),
        ("events", "/move/type", type_tags(&schemas["GraphomicMove"])),
        ("tournament_changes", "/type", type_tags(&schemas["TournamentChangeBody"])),
    ] {
        let bodies: Vec<_> = rows[table].iter().map(|row| body(row)).collect();
        for value in values {
            let is_stored = |body: &Value| body.pointer(pointer).is_some_and(|it| it == value);
            assert!(bodies.iter().any(is_stored), "no fixture has {table} with {pointer} {value}");
        }
    }
}

/// The first JSON in a row. A checkpoint may follow it.
fn body(row: &str) -> Value {
    let mut values = serde_json::Deserializer::from_str(&row[row.find('{').unwrap()..]).into_iter();
    values.next().unwrap().unwrap()
}
