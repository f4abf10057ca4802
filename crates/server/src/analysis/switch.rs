//! `edgewise analysis on|off`. The switch is in the database, so it reaches every node at once and
//! outlasts restarts.

use anyhow::Context;
use clap::{Args, ValueEnum};
use sqlx::{ConnectOptions, Connection};

use crate::app::App;
use crate::cli::PrivateOptions;
use crate::db::{Promptly, connect_options, within_deadline};
use crate::problem::Result;

#[derive(Args)]
pub struct Switch {
    #[arg(value_name = "on|off")]
    position: Position,

    /// The server's database. Without it, the private one of the server that is running.
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    #[command(flatten)]
    private: PrivateOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Position {
    On,
    Off,
}

pub fn run(switch: Switch) -> anyhow::Result<()> {
    let url = switch.database_url.map(Ok).unwrap_or_else(|| {
        let data_dir = switch.private.for_cluster().data_dir;
        std::fs::read_to_string(data_dir.join("url"))
            .with_context(|| format!("no server is running on {}", data_dir.display()))
    })?;
    let (options, is_on) = (connect_options(url.trim())?, switch.position == Position::On);
    let set = within_deadline(async {
        let mut connection = options.connect().await?;
        sqlx::query("UPDATE cluster SET analysis = $1")
            .bind(is_on)
            .execute(&mut connection)
            .await?;
        connection.close().await
    });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(set).context("cannot reach the server's database")?;
    println!("analysis is {}", if is_on { "on" } else { "off" });
    Ok(())
}

pub(super) async fn is_on(app: &App) -> Result<bool> {
    sqlx::query_scalar("SELECT analysis FROM cluster").fetch_one(&app.db.pool).promptly().await
}
