//! One PostgreSQL cluster for each test binary, and one database for each test.

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, process};

use private_postgres::{Cluster, Options};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::OnceCell;

use super::eventually;

const DIRECTORY_PREFIX: &str = "edgewise-tests-";

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let options = Options {
        data_dir: fresh_directory(),
        tcp_port: Some(free_port()),
        settings: vec![("max_connections".into(), "500".into())],
        ..Options::default()
    };
    Cluster::start(&options).unwrap_or_else(|error| panic!("{error}"))
});

/// A static is never dropped, so each run removes the directories of runs that have ended.
fn fresh_directory() -> PathBuf {
    for entry in fs::read_dir(env::temp_dir()).unwrap().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let owner = name.strip_prefix(DIRECTORY_PREFIX).and_then(|pid| pid.parse().ok());
        let has_ended = |pid| {
            nix::sys::signal::kill(nix::unistd::Pid::from_raw(pid), None) == Err(nix::Error::ESRCH)
        };
        if owner.is_some_and(has_ended) {
            // It can take a minute, and whatever this run leaves undone the next will do.
            std::thread::spawn(move || fs::remove_dir_all(entry.path()));
        }
    }
    env::temp_dir().join(format!("{DIRECTORY_PREFIX}{}", process::id()))
}

fn unused_name() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[derive(Clone)]
pub struct Database {
    pub url: String,
}

impl Database {
    /// With today's tables and no games. Copying them is quicker than migrating for each test.
    pub async fn create() -> Self {
        static MIGRATED: OnceCell<()> = OnceCell::const_new();
        let migrate = async || {
            let mut connection = Self::copy("template1", "migrated").await.connect().await;
            sqlx::migrate!("../../migrations").run(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        };
        MIGRATED.get_or_init(migrate).await;
        Self::copy("migrated", &unused_name()).await
    }

    /// With no tables, as an operator makes it.
    pub async fn empty() -> Self {
        Self::copy("template1", &unused_name()).await
    }

    async fn copy(template: &str, name: &str) -> Self {
        let maintenance = Self { url: CLUSTER.url("postgres") };
        maintenance.execute(&format!("CREATE DATABASE {name} TEMPLATE {template}")).await;
        Self { url: CLUSTER.url(name) }
    }

    /// The game's time stands at that of the latest event, and at this moment until there is one.
    pub async fn with_time_stopped() -> Self {
        let db = Self::create().await;
        db.execute(
            "UPDATE cluster SET last_beat = date_trunc('milliseconds', game_time());
             CREATE OR REPLACE FUNCTION game_time() RETURNS timestamptz LANGUAGE sql VOLATILE
             AS 'SELECT greatest(last_beat, (SELECT max(at) FROM events)) FROM cluster'",
        )
        .await;
        db
    }

    pub async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    /// The answer of a query for one `bigint`.
    pub async fn count(&self, sql: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Moves the game's time on, as if the nodes had been serving all the while.
    pub async fn pass_time(&self, ms: i64) {
        // After a slow commit, the outage that is still open would take in the whole jump.
        let jump = format!("interval '{ms} milliseconds'");
        let sql = format!(
            "UPDATE cluster SET last_beat = last_beat + {jump}, stalled_since = stalled_since + {jump};"
        );
        self.shift_time(ms, &sql).await;
    }

    /// Moves the game's time on, as if no node had been alive.
    pub async fn pass_time_in_outage(&self, ms: i64) {
        self.shift_time(ms, "").await;
    }

    async fn shift_time(&self, ms: i64, also: &str) {
        assert_eq!(ms % 1_000, 0, "time moves in whole seconds");
        let offset = "SELECT round(extract(epoch FROM game_time() - clock_timestamp()))::bigint";
        let seconds = ms / 1_000 + self.count(offset).await;
        // The table lock makes a waiting heartbeat see the new function with the new row.
        self.execute(&format!(
            "BEGIN; LOCK cluster;
             CREATE OR REPLACE FUNCTION game_time() RETURNS timestamptz LANGUAGE sql VOLATILE
             AS $$ SELECT clock_timestamp() + interval '{seconds} seconds' $$;
             {also} COMMIT"
        ))
        .await;
        // A node has taken in one beat by the time that it sends the next.
        for _ in 0..2 {
            let now =
                self.count("SELECT (extract(epoch FROM clock_timestamp()) * 1e6)::bigint").await;
            let behind = format!(
                "SELECT count(*) FROM nodes
                 WHERE seen_at < to_timestamp({now} / 1e6) AND seen_at > clock_timestamp() - interval '3 seconds'"
            );
            eventually("the nodes to learn the time", async || {
                (self.count(&behind).await == 0).then_some(())
            })
            .await;
        }
    }
}
