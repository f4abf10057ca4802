//! The PostgreSQL that the server runs for itself when it is given none.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use private_postgres::Cluster;
use tokio_util::sync::CancellationToken;

use super::daily_backups;

#[derive(Args)]
pub struct PrivateOptions {
    /// Where the private PostgreSQL keeps its data [default: the user's data directory, or
    /// /var/lib/edgewise as root].
    #[arg(long, env = "EDGEWISE_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Where PostgreSQL's programs are, if not on PATH or in a usual place.
    #[arg(long, env = "EDGEWISE_POSTGRES_BIN", value_name = "DIR")]
    pub postgres_bin: Option<PathBuf>,
}

impl PrivateOptions {
    pub fn for_cluster(&self) -> private_postgres::Options {
        private_postgres::Options {
            data_dir: self.data_dir.clone().unwrap_or_else(private_postgres::default_data_dir),
            bin_dir: self.postgres_bin.clone(),
            ..Default::default()
        }
    }
}

pub struct PrivateDatabase {
    options: private_postgres::Options,
    cluster: Option<Cluster>,
    pub url: String,
}

impl PrivateDatabase {
    pub fn start(options: &PrivateOptions) -> anyhow::Result<Self> {
        let options = options.for_cluster();
        tracing::info!(data_dir = %options.data_dir.display(), "starting a private PostgreSQL");
        let cluster = Cluster::start(&options)?;
        Ok(Self { url: cluster.url("postgres"), cluster: Some(cluster), options })
    }

    pub fn start_daily_backups(&self, shutdown: CancellationToken) {
        if let Some(cluster) = &self.cluster {
            daily_backups::start(cluster.daily_backups(), shutdown);
        }
    }

    /// Restarts PostgreSQL whenever it exits. Returns only if that fails.
    pub async fn keep_running(private: Option<&mut Self>) -> anyhow::Error {
        let Some(private) = private else { return std::future::pending().await };
        loop {
            tokio::time::sleep(Duration::from_millis(500)).await;
            if let Some(dead) = private.cluster.take_if(|cluster| !cluster.is_running()) {
                tracing::error!("the private PostgreSQL has exited; restarting it");
                let options = private.options.clone();
                let restarted = tokio::task::spawn_blocking(move || {
                    drop(dead);
                    Cluster::start(&options)
                });
                match restarted.await {
                    Ok(Ok(cluster)) => private.cluster = Some(cluster),
                    Ok(Err(error)) => return error.into(),
                    Err(error) => return error.into(),
                }
            }
        }
    }
}
