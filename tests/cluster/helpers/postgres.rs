//! A PostgreSQL that one test has to itself, to crash and restart.

use private_postgres::{Cluster, Options};
use tempfile::TempDir;
use tokio::task::spawn_blocking;

use super::open_directory;
use crate::support::Database;

pub struct Postgres {
    /// Over a Unix socket, since another test could take a port while PostgreSQL is down.
    pub db: Database,
    cluster: Option<Cluster>,
    directory: TempDir,
}

impl Postgres {
    pub async fn start() -> Self {
        let directory = open_directory();
        let cluster = launch(&directory).await;
        Self { db: Database { url: cluster.url("postgres") }, cluster: Some(cluster), directory }
    }

    /// Every process exits at once, losing whatever is only in PostgreSQL's memory.
    pub async fn crash(&mut self) {
        let cluster = self.cluster.take().expect("PostgreSQL is running");
        spawn_blocking(|| cluster.crash()).await.unwrap();
    }

    pub async fn restart(&mut self) {
        self.cluster = Some(launch(&self.directory).await);
    }
}

async fn launch(directory: &TempDir) -> Cluster {
    let options = Options { data_dir: directory.path().into(), ..Options::default() };
    let started = spawn_blocking(move || Cluster::start(&options)).await.unwrap();
    started.unwrap_or_else(|error| panic!("{error}"))
}
