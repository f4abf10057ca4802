//! A database as a release left it, with the answers that it must give.

use serde_json::Value;

use crate::common::{assert_includes, text};
use crate::support::{Client, Database};

pub struct Fixture {
    pub last_migration: i64,
    pub rows: &'static str,
    /// One request a line, with its answer. One with a `key` is the retry of a stored request.
    pub answers: &'static str,
}

impl Fixture {
    /// Later migrations are left to the server.
    pub async fn load(&self) -> Database {
        let db = Database::empty().await;
        let migrations = sqlx::migrate!("../../migrations");
        migrations.run_to(self.last_migration, &mut db.connect().await).await.unwrap();
        db.execute(self.rows).await;
        db
    }

    pub async fn check_answers(&self, client: &Client) {
        self.check_amended_answers(client, |_, _| ()).await;
    }

    /// `amend` gets each path with its answer, and changes those that are meant to differ now.
    pub async fn check_amended_answers(&self, client: &Client, amend: fn(&str, &mut Value)) {
        for line in self.answers.lines() {
            let expected: Value = serde_json::from_str(line).unwrap();
            let path = text(&expected["path"]);
            let answer = match expected["key"].as_str() {
                Some(key) => client.post_with_key(path, key, expected["body"].clone()).await,
                None => client.get(path).await,
            };
            let mut amended = expected["answer"].clone();
            amend(path, &mut amended);
            assert_includes(&answer.json(), &amended);
        }
    }
}
