//! Where the server's database is. The server and the commands that work on it share these flags.

use anyhow::Context;
use clap::Args;
use private_postgres::Cluster;

use super::private_database::PrivateOptions;

#[derive(Args)]
pub struct ServerDatabase {
    /// The server's PostgreSQL database. Without it, a private one that the server runs.
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<String>,

    /// The same database without a pooler in between, for LISTEN, migrations and the other commands.
    #[arg(
        long,
        env = "EDGEWISE_DATABASE_LISTEN_URL",
        hide_env_values = true,
        value_name = "URL",
        requires = "database_url"
    )]
    pub database_listen_url: Option<String>,

    #[command(flatten)]
    pub private: PrivateOptions,
}

impl ServerDatabase {
    /// The external database, or else the private one of a server that is running.
    pub fn url(&self) -> anyhow::Result<String> {
        if let Some(url) = self.external_url() {
            return Ok(url.to_owned());
        }
        let data_dir = self.private.for_cluster().data_dir;
        Cluster::running_url(&data_dir)?
            .with_context(|| format!("no server is running on {}", data_dir.display()))
    }

    /// Avoids a pooler, whose sessions would keep the settings that `pg_dump` makes.
    pub fn external_url(&self) -> Option<&str> {
        self.database_listen_url.as_deref().or(self.database_url.as_deref())
    }
}
