//! A PostgreSQL that one test has to itself, to configure, crash and restore.

use private_postgres::{Cluster, Options};
use tempfile::TempDir;
use tokio::task::spawn_blocking;

use super::open_directory;
use crate::support::{Database, eventually};

pub struct Postgres {
    /// Over a Unix socket, since another test could take a port while PostgreSQL is down.
    pub db: Database,
    cluster: Option<Cluster>,
    directory: TempDir,
}

impl Postgres {
    pub async fn start() -> Self {
        Self::start_with(Options::default()).await
    }

    /// The options last until a restart.
    pub async fn start_with(options: Options) -> Self {
        let directory = open_directory();
        let cluster = launch(&directory, options).await;
        Self { db: Database { url: cluster.url("postgres") }, cluster: Some(cluster), directory }
    }

    /// Every process exits at once, losing whatever is only in PostgreSQL's memory.
    pub async fn crash(&mut self) {
        let cluster = self.cluster.take().expect("PostgreSQL is running");
        spawn_blocking(|| cluster.crash()).await.unwrap();
    }

    pub async fn restart(&mut self) {
        self.cluster = Some(launch(&self.directory, Options::default()).await);
    }

    /// Returns once new connections have the setting.
    pub async fn configure(&self, name: &str, value: &str) {
        self.db.execute(&format!("ALTER SYSTEM SET {name} = '{value}'")).await;
        self.db.execute("SELECT pg_reload_conf()").await;
        let is_set = format!("SELECT (current_setting('{name}') = '{value}')::int::bigint");
        eventually(name, async || (self.db.count(&is_set).await == 1).then_some(())).await;
    }

    /// Keeps a copy of the files, as a standby that stops following would.
    pub async fn back_up(&mut self) {
        self.while_down("cp -a postgres copy").await;
    }

    pub async fn restore(&mut self) {
        self.while_down("mv postgres lost && mv copy postgres").await;
    }

    async fn while_down(&mut self, script: &str) {
        self.crash().await;
        let mut shell = tokio::process::Command::new("sh");
        shell.args(["-c", script]).current_dir(&self.directory);
        assert!(shell.status().await.unwrap().success());
        self.restart().await;
    }
}

async fn launch(directory: &TempDir, options: Options) -> Cluster {
    let options = Options { data_dir: directory.path().into(), ..options };
    let started = spawn_blocking(move || Cluster::start(&options)).await.unwrap();
    started.unwrap_or_else(|error| panic!("{error}"))
}
